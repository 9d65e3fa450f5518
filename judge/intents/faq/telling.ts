import type { Clause } from '../clause.js';
import { either } from '../patterns.js';

const MISHAP = either(
  'ล่ม|พัง|(?:รถ|เน็ต|แอร์|คอม|เครื่อง)(?:ที่)?(?:บ้าน)?(?:เสีย(?![งบ])|ดับ|โดน)|ยางแตก|ยางแบน|ไฟดับ|รถชน',
  'broke|broken|died|crashed|stolen|towed|flat tyre|flat tire|(?:is|went) down|ran away|stopped working',
);
const AT_A_LOSS = either('ทำยังไง(?:ดี)?', 'what (?:do|should|can) i do|what a');

/** Asks without being a question. */
const SEEKS = either(
  'อยาก|สนใจ|รบกวน|ช่วย|ไม่(?:รู้|ทราบ|แน่ใจ)|สงสัย|(?:มอง|กำลัง)หา|หา\\S{0,10}ไม่เจอ|ไม่ถูก|หลง|กลัว|กังวล|(?:หน่อย|ล่ะ|หล่ะ)$|ด้วย$|^(?:เช็[คก]|ตรวจสอบ)',
  `please|need|wants?|(?:like|love) to|(?:i'm|we're) after|looking (?:for|to)|interested|hop(?:e|ing)|wonder\\w*|curious|not sure|(?:don't|let me) know|
  tell me|can't find|i'm lost|worried|planning|thinking (?:of|about)|info|question|help|ok to|allowed|^(?:check|show|send|explain|look up|track)`,
);
/** The marks of news or an opinion: a subject that does or is something, a tense, a degree. */
const TELLS = either(
  'แล้ว|กำลัง|เพิ่ง|เมื่อ|เคย|อยู่(?:$|ที่)|เดี๋ยว|วันนี้|ช่วงนี้|ที่บ้าน|จัง|มาก|เลย|เอง|แหละ|ชอบ|ขอบคุณ|เรียบร้อย|ไว้จะ|มา$',
  `i|we|my|our|he|she|they|it's|(?<!^)(?:is|was|were)|just|thanks?|love|hate|nice|great|cute|so`,
);
const SMALL_TALK = 0.5;
/** Up to this length, a topic may be named by itself, as in a search box. */
const LONGEST_KEYWORD = 20;

export function tellsOfMishap({ plain }: Clause): boolean {
  return MISHAP.test(plain);
}

export function seeks(clause: Clause): boolean {
  return clause.has('want', 'favour', 'price') || SEEKS.test(clause.plain);
}

/** Whether a clause only tells of a topic, as "I've just parked" does. No row of the FAQ answers that. */
export function onlyTells(clause: Clause): boolean {
  const { plain } = clause;
  if (tellsOfMishap(clause) && !clause.has('want', 'favour', 'supposing')) {
    return !clause.has('question') || AT_A_LOSS.test(plain);
  }
  if (clause.has('question')) return false;
  // A grievance about the parking is for the owner, not for the row that says where it is.
  if (clause.has('past', 'fault', 'excess')) return true;
  if (seeks(clause)) return false;
  return TELLS.test(plain) || (plain.length > LONGEST_KEYWORD && clause.probabilityOf(['chat', 'praise']) > SMALL_TALK);
}
