import { isDeepStrictEqual } from 'node:util';
import { type BookingFacts, bookingFactsIn } from '../facts/booking.js';
import { withoutReference } from '../facts/reference.js';
import type { Line } from '../line.js';
import type { OrderReading, Situation } from '../understanding.js';
import type { Readers } from './readers.js';
import type { Utterance } from './utterance.js';
import { rewritten } from './words.js';

const NOTHING: readonly Line[] = [];
/** In minutes, either side of its middle. */
const PART_OF_A_DAY = 150;
/** A vague word may fit thousands, and only so many are checked. */
const MOST_ITEMS = 50;
const MISLEADING = ['the-order', 'beside-the-point'];

/** An utterance in its situation. Each reader is asked at most once, and only if its answer is needed. */
export class Request {
  private readonly readings = new Map<readonly Line[], OrderReading | undefined>();
  private facts?: BookingFacts;

  constructor(
    readonly said: Utterance,
    readonly situation: Situation,
    readonly readers: Readers,
  ) {}

  /** What the words would do to the draft, or as a new order if there is none. */
  get reading(): OrderReading | undefined {
    const { situation, readers } = this;
    return this.once(situation.lines, () => readers.orders.read(this.ordering, situation));
  }

  /** What they would do to the order just placed. Undefined while a draft or a question is nearer to hand. */
  get amendment(): OrderReading | undefined {
    const { lines, placed, asked, now, agreedDate } = this.situation;
    if (!placed || lines.length > 0 || asked) return undefined;
    return this.once(placed, () =>
      this.readers.orders.read(withoutReference(this.ordering), { lines: placed, now, agreedDate }),
    );
  }

  get booking(): BookingFacts {
    const { asked, booked, now, agreedDate } = this.situation;
    const inHand = asked?.about !== 'booking' && booked ? ({ about: 'booking' } as const) : asked;
    return (this.facts ??= bookingFactsIn(this.said.text, { asked: inHand, now, agreedDate }));
  }

  /** Some item's name stands whole in the text. */
  get spellsOutItem(): boolean {
    const named = new Set(this.said.mentions.items.slice(0, MOST_ITEMS));
    return (
      named.size > 0 && this.readers.vocabulary.items.some((item) => named.has(item.id) && this.said.spellsOut(item))
    );
  }

  /** The words only repeat what the draft holds, as in "yes, a decaf latte". */
  get restatesDraft(): boolean {
    const { said, situation, readers } = this;
    if (situation.lines.length === 0 || !said.namesItem || said.has('add', 'edit', 'contrast')) return false;
    const { lines = [], ambiguity } =
      this.once(NOTHING, () => readers.orders.read(said.text, { lines: NOTHING, now: situation.now })) ?? {};
    const defaults = readers.vocabulary.groups.flatMap(({ options }) => {
      const isOpen = !situation.lines.some((line) => options.some(({ id }) => line.options.includes(id)));
      return options.flatMap(({ id, isDefault }) => (isDefault && isOpen ? id : []));
    });
    const isDrafted = ({ item, quantity, options }: Line): boolean =>
      situation.lines.some(
        (line) =>
          line.item === item &&
          line.quantity === quantity &&
          options.every((one) => line.options.includes(one) || defaults.includes(one)),
      );
    return !ambiguity && lines.length === situation.lines.length && lines.every(isDrafted);
  }

  /** Its details only repeat the table that awaits a yes, as in "yes, Friday". */
  get restatesTable(): boolean {
    const { table, asked, yesWould } = this.situation;
    if (!table || asked?.about !== 'booking' || yesWould !== 'agree') return false;
    const { people, when, ...steps } = this.booking.details;
    const isSame =
      (people ?? table.people) === table.people &&
      (when?.date ?? table.date) === table.date &&
      (when?.minutes?.includes(table.minutes) ??
        Math.abs((when?.around ?? table.minutes) - table.minutes) <= PART_OF_A_DAY);
    return isSame && (people ?? when) !== undefined && Object.keys(steps).length === 0;
  }

  /** The text without the words that would mislead the order reader. */
  private get ordering(): string {
    const { text, details } = this.said;
    return MISLEADING.some((section) => details.has(section)) ? rewritten(text, MISLEADING, () => ' ') : text;
  }

  private once(lines: readonly Line[], read: () => OrderReading | undefined): OrderReading | undefined {
    if (!this.readings.has(lines)) this.readings.set(lines, read());
    return this.readings.get(lines);
  }
}

/** Whether a reading changes what is to be made, notes apart. */
export function changesLines({ lines, ambiguity }: OrderReading, before: readonly Line[]): boolean {
  const dishes = (some: readonly Line[]): unknown =>
    some.map(({ item, quantity, options }) => [item, quantity, options]);
  return ambiguity !== undefined || !isDeepStrictEqual(dishes(lines), dishes(before));
}

export function addsNote({ lines, notes }: OrderReading, before: readonly Line[]): boolean {
  return notes.length > 0 || lines.some(({ note }) => note && !before.some((line) => line.note === note));
}

/** Whether a reading says when, where or to whom. */
export function givesDetails({ when, handover, address, recipient, phone }: OrderReading): boolean {
  return (when ?? handover ?? address ?? recipient ?? phone) !== undefined;
}
