import { clearsBar, isDoubtfulDraft, wishToActOn } from '../../judge/intent/bars.js';
import type { Line } from '../../judge/line.js';
import type { Finding, Situation, Understanding, Wish } from '../../judge/understanding.js';
import { localTime } from '../../shop/calendar.js';
import { stillOnMenu } from '../../shop/draft.js';
import { toMajor } from '../../shop/money.js';
import { quotedBy } from '../observations.js';
import { openBookings } from '../open-work.js';
import { writtenAt } from '../state/arrivals.js';
import type { Task } from '../task.js';
import type { Turn } from '../turn.js';
import { otherOrderNamed } from './placed.js';

type Judged = Wish | { readonly kind: 'doubtful_yes' };

/** A yes that is likelier than not, but short of its bar, is asked for again. */
const LIKELY_YES = 0.5;
const UNDOING: readonly Task['kind'][] = ['withdraw', 'erase_now', 'remove_allergies'];

/** P14: the wishes that are likely enough to act on, and an abstention in place of each of the others. */
export async function wishesIn(
  turn: Turn,
  text: string,
): Promise<{ wishes: Judged[]; probability?: number } & Pick<Understanding, 'language' | 'forOthers' | 'oneOff'>> {
  const situation = await situationOf(turn, text);
  const first = await understand(turn, text, situation);
  const { findings, confidence, language, forOthers, oneOff } =
    (await asChangeToOtherOrder(turn, text, situation, first)) ?? first;
  const wishes = findings.map((finding) => judged(finding, turn, situation));
  const isRead = findings.some(({ wish }) => wish.kind !== 'unknown');
  return { wishes, language, forOthers, oneOff, probability: isRead ? confidence : undefined };
}

/** "Cancel the rice" makes sense only of the order that has the rice. If it does, that order is now the one in mind. */
async function asChangeToOtherOrder(
  turn: Turn,
  text: string,
  situation: Situation,
  { findings }: Understanding,
): Promise<Understanding | undefined> {
  const order = await otherOrderNamed(turn, findings);
  if (!order) return undefined;
  const {
    number,
    quote: { lines },
    dueAt,
    draft,
  } = order;
  const again = await understand(turn, text, { ...situation, placed: stillOnMenu(turn.shop, lines) });
  if (!again.findings.map(wishToActOn).some(({ kind }) => kind === 'change' || kind === 'cancel')) return undefined;
  turn.drafts.turnTo({ number, lines, dueAt, isDelivery: draft.delivery });
  return again;
}

function judged(finding: Finding, { context, manifest }: Turn, { yesWould }: Situation): Judged {
  const { wish, probability, text } = finding;
  const canAskAgain = yesWould === 'agree' && (manifest.draft ?? manifest.booking) !== undefined;
  if (wish.kind === 'yes' && canAskAgain && probability >= LIKELY_YES && !clearsBar(finding))
    return { kind: 'doubtful_yes' };
  // Should the LLM fail or be over its budget, the doubtful draft is offered as a guess.
  if (clearsBar(finding) && isDoubtfulDraft(finding) && context.model?.offers('answer'))
    return { kind: 'unknown', text, guesses: [{ label: 'order', wish }] };
  return wishToActOn(finding);
}

/** Asking again for something that was refused asks for it afresh, and not for that many more. */
async function understand({ interpreter, manifest }: Turn, text: string, situation: Situation): Promise<Understanding> {
  const understanding = await interpreter.understand(text, situation);
  const countIn = (lines: readonly Line[], id: string): number =>
    lines.reduce((sum, { item, quantity }) => sum + (item === id ? quantity : 0), 0);
  const again = (manifest.draft?.refused ?? []).filter((id) =>
    understanding.findings.some(
      ({ wish }) => wish.kind === 'order' && countIn(wish.reading.lines, id) > countIn(situation.lines, id),
    ),
  );
  if (again.length === 0) return understanding;
  return interpreter.understand(text, {
    ...situation,
    lines: situation.lines.filter(({ item }) => !again.includes(item)),
  });
}

async function situationOf(turn: Turn, text: string): Promise<Situation> {
  const { shop, state, manifest, interpreter, now } = turn;
  const placed = turn.drafts.orderInMind;
  const quoted = await quotedBy(turn);
  // Once the draft has moved on, "I'll take it" is about the draft.
  const isOvertaken = (state.order?.touchedAt ?? 0) > (state.topic?.at ?? 0);
  const topic = quoted ? interpreter.mentions(quoted).items : isOvertaken ? undefined : turn.conversation.topic;
  const yes = manifest.questions[0]?.yes;
  const { at, people } = manifest.booking ?? {};
  // The ordinary turn makes no query for bookings.
  const mayBeBooked = shop.booking !== undefined && interpreter.mayConcernBooking(text);
  const bookings = mayBeBooked ? await openBookings(turn) : [];
  const inHand = manifest.booking ?? manifest.draft;
  const agreedAt = inHand ? (at ?? manifest.draft?.due) : bookings.length === 1 ? bookings[0]?.at : placed?.dueAt;
  return {
    lines: manifest.draft?.lines ?? [],
    total: state.order && toMajor(state.order.quote.total, shop.currency),
    placed: placed && stillOnMenu(shop, placed.lines),
    booked: bookings.length > 0,
    agreedDate: agreedAt ? localTime(shop.timezone, agreedAt).date : inHand?.when?.date,
    table: at && people ? { ...localTime(shop.timezone, at), people } : undefined,
    topic: topic?.filter((id) => shop.items.has(id)),
    dishes: topic && stillOnMenu(shop, turn.conversation.dishes),
    asked: manifest.questions.find(({ asked }) => asked)?.asked,
    yesWould: yes && (UNDOING.includes(yes.kind) ? 'undo' : 'agree'),
    isFirst: !state.language,
    now: localTime(shop.timezone, turn.message ? writtenAt(turn.message) : now),
  };
}
