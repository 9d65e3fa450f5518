/** What a closed-class word does in an order. The stages know only roles, never the words of a language. */
export type Role =
  /** Politeness and grammar that change nothing. */
  | 'filler'
  /** "I'd like", ขอ. */
  | 'want'
  | 'and'
  | 'or'
  | 'but'
  /** Brings in options: "with", ใส่. */
  | 'with'
  /** Punctuation and line breaks. */
  | 'stop'
  /** "A": one, but softly, since "a thin crust" counts nothing. */
  | 'article'
  | 'the'
  /** Says where an option goes: "on", "for". */
  | 'in'
  /** Points back at a line: "it", อันนั้น. */
  | 'it'
  /** Counts items: "cups", แก้ว. */
  | 'unit'
  /** Counts an option: "pumps", ฟอง. */
  | 'portion'
  /** Makes the number before it no count at all: "inches", บาท. */
  | 'measure'
  | 'times'
  | 'half'
  | 'no'
  /** Stronger than `no`, and may follow what it removes: "cancel", ไม่เอาแล้ว. */
  | 'remove'
  /** Only follows what it removes: "off", ออก. */
  | 'away'
  | 'extra'
  | 'light'
  | 'extraAfter'
  | 'lightAfter'
  /** `extra` before an option, `another` beside a count or an item: "more", เพิ่ม. */
  | 'more'
  | 'add'
  /** "Too", ด้วย. */
  | 'also'
  | 'another'
  /** The part of a line not yet spoken of: "the other", ที่เหลือ. */
  | 'rest'
  | 'ofThem'
  | 'same'
  | 'change'
  /** A `change` whose new value may follow "with": "replace". */
  | 'swap'
  /** Leads to the new value, but only after a `change`: "to". */
  | 'to'
  /** Leads to the new value by itself: เปลี่ยนเป็น. */
  | 'becomes'
  | 'instead'
  | 'insteadOf'
  /** A slip being corrected: "I mean", เอ้ย. */
  | 'oops'
  | 'only'
  /** Empties the draft: "start over". */
  | 'restart'
  /** Leaves the line where it is: "keep". */
  | 'keep'
  | 'all'
  | 'each'
  /** "A side of". */
  | 'sideOf'
  /** "On the side". */
  | 'aside'
  /** Packed apart, so not chosen: แยก. */
  | 'apart'
  /** What follows is to be copied, not read: "write", เขียนว่า. */
  | 'quote'
  /** Marks a wish for the kitchen, never a dish: "napkins", ช้อน. */
  | 'request'
  /** Marks small talk and reasons, which the kitchen need not see. */
  | 'chatter'
  | 'question'
  /** An everyday word: listed so that it is never taken for a typo, nor split around a short name. */
  | 'ordinary';

/** Finer distinctions among words of one role, each needed by a rule or two. */
export type Mark =
  /** May be an answer rather than a refusal: "no, make it hot". */
  | 'answers'
  /** Starts a new sentence: "I". */
  | 'speaker'
  /** Says what was not meant: "three, not two". */
  | 'denies'
  /** Takes away some, not all: ลด. */
  | 'lessens'
  /** May stand for the item: "the hot one". */
  | 'standsIn'
  | 'plural'
  /** "Both" is about the two just named. */
  | 'pair'
  /** An option after "but" is an exception to it. */
  | 'everything'
  /** Ends a list of refusals. */
  | 'adds'
  /** A number after it may be people: "a pizza for two". */
  | 'purpose'
  /** Starts a clause that is no wish. */
  | 'reason'
  /** With a counting word it means one: สักแก้ว. */
  | 'some'
  /** A number after it repeats the count: ทั้งสอง. */
  | 'repeats'
  /** A fraction of the item itself: "half a cake". */
  | 'fraction'
  /** A little word that also occurs inside the names of dishes. */
  | 'inDishes'
  /** A number before it counts choices: "two toppings". */
  | 'choices'
  /** A number after it names something: "table 5". */
  | 'label'
  /** Beside a count it takes that many away: "minus one", "one less". */
  | 'subtracts'
  /** Leaves an item out of "all". */
  | 'excepts'
  /** Makes a statement a reminder or a correction: นะ. */
  | 'insists'
  /** Its clause tells of the past, a habit or an opinion, and orders nothing: "last time", เพื่อนบอก. */
  | 'tells'
  /** Turns from such talk to the order: "but", รอบนี้. */
  | 'turns'
  /** What follows is a second choice: "if not", ถ้าไม่มี. */
  | 'fallback'
  /** The parts of a second choice that names the first: "if" the latte is "out", "then" a mocha. */
  | 'supposes'
  | 'lacking'
  | 'concludes'
  /** After a "not" it is `lacking`. */
  | 'stocked'
  /** Names the new thing first: "sub tofu for pork". */
  | 'substitutes'
  /** A counting word that can hold a whole order: ชุด. */
  | 'bundle'
  /** Closes a request for a service: the ให้ of หั่นให้ด้วย. */
  | 'favour'
  /** A pause in which the speaker may think again: "um", เอ่อ. */
  | 'hesitates'
  /** By itself it takes back what was last spoken of: ไม่เอา. */
  | 'declines'
  /** Leads to the item that is given up: "from", จาก. */
  | 'source'
  /** The same, but only after a word that `prefers`: "than". */
  | 'compares'
  | 'prefers'
  /** Copies the choices of the line before: "the same size". */
  | 'likewise'
  /** After a number, it multiplies the order: เท่า. */
  | 'multiplies'
  | 'people'
  /** An "each" that runs over the kinds of a thing: "of each". */
  | 'kinds'
  /** A large number after it is a sum of money, and one that orders nothing. */
  | 'money'
  /** The count of what came before: "as many". */
  | 'asMany'
  /** One person's share of a line: "hers", ของแฟน. */
  | 'owner'
  /** Beside a number it makes a sum of money. */
  | 'currency'
  /** Between two counts it leaves the choice open. */
  | 'ranges'
  /** Says a thing once more, and asks for more only after "the same". */
  | 'again'
  /** A `no` that a verb follows, not a thing. */
  | 'negatesVerb'
  /** Comes beside the food, and may have a count of its own. */
  | 'handedOut'
  /** Somebody else who may want the same. */
  | 'companion'
  /** Whatever in the draft is no drink. */
  | 'food'
  /** Goods that have no sizes may be counted in it. */
  | 'kilo'
  /** A name follows, which may sound like a dish. */
  | 'introduces'
  /** Beside it, hot and cold are no options. */
  | 'weather'
  /** Wants, but may yet think better of it. */
  | 'wishes'
  /** Leads from a part to the whole: two "out of" three. */
  | 'outOf'
  /** More than two, but not said how many. */
  | 'several'
  /** After an item it is a count. */
  | 'twice'
  /** A count that is often not meant exactly. */
  | 'loose'
  /** An `only` that is about the whole order, not a count. */
  | 'solely'
  /** Before an option it refuses. */
  | 'nought'
  /** The word after it may as well be an adjective. */
  | 'negatesQuality'
  /** Adds some to a count. */
  | 'raises'
  /** Leads to how many are added or taken away. */
  | 'byStep'
  /** Makes a dish of what is an add-on too. */
  | 'byItself'
  /** Whichever drink is in the draft. */
  | 'drink'
  /** Sold by the pair, so that "a pair" is one. */
  | 'paired'
  /** Before another item it describes that one, even where it is an item itself: "chocolate brownie". */
  | 'flavour';

/** A property that shops sell by degrees, such as sweetness. `_` in a pattern stands for each of `words`. */
export interface Scale {
  readonly words: readonly string[];
  /** Ways to say a degree that no pattern gives. */
  readonly idioms: Partial<Degrees>;
}

export type Degrees = Readonly<Record<'none' | 'less' | 'normal' | 'more', readonly string[]>>;

/** All that the reader knows of one language. */
export interface LanguageWords {
  readonly roles: Partial<Readonly<Record<Role, readonly string[]>>>;
  readonly marks: Partial<Readonly<Record<Mark, readonly string[]>>>;
  /** Counts that are not plain numerals. */
  readonly amounts: Readonly<Record<string, number>>;
  /** Words that multiply an order. */
  readonly factors: Readonly<Record<string, number>>;
  /** Words that ask for a size by its rank. */
  readonly resizing: Readonly<Record<'up' | 'down' | 'largest' | 'smallest', readonly string[]>>;
  /** Places in a list, from 1; -1 is the last. */
  readonly ordinals: Readonly<Record<string, number>>;
  /** Words that describe food, too vague to name a dish or a topping on their own. */
  readonly descriptions: readonly string[];
  /** Kinds of food that add nothing after the name of one: "ranch dressing", "cheddar cheese". */
  readonly kinds: readonly string[];
  /** Open a name and may be left off it: งอก for ถั่วงอก. */
  readonly classWords: readonly string[];
  /** Counting words for drinks, and words that show an item to be one: "make it 3 cups" is not about the cake. */
  readonly drinkUnits: readonly string[];
  readonly drinkWords: readonly string[];
  /** Patterns for the usual one of a kind, with `_` for the kind. */
  readonly ordinaryKind: readonly string[];
  readonly degrees: Degrees;
}

/** Splits a comma-separated list, which keeps long tables of words readable. */
export function list(words: string): string[] {
  return words.split(',').map((word) => word.trim());
}
