import type { Clause } from './clause.js';
import type { Cue } from './cues.js';
import type { Intent } from './examples.js';
import { mayOrder } from './order-shape.js';
import { either, MASKS } from './plain.js';
import { ANOTHERS_TASTE } from './preferences.js';

type Condition = (clause: Clause) => boolean;

/** Longer talk than this may hold something that the owner should see. */
const LONGEST_SMALL_TALK = 32;
const SURE_OF_A_TASTE = 0.75;
const RESERVATION = either(`${MASKS.n}|แต่|ไม่|ถ้า`, "but|not|no|if|later|\\w+n't");
const TOPICS_OF_TIME = ['wait', 'season', 'express', 'work', 'seating'];

const says =
  (...cues: Cue[]): Condition =>
  (clause) =>
    cues.every((cue) => clause.has(cue));
/** Neither "don't cancel" nor "what if I cancel". */
const isMeant: Condition = (clause) => !clause.has('refusal', 'supposing');
const isStatement: Condition = (clause) => !clause.has('question');
const isBrief: Condition = ({ masked }) => masked.length <= LONGEST_SMALL_TALK;
const countsNothing: Condition = (clause) => !clause.has('counted') && clause.masked !== MASKS.n;

function isOwnLastingTaste(clause: Clause): boolean {
  if (!clause.namesAnything || clause.has('excess') || ANOTHERS_TASTE.test(clause.masked)) return false;
  if (clause.has('habit')) return true;
  if (clause.has('past')) return false;
  if (!clause.has('liking')) {
    return !clause.has('want', 'counted') && clause.probabilityOf(['preference']) > SURE_OF_A_TASTE;
  }
  // "I prefer a large pizza with ham" orders one. "I like my latte iced" does not.
  const isDetailed = clause.mentions.options.length > 1 && /prefer (?!my)/.test(clause.masked);
  return !(clause.namesItem && (clause.has('counted') || isDetailed));
}

/** What must hold before an intent is served, however sure the judge is. The costlier a mistake, the more is asked. */
const CONDITIONS: Partial<Record<Intent, readonly Condition[]>> = {
  order: [mayOrder],
  edit: [mayOrder],
  change: [mayOrder],
  yes: [isStatement, (clause) => !clause.namesAnything && !RESERVATION.test(clause.masked)],
  no: [isStatement],
  cancel: [says('cancel'), isMeant],
  cancel_booking: [says('cancel', 'book'), isMeant],
  erase: [says('erase', 'data'), isMeant],
  stop_remembering: [says('data')],
  my_data: [says('data')],
  paid: [says('pay'), isMeant],
  refund: [says('refund')],
  discount: [
    says('discount'),
    (clause) => countsNothing(clause) || !isStatement(clause) || /ส่วนลด|discount/.test(clause.masked),
  ],
  person: [says('human')],
  usual: [says('usual')],
  booking: [says('book')],
  change_booking: [says('book')],
  hours: [({ topics }) => topics.every(({ topic, isHint }) => isHint || TOPICS_OF_TIME.includes(topic))],
  preference: [isStatement, isOwnLastingTaste],
  allergy: [isStatement],
  complaint_service: [(clause) => isStatement(clause) || clause.has('fault', 'past')],
  thanks: [says('thanks')],
  praise: [isStatement],
  greeting: [countsNothing, isBrief],
  chat: [isStatement, countsNothing, (clause) => isBrief(clause) || (clause.has('later') && !clause.has('edit'))],
};

/** Cues that speak for an intent, so that less is asked of the judge. */
const SUPPORT: Partial<Record<Intent, readonly Cue[]>> = {
  price: ['price'],
  total: ['sum'],
  menu: ['range'],
  availability: ['stock'],
  allergens: ['contains'],
  hours: ['hours'],
  delivery_info: ['delivery'],
  booking: ['book'],
  status: ['ready'],
  cancel: ['cancel'],
  paid: ['settled'],
  refund: ['refund'],
  complaint_product: ['fault', 'excess'],
  complaint_service: ['fault'],
  complaint_answer: ['told'],
  preference: ['habit', 'liking'],
  praise: ['delight'],
  thanks: ['thanks'],
  chat: ['later'],
};

export function isPossible(intent: Intent, clause: Clause): boolean {
  return (CONDITIONS[intent] ?? []).every((holds) => holds(clause));
}

export function isSupported(intent: Intent, clause: Clause): boolean {
  return clause.has(...(SUPPORT[intent] ?? []));
}
