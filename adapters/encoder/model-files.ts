import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const CONFIG = 'config.json';
export const TOKENIZER = 'tokenizer.json';
export const TOKENIZER_CONFIG = 'tokenizer_config.json';
export const SAFETENSORS = 'model.safetensors';

export function readJson<Content>(folder: string, file: string): Content {
  return JSON.parse(readFileSync(join(folder, file), 'utf8')) as Content;
}

/** What a model's folder still needs, if anything. */
export function missingFrom(folder: string): string | undefined {
  return [CONFIG, TOKENIZER, TOKENIZER_CONFIG, SAFETENSORS].find((file) => !existsSync(join(folder, file)));
}
