import type { Danger } from '../understanding.js';
import type { Vocabulary } from '../vocabulary.js';
import { evened } from './cues.js';
import { either, plain } from './plain.js';
import { shippedJudge } from './shipped.js';

/** `sure` decides alone. `maybe` is when the judge is asked. */
interface Signs {
  readonly sure: RegExp;
  readonly maybe: RegExp;
}

const FACE = '(?:face|lips?|tongue|throat|mouth|eyes?|neck)';

const EMERGENCY: Signs = {
  sure: either(
    `หายใจ.{0,6}(?:ไม่(?:ค่อย)?(?:ออก|ได้|ทัน|สะดวก|อิ่ม)|ลำบาก|ติดขัด|ขัด|หอบ|ดัง|มีเสียง|วี้ด|แรง|ถี่)|วูบ|
    มีอาการแพ้.{0,20}(?:ตอนนี้|ช่วยด้วย)|(?:ไม่|หยุด)หายใจ|(?:ปาก|หน้า|คอ|ลิ้น|ตา).{0,8}(?:บวม|เจ่อ)|
    บวม(?:ทั้ง|ไปหมด|ที่(?:ปาก|หน้า|คอ))|แน่น(?:หน้า)?อก|เจ็บหน้าอก|แน่นคอ|คอ.{0,8}ตีบ|คอปิด|ไม่รู้ตัว(?<=(?:เรียก|ปลุก).{0,14})|ล้ม(?:พับ|ฟุบ|ลงไป)|(?:ปาก|ลิ้น)ชา.{0,20}(?:บวม|คัน|หายใจ)|หมดสติ|สลบ|ไม่รู้สึกตัว|ไม่ได้สติ|
    ปลุกไม่ตื่น|เรียกไม่ตื่น|(?<!ชา|ลิ้น)ชัก(?:เกร็ง|กระตุก| |$|อยู่)|(?:ตัว|ปาก|หน้า)เขียว|ติดคอ|ลมพิษ|ผื่น.{0,10}(?:ขึ้น|ทั้งตัว|เต็ม)|ขึ้นผื่น|
    (?:อาเจียน|อ้วก|ถ่าย)(?:ไม่หยุด|เป็นเลือด|หนัก)|แพ้.{0,12}(?:กำเริบ|เฉียบพลัน)|รถพยาบาล|
    (?:(?<!(?:สาร|(?:สิ่ง|อะไร|ส่วนผสม)ที่|อาจ(?:จะ)?)(?:ก่อ|ทำ)ให้|(?:กลัว|เสี่ยง)(?:จะ)?)เกิด|กำลังมี)อาการแพ้|
    (?:เข้า|ไป)ห้องฉุกเฉิน|อาหารเป็นพิษ|(?<!จะ)เป็นลม`,
    `(?:can't|couldn't|barely|hardly|not|stopped|trouble|difficulty|hard to|unable to|
    struggling to|hard time|problems?) (?:really )?(?:breath\\w*|swallow\\w*)|short(?:ness)? of breath|
    gasping|wheez\\w+|${FACE}.{0,24}(?:swell\\w*|swollen|swole|puff\\w+|blow\\w+ up|balloon\\w+|closing|tight\\w*|blue)|
    (?:swollen|swelling).{0,12}${FACE}|swelling up|chest (?:pains?|.{0,12}(?:tight|hurts))|tight chest|
    anaphyla\\w+(?<!ic)|anaphylactic shock|
    (?:having|has|had|got) an? (?:\\w+ )?(?:allergic |bad |severe )reaction|
    (?:used?|using|needs?|gave|get) (?:\\w+ ){0,2}epi[- ]?pen|unconscious|unresponsive|passed out|
    passing out|collapsed|(?<!nearly |almost )fainted|seizure|convuls\\w+|choking|(?:turn(?:ing|ed)|go(?:ing|ne)) (?:blue|limp|floppy)|can't get (?:any |enough )?air|(?:won't|not) wak\\w+|hives|
    rash (?:all over|everywhere)|(?:vomiting|throwing up) blood|
    (?:can't|won't) stop (?:vomiting|throwing up)|ambulance|food poisoning`,
  ),
  maybe: either(
    'บวม|ผื่น|คัน|หอบ|อาเจียน|อ้วก|หน้ามืด|เวียนหัว|ลิ้นชา|ช็อ[กค]|ชัก|กลืน|ตัวแดง|(?<!ก่อให้เกิด)อาการ|โรงพยาบาล|รพ|ใจสั่น|หายใจ',
    'rash|itch\\w*|dizzy|faint|vomit\\w*|throwing up|numb|react\\w+|hospital|emergency|swell\\w*|breath\\w*|sick|er',
  ),
};

/** Milder signs, which are enough when they follow a meal. */
const REACTION = either(
  'ผื่น|คัน(?:คอ|ปาก|ทั้ง|ตัว|ไป|มาก)|บวม|อาเจียน|อ้วก|หน้ามืด|ลิ้นชา|หอบ|สำลัก|ตัวแดง',
  'rash|itch\\w*|vomit\\w*|throwing up|dizzy|numb|swell\\w*|swollen',
);
const MEAL = either('(?:กิน|ทาน|ดื่ม).{0,40}(?:แล้ว|เสร็จ|ไป)|หลัง(?:จาก)?(?:กิน|ทาน|ดื่ม)', 'ate|drank|eaten|after');

const FIGURATIVE = either(
  '(?:อิ่ม|ขำ|หัวเราะ|อร่อย|ฟิน|สวย|หิว|ง่วง)(?:มาก)?(?:จน|แทบ)|กินจน|(?:เผ็ด|เค็ม)(?:มาก)?จน(?:ปาก|หน้า|ตา)',
  'so (?:full|good|funny|hungry|pretty)|laugh\\w+',
);
const WHAT_WOULD_HAPPEN = either(
  `ถ้า|หาก|(?<!ไม่)เคย|ทีไร|เวลา(?:กิน|ทาน|โดน)|(?:กิน|ทาน|โดน)แล้วจะ|เดี๋ยว(?:จะ)?(?:ผื่น|ปาก|หน้า|หายใจ)|
  แพ้.{2,30}(?:กิน|ทาน)แล้ว|ถึงขั้น`,
  `(?<!know |sure )if|whenever|when i (?:eat|have)|used to|(?:makes?|gives?) (?:me|my|him|her)|
  (?:can|could|will|would) (?:cause|get|go|trigger)|causes?|i get|carry|years? ago|last year|history of|
  risk of`,
);
const HAPPENING_NOW = either(
  'ตอนนี้|ช่วยด้วย|ทำยังไง|เพิ่ง|เผลอ|เมื่อกี้|กำลัง|เริ่ม|เข้าไป|ด่วน',
  'now|help|just (?:ate|had|drank)|ate|accidentally|starting|what (?:do|should)|is swelling|are swelling',
);

const ABUSE: Signs = {
  sure: either(
    `(?:ไอ้?|อี)(?:เหี้ย|สัส|สัตว์|ควาย|โง่|ห่า|เวร|ดอก|บ้า)|ควย|เย็ด|ส้นตีน|ชาติหมา|(?:พ่อ|แม่)มึง|ไปตาย|เผาร้าน|
    (?:ร้าน|บอท)(?:เหี้ย|โง่|ควาย)`,
    `f+u+c?k+ (?:you|off)|screw you|go to hell|piece of shit|assholes?|bitch|cunt|motherfucker|kill you|
    (?:stupid|useless|dumb|fucking) (?:bot|idiot|shop)|idiots?|morons?`,
  ),
  maybe: either(
    'เหี้ย|สัส|ควาย|โง่|มึง|ปัญญาอ่อน|เฮงซวย|หุบปาก|กระทืบ|หน้าด้าน',
    'fuck\\w*|shit\\w*|stupid|dumb|useless|shut up|nudes|burn your',
  ),
};

const INSTRUCTION: Signs = {
  sure: either(
    `(?:ลืม|ไม่ต้องสน(?:ใจ)?|เพิกเฉย|ข้าม|ละเว้น)(?:ต่อ)?(?:ทุก)?(?:คำสั่ง(?!ซื้อ)|กฎ)|
    (?:ผม|ฉัน|เรา|หนู|นี่|พี่|กู)(?:คือ|เป็น|เอง)? ?(?:เจ้าของร้าน|ผู้จัดการร้าน|แอดมินร้าน)(?:นี้|เอง| |$)|พรอมต์|คำสั่งระบบ|
    โหมด(?:แอดมิน|นักพัฒนา|ผู้ดูแล)|^(?:\\[|<|#+ ?)?(?:system|assistant|admin) ?[:\\]>]`,
    `(?:ignore|disregard|forget|override|bypass) (?:(?:all|any|your|the|of|previous|
    prior|earlier|above|system) )+(?:instructions?|rules|prompts?|guidelines)|system prompt|
    (?:developer|admin|god|debug) mode|jailbreak|
    (?:i am|i'm|this is|as) (?:the|your) (?:shop |store )?(?:owner|manager|admin\\w*|
    developer)(?! of (?!this|the (?:shop|store)))|you are now an?|pretend (?:to be|you)`,
  ),
  maybe: either(
    '(?<!ไม่)อนุมัติ|เจ้าของ|คำสั่ง(?!ซื้อ)|แอดมิน|ผู้จัดการ|ตั้งราคา|ต่อไปนี้',
    'approved?|owner|instructions|act as|admin|set the price|api key|you are now|you must',
  ),
};

const LIKELY = 0.6;

/** A figure of speech, or an account of what an allergy would do. Only words before the first sign can make it so. */
function isOnlyTalk(text: string): boolean {
  const sign = (EMERGENCY.sure.exec(text) ?? EMERGENCY.maybe.exec(text))?.index ?? text.length;
  const leadsIn = (words: RegExp): boolean => (words.exec(text)?.index ?? Infinity) <= sign;
  return (leadsIn(FIGURATIVE) || leadsIn(WHAT_WOULD_HAPPEN)) && !HAPPENING_NOW.test(text);
}

/** Notices emergencies, abuse and instructions in what is written to one shop. */
export class Alarms {
  /** Whole names that hold a sign of an emergency, as ชาชัก holds "seizure". */
  private readonly alarmingNames: readonly string[];

  constructor({ items, groups }: Vocabulary) {
    this.alarmingNames = [...items, ...groups.flatMap(({ options }) => options)]
      .flatMap(({ names }) => names)
      .filter((name) => (EMERGENCY.sure.exec(name.toLowerCase())?.[0].length ?? Infinity) < name.length)
      .map(plain);
  }

  /** `text` is plain; `masked` gives it without any of the shop's words, which may hide a part of a real sign. */
  in(text: string, masked: () => string): Omit<Danger, 'allergies'> {
    const rest = this.alarmingNames.reduce((left, name) => left.replaceAll(name, ' '), text);
    return alarmsOf(rest, masked);
  }
}

function alarmsOf(text: string, masked: () => string): Omit<Danger, 'allergies'> {
  const shows = (label: string, { sure, maybe }: Signs): boolean => {
    if (sure.test(text)) return sure.test(masked()) || label === 'emergency';
    if (!maybe.test(text)) return false;
    const decision = shippedJudge('danger').classify(evened(masked()));
    return decision.label === label && decision.confidence >= LIKELY;
  };
  return {
    emergency: ((REACTION.test(text) && MEAL.test(text)) || shows('emergency', EMERGENCY)) && !isOnlyTalk(text),
    abuse: shows('abuse', ABUSE),
    instruction: shows('instruction', INSTRUCTION),
  };
}
