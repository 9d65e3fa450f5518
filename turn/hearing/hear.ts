import { asAskedAbout, type Line } from '../../judge/line.js';
import type { OrderReading } from '../../judge/understanding.js';
import type { Language } from '../../judge/vocabulary.js';
import { mapLink, type Content } from '../../memory/messages.js';
import { stillOnMenu } from '../../shop/draft.js';
import { buttonTyped, offerOf, pickedTime, standingTask } from '../buttons.js';
import { parseCommand, type Command } from '../commands.js';
import { quotedBy } from '../observations.js';
import type { OpenQuestion } from '../open-question.js';
import type { Task } from '../task.js';
import { TIMING } from '../timing.js';
import type { Turn } from '../turn.js';
import { allergenAnswerIn } from './allergen-answer.js';
import { wishesIn } from './judging.js';

/** What a message asks for, before it is set against the drafts. */
export interface Heard {
  readonly tasks: readonly Task[];
  /** That the judge read the words rightly. Absent when there was nothing to judge. */
  readonly probability?: number;
  readonly language?: Language;
  readonly forOthers?: boolean;
  readonly oneOff?: boolean;
}

export function orderOf(lines: readonly Line[], more: Partial<OrderReading> = {}): Task {
  return { kind: 'order', reading: { lines, notes: [], unlisted: [], ...more } };
}

export async function hear(turn: Turn, content: Content): Promise<Heard> {
  const lines = turn.manifest.draft?.lines ?? [];
  switch (content.kind) {
    case 'text':
    case 'edit':
      return hearText(turn, content.text);
    case 'tap':
      return { tasks: [hearTap(turn, content.value)] };
    case 'location': {
      const pin = mapLink(content);
      const address = content.address ? `${content.address.slice(0, 300)} ${pin}` : pin;
      const deliverable = turn.shop.delivery !== undefined || lines.length > 0;
      return {
        tasks: [deliverable ? orderOf(lines, { handover: 'delivery', address }) : { kind: 'ask_owner', text: address }],
      };
    }
    // A sticker can look like a yes and never is one.
    case 'sticker':
      return { tasks: [{ kind: content.keywords.some((word) => /thank/i.test(word)) ? 'thanks' : 'chat' }] };
    case 'attachment':
      return { tasks: [{ kind: 'ask_owner', text: `[${content.type.slice(0, 40)}]` }] };
    case 'image':
      return { tasks: [{ kind: 'photo' }] };
    case 'follow':
    case 'unsend':
      return { tasks: [{ kind: content.kind }] };
    case 'unfollow':
      return { tasks: [] };
  }
}

function hearTap(turn: Turn, value: string): Task {
  const command = parseCommand(value);
  if (command) return { kind: 'command', ...command };
  const lines = turn.manifest.draft?.lines ?? [];
  if (value === 'deliver:') return orderOf(lines, { handover: 'delivery' });
  if (value.startsWith('order_time:')) return orderOf(lines, { when: pickedTime(value.slice('order_time:'.length)) });
  const item = turn.shop.items.get(value.replace(/^add:/, ''));
  if (item) {
    // Under an answer about one dish, the button orders that dish.
    const dishes = asAskedAbout(item.id, stillOnMenu(turn.shop, turn.conversation.dishes));
    const isAnswered = dishes.length === 1 && !lines.some((line) => line.item === item.id);
    return orderOf([...lines, ...(isAnswered ? dishes : asAskedAbout(item.id))]);
  }
  // A question may be put again under its old id, and a tap on the first showing does not answer the second.
  const open = turn.manifest.questions.filter((question) => !isLate(turn) || hasSeen(turn, question));
  return standingTask(value) ?? offerOf(open, value)?.task ?? { kind: 'notice', about: 'stale_button' };
}

async function hearText(turn: Turn, text: string): Promise<Heard> {
  const { role, questions } = turn.manifest;
  const [question] = questions;
  const command = parseCommand(text);
  if (command) return { tasks: [{ kind: 'command', ...command }] };
  if (role !== 'customer') return { tasks: [{ kind: 'command', ...(await impliedCommand(turn, text)) }] };
  const offer = question && hasSeen(turn, question) && buttonTyped(question.offers, text);
  if (offer) return { tasks: [offer.task] };
  if (text.trim() === '') return { tasks: [{ kind: 'chat' }] };
  const allergen = allergenAnswerIn(turn);
  if (allergen && allergen.order === undefined) return { tasks: [{ kind: 'allergy' }] };

  const { wishes, ...rest } = await wishesIn(turn, allergen?.order ?? text);
  const answer = question && hasSeen(turn, question) && !question.talkedOver ? question : undefined;
  const isOnlyAnAnswer = wishes.filter(({ kind }) => kind !== 'pay_by').length === 1;
  const tasks = wishes.map((wish): Task => {
    // A yes that is in doubt brings the question back.
    if (wish.kind === 'doubtful_yes') return { kind: 'yes' };
    if (wish.kind.startsWith('cancel') && isLate(turn)) return { kind: 'notice', about: 'late_cancel' };
    // A yes must be only a yes, and "cancel" is one when the question was whether to cancel.
    const agrees = wish.kind === 'yes' || (wish.kind.startsWith('cancel') && answer?.yes?.kind === 'withdraw');
    if (agrees && isOnlyAnAnswer) return answer?.yes ?? wish;
    return wish.kind === 'no' ? (answer?.no ?? wish) : wish;
  });
  return { ...rest, tasks };
}

/** Plain words from one of the team complete a command that is waiting, or answer the customer whose alert they quote. */
async function impliedCommand(turn: Turn, text: string): Promise<Command> {
  const help = { name: 'help', argument: text } as const;
  if (text.startsWith('/')) return help;
  const [question] = turn.manifest.questions;
  const awaited = question && turn.now - question.askedAt < TIMING.commandWaits ? question.awaits : undefined;
  const threadId = !awaited || awaited.name === 'reply' ? await quotedBy(turn) : undefined;
  if (threadId) return { name: 'reply', argument: `@${threadId} ${text}` };
  return awaited ? { name: awaited.name, argument: `${awaited.argument} ${text}` } : help;
}

/** A yes is bound to what was shown, so words typed before a question went out do not answer it. */
function hasSeen({ questions, arrivals, message }: Turn, { id, askedAt }: OpenQuestion): boolean {
  return !!message && !questions.unseen.has(id) && !arrivals.wasSentBefore(message, askedAt);
}

/** The customer has written since, so what this message was about may have changed. */
function isLate({ arrivals, message }: Turn): boolean {
  return !!message && arrivals.isOvertaken(message);
}
