const TURNS_PER_PASS = 16;

/**
 * Starts only a few turns in each pass of the event loop. Turns never yield by themselves, so a crowd of them would
 * keep new connections and acknowledgements waiting until the last had ended.
 */
export class Pacer {
  private readonly waiting: (() => void)[] = [];
  private startedThisPass = 0;

  get isBehind(): boolean {
    return this.waiting.length > 0;
  }

  async mayStart(): Promise<void> {
    if (this.startedThisPass === 0) setImmediate(this.nextPass);
    if (this.startedThisPass < TURNS_PER_PASS) this.startedThisPass++;
    else await new Promise<void>((start) => this.waiting.push(start));
  }

  private readonly nextPass = (): void => {
    const starting = this.waiting.splice(0, TURNS_PER_PASS);
    this.startedThisPass = starting.length;
    if (starting.length > 0) setImmediate(this.nextPass);
    for (const start of starting) start();
  };
}
