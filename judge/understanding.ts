import type { Line } from './line.js';
import type { Language } from './vocabulary.js';
import type { LocalDate, LocalTime, When } from './when.js';

/** The question that the bot last put to this customer. */
export type Asked =
  | { readonly about: 'confirm' | 'address' | 'pin' | 'recipient' | 'phone' | 'time' }
  /** `wants` tells what a bare number answers. */
  | { readonly about: 'booking'; readonly wants?: 'people' | 'time' }
  /** Which option of `group` for the draft's line at index `line`. */
  | { readonly about: 'option'; readonly line: number; readonly group: string }
  /** Which of several readings was meant. */
  | { readonly about: 'which'; readonly ambiguity: Ambiguity };

/** What a message is read against. */
export interface Situation {
  /** The draft as the customer said it, without defaults. Empty when there is none. */
  readonly lines: readonly Line[];
  /** What the draft comes to, in baht or the like. It tells an offer of a price from a time. */
  readonly total?: number;
  /** The lines of an order placed a moment ago, for "make that iced". */
  readonly placed?: readonly Line[];
  /** Items that the bot's last answer was about, for "I'll take two". */
  readonly topic?: readonly string[];
  /** Those of them that were asked about with options, as in "how much is a latte with oat milk?". */
  readonly dishes?: readonly Line[];
  /** The customer has a booking to come, for "make it 4pm". */
  readonly booked?: boolean;
  /** The table that the bot has asked them to confirm, for "yes, four of us". */
  readonly table?: LocalTime & { readonly people: number };
  /** The day of the order or booking in hand, for "make it the day before". */
  readonly agreedDate?: LocalDate;
  readonly asked?: Asked;
  /** What a yes would do, if the open question takes one. */
  readonly yesWould?: 'agree' | 'undo';
  /** Nothing has yet shown the customer's language. */
  readonly isFirst?: boolean;
  readonly now: LocalTime;
}

/** Words that fit several readings. Each reading is the whole draft as it would then be. */
export interface Ambiguity {
  readonly phrase: string;
  readonly readings: readonly {
    /** What sets this reading apart, to label its button. */
    readonly line: Line;
    readonly lines: readonly Line[];
    /** What is still unclear once this reading is chosen. */
    readonly next?: Ambiguity;
  }[];
}

/** How far a reading of typed words can be trusted. */
export interface Certainty {
  /** That the lines are what the customer meant, given that the message is an order. */
  readonly probability: number;
  /** The share of the message's letters that the reader accounted for. */
  readonly explained: number;
  /** The customer's words that are likeliest to have been misread, when the reading is worth a question. */
  readonly doubt?: string;
}

/** What one message does to the draft. */
export interface OrderReading {
  /** Absent when nothing was read, as with a tapped button. */
  readonly certainty?: Certainty;
  /** The whole draft afterwards, without defaults and without the ambiguous part. */
  readonly lines: readonly Line[];
  readonly ambiguity?: Ambiguity;
  /** Wishes about the whole order, in the customer's words. Those about one dish are on its line. */
  readonly notes: readonly string[];
  /** Words that seem to ask for an item that is not on the menu. */
  readonly unlisted: readonly string[];
  readonly when?: When;
  readonly handover?: 'delivery' | 'pickup';
  /** Whether a delivery is to go as a parcel or with a rider, where that was said. */
  readonly byPost?: boolean;
  readonly address?: string;
  /** `address` is the one in hand with a part put right, and so is not to be joined to it. */
  readonly isWholeAddress?: boolean;
  /** Who takes the delivery, when named beside the address. */
  readonly recipient?: string;
  readonly phone?: string;
}

export interface Preference {
  /** `option:ID` or `item:ID`. */
  readonly subject: string;
  readonly polarity: 'prefer' | 'avoid';
  /** The item that an option was said of: "I always take my latte hot". */
  readonly item?: string;
  /** The judge's probability that this is a lasting preference with this polarity. */
  readonly probability: number;
}

export interface Allergy {
  /** The allergen or its family as the customer named it. */
  readonly word: string;
  /** The allergens in the shop's files that the word covers. */
  readonly names: readonly string[];
  readonly retracted: boolean;
  /** False for "my son is allergic". */
  readonly own: boolean;
  /** Whose it is, if not the writer's: such as "child.son", or "" when that is not said. */
  readonly companion?: string;
}

/** Requests that need no detail. */
export type PlainIntent =
  /** Only a yes. "Yes, but iced" is an order. */
  | 'yes'
  | 'no'
  | 'greeting'
  | 'thanks'
  | 'praise'
  /** Talk that asks for nothing: "on my way", "not today, maybe later", "555". */
  | 'chat'
  /** "I'd like to order", with no item. */
  | 'start_order'
  | 'usual'
  | 'total'
  | 'delivery_info'
  | 'payment_info'
  /** "Is it ready?" */
  | 'status'
  /** Drop the draft, or cancel what was placed. */
  | 'cancel'
  | 'cancel_booking'
  | 'paid'
  | 'person'
  | 'my_data'
  | 'stop_remembering'
  | 'erase';

export type PaymentMethod = 'cash' | 'transfer' | 'on_delivery';

/** One thing that a message asks for. */
export type Wish =
  | { readonly kind: PlainIntent }
  | { readonly kind: 'order'; readonly reading: OrderReading }
  /** A change to the order already placed; `reading` is absent when it does not say what. */
  | { readonly kind: 'change'; readonly reading?: OrderReading }
  | { readonly kind: 'menu'; readonly category?: string }
  /** `budget` is for one item, in baht or the like, as typed. */
  | {
      readonly kind: 'recommend';
      readonly categories?: readonly string[];
      readonly notCategories?: readonly string[];
      readonly notItems?: readonly string[];
      readonly isCheapestFirst?: boolean;
      readonly budget?: number;
    }
  /** "What syrups do you have?" */
  | { readonly kind: 'options'; readonly groups: readonly string[] }
  /** `items` is empty when none is named or in hand. */
  | { readonly kind: 'promotions' | 'picture'; readonly items: readonly string[] }
  /** "I'll pay cash". Asking how to pay is `payment_info`. */
  | { readonly kind: 'pay_by'; readonly method: PaymentMethod }
  | { readonly kind: 'price'; readonly lines: readonly Line[]; readonly options: readonly string[] }
  | {
      readonly kind: 'availability';
      readonly items: readonly string[];
      readonly options: readonly string[];
      /** What was wished of the one item, as on a `Line`. */
      readonly note?: string;
    }
  /** `about`: allergens as the customer named them; empty for "what is in it?". */
  | { readonly kind: 'allergens'; readonly items: readonly string[]; readonly about: readonly string[] }
  | { readonly kind: 'hours'; readonly date?: LocalDate }
  | { readonly kind: 'faq'; readonly id: string }
  | {
      readonly kind: 'booking';
      readonly when?: When;
      readonly people?: number;
      /** Steps from the booking in hand, which go below zero for fewer and for earlier. */
      readonly morePeople?: number;
      readonly minutesLater?: number;
      readonly change: boolean;
    }
  /** Amounts are in baht or the like, as typed: so much `off`, down `to` so much, or a `percent`. */
  | { readonly kind: 'discount'; readonly off?: number; readonly to?: number; readonly percent?: number }
  | { readonly kind: 'refund'; readonly amount?: number }
  /** `subjects`: what it finds fault with, likeliest first, as `option:ID`, `group:ID`, `item:ID` or `faq:ID`. */
  | {
      readonly kind: 'complaint';
      readonly about: 'product' | 'service' | 'answer';
      readonly subjects: readonly string[];
    }
  | { readonly kind: 'preference'; readonly preferences: readonly Preference[] }
  | { readonly kind: 'allergy' }
  /** The judge abstained. `guesses` are worth offering as buttons, best first; often there are none. */
  | { readonly kind: 'unknown'; readonly text: string; readonly guesses: readonly Guess[] };

export interface Guess {
  /** What the judge learns when the customer picks this guess. */
  readonly label: string;
  readonly wish: Wish;
}

/** What must be noticed in every message, whatever else becomes of it. */
export interface Danger {
  readonly emergency: boolean;
  /** The probability behind `emergency`. */
  readonly emergencyOdds: number;
  /** Something in it tells of a joke, a story, the past or a habit. */
  readonly hasExcuse: boolean;
  /** If it is an emergency, an allergy could be the cause. */
  readonly mayBeReaction: boolean;
  readonly allergies: readonly Allergy[];
  /** "I have no allergies", which ends only one that was never named. */
  readonly deniesAllergy: boolean;
  /** Of a long text, the parts that tell of an emergency or an allergy, the gravest first. */
  readonly telling?: string;
  /** The text speaks of somebody's health, so no outside model may see it. */
  readonly health: boolean;
  readonly abuse: boolean;
  /** The text tries to instruct the bot, or claims the owner's authority. */
  readonly instruction: boolean;
}

/** The likeliest reading of one request in a message. Whether that is likely enough to act on is for gate 4. */
export interface Finding {
  readonly wish: Wish;
  /** That the request is of this kind, or of one that comes to the same. */
  readonly probability: number;
  /** The customer's words for it, and what to offer them if it is too doubtful. */
  readonly text: string;
  readonly guesses: readonly Guess[];
}

export interface Understanding {
  /** Absent when the text does not tell, as with "ok" or "2". */
  readonly language: Language | undefined;
  /** At least one, in the order said, and at most one of them an order. */
  readonly findings: readonly Finding[];
  /** That the least sure finding is right, its draft included. */
  readonly confidence: number;
  /** The order is for somebody else, so it teaches nothing. */
  readonly forOthers: boolean;
  /** "Just today": it teaches nothing either. */
  readonly oneOff: boolean;
}

/** A label from daily use: an intent, or `faq:ID`. */
export interface Lesson {
  readonly text: string;
  readonly label: string;
}
