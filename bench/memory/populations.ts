// Invented regulars of the starter café. Every figure here is an assumption, not a measurement.

export type Kind = 'steady' | 'wavering' | 'random' | 'changing' | 'by item';

export interface Population {
  readonly kinds: Readonly<Partial<Record<Kind, number>>>;
  /** How common each temperature is. The café has no default for it, so a gap costs a question. */
  readonly temperatures: Readonly<Record<string, number>>;
  readonly drinks: number;
  readonly visits: number;
  /** How often a steady customer, and a wavering one, has their habit. */
  readonly keeps: readonly [number, number];
  /** How often they name the temperature unasked: when it is their habit, and when it is not. */
  readonly names: readonly [number, number];
  /** The share who never correct a wrong default. */
  readonly lazy: number;
  /** The chance, at each visit, of staying away for months first, and perhaps coming back with another habit. */
  readonly absences: number;
}

const TWO = { hot: 1, iced: 1 };
const THREE = { hot: 1, iced: 1, blended: 1 };

const CAFE: Population = {
  kinds: { steady: 45, wavering: 15, random: 10, changing: 15, 'by item': 15 },
  temperatures: TWO,
  drinks: 2,
  visits: 20,
  keeps: [0.95, 0.75],
  names: [0.33, 0.33],
  lazy: 0,
  absences: 0,
};

/** The shipped prior was fitted to these. */
export const PRACTICE: Readonly<Record<string, Population>> = {
  'two temperatures': CAFE,
  'three temperatures': { ...CAFE, temperatures: THREE },
  loyal: { ...CAFE, kinds: { steady: 70, wavering: 8, random: 6, changing: 8, 'by item': 8 }, keeps: [0.98, 0.8] },
  restless: {
    ...CAFE,
    kinds: { steady: 30, wavering: 25, random: 20, changing: 15, 'by item': 10 },
    keeps: [0.92, 0.7],
  },
  'a quarter lazy': { ...CAFE, temperatures: THREE, lazy: 0.25 },
};

/** These played no part in choosing any constant. */
export const HELD_OUT: Readonly<Record<string, Population>> = {
  'even mix': { ...CAFE, kinds: { steady: 1, wavering: 1, random: 1, changing: 1, 'by item': 1 }, keeps: [0.96, 0.72] },
  'mostly by item': { ...CAFE, kinds: { steady: 25, wavering: 10, random: 5, changing: 10, 'by item': 50 } },
  'mostly iced': { ...CAFE, temperatures: { hot: 2, iced: 7, blended: 1 }, names: [0.2, 0.2] },
  'mostly random': { ...CAFE, kinds: { steady: 20, wavering: 20, random: 50, changing: 5, 'by item': 5 } },
  'many change': {
    ...CAFE,
    kinds: { steady: 35, wavering: 10, random: 5, changing: 40, 'by item': 10 },
    temperatures: THREE,
  },
  'four drinks': { ...CAFE, drinks: 4, visits: 30, temperatures: { hot: 3, iced: 5, blended: 2 } },
  'name exceptions': { ...CAFE, temperatures: THREE, names: [0.25, 0.6], keeps: [0.9, 0.75] },
  'long absences': { ...CAFE, temperatures: THREE, absences: 0.1 },
  'half lazy': { ...CAFE, lazy: 0.5, keeps: [0.93, 0.75] },
};
