import type { CustomerWords } from './customer-en.js';

const list = new Intl.ListFormat('en-GB');
const LABEL_PARTS = {
  recipient: 'the recipient’s name',
  address: 'the full address with its postcode',
  phone: 'a phone number',
};

export type LabelPart = keyof typeof LABEL_PARTS;

/** Pre-orders, ways of paying, promotions, zones, parcels and pictures, in English. */
export const sellingEn = {
  statement: (words: string) => `${words}.`,
  kilos: (kilos: number) => `${kilos} kg`,
  weighed: (kilos: string, dish: string) => `${kilos} ${dish}`,
  perKilo: (price: string) => `${price} a kilo`,
  askWeight: (dish: string, price: string) => `${dish} is sold by weight, at ${price}. How many kilos would you like?`,
  priceByWeight: (each: string, weight: string, total: string) => `${each}, ${total} for ${weight}`,
  duration: (hours: number) => {
    const [count, unit] = hours % 24 === 0 ? [hours / 24, 'day'] : [hours, 'hour'];
    return `${count} ${unit}${count === 1 ? '' : 's'}`;
  },

  orderAhead: (duration: string) => `order ${duration} ahead`,
  soldDuring: (hours: string) => `sold ${hours}`,
  needsNotice: (item: string, duration: string) => `${item} needs to be ordered ${duration} ahead.`,
  tooSoon: (item: string, duration: string) => `Sorry, ${item} needs to be ordered ${duration} ahead.`,
  notSoldNow: (item: string, hours: string) => `${item} is only sold ${hours}, but you can order it now for then.`,
  notOfferedWith: (item: string, option: string) => `${item} doesn’t come with a choice of ${option}.`,
  notSoldThen: (item: string, hours: string) => `Sorry, ${item} is only sold ${hours}.`,
  rounds: (times: string) => `Orders are handed over at ${times}.`,
  notARound: (times: string) => `Sorry, we only hand orders over at ${times}.`,
  closedOn: (day: string) => `Sorry, we’re closed ${day}.`,
  noTimeOn: (day: string) => `Sorry, we can’t have that for you ${day}.`,
  dayFull: (category: string, day: string) =>
    `Sorry, we’re fully booked for ${day}, and can’t make any more ${category.toLowerCase()}.`,
  dayNearlyFull: (category: string, day: string, left: number) =>
    `Sorry, for ${day} we can make only ${left} more of our ${category.toLowerCase()}.`,
  overCapacity: (category: string, most: number) =>
    most > 0
      ? `Sorry, we can make only ${most} of our ${category.toLowerCase()} a day.`
      : `Sorry, we’re not taking orders for ${category.toLowerCase()} at the moment.`,
  offerTimes: (times: string) => `Would ${times} suit you?`,
  askWhen: (earliest: string) => `When would you like it? The earliest is ${earliest}.`,
  askPostingDay: (earliest: string) => `Which day shall we send it? The earliest is ${earliest}.`,
  anyTimeFrom: (time: string) => `We can have it ready from ${time}.`,
  askRound: (day: string, times: string) => `What time suits you for ${day}: ${times}?`,

  zone: (kilometres: number, fee: string) => `${fee} up to ${kilometres} km`,
  free: 'free',
  zones: (zones: readonly string[]) => `Delivery is ${list.format(zones)}.`,
  freeThere: 'Delivery there is free.',
  askPinOrAddress: 'Where shall we deliver it? Please share your location, so that I can work out the fee.',
  askPin:
    'Could you share that location too, so that I can work out the delivery fee? If you can’t, the shop will set it.',
  tooFar: (kilometres: number, most: number) =>
    `Sorry, that’s about ${kilometres} km away, and we only deliver within ${most} km.`,
  otherPlace: 'Is there a nearer place that we could bring it to?',
  otherWay: (ways: string) => `Would you like to ${ways} instead?`,
  ways: { pickup: 'pick it up', post: 'have it sent by post', delivery: 'have it delivered' },
  noPickup: 'Sorry, we don’t offer pickup.',
  feeToCome: 'to be confirmed',
  includesFee: (fee: string) => `That includes ${fee} for delivery.`,
  mayCostLess: 'So many promotions overlap that a lower price may be possible.',
  totalBeforeFee: 'Total before delivery',
  awaitingFee: (number: number, total: string) =>
    `Order #${number} comes to ${total} before delivery. I’ll let you know as soon as the shop confirms it and sets the fee.`,

  postFee: (fee: string) => `We send parcels by post for ${fee}.`,
  postFree: 'We send parcels by post, free of charge.',
  postTo: (address: string, day?: string) => `Post to ${address}${day ? `, sent ${day}` : ''}`,
  soFar: (lines: string, total: string) => `${lines} comes to ${total} with postage.`,
  askLabel: (parts: readonly LabelPart[]) =>
    `Please send ${list.format(parts.map((part) => LABEL_PARTS[part]))} for the parcel.`,
  notSentYet: (number: number) => `Order #${number} hasn’t been sent yet. I’ll tell you when it has.`,
  sent: (number: number) => `Order #${number} has been sent!`,

  depositNote: (amount: string) => `Deposit ${amount}`,
  cashNote: 'Cash on receipt',
  cashOnDeliveryNote: 'Cash on delivery',
  depositFirst: (deposit: string, rest?: string) =>
    rest
      ? `We ask for a deposit of ${deposit} now. The other ${rest} can wait until you get your order.`
      : `We ask for ${deposit} in advance.`,
  depositTerms: (percent: number, from?: string) =>
    `Orders for a later day need a ${percent}% deposit${from ? ` if they come to ${from} or more` : ''}.`,
  awaitsDeposit: (number: number, amount: string) => `Order #${number} is waiting for its deposit of ${amount}.`,
  restOnTheDay: (amount: string) => `The other ${amount} can wait until you get your order.`,
  payCash: (amount: string) => `Please have ${amount} in cash when you get it.`,
  payCourier: (amount: string) => `Please pay the courier ${amount} when it arrives.`,
  shopWillSayHow: 'The shop will tell you how to pay.',
  cashTerms: 'You can also pay cash when you get your order.',
  cashOnDeliveryTerms: (fee?: string) => `You can also pay cash on delivery${fee ? `, for ${fee} more` : ''}.`,
  cashIsFine: 'Yes, you can pay cash when you get your order.',
  cashOnDeliveryIsFine: (fee: string) => `Yes, you can pay on delivery, for ${fee} more.`,
  transferIsUsual: 'The shop normally takes transfers. For cash, please ask to talk to a person.',
  noCash: 'Sorry, we don’t take cash.',
  noCashOnDelivery: 'Sorry, we don’t offer cash on delivery.',
  transferInstead: 'Would you like to pay by transfer?',
  payBefore: (when: string) => `We’ll hold it for you until ${when}.`,
  remindToPay: (number: number, amount: string) => `We haven’t seen the ${amount} for order #${number} yet.`,
  lapsedUnpaid: (number: number) =>
    `Order #${number} has been cancelled, as we didn’t get the payment in time. If you did pay, please send the slip here. You’re welcome to order again.`,

  promotionsTitle: 'On offer',
  bundle: (quantity: string, price: string) => `${quantity} for ${price}`,
  percentOff: (percent: number) => `${percent}% off`,
  everything: 'everything',
  andMore: (names: string, count: number) => `${names} and ${count} more`,
  until: (day: string) => `until ${day}`,
  appliedUnasked: 'There’s no need to ask: you get the best price when you order.',
  noneRunning: 'There’s no promotion on at the moment.',
  noneFor: (items: string) => `There’s no promotion on ${items} at the moment, but there is on these.`,
  onOffer: (terms: string) => `On offer now: ${terms}.`,
  noFurtherDiscount: 'Sorry, we can’t go lower than our promotions.',
  noPicture: (items: string) => `I have no picture of ${items} here, so I’ve asked the shop.`,

  buttons: {
    noPin: 'I can’t share it',
    post: 'Send by post',
    cash: 'I’ll pay cash',
    cashOnDelivery: 'Cash on delivery',
    transfer: 'Pay by transfer',
    order: (item: string) => `Order ${item}`,
  },

  owner: {
    setFee: (number: number) =>
      `there is no pin, so the delivery fee is yours to set. For example: /approve ${number} 30`,
    feeIsYours: (number: number) => `There is no pin, so the delivery fee is yours to set: /approve ${number} FEE`,
    checkPromotions:
      'I couldn’t try every mix of your promotions on it. Please check the price, and correct it with /adjust.',
    approveWithFee: (fee: string) => `OK, fee ${fee}`,
    depositFirst: (amount: string) => `A deposit of ${amount} has been asked for.`,
    depositPaid: 'Deposit paid',
    paysCash: (who: string, number: number) => `${who} will pay cash for order #${number}.`,
    paysByTransfer: (who: string, number: number) => `${who} will pay by transfer for order #${number}.`,
    lapsedUnpaid: (who: string, number: number) =>
      `Order #${number} (${who}) was not paid in time, so it is cancelled and its stock is free again.`,
    paymentUnchecked: (who: string, number: number) =>
      `Order #${number} would have lapsed unpaid, but ${who} says that they have paid. Please check, then mark it paid or cancel it.`,
    howToOrder: 'Write it as a customer would. For example: /order 2 iced lattes, pick up at 3pm',
    howToEdit: 'Give the order’s number and what changes. For example: /edit 12 add a croissant',
    notOnMenu: (words: string) => `I can’t find “${words}” on the menu, so nothing was done.`,
    unchanged: (number: number) =>
      `I couldn’t tell what to change, so #${number} stays as it was. For example: /edit ${number} add a croissant`,
    nothingLeft: (number: number) => `That would leave #${number} empty. To cancel it, send /cancel ${number}`,
    notDone: (reason: string) => `Nothing was done. ${reason}`,
    entered: (number: number) => `Order #${number} is entered.`,
    edited: (number: number, total: string) => `#${number} is changed, and now comes to ${total}.`,
    whatFee: 'That address has no pin, so the delivery fee is yours to set. Tap one, or type the amount.',
    cannotEdit: (number: number) =>
      `#${number} is past changing. If it was marked ready by mistake, send /undo ${number}. To correct only its total, use /adjust.`,
    changedMeanwhile: (number: number) => `#${number} has just changed, so nothing was done. Please look at it again.`,
    hasNoChat: 'This customer has no chat with the shop, so please tell them yourself.',
    walkIn: 'Phone or walk-in',
  },
  editedByShop: (number: number) => `The shop has changed order #${number}.`,
};

export type SellingWords = typeof sellingEn;

/** What a shop that only sends parcels says in place of a kitchen's words. */
export function goodsEn(words: CustomerWords): CustomerWords {
  return {
    ...words,
    buttons: { ...words.buttons, menu: 'Products', deliver: 'Send by post' },
    guesses: { ...words.guesses, menu: 'Products', delivery_info: 'Shipping' },
    greeting: (shop) => `Hello, welcome to ${shop}. What are you looking for?`,
    menuTitle: 'Products',
    noMenu: 'Our products aren’t listed here yet.',
    whichCategory: 'Which of our products would you like to see?',
    suggestions: 'Here are a few of our products. Would you like one?',
    noItemsWith: (allergens) => `Nothing that we sell is listed as containing ${allergens}.`,
    allergyUnplaced: (items, allergens) =>
      `I can’t tell whether ${items} is safe for an allergy to ${allergens}, so I’ve asked the shop. Please wait for their answer.`,
    unlisted: (names) => `I can’t find “${names}” among our products, so I’ve asked the shop.`,
    payFirst: (id) => `Please pay by PromptPay ${id} and send the slip here. We send it once it’s paid.`,
    status: { ...words.status, unpaid: (number) => `The shop will send order #${number} once they have your payment.` },
    notReadyAfterAll: (number) => `Sorry, order #${number} hasn’t been sent after all. I’ll tell you when it has.`,
  };
}
