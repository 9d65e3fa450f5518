import { findPeople } from '../facts/people.js';
import type { Situation } from '../understanding.js';
import type { Clause } from './clause.js';
import { isFelt } from './complaints.js';
import { isPossible } from './conditions.js';
import { discountIn } from './discounts.js';
import { allergensIn } from './enquiries.js';
import type { Intent } from './examples.js';
import { either, MASKS, pattern } from './plain.js';
import type { Readers } from './readers.js';
import type { Verdict } from './verdict.js';

type Label = Verdict['label'];

/** What another reader can prove of a clause, where the judge, which sees only masks, cannot. */
interface Proof {
  readonly of: Intent;
  readonly overrules: readonly Label[];
  readonly holds: (clause: Clause, situation: Situation, readers: Readers) => boolean;
}

const HOLDS = either('ใส่|ผสม|ใช้|แพ้', 'contains?|in (?:it|the|your)|free|allerg\\w+|made with');
const SUGGESTS = either('ได้(?:ไหม|หรือเปล่า)', 'how about|what about|ok|possible|can (?:i|you|we)');
const ONE_MORE = either('อีก', 'again|another');
const FOR_THE_KITCHEN =
  pattern(String.raw`^(?:(?:ขอ|ช่วย|รบกวน)?(?:ไม่)?(?:ใส่|แยก|ห่อ|เขียน|หั่น|ผูก|แพ็ค)|ขอ.{2,20}แยก|(?:please |
  (?:can|could) you )?(?:put|pack|wrap|write|cut|slice|label|without) )`);
const HOW_SOON = either(
  'ได้กี่โมง|กี่โมง(?:ได้|เสร็จ|ถึง)|^(?:รอ)?นานไหม|กี่นาที',
  'how long(?! (?:are|do|does))|when (?:can i|will)',
);
/** Nobody lowers a count to this many, so it is money. */
const LEAST_PRICE = 30;

const TALK: readonly Label[] = ['unknown', 'chat', 'praise', 'thanks', 'greeting', 'usual', 'start_order'];

const PROOFS: readonly Proof[] = [
  {
    of: 'edit',
    overrules: [
      ...TALK,
      'preference',
      'faq',
      'status',
      'booking',
      'complaint_service',
      'delivery_info',
      'availability',
    ],
    holds: answersTheQuestion,
  },
  {
    of: 'allergy',
    overrules: [
      'unknown',
      'preference',
      'complaint_product',
      'chat',
      'greeting',
      'thanks',
      'no',
      'edit',
      'erase',
      'allergens',
    ],
    holds: (clause, _, { allergies }) =>
      !clause.has('question', 'past') &&
      !(clause.has('want') && clause.namesAnything) &&
      allergies.find(clause.plain).length > 0,
  },
  {
    of: 'preference',
    overrules: ['unknown', 'edit'],
    holds: (clause) =>
      clause.has('habit') &&
      clause.mentions.options.length > 0 &&
      !clause.namesItem &&
      isPossible('preference', clause),
  },
  {
    of: 'allergens',
    overrules: ['unknown', 'availability', 'price', 'order', 'edit'],
    holds: (clause, situation, readers) => {
      if (!clause.has('question') || clause.has('favour', 'want', 'price', 'counted')) return false;
      // "Do you have oat milk for the latte?" asks for an option.
      if (clause.mentions.options.length > 0 && !HOLDS.test(clause.masked)) return false;
      const { about = [], items = [] } = allergensIn(clause, { ...situation, lines: [] }, readers) ?? {};
      return about.length > 0 && items.length > 0;
    },
  },
  {
    of: 'discount',
    overrules: ['unknown', 'edit', 'order', 'change'],
    holds: (clause) => {
      if (!clause.has('discount') || clause.namesAnything) return false;
      const { off = 0, to = 0, percent } = discountIn(clause.plain);
      return percent !== undefined || to >= LEAST_PRICE || (off > 0 && clause.has('question', 'price'));
    },
  },
  {
    of: 'booking',
    overrules: ['unknown', 'edit'],
    holds: (clause, { asked, lines }) =>
      asked?.about === 'confirm' && lines.length === 0 && findPeople(clause.text, false) !== undefined,
  },
  {
    of: 'edit',
    overrules: ['unknown', 'chat', 'delivery_info'],
    holds: (clause, situation, { orders }) => {
      if (situation.lines.length === 0 || clause.has('question', 'past', 'later')) return false;
      const { address, phone, handover, when } = orders.read(clause.text, situation) ?? {};
      return (address ?? phone ?? handover ?? when?.minutes) !== undefined;
    },
  },
  {
    of: 'edit',
    overrules: ['unknown', 'availability'],
    holds: (clause, { topic }) =>
      !!topic?.length &&
      clause.has('want') &&
      clause.masked.includes(MASKS.n) &&
      !clause.has('question', 'past', 'later'),
  },
  {
    // With a draft open, "that's wrong, it should be two" corrects it, and "the same again" adds to it.
    of: 'edit',
    overrules: ['complaint_product', 'usual'],
    holds: (clause, { lines }) =>
      lines.length > 0 && !clause.has('past', 'excess') && (clause.namesAnything || ONE_MORE.test(clause.masked)),
  },
  {
    of: 'edit',
    overrules: ['unknown'],
    holds: (clause, { lines }) =>
      lines.length > 0 && FOR_THE_KITCHEN.test(clause.masked) && (clause.has('favour') || !clause.has('question')),
  },
  {
    of: 'status',
    overrules: ['unknown', 'hours'],
    holds: (clause, { placed }) => placed !== undefined && HOW_SOON.test(clause.masked),
  },
  {
    of: 'complaint_product',
    overrules: ['unknown'],
    holds: (clause) => clause.has('past') && !clause.has('question', 'want', 'delight') && isFelt(clause),
  },
];

function answersTheQuestion(clause: Clause, situation: Situation, { orders }: Readers): boolean {
  const { asked } = situation;
  if (
    !asked ||
    clause.has('past', 'later', 'habit', 'liking') ||
    (clause.has('question') && !SUGGESTS.test(clause.masked))
  )
    return false;
  if (asked.about === 'option') return clause.mentions.groups.includes(asked.group);
  if (asked.about === 'time') return orders.read(clause.text, situation)?.when !== undefined;
  // Any words pass for an address, so only an odd verdict on one that has a number is overruled.
  return (
    asked.about === 'address' && /\d/.test(clause.plain) && orders.read(clause.text, situation)?.address !== undefined
  );
}

export function overruled(verdict: Verdict, clause: Clause, situation: Situation, readers: Readers): Verdict {
  const proof = PROOFS.find(
    ({ overrules, holds }) => overrules.includes(verdict.label) && holds(clause, situation, readers),
  );
  return proof ? { label: proof.of, confidence: 1 } : verdict;
}
