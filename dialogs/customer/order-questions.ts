import { parseOption } from '../../judge/line.js';
import type { Asked } from '../../judge/understanding.js';
import { MAX_CHOICES } from '../../memory/messages.js';
import { likeliestFirst } from '../../memory/tiers/recall.js';
import { allAllergies, allergenIn } from '../../shop/allergy-check.js';
import { stockForDraft } from '../../shop/obstacles.js';
import type { Draft } from '../../shop/draft.js';
import type { Quote } from '../../shop/quote.js';
import { inStock, keysOf, offeringOf } from '../../shop/stock.js';
import { orderOf } from '../../turn/hearing/hear.js';
import type { OpenQuestion } from '../../turn/open-question.js';
import { draftRevision } from '../../turn/revisions.js';
import type { Turn } from '../../turn/turn.js';
import type { Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';

type Asking = { readonly text: string } & Pick<OpenQuestion, 'offers' | 'yes'>;

/** Asks for the next thing that the draft lacks. */
export function askFor(turn: Turn, voice: Voice, gap: Asked | 'items', draft: Draft, quote: Quote): Resolution {
  const { words } = voice;
  if (gap === 'items') return { say: words.whatWouldYouLike, close: true };
  const { text, offers, yes } = questionFor(turn, voice, gap, draft);
  // An answer that must be typed may never be understood, so the second time there is a way out (P3).
  const isTyped = gap.about !== 'which' && gap.about !== 'option';
  const again = isTyped && turn.manifest.questions.some(({ asked }) => asked?.about === gap.about);
  const waysOut: OpenQuestion['offers'] = [
    { label: words.buttons.person, task: { kind: 'person' } },
    { label: words.buttons.cancel, task: { kind: 'drop_draft' } },
  ];
  const all = again ? [...offers, ...waysOut] : offers;
  return {
    say: sentences(again && words.stillNeeded, text),
    ask: {
      id: `${draftRevision(draft, quote)}.${gap.about}${offers.length}`,
      asked: gap,
      lasting: true,
      offers: all,
      yes,
    },
  };
}

function questionFor(turn: Turn, voice: Voice, gap: Asked, draft: Draft): Asking {
  const { words } = voice;
  const { lines } = draft;
  // What the shop has on file is not shown to a group (P11).
  const { address, phone } = turn.isGroup ? { address: undefined, phone: undefined } : turn.person.profile;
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
    case 'address': {
      const again = address ? [{ label: words.buttons.sameAddress, task: orderOf(lines, { address }) }] : [];
      const pickup = { label: words.buttons.pickup, task: orderOf(lines, { handover: 'pickup' }) };
      const text = sentences(words.askAddress, address && words.lastTime(address));
      return { text, offers: [...again, pickup], yes: again[0]?.task };
    }
    case 'phone': {
      const again = phone ? [{ label: words.buttons.samePhone, task: orderOf(lines, { phone }) }] : [];
      return { text: sentences(words.askPhone, phone && words.lastTime(phone)), offers: again, yes: again[0]?.task };
    }
    default:
      return { text: words.askTime(draft.when?.date ? voice.day(draft.when.date) : ''), offers: [] };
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
