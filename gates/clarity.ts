import { forSomebodyElse, stillOnMenu } from '../shop/draft.js';
import { actsFor } from '../turn/hearing/acts.js';
import { hearEdit } from '../turn/hearing/edited-message.js';
import { hearCorrection } from '../turn/hearing/corrections.js';
import { asAnswer } from '../turn/hearing/handover.js';
import { hear, type Heard } from '../turn/hearing/hear.js';
import { withWayOfPaying } from '../turn/hearing/paying.js';
import { isAct, type Task } from '../turn/task.js';
import type { Turn } from '../turn/turn.js';
import { Gate, pass } from './gate.js';

/** After answering one of these in the middle of an order, the bot repeats where the order stands. */
const ASIDES: ReadonlySet<Task['kind']> = new Set([
  'greeting',
  'thanks',
  'praise',
  'chat',
  'no',
  'price',
  'availability',
  'allergens',
  'hours',
  'faq',
  'delivery_info',
  'payment_info',
  'pay_by',
  'options',
  'promotions',
  'picture',
  'preference',
  'allergy',
  'notice',
  'unlisted',
  'keep_allergies',
  'remove_allergies',
]);

/** What a proposal may ask for. None of them consents to anything (P2). */
const PROPOSABLE: ReadonlySet<Task['kind']> = new Set([
  ...ASIDES,
  'order',
  'draft',
  'booking',
  'menu',
  'suggest',
  'status',
  'cancel',
  'complaint',
  'person',
  'guess',
  'ask_owner',
]);

/** Gate 4. What is wanted? "Unknown" passes, with no action attached. */
export const clarity = new Gate('clarity', async (turn) => {
  const { manifest, shop, form } = turn;
  if (form.kind === 'proposal') manifest.questions = turn.questions.open;
  loadDrafts(turn);
  const before = manifest.draft;
  const heard: Heard =
    form.kind === 'message'
      ? ((await hearEdit(turn)) ??
        (await hearCorrection(turn)) ??
        (await hear(turn, manifest.typedTap ?? form.content)))
      : proposed(manifest.tasks);
  if (heard.language && shop.languages.includes(heard.language)) turn.conversation.speak(heard.language);

  // "It's for my friend", said on its own, is about the draft.
  const aboutDraft =
    heard.forOthers && manifest.draft && heard.tasks.every(({ kind }) => kind === 'unknown' || kind === 'chat');
  const acts: Task[] = [];
  for (const task of aboutDraft ? [{ kind: 'for_others' } as const] : asAnswer(turn, heard.tasks))
    acts.push(...(await actsFor(turn, task)));
  const tasks = await withWayOfPaying(turn, acts);

  if (manifest.draft && tasks.some(({ kind }) => kind === 'draft')) {
    if (heard.forOthers && !aboutDraft) manifest.draft = forSomebodyElse(manifest.draft, before);
    if (heard.oneOff) manifest.draft = { ...manifest.draft, oneOff: true };
  }
  // The order comes last, so that its buttons are the ones left on screen.
  manifest.tasks = [...tasks.filter((task) => !isAct(task)), ...tasks.filter(isAct), ...resumption(turn, tasks)];
  const reason = [...new Set(heard.tasks.map(({ kind }) => kind))].join('+') || 'nothing';
  // Rounding must not make anything certain.
  return { ...pass(reason), probability: heard.probability && Math.min(Math.round(heard.probability * 100), 99) / 100 };
});

/** Options that a model picked may not be the customer's own choice, so its order teaches nothing (P8). */
function proposed(tasks: readonly Task[]): Heard {
  return { tasks: tasks.filter(mayBeProposed), oneOff: tasks.some(({ kind }) => kind === 'order') };
}

function mayBeProposed(task: Task): boolean {
  return PROPOSABLE.has(task.kind) && !(isAct(task) && task.agreedTo !== undefined);
}

function loadDrafts({ manifest, state, shop, form }: Turn): void {
  manifest.booking = state.booking?.draft;
  if (!state.order) return;
  const { draft, sources } = state.order;
  const message = form.kind === 'message' ? form : undefined;
  // Editing the message that made the draft makes the draft again.
  const isOnlySource = sources.length === 1 && sources[0] === message?.messageId && draft.replaces === undefined;
  const rewritten = message?.content.kind === 'edit' && isOnlySource;
  manifest.draft = {
    ...draft,
    lines: rewritten ? [] : stillOnMenu(shop, draft.lines),
    notes: rewritten ? [] : draft.notes,
  };
}

function resumption({ manifest }: Turn, tasks: readonly Task[]): Task[] {
  if (tasks.length === 0 || !tasks.every(({ kind }) => ASIDES.has(kind))) return [];
  if (tasks.some((task) => task.kind === 'notice' && task.about === 'what_to_change')) return [];
  const open = manifest.questions.find(({ lasting }) => lasting)?.asked?.about;
  if (open === 'booking' && manifest.booking) return [{ kind: 'reserve' }];
  // A new allergy is checked against the draft whether or not anything was being asked about it (P9).
  const due = open !== undefined || tasks.some(({ kind }) => kind === 'allergy' || kind === 'remove_allergies');
  return due && manifest.draft ? [{ kind: 'draft' }] : [];
}
