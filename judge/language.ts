import { LINK, type Utterance } from './intent/utterance.js';
import { withMasks } from './intent/words.js';
import { readWords } from './text/language-data.js';
import { Phrasebook } from './text/phrasebook.js';
import { type Token, tokenise } from './text/tokens.js';
import type { Language } from './vocabulary.js';

const WORDS = new Phrasebook([...readWords('language', ['en'])].map(([kind, all]) => [kind, all.map(withMasks)]));
/** A size or a product's code is no word. */
const WORD = /^(?=.*[aeiouy])[a-z]{3,}$/;

/** What a message is written in, if its words tell. The shop's own names say little: a menu may be in one language only. */
export function languageOf({ plain, masked, text }: Utterance): Language | undefined {
  const isThai = ({ script }: Token): boolean => script === 'thai';
  const found = WORDS.find(masked.tokens);
  const isShared = (at: number): boolean =>
    found.some(({ from, to, meanings }) => from <= at && at < to && meanings.includes('shared'));
  const english = masked.tokens.filter((token, at) => WORD.test(token.text) && !isShared(at)).length;
  if (/\p{Script=Thai}/u.test(text)) return english < 2 || masked.tokens.some(isThai) ? 'th' : 'en';
  const tells = [...found, ...WORDS.find(plain.tokens.slice(0, 1))].some(({ meanings }) =>
    meanings.includes('telling'),
  );
  return tells || english > 0 ? 'en' : undefined;
}

const OTHER_LETTER = /[^\P{L}\p{Script=Thai}\p{Script=Latin}]/gu;

/** Most of it is in a script that the judges never learnt, such as Chinese or Lao. The menu's own names do not count. */
export function isInAnotherScript({ mentions: { masked } }: Utterance): boolean {
  const others = masked.match(OTHER_LETTER)?.length ?? 0;
  return others > 1 && others >= (masked.match(/\p{L}/gu)?.length ?? 0) / 2;
}

/** With nothing else to go by, "hi" or "latte" is answered in English, but "CF B07 XL" is not. */
export function likelyLanguageOf(said: Utterance): Language | undefined {
  if (isInAnotherScript(said)) return 'en';
  const tokens = tokenise(said.text.replace(LINK, ''));
  const isThaiIdiom = WORDS.find(tokens).some(({ meanings }) => meanings.includes('thai idiom'));
  return !isThaiIdiom && tokens.some((token) => /^(?=.*[aeiouy])[a-z]{2,}$/.test(token.text)) ? 'en' : undefined;
}
