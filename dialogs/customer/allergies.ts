import { isUnnamed, UNNAMED } from '../../judge/safety/allergens.js';
import type { Allergy } from '../../judge/understanding.js';
import {
  allergensIn,
  companionsAfter,
  isSame,
  noteAllergy,
  retractedBy,
  unretracted,
} from '../../memory/tiers/allergies.js';
import { isAllergy, type Memory } from '../../memory/tiers/belief.js';
import { allergiesOf } from '../../memory/tiers/recall.js';
import { allAllergies, allergenIn, hasFullList } from '../../shop/allergy-check.js';
import type { Item, Offering } from '../../shop/shop.js';
import { splitKey } from '../../shop/stock.js';
import { standing } from '../../turn/buttons.js';
import { knownAllergies } from '../../turn/open-work.js';
import type { Turn } from '../../turn/turn.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { liftAllergies, recheckOrders } from './allergy-tickets.js';
import { passToOwner } from './hand-over.js';

const LISTED_ITEMS = 30;

export const allergies = new Resolver('allergies', {
  note_allergies: async ({ allergies: said, quietly }, turn, voice) => {
    const resolution = await note(turn, voice, said);
    if (!quietly) return resolution;
    turn.health.keepAllergyInHand(undefined);
    return {};
  },

  recheck_orders: recheckOrders,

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
    const unknown = items.filter((one) => !hasFullList(one));
    if (unknown.length > 0) await passToOwner(turn, turn.text);
    const answers = items.filter(hasFullList).map((item) => describe(voice, item, about));
    return {
      say: sentences(
        ...answers,
        unknown.length > 0 && voice.words.allergensUnknown(voice.items(unknown.map(({ id }) => id))),
      ),
    };
  },
});

async function note(turn: Turn, voice: Voice, said: readonly Allergy[]): Promise<Resolution> {
  const { customerMemories, health, state, now } = turn;
  const { words } = voice;
  const held = (): string[] => [...allAllergies(knownAllergies(turn)), ...(state.order?.allergies ?? [])];
  const before = held();
  const named = said.filter((allergy) => !isUnnamed(allergy));
  const [stated, retractions] = [
    named.filter(({ retracted }) => !retracted),
    named.filter(({ retracted }) => retracted),
  ];
  const [own, theirs] = [stated.filter((allergy) => allergy.own), stated.filter((allergy) => !allergy.own)];

  removeAllergies(
    turn,
    retractions.flatMap((allergy) => (allergy.own ? retractedBy(customerMemories, allergy) : [])),
  );
  const remaining = allergiesOf(customerMemories);
  if (state.order?.allergies) turn.drafts.markOrder({ allergies: unretracted(state.order.allergies, said) });
  for (const allergy of own) noteAllergy(customerMemories, allergy, { parcelId: turn.parcel.id });
  const companions = companionsAfter(health.companions, said);
  if (companions.length > 0 || health.companions.length > 0) health.keepCompanions(companions);

  const ended = before.filter((name) => !held().includes(name));
  if (ended.length > 0) await liftAllergies(turn, ended);
  const unnamed = said.find((allergy) => isUnnamed(allergy) && !allergy.retracted);
  // Beside a draft, "and egg" is likelier a topping.
  const inHand = unnamed ?? (turn.manifest.draft?.lines.length ? undefined : stated.at(-1));
  if (inHand) health.keepAllergyInHand({ companion: inHand.companion, isAsked: inHand === unnamed });

  const takenBack = retractions.flatMap(allergensIn);
  const stillHeld = companions.map(({ name }) => name).filter((name) => takenBack.some((one) => isSame(one, name)));
  const kept = [...remaining, ...(theirs.length > 0 ? [] : stillHeld)];
  const text = sentences(
    retractions.length > 0 &&
      (ended.some((name) => name !== UNNAMED)
        ? words.allergyEnded(voice.allergens(retractions.map(({ word }) => word)))
        : stated.length + stillHeld.length === 0 && words.allergyUnknownToUs),
    retractions.length > 0 && kept.length > 0 && !turn.isGroup && words.allergyRemains(voice.allergens(kept)),
    theirs.length > 0 && words.allergyOfCompanion(voice.allergens(theirs.flatMap(allergensIn))),
    own.length > 0 && words.allergyKept(voice.allergens(own.flatMap(allergensIn))),
    unnamed && words.allergyToWhat,
  );
  const choices = [
    standing(words.buttons.agree, 'keep_allergies', now),
    standing(words.buttons.remove, 'remove_allergies', now),
  ];
  return { say: { text: text || words.noted, choices: own.length > 0 ? choices : undefined } };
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
  return allergenIn(offering, about) !== undefined;
}

function describe(voice: Voice, item: Item, about: readonly string[]): string {
  const { words } = voice;
  const listed = [...new Set([...(item.allergens ?? []), ...about.flatMap((word) => allergenIn(item, [word]) ?? [])])];
  const absent = about.filter((word) => !holds(item, [word]));
  const options = item.groups.flatMap((group) => group.options);
  const risky = options.filter((option) => holds(option, absent));
  const unknown = options.filter((one) => !hasFullList(one));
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
  const [containing, unknown] = [items.filter((item) => holds(item, about)), items.filter((one) => !hasFullList(one))];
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
