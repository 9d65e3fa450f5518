import { Scan } from './scan.js';
import { blank } from './span.js';

/** Which of several orders or bookings a message points at. */
export interface Reference {
  readonly number?: number;
  /** It says "order", and so means no booking. */
  readonly toOrder: boolean;
}

export function findReference(text: string): Reference {
  const scan = Scan.of(text);
  return { number: scan.all('reference')[0]?.meaning.value, toOrder: scan.all('order word').length > 0 };
}

/** The text with spaces in place of an order's number, which would otherwise be read as a quantity. */
export function withoutReference(text: string): string {
  return blank(text, Scan.of(text).all('number of an order'));
}
