import type { Shop } from '../../shop/shop.js';
import { Counter } from './counter.js';
import { Dice } from './customers.js';

/** Model-written: a habit, and ways to complain of it. No two in a row may be held together. */
const FAULTS = [
  [
    {
      id: 'extra-sweet',
      name: 'extra sweet',
      complaints: [
        'my last drink was far too sweet',
        'แก้วที่แล้วหวานเกินไปมาก',
        'that coffee was so sugary I threw it away',
      ],
    },
    {
      id: 'unsweetened',
      name: 'unsweetened',
      complaints: [
        'the latte last time was not sweet at all, awful',
        'กาแฟคราวก่อนจืดมาก ไม่อร่อยเลย',
        'ครั้งที่แล้วไม่หวานเลย ผิดหวัง',
      ],
    },
  ],
  [
    {
      id: 'hot',
      name: 'hot',
      complaints: [
        'my latte was scalding, I burnt my tongue',
        'แก้วก่อนร้อนเกินไป ลวกปากเลย',
        'you sent it hot last time, that was wrong',
      ],
    },
    {
      id: 'iced',
      name: 'iced',
      complaints: [
        'the last one was way too cold',
        'คราวก่อนเย็นเกินไป กินไม่ได้เลย',
        'why was my last order iced? I am not happy',
      ],
    },
  ],
  [
    {
      id: 'oat-milk',
      name: 'with oat milk',
      complaints: ['the oat milk in my last latte was horrible', 'นมโอ๊ตคราวก่อนรสชาติแย่มาก'],
    },
    {
      id: 'soy-milk',
      name: 'with soy milk',
      complaints: ['the soy milk last time tasted terrible', 'นมถั่วเหลืองแก้วที่แล้วเหม็นมาก ไม่อร่อย'],
    },
  ],
];
const UNRELATED = [
  'I waited forty minutes last time, terrible service',
  'พนักงานพูดจาแย่มาก',
  'the cup leaked all over my bag',
  'คราวก่อนส่งช้ามาก รอเป็นชั่วโมง',
];

export interface Blames {
  /** Complaints that a memory caused, and those in which it took the most blame. */
  caused: number;
  rightFirst: number;
  /** Of the caused: not heard as a complaint at all. */
  unheard: number;
  all: number;
  touchedBlameless: number;
}

/**
 * Each customer has three remembered habits and orders a few times. Days later they complain: of one habit,
 * of the service, or of something that they asked for that once, against their habit.
 */
export async function complain(shop: Shop, seed: number, count: number, blames: Blames): Promise<void> {
  const dice = new Dice(Math.imul(seed, 0x85ebca6b));
  const counter = await Counter.open(shop);
  let day = 0;
  for (let n = 0; n < count; n++) {
    const id = `c${n}`;
    const habits = FAULTS.map((group) => dice.pick(group));
    for (const { name } of habits) await counter.say(id, `I always have my coffee ${name}`);
    const cause = dice.pick(['memory', 'memory', 'memory', 'service', 'one-off']);
    const group = dice.pick([0, 1, 2]);
    const exception = dice.other(FAULTS[group]!, habits[group]!);
    const orders = Array<string>(dice.pick([1, 2])).fill('1 latte');
    if (cause === 'one-off') orders.push(`1 latte ${exception.name}, just this once`);
    if (dice.chance(0.3)) orders.push(dice.pick(['1 mocha', '1 lychee soda']));
    for (const order of orders) {
      await counter.goTo((day += 1));
      await counter.say(id, order);
      await counter.confirm(id);
    }

    await counter.goTo((day += 1 + dice.next() * 6));
    const fault = cause === 'memory' ? habits[group]! : exception;
    const before = (await counter.look(id)).memories;
    const { gates } = await counter.say(id, dice.pick(cause === 'service' ? UNRELATED : fault.complaints));
    const touched = (await counter.look(id)).memories
      .filter((memory) => memory.negative > (before.find((was) => was.id === memory.id)?.negative ?? 0))
      .sort((a, b) => b.negative - a.negative)
      .map(({ subject }) => subject);
    const culprit = cause === 'memory' ? `option:${fault.id}` : undefined;
    blames.all++;
    if (touched.some((subject) => subject !== culprit)) blames.touchedBlameless++;
    if (!culprit) continue;
    blames.caused++;
    if (touched[0] === culprit) blames.rightFirst++;
    else if (!gates.some(({ reason }) => reason?.includes('complaint'))) blames.unheard++;
  }
  await counter.rehearsal.close();
}
