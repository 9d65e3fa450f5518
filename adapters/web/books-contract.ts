import type { Card } from '../../memory/messages.js';
import type { Period } from '../../shop/books/period.js';
import type { DeskOrder, Viewer } from './desk-contract.js';

export interface DeskReport extends Period {
  readonly card: Card;
}

export interface DeskTakings extends DeskReport {
  /** 24 counts, by the shop's clock. */
  readonly ordersByHour: readonly number[];
}

export interface DeskHistory {
  /** Newest first. */
  readonly orders: readonly DeskOrder[];
  /** Where there are more: the `before` of the next page. */
  readonly next: number | undefined;
}

/** A string is text, whatever it looks like. */
export type Cell = string | number | { readonly date: string } | undefined;

export interface Sheet {
  readonly name: string;
  readonly fileName: string;
  readonly headings: readonly string[];
  /** Some rows at a time. */
  readonly rows: AsyncIterable<readonly (readonly Cell[])[]>;
}

/** `days` is as the owner may type it after `/today`. Each gives undefined when it cannot be read. */
export interface DeskBooks {
  takings(viewer: Viewer, days: string): Promise<DeskTakings | undefined>;
  prep(viewer: Viewer, days: string): Promise<DeskReport | undefined>;
  /** A row for each line of each order that is served on those days. */
  sheet(viewer: Viewer, days: string): Sheet | undefined;
  /** With no words, all orders. */
  history(viewer: Viewer, words: string, before: number | undefined): Promise<DeskHistory>;
}
