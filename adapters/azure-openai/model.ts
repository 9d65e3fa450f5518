import type { Logger } from '../../turn/log.js';
import type { Completion, LanguageModel, ModelTask, Prompt } from '../../turn/models.js';
import { ServiceCircuit } from '../service-circuit.js';
import type { Deployment } from './deployment.js';
import type { Failure } from './failures.js';

type Outcome = Failure | { readonly kind: 'done' };
type Circuit = ServiceCircuit<Outcome>;

/** A filter or a refusal is about one customer's words, which must not switch the model off for everybody. */
function serviceFaultOf(outcome: Outcome): Failure | undefined {
  return outcome.kind === 'done' || outcome.reason === 'filtered' || outcome.reason === 'refused' ? undefined : outcome;
}

/** Azure OpenAI, or any service that speaks its protocol, with a deployment for each task. */
export class AzureOpenAiModel implements LanguageModel {
  /** By deployment name, since two tasks may share one. */
  private readonly circuits: ReadonlyMap<string, Circuit>;

  constructor(
    private readonly deployments: ReadonlyMap<ModelTask, Deployment>,
    clock: () => number,
    private readonly log: Logger,
  ) {
    this.circuits = new Map(
      [...deployments.values()].map(({ settings }) => [settings.name, new ServiceCircuit(clock, serviceFaultOf)]),
    );
  }

  offers(task: ModelTask): boolean {
    return this.awake(task) !== undefined;
  }

  async complete<T>(prompt: Prompt<T>): Promise<Completion<T>> {
    const awake = this.awake(prompt.task);
    if (!awake) return { kind: 'failed', reason: 'unavailable' };
    const { deployment, circuit } = awake;
    const outcome = await circuit.call(() => deployment.ask(prompt));
    if (outcome.kind === 'done') return outcome;
    const { reason, remedy } = outcome;
    this.log.warn({ task: prompt.task, reason, remedy, resting: circuit.isResting }, 'A model call failed');
    return outcome;
  }

  private awake(task: ModelTask): { deployment: Deployment; circuit: Circuit } | undefined {
    const deployment = this.deployments.get(task);
    const circuit = deployment && this.circuits.get(deployment.settings.name);
    return deployment && circuit && !circuit.isResting ? { deployment, circuit } : undefined;
  }
}
