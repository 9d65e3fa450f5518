import { plainText } from '../../adapters/fitting.js';
import type { DeskConversation, DeskFigures, DeskView, ShelfSizes } from '../../adapters/web/desk-contract.js';
import { nameOf } from '../../dialogs/alerts.js';
import { bookingChoices } from '../../dialogs/cards.js';
import { lastQuestionIn, withoutContacts } from '../../dialogs/owner/kept-answers.js';
import { Voice } from '../../dialogs/wording/voice.js';
import { readBoard } from '../../memory/board.js';
import { pushCounter } from '../../memory/budget.js';
import type { Repositories } from '../../memory/store/repositories/index.js';
import type { PairingRow, ThreadRow } from '../../memory/store/rows.js';
import type { ShopState } from '../../memory/store/shop-state.js';
import type { Outlook } from '../../memory/tiers/belief.js';
import { openDoubts } from '../../memory/tiers/doubts.js';
import { isOpen } from '../../shop/hours.js';
import type { Shop } from '../../shop/shop.js';
import { tradingDay } from '../../shop/trading-day.js';
import { requestsOf } from './requests.js';
import { shelve } from './shelves.js';
import { ticketsOf } from './tickets.js';

const MESSAGES_SHOWN = 20;
const NOTICES_SHOWN = 40;

export interface Scene {
  readonly shop: Shop;
  readonly state: ShopState;
  readonly viewer: PairingRow;
  readonly outlook: Outlook;
  /** What the platform says is left of its own quota. */
  readonly quotaLeft: number | undefined;
  /** How much of each shelf the viewer has asked to see. */
  readonly shown: ShelfSizes;
}

/** Read from the database alone, so that it shows every replica's work. */
export async function viewOf(db: Repositories, scene: Scene): Promise<DeskView> {
  const { shop, state, viewer, outlook } = scene;
  const { now } = outlook;
  const voice = new Voice(shop, viewer.language, now);
  const isOwner = viewer.role === 'owner';
  const { bookings, held, undelivered, ...board } = await readBoard(db, state, now);
  const outlines = await db.books.outlines(now);
  const { sizes, numbers, requests } = shelve(outlines, board.requests, tradingDay(shop, now), scene.shown);
  const people = await db.people.namedBy([...bookings, ...requests, ...held, ...undelivered]);
  const who = ({ personId = '' }: { readonly personId?: string }): string => nameOf(voice, people.get(personId));
  const notices = await db.notices.latestFor(viewer.role, NOTICES_SHOWN);
  const conversations: DeskConversation[] = [];
  for (const thread of held)
    conversations.push({ ...(await conversationOf(db, thread, isOwner)), customer: who(thread) });

  return {
    now,
    role: viewer.role,
    language: viewer.language,
    shop: {
      name: shop.name,
      timezone: shop.timezone,
      open: isOpen(shop, now) && now >= state.closedUntil,
      closedEarly: now < state.closedUntil,
      paused: state.paused,
      busyMinutes: state.busy.until > now ? state.busy.minutes : 0,
    },
    shelves: sizes,
    changedAt: outlines.reduce((latest, { updatedAt }) => Math.max(latest, updatedAt), 0),
    orders: await ticketsOf(db, voice, await db.books.numbered(numbers), now),
    bookings: bookings.map((booking) => ({
      number: booking.number,
      customer: who(booking),
      status: booking.status,
      at: booking.at,
      people: booking.people,
      allergies: voice.allergyMark(booking.allergies),
      actions: bookingChoices(voice, booking),
    })),
    requests: await requestsOf(db, voice, requests, who, now),
    held: conversations.sort((a, b) => a.number - b.number),
    undelivered: undelivered.map((row) => ({
      customer: who(row),
      at: row.createdAt,
      text: row.replies.map((reply) => (reply.confidential ? '…' : plainText(reply))).join('\n'),
    })),
    notices: notices.map(({ id, at, urgent, reply: { translations, ...usual } }) => ({
      id,
      at,
      urgent,
      ...(translations?.[viewer.language] ?? usual),
    })),
    doubts: isOwner ? (await openDoubts(db, shop, outlook)).length : 0,
    figures: await figuresOf(db, scene),
  };
}

async function conversationOf(
  db: Repositories,
  { id, personId = '', state, heldUntil = 0 }: ThreadRow,
  mayKeep: boolean,
): Promise<Omit<DeskConversation, 'customer'>> {
  const said = await db.observations.transcript({ personId, threadId: id }, MESSAGES_SHOWN);
  const messages = said.map(({ at, author, text }, place) => {
    const before = mayKeep && author === 'owner' ? said.slice(0, place).reverse() : [];
    const asked = lastQuestionIn(before) ?? before.find((one) => one.author === 'customer');
    return { at, from: author, text, answers: asked && { id: asked.id, question: withoutContacts(asked.text) } };
  });
  return { number: state.request?.number ?? state.number ?? 0, heldUntil, messages };
}

async function figuresOf(db: Repositories, { shop, outlook: { now }, quotaLeft }: Scene): Promise<DeskFigures> {
  const day = await db.provenance.workSince(tradingDay(shop, now).startsAt);
  const budgetLeft = shop.pushesPerMonth - (await db.counters.countOf(pushCounter(shop, now)));
  return {
    messages: day.messages,
    handledAlone: Math.max(0, day.messages - day.needingPerson),
    llmCalls: day.llmCalls,
    llmCostUsd: day.microUsd / 1e6,
    pushesLeft: Math.max(0, Math.min(budgetLeft, quotaLeft ?? Infinity)),
    pushesPerMonth: shop.pushesPerMonth,
  };
}
