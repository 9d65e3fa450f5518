import type { Finding, Wish } from '../understanding.js';

/** For a wish whose mistake the customer sees at once and puts right in one message. */
const USUAL_BAR = 0.55;
const DRAFT_BAR = 0.5;
/** The person who holds a chat reads its words anyway, so holding back costs little. */
const INTERRUPTING_BAR = 0.9;

/** The probability from which the bot acts alone: the more a mistake would cost, the higher (P14). */
const BARS: Readonly<Partial<Record<Wish['kind'], number>>> = {
  // A person reads these whatever they turn out to be.
  complaint: 0.4,
  paid: 0.5,
  // The customer sees a summary before anything is done.
  order: 0.5,
  change: 0.5,
  booking: 0.5,
  // A wrong answer may be believed.
  faq: 0.7,
  hours: 0.6,
  delivery_info: 0.6,
  // These are kept, or throw something away.
  preference: 0.7,
  cancel: 0.65,
  cancel_booking: 0.6,
  erase: 0.7,
  // A yes places the order.
  yes: 0.75,
  // A stock acknowledgement ends the matter, and nobody reads the words.
  greeting: 0.75,
  thanks: 0.8,
  praise: 0.8,
  chat: 0.8,
  // It deletes what is remembered, with no question first.
  stop_remembering: 0.9,
};

export function clearsBar({ wish, probability }: Finding): boolean {
  return wish.kind !== 'unknown' && probability >= (BARS[wish.kind] ?? USUAL_BAR);
}

/** Whether it is sure enough for the bot to speak while a person holds the chat. */
export function mayInterrupt(finding: Finding): boolean {
  return clearsBar(finding) && finding.probability >= INTERRUPTING_BAR;
}

/** The wish, or an abstention if it is too doubtful to act on. */
export function wishToActOn(finding: Finding): Wish {
  return clearsBar(finding) ? finding.wish : { kind: 'unknown', text: finding.text, guesses: finding.guesses };
}

/** It is an order, but as likely as not to have been misread. */
export function isDoubtfulDraft({ wish }: Finding): boolean {
  return wish.kind === 'order' && (wish.reading.certainty?.probability ?? 1) < DRAFT_BAR;
}
