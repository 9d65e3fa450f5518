/** The one place that knows an order's states and money. It is pure: callers store what it returns. */
export * from './bill.js';
export * from './details.js';
export * from './holding.js';
export * from './ledger.js';
export * from './order.js';
export * from './paying.js';
export * from './pricing.js';
export { promotionsAt } from './promotions.js';
export * from './status.js';
