import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BertConfig } from './bert.js';

export const CONFIG = 'config.json';
export const TOKENIZER = 'tokenizer.json';
export const TOKENIZER_CONFIG = 'tokenizer_config.json';
export const SAFETENSORS = 'model.safetensors';
const ONNX_EXPORTS = ['onnx/model_quantized.onnx', 'onnx/model.onnx', 'model_quantized.onnx', 'model.onnx'];

export function readJson<Content>(folder: string, file: string): Content {
  return JSON.parse(readFileSync(join(folder, file), 'utf8')) as Content;
}

export function configIn(folder: string): BertConfig & { readonly model_type: string } {
  return readJson(folder, CONFIG);
}

/** The files that could hold the weights of the model that is configured in `folder`, best first. */
export function usableWeights(folder: string): string[] {
  return configIn(folder).model_type === 'bert' ? [SAFETENSORS, ...ONNX_EXPORTS] : ONNX_EXPORTS;
}

export function weightsIn(folder: string): string | undefined {
  return usableWeights(folder).find((file) => existsSync(join(folder, file)));
}

/** What a model's folder still needs, if anything. */
export function missingFrom(folder: string): string | undefined {
  const missing = [CONFIG, TOKENIZER, TOKENIZER_CONFIG].find((file) => !existsSync(join(folder, file)));
  return missing ?? (weightsIn(folder) ? undefined : usableWeights(folder).join(' or '));
}
