import { IANAZone } from 'luxon';
import type { Language } from '../../judge/vocabulary.js';
import { PLACEHOLDER_PROMPTPAY } from '../promptpay.js';
import type { MemorySettings, Shop } from '../shop.js';
import { dates } from './dates.js';
import { DELIVERY_KEYS, readHandover } from './handover.js';
import { MANDATE_KEYS, readMandate } from './mandate.js';
import { arabicDigits } from './numbers.js';
import { PAYMENT_KEYS, readPayment } from './payment.js';
import { say } from './phrase.js';
import { likelyMeant, quote, Refusal, type Parser } from './problems.js';
import { refuseKey, type Setting } from './setting.js';
import { decimal, label, lookup, split, wholeNumber, yesOrNo } from './values.js';
import { daysOf, readWeek } from './week.js';

export interface Settings extends Omit<Shop, 'items' | 'groups' | 'options' | 'faqs' | 'promotions' | 'capacity'> {
  /** It names the menu's categories, so it is read after the menu. */
  readonly capacity: Setting;
}

export const USUAL_CURRENCY = 'THB';
const BANGKOK = 'Asia/Bangkok';

const KEYS = [
  'name',
  'languages',
  'timezone',
  'currency',
  'hours',
  'closed',
  'last_order_minutes',
  'promptpay',
  'pay_first',
  'ask_phone',
  'daily_stock',
  'emergency_number',
  'pushes_per_month',
  'pickup',
  'location',
  'delivery',
  'post',
  'payment',
  'rounds',
  'capacity',
  'booking',
  'mandate',
  'memory',
] as const;
const BOOKING_KEYS = ['seats', 'minutes'] as const;
const MEMORY_KEYS = ['half_life_days', 'fill_at', 'use_at', 'review_below', 'reviews_per_day'] as const;
const INNER_KEYS: readonly string[] = [
  ...DELIVERY_KEYS,
  ...PAYMENT_KEYS,
  ...BOOKING_KEYS,
  ...MEMORY_KEYS,
  ...MANDATE_KEYS,
];

export function readSettings(file: Setting): Settings {
  const given = file.section(KEYS, judgeUnknownKey);
  const timezone = given.timezone.read(zone) ?? BANGKOK;
  const currency = given.currency.read(currencyCode) ?? USUAL_CURRENCY;
  const [language, ...others] = new Set(given.languages.list().flatMap((entry) => entry.read(languageList) ?? []));
  const hours = readWeek(given.hours);
  const promptpay = given.promptpay.read(promptPayId(currency));
  const handover = readHandover(given, { currency, hours });
  return {
    name: given.name.require(label, say`Add a line such as "name: Baan Suan Coffee".`) ?? '',
    languages: language ? [language, ...others] : ['th', 'en'],
    timezone,
    currency,
    hours,
    closed: new Set(given.closed.list().flatMap((entry) => entry.read(dates) ?? [])),
    lastOrderMinutes: given.last_order_minutes.read(wholeNumber(0, 720)) ?? 0,
    promptpay,
    payFirst: given.pay_first.read(yesOrNo) ?? false,
    askPhone: given.ask_phone.read(yesOrNo) ?? false,
    dailyStock: given.daily_stock.read(yesOrNo) ?? false,
    emergencyNumber: given.emergency_number.read(phoneNumber) ?? (timezone === BANGKOK ? '1669' : '112'),
    pushesPerMonth: given.pushes_per_month.read(wholeNumber(0)) ?? 300,
    ...handover,
    payment: readPayment(given.payment, { currency, promptpay, post: handover.post }),
    capacity: given.capacity,
    booking: readBooking(given.booking),
    mandate: readMandate(given.mandate, currency),
    memory: readMemory(given.memory),
  };
}

const otherNameOf = lookup([
  ['hours', 'open|opens|opening|opening times|times|schedule|เวลาเปิด|เวลาเปิดปิด|เวลาทำการ'],
  ['closed', 'holiday|holidays|days off|วันหยุด'],
  ['timezone', 'tz'],
  ['promptpay', 'พร้อมเพย์'],
  ['booking', 'reservation|reservations|จอง'],
  ['delivery', 'จัดส่ง|ค่าส่ง'],
  ['pickup', 'pick up|รับเอง|รับที่ร้าน'],
  ['location', 'coordinates|gps|พิกัด'],
  ['post', 'postage|shipping|parcel|parcels|พัสดุ|ส่งพัสดุ|ไปรษณีย์'],
  ['payment', 'deposit|cod|มัดจำ|เก็บปลายทาง|การชำระเงิน'],
  ['rounds', 'slots|รอบ|รอบส่ง|รอบรับ'],
  ['capacity', 'รับได้ต่อวัน'],
  ['mandate', 'limits|permissions'],
]);

/** These are part of many a harmless key, such as `post_code`. */
const EVERYDAY_WORDS = ['name', 'post', 'location'];

/** An owner's own key, such as `address`, does no harm. One that was meant to set something does. */
function judgeUnknownKey(setting: Setting, key: string, keys: readonly string[]): void {
  const words = key.split('_');
  const meant =
    otherNameOf(key) ??
    likelyMeant(key, keys) ??
    keys.find((known) => !EVERYDAY_WORDS.includes(known) && words.includes(known));
  if (INNER_KEYS.includes(key) || daysOf(key)) {
    setting.error(say`${quote(key)} belongs under another key`, say`Indent it by two spaces below that key.`);
  } else if (meant) refuseKey(setting, meant, keys);
  else
    setting.warn(
      say`the key ${quote(setting.path)} is not known, so it is not read`,
      say`The keys are ${keys.join(', ')}.`,
    );
}

function readBooking(setting: Setting): Shop['booking'] {
  if (setting.isOff) return undefined;
  const { seats, minutes } = setting.section(BOOKING_KEYS);
  if (seats.isEmpty)
    setting.error(say`booking.seats is missing`, say`Write, for example, booking: { seats: 20, minutes: 90 }.`);
  return { seats: seats.read(wholeNumber(1)) ?? 0, minutes: minutes.read(wholeNumber(1, 1440)) ?? 90 };
}

function readMemory(setting: Setting): MemorySettings {
  const given = setting.section(MEMORY_KEYS);
  const tunable = {
    halfLifeDays: given.half_life_days.read(wholeNumber(1)),
    fillAt: given.fill_at.read(certainty),
    useAt: given.use_at.read(certainty),
  };
  const { halfLifeDays = 180, fillAt = 0.67, useAt = 0.72 } = tunable;
  const reviewBelow = given.review_below.read(certainty) ?? 0.65;
  if (reviewBelow > useAt) {
    setting.error(
      say`memory.review_below (${reviewBelow}) is above use_at (${useAt})`,
      say`Set review_below to use_at or less.`,
    );
  }
  return {
    halfLifeDays,
    fillAt,
    useAt,
    reviewBelow,
    reviewsPerDay: given.reviews_per_day.read(wholeNumber(0)) ?? 3,
    written: (['halfLifeDays', 'fillAt', 'useAt'] as const).filter((key) => tunable[key] !== undefined),
  };
}

const certainty: Parser<number> = (text) => {
  const number = decimal(text);
  if (typeof number === 'number' && number >= 0.5 && number <= 1) return number;
  return new Refusal(say`is not a certainty`, say`Write a number from 0.5 to 1, such as 0.72.`);
};

const languageOf = lookup<Language>([
  ['th', 'th|th-TH|thai|ไทย|ภาษาไทย'],
  ['en', 'en|en-US|en-GB|english|อังกฤษ|ภาษาอังกฤษ'],
]);

const languageList: Parser<Language[]> = (text) => {
  const languages = split(text, /[,|/ ]/).map(languageOf);
  return languages.every((language) => language !== undefined)
    ? languages
    : new Refusal(say`is not a language that the bot speaks`, say`Write [th, en], [en, th], [th] or [en].`);
};

const zone: Parser<string> = (text) => {
  if (text.toLowerCase() === BANGKOK.toLowerCase()) return BANGKOK;
  // Newer versions of Node also accept offsets and abbreviations, which know nothing of summer time.
  if (/\/|^UTC$/.test(text) && IANAZone.isValidZone(text)) return text;
  return new Refusal(say`is not a time zone`, say`Write a region and a city, such as Asia/Bangkok.`);
};

const isBaht = lookup([[true, 'thb|baht|บาท']]);

const currencyCode: Parser<string> = (text) => {
  if (isBaht(text) || text === '฿') return 'THB';
  if (Intl.supportedValuesOf('currency').includes(text.toUpperCase())) return text.toUpperCase();
  return new Refusal(say`is not a currency`, say`Write its three-letter code, such as THB or USD.`);
};

/** Banks set an account's check digit apart, as in 081-2-34567-8. A national id does too, but has 13 digits. */
const BANK_ACCOUNT = /^(?=(?:\D*\d){10}\D*$)(?:\d{3}\D+\d\D+\d+|.*\d\D+\d)$/;

function promptPayId(currency: string): Parser<string> {
  return (text) => {
    if (currency !== 'THB')
      return new Refusal(say`cannot take ${currency}`, say`Remove it: PromptPay pays in baht only.`);
    const typed = arabicDigits(text);
    const id = typed.replace(/[-–. ()]/g, '').replace(/^\+?660?(?=\d{9}$)/, '0');
    if (BANK_ACCOUNT.test(typed)) {
      const fix = say`Write the mobile number, national id or e-wallet id that is registered for PromptPay, such as 081-234-5678.`;
      return new Refusal(say`is written like a bank account, which is not a PromptPay id`, fix);
    }
    if (/^(0[689]\d{8}|\d{13}|\d{15})$/.test(id) || id === PLACEHOLDER_PROMPTPAY) return id;
    const fix = say`Write a mobile number (10 digits, from 06, 08 or 09), a national or tax id (13) or an e-wallet id (15).`;
    return new Refusal(say`is not a PromptPay id`, fix);
  };
}

const phoneNumber: Parser<string> = (text) => {
  const number = arabicDigits(text);
  return /^\+?\d[\d -]{1,18}$/.test(number)
    ? number
    : new Refusal(say`is not a phone number`, say`Write digits, such as 1669.`);
};
