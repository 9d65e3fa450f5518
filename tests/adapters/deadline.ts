import { mock } from 'node:test';
import { until } from '../stand-ins/channel.js';

/** A time limit that no other timer has, for the code under test. */
export const DEADLINE_MS = 7777;

/** Runs `work` with that limit out of the clock's hands: it passes once, when `stalled` says so, however slow the machine. */
export async function timingOut<T>(stalled: () => boolean, work: () => Promise<T>): Promise<T> {
  const real = setTimeout;
  let expire = () => {};
  const held = mock.method(globalThis, 'setTimeout', (callback: () => void, ms: number, ...rest: []) => {
    if (ms !== DEADLINE_MS) return real(callback, ms, ...rest);
    expire = callback;
    return real(() => {}, 0);
  });
  try {
    const [result] = await Promise.all([work(), until('a call to stall', stalled).then(() => expire())]);
    return result;
  } finally {
    held.mock.restore();
  }
}
