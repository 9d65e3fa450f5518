/** Work under one key runs in order; different keys run side by side. */
export class Lanes {
  private readonly tails = new Map<string, Promise<void>>();

  get size(): number {
    return this.tails.size;
  }

  has(key: string): boolean {
    return this.tails.has(key);
  }

  /** `work` must not reject. */
  run(key: string, work: () => Promise<void>): Promise<void> {
    const previous = this.tails.get(key);
    const tail = (previous ? previous.then(work) : work()).finally(() => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    });
    this.tails.set(key, tail);
    return tail;
  }

  async idle(): Promise<void> {
    while (this.tails.size > 0) await Promise.all(this.tails.values());
  }
}
