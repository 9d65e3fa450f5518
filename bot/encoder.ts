import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { LocalEncoder } from '../adapters/encoder/local-encoder.js';
import { missingFrom } from '../adapters/encoder/model-files.js';
import { STANDARD_MODEL } from '../adapters/encoder/standard-model.js';
import type { Logger } from '../turn/log.js';
import { parseSettings, url, type Environment } from './settings.js';

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
const OFF = /^off$/i;
const PROGRESS_STEPS = 10;

/** Those that start with HF_ mean what they do to Hugging Face's own tools. */
const schema = z.object({
  ENCODER: z
    .string()
    .refine(
      (name) => OFF.test(name) || HUB_NAME.test(name) || existsSync(name),
      'must be off, a folder that exists, or a model on the Hugging Face hub such as OWNER/NAME',
    )
    .default(STANDARD_MODEL),
  HF_ENDPOINT: url('the address of a model hub').default('https://huggingface.co'),
  HF_HOME: z.string().optional(),
  HF_HUB_OFFLINE: z.stringbool({ error: 'must be 1 or 0' }).default(false),
  HF_TOKEN: z.string().optional(),
  XDG_CACHE_HOME: z.string().default(() => join(homedir(), '.cache')),
});

/** The encoder that the settings name, not yet started. None if it is off. */
export function encoderFrom(environment: Environment, log: Logger): LocalEncoder | undefined {
  const settings = parseSettings(environment, schema, () => []);
  const name = settings.ENCODER;
  if (OFF.test(name)) {
    log.info({ encoder: 'off' }, 'The sentence encoder is off, so the bot goes by words alone and will ask more often');
    return undefined;
  }
  const cache = resolve(settings.HF_HOME ?? join(settings.XDG_CACHE_HOME, 'huggingface'), 'continuum');

  async function folder(signal: AbortSignal): Promise<string> {
    const isLocal = existsSync(name);
    const path = isLocal ? resolve(name) : join(cache, name);
    const missing = missingFrom(path);
    if (!missing) return path;
    if (isLocal) throw new Error(`${path} has no ${missing}.`);
    if (settings.HF_HUB_OFFLINE) throw new Error('It has not been downloaded, and HF_HUB_OFFLINE is set.');
    const { downloadModel } = await import('../adapters/encoder/hub.js');
    const { HF_ENDPOINT: hub, HF_TOKEN: token } = settings;
    await downloadModel({ hub, model: name, token, folder: path, signal, onProgress: progressLog(path, log) });
    return path;
  }

  return new LocalEncoder({ name, folder, keptVectors: join(cache, 'vectors.db') }, log);
}

/** For a run that must give the same result each time: loaded now, or never. */
export async function loadedEncoder(environment: Environment, log: Logger): Promise<LocalEncoder | undefined> {
  const encoder = encoderFrom(environment, log);
  if (await encoder?.start()) return encoder;
  encoder?.stop();
  return undefined;
}

function progressLog(folder: string, log: Logger): (bytes: number, total: number) => void {
  let told = -1;
  return (bytes, total) => {
    const step = total ? Math.floor((PROGRESS_STEPS * bytes) / total) : 0;
    if (step === told) return;
    told = step;
    const percent = (100 * step) / PROGRESS_STEPS;
    log.info({ folder, megabytes: Math.round(total / 1e6) }, `Downloading the sentence encoder: ${percent}%`);
  };
}
