import { findOrders, readTakings } from '../../memory/books.js';
import type { Card, CardRow } from '../../memory/messages.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { oneDay } from '../../shop/books/period.js';
import { addDays } from '../../shop/calendar.js';
import { balanceOf, isAccepted, stageOf } from '../../shop/order/index.js';
import { tradingDay } from '../../shop/trading-day.js';
import type { CommandName } from '../../turn/commands.js';
import type { Turn } from '../../turn/turn.js';
import { nameOf } from '../alerts.js';
import { periodIn } from '../books/periods.js';
import { periodText, readPrepCard, takingsCard } from '../books/reports.js';
import { searchFor } from '../books/search.js';
import { balanceLine, command, orderChoices, ticketCard } from '../cards.js';
import type { Resolution } from '../resolver.js';
import { BOOK_WORDS } from '../wording/books.js';
import { dotted, type Voice } from '../wording/voice.js';
import { awaiting, type Handler } from './handler.js';

/** As many as one answer carries on every channel. */
const MAX_ROWS = 80;
const FOUND_PER_PAGE = 10;
/** It has to fit in the button for the next page. */
const MAX_SEARCH = 100;

/** What plain words may say before or after the day, to ask for each report. */
const PLAIN_WORDS = {
  today:
    /สรุป(?:ยอด(?:ขาย)?)?|ปิดยอด|ยอด(?:ขาย|รวม)?|ขายได้|รายได้|(?:how much did (?:we|i) (?:sell|make|take))|(?:what (?:are|were) |show me )?(?:the |our )?(?:sales|takings)(?: summary| report)?|summary/i,
  prep: /(?:มี)?(?:อะไร)?ต้อง(?:ทำ|เตรียม)(?:อะไร|ของ)?|เตรียมของ|(?:the )?prep(?: list)?|what (?:do (?:we|i) (?:need|have) )?to (?:make|prepare)/i,
};
const POLITE_WORDS =
  /^(?:ขอดู|ขอ|ดู|ช่วย)|(?:เท่าไหร่|เท่าไร|เป็นไง|แล้ว(?<!ที่แล้ว)|บ้าง|ให้|หน่อย|ที|นะ|ค่ะ|คะ|ครับ|จ้า|\bplease|[\s?!,])+$|['’]s\b/gi;

export const bookCommands = {
  today: async (argument, turn, voice) => {
    const { buttons, whichDay } = BOOK_WORDS[voice.language];
    const today = todayOf(turn);
    const period = argument ? periodIn(argument, today, 'back') : oneDay(today);
    const choices = [
      period?.from === today ? command(buttons.yesterday, 'today', 'yesterday') : command(buttons.today, 'today'),
      command(buttons.prep, 'prep'),
    ];
    if (!period) return { say: { text: whichDay, choices } };
    const takings = await readTakings(turn.context.store, turn.shop, period);
    return { say: { text: '', card: fitted(voice, takingsCard(voice, period, takings)), choices } };
  },

  prep: async (argument, turn, voice) => {
    const words = BOOK_WORDS[voice.language];
    const period = argument ? periodIn(argument, todayOf(turn), 'ahead') : oneDay(addDays(todayOf(turn), 1));
    if (!period) return { say: words.whichDay };
    const card = await readPrepCard(turn.context.store, voice, period, turn.now);
    if (card.rows.length === 0) return { say: words.nothingToMake(periodText(voice, period)) };
    return { say: { text: '', card: fitted(voice, card) } };
  },

  /** The button for older orders adds `<NUMBER`. */
  find: async (argument, { context: { store }, shop, now }, voice) => {
    const words = BOOK_WORDS[voice.language];
    const [, typed = '', before] = /^(.*?)(?: <(\d{1,9}))?$/s.exec(argument) ?? [];
    if (typed === '') return awaiting(words.typeSearch, 'find');
    if (typed.length > MAX_SEARCH) return { say: voice.owner.tooLong(MAX_SEARCH) };
    const page = { count: FOUND_PER_PAGE, before: Number(before) || undefined };
    const { orders, next } = await findOrders(store, searchFor(typed, shop, now), page);
    const people = await store.read((db) => db.people.namedBy(orders));
    const [only, other] = orders;
    if (!only) return { say: words.nothingFound(typed) };
    const rowOf = (order: OrderRow): CardRow => foundRow(voice, order, nameOf(voice, people.get(order.personId ?? '')));
    if (!other) {
      const text = dotted(rowOf(only).label, voice.moment(only.dueAt));
      return { say: { text, card: ticketCard(voice, only), choices: orderChoices(voice, only) } };
    }
    const choices = [
      ...orders.map(({ number }) => command(`#${number}`, 'find', `#${number}`)),
      ...(next ? [command(words.buttons.older, 'find', typed, `<${next}`)] : []),
    ];
    return { say: { text: '', card: { title: words.found(typed), rows: orders.map(rowOf) }, choices } };
  },
} satisfies Partial<Record<CommandName, Handler>>;

/** Answers "สรุปยอดวันนี้". "สรุปยอด 250 บาทค่ะ" is meant for a customer, so all that is left over must be a day. */
export function answerPlainWords(typed: string, turn: Turn, voice: Voice): Promise<Resolution> | undefined {
  const text = typed.replace(POLITE_WORDS, '');
  for (const name of ['today', 'prep'] as const) {
    const day = text.replace(PLAIN_WORDS[name], ' ').trim();
    if (PLAIN_WORDS[name].test(text) && (day === '' || periodIn(day, todayOf(turn), 'back')))
      return bookCommands[name](day, turn, voice);
  }
  return undefined;
}

function todayOf({ shop, now }: Turn): string {
  return tradingDay(shop, now).date;
}

function fitted({ language }: Voice, card: Card): Card {
  const { rows, footnotes = [] } = card;
  if (rows.length <= MAX_ROWS) return card;
  const more = BOOK_WORDS[language].moreRows(rows.length - MAX_ROWS);
  return { ...card, rows: rows.slice(0, MAX_ROWS), footnotes: [more, ...footnotes] };
}

function foundRow(voice: Voice, order: OrderRow, who: string): CardRow {
  const { number, dueAt, quote, draft } = order;
  const { stages, payments } = voice.owner;
  return {
    label: dotted(`#${number} ${who}`, stages[stageOf(order)], isAccepted(order) && payments[balanceOf(order).payment]),
    detail: dotted(
      periodText(voice, oneDay(tradingDay(voice.shop, dueAt).date)),
      voice.lines(quote.lines),
      draft.recipient,
      draft.phone,
      balanceLine(voice, order),
    ),
    amount: voice.money(quote.total),
  };
}
