import { readWords } from '../text/language-data.js';
import { Passage } from '../text/passage.js';
import { Phrasebook } from '../text/phrasebook.js';
import { keyOf } from '../text/tokens.js';
import { allergenName, allergensIn, holdsWords, idsOf, isOfGroup, overlap } from './allergens.js';
import { ALLERGY_TALK, means } from './talk.js';

const CARRIERS = new Phrasebook(readWords('safety/carriers'));

/** What the names of items say is in them. */
export class MenuNames {
  private readonly named: ReadonlySet<string>;

  constructor(private readonly names: readonly string[]) {
    this.named = new Set(names.flatMap(allergensNamedBy));
  }

  hold(allergy: string): boolean {
    const feared = idsOf(allergy);
    if (feared.length === 0) return this.names.some((name) => holdsWords(name, allergy));
    return feared.some((one) => [...this.named].some((id) => overlap(one, id)));
  }
}

/** Not those of "gluten-free bread". And of the allergens that shops list, only those named outright: "cream" may be coconut. */
function allergensNamedBy(name: string): string[] {
  const passage = new Passage(name);
  const named = allergensIn(passage.tokens).flatMap((found) => {
    const word = passage.quote(found);
    const isAbsent = passage.isNegated(found.from) || means(ALLERGY_TALK.at(passage.tokens, found.to), 'absent');
    const isOutright = (['th', 'en'] as const).some((language) =>
      keyOf(word).includes(keyOf(allergenName(word, language))),
    );
    return !isAbsent && (isOutright || !isOfGroup(word, 'declared')) ? found.id : [];
  });
  return [...named, ...CARRIERS.find(passage.tokens).flatMap(({ meanings }) => meanings)];
}
