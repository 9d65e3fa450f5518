import { Tokenizer } from '@huggingface/tokenizers';
import { readJson, TOKENIZER, TOKENIZER_CONFIG } from './model-files.js';

interface TokenizerFile {
  readonly model: { readonly type: string; vocab: [piece: string, score: number][] };
}

/** Sentence encoders are trained on no more than this, and the time taken grows with it. */
const MOST_TOKENS = 96;
const OTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Thai}\p{Script=Common}\p{Script=Inherited}]/u;

/** Gives the tokens of a text's beginning, between the model's start and end marks. */
export function loadTokenizer(folder: string): (text: string) => number[] {
  const file = readJson<TokenizerFile>(folder, TOKENIZER);
  // The pieces of scripts that the bot does not read would take 100 MB. Blanks keep the others' numbers.
  if (file.model.type === 'Unigram')
    file.model.vocab = file.model.vocab.map((entry) => (OTHER_SCRIPT.test(entry[0]) ? ['', entry[1]] : entry));
  const tokenizer = new Tokenizer(file, readJson(folder, TOKENIZER_CONFIG));
  return (text) => {
    const { ids } = tokenizer.encode(text);
    return ids.length > MOST_TOKENS ? [...ids.slice(0, MOST_TOKENS - 1), ...ids.slice(-1)] : ids;
  };
}
