export type Language = 'th' | 'en';

/** `one`: exactly one option; `optional`: at most one; `any`: as many as wanted. */
export type Choose = 'one' | 'optional' | 'any';

/** Something a customer can name. `names` holds its name, English name and aliases, as the owner wrote them. */
export interface Named {
  readonly id: string;
  readonly names: readonly string[];
}

export interface ItemWords extends Named {
  /** As customers say it: baht, not satang. */
  readonly price: number;
  readonly category: string | undefined;
  /** Ids of the option groups that the item takes. */
  readonly groups: readonly string[];
  /** It is sold by weight, and its price is for a kilo. */
  readonly unit?: 'kg';
  /** "A pair" of it is one, and not two. */
  readonly byThePair?: boolean;
}

export interface OptionWords extends Named {
  /** What it adds. Asking for more of a priced add-on gives its plain id, not `extra:`. */
  readonly price: number;
  readonly isDefault: boolean;
}

export interface GroupWords {
  readonly id: string;
  readonly choose: Choose;
  readonly options: readonly OptionWords[];
}

export interface FaqWords {
  readonly id: string;
  readonly questions: readonly string[];
  readonly answers: readonly string[];
}

/** All that the judge knows of a shop: its words and prices, without stock or hours. */
export interface Vocabulary {
  readonly items: readonly ItemWords[];
  readonly groups: readonly GroupWords[];
  readonly faqs: readonly FaqWords[];
  /** Allergen names as the shop's files spell them. */
  readonly allergens: readonly string[];
}
