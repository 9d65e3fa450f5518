import { randomUUID } from 'node:crypto';
import { expect } from 'chai';
import { startBot, type RunningBot } from '../support/running-bot.js';
import { person, post, startStall } from '../adapters/web/shop.js';

describe('a tap at the desk', () => {
  let bot: RunningBot;
  afterEach(() => bot.close());

  async function withOrder() {
    bot = await startStall();
    bot.stopClock();
    const customer = person(bot);
    await customer.say('2 waffles please', 'yes');
    const before = await customer.heardInAll();
    const send = async (text: string, more = {}) =>
      JSON.stringify(
        await (await post(`${bot.url}/try/desk/commands`, { id: randomUUID(), text, isTap: true, ...more })).json(),
      );
    return { customer, send, news: async () => (await customer.heardInAll()).slice(before.length) };
  }

  it('is told of after six seconds, in order, and a later undo sends a correction', async () => {
    const { send, news } = await withOrder();
    await send('/ready 1');
    await send('/paid 1');
    await bot.advance(5000);
    expect(await news()).to.equal('');
    await bot.advance(1000);
    expect(await news()).to.match(/is ready[^]*received/);
    expect(await send('/undo 1')).to.include('telling the customer');
    expect(await news()).to.include('by mistake');
  });

  it('is undone in silence, and leaves the news of the tap before it', async () => {
    const { send, news } = await withOrder();
    await send('/ready 1');
    await send('/paid 1');
    expect(await send('/undo 1')).not.to.include('telling the customer');
    await bot.advance(60_000);
    expect(await news())
      .to.include('is ready')
      .and.not.match(/received|mistake/);
  });

  it('is corrected if the customer has asked meanwhile, and is dropped by a cancellation', async () => {
    const { customer, send, news } = await withOrder();
    await send('/ready 1');
    await customer.say('where is my order?');
    await send('/undo 1');
    expect(await customer.heard()).to.include('isn’t ready after all');
    await send('/ready 1');
    await send('/cancel 1');
    await bot.advance(60_000);
    expect((await news()).split('after all')[1])
      .to.include('cancel')
      .and.not.include('is ready');
  });

  it('waits through a restart, while a typed command does not wait at all', async () => {
    const { customer, send, news } = await withOrder();
    await send('/paid 1', { isTap: false });
    expect(await news()).to.include('received');
    await send('/ready 1');
    await bot.close();
    bot = await startBot({ shop: bot.shop, env: bot.env });
    await bot.advance(60_000);
    expect(await person(bot, customer.id).heard()).to.include('#1 is ready');
  });

  it('gets the same answer when it is sent again, and no limit on its rate', async () => {
    const { send } = await withOrder();
    const id = randomUUID();
    expect(await send('/paid 1 10', { id }))
      .to.include('50 baht')
      .and.equal(await send('/paid 1 10', { id }));
    for (let taps = 0; taps < 70; taps++) await send('/busy 0');
    expect(await send('/ready 1')).to.include('is ready');
    expect((await bot.orders())[0]!.ledger).to.have.length(1);
  });
});
