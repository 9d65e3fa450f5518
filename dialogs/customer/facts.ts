import type { LocalDate } from '../../judge/when.js';
import { localTime } from '../../shop/calendar.js';
import { spansOn } from '../../shop/hours.js';
import { timeObstacle } from '../../shop/obstacles.js';
import type { Span } from '../../shop/shop.js';
import { standing } from '../../turn/buttons.js';
import { owedFor, sumOf } from '../../shop/order/index.js';
import { unpaidOrders } from '../../turn/open-work.js';
import type { Turn } from '../../turn/turn.js';
import { howToPay } from '../orders.js';
import { Resolver } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { askOwner } from './hand-over.js';

/** Answers that come straight from the shop's files. */
export const facts = new Resolver('facts', {
  hours: ({ date }, turn, voice) => {
    const today = localTime(turn.shop.timezone, turn.now).date;
    if (date !== undefined && date !== today) return { say: hoursOn(voice, date) };
    if (turn.now < turn.shopState.closedUntil) {
      const usual = date === undefined && turn.shop.hours && sentences(voice.switches.usualHours, week(voice));
      return { say: sentences(voice.switches.closedEarly, rightNow(turn, voice), usual) };
    }
    const hours = date === undefined ? week(voice) : spansOn(turn.shop, date).length > 0 && hoursOn(voice, date);
    return { say: sentences(rightNow(turn, voice), hours) };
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

  delivery_info: (_, { shop: { delivery }, manifest: { draft } }, voice) => {
    const { words } = voice;
    if (!delivery) return { say: words.noDelivery };
    const parts = [
      delivery.fee === 0 ? words.deliveryFree : words.deliveryFee(voice.money(delivery.fee)),
      delivery.fee > 0 && delivery.freeFrom !== undefined && words.deliveryFreeFrom(voice.money(delivery.freeFrom)),
      delivery.minimum > 0 && words.deliveryMinimum(voice.money(delivery.minimum)),
    ];
    const choices = draft && !draft.delivery ? [standing(words.buttons.deliver, 'deliver')] : undefined;
    return { say: { text: parts.filter(Boolean).join(' '), choices } };
  },

  payment_info: async (_, turn, voice) => {
    const { words } = voice;
    const due = (await unpaidOrders(turn)).reverse().map((order) => ({ number: order.number, amount: owedFor(order) }));
    const reply = howToPay(turn, voice, sumOf(due));
    const bills = due.map(({ number, amount }) => `${words.orderTitle(number)}: ${voice.money(amount)}`);
    return {
      say: {
        ...reply,
        text: sentences(...bills, due.length > 1 && words.owedInAll(voice.money(sumOf(due))), reply.text),
        choices: [standing(voice.words.buttons.person, 'person')],
      },
    };
  },
});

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
