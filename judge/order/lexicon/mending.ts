import { distance } from 'fastest-levenshtein';
import { holds } from '../ids.js';
import { isThai } from '../language.js';
import { is, rewrite, spanning, type Term } from '../terms.js';
import { type Entry, isWholeName } from './entry.js';
import type { Lexicon } from './lexicon.js';
import { soundOf, thaiSound } from './spelling.js';

const MOST_PIECES = 6;
/** Each attempt searches the menu, so a message gets only so many. */
const MOST_ATTEMPTS = 40;
/** How far a sound may be from a name, for each letter of the whole and of the part that was not recognised. */
const GAP_PER_LETTER = { whole: 0.14, strange: 0.2 };
/** A shorter sound is too like other words, unless it is a whole name in the same script. */
const SHORTEST_SOUND = 6;

/** A Thai typo or a romanisation leaves a name in pieces, some unknown. Joins the pieces that come near a name. */
export function mendNames(terms: readonly Term[], lexicon: Lexicon): Term[] {
  const namesDish = terms.some(({ entry }) => entry?.items.length);
  let attempts = 0;
  const mended = rewrite(terms, (_, from) => {
    const pieces = attempts < MOST_ATTEMPTS ? runFrom(terms, from) : [];
    for (; pieces.some(isStrange) || isRomanised(pieces); pieces.pop()) {
      const isPlaced = standsAsName(terms, from, from + pieces.length, namesDish);
      // Talk is most of what is unknown. Only beside a part of a name may it hide a longer one.
      if (!isPlaced && pieces.length > 3 && !pieces.some((piece) => is(piece, 'menu'))) continue;
      attempts += isPlaced ? 1 : 0.25;
      const name = nameNear(pieces, isPlaced, lexicon);
      if (name) return { terms: [name], used: pieces.length };
    }
    return undefined;
  });
  return withoutLoneGuesses(mended);
}

function isStrange(term: Term | undefined): boolean {
  return is(term, 'unknown') || (is(term, 'ordinary') && !term?.thai);
}

/** "Gai ping" falls into parts of other names, though it is a name of its own in Thai. */
function isRomanised(pieces: readonly Term[]): boolean {
  const isPart = (term?: Term): boolean => is(term, 'menu') && !term?.thai && !isWholeName(term?.entry);
  return isPart(pieces[0]) && isPart(pieces[1]);
}

/** The terms from here that could be one name. */
function runFrom(terms: readonly Term[], from: number): Term[] {
  const run = terms.slice(from, from + MOST_PIECES);
  const end = run.findIndex(
    ({ kind, thai, spaced, measures }, at) =>
      kind === 'number' || kind === 'stop' || measures || (at > 0 && (thai !== run[0]!.thai || (thai && spaced))),
  );
  return end < 0 ? run : run.slice(0, end);
}

/** The stretch stands where only a name would: beside a count, options aside, or by itself in a Thai list. */
function standsAsName(terms: readonly Term[], from: number, to: number, namesDish: boolean): boolean {
  const [first, previous, next] = [terms[from]!, terms[from - 1], terms[to]];
  const isBeyondOptions = ({ entry }: Term): boolean => !entry?.options.length;
  const trailing = terms.slice(to, to + 4).find(isBeyondOptions);
  if (!first.thai) {
    const isLed = is(terms.slice(Math.max(0, from - 4), from).findLast(isBeyondOptions), 'number', 'article');
    const isCounted = !isStrange(previous) && is(trailing, 'times', 'number');
    return !isStrange(next) && (isLed || is(previous, 'menu') || isCounted);
  }
  const isAskedFor = is(previous, 'want') && (!isStrange(next) || next!.spaced);
  const isListed =
    namesDish && (first.spaced || is(previous, 'and', 'with')) && (!next || next.spaced || is(next, 'and'));
  const isEdited = is(next, 'remove', 'becomes') || (is(previous, 'remove') && !isStrange(next));
  const isCounted = is(trailing, 'number', 'unit', 'dozen') || trailing?.measures !== undefined;
  return isAskedFor || isListed || isEdited || ((first.spaced || !isStrange(previous)) && isCounted);
}

function nameNear(pieces: readonly Term[], isPlaced: boolean, lexicon: Lexicon): Term | undefined {
  const first = pieces[0]!;
  const text = pieces.map((piece) => piece.text).join('');
  const isOwnWord = lexicon.knownWords.has(text) && !first.entry?.vague;
  const mayBeClipped =
    isPlaced && text.length > (first.thai ? 3 : 2) && !isOwnWord && !pieces.some(({ entry }) => entry?.role);
  const entry =
    (first.thai ? lexicon.get(lexicon.speller.nearest(text)) : undefined) ??
    (mayBeClipped && first.thai ? lexicon.clipped(text) : undefined) ??
    (isPlaced || (!first.thai && pieces.some((piece) => is(piece, 'unknown')))
      ? byEar(pieces, text, isPlaced, lexicon)
      : undefined) ??
    (mayBeClipped && !first.thai ? latinClipping(text, lexicon) : undefined);
  if (!entry) return undefined;
  // A dish followed by an unknown word is that dish with a wish, not a typo of a longer one.
  const hidesItem = first.thai && pieces.some((piece) => piece.entry?.items.some((id) => !holds(entry.inItems, id)));
  if (hidesItem || pieces.some((piece) => piece.entry === entry)) return undefined;
  const guess = !isPlaced && text.length < 12 ? 'weak' : 'firm';
  return { ...spanning(first, pieces.at(-1)), kind: 'menu', entry, text, guess, value: undefined };
}

/** "Pep" and "american" stop in the middle of one dish's first word. */
function latinClipping(text: string, lexicon: Lexicon): Entry | undefined {
  const entry = lexicon.get(text)?.inItems.length ? undefined : lexicon.clipped(text);
  return entry?.inItems.length === 1 ? entry : undefined;
}

function byEar(pieces: readonly Term[], text: string, isPlaced: boolean, lexicon: Lexicon): Entry | undefined {
  const { thai } = pieces[0]!;
  // Real words that only come near a name are meant as they stand: white tea is no green tea.
  const isMisspelt = pieces.some((piece) =>
    piece.entry ? is(piece, 'ordinary') && !thai : thai || !lexicon.knownWords.has(piece.text),
  );
  if (thai ? !isMisspelt || lexicon.knownWords.has(text) : !isMisspelt && pieces.length === 1) return undefined;
  const sound = soundOf(text);
  if (sound.length < (isPlaced ? 3 : SHORTEST_SOUND)) return undefined;
  const strange = soundOf(pieces.map((piece) => (is(piece, 'menu') ? '' : piece.text)).join(''));
  const gap = Math.min(sound.length * GAP_PER_LETTER.whole, (strange.length - 1) * GAP_PER_LETTER.strange);
  const mayGuess = isPlaced && isMisspelt && sound.length >= SHORTEST_SOUND + (thai ? 0 : 1);
  return lexicon.ear
    .near(sound, mayGuess ? gap : 0)
    .find((entry) => isBelievable(entry, pieces, text, sound) && (isPlaced || isWholeName(entry) || pieces.length > 1));
}

function isBelievable(entry: Entry, pieces: readonly Term[], text: string, sound: string): boolean {
  const [isThaiName, isThaiText, isWhole] = [isThai(entry.key), isThai(text), isWholeName(entry)];
  if (isThaiName && isThaiText) {
    // The ear knows no tones or vowel lengths, so Thai must also look like the name.
    const name = thaiSound(entry.key);
    if (distance(thaiSound(text), name) * (isWhole ? 3 : 4) >= name.length) return false;
    if (sound.length >= SHORTEST_SOUND - 1) return true;
  }
  // One English word that only comes near a name of two is a word of its own: lemonade is no lemon tea.
  const isOneForTwo = !isThaiName && !isThaiText && pieces.length === 1 && entry.words > 1;
  if (isOneForTwo && distance(text, entry.key) > 2 && soundOf(entry.key) !== sound) return false;
  if (!isWhole) return sound.length >= SHORTEST_SOUND + (isThaiText && !isThaiName ? 2 : 0);
  if (sound.length >= SHORTEST_SOUND) return true;
  const isRomanisedDish = isThaiName && !isThaiText && entry.items.length > 0 && pieces.every((one) => !one.entry);
  return isRomanisedDish || (sound.length > 3 && (isThaiName === isThaiText || (pieces.length > 1 && !isThaiText)));
}

function withoutLoneGuesses(terms: readonly Term[]): Term[] {
  const standsAlone = terms.filter((term) => !is(term, 'filler', 'stop')).length === 1;
  return rewrite(terms, (term, at) => {
    if (term.guess !== 'weak' || standsAlone) return undefined;
    const reach = term.thai ? 1 : 2;
    const isBacked = terms
      .slice(Math.max(0, at - reach), at + reach + 1)
      .some(
        (near) =>
          near !== term && is(near, 'menu', 'number', 'unit', 'with', 'article', 'extra', 'no', 'want', 'times'),
      );
    return isBacked ? undefined : { ...term, kind: 'unknown', entry: undefined, guess: undefined };
  });
}
