import type { Situation } from '../../understanding.js';
import type { Clause } from '../clause.js';
import { isFelt } from '../complaints.js';
import { isPossible } from '../conditions.js';
import type { Intent } from '../examples.js';
import { either } from '../patterns.js';
import type { Readers } from '../readers.js';
import { type Proof, TALK } from './proof.js';

const EVERY = either('ทุก', 'every|all');
const CHANGE_OF_TASTE = either(
  '(?:ไม่(?:ชอบ|กิน|ทาน|ดื่ม)|เลิก|เบื่อ|เอียน).{1,20}(?:แล้ว|ละ)',
  "any ?more|no longer|gone (?:right )?off|i'm (?:off|over|done with)|(?:sick|tired) of|g[ai]ven? up",
);
const GRIEVANCE = either(
  `ห่วย|แย่(?:มาก|จริง|สุด|ที่สุด)|ผิดหวัง|เอาเปรียบ|โกง|(?:ได้|ส่ง|ทำ|ให้)(?:ของ|มา)?ผิด|ได้(?:ของ)?ไม่ครบ|
  เสียความรู้สึก|เสียดายเงิน|ไม่ได้เรื่อง|ไม่ประทับใจ|เททิ้ง|พูดไม่(?:เพราะ|ดี)|(?:มี|เจอ)(?:แมลง|
  เส้นผม|หนอน)\\S{0,8}ใน`,
  `disappoint(?:ed|ing)|unacceptable|disgusting|inedible|undrinkable|rip[- ]?off|overcharged|waste of money|
  (?:sent|got|gave|received) (?:me |us )?the wrong|was wrong|not impressed|an? (?:hair|bug|fly|cockroach) in|
  (?:is.?n.t|not) what i ordered`,
);
const WHY = either('ทำไม', 'why');
const COMPLAINTS: readonly Intent[] = ['complaint_product', 'complaint_service'];
const FAINT_GRIEVANCE = 0.25;

/** That a clause, if it is nothing else, finds fault. */
export const FAULT: Proof = {
  of: 'complaint_product',
  overrules: ['unknown'],
  holds: findsFault,
};

/** That a clause tells of an allergy, a taste or a grievance. */
export const REMARKS: readonly Proof[] = [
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
      'change',
      'order',
      'erase',
      'allergens',
    ],
    holds: (clause, _, readers) =>
      !clause.has('question', 'past') &&
      readers.allergies.find(clause.plain).length > 0 &&
      !asksBesideAllergy(clause, readers),
  },
  {
    of: 'preference',
    overrules: ['unknown', 'edit', 'order', 'change', 'chat', 'praise', 'usual', 'stop_remembering'],
    holds: (clause, { lines, placed }) => {
      if (clause.mentions.options.length === 0 || clause.has('counted', 'delight')) return false;
      if (clause.has('habit')) return !(clause.namesItem && clause.has('want')) && isPossible('preference', clause);
      // With no order in hand, "every cup" can only mean those to come.
      return (
        lines.length === 0 &&
        !placed &&
        !clause.namesItem &&
        !clause.has('past', 'question') &&
        EVERY.test(clause.masked)
      );
    },
  },
  {
    of: 'preference',
    overrules: ['unknown', 'complaint_product', 'chat'],
    holds: (clause) => clause.has('liking') && CHANGE_OF_TASTE.test(clause.masked) && isPossible('preference', clause),
  },
  {
    of: 'preference',
    overrules: ['unknown'],
    holds: (clause, { lines }) =>
      lines.length === 0 && clause.has('liking') && !clause.has('want', 'fault') && isPossible('preference', clause),
  },
  {
    of: 'complaint_product',
    overrules: [...TALK, 'faq', 'hours', 'menu', 'status', 'availability', 'order', 'edit'],
    holds: (clause, { lines }) =>
      lines.length === 0 &&
      GRIEVANCE.test(clause.masked) &&
      isPossible('complaint_product', clause) &&
      !clause.has('supposing', 'want', 'delight'),
  },
];

/** "I forgot to say, I'm allergic to peanuts" names a topping, and asks for nothing. */
function asksBesideAllergy(clause: Clause, readers: Readers): boolean {
  const words = readers.allergies.find(clause.plain).map(({ word }) => word);
  const rest = readers.clauseOf(words.reduce((text, word) => text.replace(word, ' '), clause.plain));
  return rest.namesItem || rest.mentions.options.length > 0 || (clause.has('want') && clause.namesAnything);
}

/** An apology costs little, so a faint grievance is enough when it is about something already had. */
function findsFault(clause: Clause, { placed, lines }: Situation): boolean {
  if (clause.has('want', 'delight', 'supposing') || (clause.has('question') && !WHY.test(clause.masked))) return false;
  if (!clause.has('past', 'placed', 'excess') && !(placed && lines.length === 0)) return false;
  const isSore = clause.has('fault') || isFelt(clause) || clause.probabilityOf(COMPLAINTS) >= FAINT_GRIEVANCE;
  return isSore && isPossible('complaint_product', clause);
}
