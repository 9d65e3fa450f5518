import { allergenName } from '../../judge/safety/allergens.js';
import { countedOptions, parseOption, type Line } from '../../judge/line.js';
import type { Language } from '../../judge/vocabulary.js';
import type { LocalDate } from '../../judge/when.js';
import type { UnknownAllergens } from '../../shop/obstacle.js';
import { addDays, clockText, localTime, weekdayOf } from '../../shop/calendar.js';
import { sellsByPost } from '../../shop/handover.js';
import { formatMoney } from '../../shop/money.js';
import { inMenuOrder } from '../../shop/quote.js';
import type { Item, Money, Offering, Shop, Span } from '../../shop/shop.js';
import { offeringOf, splitKey } from '../../shop/stock.js';
import { customerEn, type CustomerWords } from './customer-en.js';
import { customerTh } from './customer-th.js';
import { DELIVERY_WORDS, type DeliveryWords } from './delivery.js';
import { ownerEn, type OwnerWords } from './owner-en.js';
import { ownerTh } from './owner-th.js';
import { goodsEn, sellingEn, type SellingWords } from './selling-en.js';
import { goodsTh, sellingTh } from './selling-th.js';
import { SWITCH_WORDS, type SwitchWords } from './switches.js';
import { UNSENT_WORDS, type UnsentWords } from './unsent.js';

interface Wording {
  readonly customer: CustomerWords;
  /** The same, for a shop that sells by post. */
  readonly goods: CustomerWords;
  readonly owner: OwnerWords;
  readonly selling: SellingWords;
  readonly or: Intl.ListFormat;
  readonly date: Intl.DateTimeFormat;
  readonly shortDate: Intl.DateTimeFormat;
}

function wording(words: Pick<Wording, 'customer' | 'goods' | 'owner' | 'selling'>): Wording {
  const { customer } = words;
  const or = new Intl.ListFormat(customer.locale, { type: 'disjunction' });
  const date = new Intl.DateTimeFormat(customer.locale, {
    weekday: 'long',
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
  const shortDate = new Intl.DateTimeFormat(customer.locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return { ...words, or, date, shortDate };
}

const WORDINGS: Readonly<Record<Language, Wording>> = {
  en: wording({ customer: customerEn, goods: goodsEn(customerEn), owner: ownerEn, selling: sellingEn }),
  th: wording({ customer: customerTh, goods: goodsTh(customerTh), owner: ownerTh, selling: sellingTh }),
};

export const LANGUAGES = Object.keys(WORDINGS) as Language[];

/** One language's words, and the shop's things as that language says them. */
export class Voice {
  readonly words: CustomerWords;
  readonly owner: OwnerWords;
  readonly selling: SellingWords;
  readonly delivery: DeliveryWords;
  readonly switches: SwitchWords;
  readonly unsent: UnsentWords;

  constructor(
    readonly shop: Shop,
    readonly language: Language,
    private readonly now: number,
  ) {
    this.words = WORDINGS[language][sellsByPost(shop) ? 'goods' : 'customer'];
    this.selling = WORDINGS[language].selling;
    this.owner = WORDINGS[language].owner;
    this.delivery = DELIVERY_WORDS[language];
    this.switches = SWITCH_WORDS[language];
    this.unsent = UNSENT_WORDS[language];
  }

  money(amount: Money): string {
    return formatMoney(amount, this.shop.currency, this.language);
  }

  name({ name, nameEn }: Pick<Offering, 'name' | 'nameEn'>): string {
    return this.language === 'en' ? (nameEn ?? name) : name;
  }

  /** For `item:ID`, `option:ID` or `allergen:NAME`. What has left the menu goes by its id. */
  nameOf(key: string): string {
    const [kind, id] = splitKey(key);
    if (kind === 'allergen') return allergenName(id, this.language);
    const offering = offeringOf(this.shop, key);
    return offering ? this.name(offering) : id;
  }

  /** `Iced (+5 baht)` */
  priced(option: Offering): string {
    return this.name(option) + (option.price > 0 ? ` (+${this.money(option.price)})` : '');
  }

  namesOf(keys: readonly string[]): string {
    return keys.map((key) => this.nameOf(key)).join(', ');
  }

  category({ category, categoryEn }: Item): string | undefined {
    return (this.language === 'en' ? categoryEn : undefined) ?? category;
  }

  items(ids: readonly string[]): string {
    return this.namesOf(ids.map((id) => `item:${id}`));
  }

  /** `Samosa, Tea (Pearls)`: the items, and any options in them that have no allergen list. */
  unvouched({ items, parts }: UnknownAllergens): string {
    const options = parts.filter((key) => key.startsWith('option:'));
    return this.items(items) + (options.length > 0 ? ` (${this.namesOf(options)})` : '');
  }

  allergens(names: readonly string[]): string {
    return [...new Set(names.map((name) => allergenName(name, this.language)))].join(', ');
  }

  /** The line on a ticket; undefined when there is nothing to warn of. */
  allergyMark(names: readonly string[]): string | undefined {
    return names.length > 0 ? this.owner.allergies(this.allergens(names)) : undefined;
  }

  option(option: string): string {
    const { id, modifier } = parseOption(option);
    const name = this.nameOf(`option:${id}`);
    return modifier ? this.words.modifiers[modifier](name) : name;
  }

  options(line: Line): string {
    return countedOptions({ options: inMenuOrder(this.shop, line) })
      .map(({ option, count }) => this.option(option) + (count > 1 ? ` × ${count}` : ''))
      .join(', ');
  }

  /** Its options, and its note word for word. */
  particulars(line: Line): string {
    return [this.options(line), line.note && `“${line.note}”`].filter(Boolean).join(', ');
  }

  /** `Latte (Iced, Less sweet)` */
  dish(line: Line): string {
    const [name, particulars] = [this.nameOf(`item:${line.item}`), this.particulars(line)];
    return particulars ? `${name} (${particulars})` : name;
  }

  lines(lines: readonly Line[]): string {
    return lines.map((line) => this.counted(line, this.dish(line))).join(', ');
  }

  /** `2 × Latte`, `1.5 kg Mango` */
  counted({ item, quantity }: Line, name: string): string {
    const isWeighed = this.shop.items.get(item)?.unit !== undefined || !Number.isInteger(quantity);
    return isWeighed ? this.selling.weighed(this.selling.kilos(quantity), name) : `${quantity} × ${name}`;
  }

  /** `2`, `1.5 kg` */
  quantity(key: string, count: number): string {
    const [kind, id] = splitKey(key);
    return kind === 'item' && this.shop.items.get(id)?.unit ? this.selling.kilos(count) : String(count);
  }

  /** `65 baht`, `80 baht a kilo` */
  priceOf({ price, unit }: Pick<Item, 'price' | 'unit'>): string {
    return unit ? this.selling.perKilo(this.money(price)) : this.money(price);
  }

  either(choices: readonly string[]): string {
    return WORDINGS[this.language].or.format(choices);
  }

  day(date: LocalDate): string {
    const today = localTime(this.shop.timezone, this.now).date;
    if (date === today) return this.words.today;
    return date === addDays(today, 1) ? this.words.tomorrow : WORDINGS[this.language].date.format(new Date(date));
  }

  /** Short enough for a button, with a time beside it. */
  shortDay(date: LocalDate): string {
    const day = this.day(date);
    if (day === this.words.today || day === this.words.tomorrow) return day;
    return `${this.words.weekdays[weekdayOf(date)]} ${WORDINGS[this.language].shortDate.format(new Date(date))}`;
  }

  clock(minutes: number): string {
    return this.words.clock(clockText(minutes));
  }

  rounds(): string {
    return this.words.clock(this.either(this.shop.rounds.map(clockText)));
  }

  moment(at: number): string {
    const { date, minutes } = localTime(this.shop.timezone, at);
    return this.words.moment(this.day(date), this.clock(minutes));
  }

  /** A time that is agreed on bears its date, since "tomorrow" may be read a day later. */
  appointment(at: number): string {
    const { date } = localTime(this.shop.timezone, at);
    const isNamedByWord = [this.words.today, this.words.tomorrow].includes(this.day(date));
    const dated = WORDINGS[this.language].date.format(new Date(date));
    return isNamedByWord ? `${this.moment(at)} (${dated})` : this.moment(at);
  }

  spans(spans: readonly Span[]): string {
    return this.words.clock(spans.map(({ from, to }) => `${clockText(from)}–${clockText(to)}`).join(', '));
  }

  table({ people, at }: { readonly people: number; readonly at: number }): string {
    return this.words.table(this.words.buttons.people(people), this.appointment(at));
  }
}

/** Joins the sentences that are there, a line each. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Joins the parts that are there, on one line. */
export function dotted(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
