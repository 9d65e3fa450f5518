import { parseOption } from '../../judge/line.js';
import { withoutRivals } from '../../judge/order/editing/rows.js';
import type { Ambiguity, Asked } from '../../judge/understanding.js';
import { asReply, MAX_CHOICES } from '../../memory/messages.js';
import { likeliestFirst } from '../../memory/tiers/recall.js';
import { allAllergies, allergenIn } from '../../shop/allergy-check.js';
import { stockForDraft } from '../../shop/obstacles.js';
import { missingFromLabel } from '../../shop/draft.js';
import type { Terms } from '../../shop/order/index.js';
import { inStock, keysOf, offeringOf } from '../../shop/stock.js';
import { kilometresTo, zoneAt } from '../../shop/zones.js';
import { orderOf } from '../../turn/hearing/hear.js';
import type { Offer } from '../../turn/open-question.js';
import { draftRevision } from '../../turn/revisions.js';
import type { Turn } from '../../turn/turn.js';
import type { Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { askAddress, askPin } from './address-questions.js';
import { passToOwner } from './hand-over.js';
import { askTime, type Asking } from './time-offers.js';

type Reading = Ambiguity['readings'][number];

const MISSES_BEFORE_OWNER = 2;
const MOST_LISTED = 7;
const EXAMPLES = 4;
const LONGEST_QUOTE = 80;

/** Asks for the next thing that the draft lacks. */
export async function askFor(turn: Turn, voice: Voice, gap: Asked | 'items', terms: Terms): Promise<Resolution> {
  const { words } = voice;
  const { draft, quote } = terms;
  if (gap === 'items') return { say: sentences(feeTo(draft.address, voice), words.whatWouldYouLike), close: true };
  const { text, offers, yes, no } = await questionFor(turn, voice, gap, terms);
  const id = `${draftRevision(draft, quote)}.${gap.about}${draft.when?.date ?? ''}${offers.length}`;
  // An answer may never be understood. So the second time there is a way out, and the third time the shop is told (P3).
  const earlier = turn.manifest.questions.find((question) => question.id === id);
  const isMiss = earlier !== undefined && turn.text !== '' && turn.manifest.tasks.length === 1;
  const misses = (earlier?.misses ?? 0) + Number(isMiss);
  const isStuck = isMiss && misses === MISSES_BEFORE_OWNER;
  if (isStuck) await passToOwner(turn, turn.text);
  const again = misses > 0 || (earlier !== undefined && gap.about !== 'which' && gap.about !== 'option');
  const waysOut: Offer[] = [
    { label: words.buttons.person, task: { kind: 'person' } },
    { label: words.buttons.cancel, task: { kind: 'drop_draft' } },
  ];
  const all = again ? [...offers.slice(0, MAX_CHOICES - waysOut.length), ...waysOut] : offers;
  return {
    say: sentences(isStuck && words.passedOn, again && words.stillNeeded, text),
    ask: { id, asked: gap, lasting: true, offers: all, yes, no, misses },
  };
}

/** A pin that comes before any order asks what delivery there costs. */
function feeTo(address: string | undefined, voice: Voice): string | undefined {
  const kilometres = kilometresTo(voice.shop, address);
  const zone = kilometres === undefined ? undefined : zoneAt(voice.shop, kilometres);
  return zone && (zone.fee > 0 ? voice.words.deliveryFee(voice.money(zone.fee)) : voice.selling.freeThere);
}

/** Points at the words that the reader may have got wrong, before the summary or the next question (P14). */
export function withDoubt({ say = '', ask, ...rest }: Resolution, doubt: string, { words }: Voice): Resolution {
  const reply = asReply(say);
  const hasPerson = ask?.offers.some(({ task }) => task.kind === 'person');
  const person: Offer[] = hasPerson ? [] : [{ label: words.buttons.person, task: { kind: 'person' } }];
  return {
    ...rest,
    say: { ...reply, text: sentences(words.checkReading(doubt.slice(0, LONGEST_QUOTE)), reply.text) },
    ask: ask && { ...ask, offers: [...ask.offers, ...person].slice(0, MAX_CHOICES) },
  };
}

/** A long list is no question, so only some are named. Any other can be typed, and keeps its count. */
function askWhich(turn: Turn, voice: Voice, { phrase, readings }: Ambiguity): Asking {
  const isLong = readings.length > MOST_LISTED;
  const shown = isLong ? readings.slice(0, EXAMPLES) : readings;
  const labelOf = telling(turn, voice, shown);
  const offers = shown.map((reading, at) => ({
    label: labelOf(reading, at),
    task: orderOf(reading.lines, { ambiguity: reading.next }),
  }));
  const choices = voice.either(offers.map(({ label }) => label));
  const warnings = shown.map(({ line }) => warningFor(turn, voice, voice.dish(line), keysOf(line)));
  const menu: Offer[] = isLong ? [{ label: voice.words.buttons.menu, task: { kind: 'menu' } }] : [];
  const ask = isLong ? voice.words.askWhichOfMany : voice.words.askWhich;
  const [id, other] = new Set(readings.map(({ line }) => line.item));
  const item = id && !other ? turn.shop.items.get(id) : undefined;
  const isOfWeight = item?.unit && new Set(readings.map(({ line }) => line.quantity)).size > 1;
  const question = isOfWeight
    ? voice.selling.askWeight(voice.name(item), voice.priceOf(item))
    : ask(phrase.slice(0, LONGEST_QUOTE), choices);
  return { text: sentences(question, ...warnings), offers: [...offers, ...menu] };
}

/** The shortest kind of label that tells every reading from the others. */
function telling({ shop }: Turn, voice: Voice, readings: readonly Reading[]): (reading: Reading, at: number) => string {
  const withCount = ({ line }: Reading): string => voice.lines([line]);
  const withKind = ({ line }: Reading): string => {
    const item = shop.items.get(line.item);
    return [voice.dish(line), item && voice.category(item), item && voice.money(item.price)]
      .filter(Boolean)
      .join(' · ');
  };
  const asWholeOrder = ({ lines }: Reading): string => voice.lines(lines);
  const differInCount = new Set(readings.map(({ line }) => line.quantity)).size > 1;
  const labels = [differInCount ? withCount : ({ line }: Reading) => voice.dish(line), withKind, asWholeOrder];
  const label = labels.find((one) => new Set(readings.map(one)).size === readings.length);
  return label ?? ((reading, at) => `${at + 1}. ${withKind(reading)}`);
}

export async function questionFor(turn: Turn, voice: Voice, gap: Asked, terms: Terms): Promise<Asking> {
  const { words, selling } = voice;
  const { draft } = terms;
  const { lines } = draft;
  // What the shop has on file is not shown to a group (P11).
  const phone = turn.isGroup ? undefined : turn.person.profile.phone;
  switch (gap.about) {
    case 'which':
      return askWhich(turn, voice, gap.ambiguity);
    case 'option': {
      const line = lines[gap.line] ?? { item: '', quantity: 1, options: [] };
      const stock = stockForDraft(turn.shop, turn.shopState, draft, turn.now);
      const onSale = inStock(stock, turn.shop.groups.get(gap.group)?.options ?? []);
      const options = turn.isGroup ? onSale : likeliestFirst(turn.customerMemories, onSale, ({ id }) => `option:${id}`);
      const names = turn.shop.groups
        .get(gap.group)
        ?.options.flatMap(({ name, nameEn = name, aliases }) => [name, nameEn, ...aliases]);
      const plain = withoutRivals(line, names ?? []);
      const offers = options.slice(0, MAX_CHOICES).map((option) => {
        const others = line.options.filter((one) => parseOption(one).id !== option.id);
        return {
          label: voice.name(option),
          task: orderOf(lines.with(gap.line, { ...plain, options: [...others, option.id] })),
        };
      });
      const priced = options.map((option) => voice.priced(option));
      const warnings = options.map((option) => warningFor(turn, voice, voice.name(option), [`option:${option.id}`]));
      return { text: sentences(words.askOption(voice.dish(line), voice.either(priced)), ...warnings), offers };
    }
    case 'address':
      return askAddress(turn, voice, terms);
    case 'pin':
      return askPin(voice);
    case 'recipient':
      return { text: selling.askLabel(missingFromLabel(draft)), offers: [] };
    case 'phone': {
      const again = phone ? [{ label: words.buttons.samePhone, task: orderOf(lines, { phone }) }] : [];
      const question = draft.post ? selling.askLabel(['phone']) : words.askPhone;
      return { text: sentences(question, phone && words.lastTime(phone)), offers: again, yes: again[0]?.task };
    }
    default:
      return askTime(turn, voice, { ...terms, changed: await turn.customerOrders.order(draft.replaces) });
  }
}

/** P9: said before the choice is made, though picking it would be refused anyway. A group is told nothing (P11). */
function warningFor(
  { shop, manifest, isGroup }: Turn,
  voice: Voice,
  name: string,
  keys: readonly string[],
): string | false {
  const found = isGroup ? [] : keys.flatMap((key) => allergenIn(offeringOf(shop, key), allAllergies(manifest)) ?? []);
  return found.length > 0 && `⚠ ${voice.words.allergyWarning(name, voice.allergens(found))}`;
}
