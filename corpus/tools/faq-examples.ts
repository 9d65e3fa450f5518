import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { seededRandom, seededShuffle } from '../../judge/classifier/shuffle.js';
import type { KINDS } from '../../judge/meaning/subjects.js';
import type { FaqWords } from '../../judge/vocabulary.js';
import { vocabularyOf } from '../../shop/vocabulary.js';
import { casesOf, scriptsIn, shopOf } from './scripts.js';

export interface Example {
  readonly text: string;
  readonly subject: string;
}

export interface Message {
  readonly text: string;
  /** The row that answers it, if one does. */
  readonly row?: string;
  readonly kind: (typeof KINDS)[number];
}

/** An FAQ and what is put to it. */
export interface Trial {
  readonly rows: readonly FaqWords[];
  readonly messages: readonly Message[];
  readonly weight?: number;
}

const FOLDER = 'corpus/faq';
/** A row may answer these as well as the bot does, so they count neither way. */
const EITHER = /hours|delivery_info|payment_info|promotions|allergens|availability|menu|picture|recommend|discount|\+/;

const SHARE_WITH_ANSWERS = 0.5;
const SHARE_WITH_HEADINGS = 0.12;

const [shuffle, random] = [seededShuffle(), seededRandom()];

/** The questions in the files whose names start with `prefix`. */
export function writtenExamples(prefix: string): Example[] {
  const names = readdirSync(FOLDER).filter((name) => name.startsWith(prefix));
  const sections = names.flatMap((name) => readFileSync(`${FOLDER}/${name}`, 'utf8').split(/^\[/m).slice(1));
  return sections.flatMap((section) => {
    const [subject = '', questions = ''] = section.split(']\n');
    const texts = questions.split(/[|\n]/).map((text) => text.trim());
    return texts.filter(Boolean).map((text) => ({ text, subject }));
  });
}

/** One for each shop under `folder`. */
export async function shopTrials(folder: string): Promise<Trial[]> {
  const trials = new Map<string, Trial>();
  for (const script of scriptsIn([folder])) {
    const name = dirname(script);
    const steps = casesOf(script).flat();
    const messages = steps.flatMap(({ text, means }) => (text && means ? messageOf(text, means) : []));
    const rows = vocabularyOf(await shopOf(script)).faqs;
    trials.set(name, { rows, messages: [...(trials.get(name)?.messages ?? []), ...messages] });
  }
  return [...trials.values()];
}

function messageOf(text: string, means: string): Message[] {
  if (EITHER.test(means)) return [];
  if (means.startsWith('faq:')) return [{ text, kind: 'question', row: means.slice('faq:'.length) }];
  if (means === 'other') return [{ text, kind: 'other' }];
  return [{ text, kind: means === 'stray' || means === 'chat' ? 'stray' : 'dealing' }];
}

/**
 * An FAQ of `size` subjects, each with one or two of its examples as the row's questions. The `asked` examples are put
 * to it, and those of subjects that it lacks are near misses.
 */
export function madeUpTrial(examples: readonly Example[], asked: readonly Example[], size: number): Trial {
  const subjects = shuffle([...new Set(examples.map(({ subject }) => subject))].filter((one) => one !== 'none'));
  const rows = subjects.slice(0, size).map((id) => {
    const texts = shuffle(examples.filter(({ subject }) => subject === id).map(({ text }) => text));
    // A real answer brings more of the subject's words, and so does one more of its examples.
    const answers = random() < SHARE_WITH_ANSWERS ? texts.slice(2, 3) : [];
    const questions = texts.slice(0, random() < 0.3 ? 1 : 2);
    // Some owners write a heading in place of a question.
    if (random() < SHARE_WITH_HEADINGS) questions[questions.length - 1] = id.replaceAll('-', ' ');
    return { id, questions, answers };
  });
  const messages = asked.flatMap(({ text, subject }): Message[] => {
    const row = rows.find(({ id }) => id === subject);
    if (row) return [...row.questions, ...row.answers].includes(text) ? [] : [{ text, kind: 'question', row: row.id }];
    return random() < (subject === 'none' ? 0.4 : 0.04 + size / subjects.length / 3)
      ? [{ text, kind: 'question' }]
      : [];
  });
  return { rows, messages: [...messages, ...repeated(rows.slice(0, 3))] };
}

/** Customers also ask in a row's own words, or nearly. */
export function repeated(rows: readonly FaqWords[]): Message[] {
  return rows.flatMap(({ id, questions: [text = ''] }) => {
    const polite = /\p{Script=Thai}/u.test(text) ? `สอบถามค่ะ ${text}คะ` : `hi, ${text} please?`;
    return [text, polite].map((wording) => ({ text: wording, kind: 'question', row: id }));
  });
}

/** The same messages put to only a few of the rows, as in a shop that has just kept its first answers. */
export function withFewerRows({ rows, messages }: Trial, size: number): Trial {
  const kept = shuffle([...rows]).slice(0, size);
  const asked = messages.flatMap((message): Message[] => {
    if (kept.some(({ id }) => id === message.row)) return [message];
    return random() < (message.kind === 'dealing' ? 0.03 : 0.3) ? [{ ...message, row: undefined }] : [];
  });
  return { rows: kept, messages: asked };
}

/** Rows that differ in one number, each asked word for word, and a number that none of them has. */
export function numberedTrial({ text }: Example): Trial {
  const numbered = (at: number): string => `${text} ${11 + 7 * at}`;
  const rows = Array.from({ length: 6 }, (_, at) => ({ id: String(at), questions: [numbered(at)], answers: [] }));
  return { rows, messages: [...repeated(rows.slice(0, 3)), { text: numbered(rows.length), kind: 'question' }] };
}

export function joined(a: Trial, b: Trial): Trial {
  const ofRows = b.messages.filter(({ row }) => row);
  return { rows: [...a.rows, ...b.rows], messages: [...a.messages, ...ofRows] };
}
