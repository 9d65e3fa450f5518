import { OnnxGraph } from './onnx-graph.js';
import type { Safetensors, Weights } from './safetensors.js';

/** As in the model's config.json. */
export interface BertConfig {
  readonly num_hidden_layers: number;
  readonly num_attention_heads: number;
  readonly layer_norm_eps: number;
}

export const BERT_INPUT = 'embeddings';
/** Weights take seven bits: with eight, processors that lack VNNI overflow as they add up products. */
const LARGEST_WEIGHT = 63;
/** After this many layers a token has its sense in the text. After the last, all of a text's tokens are much alike. */
const INNER_LAYERS = 9;

/** BERT's layers as an ONNX model with whole-number weights, from tokens' embeddings to their inner and last states. */
export function bertModel(file: Safetensors, config: BertConfig): Uint8Array {
  const graph = new OnnxGraph();
  const floats = (name: string): string => graph.constant(file.weights(name).values);
  const normalised = (input: string, name: string): string =>
    graph.apply('LayerNormalization', [input, floats(`${name}.LayerNorm.weight`), floats(`${name}.LayerNorm.bias`)], {
      epsilon: config.layer_norm_eps,
    });
  const dense = (input: string, name: string): string => {
    const { values, shape, scales } = quantised(file.weights(`${name}.weight`));
    const weights = [graph.constant(values, shape), graph.constant(scales), '', floats(`${name}.bias`)];
    return graph.apply('com.microsoft.DynamicQuantizeMatMul', [input, ...weights]);
  };
  const added = (residual: string, input: string, name: string): string =>
    normalised(graph.apply('Add', [residual, dense(input, `${name}.dense`)]), name);

  let hidden = normalised(BERT_INPUT, 'embeddings');
  let inner = hidden;
  for (let index = 0; index < config.num_hidden_layers; index++) {
    const layer = `encoder.layer.${index}`;
    const attended = graph.apply(
      'com.microsoft.MultiHeadAttention',
      ['query', 'key', 'value'].map((part) => dense(hidden, `${layer}.attention.self.${part}`)),
      { num_heads: config.num_attention_heads },
    );
    hidden = added(hidden, attended, `${layer}.attention.output`);
    const widened = graph.apply('com.microsoft.Gelu', [dense(hidden, `${layer}.intermediate.dense`)]);
    hidden = added(hidden, widened, `${layer}.output`);
    if (index + 1 === INNER_LAYERS) inner = hidden;
  }
  return graph.toBytes(BERT_INPUT, [inner, hidden]);
}

/** What the model takes for these tokens: each one's embedding, plus those of its position and of the first segment. */
export function bertEmbeddings(file: Safetensors): (tokens: readonly number[]) => Weights {
  const positions = file.weights('embeddings.position_embeddings.weight').values;
  const segment = file.rows('embeddings.token_type_embeddings.weight', [0]).values;
  return (tokens) => {
    const { shape, values } = file.rows('embeddings.word_embeddings.weight', tokens);
    return { shape, values: values.map((value, at) => value + positions[at]! + segment[at % segment.length]!) };
  };
}

/** Transposed, as ONNX multiplies, with one scale for each output. */
function quantised({ shape, values }: Weights): { shape: number[]; values: Int8Array; scales: Float32Array } {
  const [outputs = 0, inputs = 0] = shape;
  const whole = new Int8Array(values.length);
  const scales = new Float32Array(outputs);
  for (let output = 0; output < outputs; output++) {
    const row = values.subarray(output * inputs, (output + 1) * inputs);
    let largest = Number.EPSILON;
    for (let input = 0; input < inputs; input++) largest = Math.max(largest, Math.abs(row[input]!));
    const scale = (scales[output] = largest / LARGEST_WEIGHT);
    for (let input = 0; input < inputs; input++) whole[input * outputs + output] = Math.round(row[input]! / scale);
  }
  return { shape: [inputs, outputs], values: whole, scales };
}
