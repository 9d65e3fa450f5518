import { distance } from 'fastest-levenshtein';
import { type Entry, isWholeName } from './lexicon/entry.js';
import type { Lexicon } from './lexicon/lexicon.js';
import { soundOf } from './lexicon/sounds.js';
import { thaiSound } from './lexicon/spelling.js';
import type { Token } from './tokens.js';

const MOST_PIECES = 6;
/** Each search by ear looks at the whole menu, so a message gets only so many. */
const MOST_SEARCHES = 40;

/** A Thai typo or a romanisation leaves a name in pieces, some unknown. Joins the pieces that come near a name. */
export function mendNames(tokens: readonly Token[], lexicon: Lexicon): Token[] {
  const mended: Token[] = [];
  const namesDish = tokens.some(({ entry }) => entry?.items.length);
  let searches = 0;
  for (let from = 0; from < tokens.length;) {
    const pieces = runFrom(tokens, from);
    let name: Token | undefined;
    while (pieces.some(isStrange) || isRomanised(pieces)) {
      const isPlaced = standsAsName(tokens, from, from + pieces.length, namesDish) && searches++ < MOST_SEARCHES;
      name = nameNear(pieces, isPlaced, lexicon);
      if (name) break;
      pieces.pop();
    }
    mended.push(...(name ? [name] : tokens.slice(from, from + 1)));
    from += name ? pieces.length : 1;
  }
  return withoutLoneGuesses(mended);
}

function isStrange({ kind, thai }: Token): boolean {
  return kind === 'unknown' || (kind === 'ordinary' && !thai);
}

/** "Gai ping" falls into parts of other names, though it is a name of its own in Thai. */
function isRomanised(pieces: readonly Token[]): boolean {
  const arePieces = pieces
    .slice(0, 2)
    .every(({ kind, thai, entry }) => kind === 'menu' && !thai && entry && !isWholeName(entry));
  return pieces.length > 1 && arePieces;
}

/** The tokens from here that could be one name. */
function runFrom(tokens: readonly Token[], from: number): Token[] {
  const run = tokens.slice(from, from + MOST_PIECES);
  const end = run.findIndex(
    ({ kind, thai, spaced }, at) =>
      kind === 'number' || kind === 'stop' || (at > 0 && (thai !== run[0]?.thai || (thai && spaced))),
  );
  return end < 0 ? run : run.slice(0, end);
}

/** The stretch stands where only a name would: beside a count, options aside, or by itself in a Thai list. */
function standsAsName(tokens: readonly Token[], from: number, to: number, namesDish: boolean): boolean {
  const [first, previous, next] = [tokens[from], tokens[from - 1], tokens[to]];
  const isBeyondOptions = ({ entry }: Token): boolean => !entry?.options.length;
  const isEdge = (token: Token | undefined): boolean => !token || !isStrange(token);
  const trailing = tokens.slice(to, to + 4).find(isBeyondOptions)?.kind;
  if (first?.thai) {
    const isAskedFor = previous?.kind === 'want' && (isEdge(next) || next?.spaced === true);
    const isListed =
      opensWord(first, previous) && (!next || opensWord(next, undefined) || next.kind === 'and') && namesDish;
    const isEdited =
      next?.kind === 'remove' || next?.kind === 'becomes' || (previous?.kind === 'remove' && isEdge(next));
    return (
      isAskedFor ||
      isListed ||
      isEdited ||
      ((first.spaced || isEdge(previous)) && (trailing === 'number' || trailing === 'unit'))
    );
  }
  const leading = tokens.slice(Math.max(0, from - 4), from).findLast(isBeyondOptions)?.kind;
  const isLed = leading === 'number' || leading === 'article' || previous?.kind === 'menu';
  return isEdge(next) && (isLed || (isEdge(previous) && (trailing === 'times' || trailing === 'number')));
}

function opensWord({ spaced }: Token, previous: Token | undefined): boolean {
  return spaced || previous?.kind === 'and' || previous?.kind === 'with';
}

function nameNear(pieces: readonly Token[], isPlaced: boolean, lexicon: Lexicon): Token | undefined {
  const [first] = pieces;
  const text = pieces.map((piece) => piece.text).join('');
  const isUnknown = pieces.some(({ kind }) => kind === 'unknown');
  const misspelt = first?.thai ? lexicon.get(lexicon.thaiSpeller.nearest(text) ?? '') : undefined;
  const isClipped =
    isPlaced &&
    first?.thai &&
    text.length > 3 &&
    !lexicon.knownWords.has(text) &&
    !pieces.some(({ entry }) => entry?.role);
  const entry =
    misspelt ??
    (isClipped ? lexicon.clipped(text) : undefined) ??
    (isPlaced || (isUnknown && !first?.thai) ? byEar(pieces, isPlaced, lexicon) : undefined);
  if (!first || !entry) return undefined;
  // A dish followed by an unknown word is that dish with a wish, not a typo of a longer one.
  const hidesItem = first.thai && pieces.some((piece) => piece.entry?.items.some((id) => !entry.inItems.includes(id)));
  if (hidesItem || pieces.some((piece) => piece.entry === entry)) return undefined;
  const doubtful = !isPlaced && text.length < 12;
  return { ...first, kind: 'menu', entry, text, end: pieces.at(-1)?.end ?? first.end, doubtful };
}

/** How far a sound may be from a name, for each letter of the whole and of the part that was not recognised. */
const GAP_PER_LETTER = { whole: 0.14, strange: 0.2 };
/** A shorter sound is too like other words, unless it is a whole name in the same script. */
const SHORTEST_SOUND = 6;

function byEar(pieces: readonly Token[], isPlaced: boolean, { ear, knownWords }: Lexicon): Entry | undefined {
  const soundOfAll = (some: readonly Token[]): string => soundOf(some.map(({ text }) => text).join(''));
  const sound = soundOfAll(pieces);
  // Real words that only come near a name are meant as they stand: ชาขาว is no ชาเขียว.
  const isMisspelt = pieces.some(
    ({ kind, entry, text, thai }) => (kind === 'ordinary' && !thai) || (!entry && (thai || !knownWords.has(text))),
  );
  if (pieces[0]?.thai && knownWords.has(pieces.map(({ text }) => text).join(''))) return undefined;
  const isLatinRun = pieces.length > 1 && !pieces[0]?.thai;
  if (!(isMisspelt || isLatinRun) || sound.length < (isPlaced ? 3 : SHORTEST_SOUND)) return undefined;
  const strange = soundOfAll(pieces.filter(({ kind }) => kind !== 'menu'));
  const gap = Math.min(sound.length * GAP_PER_LETTER.whole, (strange.length - 1) * GAP_PER_LETTER.strange);
  const mayGuess = isPlaced && isMisspelt && sound.length >= SHORTEST_SOUND + (pieces[0]?.thai ? 0 : 1);
  return ear
    .near(sound, mayGuess ? gap : 0)
    .find((entry) => isBelievable(entry, pieces, sound) && (isPlaced || isWholeName(entry) || pieces.length > 1));
}

function isBelievable(entry: Entry, pieces: readonly Token[], sound: string): boolean {
  const [isThaiName, isThaiText] = [/^[ก-๎]/.test(entry.key), pieces[0]?.thai === true];
  if (isThaiName && isThaiText) {
    // The ear knows no tones or vowel lengths, so Thai must also look like the name.
    const [typed, name] = [thaiSound(pieces.map(({ text }) => text).join('')), thaiSound(entry.key)];
    if (distance(typed, name) * (isWholeName(entry) ? 3 : 4) >= name.length) return false;
    if (sound.length >= SHORTEST_SOUND - 1) return true;
  }
  // One English word that only comes near a name of two is a word of its own: lemonade is no lemon tea.
  if (!isThaiName && !isThaiText && pieces.length === 1 && entry.words > 1) {
    if (distance(pieces[0]?.text ?? '', entry.key) > 2 && soundOf(entry.key) !== sound) return false;
  }
  if (!isWholeName(entry)) return sound.length >= SHORTEST_SOUND + (isThaiText && !isThaiName ? 2 : 0);
  if (sound.length >= SHORTEST_SOUND) return true;
  const isRomanisedDish =
    isThaiName &&
    !isThaiText &&
    entry.items.length > 0 &&
    pieces.every(({ kind, text }) => kind === 'unknown' && !/c(?!h)/.test(text));
  return isRomanisedDish || (sound.length > 3 && (isThaiName === isThaiText || (pieces.length > 1 && !isThaiText)));
}

const ORDER_SIGNS = new Set<Token['kind']>([
  'menu',
  'number',
  'unit',
  'with',
  'article',
  'extra',
  'no',
  'want',
  'times',
]);

function withoutLoneGuesses(tokens: readonly Token[]): Token[] {
  const standsAlone = tokens.filter(({ kind }) => kind !== 'filler' && kind !== 'stop').length === 1;
  return tokens.map((token, at) => {
    if (!token.doubtful || standsAlone) return token;
    const reach = token.thai ? 1 : 2;
    const near = tokens.slice(Math.max(0, at - reach), at + reach + 1);
    const backed = near.some((other) => other !== token && ORDER_SIGNS.has(other.kind));
    return backed ? token : { ...token, kind: 'unknown', entry: undefined };
  });
}
