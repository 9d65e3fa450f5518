import { numberAt } from '../../judge/facts/numbers.js';

const UNIT = /^(?:(?<hours>hours?|hrs?|h(?![a-z])|(?:ชั่วโมง|ช\.?ม\.?)(?: ?นึง)?)|minutes?|mins?|m(?![a-z])|นาที)/;
const HALF = /^(?:(?:and )?(?:a )?half(?: an?\b)?|ครึ่ง|½)/;
const FILLER = /^(?:[\s,.~]|(?:about|around|and|please)\b|ประมาณ|รอ|นะ|ค่ะ|คะ|ครับ|จ้า)+/;

/** `45`, `2 hours`, `1h30`, `1:30`, `ชั่วโมงครึ่ง`. A bare number is minutes. Undefined unless every word is understood. */
export function minutesIn(typed: string): number | undefined {
  let rest = typed.toLowerCase().replace(/^(\d):([0-5]\d)(?:\s*(?:hours?|hrs?|ชั่วโมง|ชม\.?))?/, '$1h$2');
  let total: number | undefined;
  /** A number that has yet to meet its unit. */
  let count: number | undefined;
  let lastUnit: number | undefined;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    rest = rest.slice(match?.[0].length);
    return match;
  };

  while ((take(FILLER), rest !== '')) {
    const number = numberAt(rest, 0);
    if (take(HALF)) {
      count = (count ?? 0) + 0.5;
    } else if (number && count === undefined) {
      [count, rest] = [number.value, rest.slice(number.end)];
    } else if (!take(/^an?\b/)) {
      const unit = take(UNIT);
      if (!unit || (count === undefined && !unit.groups?.hours)) return undefined;
      lastUnit = unit.groups?.hours ? 60 : 1;
      [total, count] = [(total ?? 0) + (count ?? 1) * lastUnit, undefined];
    }
  }
  if (count === undefined) return total && Math.round(total);
  if (count === 0.5 && lastUnit === 60) return (total ?? 0) + 30;
  // A bare "1.5" is more likely hours than minutes, so it is asked about.
  return Number.isInteger(count) && lastUnit !== 1 ? (total ?? 0) + count : undefined;
}
