/** Which of several orders or bookings a message points at. */
export interface Reference {
  readonly number?: number;
  /** It says "order", and so means no booking. */
  readonly toOrder: boolean;
}

const ORDER = /\border\b|ออ(?:ร์)?เด้?อ|ที่สั่ง/i;
const NUMBER = /(?:#|\b(?:order|booking|number|no\.)|ออ(?:ร์)?เดอร์|เลขที่|เลข|การจอง)\s*#?\s*(\d{1,9})/i;

/** A number after "order" alone may be a count, and one with no "order" before it a dish's. */
const OF_AN_ORDER = /(?<=\border|ออ(?:ร์)?เดอร์)\s*(?:#|no\.|number|เลขที่|หมายเลข)\s*\d{1,9}/gi;

export function withoutReference(text: string): string {
  return text.replace(OF_AN_ORDER, '');
}

export function findReference(text: string): Reference {
  const digits = NUMBER.exec(text)?.[1];
  return { number: digits === undefined ? undefined : Number(digits), toOrder: ORDER.test(text) };
}
