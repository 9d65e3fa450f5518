import type { Middleware, TurnContext } from 'botbuilder';
import type { Task } from '../turn/task.js';
import { TURN, type Turn } from '../turn/turn.js';

/** A reason goes into provenance, so it is a fixed word and never the sender's. */
export type GateResult =
  | { readonly verdict: 'pass'; readonly reason?: string; readonly probability?: number }
  /** `tasks` explain the stop. With none, the sender gets silence. */
  | { readonly verdict: 'stop'; readonly reason: string; readonly tasks: Task[] };

export const pass = (reason?: string): GateResult => ({ verdict: 'pass', reason });
export const stop = (reason: string, ...tasks: Task[]): GateResult => ({ verdict: 'stop', reason, tasks });

/** Makes a check a Middleware, so that no gate can forget `next()`, call it twice or go unrecorded. */
export class Gate implements Middleware {
  constructor(
    readonly name: string,
    private readonly check: (turn: Turn) => GateResult | Promise<GateResult>,
  ) {}

  async onTurn(context: TurnContext, next: () => Promise<void>): Promise<void> {
    const turn = context.turnState.get<Turn>(TURN);
    const decision = await this.check(turn);
    const { verdict, reason } = decision;
    const probability = verdict === 'pass' ? decision.probability : undefined;
    turn.manifest.verdicts.push({
      gate: this.name,
      verdict,
      reason,
      ...(probability !== undefined && { probability }),
    });
    if (decision.verdict === 'stop') turn.manifest.tasks = decision.tasks;
    else await next();
  }
}
