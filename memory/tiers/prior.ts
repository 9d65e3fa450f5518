import type { MemorySettings } from '../../shop/shop.js';

/** What a shop's customers are like, before anything is known of one of them. */
export interface Prior {
  /** The share of customers who nearly always keep to a habit. */
  readonly steady: number;
  /** Of the others, the share who have a habit at all. The rest choose at random. */
  readonly wavering: number;
  /** How often a steady customer goes by habit rather than by whim. */
  readonly keeps: number;
  /** The share whose habit depends on the item. */
  readonly apart: number;
  /** The chance that a habit changes between one order and the next. */
  readonly changes: number;
  /** The share who seldom bother to correct a wrong default. */
  readonly lazy: number;
  /** By option id: how many times likelier than an even share it is to be somebody's habit. */
  readonly popularity: Readonly<Record<string, number>>;
}

/** Fitted to the simulated populations that bench/memory/populations.ts marks as practice. */
export const SHIPPED_PRIOR: Prior = {
  steady: 0.72,
  wavering: 0.6,
  keeps: 0.87,
  apart: 0.25,
  changes: 0.03,
  lazy: 0.25,
  popularity: {},
};

/** The values that a shop's own outcomes have set. */
export interface Tuned {
  readonly prior: Prior;
  readonly halfLifeDays: number;
  readonly fillAt: number;
}

/** A value that is written in shop.yaml beats a tuned one. */
export function settingsWith(settings: MemorySettings, tuned: Tuned): MemorySettings {
  const valueOf = (key: 'halfLifeDays' | 'fillAt'): number => (settings.written.includes(key) ? settings : tuned)[key];
  return { ...settings, halfLifeDays: valueOf('halfLifeDays'), fillAt: valueOf('fillAt') };
}
