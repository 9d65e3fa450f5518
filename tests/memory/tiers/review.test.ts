import { expect } from 'chai';
import { OWNER, teaHouses, textTo, type Visits } from './tea-house.js';
import { doubtfulWayToAskForMenu } from '../../support/doubtful.js';

const MINUTES = 1 / (24 * 60);

/** Leaves "likes Hot" conflicted. */
async function waver(shop: Visits, who: string) {
  await shop.say(who, 'I always have my drinks hot');
  for (const text of ['1 iced latte', 'yes']) await shop.say(who, text);
}

describe('the owner’s review', () => {
  const open = teaHouses();

  it('P10: asks nothing while nothing is in doubt', async () => {
    const shop = await open();
    await shop.say('mali', "I always have my drinks hot. I'm allergic to shrimp");
    await shop.orderTimes(3, 'noi', '1 iced latte');
    await shop.order('undecided', '1 iced latte');
    await shop.order('undecided', '1 hot latte');
    for (let day = 0; day < 5; day++) expect(textTo(OWNER, await shop.wait(1))).to.equal('');
    expect(await shop.ask(OWNER, '/review')).to.include('no doubts');
  });

  it('P10: drops a doubt that the customer has settled, and one whose customer has stopped coming', async () => {
    const shop = await open();
    await waver(shop, 'mali');
    await shop.order('mali', '1 hot latte');
    expect(await shop.ask(OWNER, '/review')).to.include('no doubts');
    await waver(shop, 'gone');
    await shop.wait(70);
    expect(await shop.ask(OWNER, '/review')).to.include('no doubts');
    await shop.say('gone', 'hello');
    expect(await shop.ask(OWNER, '/review')).to.include('gone likes Hot');
  });

  it('shows what is remembered, how sure, and on what evidence', async () => {
    const shop = await open();
    await shop.orderTimes(3, 'mali', '1 iced latte');
    expect(await shop.ask(OWNER, '/memory mali')).to.match(/likes Iced.*in use, 7\d% sure: chose it ×3/s);
    expect(await shop.ask('noi', '/memory mali')).not.to.include('Iced');
  });

  it('takes a confirmation as evidence, into L3, and as one label for the judge', async () => {
    const shop = await open();
    await waver(shop, 'mali');
    expect(await shop.ask(OWNER, '/review')).to.include('said so ×1, did otherwise ×1');
    await shop.tap(OWNER, 'That’s right');
    await shop.tap(OWNER, 'That’s right');
    expect(await shop.memory('mali', 'option:hot')).to.include({ tier: 'L3', status: 'active' });
    expect((await shop.evidence('option:hot')).filter((kind) => kind === 'owner_confirmed')).to.have.length(1);
    expect((await shop.rows('lesson')).map(({ text, label }) => [text, label])).to.deep.equal([
      ['I always have my drinks hot', 'preference'],
    ]);
  });

  it('takes a correction, and what is true instead', async () => {
    const shop = await open();
    await waver(shop, 'mali');
    await shop.say(OWNER, '/review');
    await shop.tap(OWNER, 'That’s wrong');
    await shop.tap(OWNER, 'Blended');
    expect(await shop.statuses('mali')).to.include({ 'option:hot': 'retired', 'option:blended': 'active' });
    expect(await shop.filled('mali')).to.include('blended');
  });

  it('starts from nothing with what it was told to forget', async () => {
    const shop = await open();
    await shop.orderTimes(8, 'mali', '1 hot latte');
    await shop.say(OWNER, '/memory mali');
    await shop.tap(OWNER, 'likes Hot');
    await shop.tap(OWNER, 'Forget it');
    await shop.order('mali', '1 hot latte');
    expect(await shop.filled('mali')).not.to.include('hot');
  });

  it('keeps what the owner struck out from "the usual", and from everybody’s sight', async () => {
    const shop = await open();
    await shop.orderTimes(4, 'mali', '1 hot latte with oat milk');
    await shop.say(OWNER, '/memory mali');
    for (const label of ['likes Oat milk', 'That’s wrong', 'None']) await shop.tap(OWNER, label);
    for (const text of ['the usual', '1 latte'])
      expect(await shop.filled('mali', text)).to.have.members(['hot', 'regular']);
    expect(await shop.ask(OWNER, '/memory mali'))
      .to.include('likes Hot')
      .and.not.include('likes Oat');
    expect(await shop.ask('mali', 'my data'))
      .to.include('likes Hot')
      .and.not.include('likes Oat');
  });

  it('lets no old button revive a forgotten memory, even once the customer has begun it again', async () => {
    const shop = await open();
    await waver(shop, 'mali');
    await shop.say(OWNER, '/review');
    await shop.tap(OWNER, 'Forget it');
    expect(textTo(OWNER, await shop.tap(OWNER, 'That’s right'))).to.include('answered already');
    await shop.wait(1);
    await shop.order('mali', '1 hot latte');
    expect(textTo(OWNER, await shop.tap(OWNER, 'That’s right'))).to.include('answered already');
    expect(await shop.evidence('option:hot')).not.to.include('owner_confirmed');
  });

  it('confirms one drink’s habit, and leaves the other’s', async () => {
    const shop = await open();
    await shop.orderTimes(3, 'mali', '1 hot latte');
    await shop.orderTimes(3, 'mali', '1 iced cocoa');
    await shop.say(OWNER, '/memory mali');
    expect(textTo(OWNER, await shop.tap(OWNER, 'likes Hot'))).to.include('likes Hot (Latte)');
    await shop.tap(OWNER, 'That’s right');
    expect(await shop.filled('mali', '1 latte')).to.include('hot');
    expect(await shop.filled('mali', '1 cocoa')).to.include('iced');
  });

  it('asks first about the customer who comes most often', async () => {
    const shop = await open();
    await shop.orderTimes(6, 'daily', '1 hot latte');
    await waver(shop, 'rare');
    await shop.order('daily', '1 iced latte');
    await shop.order('daily', '1 blended latte');
    expect(await shop.ask(OWNER, '/review')).to.include('daily likes Hot');
  });

  it('waits a week after "later", even if more speaks against it', async () => {
    const shop = await open();
    await waver(shop, 'mali');
    await shop.say(OWNER, '/review');
    await shop.tap(OWNER, 'Later');
    await shop.order('mali', '1 blended latte');
    expect(await shop.ask(OWNER, '/review')).to.include('no doubts');
    await shop.wait(7);
    expect(await shop.ask(OWNER, '/review')).to.include('mali likes Hot');
  });

  it('raises a complaint’s doubt first, and as many more as the owner asks for', async () => {
    const shop = await open();
    for (const text of ['I always take it very sweet', '1 hot latte', 'yes', 'that latte was far too sweet'])
      await shop.say('upset', text);
    for (const who of ['a', 'b', 'c']) await waver(shop, who);
    expect(await shop.ask(OWNER, '/review')).to.include('upset likes Very sweet');
    const answers: string[] = [];
    for (let n = 0; n < 3; n++) {
      await shop.tap(OWNER, 'Forget it');
      answers.push(textTo(OWNER, await shop.tap(OWNER, 'Next')));
    }
    expect(answers.map((text) => text.includes('Is this still true?'))).to.deep.equal([true, true, true]);
    expect(textTo(OWNER, await shop.wait(60 * MINUTES)), 'unprompted, past the cap').not.to.include('still true');
  });

  it('asks unprompted once a day, when the shop is quiet, and never at night', async () => {
    const shop = await open();
    await waver(shop, 'mali');
    const asked = async (days: number) => textTo(OWNER, await shop.wait(days)).includes('Is this still true?');
    expect(await asked(15 * MINUTES), 'just after a customer').to.equal(false);
    expect(await asked(15 * MINUTES), 'quiet').to.equal(true);
    expect(await asked(60 * MINUTES), 'the same day').to.equal(false);
    expect(await asked(15 * 60 * MINUTES), 'at night').to.equal(false);
    expect(await asked(8 * 60 * MINUTES), 'next morning').to.equal(true);
  });
});

describe('complaints', () => {
  const open = teaHouses();

  async function served() {
    const shop = await open();
    await shop.say('mali', 'I always have my drinks hot');
    await shop.say('mali', 'I always take it very sweet');
    await shop.order('mali', '1 latte');
    return shop;
  }

  it('blames the memory that fits, days later, apologises and tells the owner', async () => {
    const shop = await served();
    await shop.wait(9);
    const outcome = await shop.say('mali', 'แก้วก่อนหวานเกินไปมากค่ะ');
    expect(textTo('mali', outcome)).to.include('ขอ').and.not.include('หวานมาก');
    expect(textTo(OWNER, outcome)).to.include('A complaint from mali').and.include('likes Very sweet');
    expect(await shop.statuses('mali')).to.include({ 'option:very-sweet': 'doubtful', 'option:hot': 'active' });
    expect(await shop.filled('mali')).to.have.members(['hot', 'regular']);
  });

  for (const [what, text, unclear] of [
    ['blames nothing for slow service', 'I waited an hour, terrible service', false],
    ['asks the owner when it cannot tell', 'the latte was awful', true],
  ] as const) {
    it(what, async () => {
      const shop = await served();
      const before = await shop.rows('memory');
      const told = textTo(OWNER, await shop.say('mali', text));
      expect(told).to.include(text);
      expect(told.includes('can’t tell which')).to.equal(unclear);
      expect(await shop.rows('memory')).to.deep.equal(before);
    });
  }

  it('ends a long habit once they have complained of it and chosen otherwise', async () => {
    const shop = await open();
    await shop.orderTimes(8, 'mali', '1 hot latte very sweet');
    await shop.say('mali', 'that latte was far too sweet');
    await shop.order('mali', '1 hot latte less sweet');
    expect(await shop.filled('mali')).not.to.include('very-sweet');
  });

  it('spares a habit when the fault was asked for that once', async () => {
    const shop = await open();
    await shop.say('mali', 'I always take it less sweet');
    await shop.order('mali', '1 hot latte');
    await shop.order('mali', '1 hot latte very sweet, just this once');
    await shop.say('mali', 'that latte was far too sweet');
    expect(await shop.statuses('mali')).to.include({ 'option:less-sweet': 'active' });
  });

  it('spares a memory that was in no order', async () => {
    const shop = await open();
    await shop.say('mali', 'I always take it very sweet');
    await shop.order('mali', '1 brownie');
    await shop.say('mali', 'that brownie was far too sweet');
    expect(await shop.statuses('mali')).to.include({ 'option:very-sweet': 'active' });
  });

  it('names the FAQ answer that misled the customer', async () => {
    const shop = await served();
    await shop.say('mali', 'what is the wifi password');
    await shop.wait(2);
    const told = textTo(OWNER, await shop.say('mali', 'you told me the wrong wifi password'));
    expect(told).to.include('Please check').and.include('jasmine');
  });
});

describe('the judge’s lessons', () => {
  const open = teaHouses();

  it('learns a wording from taps, and forgets nothing that it knew', async () => {
    const shop = await open();
    const known = ['what time do you close?', 'where is my order?', 'can I talk to a person', 'do you deliver?'];
    const heard = async (who: string, text: string) =>
      (await shop.say(who, text)).gates.find(({ gate }) => gate === 'clarity')!.reason;
    const readings = async (round: string) => {
      const all = [];
      for (const [n, text] of known.entries()) all.push(await heard(round + n, text));
      return all;
    };
    const before = await readings('before');
    const wording = await doubtfulWayToAskForMenu(shop.rehearsal.engine.context.shop());
    let taps = 0;
    while (taps < 5 && (await heard(`tapper${taps}`, wording)) === 'unknown') await shop.tap(`tapper${taps++}`, 'Menu');
    expect(taps).to.be.within(1, 4);
    expect(await heard('newcomer', wording)).to.equal('menu');
    expect(await readings('after')).to.deep.equal(before);
  });
});
