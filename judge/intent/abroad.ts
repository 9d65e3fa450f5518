import { Phrasebook } from '../text/phrasebook.js';
import { type Token, tokenise } from '../text/tokens.js';
import type { Request } from './request.js';
import type { Utterance } from './utterance.js';
import { WordLists } from './words.js';

const ABROAD = new WordLists('intent/abroad');
const HOME = 'TH';
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

let countries: Phrasebook | undefined;

export function goesAbroad({ masked: { tokens } }: Utterance): boolean {
  return ABROAD.find(tokens).some(({ meanings, to }) => meanings.includes('abroad') || countryNames().at(tokens, to));
}

/** "How long does it take to Japan?" is not answered by a row that speaks of no other country. */
export function isBeyondRow({ said, readers }: Request, id: string): boolean {
  const row = goesAbroad(said) && readers.vocabulary.faqs.find((one) => one.id === id);
  return !!row && !speaksOfAbroad(tokenise([...row.questions, ...row.answers].join('\n')));
}

function speaksOfAbroad(tokens: readonly Token[]): boolean {
  return ABROAD.sectionsIn(tokens).has('abroad') || countryNames().find(tokens).length > 0;
}

function countryNames(): Phrasebook {
  if (countries) return countries;
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter((code) => code !== HOME);
  const languages = ['en', 'th'].map((tag) => new Intl.DisplayNames(tag, { type: 'region', fallback: 'none' }));
  return (countries = new Phrasebook(codes.map((code) => [code, languages.flatMap((names) => names.of(code) ?? [])])));
}
