import { BotAdapter, TurnContext, type Activity, type ResourceResponse } from 'botbuilder';
import { resolveTasks } from '../../dialogs/index.js';
import type { Said } from '../../dialogs/resolver.js';
import { passGates } from '../../gates/index.js';
import type { CommitOperation } from '../../memory/commit.js';
import { encodeForm } from '../../memory/form.js';
import { newId } from '../../memory/ids.js';
import type { Claim } from '../../memory/claim.js';
import type { ParcelRow } from '../../memory/store/rows.js';
import type { ResolverContext } from '../../turn/context.js';
import { newManifest } from '../../turn/manifest.js';
import { observe } from '../../turn/observations.js';
import type { Parcel } from '../../turn/parcel.js';
import type { Task } from '../../turn/task.js';
import { alarmsOf } from '../../turn/timer.js';
import { TURN, Turn } from '../../turn/turn.js';

/** After this many failures a Parcel gets an apology in place of another try. */
const ATTEMPTS = 3;

/** Collects what dialogs send. Nothing leaves before the commit. */
class BufferingAdapter extends BotAdapter {
  async sendActivities(context: TurnContext, activities: Partial<Activity>[]): Promise<ResourceResponse[]> {
    const turn = context.turnState.get<Turn>(TURN);
    return activities.map(({ value }) => {
      const { reply, urgency, slot } = value as Said;
      turn.say(reply, urgency, slot);
      return { id: '' };
    });
  }

  updateActivity = unsupported;
  deleteActivity = unsupported;
  continueConversation = unsupported;
}

function unsupported(): Promise<never> {
  return Promise.reject(new Error('A Resolver can only send.'));
}

const adapter = new BufferingAdapter();

export interface Resolved {
  readonly operation: CommitOperation;
  readonly parcels: readonly Parcel[];
}

/** Takes the Parcels through the gates and their Resolvers, and gives what should change. It writes nothing. */
export async function runTurn(context: ResolverContext, claim: Claim, rows: readonly ParcelRow[]): Promise<Resolved> {
  const turn = new Turn(context, claim);
  const inner = new TurnContext(adapter, { type: 'message', channelId: claim.thread.channel });
  inner.turnState.set(TURN, turn);

  const parcels: Parcel[] = [];
  for (const row of rows) {
    const handled = await handle(inner, turn, row);
    parcels.push(handled);
    // What follows an erasure is a new customer's, or it would be answered and then forgotten.
    if (handled.provenance.at(-1)?.detail.actions?.some(({ did }) => did === 'erased')) break;
  }
  // Learning in code takes microseconds, so it shares this commit. After a failure it runs apart, in case it was the cause.
  if (rows.every(({ attempts }) => attempts === 0)) {
    for (const row of turn.takeFollowUps('learning')) await handle(inner, turn, row);
  }
  return { operation: turn.toOperation(), parcels };
}

/** One Parcel, and then what a model proposed for it, as its child. */
async function handle(inner: TurnContext, turn: Turn, row: ParcelRow): Promise<Parcel> {
  const { id, form = new Uint8Array(), provenance = [], attempts } = row;
  const proposals: Task[] = [];
  const parcel = await turn.handle({ id, form, manifest: newManifest(), provenance }, async () => {
    proposals.push(...(await resolve(inner, turn, attempts)));
  });
  if (proposals.length === 0) return parcel;
  const proposal = {
    id: newId(),
    form: encodeForm({ kind: 'proposal', parent: id }),
    manifest: newManifest(proposals),
    provenance: parcel.provenance,
  };
  const carryOut = async (): Promise<void> => {
    await passGates(inner);
    // One level deep: what a proposal's Resolvers propose in turn is dropped.
    await resolveTasks(inner);
  };
  await turn.handle(proposal, carryOut, parcel);
  return parcel;
}

/** Gives what a model proposed. */
async function resolve(inner: TurnContext, turn: Turn, attempts: number): Promise<readonly Task[]> {
  // If even the apology keeps failing, the Parcel is recorded and let go, so that its Thread is not blocked.
  if (attempts >= 2 * ATTEMPTS) return [];
  if (attempts >= ATTEMPTS) turn.manifest.tasks = [{ kind: 'failed' }];
  else if (turn.message) await passGates(inner);
  else turn.manifest.tasks = ownTasks(turn);
  observe(turn);
  return resolveTasks(inner);
}

/** Timers, learning and decisions come from inside, out of messages that have passed the gates. */
function ownTasks({ form, state, hold, now }: Turn): Task[] {
  switch (form.kind) {
    case 'timer': {
      const due = alarmsOf(state, hold.until).flatMap(([kind, at]) => (at <= now ? kind : []));
      // `/resume` wakes a Thread ahead of its alarms.
      return [...new Set(state.missed ? [...due, 'catch_up' as const] : due)].map((kind) => ({ kind }));
    }
    case 'decision':
      return [{ kind: 'decide', decision: form.decision }];
    case 'learning':
      return [{ kind: 'learn' }];
    case 'study':
      return [{ kind: 'study' }];
    case 'tool':
      return [{ kind: 'run_tool' }];
    default:
      return [];
  }
}
