import type { DeskBooks } from '../../adapters/web/books-contract.js';
import type { Viewer } from '../../adapters/web/desk-contract.js';
import { periodIn, type Looking } from '../../dialogs/books/periods.js';
import { readPrepCard, takingsCard } from '../../dialogs/books/reports.js';
import { searchFor } from '../../dialogs/books/search.js';
import { Voice } from '../../dialogs/wording/voice.js';
import { findOrders, readTakings } from '../../memory/books.js';
import type { Period } from '../../shop/books/period.js';
import { tradingDay } from '../../shop/trading-day.js';
import type { ResolverContext } from '../../turn/context.js';
import { sheetOf } from './sheet.js';
import { ticketsOf } from './tickets.js';

const ORDERS_PER_PAGE = 20;

export function createBooks({ store, shop, clock }: ResolverContext): DeskBooks {
  const voiceOf = ({ language }: Viewer): Voice => new Voice(shop(), language, clock());
  const periodOf = (days: string, looking: Looking): Period | undefined =>
    periodIn(days, tradingDay(shop(), clock()).date, looking);

  return {
    async takings(viewer, days) {
      const period = periodOf(days, 'back');
      if (!period) return undefined;
      const takings = await readTakings(store, shop(), period);
      return { ...period, card: takingsCard(voiceOf(viewer), period, takings), ordersByHour: takings.ordersByHour };
    },

    async prep(viewer, days) {
      const period = periodOf(days, 'ahead');
      return period && { ...period, card: await readPrepCard(store, voiceOf(viewer), period, clock()) };
    },

    sheet(viewer, days) {
      const period = periodOf(days, 'back');
      return period && sheetOf(store, voiceOf(viewer), period);
    },

    async history(viewer, words, before) {
      const search = searchFor(words, shop(), clock());
      const { orders, next } = await findOrders(store, search, { count: ORDERS_PER_PAGE, before });
      return { orders: await store.read((db) => ticketsOf(db, voiceOf(viewer), orders, clock())), next };
    },
  };
}
