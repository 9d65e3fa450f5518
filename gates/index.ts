import { MiddlewareSet, type TurnContext } from 'botbuilder';
import { withoutModel } from '../turn/hearing/fallback.js';
import { TURN, type Turn } from '../turn/turn.js';
import { admission } from './admission.js';
import { budget } from './budget.js';
import { clarity } from './clarity.js';
import { consent } from './consent.js';
import { constraint } from './constraint.js';
import { identity } from './identity.js';
import { memory } from './memory.js';
import { route } from './route.js';
import { despiteStop, safety } from './safety.js';
import { thread } from './thread.js';

/** P1: every message passes these, in this order, before any LLM is called. */
export const GATES = [
  admission,
  identity,
  thread,
  clarity,
  safety,
  memory,
  constraint,
  consent,
  budget,
  route,
] as const;

const forMessages = new MiddlewareSet(...GATES);
/** A proposal's sender and Thread have been through the first three already. */
const forProposals = new MiddlewareSet(...GATES.slice(GATES.indexOf(clarity)));

/** Leaves in the manifest the Tasks for Resolvers, whether the Parcel passed or was stopped. */
export async function passGates(context: TurnContext): Promise<void> {
  const turn = context.turnState.get<Turn>(TURN);
  const { manifest } = turn;
  await (turn.form.kind === 'message' ? forMessages : forProposals).run(context, () => Promise.resolve());

  const last = manifest.verdicts.at(-1);
  if (last?.verdict !== 'stop') return;
  const checkedForDanger = manifest.verdicts.some(({ gate }) => gate === safety.name);
  manifest.tasks = withoutModel(turn, [
    ...(checkedForDanger ? [] : await despiteStop(turn, last.reason)),
    ...manifest.tasks,
  ]);
}
