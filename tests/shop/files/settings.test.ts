import { expect } from 'chai';
import { clockText } from '../../../shop/calendar.js';
import { errorIn, shopWith, warningsIn, yaml } from '../folders.js';

const settings = (lines: string) => shopWith(yaml(lines));

async function week(hours: string) {
  const days = (await settings(`hours: ${hours}`)).hours!;
  return days.map((spans) => spans.map(({ from, to }) => `${clockText(from)}+${to - from}`).join(' '));
}

describe('shop.yaml', () => {
  it('reads the Mandate, with money in satang', async () => {
    const { mandate } = await settings(`mandate:
  order: { up_to: "฿1,200" }
  booking: auto
  Change: { within minutes: 5 }
  discount: never
  llm: { calls_per_day: 50 }
  tools: { giftCard: { up_to: 2.5 }, points: auto }`);
    expect(mandate).to.deep.equal({
      order: { mode: 'auto', limit: 120_000 },
      booking: { mode: 'auto' },
      cancel: { mode: 'ask' },
      change: { mode: 'auto', limit: 5 },
      discount: { mode: 'never' },
      refund: { mode: 'ask' },
      llm: { callsPerDay: 50, callsPerCustomer: 20 },
      tools: new Map([
        ['giftCard', { mode: 'auto', limit: 2.5 }],
        ['points', { mode: 'auto' }],
      ]),
    });
    expect((await settings('mandate: { llm: ask }')).mandate.llm).to.deep.equal({
      callsPerDay: 0,
      callsPerCustomer: 0,
    });
  });

  it('reads a shop abroad', async () => {
    const shop = await settings(
      'timezone: Asia/Tokyo\ncurrency: jpy\nlanguages: English\ndelivery: { fee: ¥300 }\nbooking: no\nask_phone: TRUE',
    );
    expect(shop).to.deep.include({
      currency: 'JPY',
      languages: ['en'],
      emergencyNumber: '112',
      booking: undefined,
      askPhone: true,
    });
    expect(shop.delivery).to.deep.equal({ fee: 300, zones: [], freeFrom: undefined, minimum: 0 });
  });

  for (const id of [
    '0800000000',
    '080-000-0000',
    '08-0000-0000',
    '"080 000 0000"',
    '+66 80 000 0000',
    '“0800000000”',
    '๐๘๐๐๐๐๐๐๐๐',
  ]) {
    it(`reads the PromptPay id ${id}`, async () =>
      expect((await settings(`promptpay: ${id}`)).promptpay).to.equal('0800000000'));
  }

  for (const span of [
    '07:00-17:00',
    '7.00-17.00',
    '7.00 – 17.00 น.',
    '๗.๐๐ ถึง ๑๗.๐๐',
    '7am to 5pm',
    '0700-1700',
    '7-17',
  ]) {
    it(`reads the hours ${span}`, async () => expect(await week(span)).to.deep.equal(Array(7).fill('07:00+600')));
  }

  for (const days of [
    'mon-fri',
    'Monday to Friday',
    'weekdays',
    'จันทร์-ศุกร์',
    'วันจันทร์ถึงวันศุกร์',
    'จ.-ศ.',
    'mon, tue, wed-fri',
  ]) {
    it(`reads the days ${days}, and closes the others`, async () => {
      expect(await week(`\n  ${days}: 07:00-08:00`)).to.deep.equal([...Array(5).fill('07:00+60'), '', '']);
    });
  }

  it('lets fewer days override more, and hours pass midnight', async () => {
    const hours = await week('\n  พุธ: หยุด\n  daily: 24 hours\n  sun-mon: [8.00-12.00, 18.00-1.00]');
    const [whole, split] = ['00:00+1440', '08:00+240 18:00+420'];
    expect(hours).to.deep.equal([split, whole, '', whole, whole, whole, split]);
  });

  for (const date of [
    '2027-04-05',
    '2570-04-05',
    '5/4/2570',
    '๕ เม.ย. ๒๕๗๐',
    '5 เมษายน พ.ศ. 2570',
    '5 April 2027',
    '"Apr 5, 2027"',
  ]) {
    it(`reads the date ${date}`, async () =>
      expect([...(await settings(`closed: [${date}]`)).closed]).to.deep.equal(['2027-04-05']));
  }

  it('reads runs of dates, and a leap day of the Buddhist era', async () => {
    const { closed } = await settings('closed: [13-14 เม.ย. 2570, 31/12/2027 - 2028-01-01, 29/2/2571]');
    expect([...closed]).to.deep.equal(['2027-04-13', '2027-04-14', '2027-12-31', '2028-01-01', '2028-02-29']);
  });

  const refusals = {
    'mandat: { order: auto }': 'shop.yaml line 2: the key "mandat" is not known. Did you mean "mandate"?',
    'mandate:\n  order:\n    upto: 500': 'line 4: the key "mandate.order.upto" is not known. Did you mean "up_to"?',
    'mandate:\n  order:\n    up_to:': 'line 3: mandate.order has no limit',
    'mandate: { order: {} }': 'mandate.order has no limit',
    'mandate: { order: { up_to: 1,000 } }': 'a comma cuts a number in two',
    'mandate: { order: { up_to:500 } }': 'Put a space after the colon',
    'mandate: { order: 500 }': 'Write auto, ask, never or { up_to: NUMBER }',
    'mandate:\norder: auto': 'line 3: "order" belongs under another key',
    'opening_hours: 7-17': 'Did you mean "hours"?',
    'เวลาเปิด: 7-17': 'Did you mean "hours"?',
    'hours: 9-5': '"9-5" can be read in two ways',
    'hours: 5-10pm': 'can be read in two ways',
    'hours: 18:00-12:00': 'can be read in two ways',
    'hours: [8-12, 6-9]': 'overlap or are out of order',
    'hours: 07:00-25:00': 'is not a span of time',
    'hours: { mon-wed: 7-17, wed-fri: 8-17 }': 'give hours for the same day',
    'hours: { funday: 7-17 }': '"funday" is not a day',
    'hours:\n  mon:': 'hours.mon is empty',
    'closed: [01/02/2027]': 'Write 2027-02-01 or 2027-01-02',
    'closed: [2027-02-30]': 'is not a date',
    'closed: [13/4/70]': 'is not a date',
    'closed: [2027-04-15 to 2027-04-13]': 'runs backwards',
    'promptpay: 812345678': 'is not a PromptPay id',
    'promptpay: 0123456789': 'is not a PromptPay id',
    'promptpay: 081-2-34567-8': 'like a bank account',
    'promptpay: 081 234567 8': 'like a bank account',
    'promptpay: ๐๘๑-๒-๓๔๕๖๗๘': 'like a bank account',
    'currency: USD\npromptpay: 0000000000': 'PromptPay pays in baht only',
    'timezone: Bangkok': 'is not a time zone',
    'languages: [th, fr]': '"fr" is not a language',
    'delivery: 30': 'Write lines such as "fee: VALUE"',
    'booking: { minutes: 60 }': 'booking.seats is missing',
    'memory: { use_at: 72 }': 'is not a certainty',
    'memory: { use_at: 0.6 }': 'review_below (0.65) is above use_at (0.6)',
    'name: Again': 'line 2: this is not valid YAML',
    'hours:\n\tmon: 7-17': 'line 3: this is not valid YAML',
  };
  for (const [lines, message] of Object.entries(refusals)) {
    it(`refuses ${JSON.stringify(lines)}`, async () => expect(await errorIn(yaml(lines))).to.include(message));
  }

  it('does not lose the end of a name to a comment', async () => {
    expect(await errorIn({ 'shop.yaml': 'name: Noodles #1' })).to.include('name is cut short at "#"');
  });

  it("warns of a key of the owner's own, and of hours that look like a slip", async () => {
    const warnings = await warningsIn(yaml('address: 1 Main Road\nhours: 09:00-05:00'));
    expect(warnings).to.include('line 2: the key "address" is not known').and.include('runs until the next morning');
  });
});
