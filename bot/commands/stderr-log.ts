import type { Logger } from '../../turn/log.js';

const print = (fields: object, message: string): void => console.error(`${message}: ${JSON.stringify(fields)}`);

/** For a command whose result goes to stdout. */
export const TO_STDERR: Logger = { info: (_, message) => console.error(message), warn: print, error: print };
