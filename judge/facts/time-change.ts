import { Passage } from '../text/passage.js';
import type { LocalTime } from '../when.js';
import { meant, mentionsIn } from './mentions.js';
import { Scan } from './scan.js';
import { isRefusal } from './selling.js';
import { isTime } from './time.js';

export type TimeChange = { readonly kind: 'at_once' } | { readonly kind: 'shift'; readonly minutes: number };

/** A longer message probably asks for something else as well. */
const LONGEST_CHANGE = 60;

/** "As soon as you can" or "half an hour later", in a short message that names no time of its own. */
export function timeChangeIn(text: string, now: LocalTime): TimeChange | undefined {
  if (text.length > LONGEST_CHANGE) return undefined;
  const scan = Scan.of(text);
  const [atOnce] = scan.all('at once');
  const [step] = scan.all('time later or earlier');
  const said = step ?? atOnce;
  if (!said) return undefined;
  const passage = new Passage(text);
  const mentions = mentionsIn(scan, now.date);
  if (passage.isNegated(said.from) || passage.isSupposed(said.from) || meant(scan, mentions).some(isTime))
    return undefined;
  const shift = mentions.map(({ meaning }) => meaning).find((one) => one.kind === 'shift');
  return shift?.kind === 'shift' ? { kind: 'shift', minutes: shift.count } : atOnce && { kind: 'at_once' };
}

/** "Two today and two on Friday", or "every morning": more than one order can hold. */
export function asksForSeveralTimes(text: string, now: LocalTime): boolean {
  const scan = Scan.of(text);
  if (scan.all('again and again').length > 0) return true;
  const days = meant(scan, mentionsIn(scan, now.date)).flatMap(({ meaning }) =>
    meaning.kind === 'day' ? (meaning.date ?? []) : [],
  );
  const dates = new Set([...days, ...(scan.all('at once').length > 0 ? [now.date] : [])]);
  return dates.size > 1 && scan.all('moving').length === 0 && !isRefusal(text);
}
