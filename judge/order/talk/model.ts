import { readLanguageFiles } from '../../text/language-data.js';
import type { Language } from '../../vocabulary.js';
import { is, namesFood, type Term, UNREAD } from '../terms.js';

/** A logistic model: a weight for each feature that it knows. `bench/reader/fit.ts` learns them. */
export type Weights = Readonly<Partial<Record<string, number>>>;

/** Is a clause only talk? Are leftover words a wish? Is a wish about the whole order? */
export type Question = 'talk' | 'wish' | 'whole';

/** Words in their place, which the model is asked about. */
export interface Stretch {
  readonly terms: readonly Term[];
  readonly from: number;
  readonly to: number;
}

const load = (language: Language): Record<Question, Weights> =>
  JSON.parse(readLanguageFiles('order/weights.json', [language])[0]!) as Record<Question, Weights>;
const WEIGHTS = { th: load('th'), en: load('en') };
/** More words than this say nothing new. */
const LONGEST = 30;

export function probabilityOf(weights: Weights, features: readonly string[]): number {
  return 1 / (1 + Math.exp(-features.reduce((sum, feature) => sum + (weights[feature] ?? 0), 0)));
}

export function ask(question: Question, stretch: Stretch): number {
  return probabilityOf(WEIGHTS[languageOf(stretch)][question], featuresOf(question, stretch));
}

export function languageOf({ terms, from, to }: Stretch): Language {
  return terms.slice(from, to).some((term) => term.thai && !is(term, 'item', 'option')) ? 'th' : 'en';
}

/** The shop's own names are seen only as their kinds, so that one model serves every shop. */
export function featuresOf(question: Question, { terms, from, to }: Stretch): string[] {
  const words = terms
    .slice(from, Math.min(to, from + LONGEST))
    .filter((term) => !is(term, 'stop') || term.text === '?');
  // A clause is judged by itself, unless a "but" takes it back.
  const [lead, follower] = [terms[from - 1], terms[to]].map(
    (term) => (question !== 'talk' || is(term, 'but') ? term?.kind : '') ?? '',
  );
  const kinds = ['^', ...words.map(kindOf), '$'];
  const texts = ['^', ...words.map((term) => (is(term, 'item', 'option', 'count') ? kindOf(term) : term.text)), '$'];
  const features = ['bias', `after:${lead}`, `before:${follower}`];
  if (namesFood(words)) features.push('food');
  features.push(`unread:${Math.min(4, words.filter((term) => is(term, ...UNREAD)).length)}`);
  // What is left when the strange words are dropped shows an order that is wrapped in them.
  const skeleton = ['^', ...words.filter((term) => !is(term, ...UNREAD, 'filler')).map(kindOf), '$'];
  features.push(...skeleton.slice(1).map((kind, at) => `g:${skeleton[at]} ${kind}`));
  for (let at = 1; at < kinds.length; at++) {
    const term = words[at - 1];
    features.push(`k:${kinds[at]}`, `k:${kinds[at - 1]} ${kinds[at]}`, `w:${texts[at - 1]} ${texts[at]}`);
    if (!term || texts[at] === kinds[at]) continue;
    features.push(`w:${term.text}`);
    // Its ends tell something of a word that was never seen.
    if (is(term, ...UNREAD)) features.push(`e:${term.text.slice(-3)}`, `s:${term.text.slice(0, 4)}`);
    if (is(term, 'unknown') && term.entry) features.push('describes');
  }
  return [...new Set(features)];
}

function kindOf({ kind, whole, manner, measures }: Term): string {
  return kind === 'item' || kind === 'option' ? `<${kind}${whole ? '' : '?'}>` : `<${measures ?? manner ?? kind}>`;
}
