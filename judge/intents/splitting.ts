import { UNIT } from '../facts/lexicon.js';
import { pattern } from './patterns.js';
import { PARTICLES } from './plain.js';

const IN_A_QUESTION = String.raw`\b(?:what|which|how|where|when|why)(?: \w+){0,3} `;
const ENGLISH_OPENER = String.raw`(?<!${IN_A_QUESTION})(?:(?:do|are|will) you|(?:is|are) there|is (?:the|it|your) |does |do (?:i|the) |can i (?:pay|bring|park|use|book))|(?<=and )the (?:wi-?fi|price|password)|tell me|
  what|where|how (?!about)|when (?:do|is|are)|
  i(?:['’]?m| am) (?:\w+ )?(?:allergic|intolerant)|i have an? \w+ allergy|i (?:always|usually|never|normally)|from now on|(?<=but )(?:today|tonight|this time)|(?:please )?remember`;
const THAI_OPENER = 'ร้าน|มี|ที่ร้าน|วันนี้|พรุ่งนี้|ค่าส่ง|รหัส|จ่าย|รับบัตร|ทั้งหมด|ส่วน|แล้ว|ขอ(?:ถาม|รหัส|จอง|เลข|พิกัด|แผนที่)';

const BOUNDARY = pattern(
  [
    String.raw`(?<=[\n?!;])(?![?!])| (?=[+/–-] )|(?<=[a-z]{2}\.|,)(?= )`,
    // Thai parts its sentences with a space, or only with a polite ending.
    String.raw`(?<=[ก-๎]) (?=[ก-๎])|(?<=\d) (?=[ก-๎]{6})(?!${UNIT})|(?<=\d) (?=${THAI_OPENER})|(?<=(?:${PARTICLES})) `,
    String.raw`(?<=ค่ะ|ครับ|นะคะ)(?=[ก-๎]{6})|(?<! )(?=(?:แล้ว(?:ก็)?|และ)(?:${THAI_OPENER})|ว่าแต่|แต่วันนี้)`,
    String.raw`(?<=\d|นึง|(?:\d|สอง|สาม|สี่|ห้า) ?(?:${UNIT}))(?=(?:กับ)?รหัส|(?:ร้าน)?(?:เปิด|ปิด)(?:กี่|ถึง|ไหม|มั้ย)|พา[หนลส]|มีที่|รับบัตร|ค่าส่ง|เวฟ)`,
    String.raw`(?<=(?:the|my) usual|เหมือนเดิม|แบบเดิม) ?(?=and |plus |กับ|แล้วก็|เพิ่ม)`,
    String.raw`(?<!\b(?:and|also|but|btw|oh|that's|is)) (?=(?:(?:and|also|but|btw|oh|by the way) ){0,2}(?:${ENGLISH_OPENER}))`,
    String.raw`(?<!\band) (?=so \d|(?:so|and|but|now) (?:i['’]?d like|can i (?:get|have)|i(?:['’]?ll| will) (?:have|take)))`,
  ].join('|'),
  'i',
);

/** A long message is a list or a story, and is better read whole. */
const MOST_PIECES = 14;

/** Cuts wherever one request may end and another begin. It cuts too often: the caller joins what cannot stand alone. */
export function piecesOf(text: string): { start: number; end: number }[] {
  const pieces: { start: number; end: number }[] = [];
  let from = 0;
  for (const piece of text.split(BOUNDARY, MOST_PIECES + 1)) {
    const start = text.indexOf(piece, from);
    from = start + piece.length;
    if (/[\p{L}\d]/u.test(piece)) pieces.push({ start, end: from });
  }
  return text.slice(from).trim() === '' ? pieces : [{ start: 0, end: text.length }];
}
