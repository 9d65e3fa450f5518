import { isWholeName } from '../lexicon/entry.js';
import { wishId } from '../menu.js';
import {
  is,
  joined,
  marked,
  namesFood,
  quote,
  rewrite,
  type Rewritten,
  type Setting,
  spanning,
  type Term,
} from '../terms.js';

const LONGEST_NAME = { terms: 5, letters: 20 };

/** Words that may say whose dish follows. `used` takes in the dash or colon after them. */
interface Label {
  readonly words: readonly Term[];
  readonly used: number;
  /** A title or an unknown word shows it to be a name. */
  readonly isNameLike: boolean;
}

/** A person's name is copied and not read, since it may sound like a dish or a colour. */
export function findPeople(terms: readonly Term[], { passage }: Setting): Term[] {
  const labels = terms.map((_, at) => labelAt(terms, at));
  const isList = labels.filter(Boolean).length > 1;
  const person = (words: readonly Term[]): Term => ({
    ...spanning(words[0]!, words.at(-1)),
    kind: 'person',
    entry: undefined,
    ids: [wishId(quote(passage.raw, words))],
  });
  return rewrite(terms, (term, at): Rewritten | undefined => {
    const label = labels[at];
    const isMarked = label && label.used > label.words.length;
    const isOrdering = label && marked(term, 'titles') && is(terms[at + label.used], 'want');
    // "Teacher Pui wants some too" is somebody else. Without the "too", she may be the writer.
    const isJoining = isOrdering && is(terms[at + label.used + 1], 'also');
    const isNamed = isMarked ? label.isNameLike : isJoining && label.words.some((word) => is(word, 'unknown'));
    if (label && (isNamed || (isList && (isMarked || label.isNameLike))))
      return { terms: [person(label.words), { ...term, kind: 'stop', text: ':', entry: undefined }], used: label.used };
    if (isOrdering) return joined(terms, at, label.used, { kind: 'filler', entry: undefined });
    if (marked(term, 'introduces') && terms[at + 1] && !is(terms[at + 1], 'stop', 'question'))
      return joined(terms, at, 1 + nameFrom(terms, at + 1).length, { kind: 'remark', entry: undefined });

    const bearer = at > 0 ? bearerAfter(terms, at, passage.raw) : [];
    if (bearer.length > 0)
      return { terms: [person(marked(term, 'purpose') ? [term, ...bearer] : bearer)], used: bearer.length + 1 };
    // Between a title and an unknown word, a word of the menu is the first half of a name.
    const name =
      marked(term, 'titles') && is(terms[at + 1], 'menu') && is(terms[at + 2], 'unknown') ? nameFrom(terms, at) : [];
    return name.length > 2 && !namesFood(name)
      ? joined(terms, at, name.length, { kind: 'remark', entry: undefined })
      : undefined;
  });
}

function isSeparator(term: Term | undefined): boolean {
  return /^[-–—:=]$/.test(term?.text ?? '');
}

/** In Thai a name runs to the next space, unless that follows its title. In English it runs to a word of grammar. */
function nameFrom(terms: readonly Term[], at: number): Term[] {
  const words = terms.slice(at, at + LONGEST_NAME.terms);
  const length = words.findIndex((word, place) => {
    if (is(word, 'stop', 'want', 'number') || isSeparator(word)) return true;
    if (place > 0 && marked(word, 'polite')) return true;
    if (place === 0 || (marked(words[place - 1], 'titles') && !word.entry?.items.length)) return false;
    return word.entry?.items.length || (word.spaced && (word.thai || words[0]!.thai || !is(word, 'unknown')));
  });
  return length < 0 ? words : words.slice(0, length);
}

function labelAt(terms: readonly Term[], at: number): Label | undefined {
  const [last, first] = [terms[at - 1], terms[at]!];
  const hasTitle = marked(first, 'titles');
  const opensLine = !last || last.text === '\n' || (last.text === '-' && (terms[at - 2]?.text ?? '\n') === '\n');
  if (!opensLine && !is(last, 'stop') && !(first.thai && first.spaced && (hasTitle || isSeparator(terms[at + 1]))))
    return undefined;
  const words = nameFrom(terms, at);
  const used = words.length + Number(isSeparator(terms[at + words.length]));
  const name = hasTitle ? words.slice(1) : words;
  if (name.length === 0 || words.at(-1)!.end - first.start > LONGEST_NAME.letters) return undefined;
  const isOrder = (word: Term): boolean =>
    (!hasTitle && Boolean(word.entry?.inItems.length)) || is(word, 'request', 'oops', 'no');
  const following = terms.slice(at + used, at + used + 6);
  const dish = following.find((word) => is(word, 'menu', 'stop'));
  if (name.some(isOrder) || name.every((word) => marked(word, 'polite')) || !is(dish, 'menu')) return undefined;
  const isUnknown = name.some((word) => is(word, 'unknown', 'ordinary', 'chatter', 'unit'));
  const standsFirst = opensLine && name.length < 3 && is(following[0], 'menu', 'number');
  const isBare = used === words.length;
  if (isBare && !(hasTitle ? isUnknown || name.length === 1 : isUnknown && standsFirst)) return undefined;
  return { words, used, isNameLike: hasTitle || isUnknown };
}

/** The name after a dish: "for Alice", "(Ann)", "- Ann" at the end of a line, and the Thai "of" with a title. */
function bearerAfter(terms: readonly Term[], at: number, text: string): Term[] {
  const [link, first] = [terms[at]!, terms[at + 1]];
  const isLink = link.text === '(' || isSeparator(link) || marked(link, 'purpose') || marked(link, 'owner');
  if (!first || !isLink || !terms.slice(Math.max(0, at - 6), at).some((term) => is(term, 'menu'))) return [];
  const name = nameFrom(terms, at + 1);
  const next = terms[at + 1 + name.length];
  const hasTitle = marked(first, 'titles') && name.some((word) => word !== first && !is(word, 'filler'));
  const isUnknown = name.length < 3 && name.every((word) => is(word, 'unknown', 'ordinary'));
  if (marked(link, 'purpose')) return /\p{Lu}/u.test(text.charAt(first.start)) && (hasTitle || isUnknown) ? name : [];
  if (marked(link, 'owner'))
    return hasTitle &&
      !name.some(({ entry }) => isWholeName(entry)) &&
      !(is(next, 'menu', 'no', 'want') && !next?.spaced)
      ? name
      : [];
  // Alone in brackets, a nickname may also be a counting word or a word for a relative.
  const isBracketed = link.text === '(' && next?.text === ')' && name.length === 1 && is(first, 'unit', 'chatter');
  return (hasTitle || isUnknown || isBracketed) && (!next || is(next, 'stop')) ? name : [];
}
