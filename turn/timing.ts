const MINUTE = 60_000;

export const TIMING = {
  /** How long a tap at the desk can be taken back before the customer hears of it. */
  undo: 6000,
  remindCustomer: 10 * MINUTE,
  draftExpires: 60 * MINUTE,
  /** Guesses that nobody picked go to the owner. */
  guessesExpire: 2 * MINUTE,
  /** After this, plain words are no longer the rest of a command that asked for them. */
  commandWaits: 15 * MINUTE,
  remindOwner: 5 * MINUTE,
  tellCustomer: 15 * MINUTE,
  /** After this, a request that the owner has not decided no longer holds up the customer's next. */
  requestBlocks: 48 * 60 * MINUTE,
  /** An unpaid order gets this much longer when its reminder is late, or the bot is keeping quiet. */
  lastChanceToPay: 60 * MINUTE,
  recheckPause: MINUTE,
  holdIdles: 60 * MINUTE,
  /** From the shop's last word to the bot. The owner may be answering in LINE's own screen, which we cannot see. */
  longestHold: 180 * MINUTE,
  /** How long something said earlier is still part of the conversation. */
  conversation: 120 * MINUTE,
} as const;

/** The thing, if it was said recently enough to be part of this conversation. */
export function stillFresh<T extends { readonly at: number }>(thing: T | undefined, now: number): T | undefined {
  return thing && now - thing.at < TIMING.conversation ? thing : undefined;
}
