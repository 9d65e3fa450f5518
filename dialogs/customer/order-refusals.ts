import { includedOptions, type Line } from '../../judge/line.js';
import { newId } from '../../memory/ids.js';
import { awaitsDecision } from '../../memory/matter.js';
import { MAX_CHOICES } from '../../memory/messages.js';
import { groupOf } from '../../memory/tiers/rivals.js';
import { allAllergies } from '../../shop/allergy-check.js';
import { localTime } from '../../shop/calendar.js';
import type { Draft } from '../../shop/draft.js';
import { usualHandover } from '../../shop/handover.js';
import { quoteOf } from '../../shop/order/index.js';
import { stockForDraft } from '../../shop/obstacles.js';
import type { Obstacle } from '../../shop/obstacle.js';
import { fillGaps, NO_HABITS, type Quote } from '../../shop/quote.js';
import { needsTime } from '../../shop/schedule.js';
import { inStock, splitKey } from '../../shop/stock.js';
import { standing } from '../../turn/buttons.js';
import { orderOf } from '../../turn/hearing/hear.js';
import type { OpenQuestion } from '../../turn/open-question.js';
import type { Turn } from '../../turn/turn.js';
import { explain } from '../obstacles.js';
import { openRequest } from '../requests.js';
import type { Resolution, Resolve } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { otherWays } from './address-questions.js';
import { passToOwner } from './hand-over.js';
import { dropDraft, keepDraft } from './open-draft.js';
import { offerNearest } from './time-offers.js';

interface WayOut {
  readonly draft?: Draft;
  readonly prompt?: string;
  readonly offers?: OpenQuestion['offers'];
  readonly yes?: OpenQuestion['yes'];
  readonly asked?: OpenQuestion['asked'];
}

/** Says what stands in the way and offers a way round it. No yes is asked for, so a bare yes orders nothing. */
export const refuseDraft: Resolve<'refuse_draft'> = async ({ act, obstacle }, turn, voice): Promise<Resolution> => {
  const { draft, quote } = turn.manifest;
  const reason = explain(turn, voice, obstacle, act.kind);
  // The draft stays as it was before the message that overfilled it.
  if (obstacle.why === 'too_many') return { say: reason, close: true };
  if (!draft || !quote || obstacle.why === 'not_allowed' || obstacle.why === 'too_late') {
    dropDraft(turn);
    // A wrong address still matters once the order has left.
    return { say: { text: reason, choices: [standing(voice.words.buttons.person, 'person')] }, close: true };
  }
  // The order is in already. A new allergy is checked against it, and told to the kitchen, after this.
  if (
    draft.replaces !== undefined &&
    obstacle.why.startsWith('allerg') &&
    turn.manifest.tasks.some(({ kind }) => kind === 'note_allergies')
  ) {
    dropDraft(turn);
    return { close: true };
  }
  turn.provenanceDraft.draft = draft.id;
  const { draft: amended = draft, prompt, offers = [], asked, yes } = await wayOut(turn, voice, obstacle, draft, quote);
  const requoted = (['lines', 'delivery', 'address', 'inCash'] as const).every((part) => amended[part] === draft[part])
    ? quote
    : quoteOf(
        turn.shop,
        amended,
        fillGaps(turn.shop, amended, NO_HABITS, () => false),
        turn.now,
        await turn.customerOrders.order(draft.replaces),
      );
  keepDraft(turn, amended, requoted, { remind: false });
  const cancel = { label: voice.words.buttons.cancel, task: { kind: 'drop_draft' } } as const;
  return {
    say: sentences(reason, prompt),
    ask: { id: newId(), asked, yes, lasting: true, offers: [...offers, cancel] },
  };
};

async function wayOut(turn: Turn, voice: Voice, obstacle: Obstacle, draft: Draft, quote: Quote): Promise<WayOut> {
  const { words, selling, shop } = voice;
  const { lines } = draft;
  const refusing = (items: readonly string[]): WayOut => {
    const rest = lines.filter(({ item }) => !items.includes(item));
    const goOn = rest.length > 0 ? [{ label: words.buttons.theRest, task: orderOf(rest) }] : [];
    return { draft: { ...draft, refused: items }, offers: goOn };
  };
  const anotherTime = async (): Promise<WayOut> => {
    const changed = await turn.customerOrders.order(draft.replaces);
    const { text, offers, yes } = offerNearest(turn, voice, { draft, quote, changed });
    return { prompt: text, offers, yes, asked: { about: 'time' } };
  };
  const hasItsOwnTimes = needsTime(shop, draft) || lines.some(({ item }) => shop.items.get(item)?.hours);
  switch (obstacle.why) {
    case 'allergy': {
      const way = refusing(obstacle.hits.map(({ item }) => item));
      if (turn.isGroup) return way;
      const forOthers = obstacle.hits.every(({ item }) => draft.waived?.includes(item))
        ? []
        : [{ label: words.buttons.forOthers, task: { kind: 'for_others' } } as const];
      return { ...way, prompt: words.allergyRefusal, offers: [...(way.offers ?? []), ...forOthers] };
    }
    case 'allergens_unknown': {
      const { manifest, state } = turn;
      const { items, parts, unplaced } = obstacle;
      const allergies = allAllergies(manifest);
      if (!awaitsDecision(state.request) || state.request?.isUnasked)
        await openRequest(turn, { kind: 'allergens', items, parts, unplaced, allergies }, { text: turn.text });
      else if (turn.text && state.request?.kind !== 'allergens') await passToOwner(turn, turn.text);
      return refusing(items);
    }
    case 'sold_out': {
      const gone = (kind: string): string[] =>
        obstacle.keys.map(splitKey).flatMap(([own, id]) => (own === kind ? id : []));
      if (gone('item').length > 0) return { ...refusing(gone('item')), prompt: words.somethingElse };
      return withoutOptions(turn, voice, draft, gone('option'));
    }
    case 'short': {
      const wanted = quote.lines.flatMap((line, index) => (`item:${line.item}` === obstacle.key ? index : []));
      const fewer = lines.map((line, index) => (index === wanted[0] ? { ...line, quantity: obstacle.left } : line));
      return {
        offers:
          wanted.length === 1
            ? [{ label: words.buttons.take(voice.quantity(obstacle.key, obstacle.left)), task: orderOf(fewer) }]
            : [],
      };
    }
    case 'too_soon':
    case 'within_wait':
    case 'not_a_round':
    case 'closed_on':
    case 'no_time_on':
    case 'day_full':
      return anotherTime();
    case 'not_sold_then': {
      const [rest, later] = [refusing(obstacle.items), draft.post ? {} : await anotherTime()];
      const offers = [...(rest.offers ?? []), ...(later.offers ?? [])];
      return { ...rest, ...later, offers, yes: offers.length === 1 ? later.yes : undefined };
    }
    case 'over_capacity':
      return { prompt: words.whatToChange };
    case 'too_busy':
    case 'closed': {
      if (draft.post) return {};
      if (hasItsOwnTimes && obstacle.why === 'closed') return anotherTime();
      const opens = obstacle.opens === undefined ? undefined : localTime(turn.shop.timezone, obstacle.opens);
      const then = opens && orderOf(lines, { when: { date: opens.date, minutes: [opens.minutes] } });
      const offers = then && obstacle.opens !== undefined ? [{ label: voice.moment(obstacle.opens), task: then }] : [];
      return { prompt: words.orderForLater, offers, asked: { about: 'time' } };
    }
    case 'closed_then':
    case 'past':
      return hasItsOwnTimes ? anotherTime() : { prompt: words.anotherTime, asked: { about: 'time' } };
    case 'no_delivery':
      return {
        draft: { ...draft, delivery: false, post: undefined, address: undefined },
        offers: otherWays(voice, draft).map(({ offer }) => offer),
      };
    case 'below_minimum':
      return { offers: otherWays(voice, draft).map(({ offer }) => offer) };
    case 'too_far':
    case 'no_pickup': {
      const ways = otherWays(voice, draft);
      const offers = ways.map(({ offer }) => offer);
      const prompt = ways.length > 0 ? selling.otherWay(voice.either(ways.map(({ way }) => way))) : selling.otherPlace;
      const kept = obstacle.why === 'no_pickup' ? { ...draft, ...usualHandover(shop) } : draft;
      return { draft: kept, prompt, offers, yes: offers.length === 1 ? offers[0]?.task : undefined };
    }
    case 'no_cash':
    case 'no_cash_on_delivery': {
      const yes = { kind: 'draft' } as const;
      const offers = [{ label: selling.buttons.transfer, task: yes }];
      return { draft: { ...draft, inCash: undefined }, prompt: selling.transferInstead, offers, yes };
    }
    default:
      return {};
  }
}

/** Where one of several must be picked, the others are offered in its place. */
function withoutOptions({ shop, shopState, now }: Turn, voice: Voice, draft: Draft, gone: readonly string[]): WayOut {
  const { words } = voice;
  const isGone = (line: Line, option: string): boolean =>
    includedOptions({ ...line, options: [option] }).some((id) => gone.includes(id));
  const swapping = (...instead: string[]): Line[] =>
    draft.lines.map((line) => ({
      ...line,
      options: line.options.flatMap((one) => (isGone(line, one) ? instead : one)),
    }));
  const group = gone.length === 1 ? groupOf(shop, `option:${gone[0]}`) : undefined;
  const others = group?.choose === 'one' ? inStock(stockForDraft(shop, shopState, draft, now), group.options) : [];
  const offers = others
    .slice(0, MAX_CHOICES)
    .map((option) => ({ label: voice.name(option), task: orderOf(swapping(option.id)) }));
  return {
    draft: { ...draft, lines: swapping() },
    prompt: words.somethingElse,
    offers: offers.length > 0 ? offers : [{ label: words.buttons.goOn, task: orderOf(swapping()) }],
  };
}
