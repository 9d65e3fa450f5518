import { plainText } from '../../adapters/fitting.js';
import type { DeskConversation, DeskFigures, DeskSwitch, DeskView } from '../../adapters/web/desk-contract.js';
import { nameOf } from '../../dialogs/alerts.js';
import { bookingChoices, orderChoices, summaryCard, ticketCard } from '../../dialogs/cards.js';
import { requestChoices, requestText } from '../../dialogs/requests.js';
import { Voice } from '../../dialogs/wording/voice.js';
import { readBoard } from '../../memory/board.js';
import { pushCounter } from '../../memory/budget.js';
import type { Card } from '../../memory/messages.js';
import type { Repositories } from '../../memory/store/repositories/index.js';
import type { PairingRow, RequestRow, ThreadRow } from '../../memory/store/rows.js';
import type { ShopState } from '../../memory/store/shop-state.js';
import type { Outlook } from '../../memory/tiers/belief.js';
import { doubtsByValue } from '../../memory/tiers/doubts.js';
import { localTime } from '../../shop/calendar.js';
import { isOpen } from '../../shop/hours.js';
import { balanceOf, isAccepted, stageOf } from '../../shop/order/index.js';
import type { Shop } from '../../shop/shop.js';
import { stockOn } from '../../shop/stock-counts.js';
import { leftOf, type Stock } from '../../shop/stock.js';
import { tradingDay } from '../../shop/trading-day.js';

const MESSAGES_SHOWN = 20;
const NOTICES_SHOWN = 40;

export interface Scene {
  readonly shop: Shop;
  readonly state: ShopState;
  readonly viewer: PairingRow;
  readonly outlook: Outlook;
  /** What the platform says is left of its own quota. */
  readonly quotaLeft: number | undefined;
}

/** Read from the database alone, so that it shows every replica's work. */
export async function viewOf(db: Repositories, scene: Scene): Promise<DeskView> {
  const { shop, state, viewer, outlook } = scene;
  const { now } = outlook;
  const voice = new Voice(shop, viewer.language, now);
  const isOwner = viewer.role === 'owner';
  const { orders, bookings, requests, held, undelivered, people } = await readBoard(db, state, now);
  const who = ({ personId = '' }: { readonly personId?: string }): string => nameOf(voice, people.get(personId));
  const slips = await db.photos.slipsFor(orders.map(({ number }) => number));
  const notices = await db.notices.latestFor(viewer.role, NOTICES_SHOWN);
  const stakes = new Map<number, Card | undefined>();
  for (const request of requests) stakes.set(request.number, await stakeOf(db, voice, request));
  const conversations: DeskConversation[] = [];
  for (const thread of held) conversations.push({ ...(await conversationOf(db, thread)), customer: who(thread) });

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
    orders: orders
      .toSorted((a, b) => b.number - a.number)
      .map((order) => ({
        number: order.number,
        customer: who(order),
        status: order.status,
        stage: stageOf(order),
        isOpen: order.isOpen,
        payment: balanceOf(order).payment,
        placedAt: order.placedAt,
        card: ticketCard(voice, order),
        allergic: order.allergies.length > 0,
        slips: slips
          .filter(({ orderNumber }) => orderNumber === order.number)
          .map(({ id, seenBefore }) => ({ imageId: id, seenBefore })),
        actions: orderChoices(voice, order),
      })),
    bookings: bookings.map((booking) => ({
      number: booking.number,
      customer: who(booking),
      status: booking.status,
      at: booking.at,
      people: booking.people,
      allergies: voice.allergyMark(booking.allergies),
      actions: bookingChoices(voice, booking),
    })),
    requests: requests.map((request) => ({
      number: request.number,
      customer: who(request),
      kind: request.matter.kind,
      openedAt: request.openedAt,
      text: requestText(voice, request, who(request)),
      card: stakes.get(request.number),
      needsAmount: request.matter.kind === 'discount',
      actions: requestChoices(voice, request),
    })),
    held: conversations,
    undelivered: undelivered.map((row) => ({
      customer: who(row),
      at: row.createdAt,
      text: row.replies.map((reply) => (reply.confidential ? '…' : plainText(reply))).join('\n'),
    })),
    switches: switchesOf(voice, stockOn(state.stockCounts, tradingDay(shop, now).date)),
    notices: notices.map(({ id, at, urgent, reply: { translations, ...usual } }) => ({
      id,
      at,
      urgent,
      ...(translations?.[viewer.language] ?? usual),
    })),
    doubts: isOwner ? (await doubtsByValue(db, shop, outlook)).length : 0,
    figures: await figuresOf(db, voice, scene),
  };
}

/** The order or draft whose money a request is about. */
async function stakeOf(db: Repositories, voice: Voice, { matter, threadId }: RequestRow): Promise<Card | undefined> {
  if (matter.kind !== 'discount' && matter.kind !== 'refund' && matter.kind !== 'cancel') return undefined;
  const state =
    matter.kind === 'discount' && matter.number === undefined ? (await db.threads.byId(threadId))?.state : undefined;
  if (state?.order) return summaryCard(voice, voice.words.draftTitle, state.order.draft, state.order.quote);
  const order = await db.orders.byNumber(matter.number ?? 0);
  return order && ticketCard(voice, order);
}

async function conversationOf(
  db: Repositories,
  { id, personId = '', state, heldUntil = 0 }: ThreadRow,
): Promise<Omit<DeskConversation, 'customer'>> {
  const said = await db.observations.transcript({ personId, threadId: id }, MESSAGES_SHOWN);
  const messages = said.map(({ at, author, text }) => ({ at, from: author, text }));
  return { number: state.request?.number ?? state.number ?? 0, heldUntil, messages };
}

function switchesOf(voice: Voice, stock: Stock): DeskSwitch[] {
  const { items, options } = voice.shop;
  const entry = (key: string, section: string): DeskSwitch => ({
    key,
    name: voice.nameOf(key),
    section,
    soldOut: leftOf(stock, key) === 0,
    left: stock.get(key)?.remaining,
  });
  return [
    ...[...items.values()].map((item) => entry(`item:${item.id}`, voice.category(item) ?? voice.words.menuTitle)),
    ...[...options.values()].map((option) => entry(`option:${option.id}`, voice.owner.options)),
  ];
}

async function figuresOf(
  db: Repositories,
  voice: Voice,
  { shop, outlook: { now }, quotaLeft }: Scene,
): Promise<DeskFigures> {
  const { startsAt } = tradingDay(shop, now);
  const due = await db.orders.dueBetween(startsAt, Number.MAX_SAFE_INTEGER);
  const orders = due.filter((order) => isAccepted(order) && order.placedAt >= startsAt);
  const ordersByHour = Array<number>(24).fill(0);
  for (const { placedAt } of orders) {
    const hour = Math.floor(localTime(shop.timezone, placedAt).minutes / 60);
    ordersByHour[hour] = (ordersByHour[hour] ?? 0) + 1;
  }
  const day = await db.provenance.workSince(startsAt);
  const budgetLeft = shop.pushesPerMonth - (await db.counters.countOf(pushCounter(shop, now)));
  return {
    orders: orders.length,
    sales: voice.money(orders.reduce((sum, order) => sum + balanceOf(order).sale, 0)),
    ordersByHour,
    messages: day.messages,
    handledAlone: Math.max(0, day.messages - day.needingPerson),
    llmCalls: day.llmCalls,
    llmCostUsd: day.microUsd / 1e6,
    pushesLeft: Math.max(0, Math.min(budgetLeft, quotaLeft ?? Infinity)),
    pushesPerMonth: shop.pushesPerMonth,
  };
}
