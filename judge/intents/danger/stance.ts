import { either, pattern } from '../patterns.js';

/** What a customer does in speaking of an allergy. A `supposed` one is nobody's, and changes nothing. */
export type Stance = 'stated' | 'retracted' | 'supposed';

/** What stands right before a mention. No space may follow the Thai: "ไม่ค่ะ แพ้กุ้ง" denies nothing. */
const leadingUp = (thai: string, english: string): RegExp => pattern(`(?:${thai}|(?:${english}) ?)$`);

const SUPPOSED = leadingUp(
  '(?<!เป็น|มี)คน(?:ที่)?|ถ้า(?:เกิด)?|หาก|ทำให้',
  String.raw`\b(?:someone|somebody|people|those|anyone|kids)(?: who(?:'s| is| are)| with(?: an?)?)?|\bfor(?: an?)?|
  don't think i(?:'m| am)|\bif (?:i'm|i am|you're|you are)|\bany`,
);
const DENIED = leadingUp(
  '(?<!(?:กิน|ทาน|ดื่ม)[ก-๎]{0,12})ไม่(?:ได้|เคย)?(?:เป็น|มีอาการ)?|(?<!ไม่|ไม่ได้)หาย(?:จาก(?:อาการ)?)?|(?<!ยก)เลิก',
  String.raw`(?:\bnot|n't|\bno longer|\bnever(?: been)?)(?: actually| really)?(?: have)?(?: an?y?)?|
  \bhave no|\b(?:outgrew|outgrown|grew out of) my|\b(?:wrong|mistaken) about (?:being|my|the)`,
);
const STRUCK_OUT = leadingUp(
  '(?<!อย่า|ห้าม|ไม่ต้อง)(?:ลบ|ยกเลิก)(?:(?:ข้อมูล|เรื่อง|ประวัติ)(?:ที่|การ)?|ที่(?:บอก)?(?:ว่า)?|การ|อาการ)',
  String.raw`(?<!n't |not |never |you |always |you ever )\b(?:(?:remove|delete|forget|clear)(?: about)? (?:my|the)|remove|delete)`,
);
const TAKEN = leadingUp('(?<!อย่า|ห้าม|ไม่ต้อง)เอา(?:เรื่อง|ข้อมูล)?(?:ที่)?', "(?<!n't |not |you )\\btake (?:my|the)");
const OFF = /^[ก-๎]{2,20}ออก|^ off\b/;
const OVER = pattern(String.raw`^ (?:(?:is|has) gone|went away|was a mistake)|
  ^[ก-๎]{2,20} (?:อันนั้น|คือ)?(?:เข้าใจ|พิมพ์|บอก|จำ)ผิด$`);
const POLITELY = /\b(?:can|could|would|will) you\b/;

/** A denial that is only wished for, only partial, or put in another's mouth. */
const STILL_HOLDS = either(
  'อยากหาย|(?:เมื่อไหร่|กว่า)จะหาย|ใคร(?:บอก|ว่า)|ไม่(?:ได้|เคย)บอก',
  "wish|(?:never|didn't|who) (?:said|say)",
);
const ONLY_PARTLY = /^ ?(?:มาก|หนัก|รุนแรง|แค่|เฉพาะ)|^[ก-๎]{2,20}อย่างเดียว/;
const HEDGED = either(
  'ไม่แน่ใจ|ไม่รู้|น่าจะ|คิดว่า|มั้ง|อาจ|มาก|เท่าไหร่|รุนแรง|ไหม|หรือเปล่า|ถ้า|\\?',
  'not sure|think|maybe|might|probably|guess|if|hope\\w*',
);

export function isSupposed(before: string): boolean {
  return SUPPOSED.test(before);
}

/** Of the mention between `before` and `after`, in the plain `text`. Only an unhedged denial retracts (P9). */
export function stanceOf(before: string, after: string, text: string): Stance {
  if (isSupposed(before)) return 'supposed';
  const request = before.replace(POLITELY, 'please');
  if (STRUCK_OUT.test(request) || (TAKEN.test(request) && OFF.test(after))) return 'retracted';
  const isDenied = DENIED.test(before) && !ONLY_PARTLY.test(after) && !STILL_HOLDS.test(before);
  if (!isDenied && !OVER.test(after)) return 'stated';
  return HEDGED.test(text) ? 'supposed' : 'retracted';
}
