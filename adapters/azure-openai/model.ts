import type { Logger } from '../../turn/log.js';
import type { Completion, LanguageModel, ModelTask, Prompt } from '../../turn/models.js';
import { Breaker } from '../breaker.js';
import type { Deployment } from './deployment.js';

/** Azure OpenAI, or any service that speaks its protocol, with a deployment for each task. */
export class AzureOpenAiModel implements LanguageModel {
  /** By deployment name, since two tasks may share one. */
  private readonly breakers: ReadonlyMap<string, Breaker>;

  constructor(
    private readonly deployments: ReadonlyMap<ModelTask, Deployment>,
    clock: () => number,
    private readonly log: Logger,
  ) {
    this.breakers = new Map([...deployments.values()].map(({ settings }) => [settings.name, new Breaker(clock)]));
  }

  offers(task: ModelTask): boolean {
    return this.awake(task) !== undefined;
  }

  async complete<T>(prompt: Prompt<T>): Promise<Completion<T>> {
    const awake = this.awake(prompt.task);
    if (!awake) return { kind: 'failed', reason: 'unavailable' };
    const { deployment, breaker } = awake;
    const outcome = await deployment.ask(prompt);
    if (outcome.kind === 'done') {
      breaker.succeeded();
      return outcome;
    }
    const { reason, remedy, retryAfterMs } = outcome;
    // These two are about one customer's words, which must not switch the model off for everybody.
    if (reason !== 'filtered' && reason !== 'refused') breaker.failed(retryAfterMs);
    this.log.warn({ task: prompt.task, reason, remedy, resting: breaker.isResting }, 'A model call failed');
    return outcome;
  }

  private awake(task: ModelTask): { deployment: Deployment; breaker: Breaker } | undefined {
    const deployment = this.deployments.get(task);
    const breaker = deployment && this.breakers.get(deployment.settings.name);
    return deployment && breaker && !breaker.isResting ? { deployment, breaker } : undefined;
  }
}
