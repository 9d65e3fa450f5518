import { tokenise } from '../../text/tokens.js';
import type { GroupWords, OptionWords } from '../../vocabulary.js';
import type { Utterance } from '../utterance.js';
import { WordLists } from '../words.js';

const SENSATIONS = new WordLists('intent/sensations');
const OPTION_NAMES = new WordLists('intent/option-names');

/** A quality that the words speak of, such as sweetness, and the shop's options that govern it. */
export interface Sensation {
  /** Too much of it, and not too little. */
  readonly isExcess: boolean;
  /** Only hinted at, as "syrup" hints at sweetness. */
  readonly isSign: boolean;
  readonly groups: readonly GroupWords[];
  readonly strong: readonly OptionWords[];
  readonly weak: readonly OptionWords[];
}

export function sensationsIn({ plain }: Utterance, groups: readonly GroupWords[]): Sensation[] {
  const felt = new Set(SENSATIONS.find(plain.tokens).flatMap(({ meanings }) => meanings));
  return [...felt].flatMap((section) => {
    const [quality, side, sign] = section.split(' ');
    if (side !== 'more' && side !== 'less') return [];
    const governing = groups.flatMap(({ options }) => options).filter((option) => isNamed(option, `${quality}`));
    const weak = governing.filter((option) => isNamed(option, 'weak', `${quality} weak`));
    return {
      isExcess: side === 'more',
      isSign: sign !== undefined,
      groups: groups.filter(({ options }) => options.some((option) => governing.includes(option))),
      strong: governing.filter((option) => !weak.includes(option) && isNamed(option, 'strong', `${quality} strong`)),
      weak,
    };
  });
}

function isNamed({ names }: OptionWords, ...sections: readonly string[]): boolean {
  const found = OPTION_NAMES.sectionsIn(tokenise(names.join('\n')));
  return sections.some((section) => found.has(section));
}
