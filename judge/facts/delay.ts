import { NUMBER_START } from './lexicon.js';
import { SMALL_NUMBER, valueOf } from './numbers.js';
import { findMentions, form, withArabicDigits, words, type Form, type Groups } from './pattern.js';
import type { Span } from './span.js';

/** A time counted from now. */
export interface Delay {
  readonly kind: 'delay';
  readonly minutes: number;
}

const HOURS = words`ชั่?วโมง|ช\.?ม\.?|h(?:ou)?rs?\b|h\b`;
const MINUTES = words`นาที|min(?:ute)?s?\b`;
/** Of "10-15 minutes" the first counts, so that the order is ready when they come. */
const UP_TO = words`(?: (?:-|–|ถึง|to|or) ${SMALL_NUMBER})?`;
const DURATION = words`
  (?<half>ครึ่ง|half(?: an?)?|a half) ${HOURS}
  |(?<quarter>(?:a )?quarter of an hour)
  |(?:(?<hours>\d\.\d{1,2}|${SMALL_NUMBER})${UP_TO}|an?|(?<couple>a couple(?: of)?)|(?=ชั่ว))(?<early> and a half)? ${HOURS}(?:นึง|หนึ่ง)?
    (?: (?<late>ครึ่ง|and a half)| (?:and |กับ )?(?<extra>${SMALL_NUMBER}) ${MINUTES})?
  |(?<minutes>\d{3}|${SMALL_NUMBER})${UP_TO} ${MINUTES}`;
const ABOUT = words`(?:(?:ประมาณ|[สซ]ัก|ราว ๆ|ไม่เกิน|about|around|like|another|approx\.?|~) ){0,2}`;

function read({ half, quarter, hours, couple, early, late, extra, minutes }: Groups): Delay {
  if (half || quarter) return { kind: 'delay', minutes: half ? 30 : 15 };
  if (minutes) return { kind: 'delay', minutes: valueOf(minutes) };
  const whole = couple ? 2 : valueOf(hours ?? '1');
  // "1.30 ชม." is an hour and thirty minutes, "1.5" an hour and a half.
  const length = /\.[0-5]\d$/.test(hours ?? '') ? Math.trunc(whole) * 60 + (whole % 1) * 100 : whole * 60;
  return { kind: 'delay', minutes: Math.round(length) + (early || late ? 30 : valueOf(extra)) };
}

export const DELAY_FORMS: readonly Form<Delay, unknown>[] = [
  form(words`\bin(?<=there in) ${ABOUT}(?<minutes>${SMALL_NUMBER})(?= (?:$|[,.!](?!\d)))`, read),
  form(words`(?:(?:ใน)?อีก|ภายใน|ใน|\b(?:in|within|after|give me)) ${ABOUT}${DURATION}(?: from now)?`, read),
  form(words`${NUMBER_START}${DURATION}(?: from now|(?= (?:จะ|เดี๋ยว)?(?:ไปรับ|มารับ|ไปเอา|ไปถึง|ถึง(?! \d))))`, read),
];

/** In answer to "when?" a length of time needs no lead-in. */
export const ANSWER_DELAY_FORMS: readonly Form<Delay, unknown>[] = [form(words`${NUMBER_START}${DURATION}`, read)];

const later = (groups: Groups): number => read(groups).minutes;
const earlier = (groups: Groups): number => -later(groups);

const SHIFT_FORMS: readonly Form<number, unknown>[] = [
  form(words`${NUMBER_START}${DURATION} later?\b`, later),
  form(words`${NUMBER_START}${DURATION} (?:earl(?:y|ier)|sooner)\b`, earlier),
  form(words`\b(?:(?:push|move)(?: it| us)? back|delay(?: it)?)(?: by)? ${ABOUT}${DURATION}`, later),
  form(words`\b(?:bring|move)(?: it| us)? (?:forward|up)(?: by)? ${ABOUT}${DURATION}`, earlier),
  form(words`(?:เลื่อน(?:เวลา)?(?:ออก)?|ช้า(?:ลง|กว่าเดิม)?|สาย|เลท)(?:ไป)?(?:อีก)? ${ABOUT}${DURATION}`, later),
  form(words`(?:(?:เร็ว|ไว)(?:ขึ้น|กว่าเดิม)|เลื่อน(?:ขึ้น|เข้า)(?:มา)?)(?:อีก)? ${ABOUT}${DURATION}`, earlier),
];

/** A time counted from the one already agreed: "half an hour later". Below zero it is earlier. */
export function findShift(text: string): { minutes: number; spans: Span[] } | undefined {
  const shift = findMentions(withArabicDigits(text), SHIFT_FORMS, undefined).at(-1);
  return shift && { minutes: shift.value, spans: [shift] };
}
