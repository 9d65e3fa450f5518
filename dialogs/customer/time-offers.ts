import { clockText, localTime } from '../../shop/calendar.js';
import type { Draft } from '../../shop/draft.js';
import type { Proposal } from '../../shop/obstacle.js';
import { needsTime, slowestIn } from '../../shop/schedule.js';
import { daysThatWork, nearestTimes, timesThatWork } from '../../shop/time-obstacles.js';
import { orderOf } from '../../turn/hearing/hear.js';
import type { Offer, OpenQuestion } from '../../turn/open-question.js';
import type { Turn } from '../../turn/turn.js';
import { sentences, type Voice } from '../wording/voice.js';

/** Only times that would be accepted are ever offered. */

export type Asking = { readonly text: string } & Pick<OpenQuestion, 'offers' | 'yes' | 'no'>;

const DAYS_OFFERED = 3;
const MOST_OFFERED = 8;

export function askTime({ shop, shopState, now }: Turn, voice: Voice, proposal: Proposal): Asking {
  const { draft } = proposal;
  const { selling } = voice;
  const date = draft.when?.date;
  const plainly = { text: voice.words.askTime(date ? voice.day(date) : ''), offers: [] };
  if (!needsTime(shop, draft)) return plainly;
  const hasRounds = shop.rounds.length > 0 && !draft.post;
  if (date) {
    const times = timesThatWork(shop, shopState, proposal, date, now);
    const clocks = times.map((at) => voice.clock(localTime(shop.timezone, at).minutes));
    const offers = times.map((at, index) => ({ ...offerFor(voice, draft, at), label: clocks[index] ?? '' }));
    if (!hasRounds)
      return { text: sentences(plainly.text, clocks[0] && selling.anyTimeFrom(clocks[0])), offers: offers.slice(0, 1) };
    return { text: selling.askRound(voice.day(date), voice.either(clocks)), offers, yes: onlyOf(offers) };
  }
  const days = daysThatWork(shop, shopState, proposal, {
    date: localTime(shop.timezone, now).date,
    days: DAYS_OFFERED,
    now,
  });
  const times = (hasRounds ? days.flat() : days.flatMap((day) => day.slice(0, 1))).slice(0, MOST_OFFERED);
  const [earliest] = times;
  const slowest = slowestIn(shop, draft.lines);
  const question = draft.post ? selling.askPostingDay : selling.askWhen;
  return {
    text: sentences(
      slowest && selling.needsNotice(voice.name(slowest), selling.duration(slowest.leadHours)),
      hasRounds && selling.rounds(voice.rounds()),
      earliest === undefined ? voice.words.anotherTime : question(timeText(voice, draft, earliest)),
    ),
    offers: times.map((at) => offerFor(voice, draft, at)),
  };
}

/** After a refusal. Where there is one time to offer, a yes takes it. */
export function offerNearest({ shop, shopState, now }: Turn, voice: Voice, proposal: Proposal): Asking {
  const { draft } = proposal;
  const times = nearestTimes(shop, shopState, proposal, now);
  const offers = times.map((at) => offerFor(voice, draft, at));
  const named = voice.either(times.map((at) => timeText(voice, draft, at)));
  return {
    text: times.length > 0 ? voice.selling.offerTimes(named) : voice.words.anotherTime,
    offers,
    yes: onlyOf(offers),
  };
}

function onlyOf([first, second]: readonly Offer[]): Offer['task'] | undefined {
  return second ? undefined : first?.task;
}

function timeText(voice: Voice, { post }: Draft, at: number): string {
  return post ? voice.day(localTime(voice.shop.timezone, at).date) : voice.moment(at);
}

function offerFor(voice: Voice, { lines, post }: Draft, at: number): Offer {
  const { date, minutes } = localTime(voice.shop.timezone, at);
  return {
    label: post ? voice.shortDay(date) : `${voice.shortDay(date)} ${clockText(minutes)}`,
    task: orderOf(lines, { when: { date, minutes: [minutes] } }),
  };
}
