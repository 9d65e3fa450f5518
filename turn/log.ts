import { StoreError } from '../memory/store/faults.js';

/** The part of pino that Continuum uses, so that a host can pass its own logger. */
export interface Logger {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export const SILENT: Logger = { info() {}, warn() {}, error() {} };

/** A dialog wraps what its Resolver threw. */
export function unwrapped(error: unknown): unknown {
  return error instanceof Error && 'error' in error && error.error instanceof Error ? unwrapped(error.error) : error;
}

/** An error's kind and place. Its message is left out unless it is ours, since it may quote a customer (P11). */
export function faultOf(thrown: unknown): object {
  const error = unwrapped(thrown);
  if (error instanceof StoreError) return { error: error.name, code: error.code, remedy: error.message };
  if (!(error instanceof Error)) return { error: typeof error };
  const frames = error.stack
    ?.slice(error.stack.indexOf(error.message) + error.message.length)
    .match(/(?<=^\s+at ).+/gm);
  const { code } = error as NodeJS.ErrnoException;
  return { error: error.name, code: /^[A-Za-z_]{1,40}$/.test(code ?? '') ? code : undefined, at: frames?.slice(0, 6) };
}
