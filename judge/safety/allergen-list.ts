import { rangeOf, type TokenRange } from '../text/phrasebook.js';
import { allergenName, misspeltAllergen, type NamedAllergen } from './allergens.js';
import { means, type Talk } from './talk.js';

/** An allergen as a customer names it. `isKnown` is false for a word that only stands where a name would. */
export interface Name extends TokenRange {
  readonly word: string;
  readonly isKnown: boolean;
  /** It is a part of an item's name, or it is counted, so it is probably being ordered. */
  readonly isOrdered: boolean;
}

const LONGEST_UNKNOWN = { latin: 3, thai: 12 };
const ENDS_A_NAME = [
  'not a name',
  'filler',
  'and',
  'allergic',
  'allergy',
  'self',
  'likewise',
  'laughter',
  'other sense',
];
const IN_A_LIST: ReadonlySet<string | undefined> = new Set(',:-–()\n*•');

/** Reads the list of allergens beside a mention of an allergy. */
export class AllergenList {
  readonly known: readonly Name[];

  constructor(
    private readonly talk: Talk,
    allergens: readonly NamedAllergen[],
    private readonly items: readonly TokenRange[],
  ) {
    this.known = allergens.map((range) => this.named(range, talk.passage.quote(range).toLowerCase(), true));
  }

  /** The names from a token on. After a mere pause only one that is not being ordered counts: "แพ้กุ้ง ไข่เจียว 1". */
  after(token: number): Name[] {
    const { talk } = this;
    const { tokens } = talk.passage;
    const names: Name[] = [];
    let isJoined = true;
    for (let at = token; at < tokens.length;) {
      const phrase = talk.at(at);
      const known = this.known.find(({ from }) => from === at);
      const startsClause =
        talk.passage.clauseAt(at).from === at && at > 0 && ![':', '('].includes(tokens[at - 1]?.text ?? '');
      if (known && known.to >= (phrase?.to ?? 0)) {
        if (known.isOrdered && (!isJoined || (startsClause && names.length === 0))) break;
        if (!isJoined && means(talk.at(known.to), 'fine')) break;
        names.push(known);
        [at, isJoined] = [known.to, false];
      } else if (phrase && means(phrase, 'not served') && isJoined) {
        // What runs on from it is a part of it, as the crab is in แพ้ทางปู.
        if (
          tokens[phrase.to]?.spaced === false &&
          !means(talk.at(phrase.to), 'and', 'filler') &&
          tokens[phrase.to]?.script === 'thai'
        )
          break;
        [at, isJoined] = [phrase.to, false];
      } else if (phrase && means(phrase, 'and', 'filler')) {
        [at, isJoined] = [phrase.to, isJoined || means(phrase, 'and')];
      } else if (IN_A_LIST.has(tokens[at]?.text)) {
        at++;
      } else {
        const unknown = this.unknownAt(at);
        if (!unknown || !this.isListed(unknown, isJoined && !(startsClause && names.length === 0))) break;
        names.push(unknown);
        [at, isJoined] = [unknown.to, false];
      }
    }
    return names;
  }

  /** The names that end at a token, as in "nut and dairy allergy". */
  before(token: number): Name[] {
    const { talk } = this;
    const { tokens } = talk.passage;
    const names: Name[] = [];
    for (let at = token; at > 0;) {
      const known = this.known.find(({ to }) => to === at);
      const phrase = talk.phrases.find(({ to }) => to === at);
      if (known) {
        if (known.isOrdered && names.length > 0) break;
        names.unshift(known);
        at = known.from;
      } else if (phrase && means(phrase, 'and', 'filler')) at = phrase.from;
      else if (tokens[at - 1]?.text === ',' && names.length > 0) at--;
      else {
        const isKind = tokens[at - 1]?.script === 'latin' && !phrase && (at === token || means(talk.at(at), 'and'));
        const unknown = isKind && this.unknownAt(at - 1);
        if (unknown && (unknown.isKnown || this.isIntroduced(at - 1))) names.unshift(unknown);
        break;
      }
    }
    return names;
  }

  /** Whether the first thing named from a token on is nothing that a shop serves. */
  isNotServed(token: number): boolean {
    for (let phrase = this.talk.at(token); phrase; phrase = this.talk.at(phrase.to)) {
      if (means(phrase, 'not served')) return true;
      if (!means(phrase, 'filler')) break;
    }
    return false;
  }

  /** "A quinoa allergy" and "quinoa allergy", but not "you mentioned allergy". */
  private isIntroduced(token: number): boolean {
    const lead = this.talk.phrases.find(({ to }) => to === token);
    return this.talk.passage.clauseAt(token).from === token || means(lead, 'filler', 'between');
  }

  /** Without an "and" before it, a strange word is in the list only if the list goes on after it. */
  private isListed(name: Name, isJoined: boolean): boolean {
    if (name.isOrdered) return false;
    const { tokens } = this.talk.passage;
    const isFollowed = means(this.talk.at(name.to), 'and') || means(this.talk.at(name.to + 1), 'and');
    return isJoined || name.isKnown || (isFollowed && tokens[name.from - 1]?.text === ',');
  }

  private unknownAt(from: number): Name | undefined {
    const { passage } = this.talk;
    const { tokens } = passage;
    const { script, text = '' } = tokens[from] ?? {};
    if (script !== 'latin' && script !== 'thai') return undefined;
    const end = Math.min(passage.clauseAt(from).to, from + LONGEST_UNKNOWN[script]);
    let to = from;
    while (to < end && tokens[to]?.script === script && !this.endsName(to, to > from)) to++;
    if (to === from || (to === from + 1 && text.length < 3)) return undefined;
    const range = rangeOf(tokens, from, to);
    const typed = passage.quote(range).toLowerCase();
    const meant = misspeltAllergen(typed);
    return this.named(range, meant ? allergenName(meant, script === 'thai' ? 'th' : 'en') : typed, !!meant);
  }

  private endsName(token: number, isInside: boolean): boolean {
    const phrase = this.talk.phrases.find(({ from }) => from === token);
    return means(phrase, ...ENDS_A_NAME) || (isInside && this.known.some(({ from }) => from === token));
  }

  private named(range: TokenRange, word: string, isKnown: boolean): Name {
    const { from, to, start, end } = range;
    const isInItem = this.items.some((item) => item.from <= from && item.to >= to && item.to - item.from > to - from);
    const next = this.talk.passage.tokens.slice(to, to + LONGEST_UNKNOWN.thai);
    const count = next.find(({ spaced, script }) => spaced || script !== 'thai');
    const isCounted =
      count?.script === 'digit' && !this.talk.has({ from: to, to: to + next.indexOf(count) }, ...ENDS_A_NAME);
    return { from, to, start, end, word, isKnown, isOrdered: isInItem || isCounted };
  }
}
