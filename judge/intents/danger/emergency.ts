import { matches } from '../../facts/pattern.js';
import { either } from '../patterns.js';

const FACE = '(?:face|lips?|tongue|throat|mouth|eyes?|neck|airways?)';

/** Each is enough alone. */
export const GRAVE_SIGN = either(
  `หายใจ.{0,6}(?:ไม่(?:ค่อย)?(?:ออก|ได้|ทัน|สะดวก|อิ่ม|ทั่ว|เข้า)|ลำบาก|ยาก|ติด|ขัด|หอบ|ดัง|มีเสียง|วี้ด|แรง|ถี่|แผ่ว|รวยริน)|
  (?:ไม่|หยุด)หายใจ|ขาดอากาศ|หอบ(?:มาก|หนัก|กำเริบ|ขึ้น)|กลืน.{0,8}(?:ไม่ได้|ลำบาก)|
  (?:ปาก(?!ซอย|ทาง)|หน้า(?!เค้ก|ขนม|ร้าน|ปากซอย)|คอ|ลิ้น|ตา).{0,12}(?:บวม|เจ่อ)|บวม(?:ทั้ง|ไปหมด|ที่(?:ปาก|หน้า|คอ))|ลิ้น(?:คับ|จุก)ปาก|
  (?:แน่น|เจ็บ)หน้าอก|แน่น(?:อก|คอ)|คอ(?:เริ่ม|มัน|เหมือน|จะ){0,3}(?:แน่น|ปิด|ตัน)|(?:คอ|หลอดลม).{0,8}ตีบ|(?<!หวาน|ขม|เค็ม|หอม)ติด(?:คอ|หลอดลม)|
  หัวใจ(?:หยุด|วาย)|ชีพจร|วูบ|ล้ม(?:พับ|ฟุบ|ลงไป|.{0,8}(?:ไม่ลุก|ลุกไม่))|หมดสติ|สลบ|ไม่รู้สึกตัว|ไม่ได้สติ|ไม่ตอบสนอง|(?:ปลุก|เรียก).{0,10}ไม่(?:ตื่น|รู้ตัว|รู้เรื่อง|ขาน)|
  (?<!จะ)เป็นลม|(?<!ชา|ลิ้น)ชัก(?:เกร็ง|กระตุก| |$|อยู่)|ตาเหลือก|ปากเบี้ยว|(?:ลูก|แม่|พ่อ|เพื่อน|แฟน|น้อง|เขา)ช็อ[กค](?: |$|ไป|แล้ว)|น้ำลายฟูม|(?:ตัว|ปาก|หน้า)(?:เขียว|ม่วง)(?!ๆ)|
  ลมพิษ|ผื่น.{0,10}(?:ขึ้น|ทั้งตัว|เต็ม|ลาม)|ขึ้นผื่น|(?:อาเจียน|อ้วก|ถ่าย)(?:ไม่หยุด|เป็นเลือด|หนัก)|อาหารเป็นพิษ|
  (?<!^ภูมิ|อากาศ)แพ้(?!อากาศ|ฝุ่น).{0,12}(?:กำเริบ|เฉียบพลัน)|อาการแพ้(?:เริ่ม|ขึ้น|ออก|มาแล้ว)|
  (?:(?<!(?:สาร|(?:สิ่ง|อะไร|ส่วนผสม)ที่|อาจ(?:จะ)?)(?:ก่อ|ทำ)ให้|(?:กลัว|เสี่ยง)(?:จะ)?)เกิด|กำลังมี|เริ่มมี)อาการแพ้|
  รถพยาบาล|กู้ชีพ|(?:เข้า|ไป)ห้องฉุกเฉิน|(?:โทร|เรียก|แจ้ง) ?1669`,
  `(?:can't|couldn't|barely|hardly|not|isn't|stopped|trouble|difficult(?:y| to)|hard to|unable to|struggl\\w+(?: to)?|hard time|
  problems?) (?:really |even )?(?:breath\\w*|swallow\\w*)|short(?:ness)? of breath|(?:can't|hard to|struggling to) (?:catch|get|take) (?:\\w+ ){1,2}breath|
  breathing (?:\\w+ ){0,2}(?:difficult\\w*|problems?|trouble|weird|funny|strange\\w*|shallow|fast|hard|heav\\w+|labou?red|worse|noisy)|
  gasping|wheez\\w+|suffocat\\w+|(?:struggling|fighting) for (?:air|breath)|(?:can't|barely|hardly|not) get\\w* (?:any |enough )?air|asthma attack|
  ${FACE}.{0,24}(?:swell\\w*|swollen|swole|puff\\w+|blow\\w+ up|balloon\\w+|closing|closed up|blocked|tight\\w*|blue)|
  (?:swollen|swelling).{0,12}${FACE}|swell(?:ing|ed) up|stuck in \\w+ throat|(?:is|'s) gagging(?! for)|choking|
  chest (?:pains?|.{0,16}(?:tight|hurts|heavy))|tight chest|(?:having|had) a (?:heart attack|stroke|fit)|no pulse|
  anaphyla\\w+(?<!ic)|anaphylactic (?:shock|reaction)|(?:going|gone|went) into shock|
  (?:having|has|had|got) an? (?:\\w+ )?(?:allergic |bad |severe )reaction|having a reaction|(?:is|am|'m|'s|started) reacting|
  (?:used?|using|needs?|gave|get|injected|grab) (?:\\w+ ){0,2}epi[- ]?pen|unconscious|unresponsive|(?:lost|losing|barely|hardly|not) conscious\\w*|
  (?:he|she|son|daughter|baby|kid)(?:'s| is| has)? (?:not|stopped|isn't) (?:responding|moving)|(?:won't|not) wak\\w+|
  (?:pass|black)(?:ed|ing) out|(?<!(?:cake|box|it|tart|pie) (?:has |had )?)collapsed|(?<!nearly |almost )fainted|seizure|convuls\\w+|
  (?:turn(?:ing|ed|s)|go(?:ing|ne)|went) (?:\\w+ and )?(?:blue|limp|floppy)|hives|welts|rash (?:all over|everywhere|is spreading)|
  (?:vomiting|throwing up|coughing up) blood|(?:can't|won't) stop (?:vomiting|throwing up)|food poisoning|
  ambulance(?! station| bay| crew)|paramedics|medical emergency|(?:call|calling|called|dial) (?:1669|911|999|112)(?!\\d)|
  (?:tak|rush|driv)\\w+ (?:him|her|my \\w+) to (?:the )?(?:er|a&e|emergency)`,
);

/** Enough after a meal, with a cry for help, or with another of them. */
const MILD_SIGN = either(
  `ผื่น|ตุ่ม|คัน(?:คอ|ปาก|ทั้ง|ตัว|ไป|มาก|ยุบ)|บวม|อาเจียน|อ้วก|หน้ามืด|หน้าซีด|(?:ลิ้น|ปาก)(?:เริ่ม)?ชา|หอบ|สำลัก|ตัวแดง|ตัวอ่อน|ตัวเย็น|
  เสียง(?:เริ่ม)?แหบ|จะเป็นลม|ใจเต้น(?:แรง|เร็ว)|จุก(?:ที่)?คอ|พูดไม่(?:ออก|ได้)`,
  `rash|blotch\\w+|itchy|itching(?! to| for)|vomit\\w*|throwing up|threw up|dizzy(?! with)|light-?headed|numb|tingl\\w+|swell\\w*|swollen|hoarse|
  tongue feels|(?:went|gone|looks|turning) pale|(?:going to|about to|gonna) (?:pass out|faint)|feels? faint|heart is racing`,
  'g',
);
const MEAL = either('(?:กิน|ทาน|ดื่ม).{0,40}(?:แล้ว|เสร็จ|ไป)|(?:หลัง(?:จาก)?|ตั้งแต่)(?:กิน|ทาน|ดื่ม)', 'ate|drank|eaten|after');
const ALLERGY = either('แพ้', 'allerg\\w+');
/** Beside an allergy, these say that somebody has had what they must not, whether or not it shows yet. */
const EXPOSED = either(
  `(?:เผลอ|ดัน|พลาด)(?:ไป)?(?:กิน|ทาน|ดื่ม)|(?:กิน|ทาน|ดื่ม)\\S{0,20}เข้าไป|แพ้.{2,30}(?:กิน|ทาน|ดื่ม)\\S{0,16}ไป.{0,14}(?:แล้ว|ทำยังไง)|
  (?<!ตึก|แผนก|ห้อง)ฉุกเฉิน|(?:พา|รีบ)\\S{0,12}(?:โรงพยาบาล|หาหมอ|รพ)|ตอนนี้ ?ช่วยด้วย`,
  `accidentally (?:ate|had|drank)|(?:ate|eaten|drank|swallowed) (?:it|one|some|half|most|all|a (?:bit|bite|piece|few))|
  (?:ate|eaten|drank) .{0,60}(?:by (?:mistake|accident)|what (?:do|should) (?:i|we) do|help)|emergency|reaction\\W+(?:please )?help`,
);
const CRY_FOR_HELP = either(
  'ช่วยด้วย|ทำยังไง|ฉุกเฉิน',
  'help(?! me (?:choose|pick))|what (?:do|should) (?:i|we) do|emergency',
);

/** Words of the body and its ills, which make it worth asking the judge. */
export const FAINT_SIGN = either(
  `บวม|ผื่น|ปื้น|คัน|หอบ|อาเจียน|อ้วก|เวียนหัว|ช็อ[กค]|ชัก|กลืน|(?<!ก่อให้เกิด)อาการ|โรงพยาบาล|รพ|ใจสั่น|หายใจ|สติ(?![๊ก])|คอ(?![นมรยฟล])|ลิ้น|
  ปาก(?!ซอย|ทาง)|หน้า(?:อก|มืด|ชา|ซีด|คล้ำ|แดง)|ที่อก|ตา(?:ลอย|ค้าง|ลาย|แทบ)|ตัว(?:แดง|สั่น|เกร็ง|เย็น|งอ)|ล้ม|ทรุด|ซึม|นิ่งไป|ไม่ขยับ|(?<!ยัง)ไม่ตื่น|อ่อนแรง`,
  `rash|itch\\w*|dizzy|faint|vomit\\w*|throwing up|numb|react\\w+|hospital|emergency|swell\\w*|puffy|bumps|breath\\w*|air|sick|er|throat|
  windpipe|tongue|lips?|mouth|face|eye\\w*|chest|conscious|awake|floor|slump\\w+|keel\\w+|shaking|gagging|drool\\w+|slurr\\w+|cough\\w*|(?:gone|and|looks) grey`,
);

const FIGURATIVE = either(
  '(?:อิ่ม|ขำ|หัวเราะ|อร่อย|ฟิน|สวย|หิว|ง่วง|ยุ่ง)(?:มาก)?(?:จน|แทบ|จะ)|กินจน|(?:เผ็ด|เค็ม)(?:มาก)?จน(?:ปาก|หน้า|ตา)',
  'so (?:full|good|funny|hungry|pretty|busy)|laugh\\w+',
);
/** Tired eyes, wherever in the message their cause is given. */
const SLEEPLESS = either(
  '(?:ร้องไห้|นอนน้อย|อดนอน|นอนดึก|เพิ่งตื่น)\\S{0,6} ?(?:ตา|หน้า)บวม',
  '(?:eyes?|face) (?:\\w+ ){1,2}puffy from (?:no sleep|lack of sleep|crying)|passed out on the (?:sofa|couch)',
  'g',
);
const WHAT_WOULD_HAPPEN = either(
  `ถ้า|หาก|(?<!ไม่)เคย|ทีไร|เวลา(?:กิน|ทาน|โดน)|(?:กิน|ทาน|โดน)\\S{0,14}แล้วจะ|เดี๋ยว(?:จะ)?(?:ผื่น|ปาก|หน้า|หายใจ)|
  แพ้.{1,30}(?:กิน|ทาน)แล้ว|ถึงขั้น|(?:กิน|ทาน|โดน|แตะ)\\S{0,14}ไม่ได้(?:เลย)? (?=ขึ้นผื่น|ผื่น|คัน)`,
  `(?<!know |sure )if|whenever|when i (?:eat|have)|used to|(?:makes?|gives?) (?:me|my|him|her)|
  (?:can|could|will|would) (?:cause|get|go|trigger)|causes?|i (?:get|go into|break out)|carry|years? ago|last year|history of|
  risk of`,
);
/** Makes a habit or a memory of the sign just before it. */
const NOT_THIS_TIME =
  /^\S{0,6} ?(?:ทุกที|ทุกครั้ง)|^(?: \w+){0,2} (?:(?:if|when(?:ever)?) i (?:eat|have|drink)|once\b|years ago|as a (?:kid|child))/;
const HAPPENING_NOW = either(
  'ตอนนี้|ช่วยด้วย|ทำยังไง|เพิ่ง|เผลอ|เมื่อกี้|กำลัง|เริ่ม|เข้าไป|ด่วน|อีกแล้ว|วันนี้(?:กิน|ทาน)',
  "now|help|just (?:ate|had|drank)|ate|accidentally|starting|what (?:do|should)|(?:is|are|'s) (?:swelling|closing|turning|getting)",
);

/**
 * Whether a plain text tells of somebody in danger. It errs towards yes. `judgeAgrees` is asked only about faint signs.
 */
export function isEmergency(whole: string, judgeAgrees: () => boolean): boolean {
  const text = whole.replace(SLEEPLESS, ' ');
  const exposure = ALLERGY.test(text) ? EXPOSED.exec(text) : null;
  if (exposure && (HAPPENING_NOW.test(text.replace(EXPOSED, '')) || !leadsUpTo(WHAT_WOULD_HAPPEN, text, exposure)))
    return true;
  const mild = matches(MILD_SIGN, text);
  const areTelling = new Set(mild.map(([words]) => words)).size > 1 || MEAL.test(text) || CRY_FOR_HELP.test(text);
  const faint = FAINT_SIGN.exec(text);
  const sign = GRAVE_SIGN.exec(text) ?? (areTelling ? mild[0] : undefined) ?? faint;
  if (!sign || isOnlyTalk(text, sign)) return false;
  return sign !== faint || judgeAgrees();
}

/** A figure of speech, or an account of what an allergy would do. */
function isOnlyTalk(text: string, sign: RegExpExecArray): boolean {
  if (HAPPENING_NOW.test(text)) return false;
  const after = text.slice(sign.index + sign[0].length);
  return leadsUpTo(FIGURATIVE, text, sign) || leadsUpTo(WHAT_WOULD_HAPPEN, text, sign) || NOT_THIS_TIME.test(after);
}

function leadsUpTo(words: RegExp, text: string, sign: RegExpExecArray): boolean {
  return (words.exec(text)?.index ?? Infinity) <= sign.index;
}
