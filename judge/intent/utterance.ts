import type { Mentions, OrderReader } from '../order/reader.js';
import { Passage } from '../text/passage.js';
import { keyOf, tokenise } from '../text/tokens.js';
import type { Named } from '../vocabulary.js';
import { cuesIn, type SaidCue } from './cues.js';
import { DETAILS, MASKS, respelt, rewritten } from './words.js';

/** The reader masks "sweet" and "regular" as options, so these are also looked for among the words as written. */
const OF_QUALITIES: readonly SaidCue[] = ['habit', 'liking', 'fault', 'usual', 'allergy'];

const LAUGHTER = /(?<![\d/.:-])5{3,}\+?(?![\d/.:-])/g;
export const LINK = /(?:https?:\/\/|www\.)\S+/gi;
const QUOTED = /^[^"“\n]{0,30}["“][^"”\n]*/;
const NUMBER = /\d+(?:[.,/]\d+)?/g;
const SPACE_BY_MASK = / ?([\ue000-\ue003]) ?/g;
const RUN_OF_OPTIONS = new RegExp(`${MASKS.option}(?:,? ?${MASKS.option})+`, 'g');

/** A message or a part of one, with what is known of its words whatever the situation. */
export class Utterance {
  readonly mentions: Mentions;
  /** Respelt, with the shop's names and all numbers masked, so that one judge serves every shop. */
  readonly masked: Passage;
  /** Respelt, with nothing masked. */
  readonly plain: Passage;
  readonly cues: ReadonlySet<SaidCue>;
  /** The sections of `lang/en/intent/details.txt` that it has words from. */
  readonly details: ReadonlySet<string>;
  private key?: string;

  constructor(
    readonly text: string,
    reader: OrderReader,
  ) {
    const written = new Passage(respelt(tokenise(text)));
    const sections = DETAILS.sectionsIn(written.tokens);
    const spoken = (sections.has('dictation') ? withoutDictation(text) : text)
      .replace(LAUGHTER, '😂')
      .replace(LINK, '🔗');
    this.plain = spoken === text ? written : new Passage(respelt(tokenise(spoken)));
    this.details = spoken === text ? sections : DETAILS.sectionsIn(this.plain.tokens);
    this.mentions = reader.mentions(
      sections.has('set-apart') ? rewritten(spoken, ['set-apart'], (word) => ` ${word} `) : spoken,
    );
    this.masked = new Passage(evened(respelt(tokenise(this.mentions.masked))));
    this.cues = new Set([...cuesIn(this.masked), ...cuesIn(this.plain).filter((cue) => OF_QUALITIES.includes(cue))]);
  }

  /** What the linear judge reads: the masked words, and a made-up word for each cue. */
  get view(): string {
    return [this.masked.raw, ...[...this.cues].map((cue) => `q${cue.replace(' ', '')}q`)].join(' ');
  }

  get namesItem(): boolean {
    return this.mentions.items.length > 0;
  }

  get namesAnything(): boolean {
    const { items, options, groups, categories } = this.mentions;
    return items.length + options.length + groups.length + categories.length > 0;
  }

  /** A word such as "cake" fits several items, and may mean none of them. */
  get isVague(): boolean {
    return this.mentions.items.length >= this.masked.raw.split(MASKS.item).length;
  }

  /** The order reader accounts for every word. */
  get isExplained(): boolean {
    return this.mentions.leftoverShare === 0;
  }

  has(...cues: readonly SaidCue[]): boolean {
    return cues.some((cue) => this.cues.has(cue));
  }

  /** Whether one of the names stands whole in the text, and was not guessed from a part or through a typo. */
  spellsOut(named: Named | undefined): boolean {
    const key = (this.key ??= this.plain.tokens.map((token) => token.key).join(''));
    return named?.names.some((name) => key.includes(keyOf(name))) ?? false;
  }
}

/** Blanks what is to be written on a card or a cake, which asks nothing of the shop. Offsets stay as they are. */
export function withoutDictation(text: string): string {
  const lead = DETAILS.findAll(tokenise(text)).find(({ meanings }) => meanings.includes('dictation'));
  if (!lead) return text;
  const rest = text.slice(lead.end);
  const { length } = QUOTED.exec(rest)?.[0] ?? rest.split('\n', 1)[0] ?? '';
  return text.slice(0, lead.end) + ' '.repeat(length) + rest.slice(length);
}

/** Evens out what cannot matter: digits, spaces beside a mask, and the length of a list of options. */
function evened(masked: string): string {
  return masked.replace(NUMBER, MASKS.n).replace(SPACE_BY_MASK, '$1').replace(RUN_OF_OPTIONS, MASKS.option);
}
