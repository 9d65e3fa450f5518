import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useWords } from '../wording/language.js';
import { useDesk } from './session.js';

const MINUTE = 60_000;
const formats = {
  time: { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' },
  day: { weekday: 'short', day: 'numeric', month: 'short' },
} as const;

/** Formats by the shop's clock, wherever the phone is. */
export function useShopClock(format: keyof typeof formats): (at: number) => string {
  const { locale } = useWords();
  const timeZone = useDesk().view.shop.timezone;
  return useMemo(
    () => new Intl.DateTimeFormat(locale, { ...formats[format], timeZone }).format,
    [locale, format, timeZone],
  );
}

/** How long ago in the first hour, then the time, and the day too if it was not today. */
export function Since({ at }: { at: number }): JSX.Element {
  const words = useWords();
  const { now } = useDesk().view;
  const [time, day] = [useShopClock('time'), useShopClock('day')];
  const minutes = Math.floor((now - at) / MINUTE);
  const recently = minutes < 1 ? words.justNow : words.minutes(minutes);
  const earlier = day(at) === day(now) ? time(at) : `${day(at)} ${time(at)}`;
  return <time dateTime={new Date(at).toISOString()}>{minutes < 60 ? recently : earlier}</time>;
}
