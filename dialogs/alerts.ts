import type { Language } from '../judge/vocabulary.js';
import { newId } from '../memory/ids.js';
import { asReply, DESK_CHANNEL, type Reply } from '../memory/messages.js';
import type { NoticeRow, PairingRow, PersonRow } from '../memory/store/rows.js';
import type { AlertUrgency } from '../memory/urgency.js';
import type { Shop } from '../shop/shop.js';
import type { PendingReply } from '../turn/pending-replies.js';
import type { Turn } from '../turn/turn.js';
import { withoutClaims } from './wording/claims.js';
import { LANGUAGES, sentences, Voice } from './wording/voice.js';

export interface AlertOptions {
  /** `urgent` is an emergency. */
  readonly urgency?: 'urgent' | Exclude<AlertUrgency, 'alarm'>;
  /** It shows memory, which staff do not see. */
  readonly ownerOnly?: boolean;
  readonly about?: PendingReply['about'];
  /** The id of one of the team who is not to be told. */
  readonly except?: string;
}

/** One alert for the desk's feed, in every language, and for each paired person in their own language. */
export function composeAlert(
  { shop, now, team }: { readonly shop: Shop; readonly now: number; readonly team: Iterable<PairingRow> },
  compose: (voice: Voice, channel: string) => Reply,
  { urgency = 'alert', ownerOnly = false, about, except }: AlertOptions,
): { notice: NoticeRow; messages: PendingReply[] } {
  const forDesk = (language: Language): Reply => compose(new Voice(shop, language, now), DESK_CHANNEL);
  const [usual] = shop.languages;
  const translations = Object.fromEntries(LANGUAGES.filter((one) => one !== usual).map((one) => [one, forDesk(one)]));
  const reply = { ...forDesk(usual), translations };
  const messages = [...team]
    .filter(({ role, personId }) => personId !== except && (role === 'owner' || !ownerOnly))
    .map((to) => ({
      to,
      urgency: urgency === 'urgent' ? ('alarm' as const) : urgency,
      about,
      reply: compose(new Voice(shop, to.language, now), to.channel),
    }));
  return { notice: { id: newId(), reply, urgent: urgency === 'urgent', ownerOnly, at: now, ...about }, messages };
}

/** Tells the shop something about this turn's customer. Whoever decided it has their own answer, and is left out. */
export async function alertOwner(
  turn: Turn,
  compose: (voice: Voice, who: string, channel: string) => Reply,
  options: AlertOptions = {},
): Promise<void> {
  if (options.urgency !== 'urgent') await learnName(turn);
  const { shop, now, form, person } = turn;
  const except = form.kind === 'decision' ? form.by.personId : undefined;
  const team = turn.shopState.pairings.values();
  const about = { personId: person.id, messageId: turn.message?.messageId };
  const { notice, messages } = composeAlert(
    { shop, now, team },
    (voice, channel) => compose(voice, nameOf(voice, person), channel),
    { about, except, ...options },
  );
  turn.change({ kind: 'add', table: 'notice', row: notice });
  for (const message of messages) turn.pendingReplies.add(message);
}

/** Answers whoever sent the decision in hand, on the free reply that their command left. */
export function answerDecider(
  turn: Turn,
  compose: (voice: Voice, who: string) => Reply | string | false,
  urgency: 'passing' | 'farewell' = 'passing',
): void {
  const { form, person } = turn;
  if (form.kind !== 'decision') return;
  const voice = new Voice(turn.shop, form.by.language, turn.now);
  const reply = compose(voice, nameOf(voice, person));
  if (!reply) return;
  turn.pendingReplies.add({
    to: form.by,
    reply: { ...(turn.hasChat ? asReply(reply) : withNobodyTold(voice, asReply(reply))), quotable: true },
    urgency,
    freeReply: form.by.freeReply,
    answers: form.parent,
    // Erasure would remove a message about its person, and a farewell must outlive that.
    about: urgency === 'farewell' ? undefined : { personId: person.id },
  });
}

/** P13: a customer who ordered by telephone cannot be told anything from here. */
function withNobodyTold({ selling }: Voice, reply: Reply): Reply {
  const { replies, claimedIn } = withoutClaims([reply], 'owner');
  return claimedIn ? { ...reply, text: sentences(replies[0]?.text, selling.owner.hasNoChat) } : reply;
}

export function nameOf(voice: Voice, person: PersonRow | undefined): string {
  if (!person) return voice.owner.someone;
  return (
    person.name || (person.userId.length <= 16 ? person.userId : `${voice.owner.someone} ${person.userId.slice(-4)}`)
  );
}

/** LINE's messages carry no name, so it is looked up once, when somebody first needs to read it. */
export async function learnName(turn: Turn): Promise<void> {
  const { person, address } = turn;
  if (person.name !== undefined) return;
  const name = await turn.context.channels.nameOf(person.channel, person.userId, address.route);
  turn.changePerson({ name: storableName(name) });
}

/** Empty for a name that the channel did not give, so that it is not asked for again. */
export function storableName(name: string | undefined): string {
  return name?.slice(0, 80).toWellFormed() ?? '';
}
