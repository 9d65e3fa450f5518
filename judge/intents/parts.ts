import type { Wish } from '../understanding.js';
import type { Clause } from './clause.js';
import { asksForATable, ORDERS } from './order-shape.js';
import { MASKS } from './plain.js';
import type { Verdict } from './verdict.js';

/** A judged clause. */
export interface Part {
  readonly clause: Clause;
  readonly verdict: Verdict;
  /** Absent when the judge abstained, or the clause lacks what its verdict needs. */
  readonly wish: Wish | undefined;
}

type Kind = Wish['kind'];

/** Questions that make sense with no item, whatever stands before them. */
const ABOUT_THE_SHOP: readonly Kind[] = ['faq', 'hours', 'delivery_info', 'payment_info', 'menu', 'recommend', 'total'];
const ABOUT_AN_ITEM: readonly Kind[] = ['price', 'availability', 'allergens'];
const DEALINGS: readonly Kind[] = ['discount', 'person', 'usual'];
const REPORTS: readonly Kind[] = ['complaint', 'refund', 'paid', 'status', 'praise', 'chat'];
const SMALL_TALK: readonly Kind[] = ['greeting', 'thanks', 'praise', 'chat', 'yes', 'no', 'start_order'];

/** Topics that the kitchen can do nothing about. */
const ONLY_TOLD = ['wifi', 'location', 'social', 'parking'];
const SO_MANY = new RegExp(`${MASKS.n}|\\b(?:an?|the) [ ${MASKS.option}]*${MASKS.item}`);
const ONE_OF_IT = new RegExp(`^an? [ ${MASKS.option}]*${MASKS.item}`);

const SURE_OF_A_PART = 0.6;
const SURE_OF_AN_UNASKED_FAQ = 0.8;
const MAYBE_AN_EDIT = 0.6;
/** A question shorter than this is a tag such as "right?", not something to ask the owner. */
const SHORTEST_QUESTION = 9;
/** Anything shorter, such as "yesterday", belongs to the words around it. */
const SHORTEST_STORY = 16;
const FINISHED = /(?:ค่ะ|ครับ|คับ|ค่า|จ้า|please|[.!\n])[\s,]*$/i;
/** Sets a subject for the question that follows. */
const AS_FOR = /(?:น่ะ|อะ|อ่ะ)(?:ค่ะ|ครับ)?\s*$/;
const ONLY_A_TAG = /^(?:ได้|ใช่)?(?:ไหม|หรือเปล่า|เหรอ)\??$/;
const ONLY_HOW_MUCH = /^(?:\S{2,6}ละ)?(?:กี่บาท|เท่าไหร่|how much)\??$/;
const ONLY_PRICE = /^(?:ราคา|price)\W*$/;
const ADDS_A_QUESTION = /^(?:แล้ว|อีกอย่าง|ว่าแต่|(?:and|also|btw)\b)/;
/** Makes a complaint of what sounded like an order: "สั่งสองกล่อง | ได้มาแค่กล่องเดียว". */
const WHAT_CAME = /^(?:แต่|ทำไม)?(?:ได้มา|ส่งมา|ได้|มา)(?:แค่|ไม่ครบ)|^(?:แต่|ทำไม|ดัน)ได้/;
const ONLY_A_JOINER = /^(?:กับ|และ|and)$/;

export function isOfKind({ wish }: Part, ...kinds: readonly Kind[]): boolean {
  return wish !== undefined && kinds.includes(wish.kind);
}

export function isOrder(part: Part): boolean {
  return isOfKind(part, 'order', 'change');
}

export function isSmallTalk(part: Part): boolean {
  return isOfKind(part, ...SMALL_TALK);
}

/** Sure enough to be served without the rest of its message. */
export function isClearRequest(part: Part): boolean {
  return !!part.wish && !isOrder(part) && !isSmallTalk(part) && part.verdict.confidence >= SURE_OF_A_PART;
}

export function mayBelongToOrder({ verdict, clause }: Part): boolean {
  return clause.namesAnything || clause.has('want') || ORDERS.some((intent) => intent === verdict.label);
}

/** Asks for so many of something, in so many words. */
export function ordersOutright({ verdict, clause }: Part): boolean {
  const isOrdering = ORDERS.some((intent) => intent === verdict.label);
  return isOrdering && clause.has('want') && SO_MANY.test(clause.masked) && !clause.has('past', 'placed');
}

/** A counted list at the end of a message, after a story that finds no fault: "we ate them all, 3 more brownies". */
export function endsInAnOrder(parts: readonly Part[]): boolean {
  const [last, ...story] = parts.toReversed();
  const isHarmless = (part: Part): boolean =>
    !part.clause.has('placed', 'pay', 'fault', 'excess') && !isOfKind(part, 'complaint');
  return !!last && isOrder(last) && isBareList(last.clause) && last.clause.has('counted') && story.every(isHarmless);
}

/** An order that nothing asks for or counts, and of which much was not understood. */
export function isFaint({ clause, verdict }: Part): boolean {
  return !clause.has('want', 'counted') && clause.mentions.leftoverShare > 0 && verdict.confidence < SURE_OF_A_PART;
}

/** "And is there a toilet?" must reach the owner though the question before it has an answer (P3). */
export function isFurtherQuestion(part: Part): boolean {
  return !part.wish && isAside(part) && ADDS_A_QUESTION.test(part.clause.plain);
}

/** Tells of goods already had. It names items without ordering them, so an order beside it must be outright. */
export function isReport(part: Part): boolean {
  const { clause, wish } = part;
  if (clause.has('want') && !isOfKind(part, 'refund', 'complaint')) return false;
  if (!wish) return clause.has('past') && clause.plain.length >= SHORTEST_STORY;
  return isOfKind(part, ...REPORTS) && clause.has('past', 'fault', 'excess', 'delight');
}

/** A request of its own, which the order reader must not see. */
export function isAside(part: Part): boolean {
  const { clause, wish, verdict } = part;
  if (!wish) return clause.has('question') && !clause.has('favour', 'want') && clause.plain.length >= SHORTEST_QUESTION;
  if (wish.kind === 'allergy') return true;
  if (wish.kind === 'preference') return clause.has('habit');
  if (wish.kind === 'faq') {
    // "With a card, please" is for the kitchen, though a row may say that cards are free.
    const isPartOfOrder = !clause.has('want') || clause.probabilityOf(ORDERS) > MAYBE_AN_EDIT;
    const isOnlyTold = clause.namedTopics.some((topic) => ONLY_TOLD.includes(topic));
    return clause.has('question') || ((isOnlyTold || !isPartOfOrder) && verdict.confidence > SURE_OF_AN_UNASKED_FAQ);
  }
  // Beside an order, "could you deliver it?" asks for just that.
  if (wish.kind === 'delivery_info' && clause.has('favour') && !clause.has('price')) return false;
  if (wish.kind === 'booking') return isClearRequest(part) && asksForATable(clause);
  if (isOfKind(part, ...DEALINGS)) return isClearRequest(part);
  return isOfKind(part, ...ABOUT_THE_SHOP, ...ABOUT_AN_ITEM) && clause.has('question', 'want', 'price');
}

/** Whether a piece only finishes the clause before it: "ลาเต้เย็น | ราคาเท่าไหร่". */
export function leansOn(previous: Clause, part: Part): boolean {
  const { clause } = part;
  if (ONLY_A_TAG.test(clause.plain) || WHAT_CAME.test(clause.plain)) return true;
  if (previous.has('question')) return previous.has('price') && ONLY_HOW_MUCH.test(clause.plain);
  if (ONLY_A_JOINER.test(clause.plain) || lacksItsTaste(clause)) return true;
  if (lacksItsTaste(previous) && !/จำ|remember/.test(previous.plain)) return true;
  if (!previous.namesItem) return false;
  if (ONLY_PRICE.test(clause.plain)) return true;

  const isOrdered = previous.has('counted', 'want') || ONE_OF_IT.test(previous.masked);
  const isOpen = !FINISHED.test(previous.text);
  if (!isOrdered && clause.has('question') && AS_FOR.test(previous.text)) return true;
  if (clause.namesItem) {
    // A list stays together, since a question may yet follow that is about all of it.
    const goesOn = isOrdered ? isBareList(clause) && clause.has('counted') : isOpen && !clause.has('want');
    return isBareList(previous) && goesOn;
  }
  if (!clause.has('question')) return false;
  if (isOfKind(part, ...ABOUT_THE_SHOP) && !clause.has('price')) {
    return !isOrdered && previous.mentions.options.length === 0;
  }
  const asksOfThose = clause.has('price', 'stock') && !clause.has('sum', 'delivery');
  return !isOrdered || (isOpen && asksOfThose && !previous.has('want'));
}

function lacksItsTaste(clause: Clause): boolean {
  return clause.has('habit') && !clause.namesAnything;
}

function isBareList(clause: Clause): boolean {
  return clause.mentions.leftoverShare === 0 && !clause.has('question');
}
