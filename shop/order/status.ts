/** The states of an order and the moves between them. A booking goes through some of the same. */

export type Status = 'awaiting_owner' | 'placed' | 'ready' | 'done' | 'rejected' | 'cancelled';

/** `lapse`: its time ran out, for want of the owner's answer or of the customer's payment. */
export type Move =
  'accept' | 'reject' | 'change' | 'adjust' | 'pay' | 'ready' | 'renote' | 'done' | 'refund_all' | 'cancel' | 'lapse';

/** Where the owner's lists show it. */
export type Stage = 'to_approve' | 'to_make' | 'to_hand_over' | 'handed_over' | 'called_off';

interface State {
  readonly stage: Stage;
  /** Where each move leads. One that is absent is not allowed. */
  readonly moves: Readonly<Partial<Record<Move, Status>>>;
}

const STATES: Readonly<Record<Status, State>> = {
  awaiting_owner: {
    stage: 'to_approve',
    moves: {
      accept: 'placed',
      reject: 'rejected',
      change: 'awaiting_owner',
      adjust: 'awaiting_owner',
      cancel: 'cancelled',
      lapse: 'rejected',
    },
  },
  placed: {
    stage: 'to_make',
    moves: {
      change: 'placed',
      adjust: 'placed',
      pay: 'placed',
      ready: 'ready',
      done: 'done',
      refund_all: 'cancelled',
      cancel: 'cancelled',
      lapse: 'cancelled',
    },
  },
  ready: {
    stage: 'to_hand_over',
    // It has been made and may have been eaten, so a refund does not put it back in stock.
    moves: { adjust: 'ready', pay: 'ready', renote: 'ready', done: 'done', refund_all: 'done', cancel: 'cancelled' },
  },
  done: { stage: 'handed_over', moves: { adjust: 'done', pay: 'done', renote: 'done', refund_all: 'done' } },
  rejected: { stage: 'called_off', moves: {} },
  cancelled: { stage: 'called_off', moves: {} },
};

export interface HasStatus {
  readonly status: Status;
}

export const STATUSES = Object.keys(STATES) as Status[];
export const FIRST_STATUS: Status = 'awaiting_owner';

export function stageOf({ status }: HasStatus): Stage {
  return STATES[status].stage;
}

export function may({ status }: HasStatus, move: Move): boolean {
  return move in STATES[status].moves;
}

/** Callers ask `may` first, so a move that the table lacks is a bug. */
export function moved<T extends HasStatus>(thing: T, move: Move): T {
  const status = STATES[thing.status].moves[move];
  if (!status) throw new Error(`What is ${thing.status} has no move "${move}".`);
  return { ...thing, status };
}

export function awaitsOwner(thing: HasStatus): boolean {
  return stageOf(thing) === 'to_approve';
}

/** The shop has taken it on, and has not finished making it. */
export function isInHand(thing: HasStatus): boolean {
  return stageOf(thing) === 'to_make';
}

export function isCalledOff(thing: HasStatus): boolean {
  return stageOf(thing) === 'called_off';
}

/** The shop took it on and it stands, so it counts as sold. */
export function isAccepted(thing: HasStatus): boolean {
  return !awaitsOwner(thing) && !isCalledOff(thing);
}

/** The customer has yet to get it. */
export function isPending(thing: HasStatus): boolean {
  return stageOf(thing) !== 'handed_over' && !isCalledOff(thing);
}

/** For queries. */
export function statusesWhere(test: (thing: HasStatus) => boolean): Status[] {
  return STATUSES.filter((status) => test({ status }));
}
