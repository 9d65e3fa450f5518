import { parseOption } from '../../judge/line.js';
import type { Asked } from '../../judge/understanding.js';
import { MAX_CHOICES } from '../../memory/messages.js';
import { likeliestFirst } from '../../memory/tiers/recall.js';
import { allAllergies, allergenIn } from '../../shop/allergy-check.js';
import { stockForDraft } from '../../shop/obstacles.js';
import { missingFromLabel } from '../../shop/handover.js';
import type { Terms } from '../../shop/order/index.js';
import { inStock, keysOf, offeringOf } from '../../shop/stock.js';
import { orderOf } from '../../turn/hearing/hear.js';
import type { OpenQuestion } from '../../turn/open-question.js';
import { draftRevision } from '../../turn/revisions.js';
import type { Turn } from '../../turn/turn.js';
import type { Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { askAddress, askPin } from './address-questions.js';
import { askTime, type Asking } from './time-offers.js';

/** Asks for the next thing that the draft lacks. */
export async function askFor(turn: Turn, voice: Voice, gap: Asked | 'items', terms: Terms): Promise<Resolution> {
  const { words } = voice;
  const { draft, quote } = terms;
  if (gap === 'items') return { say: words.whatWouldYouLike, close: true };
  const { text, offers, yes, no } = await questionFor(turn, voice, gap, terms);
  const id = `${draftRevision(draft, quote)}.${gap.about}${draft.when?.date ?? ''}${offers.length}`;
  // An answer that must be typed may never be understood, so the second time there is a way out (P3).
  const isTyped = gap.about !== 'which' && gap.about !== 'option';
  const again = isTyped && turn.manifest.questions.some((earlier) => earlier.id === id);
  const waysOut: OpenQuestion['offers'] = [
    { label: words.buttons.person, task: { kind: 'person' } },
    { label: words.buttons.cancel, task: { kind: 'drop_draft' } },
  ];
  const all = again ? [...offers, ...waysOut] : offers;
  return {
    say: sentences(again && words.stillNeeded, text),
    ask: {
      id,
      asked: gap,
      lasting: true,
      offers: all,
      yes,
      no,
    },
  };
}

export async function questionFor(turn: Turn, voice: Voice, gap: Asked, terms: Terms): Promise<Asking> {
  const { words, selling } = voice;
  const { draft } = terms;
  const { lines } = draft;
  // What the shop has on file is not shown to a group (P11).
  const phone = turn.isGroup ? undefined : turn.person.profile.phone;
  switch (gap.about) {
    case 'which': {
      const { phrase, readings } = gap.ambiguity;
      const differInCount = new Set(readings.map(({ line }) => line.quantity)).size > 1;
      const offers = readings.slice(0, MAX_CHOICES).map((reading) => ({
        label: differInCount ? voice.lines([reading.line]) : voice.dish(reading.line),
        task: orderOf(reading.lines, { ambiguity: reading.next }),
      }));
      const warnings = readings.map(({ line }) => warningFor(turn, voice, voice.dish(line), keysOf(line)));
      return {
        text: sentences(words.askWhich(phrase, voice.either(offers.map(({ label }) => label))), ...warnings),
        offers,
      };
    }
    case 'option': {
      const line = lines[gap.line] ?? { item: '', quantity: 1, options: [] };
      const stock = stockForDraft(turn.shop, turn.shopState, draft, turn.now);
      const onSale = inStock(stock, turn.shop.groups.get(gap.group)?.options ?? []);
      const options = turn.isGroup ? onSale : likeliestFirst(turn.customerMemories, onSale, ({ id }) => `option:${id}`);
      const offers = options.slice(0, MAX_CHOICES).map((option) => {
        const others = line.options.filter((one) => parseOption(one).id !== option.id);
        return {
          label: voice.name(option),
          task: orderOf(lines.with(gap.line, { ...line, options: [...others, option.id] })),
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
