import type { Card } from '../../memory/messages.js';
import { allAllergies, allergyObstacle } from '../../shop/allergy-check.js';
import type { Draft } from '../../shop/draft.js';
import { awaitsFee, awaitsOwner } from '../../shop/order/index.js';
import { nextGap, type Quote } from '../../shop/quote.js';
import { draftRevision } from '../../turn/revisions.js';
import type { Act } from '../../turn/task.js';
import type { Turn } from '../../turn/turn.js';
import { allergyWarnings, feeChoices, summaryCard, ticketCard } from '../cards.js';
import { waitFor } from '../delays.js';
import { approvalDeadline, findPlaced, keepInMind, newOrderRow, placeOrder } from '../orders.js';
import { followDraft, openRequest, type RequestDetails } from '../requests.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { dropDraft, keepDraft } from './open-draft.js';
import { askFor, withDoubt } from './order-questions.js';
import { refuseDraft } from './order-refusals.js';
import { withdraw } from './placed-orders.js';
import { learnFromOrder } from './preferences.js';
import { remind } from './reminders.js';

/** The draft: it asks only for what is missing, shows the total, and places the order on a yes. */
export const order = new Resolver('order', {
  draft: async (act, turn, voice) => {
    const { draft, quote } = turn.manifest;
    if (!draft || !quote) return { say: voice.words.nothingToConfirm, close: true };
    turn.provenanceDraft.draft = draft.id;
    if (act.needs === 'nobody' || act.needs === 'owner') return confirm(turn, voice, act, draft, quote);
    const repriced = act.agreedTo !== undefined && turn.state.order?.quote.total !== quote.total;
    // Nothing stands in its way now, so what was once refused must not leave with the next addition.
    const gap = nextGap(turn.shop, draft, quote);
    const pinAsked = draft.pinAsked ?? (gap !== 'items' && gap?.about === 'pin' ? true : undefined);
    keepDraft(turn, { ...draft, refused: [], pinAsked }, quote, { remind: draft.lines.length > 0 });
    if (act.unchanged) return { say: sentences(voice.lines(quote.lines), voice.words.whatToChange), close: true };
    const next = gap
      ? await askFor(turn, voice, gap, { draft, quote })
      : showSummary(turn, voice, draft, quote, repriced);
    return act.doubt ? withDoubt(next, act.doubt, voice) : next;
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
      if (state.request?.kind === 'allergens') turn.drafts.endOrder('expired');
      else dropDraft(turn, 'expired');
      return { close: true };
    }
    turn.drafts.markOrder({ remind: false });
    return remind(turn, 'order', sentences(voice.words.remindDraft, voice.lines(state.order.quote.lines)));
  },
});

function showSummary(turn: Turn, voice: Voice, draft: Draft, quote: Quote, repriced: boolean): Resolution {
  const { words } = voice;
  const revision = draftRevision(draft, quote);
  const yes = { kind: 'draft', agreedTo: revision } as const;
  // An order for somebody else may hold the customer's allergen, but never without a word.
  const allergy = turn.isGroup ? undefined : allergyObstacle(turn.shop, quote.lines, turn.manifest.allergies);
  return {
    say: {
      card: summaryCard(voice, words.draftTitle, draft, quote, allergyWarnings(voice, allergy)),
      text: sentences(
        repriced && words.repriced,
        !draft.post && waitFor(turn, voice, { draft }),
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

async function confirm(turn: Turn, voice: Voice, { needs }: Act, draft: Draft, quote: Quote): Promise<Resolution> {
  const { person, manifest } = turn;
  const permission = turn.shop.mandate.order;
  turn.provenanceDraft.limit = permission.mode === 'auto' ? permission.limit : undefined;
  learnFromOrder(turn, draft, quote);
  turn.drafts.endOrder();
  if (!person.profile.optedOut && !draft.forOthers && (draft.address || draft.phone)) {
    turn.changePerson({
      profile: { address: draft.address ?? person.profile.address, phone: draft.phone ?? person.profile.phone },
    });
  }
  // The kitchen is told even of an allergy that was waived.
  const allergies = allAllergies(manifest);

  const replaced = draft.replaces === undefined ? undefined : await findPlaced(turn, draft.replaces);
  // An order that still awaits the owner is withdrawn, so that nobody approves one thing and gets another.
  if (replaced && awaitsOwner(replaced.row)) await withdraw(turn, replaced);
  else if (replaced?.of === 'order') {
    const before = { ...replaced.row, allergies };
    const { number } = before;
    if (needs === 'nobody') {
      const say = await placeOrder(turn, voice, before, { draft, quote });
      followDraft(turn, number);
      return { say, urgency: 'outcome', close: true };
    }
    const card = (owners: Voice): Card => ticketCard(owners, { ...before, draft, quote });
    await openRequest(turn, { kind: 'change', number, draft, quote }, { card, ...priceRequest(quote) });
    return { say: voice.words.askedOwner, close: true };
  }

  const wanted = await newOrderRow(turn, { draft, quote }, allergies);
  if (needs === 'nobody') {
    followDraft(turn, wanted.number);
    return { say: await placeOrder(turn, voice, wanted), urgency: 'outcome', close: true };
  }
  await turn.customerOrders.saveOrder(wanted);
  keepInMind(turn, wanted);
  const lapsesAt = approvalDeadline(turn, draft);
  await openRequest(
    turn,
    { kind: 'order' },
    { number: wanted.number, lapsesAt, card: (owners) => ticketCard(owners, wanted), ...priceRequest(quote) },
  );
  const awaiting = awaitsFee(quote) ? voice.selling.awaitingFee : voice.words.awaitingOwner;
  return { say: awaiting(wanted.number, voice.money(quote.total)), urgency: 'outcome', close: true };
}

/** What is left for the owner to settle about the price. */
function priceRequest(quote: Quote): Pick<RequestDetails, 'extra' | 'choices'> {
  return {
    extra: ({ selling: { owner } }, number) =>
      sentences(awaitsFee(quote) && owner.feeIsYours(number), quote.mayCostLess && owner.checkPromotions),
    choices: awaitsFee(quote) ? feeChoices : undefined,
  };
}
