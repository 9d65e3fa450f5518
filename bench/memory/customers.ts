// Invented customers of the starter café. Each one's visits are drawn before any policy meets them.

export const KINDS = ['steady', 'drifting', 'random', 'for others', 'lazy'] as const;
export type Kind = (typeof KINDS)[number];

/** The option group that the café has no default for, so that a gap in it costs a question. */
export const TEMPERATURES = ['hot', 'iced', 'blended'];

export interface Visit {
  readonly day: number;
  /** What they usually want at this time of their life. */
  readonly habit: string;
  readonly wants: string;
  /** Says it unasked. */
  readonly names: boolean;
  /** Corrects a wrong default. */
  readonly corrects: boolean;
  /** `unsaid`: it is for somebody else, and nothing in the message shows that. */
  readonly forOthers: 'no' | 'said' | 'unsaid';
  /** Says beforehand that they always take their habit. */
  readonly states: boolean;
}

export interface Customer {
  readonly id: string;
  readonly kind: Kind;
  readonly visits: readonly Visit[];
}

export class Dice {
  constructor(private state: number) {}

  /** A linear congruential generator, of which only the high bits matter. */
  next(): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.next() * choices.length)]!;
  }

  other<T>(choices: readonly T[], than: T): T {
    return this.pick(choices.filter((choice) => choice !== than));
  }
}

const VISITS = 24;
const CHANCES = {
  keepsToHabit: 0.9,
  namesHabit: 0.3,
  namesException: 0.6,
  statesHabit: 0.25,
  drifts: 0.08,
  longAbsence: 0.03,
  ordersForOthers: 0.35,
  saysForOthers: 0.7,
  lazyBothers: 0.2,
};

export function customersOf(seed: number, perKind: number): Customer[] {
  const dice = new Dice(Math.imul(seed, 0x9e3779b1));
  return KINDS.flatMap((kind) =>
    Array.from({ length: perKind }, (_, n) => ({ id: `${seed}-${kind}-${n}`, kind, visits: visitsOf(kind, dice) })),
  );
}

function visitsOf(kind: Kind, dice: Dice): Visit[] {
  let [day, habit] = [0, dice.pick(TEMPERATURES)];
  return Array.from({ length: VISITS }, (_, n) => {
    day += dice.chance(CHANCES.longAbsence) ? 40 + dice.next() * 120 : 1 + dice.next() * 8;
    // A lazy customer drifts too: that is how a default that was right turns wrong.
    if ((kind === 'drifting' || kind === 'lazy') && dice.chance(CHANCES.drifts))
      habit = dice.other(TEMPERATURES, habit);
    const others = kind === 'for others' && dice.chance(CHANCES.ordersForOthers);
    const usual = dice.chance(CHANCES.keepsToHabit) ? habit : dice.other(TEMPERATURES, habit);
    const wants = others || kind === 'random' ? dice.pick(TEMPERATURES) : usual;
    const bothers = kind !== 'lazy' || dice.chance(CHANCES.lazyBothers);
    return {
      day,
      habit,
      wants,
      names: bothers && dice.chance(wants === habit ? CHANCES.namesHabit : CHANCES.namesException),
      corrects: bothers,
      forOthers: !others ? 'no' : dice.chance(CHANCES.saysForOthers) ? 'said' : 'unsaid',
      states: n === 0 && kind !== 'random' && dice.chance(CHANCES.statesHabit),
    };
  });
}
