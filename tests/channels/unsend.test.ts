import { expect } from 'chai';
import { TABLE_NAMES } from '../../memory/store/entities.js';
import type { Json } from '../stand-ins/channel.js';
import { useStall, wordsOf } from './stall.js';

describe('P11: words that must be gone', () => {
  const openStall = useStall();

  async function start(yaml = '') {
    const stall = await openStall({ yaml: `delivery: { fee: 10 }\nbooking: { seats: 8 }\n${yaml}` });
    const [owner, nok] = [await stall.owner('msteams'), stall.person('line', 'nok')];
    const unsend = ({ message }: Json) =>
      nok.send(stall.line.event('nok', 'unsend', { unsend: { messageId: message.id } }));
    async function sent(text: string) {
      const event = stall.line.text('nok', text);
      await nok.send(event);
      return event;
    }
    async function tablesWith(word: string) {
      const found = [];
      for (const table of TABLE_NAMES) {
        const rows = await stall.bot().engine.store.read((sql) => sql.all(table, ''));
        if (JSON.stringify(rows).includes(word)) found.push(table);
      }
      return found;
    }
    return { stall, owner, nok, sent, unsend, tablesWith };
  }

  it('leave the alert for the booking that they asked for', async () => {
    const { owner, nok, sent, unsend, tablesWith } = await start();
    const asked = await sent('book a table for 2 tomorrow at 7pm under Okapi');
    await nok.say('yes');
    expect(wordsOf(owner.seen())).to.include('Okapi');
    await unsend(asked);
    expect(await tablesWith('Okapi')).to.eql([]);
  });

  it('leave an alert that quoted them', async () => {
    const { stall, owner, nok, sent, unsend, tablesWith } = await start();
    await nok.say('I want to talk to a person');
    const first = await sent('I lost my okapi');
    await nok.send(stall.line.message('nok', { type: 'text', text: 'any news', quotedMessageId: first.message.id }));
    expect(owner.seen().at(-1)!.text).to.include('okapi');
    await unsend(first);
    expect(await tablesWith('okapi')).to.eql([]);
  });

  it('leave a summary that was not delivered', async () => {
    const { stall, sent, unsend, tablesWith } = await start('pushes_per_month: 0');
    stall.line.fail('reply', { status: 400, message: 'Invalid reply token' });
    const order = await sent('2 roti, deliver to 88 Okapi Road');
    expect(await tablesWith('Okapi')).to.include('outbox');
    await unsend(order);
    expect(await tablesWith('Okapi')).to.eql([]);
  });

  it('are not offered as the last address', async () => {
    const { nok, sent, unsend } = await start();
    const order = await sent('2 roti, deliver to 88 Okapi Road');
    await nok.say('yes');
    await unsend(order);
    expect(wordsOf(await nok.say('1 longan juice, delivery please')))
      .to.include('Where shall we')
      .and.not.include('Okapi');
  });

  it('are neither answered nor kept when their unsend came first', async () => {
    const { stall, nok, unsend, tablesWith } = await start();
    const late = stall.line.text('nok', '2 roti, deliver to 88 Okapi Road');
    await unsend(late);
    expect(await nok.send(late)).to.be.empty;
    expect(await tablesWith('Okapi')).to.eql([]);
  });

  it('take their draft along, and the customer is told', async () => {
    const { nok, sent, unsend } = await start();
    await nok.say('2 roti');
    expect(wordsOf(await unsend(await sent('and 1 longan juice')))).to.include('dropped the order');
    expect(wordsOf(await nok.tap(/Confirm/))).to.include('dropped the order');
  });

  it('include an erased name on a button that the owner was shown', async () => {
    const { stall, owner, nok, tablesWith } = await start();
    stall.line.names.set('nok', 'Okapi');
    await nok.say('zorblat quinx vremp?');
    await owner.say('hello there');
    expect(owner.button(/Okapi/)).to.exist;
    await nok.say('erase my data');
    await nok.tap(/Yes, erase/);
    expect(await tablesWith('Okapi')).to.eql([]);
  });
});
