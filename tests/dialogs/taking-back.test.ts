import { expect } from 'chai';
import { everything } from '../memory/store/replicas.js';
import { openSeller } from '../support/sellers.js';

async function openKitchen(settings = {}) {
  const counter = await openSeller('kitchen', { delivery: { fee: 20 }, ...settings });
  const stored = async () => JSON.stringify(await everything(counter.engine.store));
  return { ...counter, stored, sent: (messageId: string) => counter.person('ann', { messageId }) };
}

describe('P11: an unsend after an order is placed', () => {
  it('does not let a later change bring a note back', async () => {
    const { ann, sent, stored } = await openKitchen();
    expect((await sent('m').say('1 lemon tea no straw')).answer).to.include('no straw');
    await ann.say('yes');
    await sent('m').send({ kind: 'unsend' });
    expect(await stored()).not.to.include('straw');
    expect((await ann.say('make it 2')).answer)
      .to.include('2 × Lemon Tea')
      .and.not.include('straw');
  });

  it('reaches a change that is being drafted', async () => {
    const { ann, sent, stored } = await openKitchen();
    await sent('m').say('2 lemon teas, deliver to 77 Silom Road');
    expect((await ann.say('yes', 'add a chicken khao soi')).answer).to.include('Silom');
    await sent('m').send({ kind: 'unsend' });
    expect(await stored()).not.to.include('Silom');
  });

  it('reaches an address that was replaced, and the approved change that replaced it', async () => {
    const { ann, owner, sent, stored } = await openKitchen();
    await sent('old').say('2 lemon teas, deliver to 77 Silom Road');
    await ann.say('yes');
    await owner.say('/paid 1');
    await sent('new').say('change the address to 5 Sathorn Road');
    await ann.say('yes');
    await owner.say('/approve 1');
    await sent('old').send({ kind: 'unsend' });
    expect(await stored())
      .to.include('Sathorn')
      .and.not.include('Silom');
    await sent('new').send({ kind: 'unsend' });
    expect(await stored()).not.to.include('Sathorn');
  });
});

describe('P12: an erasure', () => {
  it('tells the shop of an order that was handed over and is still unpaid', async () => {
    const { ann, owner } = await openKitchen();
    await ann.say('2 lemon teas', 'yes');
    await owner.say('/done 1');
    expect((await ann.say('erase my data', 'yes')).toOwner).to.include('#1');
  });

  it('first says that it would cancel an order that awaits the shop', async () => {
    const { ann } = await openKitchen({ mandate: { order: 'ask' } });
    expect((await ann.say('2 lemon teas', 'yes', 'erase my data')).answer).to.match(/#1.*would cancel it/);
  });
});

describe('P11: an unsend of a question', () => {
  it('takes with it what was to be left out of the dish', async () => {
    const { sent, stored } = await openKitchen();
    expect((await sent('m').say('how much is a beef khao soi with no onion?')).answer).to.include('onion');
    await sent('m').send({ kind: 'unsend' });
    expect(await stored()).not.to.include('onion');
  });

  for (const after of [["I'll have two"], ["I'll have two", 'yes']])
    it(`takes it off the order too, after "${after.at(-1)}"`, async () => {
      const { ann, sent, stored } = await openKitchen();
      await sent('m').say('how much is a beef khao soi with no onion?');
      for (const text of after) await ann.say(text);
      await sent('m').send({ kind: 'unsend' });
      expect(await stored()).not.to.include('onion');
    });
});
