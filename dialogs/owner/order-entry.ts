import { withoutReference } from '../../judge/facts/reference.js';
import { findCash } from '../../judge/facts/selling.js';
import type { Asked } from '../../judge/understanding.js';
import { newId } from '../../memory/ids.js';
import { TELEPHONE_CHANNEL } from '../../memory/messages.js';
import { newPerson, personLookup } from '../../memory/person.js';
import { newThread } from '../../memory/thread.js';
import { allergensIn } from '../../memory/tiers/allergies.js';
import { draftToChange } from '../../shop/amendment.js';
import { localTime } from '../../shop/calendar.js';
import { emptyDraft, revise, stillOnMenu, type Draft } from '../../shop/draft.js';
import { parseMoney, toMajor } from '../../shop/money.js';
import { awaitsOwner, may, needsFee, type Bill } from '../../shop/order/index.js';
import { noticeFor } from '../../shop/schedule.js';
import type { Money } from '../../shop/shop.js';
import { zoneFees } from '../../shop/zones.js';
import { leadingNumber, type CommandName } from '../../turn/commands.js';
import type { Turn } from '../../turn/turn.js';
import { questionFor } from '../customer/order-questions.js';
import { explain } from '../obstacles.js';
import type { Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';
import { ownersObstacle, ownersTerms } from './entered-orders.js';
import { decide, offer, type Call, type Handler } from './handler.js';
import { workOnNobodys } from './order-decisions.js';

/** Parts the owner's first words from their answers to questions about them, which are read in turn. */
const THEN = '»';
/** Parts all of those from the delivery fee, which is asked for last. */
const FEE = '»»';

/** The owner writes an order, or a change to one, as a customer would. */
export const entryCommands = {
  order: async (argument, turn, voice) => {
    const call = { turn, voice, name: 'order' } as const;
    const [words = ''] = argument.split(FEE);
    const draft = await draftFrom(call, '', words, emptyDraft(newId()));
    if (!('lines' in draft)) return draft;
    if (draft.lines.length === 0) return { say: voice.selling.owner.howToOrder };
    const terms = ownersTerms(turn, draft);
    const obstacle = ownersObstacle(turn, terms);
    if (obstacle) return { say: voice.selling.owner.notDone(explain(turn, voice, obstacle, 'draft')) };
    const fee = feeFrom(call, argument, terms.quote);
    if (typeof fee !== 'number') return fee;
    const allergies = allergiesIn(turn, words);
    return decide(turn, newCaller(turn, voice, draft), { type: 'enter', draft, allergies, fee });
  },

  edit: async (argument, turn, voice) => {
    const { owner } = voice.selling;
    const call = { turn, voice, name: 'edit' } as const;
    const { number, rest } = leadingNumber(argument.split(FEE)[0] ?? '');
    if (number === undefined) return { say: owner.howToEdit };
    const order = await turn.context.store.read((db) => db.orders.byNumber(number));
    if (!order) {
      const isInUse = await turn.context.store.read((db) => db.numbers.find(number));
      return { say: (isInUse ? voice.owner.alreadySettled : voice.owner.noSuchNumber)(number) };
    }
    if (!may(order, 'change')) return { say: owner.cannotEdit(number) };
    const before = draftToChange(turn.shop, order, order.draft.id);
    const draft = await draftFrom(call, `${number} `, rest, before);
    if (!('lines' in draft)) return draft;
    if (draft.lines.length === 0) return { say: owner.nothingLeft(number) };
    // Nothing about an erased customer's health is stored again (P11).
    const allergies = order.personId ? allergiesIn(turn, rest) : [];
    if (allergies.length === 0 && JSON.stringify(draft) === JSON.stringify(before))
      return { say: owner.unchanged(number) };
    // An order that waits for approval gets its fee then.
    const fee = awaitsOwner(order) ? 0 : feeFrom(call, argument, ownersTerms(turn, draft, order).quote);
    if (typeof fee !== 'number') return fee;
    const decision = { type: 'edit', number, draft, allergies, fee, seenAt: order.updatedAt } as const;
    return order.personId ? decide(turn, order.threadId, decision) : workOnNobodys(turn, voice, decision);
  },
} satisfies Partial<Record<CommandName, Handler>>;

function allergiesIn({ interpreter }: Turn, words: string): string[] {
  const stated = interpreter.danger(words).allergies.filter(({ retracted }) => !retracted);
  return [...new Set(stated.flatMap(allergensIn))];
}

/** The draft that the words leave, or else what to say or ask first. */
async function draftFrom(call: Call, prefix: string, words: string, start: Draft): Promise<Draft | Resolution> {
  const { turn, voice, name } = call;
  const { shop, interpreter, now } = turn;
  let draft = start;
  for (const text of words.split(THEN)) {
    // A name beside a phone number is the caller's.
    const asked = gapIn(turn, draft) ?? { about: 'phone' };
    const situation = { lines: draft.lines, asked, now: localTime(shop.timezone, now) };
    const reading = interpreter.readOrder(withoutReference(text), situation);
    if (reading?.unlisted.length) return { say: voice.selling.owner.notOnMenu(reading.unlisted.join(', ')) };
    if (reading) draft = revise(shop, draft, { ...reading, lines: stillOnMenu(shop, reading.lines) }, now);
    if (findCash(text)) draft = { ...draft, inCash: true };
  }
  const gap = gapIn(turn, draft);
  if (!gap) return draft;
  const { text, offers } = await questionFor(turn, voice, gap, ownersTerms(turn, draft));
  const argument = `${prefix}${words} ${THEN}`;
  const answers = gap.about === 'time' || gap.about === 'address' ? [] : offers;
  const commands = answers.map(({ label }) => offer(label, name, `${argument} ${label}`));
  return { say: text, ask: { id: newId(), offers: commands, awaits: { name, argument } } };
}

/** The fee that the owner gave for a delivery with no pin, or else the question. It is 0 where none is theirs to set. */
function feeFrom({ turn: { shop }, voice, name }: Call, argument: string, bill: Bill): Money | Resolution {
  if (!needsFee(shop, bill)) return 0;
  const [words = '', typed = ''] = argument.split(FEE);
  const fee = parseMoney(typed.trim(), shop.currency);
  if (fee !== undefined) return fee;
  const start = `${words.trim()} ${FEE}`;
  const offers = [...new Set([...zoneFees(shop), 0])].map((one) =>
    offer(one === 0 ? voice.selling.free : voice.money(one), name, `${start} ${toMajor(one, shop.currency)}`),
  );
  return { say: voice.selling.owner.whatFee, ask: { id: newId(), offers, awaits: { name, argument: start } } };
}

/** Only what the kitchen cannot do without. A customer at the counter waits for no round, and leaves no phone number. */
function gapIn(turn: Turn, draft: Draft): Asked | undefined {
  if (draft.ambiguity) return { about: 'which', ambiguity: draft.ambiguity };
  const [gap] = ownersTerms(turn, draft).quote.gaps;
  if (gap) return { about: 'option', ...gap };
  const isForLater = draft.when ?? (draft.replaces === undefined && noticeFor(turn.shop, draft.lines) > 0);
  if (draft.lines.length === 0) return undefined;
  if (isForLater && draft.due === undefined) return { about: 'time' };
  return draft.delivery && !draft.address ? { about: 'address' } : undefined;
}

/** A customer with no chat still gets a record and a Thread, so that their order is kept and erased like any other. */
function newCaller(turn: Turn, voice: Voice, { recipient, phone }: Draft): string {
  const [personId, threadId, channel] = [newId(), newId(), TELEPHONE_CHANNEL];
  const name = (recipient ?? phone ?? voice.selling.owner.walkIn).slice(0, 80).toWellFormed();
  const person = newPerson({ id: personId, lookup: personLookup(channel, personId), channel, userId: personId, name });
  const thread = newThread({ id: threadId, personId, channel, route: {}, isGroup: false, activeAt: turn.now });
  turn.change({ kind: 'add', table: 'person', row: person });
  turn.change({ kind: 'add', table: 'thread', row: thread });
  return threadId;
}
