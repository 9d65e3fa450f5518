import {
  circuitBreaker,
  CircuitState,
  ConsecutiveBreaker,
  ExponentialBackoff,
  handleWhenResult,
  noJitterGenerator,
  type CircuitBreakerPolicy,
  type IBackoff,
} from 'cockatiel';

const FAILURES_BEFORE_REST = 3;
const LONGEST_REST_MS = 15 * 60_000;
const RESTS = new ExponentialBackoff({ initialDelay: 60_000, maxDelay: LONGEST_REST_MS, generator: noJitterGenerator });

/** `retryAfterMs`: how long the service itself asked to be left alone. */
type FaultOf<Outcome> = (outcome: Outcome) => { readonly retryAfterMs?: number } | undefined;

/** cockatiel's circuit breaker for an outside service. Its rests are timed here, since cockatiel takes no clock. */
export class ServiceCircuit<Outcome> {
  private readonly policy: CircuitBreakerPolicy;
  private rest: IBackoff<unknown> | undefined;
  private restsUntil = 0;

  constructor(
    private readonly clock: () => number,
    private readonly faultOf: FaultOf<Outcome>,
  ) {
    this.policy = circuitBreaker(
      handleWhenResult((outcome) => faultOf(outcome as Outcome) !== undefined),
      { breaker: new ConsecutiveBreaker(FAILURES_BEFORE_REST), halfOpenAfter: 0 },
    );
    this.policy.onBreak(() => this.restFor((this.rest = (this.rest ?? RESTS).next(undefined)).duration));
    this.policy.onReset(() => (this.rest = undefined));
  }

  /** Also while one call finds out whether the service is back, so that no other waits for it. */
  get isResting(): boolean {
    return this.clock() < this.restsUntil || this.policy.state === CircuitState.HalfOpen;
  }

  async call<Result extends Outcome>(ask: () => Promise<Result>): Promise<Result> {
    const outcome = await this.policy.execute(ask);
    const asked = this.faultOf(outcome)?.retryAfterMs;
    if (asked) this.restFor(Math.min(asked, LONGEST_REST_MS));
    return outcome;
  }

  private restFor(ms: number): void {
    this.restsUntil = Math.max(this.restsUntil, this.clock() + ms);
  }
}
