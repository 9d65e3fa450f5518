import { isDeepStrictEqual } from 'node:util';
import { withoutReference } from '../facts/reference.js';
import type { Line } from '../line.js';
import type { OrderReader } from '../order/reader.js';
import type { OrderReading, Situation, Wish } from '../understanding.js';
import type { Clause } from './clause.js';
import { CUES } from './cues.js';
import { either } from './patterns.js';
import { MASKS } from './plain.js';

/** Words that the order reader would take for a refusal, a question or a count, though they are none. */
const BESIDE_THE_POINT = either(
  'ไม่(?:ได้(?:กิน|ทาน|ดื่ม)เอง|ใช่ของ(?:ผม|เรา|หนู|ฉัน))|ถ้า(?:ยัง)?มี(?:อยู่)?|(?<=นี้(?:ขอ)?)ยกเว้น|(หน|ครั้ง|รอบ)นี้\\1เดียว',
  'not for me|(?:as )?a one[- ]off',
  'gi',
);

const ONE_OF_THEM = either(
  'ขนม|เครื่องดื่ม|(?<=^|เอา|ยกเลิก)น้ำ(?!ท่วม)|ของหวาน|อัน(?:แรก|หลัง|เล็ก|ใหญ่|สุดท้าย)',
  'the (?:\\w+ ones?|drinks?|food|desserts?|sides?)',
);

/** A new order, an edit of the draft, or a change to the order just placed. `isChange`: the judge heard the last. */
export function orderIn(
  clause: Clause,
  isChange: boolean,
  situation: Situation,
  orders: OrderReader,
): Wish | undefined {
  const { lines, asked, placed, now } = situation;
  if (lines.length === 0 && !asked) {
    if (placed && (isChange || amendsPlaced(clause, situation))) {
      const reading = orders.read(withoutReference(clause.text), { lines: placed, now });
      if (reading && changes(reading, placed)) {
        return reading.lines.length > 0 || reading.ambiguity ? { kind: 'change', reading } : { kind: 'cancel' };
      }
    }
    const isOnlyAChange = placed || !clause.namesItem || (clause.has('placed') && clause.has('edit'));
    if (isChange && isOnlyAChange) return { kind: 'change' };
  }
  const reading = orders.read(clause.text.replace(BESIDE_THE_POINT, ' '), situation);
  if (!reading) return isChange ? { kind: 'change' } : undefined;
  // A message that only asks for something off the menu is the owner's to answer.
  const repeatsDraft = reading.lines.length > 0 && reading.unlisted.length === 0;
  return changes(reading, lines) || repeatsDraft ? { kind: 'order', reading } : undefined;
}

/** "Cancel the brownie" drops one line, if there are others. Undefined if one is meant and it is unclear which. */
export function cancellationIn(clause: Clause, situation: Situation, orders: OrderReader): Wish | undefined {
  const pointsAtOne = ONE_OF_THEM.test(clause.plain);
  const isPartial = (clause.namesAnything || pointsAtOne) && !/ทั้งหมด|everything|whole/.test(clause.masked);
  const edit = isPartial ? orderIn(clause, false, situation, orders) : undefined;
  const before = situation.lines.length > 0 ? situation.lines : (situation.placed ?? []);
  const after = edit && 'reading' in edit ? (edit.reading?.lines ?? []) : [];
  if (edit && before.length > 0 && after.length > 0 && !isDeepStrictEqual(after, before)) return edit;
  const isUnclear = isPartial && pointsAtOne && before.length > 1 && isDeepStrictEqual(after, before);
  return isUnclear ? undefined : { kind: 'cancel' };
}

function amendsPlaced(clause: Clause, { topic }: Situation): boolean {
  if (!clause.namesItem && !topic?.length) return true;
  return (clause.has('edit', 'cancel') && !editsOnlyItself(clause)) || (clause.has('placed') && !clause.has('counted'));
}

/** "I'd like a pizza and make it large." */
function editsOnlyItself({ masked }: Clause): boolean {
  const [item, edit] = [masked.indexOf(MASKS.item), masked.search(CUES.edit)];
  return item >= 0 && edit > item && CUES.want.test(masked.slice(0, item)) && !/แทน|instead|ดีกว่า/.test(masked);
}

function changes(reading: OrderReading, before: readonly Line[]): boolean {
  const { lines, ambiguity, notes, when, handover, address, phone } = reading;
  const hasDetail = notes.length > 0 || (when ?? handover ?? address ?? phone) !== undefined;
  return ambiguity !== undefined || !isDeepStrictEqual(lines, before) || (hasDetail && lines.length > 0);
}
