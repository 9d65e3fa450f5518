import { expect } from 'chai';
import { OWNER, Rehearsal, type Outcome, type RehearsalOptions } from '../../../bot/replay/rehearsal.js';
import type { TableName } from '../../../memory/store/rows.js';
import { DAY_MS } from '../../../memory/tiers/belief.js';
import { loadShop } from '../../../shop/load.js';
import { folderWith, type Files } from '../../shop/folders.js';

export { OWNER };

export const FILES = {
  'shop.yaml': `name: Tea House
languages: [en, th]
delivery: { fee: 20 }
mandate: { order: auto, cancel: auto, change: auto, tools: { loyalty: auto } }`,
  'menu.csv': `id,name,name_en,price,options,allergens
latte,ลาเต้,Latte,60,temperature|sweetness|milk|toppings,นม
cocoa,โกโก้,Cocoa,55,temperature|sweetness,นม
cookie,คุกกี้,Cookie,30,,ถั่วลิสง
brownie,บราวนี่,Brownie,45,,อัลมอนด์
dumpling,เกี๊ยว,Dumpling,50,,กุ้ง
spring-roll,ปอเปี๊ยะ,Spring Roll,50,,ปู
waffle,วาฟเฟิล,Waffle,40,,`,
  'options.csv': `group,id,name,name_en,price,choose,default,allergens
temperature,hot,ร้อน,Hot,0,one,,none
temperature,iced,เย็น,Iced,5,one,,none
temperature,blended,ปั่น,Blended,10,one,,none
sweetness,regular,หวานปกติ,Regular sweet,0,one,yes,none
sweetness,less-sweet,หวานน้อย,Less sweet,0,one,,none
sweetness,very-sweet,หวานมาก,Very sweet,0,one,,none
milk,oat,นมโอ๊ต,Oat milk,15,optional,,none
toppings,pearls,ไข่มุก,Pearls,10,any,,none`,
  'faq.csv': 'id,questions,answer\nwifi,what is the wifi password,The password is jasmine.',
};

export const teaHouseFolder = (changes: Files = {}) => folderWith({ ...FILES, ...changes });
export const teaHouse = (changes: Files = {}) => loadShop(teaHouseFolder(changes));
const usualShop = await teaHouse();

export const textTo = (who: string, { replies }: Pick<Outcome, 'replies'>) =>
  replies.flatMap(({ to, text }) => (to === who ? text : [])).join('\n');

/** A rehearsal in the tea house, in the words that a test would use. */
export class Visits {
  private constructor(readonly rehearsal: Rehearsal) {}

  static async start(options: Partial<RehearsalOptions> = {}) {
    const now = Date.parse('2027-01-04T10:00:00+07:00');
    return new Visits(await Rehearsal.start({ shop: usualShop, now, ...options }));
  }

  async say(from: string, text: string, more: Parameters<Rehearsal['send']>[2] = {}) {
    await this.rehearsal.advanceTo(this.rehearsal.now + 5000);
    return this.rehearsal.send(from, { kind: 'text', text }, more);
  }

  /** What the bot answers the sender. */
  async ask(from: string, text: string) {
    return textTo(from, await this.say(from, text));
  }

  tap(from: string, label: string) {
    const button = this.rehearsal.button(from, label);
    expect(button, `a button "${label}"`).to.exist;
    return this.rehearsal.send(from, { kind: 'tap', value: button!.value });
  }

  async wait(days: number) {
    await this.rehearsal.advanceTo(this.rehearsal.now + Math.round(days * DAY_MS));
    return this.rehearsal.outcome();
  }

  /** Says each message, then yes, and lets a day pass. */
  async order(from: string, ...messages: string[]) {
    for (const text of messages) await this.say(from, text);
    const { gates } = await this.say(from, 'yes');
    expect(gates.at(-1)).to.include({ gate: 'route', verdict: 'pass' });
    expect((await this.rehearsal.standing(from)).draft, 'the draft that is left').to.equal(null);
    await this.wait(1);
  }

  async orderTimes(count: number, from: string, text: string, daysApart = 1) {
    for (let n = 0; n < count; n++) {
      await this.order(from, text);
      await this.wait(daysApart - 1);
    }
  }

  /** The options that a plain order comes with. The draft is dropped again. */
  async filled(from: string, text = '1 latte') {
    await this.say(from, text);
    const { draft } = await this.rehearsal.standing(from);
    await this.say(from, 'cancel');
    return draft!.lines[0]!.options;
  }

  /** The temperatures that the bot offers, in order. */
  async offered(from: string) {
    const { replies } = await this.say(from, '1 latte');
    await this.say(from, 'cancel');
    return replies.find(({ to }) => to === from)!.choices;
  }

  async memory(from: string, subject: string, polarity = 'prefer') {
    const { memories } = await this.rehearsal.standing(from);
    return memories.find((memory) => memory.subject === subject && memory.polarity === polarity);
  }

  async statuses(from: string) {
    const { memories } = await this.rehearsal.standing(from);
    return Object.fromEntries(memories.map(({ subject, status }) => [subject, status]));
  }

  rows<Table extends TableName>(table: Table, clause = '') {
    return this.rehearsal.engine.store.read((sql) => sql.all(table, clause));
  }

  /** The kinds of evidence on a subject, oldest first, in a test with one customer. */
  async evidence(subject: string) {
    const ids = (await this.rows('memory')).filter((memory) => memory.subject === subject).map(({ id }) => id);
    const log = await this.rows('evidence', 'ORDER BY at');
    return log.filter(({ memoryId }) => ids.includes(memoryId)).map(({ kind }) => kind);
  }
}

/** Gives a function that opens the tea house, and closes whatever it opened after each test. */
export function teaHouses() {
  const opened: Visits[] = [];
  afterEach(async () => {
    for (const visits of opened.splice(0)) await visits.rehearsal.close();
  });
  return async (options?: Partial<RehearsalOptions>) => {
    opened.push(await Visits.start(options));
    return opened.at(-1)!;
  };
}
