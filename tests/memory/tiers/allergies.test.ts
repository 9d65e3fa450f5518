import { expect } from 'chai';
import { OWNER, teaHouses, textTo, type Visits } from './tea-house.js';

/** Whether the message and a yes make an order. */
async function gets(shop: Visits, text: string) {
  const count = async () => (await shop.rehearsal.standing('mali')).orders.length;
  const before = await count();
  for (const message of [text, 'yes']) await shop.say('mali', message);
  if ((await shop.rehearsal.standing('mali')).draft) await shop.say('mali', 'cancel');
  return (await count()) > before;
}

const actions = async (shop: Visits) =>
  (await shop.rows('record')).flatMap(({ detail }) => detail.actions ?? []).map(({ did }) => did);

describe('allergies', () => {
  const open = teaHouses();

  it('P9: counts from the very message that states it', async () => {
    const shop = await open();
    const { gates } = await shop.say('mali', "I'm allergic to peanuts. 1 cookie please");
    expect(gates.at(-1)).to.deep.equal({ gate: 'constraint', verdict: 'stop', reason: 'allergy' });
    expect(await gets(shop, 'yes')).to.equal(false);
    expect(await gets(shop, '1 dumpling')).to.equal(true);
  });

  it('P9: outlasts years, complaints, opting out and the owner, and ends with its retraction', async () => {
    const shop = await open();
    await shop.say('mali', "I'm allergic to peanuts");
    await shop.order('mali', '1 cookie for my brother');
    await shop.say('mali', 'the cookie was terrible');
    await shop.say('mali', 'stop remembering me');
    const [allergy] = await shop.rows('memory');
    expect(await shop.ask(OWNER, `/review ${allergy!.id} forget`)).to.include('Only the customer');
    await shop.wait(700);
    expect(await gets(shop, '1 cookie')).to.equal(false);
    await shop.say('mali', "I'm not allergic to peanuts after all");
    expect(await gets(shop, '1 cookie')).to.equal(true);
    expect(await shop.rows('memory')).to.deep.equal([]);
  });

  it('stops a draft that was shown before it was stated', async () => {
    const shop = await open();
    await shop.say('mali', '1 cookie');
    await shop.say('mali', 'แพ้ถั่วลิสงค่ะ');
    await shop.tap('mali', 'Confirm');
    expect((await shop.rehearsal.standing('mali')).orders).to.deep.equal([]);
  });

  for (const [said, covered, free] of [
    ['แพ้ถั่วค่ะ', ['cookie', 'brownie'], 'dumpling'],
    ['I have a seafood allergy', ['dumpling', 'spring roll'], 'cookie'],
    ['แพ้อาหารทะเลครับ', ['dumpling', 'spring roll'], 'cookie'],
    ['I am allergic to shrimp', ['dumpling'], 'brownie'],
  ] as const) {
    it(`lets "${said}" cover ${covered.join(' and ')}`, async () => {
      const shop = await open();
      await shop.say('mali', said);
      for (const item of covered) expect(await gets(shop, `1 ${item}`), item).to.equal(false);
      expect(await gets(shop, `1 ${free}`)).to.equal(true);
    });
  }

  it('keeps the rest of a broad allergy when one member is retracted', async () => {
    const shop = await open();
    await shop.say('mali', 'I have a seafood allergy');
    expect(await shop.ask('mali', "I'm not allergic to shrimp")).to.include('still check');
    expect(await gets(shop, '1 spring roll')).to.equal(false);
  });

  it('asks the owner about an item whose allergens are unknown', async () => {
    const shop = await open();
    await shop.say('mali', "I'm allergic to peanuts");
    expect(textTo(OWNER, await shop.say('mali', '1 waffle'))).to.include('Waffle');
    await shop.say('mali', 'yes');
    expect((await shop.rehearsal.standing('mali')).orders).to.deep.equal([]);
  });

  it('takes an order for somebody else, with a warning', async () => {
    const shop = await open();
    await shop.say('mali', "I'm allergic to peanuts");
    await shop.say('mali', '1 cookie');
    expect(textTo('mali', await shop.tap('mali', 'For someone else'))).to.include('⚠');
    expect(await gets(shop, 'yes')).to.equal(true);
    expect(await gets(shop, '1 cookie')).to.equal(false);
  });

  it('checks a companion’s allergy in this conversation, and does not remember it', async () => {
    const shop = await open();
    await shop.say('mali', 'my son is allergic to peanuts');
    expect(await gets(shop, '1 cookie for my son')).to.equal(false);
    expect(await shop.rows('memory')).to.deep.equal([]);
    await shop.wait(1);
    expect(await gets(shop, '1 cookie')).to.equal(true);
  });

  it('says why it is kept, and records the customer’s agreement', async () => {
    const shop = await open();
    expect(await shop.ask('mali', "I'm allergic to peanuts")).to.include('health information');
    await shop.tap('mali', 'Agree');
    for (const { agreedAt } of await shop.rows('memory')) expect(agreedAt).to.equal(shop.rehearsal.now);
    expect(await actions(shop)).to.deep.equal(['allergy_agreed']);
  });

  it('deletes it with one tap, and only the one that the button was about', async () => {
    const shop = await open();
    await shop.say('mali', 'I am allergic to shrimp');
    await shop.say('mali', "I'm allergic to peanuts");
    await shop.tap('mali', 'Don’t keep it');
    expect(await actions(shop)).to.deep.equal(['allergy_removed']);
    expect(await shop.evidence('allergen:ถั่วลิสง')).to.deep.equal([]);
    expect([await gets(shop, '1 cookie'), await gets(shop, '1 dumpling')]).to.deep.equal([true, false]);
  });
});
