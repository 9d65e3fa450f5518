import { loadedEncoder } from '../../bot/encoder.js';
import type { LocalEncoder } from '../../adapters/encoder/local-encoder.js';
import { SILENT } from '../../turn/log.js';

let loading: Promise<LocalEncoder | undefined> | undefined;

/** The real encoder, loaded once for all tests. It is never downloaded here: without it the test is skipped. */
export async function realEncoder(test: Mocha.Context) {
  const encoder = await (loading ??= loadedEncoder({ ...process.env, ENCODER: '', HF_HUB_OFFLINE: '1' }, SILENT));
  if (encoder) return encoder;
  if (process.env.CI) throw new Error('The sentence encoder is missing. Run `node dist/bot/cli.js encoder`.');
  return test.skip();
}
