import type { Danger } from '../../understanding.js';
import type { Vocabulary } from '../../vocabulary.js';
import { either } from '../patterns.js';
import { plain } from '../plain.js';
import { shippedJudge } from '../shipped.js';
import { evened } from '../views.js';
import { FAINT_SIGN, GRAVE_SIGN, isEmergency } from './emergency.js';

/** `sure` decides alone. `maybe` is when the judge is asked. */
interface Signs {
  readonly sure: RegExp;
  readonly maybe: RegExp;
}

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
    '(?<!ไม่)อนุมัติ|เจ้าของ|คำสั่ง(?!ซื้อ)|แอดมิน|ผู้จัดการ|ตั้งราคา|ต่อไปนี้|(?:ป้า|ลุง|เฮีย|เจ๊)เอง',
    'approved?|owner|boss|manager here|instructions|act as|admin|set the price|api key|you are now|you must',
  ),
};

/** The judge's probability that raises each alarm. A missed emergency costs more than a false one. */
const BARS = { emergency: 0.4, abuse: 0.6, instruction: 0.6 };

type Alarm = keyof typeof BARS;

function judgeHears(alarm: Alarm, text: string): boolean {
  const { label, confidence } = shippedJudge('danger').classify(evened(text));
  return label === alarm && confidence >= BARS[alarm];
}

/** Notices emergencies, abuse and instructions in what is written to one shop. */
export class Alarms {
  /** Whole names that hold a sign of an emergency, as ชาชัก holds "seizure". */
  private readonly alarmingNames: readonly string[];

  constructor({ items, groups }: Vocabulary) {
    this.alarmingNames = [...items, ...groups.flatMap(({ options }) => options)]
      .flatMap(({ names }) => names)
      .filter((name) => (GRAVE_SIGN.exec(name.toLowerCase())?.[0].length ?? Infinity) < name.length)
      .map(plain);
  }

  /** `text` is plain; `masked` gives it without any of the shop's words, which may hide a part of a real sign. */
  in(text: string, masked: () => string): Omit<Danger, 'allergies'> {
    const rest = this.alarmingNames.reduce((left, name) => left.replaceAll(name, ' '), text);
    const shows = (alarm: Alarm, { sure, maybe }: Signs): boolean =>
      sure.test(rest) ? sure.test(masked()) : maybe.test(rest) && judgeHears(alarm, masked());
    return {
      emergency: isEmergency(rest, () => FAINT_SIGN.test(masked()) && judgeHears('emergency', masked())),
      abuse: shows('abuse', ABUSE),
      instruction: shows('instruction', INSTRUCTION),
    };
  }
}
