import { joinAlternatives, joinNames } from './names/joins.js';
import { chooseSenses } from './names/senses.js';
import { nameByOneWord } from './names/siblings.js';
import { findStrangers } from './names/strangers.js';
import { joinUnits, readDozens } from './numbers/counts.js';
import { readDiners } from './numbers/diners.js';
import { readPairs } from './numbers/pairs.js';
import { dropListMarks, markLaterPlaces, markPointingOne } from './numbers/lists.js';
import { readSums, readWeights } from './numbers/measures.js';
import { countPortions } from './numbers/portions.js';
import { joinQualifiers, joinRanges, multiplyPacks } from './numbers/qualifiers.js';
import { readRelativeCounts } from './numbers/shares.js';
import { settleLinks, swapIngredients } from './options/links.js';
import { bindModifiers } from './options/modifiers.js';
import { settleRefusals } from './options/refusals.js';
import { markSelectors } from './options/selectors.js';
import { noteFallback, setAsideTalk } from './talk/clauses.js';
import { markCorrections, nameCourses } from './talk/corrections.js';
import { findPeople } from './talk/people.js';
import { readWishes } from './talk/wishes.js';
import type { Stage } from './terms.js';

/** Which numbers count something. This does not depend on the draft. */
export const COUNT_STAGES: readonly Stage[] = [
  dropListMarks,
  findPeople,
  readDozens,
  markPointingOne,
  markLaterPlaces,
  joinUnits,
  joinRanges,
  multiplyPacks,
  joinQualifiers,
];

/** Which words are items and options. */
export const NAME_STAGES: readonly Stage[] = [joinNames, chooseSenses, readWeights];

/** What is said of each option. */
export const OPTION_STAGES: readonly Stage[] = [markSelectors, settleRefusals, countPortions, bindModifiers];

export const ORDER_STAGES: readonly Stage[] = [
  ...NAME_STAGES,
  readPairs,
  nameByOneWord,
  readRelativeCounts,
  readDiners,
  nameCourses,
  noteFallback,
  setAsideTalk,
  joinAlternatives,
  markCorrections,
  ...OPTION_STAGES,
  settleLinks,
  swapIngredients,
  readSums,
  findStrangers,
  readWishes,
];
