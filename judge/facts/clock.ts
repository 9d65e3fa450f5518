import type { Match, Readers, Scan } from './scan.js';

/** The values of `[part of day]` in the language files. */
export const [MORNING, AFTERNOON, NIGHT, EVENING] = [1, 2, 3, 4];

export const NOON = 720;
export const DAY = 1440;
/** Until then it is still the night before. */
export const DAWN = 330;
const DUSK = 1050;

/** A time of day as it was said. */
export interface Clock {
  readonly kind: 'clock';
  /** Since midnight, likeliest first. */
  readonly minutes: readonly number[];
}

export function clockReaders({ tokens }: Scan): Readers<Clock> {
  /** A leading zero means the 24-hour clock, and among Thai words the hour is likeliest to be just what it says. */
  const writtenHours = (hour: number, { from }: Match): number[] => {
    if (tokens[from]?.text.startsWith('0')) return [hour];
    return hour > 5 && tokens[from - 1]?.script === 'thai' ? eitherHalf(hour).sort((a, b) => a - b) : eitherHalf(hour);
  };
  const reader =
    (hoursOf: (hour: number, match: Match) => number[]) =>
    (match: Match): Clock | undefined => {
      const { hour = 1, minute = 0, 'minutes to': early = 0, 'part of day': part } = match.values;
      const hours = hour > 24 || minute > 59 ? [] : hoursOf(hour, match);
      return clockOf(hours, minute - early, part);
    };
  return {
    'hour after noon': reader((hour) => (hour <= 6 ? [12 + hour] : hour > 12 ? [hour] : [])),
    'hour after dusk': reader((hour) => (hour <= 6 ? [18 + hour] : [])),
    'hour after midnight': reader((hour) => (hour <= 6 ? [hour] : [])),
    'hour of daylight': reader(daylightHours),
    'hour of 24': reader((hour, { values }) => (hour > 5 && !values['part of day'] ? [hour] : eitherHalf(hour))),
    'hour of 12': reader(writtenHours),
  };
}

/** `minute` may be below zero, as in "a quarter to". */
export function clockOf(hours: readonly number[], minute: number, part?: number): Clock | undefined {
  // "A quarter to twelve in the morning" is near noon, and "12 am" is often written for it.
  if (part === MORNING && hours[0] === 12)
    return { kind: 'clock', minutes: minute < 0 ? [NOON + minute] : [minute, NOON + minute] };
  const onTheHour = hours.map((hour) => hour * 60);
  const minutes = within(part, onTheHour).map((at) => (at + minute < 0 ? at + minute + DAY : at + minute));
  return minutes.length > 0 ? { kind: 'clock', minutes } : undefined;
}

/** The readings of an hour that came without am or pm. */
export function eitherHalf(hour: number): number[] {
  if (hour === 0 || hour >= 12) return [hour];
  return hour <= 7 ? [hour + 12, hour] : [hour, hour + 12];
}

/** Thai also counts the morning from six, so its "four" by day is 16:00 or 10:00. */
function daylightHours(hour: number, { values }: Match): number[] {
  if (hour <= 5) return [hour + 12, hour + 6];
  return hour === 6 || (hour <= 8 && values['part of day']) ? eitherHalf(hour) : [hour];
}

/** The readings that fit a part of the day, or all of them if none does. */
export function within(part: number | undefined, readings: readonly number[]): readonly number[] {
  const fitting = readings
    // At night, twelve is midnight.
    .map((at) => (part === NIGHT && at >= NOON && at < NOON + 60 ? at + NOON : at))
    .filter((at) => {
      if (part === NIGHT) return at < DAWN || at >= DUSK;
      return part === MORNING ? at < NOON : at >= NOON && at < DAY;
    });
  return part && fitting.length > 0 ? fitting : readings;
}
