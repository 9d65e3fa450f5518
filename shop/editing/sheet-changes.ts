/** What is to be written into a sheet. Rows and columns count from 0, and a row past the last is a new one. */
export interface SheetChanges {
  readonly cells: ReadonlyMap<number, ReadonlyMap<number, string>>;
  readonly removed: ReadonlySet<number>;
  readonly headerIndex: number;
  /** How many cells the header has, with any new columns. */
  readonly width: number;
}

export const NUMBER = /^-?(0|[1-9]\d{0,11})(\.\d*[1-9])?$/;
