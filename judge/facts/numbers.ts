import { Scan } from './scan.js';

export interface NumberRead {
  readonly value: number;
  readonly end: number;
}

/** The number that starts exactly at `index`. "1.5" is read whole, so a value need not be an integer. */
export function numberAt(text: string, index: number): NumberRead | undefined {
  const scan = Scan.of(text);
  const from = scan.tokenAt(index);
  const number = scan.at('quantity', from);
  return number?.value === undefined ? undefined : { value: number.value, end: scan.range(from, number.to).end };
}
