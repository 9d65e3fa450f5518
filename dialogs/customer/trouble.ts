import { MAX_TEXT_LENGTH } from '../../memory/messages.js';
import { assignBlame, COMPLAINT_WINDOW_MS, type Blame } from '../../memory/tiers/blame.js';
import { splitKey } from '../../shop/stock.js';
import { isAccepted } from '../../shop/order/index.js';
import type { TaskOf } from '../../turn/task.js';
import type { Turn } from '../../turn/turn.js';
import { alertOwner, answerDecider } from '../alerts.js';
import { command } from '../cards.js';
import { beliefOf } from '../owner/beliefs.js';
import { closeRequest, conversationNumber, listComplaint, listEmergency, requestChoices } from '../requests.js';
import { Resolver } from '../resolver.js';
import { sentences, Voice } from '../wording/voice.js';
import { wordsMeant, wordsOf } from './hand-over.js';

/** A sender who is blocked or flooding sets off the alarm at most this often. */
const ALARM_PAUSE_MS = 60_000;

export const trouble = new Resolver('trouble', {
  emergency: async ({ mayBeReaction, telling }, turn) => {
    const { health, shop, text, now } = turn;
    // No gate may have read this message's language, and the advice must be understood whatever the shop speaks.
    const written = /\p{Script=Thai}/u.test(text) ? 'th' : /[a-z]{2}/i.test(text) ? 'en' : turn.language;
    const { words } = new Voice(shop, written, now);
    const shutOut = turn.manifest.verdicts.some(({ reason }) => reason === 'flood' || reason === 'blocked');
    if (shutOut && health.msSinceEmergency < ALARM_PAUSE_MS) return {};
    health.noteEmergency();
    const excerpt = text.length > MAX_TEXT_LENGTH ? telling : undefined;
    await listEmergency(turn, (excerpt || text).slice(0, MAX_TEXT_LENGTH));
    await report(turn, ({ owner }, who) => owner.emergency(who, shop.emergencyNumber), { urgency: 'urgent', excerpt });
    return {
      say: (mayBeReaction ? words.allergicEmergency : words.emergency)(shop.emergencyNumber),
      urgency: 'urgent',
    };
  },

  abuse: async (_, turn, { words }) => {
    const number = await conversationNumber(turn);
    await alertOwner(turn, ({ owner }, who) => ({
      text: `#${number} ${owner.wrote(who, turn.text)}`,
      choices: [command(owner.buttons.reply, 'reply', number), command(owner.buttons.block, 'block', number)],
    }));
    return { say: words.abuse };
  },

  complaint: async (complaint, turn, { words }) => {
    const blame = await blameFor(turn, complaint);
    for (const { memory, share } of blame.memories)
      turn.customerMemories.weigh(memory, 'complaint', { parcelId: turn.parcel.id, share });
    const headline = ({ owner }: Voice, who: string): string =>
      sentences(owner.complaint(who), ...blame.tools.map((tool) => owner.blamedTool(toolName(turn, tool))));
    await report(turn, headline, { complaint: await listComplaint(turn, wordsMeant(turn)) });
    if (blame.memories.length > 0 || blame.unclear) {
      const text = (owners: Voice): string =>
        blame.unclear
          ? owners.owner.blameUnclear
          : sentences(...blame.memories.map(({ memory }) => owners.owner.blamedMemory(beliefOf(owners, memory))));
      await alertOwner(
        turn,
        (owners) => ({
          text: text(owners),
          choices: [command(owners.owner.buttons.memory, 'memory', `@${turn.person.id}`)],
        }),
        { ownerOnly: true },
      );
    }
    return { say: words.apology };
  },

  /** The last resort for a Parcel that has failed three times. It lets the Thread move on. */
  failed: async (_, turn, { words }) => {
    const { form } = turn;
    // Whatever keeps failing may be in what the Thread carries.
    turn.drafts.endOrder();
    turn.drafts.endBooking();
    turn.conversation.takeUnanswered();
    turn.questions.dropAll();
    if (form.kind === 'timer') {
      turn.requests.dropParked();
      turn.hold.release();
      closeRequest(turn);
    }
    answerDecider(turn, ({ owner }, who) => owner.failed(who));
    await report(turn, ({ owner }, who) => owner.failed(who));
    return form.kind === 'message' ? { say: words.failed } : {};
  },
});

interface ReportOptions {
  readonly urgency?: 'urgent';
  /** In place of the whole message. */
  readonly excerpt?: string;
  /** Its number on the board. */
  readonly complaint?: number;
}

async function report(
  turn: Turn,
  headline: (voice: Voice, who: string) => string,
  { urgency, excerpt, complaint }: ReportOptions = {},
): Promise<void> {
  const number = complaint ?? (await conversationNumber(turn));
  const words = turn.message && (await wordsOf(turn));
  turn.manifest.resolver = 'person';
  await alertOwner(
    turn,
    (owners, who) => ({
      text: sentences(
        `#${number} ${headline(owners, who)}`,
        words && `“${(excerpt || words(owners)).slice(0, MAX_TEXT_LENGTH)}”`,
      ),
      choices: requestChoices(owners, { number, matter: { kind: complaint ? 'complaint' : 'question' } }),
    }),
    { urgency },
  );
}

async function blameFor(turn: Turn, complaint: TaskOf<'complaint'>): Promise<Blame> {
  const since = turn.now - COMPLAINT_WINDOW_MS;
  const orders = (await turn.customerOrders.orders()).filter(
    (order) => isAccepted(order) && order.placedAt > since && !order.draft.forOthers,
  );
  const records = await turn.context.store.read((db) =>
    db.provenance.latest(turn.address.threadId, { since, limit: 100 }),
  );
  return assignBlame(turn.customerMemories, turn.shop, complaint, { orders, records });
}

function toolName({ shop, shopState }: Turn, tool: string): string {
  const [kind, id] = splitKey(tool);
  const answer =
    kind === 'faq' ? (shop.faqs.get(id) ?? shopState.teachings.faqs.find((faq) => faq.id === id))?.answer : undefined;
  return answer ? `“${answer}”` : id;
}
