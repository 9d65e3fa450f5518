// The encoder's own process. Unlike a thread, it cannot take the bot down with it if native code crashes.
import { keptIn } from './kept-vectors.js';
import { type Encoded, loadModel } from './model.js';
import { PROBE } from './standard-model.js';

export interface Request {
  readonly text: string;
  readonly keep: boolean;
}

/** The first answers no request: it is the vector of the probe, and says that the model has loaded. */
export type Answer = Encoded | { readonly problem: string };

const [folder = '', keptVectors = ''] = process.argv.slice(2);

function answer(work: Promise<Encoded>): Promise<unknown> {
  return work.catch((error: Error): Answer => ({ problem: error.message })).then((result) => process.send?.(result));
}

async function start(): Promise<Encoded> {
  const encode = await loadModel(folder);
  const probe = await encode(PROBE);
  const encodeAndKeep = keptIn(keptVectors, probe.direction, encode);
  let answered: Promise<unknown> = Promise.resolve();
  process.on('message', ({ text, keep }: Request) => {
    answered = answered.then(() => answer(keep ? encodeAndKeep(text) : encode(text)));
  });
  // Loading leaves much garbage, and nothing afterwards would prompt its collection.
  globalThis.gc?.();
  return probe;
}

// Ctrl-C reaches this process too, but the bot still has messages to answer.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());
await answer(start());
