import type { Wording } from './wording.js';

export interface Row {
  readonly id: string;
  readonly questions: readonly Wording[];
  readonly answers: readonly Wording[];
}

/** How near a row comes to the message, by each measure that is cheap enough to take of every row. */
export interface Nearness {
  readonly row: Row;
  readonly words: number;
  readonly subject: number;
  readonly vector: number;
}

/** A kept answer whose question has been erased is found by its own words. */
export function askedIn({ questions, answers }: Row): readonly Wording[] {
  return questions.length > 0 ? questions : answers;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}
