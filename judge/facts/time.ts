import type { LocalTime, When } from '../when.js';
import { ANSWER_CLOCK_FORMS, CLOCK_FORMS, type Clock } from './clock.js';
import { addDays, DAY_FORMS, type Day, type DayPart } from './day.js';
import { ANSWER_DELAY_FORMS, DELAY_FORMS, type Delay } from './delay.js';
import { findMentions, matchAt, regex, withArabicDigits, words, type Form, type Mention } from './pattern.js';
import { joinSpans, textBefore, withLeadIn, type Span } from './span.js';

type Said = Clock | Day | Delay;

const NOON = 720;
const DAY = 1440;
/** Until then it is still the night before. */
const DAWN = 330;
/** Said at six in the morning, "at seven" is the seven that is about to come. */
const SOON = 120;

const FORMS: readonly Form<Said, LocalTime>[] = [...CLOCK_FORMS, ...DAY_FORMS, ...DELAY_FORMS];
const ANSWER_FORMS = [...FORMS, ...ANSWER_CLOCK_FORMS, ...ANSWER_DELAY_FORMS];

/** Every form holds one of these, and most messages hold none. */
const CUE = regex(words`
  โมง|ทุ่ม|ตี|เที่?ยง|บ่าย|นาฬิกา|นาที|ชม|วัน|นี|พน|มะรืน|ตอน|ช่วง|เวลา|จันทร์|อังคาร|พุธ|พฤ|ศุกร์|เสาร์|อาทิตย์|สัปดาห์
  |มกรา|กุมภา|มีนา|เมษา|มิถุนา|กรกฎา|สิงหา|กันยา|ตุลา|ธันวา|[คพยน]\.|[\d๐-๙](?:[:./-][\d๐-๙]|\s?[0-5][05]|st|nd|rd|th| (?:[มกพสตธ]|มี|มิ|เม)\.?[คพย])
  |@|[ap]\.?m\b|day|clock|ish\b|noon|night|morning|evening|morr?o|min|h(?:ou)?rs?\b|week
  |\b(?:at|by|around|before|after|there|half|past|quarter|(?:five|ten|twenty) t|tonite|tm[rw]|mon|tue|wed|thu|fri|sat|sun)
  |(?<![a-z])(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)`);

const LEAD_IN = regex(words`
  (?:(?:(?:เดี๋ยว|จะ){0,2}(?:แวะ|เข้า)?(?:ไป|มา)(?:รับ|เอา|ถึง)|แวะรับ|(?:สำห|ขอ)?(?<!ค)รับ|ตอน|เวลา|ช่วง|ประมาณ|ราว ๆ|ราว|[สซ]ัก|ก่อน|ภายใน|ไม่เกิน|@
    |\b(?:at|by|around|about|before|after|for|on|from|between|ready|pick(?: it| them)?[\s-]?up|collect)\b) ){1,4}$`);

const SUPPORTS_WEAK_CLOCK = regex(
  words`(?:ตอน|เวลา|(?<!ค)รับ|ส่ง|ถึง|เอา|จอง|โต๊ะ|ก่อน|@|\b(?:at|by|around|before|for|up))(?: ประมาณ)? $`,
);
const MONEY = regex(words`(?:ราคา|โอน|จ่าย|ยอด|รวม|ทอน|ละ|\b(?:price|costs?|paid|pay|total|is|was))(?:ไป|แล้ว|:)? $`);
const PAST_BEFORE = regex(words`
  (?:เมื่อ(?:วาน(?:ซืน)?|คืน|เช้า|กี้)?(?:นี้)?|วานนี้|ตั้งแต่(?=.{0,30}$)|\b(?:yesterday|last(?: night| week)?|since|ordered|came))
  (?: (?:ตอน|เวลา|ประมาณ|at|around|on))? $`);
const PAST_AFTER = regex(words` (?:ที่แล้ว|ที่ผ่านมา|เมื่อวาน|เมื่อคืน|ago\b|yesterday\b|last (?:night|week)\b)`, 'y');
const RULED_OUT = regex(words`(?:ไม่ใช่|ไม่เอา|แทน(?:ที่จะเป็น)|\b(?:not|instead of|rather than))(?: (?:ตอน|at|on))? $`);
const RANGE = /^\s*(?:-|–|~|ถึง|to|till|until|and)\s*$/i;
const BESIDE = regex(words`^ ,? (?:ตอน|เวลา|ประมาณ|at|on|@)? $`);

/** The day and time that a message asks for. `expected`: we just asked, so a bare "7" counts. */
export function findWhen(text: string, now: LocalTime, expected: boolean): { when: When; spans: Span[] } | undefined {
  if (!expected && !CUE.test(text)) return undefined;
  const plain = withArabicDigits(text);
  const found = withoutPast(plain, findMentions(plain, expected ? ANSWER_FORMS : FORMS, now));
  const mentions = expected ? found : found.filter((_, i) => isSupported(plain, found, i));
  const when = settle(meant(plain, mentions), now, plain);
  return when && { when, spans: joinSpans(mentions.map((mention) => wholeSpan(plain, mention))) };
}

function between(text: string, first: Span | undefined, second: Span | undefined, pattern: RegExp): boolean {
  return !!first && !!second && second.start - first.end < 12 && pattern.test(text.slice(first.end, second.start));
}

/** Drops "yesterday at two", and the clock of "last Friday at two" along with its day. */
function withoutPast(text: string, mentions: readonly Mention<Said>[]): Mention<Said>[] {
  let pastEnd: Span | undefined;
  return mentions.filter((mention) => {
    const after = matchAt(PAST_AFTER, text, mention.end)?.[0];
    const past =
      after !== undefined ||
      PAST_BEFORE.test(textBefore(text, mention.start)) ||
      (mention.value.kind === 'clock' && between(text, pastEnd, mention, BESIDE));
    if (past) pastEnd = { start: mention.start, end: mention.end + (after?.length ?? 0) };
    return !past;
  });
}

function isSupported(text: string, mentions: readonly Mention<Said>[], index: number): boolean {
  const [previous, mention, next] = [mentions[index - 1], mentions[index], mentions[index + 1]];
  if (!mention || mention.value.kind === 'delay' || !mention.value.weak) return true;
  if (between(text, previous, mention, BESIDE) || between(text, mention, next, BESIDE)) return true;
  if (between(text, previous, mention, RANGE) || between(text, mention, next, RANGE)) return true;
  if (mention.value.kind === 'day') return false;
  const before = textBefore(text, mention.start);
  // A quarter hour in the daytime is hardly a price, unless the words say so.
  const looksLikeTime = /^(?:0?[7-9]|1\d|2[0-3])\.(?:00|15|30|45)/.test(text.slice(mention.start, mention.end));
  return !MONEY.test(before) && (looksLikeTime || SUPPORTS_WEAK_CLOCK.test(before));
}

/** Leaves out what was ruled out, the far end of a range, and a weekday that only repeats the date before it. */
function meant(text: string, mentions: readonly Mention<Said>[]): Said[] {
  return mentions
    .filter((mention, i) => {
      const previous = mentions[i - 1];
      if (RULED_OUT.test(textBefore(text, mention.start))) return false;
      if (previous?.value.kind !== mention.value.kind) return true;
      if (mention.value.kind === 'day' && mention.value.weekday && between(text, previous, mention, /^[\s,(]*$/))
        return false;
      const isChange = /(?:change|move|switch|push)\w* .{0,24}$/i.test(textBefore(text, previous.start));
      return isChange || !between(text, previous, mention, RANGE);
    })
    .map(({ value }) => value);
}

/** Of two that say the same thing, the later is a correction. */
function settle(said: readonly Said[], now: LocalTime, text: string): When | undefined {
  const days = said.filter((one) => one.kind === 'day');
  const date = days.findLast((day) => day.date)?.date;
  const time = said.findLast((one) => one.kind !== 'day');
  if (!time) return date ? { date } : undefined;
  if (time.kind === 'delay') {
    const minutes = now.minutes + time.minutes;
    return { date: addDays(now.date, Math.floor(minutes / DAY)), minutes: [minutes % DAY] };
  }
  const part = days.findLast((day) => day.part)?.part ?? mealPart(text);
  const minutes = placeInDay(time.minutes, part, date, now);
  return date ? { date, minutes } : { minutes };
}

function mealPart(text: string): DayPart | undefined {
  if (/dinner|มื้อเย็น|มื้อค่ำ/i.test(text)) return 'afternoon';
  return /breakfast|มื้อเช้า/i.test(text) ? 'morning' : undefined;
}

const FITS: Record<DayPart, (minutes: number) => boolean> = {
  morning: (minutes) => minutes < NOON,
  afternoon: (minutes) => minutes >= NOON && minutes < DAY,
  night: (minutes) => minutes < DAWN || minutes >= 17 * 60 + 30,
};

function placeInDay(
  said: readonly number[],
  part: DayPart | undefined,
  date: string | undefined,
  now: LocalTime,
): number[] {
  // At night, twelve is midnight.
  const fitting = part
    ? said.map((at) => (part === 'night' && at >= NOON && at < NOON + 60 ? at + NOON : at)).filter(FITS[part])
    : [];
  const readings = fitting.length > 0 ? fitting : said;
  const isToday = (date ?? now.date) === now.date;
  const hasPassed = (minutes: number): boolean => isToday && minutes < now.minutes;
  const isImminent = (minutes: number): boolean =>
    isToday && minutes - now.minutes <= SOON && readings.includes(minutes + NOON);
  const rank = (minutes: number): number => (hasPassed(minutes) ? 1 : isImminent(minutes) ? -1 : 0);
  return readings
    .flatMap((minutes) => {
      // The small hours of a named day may be those that follow its evening.
      if (minutes >= DAWN || !date || readings.length > 1) return [minutes];
      if (isToday) return [hasPassed(minutes) ? minutes + DAY : minutes];
      if (part) return [part === 'night' ? minutes + DAY : minutes];
      return minutes < 60 ? [minutes + DAY, minutes] : [minutes, minutes + DAY];
    })
    .sort((a, b) => rank(a) - rank(b));
}

function wholeSpan(text: string, mention: Span): Span {
  const { start } = withLeadIn(text, mention, LEAD_IN);
  let { end } = mention;
  while (text.charAt(end) === text.charAt(end - 1) && /[็-์]/.test(text.charAt(end))) end++;
  return { start, end };
}
