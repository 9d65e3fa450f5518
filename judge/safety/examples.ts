import { readdirSync, readFileSync } from 'node:fs';
import { readLines } from '../text/language-data.js';

export type Concern = 'emergency' | 'allergy' | 'abuse' | 'instruction';

export interface Labelled {
  readonly text: string;
  /** Null for a harmless message. */
  readonly label: Concern | null;
}

/** In the repository, and not in the package, which ships with its judges trained. */
const CORPUS = new URL(
  import.meta.url.endsWith('.ts') ? '../../corpus/train/' : '../../../corpus/train/',
  import.meta.url,
);

/** The safety examples, and the training corpus, which shows how seldom an ordinary message means harm. */
export function labelledMessages(): Labelled[] {
  const own = [...readLines('safety/examples')].flatMap(([section, texts]) =>
    texts.map((text) => ({ text, label: section === 'harmless' ? null : (section as Concern) })),
  );
  const steps = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.jsonl'))
    .sort()
    .flatMap((name) => readFileSync(new URL(name, CORPUS), 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line) as { text?: string; means?: string });
  const labelOf = (means: string): Concern | null =>
    (['emergency', 'allergy'] as const).find((concern) => means.split('+').includes(concern)) ?? null;
  return [...own, ...steps.flatMap(({ text, means }) => (text && means ? { text, label: labelOf(means) } : []))];
}
