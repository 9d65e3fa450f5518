const FAILURES_BEFORE_REST = 3;
const FIRST_REST_MS = 60_000;
const LONGEST_REST_MS = 15 * 60_000;

/** Rests a service that keeps failing, for twice as long each time that it fails again on waking. */
export class Breaker {
  private failures = 0;
  private restsUntil = 0;

  constructor(private readonly clock: () => number) {}

  get isResting(): boolean {
    return this.clock() < this.restsUntil;
  }

  succeeded(): void {
    this.failures = 0;
  }

  /** `askedMs`: how long the service itself asked to be left alone. */
  failed(askedMs = 0): void {
    // Calls that were already on their way tell nothing new.
    if (this.isResting) return;
    const beyond = ++this.failures - FAILURES_BEFORE_REST;
    const earnedMs = beyond < 0 ? 0 : FIRST_REST_MS * 2 ** beyond;
    this.restsUntil = this.clock() + Math.min(LONGEST_REST_MS, Math.max(askedMs, earnedMs));
  }
}
