/** Which of several orders or bookings a message points at. */
export interface Reference {
  readonly number?: number;
  /** It says "order", and so means no booking. */
  readonly toOrder: boolean;
}

const ORDER = /\border\b|ออ(?:ร์)?เด้?อ|ที่สั่ง/i;
const NUMBER = /(?:#|\b(?:order|booking|number|no\.)|ออ(?:ร์)?เดอร์|เลขที่|เลข|การจอง)\s*#?\s*(\d{1,9})/i;

export function findReference(text: string): Reference {
  const digits = NUMBER.exec(text)?.[1];
  return { number: digits === undefined ? undefined : Number(digits), toOrder: ORDER.test(text) };
}
