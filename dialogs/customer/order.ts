import { parseOption } from '../../judge/line.js';
import type { Asked } from '../../judge/understanding.js';
import type { Act, Question } from '../../memory/manifest.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { orderOf } from '../../memory/tasks/hearing.js';
import { draftRevision } from '../../memory/tasks/revisions.js';
import { likeliestFirst } from '../../memory/tiers/recall.js';
import type { Turn } from '../../memory/turn.js';
import { allAllergies, allergyObstacle } from '../../shop/allergy-check.js';
import type { Draft } from '../../shop/draft.js';
import { GRACE_MS } from '../../shop/due.js';
import { nextGap, type Quote } from '../../shop/quote.js';
import { leftOf } from '../../shop/stock.js';
import { tradingDay } from '../../shop/trading-day.js';
import { summaryCard, ticketCard } from '../cards.js';
import { descriptionOf, findPlaced, keepInMind, placeOrder, waitFor } from '../orders.js';
import { openRequest } from '../requests.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { withdraw } from './aftercare.js';
import { dropDraft, keepDraft } from './open-draft.js';
import { refuseDraft } from './order-refusals.js';
import { learnFromOrder } from './preferences.js';
import { remind } from './reminders.js';

const MAX_OPTION_BUTTONS = 12;

/** The draft: it asks only for what is missing, shows the total, and places the order on a yes. */
export const order = new Resolver('order', {
  draft: (act, turn, voice) => {
    const { draft, quote } = turn.manifest;
    if (!draft || !quote) return { say: voice.words.nothingToConfirm, close: true };
    turn.trail.draft = draft.id;
    if (act.needs === 'nobody' || act.needs === 'owner') return confirm(turn, voice, act, draft, quote);
    keepDraft(turn, draft, quote, { remind: draft.lines.length > 0 });
    if (act.unchanged) return { say: sentences(voice.lines(quote.lines), voice.words.whatToChange), close: true };
    const gap = nextGap(turn.shop, draft, quote);
    return gap ? askFor(turn, voice, gap, draft, quote) : showSummary(turn, voice, draft, quote);
  },

  refuse_draft: refuseDraft,

  drop_draft: (_, turn, { words }) => {
    const replaces = turn.state.order?.draft.replaces;
    dropDraft(turn);
    return { say: replaces === undefined ? words.draftDropped : words.changeDropped(replaces), close: true };
  },

  /** One reminder for a forgotten yes, and then the draft expires. */
  idle_draft: (_, turn, voice) => {
    const { state } = turn;
    if (!state.order?.remind) {
      // A question about allergens still deserves its answer.
      if (state.request?.kind === 'allergens') state.order = undefined;
      else dropDraft(turn);
      state.lastDraft = { fate: 'expired', at: turn.now };
      return { close: true };
    }
    state.order = { ...state.order, remind: false };
    return remind(turn, 'order', sentences(voice.words.remindDraft, voice.lines(state.order.quote.lines)));
  },
});

function showSummary(turn: Turn, voice: Voice, draft: Draft, quote: Quote): Resolution {
  const { words } = voice;
  const revision = draftRevision(draft, quote);
  const yes = { kind: 'draft', agreedTo: revision } as const;
  // An order for somebody else may hold the customer's allergen, but never without a word.
  const allergy = turn.isGroup ? undefined : allergyObstacle(turn.shop, quote.lines, turn.manifest.allergies);
  const hits = allergy?.why === 'allergy' ? allergy.hits : [];
  const warnings = hits.map(
    ({ item, allergen }) => `⚠ ${words.allergyWarning(voice.items([item]), voice.allergens([allergen]))}`,
  );
  return {
    say: {
      card: summaryCard(voice, words.draftTitle, draft, quote, warnings),
      text: sentences(
        waitFor(turn, voice, draft),
        draft.replaces === undefined ? words.confirmDraft : words.confirmChange(draft.replaces),
      ),
    },
    ask: {
      id: revision,
      asked: { about: 'confirm' },
      lasting: true,
      yes,
      no: { kind: 'notice', about: 'what_to_change' },
      offers: [
        { label: words.buttons.confirm, task: yes },
        { label: words.buttons.cancel, task: { kind: 'drop_draft' } },
      ],
    },
  };
}

function askFor(turn: Turn, voice: Voice, gap: Asked | 'items', draft: Draft, quote: Quote): Resolution {
  if (gap === 'items') return { say: voice.words.whatWouldYouLike, close: true };
  const [text, offers] = questionFor(turn, voice, gap, draft);
  return {
    say: text,
    ask: { id: `${draftRevision(draft, quote)}.${gap.about}${offers.length}`, asked: gap, lasting: true, offers },
  };
}

function questionFor(turn: Turn, voice: Voice, gap: Asked, draft: Draft): [string, Question['offers']] {
  const { words } = voice;
  const { lines } = draft;
  // What the shop has on file is not shown to a group (P11).
  const { address, phone } = turn.isGroup ? { address: undefined, phone: undefined } : turn.person.profile;
  switch (gap.about) {
    case 'which': {
      const { phrase, readings } = gap.ambiguity;
      const offers = readings.slice(0, MAX_OPTION_BUTTONS).map((reading) => ({
        label: voice.dish(reading.line),
        task: orderOf(reading.lines, { ambiguity: reading.next }),
      }));
      return [words.askWhich(phrase, voice.either(offers.map(({ label }) => label))), offers];
    }
    case 'option': {
      const line = lines[gap.line] ?? { item: '', quantity: 1, options: [] };
      const inStock = (turn.shop.groups.get(gap.group)?.options ?? []).filter(
        ({ id }) => leftOf(turn.shopState.stock, `option:${id}`) > 0,
      );
      const options = turn.isGroup ? inStock : likeliestFirst(turn.ledger, inStock, ({ id }) => `option:${id}`);
      const offers = options.slice(0, MAX_OPTION_BUTTONS).map((option) => {
        const others = line.options.filter((one) => parseOption(one).id !== option.id);
        return {
          label: voice.name(option),
          task: orderOf(lines.with(gap.line, { ...line, options: [...others, option.id] })),
        };
      });
      const priced = options.map(
        (option) => voice.name(option) + (option.price > 0 ? ` (+${voice.money(option.price)})` : ''),
      );
      return [words.askOption(voice.dish(line), voice.either(priced)), offers];
    }
    case 'address': {
      const again = address ? [{ label: words.buttons.sameAddress, task: orderOf(lines, { address }) }] : [];
      const pickup = { label: words.buttons.pickup, task: orderOf(lines, { handover: 'pickup' }) };
      return [sentences(words.askAddress, address && words.lastTime(address)), [...again, pickup]];
    }
    case 'phone': {
      const again = phone ? [{ label: words.buttons.samePhone, task: orderOf(lines, { phone }) }] : [];
      return [sentences(words.askPhone, phone && words.lastTime(phone)), again];
    }
    default:
      return [words.askTime(draft.when?.date ? voice.day(draft.when.date) : ''), []];
  }
}

async function confirm(turn: Turn, voice: Voice, { needs }: Act, draft: Draft, quote: Quote): Promise<Resolution> {
  const { state, person, manifest, now } = turn;
  const permission = turn.shop.mandate.order;
  turn.trail.limit = permission.mode === 'auto' ? permission.limit : undefined;
  learnFromOrder(turn, draft, quote);
  state.order = undefined;
  if (!person.profile.optedOut && !draft.forOthers && (draft.address || draft.phone)) {
    turn.changePerson({
      profile: { address: draft.address ?? person.profile.address, phone: draft.phone ?? person.profile.phone },
    });
  }
  // The kitchen is told even of an allergy that was waived.
  const allergies = allAllergies(manifest);

  const replaced = draft.replaces === undefined ? undefined : await findPlaced(turn, draft.replaces);
  // An order that still awaits the owner is withdrawn, so that nobody approves one thing and gets another.
  if (replaced?.row.status === 'awaiting_owner') await withdraw(turn, replaced);
  else if (replaced?.of === 'order') {
    if (needs === 'nobody')
      return {
        say: await placeOrder(turn, voice, { ...replaced.row, draft, quote, allergies }, 'change'),
        urgency: 'outcome',
        close: true,
      };
    const card = (owners: Voice): ReturnType<typeof ticketCard> =>
      ticketCard(owners, { ...replaced.row, draft, quote, allergies });
    await openRequest(turn, { kind: 'change', number: replaced.row.number, draft, quote }, { card });
    return { say: voice.words.askedOwner, close: true };
  }

  const wanted: OrderRow = {
    number: await turn.context.store.drawNumber(),
    threadId: turn.address.threadId,
    personId: person.id,
    draftId: draft.id,
    status: 'awaiting_owner',
    paid: false,
    refunded: 0,
    currency: turn.shop.currency,
    timezone: turn.shop.timezone,
    description: descriptionOf(turn, quote),
    draft: { ...draft, replaces: undefined },
    quote,
    allergies,
    held: {},
    dueAt: draft.due ?? now,
    placedAt: now,
  };
  if (needs === 'nobody') return { say: await placeOrder(turn, voice, wanted, 'add'), urgency: 'outcome', close: true };
  await turn.saveOrder(wanted, 'add');
  keepInMind(turn, wanted);
  state.lastDraft = undefined;
  const lapsesAt =
    draft.due === undefined ? tradingDay(turn.shop, now).endsAt + GRACE_MS : Math.max(draft.due, now) + GRACE_MS;
  await openRequest(
    turn,
    { kind: 'order' },
    { number: wanted.number, lapsesAt, card: (owners) => ticketCard(owners, wanted) },
  );
  return { say: voice.words.awaitingOwner(wanted.number, voice.money(quote.total)), urgency: 'outcome', close: true };
}
