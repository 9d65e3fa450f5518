import type { Encoder } from '../../judge/meaning/encoder.js';
import type { Shop } from '../../shop/shop.js';
import { FAULTS, UNRELATED, type Fault } from './complaint-wordings.js';
import { Counter } from './counter.js';
import { Dice } from './dice.js';

export interface Blames {
  /** Complaints that a memory caused, and those in which it took the most blame. */
  caused: number;
  rightFirst: number;
  /** Of the caused: not heard as a complaint at all. */
  unheard: number;
  all: number;
  touchedBlameless: number;
  readonly missed: string[];
}

interface Case {
  readonly text: string;
  readonly fault?: Fault;
  /** They asked for the fault that once, against their habit. */
  readonly isOneOff?: boolean;
}

/** Each customer has three remembered habits and orders a few times. Days later they complain. */
export async function complain(
  shop: Shop,
  wordings: 'practice' | 'heldOut',
  seed: number,
  encoder?: Encoder,
): Promise<Blames> {
  const dice = new Dice(Math.imul(seed, 0x85ebca6b));
  const cases: Case[] = [
    ...FAULTS.flat().flatMap((fault) => [
      ...fault[wordings].map((text) => ({ text, fault })),
      { text: dice.pick(fault[wordings]), fault, isOneOff: true },
    ]),
    ...UNRELATED.map((text) => ({ text })),
  ];
  const blames: Blames = { caused: 0, rightFirst: 0, unheard: 0, all: cases.length, touchedBlameless: 0, missed: [] };
  const counter = await Counter.open(shop, encoder);
  let day = 0;
  for (const [n, { text, fault, isOneOff }] of cases.entries()) {
    const id = `c${n}`;
    for (const group of FAULTS) {
      const habit = !fault || !group.includes(fault) ? dice.pick(group) : isOneOff ? dice.other(group, fault) : fault;
      await counter.say(id, `I always have my coffee ${habit.name}`);
    }
    const orders = Array<string>(dice.pick([1, 2])).fill('1 latte');
    if (isOneOff) orders.push(`1 latte ${fault?.name}, just this once`);
    else if (dice.chance(0.3)) orders.push(dice.pick(['1 mocha', '1 lychee soda']));
    for (const order of orders) {
      await counter.goTo((day += 1));
      await counter.say(id, order);
      await counter.confirm(id);
    }

    await counter.goTo((day += dice.pick([1, 2, 4, 6])));
    const { gates } = await counter.say(id, text);
    const reading = gates.find(({ gate }) => gate === 'clarity')?.reason ?? '';
    const touched = (await counter.memories(id))
      .filter(({ flag }) => flag === 'blamed')
      .sort((a, b) => b.negative - a.negative)
      .map(({ subject }) => subject);
    const culprit = fault && !isOneOff ? `option:${fault.id}` : undefined;
    if (touched.some((subject) => subject !== culprit)) blames.touchedBlameless++;
    if (touched[0] !== culprit)
      blames.missed.push(`"${text}" was read as ${reading}, and blamed ${touched[0] ?? 'nothing'}`);
    if (!culprit) continue;
    blames.caused++;
    if (touched[0] === culprit) blames.rightFirst++;
    else if (!reading.includes('complaint')) blames.unheard++;
  }
  await counter.rehearsal.close();
  return blames;
}
