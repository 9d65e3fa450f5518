import type { AdjustmentKind, Balance, Mark, PaymentMethod, Stage } from '../../shop/order/index.js';

/** An order's money and progress, in English. */
export const ordersEn = {
  customer: {
    adjustments: {
      promotion: 'Promotion',
      delivery: 'Delivery',
      post: 'Postage',
      cash_on_delivery: 'Cash on delivery fee',
      discount: 'Discount',
      correction: 'Adjustment',
    } satisfies Record<AdjustmentKind, string>,
    balance: {
      received: (amount: string) => `Paid ${amount}`,
      refunded: (amount: string) => `Refunded ${amount}`,
      owed: (amount: string) => `To pay ${amount}`,
    },
    recipient: (name: string) => `For ${name}`,
    owedInAll: (amount: string) => `In all: ${amount}`,
    partPaid: (number: number, amount: string) => `The shop has received ${amount} for order #${number}. Thank you!`,
    orderHandedOver: (number: number) => `Order #${number} has been handed over.`,
    calledOff: (number: number) => `Order #${number} did not go ahead.`,
    alsoOpen: (numbers: string) => `Also open: ${numbers}. Ask for any by its number.`,
    charged: (amount: string, reason: string) => `The shop has added ${amount}${reason && ` (${reason})`}.`,
    takenOff: (amount: string, reason: string) => `The shop has taken ${amount} off${reason && ` (${reason})`}.`,
    notReadyAfterAll: (number: number) => `Sorry, order #${number} isn’t ready after all. I’ll tell you when it is.`,
    notPaidAfterAll: (number: number, owed: string) =>
      `Sorry, a payment for order #${number} was recorded by mistake. The shop’s books now show ${owed} to pay.`,
  },

  owner: {
    stages: {
      to_approve: 'needs your OK',
      to_make: 'to make',
      to_hand_over: 'ready',
      handed_over: 'handed over',
      called_off: 'cancelled',
    } satisfies Record<Stage, string>,
    payments: {
      unpaid: 'Unpaid',
      part_paid: 'Part paid',
      paid: 'Paid',
      refunded: 'Refunded',
    } satisfies Record<Balance['payment'], string>,
    methods: { cash: 'cash', transfer: 'transfer' } satisfies Record<PaymentMethod, string>,
    markedPaid: (number: number, amount: string, method: string) => `#${number} is marked paid: ${amount} (${method}).`,
    markedPartPaid: (number: number, amount: string, method: string, owed: string) =>
      `Recorded ${amount} (${method}) for #${number}. Still owed: ${owed}.`,
    moreThanOwed: (number: number, owed: string) => `#${number} has only ${owed} to pay, so I haven’t recorded that.`,
    numberBeforeAmount: 'To record an amount, put the order’s number first: /paid 12 300',
    howToMarkPaid:
      'I couldn’t read that amount, so nothing is recorded. For example: /paid 12, /paid 12 300 or /paid 12 300 cash',
    methodCorrected: (number: number, method: string) => `The last payment for #${number} now counts as ${method}.`,
    howToCorrectMethod: 'Say cash or transfer, as in /method 12 cash',
    howToMarkDone: 'Give one order’s number, as in /done 12. To close all old orders together, send /clear.',
    markedDone: (number: number) => `#${number} is handed over.`,
    staysListed: (owed: string) => `It stays in the list until it is paid: ${owed}.`,
    undone: {
      pay: (number: number) => `The last payment on #${number} is taken back.`,
      ready: (number: number) => `#${number} is back among those to make.`,
      done: (number: number) => `#${number} is no longer marked handed over.`,
    } satisfies Record<Mark['move'], unknown>,
    nothingToUndo: (number: number) => `#${number} has no paid, ready or done that can be taken back now.`,
    howToAdjust: 'Start the amount with + for a charge or - for money off. For example: /adjust 12 +15 gift box',
    adjusted: (number: number, total: string) => `#${number} now comes to ${total}.`,
    tooLong: (most: number) => `That is too long, so nothing was done. Please keep it to ${most} characters.`,
    tellingCustomer: 'I’m telling the customer.',
    nobodyToTell: (number: number) => `#${number} is updated. Its customer has been erased, so nobody was told.`,
    closedByRefund: (number: number) => `All of it goes back, so #${number} is closed. There is nothing more to make.`,

    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    nextPage: 'Next page',
    overdue: (day: string) => `due ${day}`,
    clearOld: 'Clear old orders',
    howToClear: 'Give a number of days, or nothing for all before today. For example: /clear 7',
    nothingToClear: (day: string) => `No open order was due before ${day}.`,
    confirmClear: (count: number, day: string, numbers: string) =>
      `Open orders that were due before ${day}: ${count} (${numbers}). Mark them all handed over and paid? No customer is told.`,
    clearUnpaid: (count: number, amount: string) => `Not marked paid: ${count}, for ${amount} in all.`,
    clearUnmade: (count: number) =>
      `Paid but never marked ready: ${count}. Check that nobody is still waiting for those.`,
    yesClear: 'Yes, clear them',
    cleared: (count: number) => `Cleared: ${count}.`,

    soldOutToday: (name: string) => `${name} is sold out for today.`,
    typeCount: (name: string) => `How many ${name} are there in all? Type the count.`,
    restockedLessOrders: (name: string, counted: number, held: number, left: number) =>
      `${name}: ${counted} counted, less ${held} for open orders, leaves ${left} to sell.`,
  },
};
