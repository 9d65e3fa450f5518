import { covers } from '../../judge/safety/allergens.js';
import type { Allergy } from '../../judge/understanding.js';
import {
  allergensIn,
  companionAllergiesAfter,
  noteAllergy,
  retractedBy,
  unretracted,
} from '../../memory/tiers/allergies.js';
import { isAllergy, type Memory } from '../../memory/tiers/belief.js';
import { allergiesOf } from '../../memory/tiers/recall.js';
import type { Item, Offering } from '../../shop/shop.js';
import { splitKey } from '../../shop/stock.js';
import { standing } from '../../turn/buttons.js';
import type { Turn } from '../../turn/turn.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { passToOwner } from './hand-over.js';

const LISTED_ITEMS = 30;

export const allergies = new Resolver('allergies', {
  note_allergies: ({ allergies: said, quietly }, turn, voice) => {
    const resolution = note(turn, voice, said);
    return quietly ? {} : resolution;
  },

  keep_allergies: ({ statedAt }, turn, { words }) => {
    const stated = statedThen(turn, statedAt);
    for (const memory of stated) turn.customerMemories.keep({ ...memory, agreedAt: turn.now });
    if (stated.length > 0) turn.did('allergy_agreed', undefined, 'customer');
    return { say: stated.length > 0 ? words.allergyAgreed : words.notices.stale_button };
  },

  remove_allergies: ({ statedAt }, turn, { words }) => {
    const stated = statedThen(turn, statedAt);
    removeAllergies(turn, stated);
    if (stated.length === 0) return { say: words.notices.stale_button };
    const { state, manifest } = turn;
    const names = stated.map(({ subject }) => splitKey(subject)[1]);
    const holding = (open?: { readonly allergies?: readonly string[] }): { allergies: string[] } => ({
      allergies: [...new Set([...(open?.allergies ?? []), ...names])],
    });
    turn.drafts.markOrder(holding(state.order));
    turn.drafts.amendBooking(holding(state.booking?.draft));
    manifest.booking &&= { ...manifest.booking, ...holding(manifest.booking) };
    return { say: state.order || state.booking ? words.allergyOnlyThisOrder : words.allergyRemoved };
  },

  /** Answered from the shop's data alone. What that does not say goes to the owner. */
  allergens: async ({ items: ids, about }, turn, voice) => {
    const { shop, conversation } = turn;
    const meant =
      ids.length > 0 ? ids : (conversation.topic ?? turn.manifest.draft?.lines.map(({ item }) => item) ?? []);
    const items = [...new Set(meant)].flatMap((id) => shop.items.get(id) ?? []).slice(0, LISTED_ITEMS);
    if (items.length === 0) return { say: about.length > 0 ? acrossMenu(voice, about) : voice.words.whichItem };

    conversation.turnTo(items.map(({ id }) => id));
    const unknown = items.filter(({ allergens }) => !allergens);
    if (unknown.length > 0) await passToOwner(turn, turn.text);
    const answers = items.filter(({ allergens }) => allergens).map((item) => describe(voice, item, about));
    return {
      say: sentences(
        ...answers,
        unknown.length > 0 && voice.words.allergensUnknown(voice.items(unknown.map(({ id }) => id))),
      ),
    };
  },
});

function note(turn: Turn, voice: Voice, said: readonly Allergy[]): Resolution {
  const { customerMemories, state, now } = turn;
  const { words } = voice;
  const [own, theirs] = [said.filter((allergy) => allergy.own), said.filter((allergy) => !allergy.own)];
  const retractions = own.filter(({ retracted }) => retracted);
  const ended = retractions.flatMap((allergy) => retractedBy(customerMemories, allergy));
  removeAllergies(turn, ended);
  const remaining = allergiesOf(customerMemories);
  if (state.order?.allergies) turn.drafts.markOrder({ allergies: unretracted(state.order.allergies, said) });

  const stated = own.filter(({ retracted }) => !retracted);
  for (const allergy of stated) noteAllergy(customerMemories, allergy, { parcelId: turn.parcel.id });

  const added = theirs.filter(({ retracted }) => !retracted).flatMap(allergensIn);
  const companions = companionAllergiesAfter(turn.health.companionAllergies, said);
  if (theirs.length > 0) turn.health.keepCompanionAllergies(companions);

  const text = sentences(
    retractions.length > 0 &&
      (ended.length > 0
        ? words.allergyEnded(voice.allergens(retractions.map(({ word }) => word)))
        : words.allergyUnknownToUs),
    retractions.length > 0 && remaining.length > 0 && !turn.isGroup && words.allergyRemains(voice.allergens(remaining)),
    added.length > 0 && words.allergyOfCompanion(voice.allergens(added)),
    stated.length > 0 && words.allergyKept(voice.allergens(stated.flatMap(allergensIn))),
  );
  const choices = [
    standing(words.buttons.agree, 'keep_allergies', now),
    standing(words.buttons.remove, 'remove_allergies', now),
  ];
  return { say: { text: text || words.noted, choices: stated.length > 0 ? choices : undefined } };
}

function statedThen({ customerMemories }: Turn, at: number): Memory[] {
  return customerMemories.all.filter((memory) => isAllergy(memory) && memory.usedAt === at);
}

/** Health data that is no longer wanted is deleted, not retired. Provenance keeps the choice. */
function removeAllergies(turn: Turn, memories: readonly Memory[]): void {
  turn.customerMemories.forget(memories);
  if (memories.length > 0) turn.did('allergy_removed', undefined, 'customer');
}

function holds(offering: Offering, about: readonly string[]): boolean {
  return offering.allergens?.some((listed) => about.some((word) => covers(word, listed))) ?? false;
}

function describe(voice: Voice, item: Item, about: readonly string[]): string {
  const { words } = voice;
  const listed = item.allergens ?? [];
  const absent = about.filter((word) => !holds(item, [word]));
  const options = item.groups.flatMap((group) => group.options);
  const risky = options.filter((option) => holds(option, absent));
  const unknown = options.filter(({ allergens }) => !allergens);
  const names = (some: readonly Offering[]): string => some.map((option) => voice.name(option)).join(', ');
  return [
    listed.length > 0
      ? words.contains(voice.name(item), voice.allergens(listed))
      : words.containsNone(voice.name(item)),
    listed.length > 0 && absent.length > 0 && words.notListed(voice.allergens(absent)),
    risky.length > 0 && words.inOptions(voice.allergens(absent), names(risky)),
    unknown.length > 0 && words.itemsUnknown(names(unknown)),
  ]
    .filter(Boolean)
    .join(' ');
}

function acrossMenu(voice: Voice, about: readonly string[]): string {
  const { shop, words } = voice;
  const names = (offerings: readonly Offering[]): string =>
    offerings
      .slice(0, LISTED_ITEMS)
      .map((one) => voice.name(one))
      .join(', ') + (offerings.length > LISTED_ITEMS ? ` ${words.moreItems(offerings.length - LISTED_ITEMS)}` : '');
  const items = [...shop.items.values()];
  const [containing, unknown] = [
    items.filter((item) => holds(item, about)),
    items.filter(({ allergens }) => !allergens),
  ];
  const options = [...shop.options.values()].filter((option) => holds(option, about));
  const allergens = voice.allergens(about);
  return sentences(
    containing.length > 0
      ? words.itemsWith(allergens, names(containing))
      : unknown.length === 0 && words.noItemsWith(allergens),
    options.length > 0 && words.inOptions(allergens, names(options)),
    unknown.length > 0 && words.itemsUnknown(names(unknown)),
  );
}
