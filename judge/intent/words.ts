import { CATEGORY_MASK, ITEM_MASK, NUMBER_MASK, OPTION_MASK } from '../order/reader.js';
import { readWords } from '../text/language-data.js';
import { type Found, Phrasebook } from '../text/phrasebook.js';
import { type Token, tokenise } from '../text/tokens.js';

/** The placeholders of the language files, and what the reader puts in place of a shop's words and numbers. */
export const MASKS = { item: ITEM_MASK, option: OPTION_MASK, category: CATEGORY_MASK, n: NUMBER_MASK } as const;

export function withMasks(phrase: string): string {
  return phrase.replace(/\{(item|option|category|n)\}/g, (_, name: keyof typeof MASKS) => MASKS[name]);
}

/** The phrases of a language file, by section. The file is read when first needed. */
export class WordLists {
  private phrasebook?: Phrasebook;

  constructor(private readonly file: string) {}

  /** The longest phrase wins, and none overlap. */
  find(tokens: readonly Token[]): Found<string>[] {
    return this.book.find(tokens);
  }

  /** The longest phrase at each token, so that phrases may overlap. Nothing is found inside a look-alike. */
  findAll(tokens: readonly Token[]): Found<string>[] {
    const all: Found<string>[] = [];
    for (let from = 0; from < tokens.length; from++) {
      const found = this.book.at(tokens, from);
      if (found?.meanings.includes('look-alike')) from = found.to - 1;
      else if (found) all.push(found);
    }
    return all;
  }

  sectionsIn(tokens: readonly Token[]): Set<string> {
    return new Set(this.findAll(tokens).flatMap(({ meanings }) => meanings));
  }

  private get book(): Phrasebook {
    return (this.phrasebook ??= new Phrasebook(
      [...readWords(this.file)].map(([section, phrases]) => [section, phrases.map(withMasks)]),
    ));
  }
}

export const DETAILS = new WordLists('intent/details');

/** The text with each phrase of these sections of `details.txt` rewritten. */
export function rewritten(text: string, sections: readonly string[], rewrite: (phrase: string) => string): string {
  return DETAILS.find(tokenise(text))
    .filter(({ meanings }) => meanings.some((section) => sections.includes(section)))
    .reduceRight(
      (result, { start, end }) => result.slice(0, start) + rewrite(text.slice(start, end)) + result.slice(end),
      text,
    );
}

const SPELLINGS = new WordLists('intent/spellings');
const [DROPPED, KEPT] = ['-', '='];

/** The text in the one spelling that the judge knows, without polite endings. */
export function respelt(tokens: readonly Token[]): string {
  const found = new Map(SPELLINGS.find(tokens).map((phrase) => [phrase.from, phrase]));
  let text = '';
  for (let at = 0; at < tokens.length; at++) {
    const { text: written, script, spaced } = tokens[at]!;
    const { meanings: [spelling = KEPT] = [], to = at + 1 } = found.get(at) ?? {};
    const next = tokens[to];
    // An ending inside a run of Thai is as likely to be the start of a word.
    const isKept =
      spelling === KEPT || (spelling === DROPPED && next?.script === 'thai' && !next.spaced && !found.has(to));
    if (spaced || (script === 'latin' && at > 0)) text += ' ';
    text += isKept ? written : spelling === DROPPED ? ' ' : spelling;
    if (!isKept) at = to - 1;
  }
  return text.replace(/ +/g, ' ').trim();
}
