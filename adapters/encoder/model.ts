import { join } from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import ort from 'onnxruntime-node';
import { toUnitLength, type Vector } from '../../judge/meaning/encoder.js';
import { BERT_INPUT, bertEmbeddings, bertModel } from './bert.js';
import { configIn, SAFETENSORS, weightsIn } from './model-files.js';
import { Safetensors } from './safetensors.js';
import { loadTokenizer } from './tokenizer.js';

interface Network {
  readonly session: InferenceSession;
  inputsFor(tokens: readonly number[]): Record<string, Tensor>;
}

/** One core: the bot needs the other. */
const SESSION: InferenceSession.SessionOptions = { intraOpNumThreads: 1, logSeverityLevel: 4 };

/** Texts are run one at a time: in a batch, quantising would make each vector depend on its neighbours. */
export async function loadModel(folder: string): Promise<(text: string) => Promise<Vector>> {
  const weights = weightsIn(folder) ?? SAFETENSORS;
  const network = await (weights === SAFETENSORS ? fromSafetensors(folder) : fromOnnx(join(folder, weights)));
  const tokensOf = loadTokenizer(folder);
  return async (text) => {
    const outputs = await network.session.run(network.inputsFor(tokensOf(text)));
    return meanOfTokens(outputs[network.session.outputNames[0]!]!);
  };
}

async function fromSafetensors(folder: string): Promise<Network> {
  const file = new Safetensors(join(folder, SAFETENSORS));
  const embeddingsOf = bertEmbeddings(file);
  return {
    session: await ort.InferenceSession.create(bertModel(file, configIn(folder)), SESSION),
    inputsFor(tokens) {
      const { shape, values } = embeddingsOf(tokens);
      return { [BERT_INPUT]: new ort.Tensor(values, [1, ...shape]) };
    },
  };
}

async function fromOnnx(path: string): Promise<Network> {
  const session = await ort.InferenceSession.create(path, SESSION);
  return {
    session,
    inputsFor(tokens) {
      const column = (name: string): readonly number[] =>
        name === 'input_ids' ? tokens : tokens.map(() => Number(name === 'attention_mask'));
      const tensor = (name: string): Tensor =>
        new ort.Tensor(BigInt64Array.from(column(name), BigInt), [1, tokens.length]);
      return Object.fromEntries(session.inputNames.map((name) => [name, tensor(name)]));
    },
  };
}

function meanOfTokens({ data, dims }: Tensor): Vector {
  const sum = new Float32Array(dims.at(-1) ?? 0);
  (data as Float32Array).forEach((value, at) => (sum[at % sum.length]! += value));
  return toUnitLength(sum);
}
