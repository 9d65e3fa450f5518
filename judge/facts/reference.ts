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

/** What a message that reads as an order says of one that is in already. */
export interface Continuation {
  /** "Add a croissant", "เอาเพิ่มอีกแก้ว" */
  readonly adds: boolean;
  /** "Another order", "แยกบิล" */
  readonly isApart: boolean;
  /** "Send it to the office instead" */
  readonly changes: boolean;
  /** "Change order 12": its number is no quantity. */
  readonly isAboutOrder: boolean;
}

export function findContinuation(text: string): Continuation {
  const has = (section: string): boolean => Scan.of(text).all(section).length > 0;
  return {
    adds: has('addition'),
    isApart: has('another order'),
    changes: has('change word'),
    isAboutOrder: has('order to change'),
  };
}

/** The text with spaces in place of an order's number, which would otherwise be read as a quantity. */
export function withoutReference(text: string): string {
  return blank(text, Scan.of(text).all('number of an order'));
}
