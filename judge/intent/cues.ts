import type { Passage } from '../text/passage.js';
import type { Found } from '../text/phrasebook.js';
import type { Token } from '../text/tokens.js';
import { WordLists } from './words.js';

/** The sections of `lang/en/intent/cues.txt` that logic asks about by name. The decision weighs all of them. */
export type Cue =
  | ('question' | 'favour' | 'want' | 'counted' | 'add' | 'edit' | 'placed' | 'further' | 'and' | 'range')
  | (
      | 'agreement'
      | 'opening yes'
      | 'denial'
      | 'hesitation'
      | 'contrast'
      | 'cancel'
      | 'sundry'
      | 'absence'
      | 'table'
      | 'reserve'
      | 'usual'
    )
  | ('price' | 'stock' | 'sum' | 'delivery' | 'contains' | 'pay' | 'settled' | 'refund' | 'discount' | 'data' | 'erase')
  | ('allergy' | 'might' | 'slip' | 'habit' | 'liking' | 'past' | 'fault' | 'delight');

/** A cue as it was said: outright, denied, or in an "if" clause. */
export type SaidCue = Cue | `not ${Cue}` | `if ${Cue}`;

const CUES = new WordLists('intent/cues');

/** In tokens. A negation further off is about something else. */
const REACH_OF_NEGATION = 4;
/** A question is one whatever is denied or supposed in it. */
const BEYOND_SCOPE: readonly string[] = [
  'question',
  'checking',
  'favour',
  'counted',
  'further',
  'and',
  'contrast',
  'outsider',
];

export function cuesIn(passage: Passage): SaidCue[] {
  return CUES.findAll(passage.tokens).flatMap((found) =>
    found.meanings.flatMap((section) => {
      const [cue = section, place] = section.split(':');
      return standsAt(place, found, passage) ? ((stanceOn(cue, found, passage) + cue) as SaidCue) : [];
    }),
  );
}

/** Where a cue stands, denied or not. */
export function placesOf(cue: Cue, tokens: readonly Token[]): Found<string>[] {
  return CUES.findAll(tokens).filter(({ meanings }) => meanings.includes(cue));
}

function standsAt(place: string | undefined, { from, to }: Found<string>, passage: Passage): boolean {
  const clause = passage.clauseAt(from);
  if (place === 'first') return from === clause.from;
  return place !== 'last' || passage.tokens.slice(to, clause.to).every(({ script }) => script === 'sign');
}

function stanceOn(cue: string, { from }: Found<string>, passage: Passage): string {
  if (BEYOND_SCOPE.includes(cue)) return '';
  const negation = passage.negationOf(from);
  if (negation && from - negation.to <= REACH_OF_NEGATION) return 'not ';
  return passage.isSupposed(from) ? 'if ' : '';
}
