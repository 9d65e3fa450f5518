import type { LocalDate } from '../../judge/when.js';
import { localTime } from '../../shop/calendar.js';
import { spansOn } from '../../shop/hours.js';
import { timeObstacle } from '../../shop/time-obstacles.js';
import type { Span } from '../../shop/shop.js';
import { standing } from '../../turn/buttons.js';
import type { Turn } from '../../turn/turn.js';
import { Resolver } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { askOwner } from './hand-over.js';
import { paymentInfo } from './ways-to-pay.js';

/** Answers that come straight from the shop's files. */
export const facts = new Resolver('facts', {
  hours: ({ date }, turn, voice) => {
    const today = localTime(turn.shop.timezone, turn.now).date;
    if (date !== undefined && date !== today) return { say: hoursOn(voice, date) };
    if (turn.now < turn.shopState.closedUntil) {
      const usual = date === undefined && turn.shop.hours && sentences(voice.switches.usualHours, week(voice));
      return { say: sentences(voice.switches.closedEarly, rightNow(turn, voice), usual) };
    }
    const rounds = turn.shop.rounds.length > 0 && voice.selling.rounds(voice.rounds());
    const hours = date === undefined ? week(voice) : spansOn(turn.shop, date).length > 0 && hoursOn(voice, date);
    return { say: sentences(rightNow(turn, voice), hours, rounds) };
  },

  faq: ({ id }, turn, voice) => {
    const faq = turn.shop.faqs.get(id);
    const kept = turn.shopState.teachings.faqs.find((one) => one.id === id);
    const answer = (voice.language === 'en' ? faq?.answerEn : undefined) ?? faq?.answer ?? kept?.answer;
    if (answer === undefined) return askOwner(turn, voice, turn.text);
    turn.provenanceDraft.tools.push(`faq:${id}`);
    // The judge may have picked the wrong row, so a person is one tap away (P3).
    return { say: { text: answer, choices: [standing(voice.words.buttons.person, 'person')] } };
  },

  delivery_info: (_, { shop, manifest: { draft } }, voice) => {
    const { words } = voice;
    if (!shop.delivery && !shop.post) return { say: words.noDelivery };
    const choices = draft && !draft.delivery ? [standing(words.buttons.deliver, 'deliver')] : undefined;
    const rounds = shop.delivery && shop.rounds.length > 0 && voice.selling.rounds(voice.rounds());
    return { say: { text: sentences(deliveryTerms(voice), rounds, postTerms(voice)), choices } };
  },

  payment_info: (_, turn, voice) => paymentInfo(turn, voice),
});

function deliveryTerms(voice: Voice): string | undefined {
  const { words, selling, shop } = voice;
  if (!shop.delivery) return undefined;
  const { fee, zones, freeFrom, minimum } = shop.delivery;
  const byZone = zones.map((zone) => selling.zone(zone.upToKm, zone.fee > 0 ? voice.money(zone.fee) : selling.free));
  const flat = fee === 0 ? words.deliveryFree : words.deliveryFee(voice.money(fee));
  return sentences(
    zones.length > 0 ? selling.zones(byZone) : flat,
    fee + zones.length > 0 && freeFrom !== undefined && words.deliveryFreeFrom(voice.money(freeFrom)),
    minimum > 0 && words.deliveryMinimum(voice.money(minimum)),
  );
}

function postTerms(voice: Voice): string | undefined {
  const { words, selling, shop } = voice;
  if (!shop.post) return undefined;
  const { fee, freeFrom } = shop.post;
  if (fee === 0) return selling.postFree;
  return sentences(
    selling.postFee(voice.money(fee)),
    freeFrom !== undefined && words.deliveryFreeFrom(voice.money(freeFrom)),
  );
}

export function hoursOn(voice: Voice, date: LocalDate): string {
  const spans = spansOn(voice.shop, date);
  if (spans.length === 0) return voice.words.closedOn(voice.day(date));
  return voice.shop.hours ? voice.words.hoursOn(voice.day(date), voice.spans(spans)) : voice.words.alwaysOpen;
}

function rightNow({ shop, shopState, now }: Turn, voice: Voice): string | undefined {
  const closed = timeObstacle({ ...shop, lastOrderMinutes: 0 }, shopState, undefined, now);
  if (closed?.why !== 'closed') return shop.hours && voice.words.openNow;
  return voice.words.closedNow(closed.opens === undefined ? undefined : voice.moment(closed.opens));
}

/** Days in a row with the same hours share a line. */
function week(voice: Voice): string {
  const { shop, words } = voice;
  if (!shop.hours) return words.alwaysOpen;
  const describe = (spans: readonly Span[]): string => (spans.length > 0 ? voice.spans(spans) : words.closed);
  const runs: { from: number; to: number; hours: string }[] = [];
  shop.hours.map(describe).forEach((hours, day) => {
    const last = runs.at(-1);
    if (last?.hours === hours) last.to = day;
    else runs.push({ from: day, to: day, hours });
  });
  const days = (from: number, to: number): string =>
    [...new Set([from, to])].map((day) => words.weekdays[day]).join('–');
  return sentences(...runs.map(({ from, to, hours }) => `${days(from, to)} ${hours}`));
}
