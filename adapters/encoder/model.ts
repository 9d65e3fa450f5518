import { join } from 'node:path';
import type { InferenceSession } from 'onnxruntime-node';
import ort from 'onnxruntime-node';
import { toUnitLength } from '../../judge/meaning/encoder.js';
import { type Pieces, piecesOf } from '../../judge/meaning/pieces.js';
import { BERT_INPUT, type BertConfig, bertEmbeddings, bertModel } from './bert.js';
import { CONFIG, readJson, SAFETENSORS } from './model-files.js';
import { Safetensors } from './safetensors.js';
import { loadTokenizer } from './tokenizer.js';

/** A Vector in two parts, as it is sent between processes and stored. */
export interface Encoded {
  readonly direction: Float32Array;
  readonly pieces: Pieces;
}

/** One core: the bot needs the other. */
const SESSION: InferenceSession.SessionOptions = { intraOpNumThreads: 1, logSeverityLevel: 4 };

/** Texts are run one at a time: in a batch, quantising would make each vector depend on its neighbours. */
export async function loadModel(folder: string): Promise<(text: string) => Promise<Encoded>> {
  const file = new Safetensors(join(folder, SAFETENSORS));
  const embeddingsOf = bertEmbeddings(file);
  const session = await ort.InferenceSession.create(bertModel(file, readJson<BertConfig>(folder, CONFIG)), SESSION);
  const tokensOf = loadTokenizer(folder);
  return async (text) => {
    const tokens = tokensOf(text);
    const { shape, values } = embeddingsOf(tokens);
    const outputs = await session.run({ [BERT_INPUT]: new ort.Tensor(values, [1, ...shape]) });
    const [inner, last] = session.outputNames.map((name) => outputs[name]?.data) as [Float32Array, Float32Array];
    return { direction: meanOfRows(last, tokens.length), pieces: piecesOf(tokens, inner) };
  };
}

function meanOfRows(values: Float32Array, rows: number): Float32Array {
  const sum = new Float32Array(values.length / rows);
  for (let from = 0; from < values.length; from += sum.length)
    for (let at = 0; at < sum.length; at++) sum[at]! += values[from + at]!;
  return toUnitLength(sum);
}
