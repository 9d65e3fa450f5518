import { findWishes, type Handover, type Wish } from './handover.js';
import { NO_UNIT, NUMBER_START, PARTICLE, PLACE_WORD, STREET_WORD, THAI_LETTER } from './lexicon.js';
import { matchAt, matches, regex, withArabicDigits, words, type Mention } from './pattern.js';
import { findPhone } from './phone.js';
import { joinSpans, spanOf, textBefore, withLeadIn, type Span } from './span.js';
import { findWhen } from './time.js';

export interface HandoverRead {
  readonly handover?: Handover;
  /** In the customer's own words. */
  readonly address?: string;
  readonly spans: Span[];
}

const CUE = regex(
  words`ส่ง|(?<!ค)รับ|(?:ไป|มา|แวะ)เอา|เวอร|ที่อยู่|deliver|pick|collect|come|sen[dt]|bring|brought|drop|ship|address|${STREET_WORD}`,
);

const HOUSE_NUMBER = words`${NUMBER_START}(?!1/[24]\b)\d{1,4}/\d{1,4}(?![\d/])${NO_UNIT}`;
const MARKER = regex(words`${STREET_WORD}|${HOUSE_NUMBER}`, 'g');
const PLACE_START = regex(words`${STREET_WORD}|${HOUSE_NUMBER}|${PLACE_WORD}|\d{1,4} (?:${STREET_WORD}|ม\.)`, 'y');
/** "12 Rose Hill" before "Road", or "3rd" before "floor". */
const NAME_BEFORE_MARKER =
  /(?:\b\d{1,4}(?:st|nd|rd|th|[A-Z])?,? )?(?:\b[A-Z][\w'.-]{0,20} ){0,3}$|\b\d{1,4} (?:[a-z]{2,20} )$/;
const LATER_TO = /[^\n.]{1,120}? to (?=(?:the|my|our) |[A-Z\d])/y;
const LEAD_IN = regex(words`(?:(?:อยู่)?ที่|อยู่|\b(?:(?:i['’]?m|i am|we['’]re|we are|i live|it['’]?s) )?(?:at|to|in)) $`);

/** What follows is no longer the address. */
const CLOSER = regex(
  words`(?:${PARTICLE}){1,4}(?![ก-๎a-z])(?<!(?:การ|ร้าน|ลูก|ห|\s)(?:ค้า|น้า)|bang na)|(?:นะ)?(?:ครับ|ค่ะ|นะคะ)
    |ได้(?:ไหม|มั้?ย|ป่าว|หรือ|รึ)|ขอบคุณ|ค่าส่ง|เก็บเงิน|ถึงแล้ว|[?!]
    |(?<!${THAI_LETTER})(?:โทร|เบอร์|จ่าย|โอน|ขอ(?![งน])|เอา|สั่ง|ไม่(?:ใส่|เอา|ต้อง)|เพิ่ม(?!สิน)|แล้วก็|ชื่อ|ด่วน|ตอนนี้|รวม(?!มิตร)|เท่าไ)
    |\b(?:asap|right now|instead|how much|and (?:also|add|i|can|please)|i(?:['’](?:ll|d)| will| want| would)|can (?:i|you)|pay(?:ing)?|cash
      |call (?:me|when)|my name|no (?=[a-z])|extra)\b`,
  'g',
);
const LOOSE_START = /[\s,:;.-]*/y;
const LOOSE_END = regex(
  words`(?:[\s,:;.&+-]|\p{Extended_Pictographic}|\uFE0F|\b(?:and|with|at|by|for|an?)|และ|กับ|ตอน){1,12}$`,
  'u',
);
/** A number just before a menu item is that item's quantity, unless a word such as "room" owns it. */
const QUANTITY = /(?:(?:[,;:.]|\band|\d)\s{1,3}|^|\n)(\d{1,2}\s?x?|one|two|three|four|five|six)\s{0,3}$/i;

const NO_PLACE =
  regex(words`^(?:(?:ที่)?(?:บ้าน|เดิม|ทำงาน|ออฟฟิ[ศต]|หอ|ห้อง|คอนโด|ร้าน|บริษัท|นี่|หน้า(?:บ้าน|ห้อง|ประตู)|มือ(?:ผู้รับ|คนรับ)?|ผู้รับ|คนรับ)(?:เดิม|ผม|ฉัน|หนู|เรา)?
  |(?:(?:my|the|our) )?(?:same |usual )?(?:home|house|place|office|work|address|room|condo|hotel|door|here|us)(?: as .{0,20})?|.{0,2})$`);
/** The question word, which without its tone mark also ends อนามัย, สมัย and เอกมัย. */
const MAI = words`มั[้๊]ย|(?<!นา|ส|เอก|พิศ|โร)มัย`;
const QUESTION = regex(
  words`\?|ไหม(?!${THAI_LETTER})|ไหม(?:ค|น)|${MAI}|เท่าไ|กี่|อะไร|ยังไง|ที่ไหน|หรือเปล่า|^\s{0,3}(?:what|how|why|when|where|do|does|is|are|can)\b`,
);
const ASKS_WHETHER = regex(words`(?<!ได้)(?:ไหม|${MAI}|หรือเปล่า|รึเปล่า|ป่าว)$`);
const NOT_AN_ANSWER = regex(words`^\s{0,3}(?:
  (?:ใช่|โอเค|ตกลง|ยืนยัน|ได้|ค่ะ|คะ|ครับ|คับ|จ้า|สวัสดี|ขอบคุณ)(?:${PARTICLE}|[ๆ\s.!]){0,6}$|ไม่|ยกเลิก|เดี๋ยว|แป๊?[บป]|สักครู่|รอ(?!ยัล)|เปลี่ยน|เพิ่ม(?!สิน)|ขอ(?!น)|เอา
  |(?:y(?:es|eah|ep)|ok(?:ay)?|sure|confirm|no(?!\.? \d)|nope|cancel|never mind|wait|hold on|one (?:sec|moment)|hi|hello|thanks?|add|change|make|actually)\b)`);

const ANSWER_LEAD_IN = regex(
  words` (?:(?:อยู่)?ที่(?!ว่าการ|ทำการ)|อยู่|(?:(?:i['’]?m|i am|we['’]re|we are|it['’]?s) )?(?:at|to)\b)`,
  'y',
);

/** Only where a time stands matters here, so any day will do. */
const SOME_DAY = { date: '2000-01-01', minutes: 0 };

/**
 * Delivery or pickup, and the address. `expected`: we just asked for the address.
 * `stopAt`: where menu items start; one that starts a word ends the address.
 */
export function findHandover(
  text: string,
  expected: boolean,
  stopAt: readonly number[] = [],
): HandoverRead | undefined {
  const plain = withArabicDigits(text);
  if (!expected && !CUE.test(plain)) return undefined;
  const mentions = findWishes(plain);
  const wishes = mentions.filter(({ value }) => value.handover);
  const handover = wishes.at(-1)?.value.handover;
  if (handover === 'pickup') return { handover, spans: joinSpans(wishes) };

  const message = { text: plain, stops: findStops(plain, mentions, stopAt) };
  const place =
    placeAfter(message, wishes) ??
    (expected && mentions.length === 0 ? wholeAnswer(message) : undefined) ??
    markedPlace(message, !!handover || (expected && !QUESTION.test(plain))) ??
    placeAfterItems(message, wishes.at(-1));
  if (!place) return handover && { handover, spans: joinSpans(wishes) };

  const address = text.slice(place.start, place.end).replace(/\s+/g, ' ');
  if (ASKS_WHETHER.test(address) && !/(?:สาย|ผ้า)ไหม$/.test(address)) return undefined;
  const spans = joinSpans([...wishes, withLeadIn(plain, place, LEAD_IN)]);
  return NO_PLACE.test(address) ? { handover: 'delivery', spans } : { handover: 'delivery', address, spans };
}

/** Every stretch that may be an address, even in a question or a complaint: masking would rather hide too much. */
export function addressSpans(text: string): Span[] {
  const plain = withArabicDigits(text);
  if (!CUE.test(plain)) return [];
  const wishes = findWishes(plain);
  const message = { text: plain, stops: findStops(plain, wishes, []) };
  const named = wishes.flatMap(({ end, value }) => (value.leadsToPlace ? (placeFrom(message, end) ?? []) : []));
  const marked = markedPlaces(message).filter(({ start, end }) => {
    const said = plain.slice(start, end);
    return /\d/.test(said) || matches(MARKER, said).length > 1;
  });
  return joinSpans([...named, ...marked].filter(({ start, end }) => !NO_PLACE.test(plain.slice(start, end))));
}

interface Message {
  readonly text: string;
  /** All that cannot be part of an address, in order. */
  readonly stops: readonly Span[];
}

function findStops(text: string, wishes: readonly Span[], items: readonly number[]): Span[] {
  const itemStarts = items
    .filter((at) => at === 0 || /[\s,;]/.test(text.charAt(at - 1)) || wishes.some(({ end }) => end === at))
    .filter((at) => !/(?:ซอย|ถนน|หมู่บ้าน|ร้าน|soi)\s$/i.test(textBefore(text, at)))
    .map((at) => {
      const before = textBefore(text, at);
      const quantity = QUANTITY.exec(before);
      const length = quantity?.[1] ? before.length - before.lastIndexOf(quantity[1]) : 0;
      return { start: at - length, end: at + 1 };
    });
  // An address may run over several lines, each with a marker of its own.
  const lineEnds = matches(/\n(?=([^\n]{0,80}))/g, text)
    .filter((match) => matches(MARKER, match[1] ?? '').length === 0 && !/\b\d{5}\b|^เขต/.test(match[1] ?? ''))
    .map(spanOf);
  return [
    ...wishes,
    ...itemStarts,
    ...lineEnds,
    ...matches(CLOSER, text).map(spanOf),
    ...(findPhone(text)?.spans ?? []),
    ...(findWhen(text, SOME_DAY, false)?.spans ?? []),
  ].sort((a, b) => a.start - b.start);
}

function skipLoose(text: string, index: number): number {
  return index + (matchAt(LOOSE_START, text, index)?.[0].length ?? 0);
}

/** From `from` up to the next stop, without loose ends. */
function placeFrom({ text, stops }: Message, from: number): Span | undefined {
  const start = skipLoose(text, from);
  const stop = stops.find((one) => one.end > start)?.start ?? text.length;
  const end = withLeadIn(text, { start: stop, end: stop }, LOOSE_END).start;
  return end > start ? { start, end } : undefined;
}

/** The place that the last request for delivery names. */
function placeAfter(message: Message, wishes: readonly Mention<Wish>[]): Span | undefined {
  const last = wishes.findLast(
    ({ end, value }) => value.leadsToPlace ?? matchAt(PLACE_START, message.text, skipLoose(message.text, end)),
  );
  const place = last && placeFrom(message, last.end);
  if (!place || !NO_PLACE.test(message.text.slice(place.start, place.end))) return place;
  // "ส่งที่บ้านนะคะ 45/8 ซอย…": the real address may still come.
  return markedPlace(message, true) ?? place;
}

/** The first stretch with a number and two markers (or "to" and one), or with any marker when an address is `likely` anyway. */
function markedPlace(message: Message, likely: boolean): Span | undefined {
  if (!likely && QUESTION.test(message.text)) return undefined;
  return markedPlaces(message).find(({ start, end }) => {
    const said = message.text.slice(start, end);
    if (likely) return !NO_PLACE.test(said);
    return /\d/.test(said) && (matches(MARKER, said).length > 1 || /\bto $/i.test(textBefore(message.text, start)));
  });
}

/** "Deliver two teas to the blue house". */
function placeAfterItems(message: Message, wish: Span | undefined): Span | undefined {
  const to = wish && matchAt(LATER_TO, message.text, wish.end);
  return to ? placeFrom(message, spanOf(to).end) : undefined;
}

function markedPlaces(message: Message): Span[] {
  const { text, stops } = message;
  const places: Span[] = [];
  for (const marker of matches(MARKER, text).map(spanOf)) {
    const rest = marker.start < (places.at(-1)?.end ?? 0) ? undefined : placeFrom(message, marker.start);
    if (!rest) continue;
    const floor = stops.findLast((stop) => stop.end <= marker.start)?.end ?? 0;
    // The second word of a menu item, as in rocky road.
    if (floor > 0 && /^[a-z]{2,20} $/i.test(text.slice(floor - 1, marker.start)) && /[a-z]/i.test(text.charAt(floor)))
      continue;
    const named = withLeadIn(text, marker, NAME_BEFORE_MARKER).start;
    places.push({ start: named >= floor ? named : marker.start, end: rest.end });
  }
  return places;
}

/** We asked for the address, so the answer is one unless it is plainly something else. */
function wholeAnswer(message: Message): Span | undefined {
  const { text } = message;
  if (QUESTION.test(text) || NOT_AN_ANSWER.test(text)) return undefined;
  const place = placeFrom(message, matchAt(ANSWER_LEAD_IN, text, 0)?.[0].length ?? 0);
  return place && /[\p{L}\d]/u.test(text.slice(place.start, place.end)) ? place : undefined;
}
