import { expect } from 'chai';
import { readBoard } from '../../memory/board.js';
import { MINUTE, openCounter } from '../support/counter.js';
import { MENU, rotiShop } from '../support/roti-shop.js';

const HOUR = 60 * MINUTE;
const withMenu = (menu: string) => rotiShop({}, { 'menu.csv': menu });
const boardOf = async ({ engine, rehearsal }) => {
  const shopState = await engine.store.shopState();
  return engine.store.read((db) => readBoard(db, shopState, rehearsal.now));
};

describe('an allergy, however it is told (P9)', () => {
  const refused = [
    ['I am allergic to longans', 'one longan juice'],
    ['แพ้ลำไยค่ะ', 'น้ำลำไย 1'],
    ['หนูแพ้ชา', 'ชาชักเย็น 1'],
    ['แพ้ถ\u0e48\u0e31วลิสงครับ', 'สะเต๊ะ 1'],
    ["I'm alergic to peenuts", 'one satay'],
    ["I don't have an egg allergy, but my wife does", 'one mataba'],
    ['เราสองคนแพ้นมวัวกันทั้งคู่เลย', 'ชาชักร้อน 2'],
    ['bananas make my lips swell', 'one roti with banana'],
  ];
  for (const [allergy, order] of refused) {
    it(`places nothing after "${allergy}"`, async () => {
      const { ann } = await openCounter();
      expect((await ann.say(allergy, order)).answer).to.match(/contains|มี/);
      await ann.say('yes');
      expect(await ann.statuses()).to.eql([]);
    });
  }

  for (const lines of [
    ["I'm allergic to eggs", 'oh and peanuts as well', 'one satay'],
    ['ลูกแพ้ไข่ค่ะ', 'อ้อ ถั่วลิสงอีกตัวนึง', 'สะเต๊ะ 1'],
  ]) {
    it(`takes "${lines[1]}" as more of the allergy before it`, async () => {
      const { ann } = await openCounter();
      await ann.say(...lines, 'yes');
      expect(await ann.statuses()).to.eql([]);
    });
  }

  it('takes a bare allergen as the answer, though another message came between', async () => {
    const { ann } = await openCounter();
    const { answer } = await ann.say('I have an allergy', 'one longan juice', 'peanuts');
    expect(answer).to.include('allergic to peanut');
    expect((await ann.say('and one satay')).answer).to.include('contains');
  });

  it('still sells what the menu shows to be free of it', async () => {
    const { ann } = await openCounter();
    await ann.say('I am allergic to longans', 'one satay', 'yes');
    expect(await ann.statuses()).to.eql(['placed']);
  });
});

describe('an allergy with no name', () => {
  it('is asked about, and the answer orders nothing', async () => {
    const { ann } = await openCounter();
    expect((await ann.say("I've got a food allergy")).answer).to.include('What is the allergy to?');
    expect((await ann.say('longan')).answer).to.include('allergic to longan');
    expect((await ann.standing()).draft).to.equal(null);
    expect((await ann.say('one satay', 'yes')).toOwner).to.match(/แพ้.*ลำไย$/m);
  });

  it("takes a companion's allergen and an order in one answer", async () => {
    const { ann } = await openCounter();
    expect((await ann.say('ลูกแพ้อาหารค่ะ')).answer).to.include('แพ้อะไรคะ');
    expect((await ann.say('ไข่ค่ะ ขอสะเต๊ะ 2', 'ยืนยัน')).toOwner).to.include('ไข่');
    expect((await ann.standing()).memories).to.eql([]);
  });

  it('sends an order to the owner until it is named or taken back', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('I have allergies', 'one satay')).toOwner).to.include('สิ่งที่ยังไม่ได้ระบุ');
    await ann.say('yes');
    expect(await ann.statuses()).to.eql([]);
    await ann.say('sorry, I have no allergies', 'yes');
    expect(await ann.statuses()).to.eql(['placed']);
  });
});

describe('what cannot be placed goes to the owner before any order', () => {
  for (const allergen of ['annatto', 'cinnamon']) {
    it(`asks about ${allergen}, of which the menu never speaks`, async () => {
      const { ann, owner } = await openCounter();
      const { answer, toOwner } = await ann.say(`I'm allergic to ${allergen}`, 'one satay');
      expect(answer).to.include(`safe for an allergy to ${allergen}`);
      expect(await ann.statuses()).to.eql([]);
      await owner.say(`/approve ${/#(\d+)/.exec(toOwner)![1]}`);
      await ann.say('yes');
      expect(await ann.statuses()).to.eql(['placed']);
    });
  }

  it('takes a misspelt cell for the allergen that it resembles, and for an unknown list', async () => {
    const { ann, bob } = await openCounter({}, { shop: await withMenu(MENU.replace('ถั่วลิสง', 'peanutt')) });
    expect((await ann.say('allergic to peanuts', 'one satay')).answer).to.include('haven’t added it');
    expect((await bob.say('allergic to eggs', 'one satay')).answer).to.include('don’t know what allergens');
  });
});

describe("a companion's allergy", () => {
  it('holds all day, reaches the ticket and the board, and is gone days later', async () => {
    const counter = await openCounter();
    await counter.ann.say('my boy is allergic to peanuts');
    await counter.wait(8 * HOUR);
    expect((await counter.ann.say('one mataba', 'yes')).toOwner).to.include('ถั่วลิสง');
    expect((await counter.engine.store.read((db) => db.orders.open()))[0]?.allergies).to.eql(['ถั่วลิสง']);
    await counter.wait(40 * HOUR);
    expect((await counter.ann.say('one satay')).answer).not.to.include('contains');
  });

  for (const [when, lines] of Object.entries({
    before: ['my wife is allergic to eggs', 'a table for 2 on Friday at 7pm', 'yes'],
    after: ['a table for 2 on Friday at 7pm', 'yes', 'my wife is allergic to eggs'],
  })) {
    it(`stays on a booking when it is told ${when} it`, async () => {
      const counter = await openCounter();
      expect((await counter.ann.say(...lines)).toOwner).to.include('ไข่');
      await counter.wait(72 * HOUR);
      expect((await boardOf(counter)).bookings[0].allergies).to.eql(['ไข่']);
    });
  }

  it("is not ended by somebody else's having none", async () => {
    const { ann } = await openCounter();
    await ann.say('my son is allergic to peanuts', "my daughter isn't allergic to peanuts", 'one satay', 'yes');
    expect(await ann.statuses()).to.eql([]);
    await ann.say('actually my son is not allergic to peanuts', 'yes');
    expect(await ann.statuses()).to.eql(['placed']);
  });
});

describe('an open order', () => {
  it('is flagged to the owner, once, when the menu gains its allergen', async () => {
    const { ann, engine, wait } = await openCounter();
    await ann.say('I am allergic to peanuts', 'one mataba', 'yes');
    const edited = MENU.replace('แป้งสาลี|ไข่', 'แป้งสาลี|ไข่|ถั่วลิสง');
    await engine.useShop(await withMenu(edited));
    expect((await wait(MINUTE)).toOwner)
      .to.include('หยุดทำ #1')
      .and.include('ถั่วลิสง');
    await engine.useShop(await withMenu(edited.replace(',60,', ',65,')));
    expect((await wait(MINUTE)).toOwner).to.equal('');
  });

  it('can be approved once the allergy is retracted', async () => {
    const { ann, owner } = await openCounter();
    await ann.say('10 satay', 'yes', 'I am allergic to peanuts');
    await owner.say('/approve 1');
    expect(await ann.statuses()).to.eql(['awaiting_owner']);
    expect((await ann.say("my mistake, I'm not allergic to peanuts")).toOwner).to.include('#1');
    await owner.say('/approve 1');
    expect(await ann.statuses()).to.eql(['placed']);
  });
});

describe('the advice in an emergency', () => {
  it('names the adrenaline pen only where an allergy is plausible', async () => {
    const { ann, bob } = await openCounter();
    expect((await ann.say('her throat is swelling after the satay')).answer).to.match(/1669.*adrenaline/);
    expect((await bob.say('my father has bad chest pain')).answer)
      .to.include('1669')
      .and.not.match(/adrenaline|allerg/);
  });
});
