import type { TurnContext } from 'botbuilder';
// The package's index would load the recognizers of its prompts, which take 35 MB and are not used.
import { DialogContext } from 'botbuilder-dialogs/lib/dialogContext.js';
import { DialogSet } from 'botbuilder-dialogs/lib/dialogSet.js';
import { opensWithHello } from '../judge/facts/selling.js';
import type { Preliminary, Task } from '../turn/task.js';
import { TURN, type Turn } from '../turn/turn.js';
import { allergies } from './customer/allergies.js';
import { booking } from './customer/booking.js';
import { browsing } from './customer/browsing.js';
import { discountsAndRefunds } from './customer/discounts-and-refunds.js';
import { facts } from './customer/facts.js';
import { guessing } from './customer/guessing.js';
import { handOver } from './customer/hand-over.js';
import { menu } from './customer/menu.js';
import { model } from './customer/model.js';
import { order } from './customer/order.js';
import { payment } from './customer/payment.js';
import { placedOrders } from './customer/placed-orders.js';
import { preferences } from './customer/preferences.js';
import { privacy } from './customer/privacy.js';
import { talk } from './customer/talk.js';
import { tools } from './customer/tools.js';
import { trouble } from './customer/trouble.js';
import { commands } from './owner/commands.js';
import { decisions } from './owner/decisions.js';
import { getsPrivacyNotice } from './privacy-notice.js';
import { TASK, type Resolved, type Resolver } from './resolver.js';

const RESOLVERS = [
  talk,
  menu,
  browsing,
  facts,
  allergies,
  order,
  booking,
  placedOrders,
  payment,
  discountsAndRefunds,
  guessing,
  handOver,
  trouble,
  preferences,
  privacy,
  tools,
  model,
  commands,
  decisions,
] as const;

type KindsOf<R> = R extends Resolver<infer Kind> ? Kind : never;

/** Does not compile while some kind of Task has no Resolver. */
const RESOLVER_OF: Readonly<Record<Exclude<Task['kind'], Preliminary>, string>> = Object.fromEntries(
  RESOLVERS.flatMap(({ id, resolves }) => Object.keys(resolves).map((kind) => [kind, id])),
) as Record<KindsOf<(typeof RESOLVERS)[number]>, string>;

const dialogs = new DialogSet();
for (const resolver of RESOLVERS) dialogs.add(resolver);

/** The SDK registers its components anew for every DialogContext, which costs as much as a Resolver. So they are reused. */
const idleContexts: DialogContext[] = [];

/** Runs each Task in the manifest through its Resolver. Gives what they propose. */
export async function resolveTasks(context: TurnContext): Promise<Task[]> {
  const turn = context.turnState.get<Turn>(TURN);
  const proposals: Task[] = [];
  if (turn.manifest.tasks.length === 0) return proposals;
  // The customer is greeted first, and hears the privacy notice once they have their answer.
  const place = ({ kind }: Task): number => (kind === 'greeting' ? -1 : kind === 'introduce' ? 1 : 0);
  const tasks = [...openings(turn), ...turn.manifest.tasks].sort((a, b) => place(a) - place(b));
  for (const task of tasks) proposals.push(...(await run(context, turn, task)));
  return proposals;
}

async function run(context: TurnContext, turn: Turn, task: Task): Promise<readonly Task[]> {
  const id = RESOLVER_OF[task.kind as keyof typeof RESOLVER_OF];
  turn.provenanceDraft.resolvers.push(id);
  context.turnState.set(TASK, task);
  const dialogStack = turn.questions.stackOf(id);
  const dc = idleContexts.pop() ?? new DialogContext(dialogs, context, { dialogStack });
  Object.assign(dc, { context, stack: dialogStack });

  const { result } = await (dc.activeDialog ? dc.continueDialog() : dc.beginDialog(id, task));
  const { proposals, hasAsked } = result as Resolved;
  if (hasAsked || !dc.activeDialog) turn.questions.keepStack(id, dialogStack);
  idleContexts.push(Object.assign(dc, { context: undefined, stack: [] }));
  return proposals;
}

/** What a customer's message sets off besides its own Tasks. */
function openings(turn: Turn): Task[] {
  const { manifest, form, state, conversation, text } = turn;
  if (form.kind !== 'message' || manifest.role !== 'customer') return [];
  const has = (...kinds: Task['kind'][]): boolean => manifest.tasks.some(({ kind }) => kinds.includes(kind));
  const tasks: Task[] = state.heldNews ? [{ kind: 'held_news' }] : [];

  // A hello in front of a request is returned, though only the request is judged.
  if (
    !has('greeting', 'emergency', 'forward', 'command', 'abuse', 'failed') &&
    manifest.verdicts.some(({ gate }) => gate === 'clarity') &&
    opensWithHello(text)
  )
    tasks.push({ kind: 'greeting' });

  if (getsPrivacyNotice(turn)) tasks.push({ kind: 'introduce' });

  if (!has('ask_owner', 'ask_model', 'guess', 'unsend')) conversation.clearMisses();
  // The customer has moved on without picking a guess, so their earlier words go to a person (P3).
  if (state.unanswered && !has('guessed', 'ask_owner', 'person', 'unsend', 'failed'))
    tasks.push({ kind: 'unanswered' });
  return tasks;
}
