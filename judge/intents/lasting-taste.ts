import type { Clause } from './clause.js';
import { ANOTHERS_TASTE } from './occasions.js';
import { either } from './patterns.js';
import { MASKS } from './plain.js';

const SURE_OF_A_TASTE = 0.6;
const ASKS_TO_REMEMBER = either('จำ|จด|ทุกครั้ง|ตลอด', 'remember|note|always|default|every time|from now on');
const ONLY_SEEKS_ASSENT = /(?:, ?(?:ok|okay|alright|yeah)|(?:โอเค|เข้าใจ)ไหม) ?\??$/;
const ORDERS_ONE = new RegExp(
  `(?:^|\\b(?:want|(?:'d|would) like|give me|(?:'ll|will) have|can i (?:get|have)|getting) )(?:an?|the|${MASKS.n}) [ ${MASKS.option}]*${MASKS.item}(?! is| was)`,
);

/** In so many words, of an option: "always", "remember". */
export function saysItLasts({ mentions, masked }: Clause): boolean {
  return mentions.options.length > 0 && ASKS_TO_REMEMBER.test(masked);
}

/** Whether a clause may state the writer's own taste for good, and not an order, a grievance or a question. */
export function isLastingTaste(clause: Clause): boolean {
  const asksToRemember = ASKS_TO_REMEMBER.test(clause.masked);
  const isRequest = asksToRemember && (clause.has('favour') || ONLY_SEEKS_ASSENT.test(clause.masked));
  if (clause.has('question') && !isRequest) return false;
  if (!clause.namesAnything || ANOTHERS_TASTE.test(clause.masked)) return false;
  if (clause.has('excess') && (clause.has('past') || !clause.has('habit', 'liking'))) return false;
  if (clause.namesItem && ORDERS_ONE.test(clause.masked) && !asksToRemember) return false;
  if (clause.has('habit')) return true;
  if (clause.has('past')) return false;
  if (!clause.has('liking')) {
    return !clause.has('want', 'counted') && clause.probabilityOf(['preference']) > SURE_OF_A_TASTE;
  }
  // "I prefer a large pizza with ham" orders one. "I like my latte iced" does not.
  const isDetailed = clause.mentions.options.length > 1 && /prefer (?!my)/.test(clause.masked);
  return !(clause.namesItem && (clause.has('counted') || isDetailed));
}
