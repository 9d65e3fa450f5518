import { LRUCache } from 'lru-cache';
import type { Encoder, Vector } from '../../judge/meaning/encoder.js';
import type { Logger } from '../../turn/log.js';
import { isStandard, WrongModel } from './standard-model.js';
import { WorkerHandle } from './worker-handle.js';
import type { Request } from './worker.js';

export interface EncoderSource {
  readonly name: string;
  /** The file in which vectors are kept between starts. */
  readonly keptVectors: string;
  /** The model's folder, downloaded first if need be. */
  folder(signal: AbortSignal): Promise<string>;
}

interface Job extends Request {
  readonly resolve: (vector: Vector | undefined) => void;
}

/** About a second's work. Past it, messages go by their words alone rather than wait. */
const MOST_WAITING = 150;
/** Messages are sent ahead, so that the encoder need not wait for the bot to notice each answer. */
const MOST_SENT = 8;
const MOST_CHARACTERS = 600;
/** A turn asks for one message's vector twice: for its meaning, and for danger. It is held no longer than that takes. */
const RECENT = { max: 2 * MOST_WAITING, ttl: 2_000, ttlAutopurge: true };
const RETRY_MS = { first: 5_000, longest: 30 * 60_000 };

/** A sentence encoder on this machine. Messages go ahead of other texts, and after a failure it starts again. */
export class LocalEncoder implements Encoder {
  isStandard = false;
  private worker?: WorkerHandle;
  private state: 'loading' | 'ready' | 'failed' = 'loading';
  private sent = 0;
  private readonly messages: Job[] = [];
  private readonly background: Job[] = [];
  private readonly recent = new LRUCache<string, Vector>(RECENT);
  private readonly stopping = new AbortController();
  private retry?: NodeJS.Timeout;
  private failures = 0;

  constructor(
    private readonly source: EncoderSource,
    private readonly log: Logger,
  ) {}

  /** Resolves with whether it loaded. If not, the log says why. */
  async start(): Promise<boolean> {
    this.state = 'loading';
    try {
      const folder = await this.source.folder(this.stopping.signal);
      this.stopping.signal.throwIfAborted();
      this.worker = new WorkerHandle(folder, this.source.keptVectors);
      this.isStandard = isStandard(await this.worker.loaded);
      if (!this.isStandard) throw new WrongModel();
    } catch (error) {
      this.fail(error as Error);
      return false;
    }
    this.state = 'ready';
    this.sendWaiting();
    return true;
  }

  stop(): void {
    this.stopping.abort();
    clearTimeout(this.retry);
    this.giveUp();
  }

  async encode(text: string): Promise<Vector | undefined> {
    const known = this.recent.get(text);
    if (known || this.state !== 'ready' || this.messages.length >= MOST_WAITING) return known;
    const vector = await this.enqueue(this.messages, text, false);
    if (vector) this.recent.set(text, vector);
    return vector;
  }

  encodeWhenIdle(text: string, { keep = false } = {}): Promise<Vector | undefined> {
    return this.state === 'failed' ? Promise.resolve(undefined) : this.enqueue(this.background, text, keep);
  }

  private enqueue(queue: Job[], text: string, keep: boolean): Promise<Vector | undefined> {
    return new Promise((resolve) => {
      queue.push({ text: text.slice(0, MOST_CHARACTERS), keep, resolve });
      this.sendWaiting();
    });
  }

  private sendWaiting(): void {
    while (this.state === 'ready' && this.worker && this.sent < MOST_SENT) {
      const job = this.messages.shift() ?? (this.sent === 0 ? this.background.shift() : undefined);
      if (!job) return;
      void this.send(this.worker, job);
    }
  }

  private async send(worker: WorkerHandle, { text, keep, resolve }: Job): Promise<void> {
    this.sent++;
    try {
      resolve(await worker.encode({ text, keep }));
    } catch (error) {
      resolve(undefined);
      // Those that were sent with it fail too, and one restart will do.
      if (this.state === 'ready' && worker === this.worker) this.fail(error as Error);
    }
    this.sent--;
    this.sendWaiting();
  }

  private fail(error: Error): void {
    const { message, cause } = error;
    this.giveUp();
    if (this.stopping.signal.aborted) return;
    const problem = cause instanceof Error ? `${message}: ${cause.message}` : message;
    this.log.warn(
      { encoder: this.source.name, problem },
      'The sentence encoder is not available, so the bot goes by words alone and will ask more often',
    );
    if (error instanceof WrongModel) return;
    const wait = Math.min(RETRY_MS.longest, RETRY_MS.first * 4 ** this.failures++);
    this.retry = setTimeout(() => void this.start(), wait).unref();
  }

  private giveUp(): void {
    this.state = 'failed';
    this.isStandard = false;
    this.worker?.stop();
    for (const job of [...this.messages.splice(0), ...this.background.splice(0)]) job.resolve(undefined);
  }
}
