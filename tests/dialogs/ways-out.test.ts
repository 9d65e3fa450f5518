import { expect } from 'chai';
import { openCounter } from '../support/counter.js';
import { MENU, rotiShop } from '../support/roti-shop.js';

describe('an order that meets a snag', () => {
  it('says why it is shown again when its price has changed', async () => {
    const { ann, engine } = await openCounter();
    await ann.say('one roti');
    await engine.useShop(await rotiShop({}, { 'menu.csv': MENU.replace('โรตี,30', 'โรตี,35') }));
    expect((await ann.say('yes')).answer)
      .to.include('total has changed')
      .and.include('35 baht');
  });

  it('offers the other choices for one that has run out', async () => {
    const { ann, owner } = await openCounter();
    await owner.say('/soldout iced');
    await ann.say('two iced pulled tea');
    expect((await ann.tap('Hot')).answer).to.include('2 × Pulled Tea (Hot');
  });

  it('warns of a choice that holds the customer’s allergen before it is made (P9)', async () => {
    const options = `group,id,name,choose,allergens
topping,banana,Banana,one,none
topping,praline,Praline,one,peanut
temperature,hot,Hot,one,none
sweetness,sweet,Sweet,one,none
`;
    const { ann } = await openCounter({}, { shop: await rotiShop({}, { 'options.csv': options }) });
    const { answer } = await ann.say('I am allergic to peanuts', 'one roti');
    expect(answer).to.include('⚠ Praline contains peanut').and.not.include('⚠ Banana');
  });

  it('does not count what was refused when it is asked for again', async () => {
    const { ann, owner } = await openCounter();
    await owner.say('/soldout roti');
    await ann.say('three roti');
    await owner.say('/restock roti');
    expect((await ann.say('I want three roti')).answer).to.include('Total 90 baht');
    expect((await ann.say('and one longan juice')).answer).to.include('Total 110 baht');
  });

  it('offers delivery to a customer who asks about it, and says what is missing from the minimum', async () => {
    const { ann } = await openCounter({ delivery: { fee: 20, minimum: 100 } });
    await ann.say('one roti', 'how much is delivery?');
    expect((await ann.tap('Have it delivered')).answer).to.include('add 70 baht more');
  });

  it('has a way out of the phone question, and takes a yes for the last number', async () => {
    const { ann } = await openCounter({ ask_phone: true });
    expect((await ann.say('one roti', 'no')).answer)
      .to.include('[Talk to a person]')
      .and.include('[Cancel]');
    await ann.say('0812345678', 'yes');
    expect((await ann.say('one satay', 'yes')).answer).to.include('Phone 0812345678');
    expect(await ann.statuses()).to.eql(['placed']);
  });

  it('asks for payment at the counter where payment comes first and there is no PromptPay', async () => {
    const { ann } = await openCounter({ pay_first: true, promptpay: undefined });
    expect((await ann.say('one roti', 'yes')).answer).to.include('pay at the counter');
  });
});

describe('the owner’s slips', () => {
  it('lose no payment that came in while a change was open', async () => {
    const { ann, owner } = await openCounter();
    await ann.say('two roti', 'yes', 'change my order to three roti');
    await owner.say('/paid 1');
    await ann.tap('Confirm');
    expect((await owner.say('/approve')).to('ann')).to.include('Still to pay: 30 baht');
  });

  it('are spared by showing what a refund is about, and taking its amount alone', async () => {
    const { ann, owner } = await openCounter();
    await ann.say('two satay', 'yes');
    await owner.say('/paid');
    expect((await ann.say('I want a refund')).toOwner)
      .to.include('สะเต๊ะ')
      .and.include('จ่ายแล้ว 120 บาท');
    expect((await owner.say('/approve 25')).to('ann')).to.include('refund you 25 baht');
  });

  it('set no negative stock or endless wait', async () => {
    const { ann, owner, stock } = await openCounter();
    await owner.say('/restock mataba -3', '/busy 99999');
    expect(await stock('mataba')).to.equal(4);
    expect((await ann.say('one roti')).answer).not.to.include('busy');
  });

  it('erase nobody in place of a namesake, and say who went', async () => {
    const { person, owner } = await openCounter();
    for (const id of ['one', 'two']) await person(id, { senderName: 'Ann' }).say('one roti', 'yes');
    expect((await owner.say('/forget Ann')).answer)
      .to.include('[#1 Ann]')
      .and.include('[#2 Ann]');
    expect((await owner.say('/forget #1')).answer).to.include('ลบข้อมูลของ Ann');
    expect(await person('two').statuses()).to.eql(['placed']);
  });
});

describe('erasure with an order open', () => {
  it('warns the customer first, and the kitchen of a lost allergy warning', async () => {
    const { ann, owner } = await openCounter();
    await ann.say('I am allergic to peanuts', 'one roti', 'yes');
    expect((await owner.say('/orders')).answer).to.include('ลูกค้าแพ้');
    expect((await ann.say('erase my data')).answer).to.include('Still open: #1');
    expect((await ann.tap('Yes, erase it')).toOwner)
      .to.include('แพ้อาหารใน #1')
      .and.not.include('ถั่ว');
  });
});
