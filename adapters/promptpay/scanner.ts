import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

/** One byte a pixel. */
export interface GreyImage {
  readonly data: Uint8Array;
  readonly width: number;
  readonly height: number;
}

// Inline, so that the same thread starts from the sources, the build and a host's bundle.
const THREAD = `
  const { parentPort, workerData } = require('node:worker_threads');
  const jsQR = require(workerData);
  parentPort.on('message', ({ data, width, height }) => {
    const pixels = new Uint32Array(data.length);
    for (let i = 0; i < data.length; i++) pixels[i] = data[i] * 0x01010101;
    const rgba = new Uint8ClampedArray(pixels.buffer);
    parentPort.postMessage(jsQR(rgba, width, height, { inversionAttempts: 'dontInvert' })?.data);
  });`;

/**
 * The text of each QR code seen in the views, until `timeLimitMs` is up.
 * jsQR can spend seconds on a grainy photo, so it runs on a thread of its own, which ends with the search.
 */
export async function* scan(views: AsyncIterable<GreyImage>, timeLimitMs: number): AsyncGenerator<string> {
  const workerData = createRequire(import.meta.url).resolve('jsqr');
  const worker = new Worker(THREAD, { eval: true, execArgv: [], workerData });
  // A thread that fails between two views must not end the process.
  const failure = new AbortController();
  worker.on('error', (error) => failure.abort(error));
  const timeUp = AbortSignal.timeout(timeLimitMs);
  const signal = AbortSignal.any([failure.signal, timeUp]);
  try {
    for await (const view of views) {
      worker.postMessage(view);
      const [text]: unknown[] = await once(worker, 'message', { signal });
      if (typeof text === 'string') yield text;
    }
  } catch (error) {
    if (!timeUp.aborted) throw new Error('The QR scanner failed. Check that jsqr is installed.', { cause: error });
  } finally {
    await worker.terminate();
  }
}
