import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Vector } from '../../judge/meaning/encoder.js';
import type { Answer, Request } from './worker.js';

const WORKER = new URL('dist/adapters/encoder/worker.js', import.meta.resolve('botbuilder-continuum/package.json'));
/** A text takes milliseconds, so a worker that is silent for this long is stuck. */
const STUCK_MS = 10_000;

/** The bot's end of the encoder's process, which answers requests in order. It keeps the bot alive only meanwhile. */
export class WorkerHandle {
  /** The probe's vector, once the model has loaded. */
  readonly loaded: Promise<Vector>;
  private readonly child: ChildProcess;
  private readonly awaited: ((answer: Answer) => void)[] = [];

  constructor(folder: string, keptVectors: string) {
    this.child = fork(fileURLToPath(WORKER), [folder, keptVectors], {
      execArgv: ['--expose-gc', '--max-semi-space-size=1'],
      // Otherwise glibc keeps the 30 MB in which the weights were converted.
      env: { ...process.env, MALLOC_MMAP_THRESHOLD_: '500000' },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const failAll = (problem: string): void => this.awaited.splice(0).forEach((settle) => settle({ problem }));
    this.child
      .on('message', (answer: Answer) => this.awaited.shift()?.(answer))
      .on('error', ({ message }) => failAll(message))
      .on('exit', (code, signal) => failAll(`Its process ended with ${signal ?? code}.`))
      .unref();
    this.loaded = this.nextAnswer();
  }

  encode(request: Request): Promise<Vector> {
    const stuck = setTimeout(() => this.stop(), STUCK_MS);
    const vector = this.nextAnswer().finally(() => clearTimeout(stuck));
    this.child.send(request);
    return vector;
  }

  stop(): void {
    this.child.kill('SIGKILL');
  }

  private async nextAnswer(): Promise<Vector> {
    this.child.ref();
    const answer = await new Promise<Answer>((resolve) => this.awaited.push(resolve));
    if (this.awaited.length === 0) this.child.unref();
    this.child.channel?.unref();
    if ('problem' in answer) throw new Error(answer.problem);
    // Copies: the originals are views of the whole message's bytes.
    return Object.assign(answer.direction.slice(), { pieces: answer.pieces.slice() });
  }
}
