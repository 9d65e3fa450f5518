import { bookingAllergies } from './booking-allergies.js';
import { browserSubscriptions } from './browser-subscriptions.js';
import { firstTables } from './first-tables.js';
import { freeReplies } from './free-replies.js';
import { inheritedProvenance } from './inherited-provenance.js';
import { memoryChoices } from './memory-choices.js';
import { numberSeries } from './number-series.js';
import { orderLedger } from './order-ledger.js';
import { stockCounts } from './stock-counts.js';
import { weighedStock } from './weighed-stock.js';
import type { Migration } from './steps.js';
import { unansweredQuestions } from './unanswered-questions.js';

/** Oldest first. A step is known by its place, so once a version is released this list only grows at its end. */
export const MIGRATIONS: readonly Migration[] = [
  // Format 1
  firstTables,
  // Format 2
  freeReplies,
  inheritedProvenance,
  numberSeries,
  browserSubscriptions,
  orderLedger,
  stockCounts,
  bookingAllergies,
  weighedStock,
  unansweredQuestions,
  memoryChoices,
];
