import { expect } from 'chai';
import { periodIn } from '../../dialogs/books/periods.js';
import { MINUTE, openCounter } from '../support/counter.js';

const DAY = 24 * 60 * MINUTE;
const ENGLISH = { languages: ['en', 'th'] };

/** On Monday: #1 Ann's 120, paid in cash and by transfer. #2 Bob's 120, unpaid. #3 Cat's 100 for Tuesday, paid ahead. */
async function busyMonday() {
  const counter = await openCounter(ENGLISH);
  const { ann, bob, owner, person } = counter;
  await ann.say('4 roti', 'yes');
  await bob.say('2 satay', 'yes');
  await person('cat').say('2 mataba tomorrow at 11am, phone 081-234-5678', 'yes');
  await owner.say('/paid 1 50 cash', '/paid 1 transfer', '/paid 3 cash');
  return counter;
}

describe('/today', () => {
  it('counts an order on the day when it is served, and money also on the day when it came', async () => {
    const { owner } = await busyMonday();
    expect((await owner.say('/today')).answer).to.match(
      /Sales \(2 orders\) 240 baht\nReceived 120 baht\nStill owed 120 baht\nRefunds 0 baht\n.*\nCash 50 baht\nTransfer 70 baht\n.*any day’s orders.*\nCash 150 baht\nTransfer 70 baht\n.*\n4 × Roti 120 baht\n2 × Satay 120 baht/,
    );
    expect((await owner.say('/today tomorrow')).answer).to.include('Sales (1 order) 100 baht\nReceived 100 baht');
    expect((await owner.say('/today 4-5 Jan')).answer).to.include('Sales (3 orders) 340 baht');
  });

  it('leaves a cancelled order out of the sales, and shows what went back', async () => {
    const { owner } = await busyMonday();
    expect((await owner.say('/cancel 1', '/today')).answer)
      .to.include('Sales (1 order) 120 baht\nReceived 0 baht\nStill owed 120 baht\nRefunds 120 baht')
      .and.include('1 order cancelled')
      .and.not.include('Roti');
  });

  it('follows a corrected method, of which the customer hears nothing', async () => {
    const { owner } = await busyMonday();
    expect((await owner.say('/method 1 cash')).to('ann')).to.equal('');
    expect((await owner.say('/today')).answer).to.include('Cash 120 baht\nTransfer 0 baht');
  });

  it('gives the small hours to the evening before, in a shop that is open then', async () => {
    const { ann, owner, wait } = await openCounter({ ...ENGLISH, hours: { 'mon-sun': '09:00-02:00' } });
    await wait(15 * 60 * MINUTE);
    await ann.say('4 roti', 'yes');
    expect((await owner.say('/today')).answer).to.match(/4 Jan.*\nSales \(1 order\)/);
    await wait(DAY / 2);
    expect((await owner.say('/today')).answer).to.include('Sales (0 orders)');
    expect((await owner.say('/today yesterday')).answer).to.include('Sales (1 order)');
  });

  it('answers plain words, but not those that are meant for a customer', async () => {
    const { owner, wait } = await busyMonday();
    await owner.say('/language th');
    for (const words of ['สรุปยอดวันนี้', 'ขอสรุปยอดหน่อยค่ะ', 'วันนี้ขายได้เท่าไหร่', '/สรุปยอดวันนี้', "today's sales?"])
      expect((await owner.say(words)).answer, words).to.include('ยอดขาย (2 ออเดอร์) 240 บาท');
    expect((await owner.say('พรุ่งนี้ต้องทำอะไรบ้าง')).answer).to.include('2 × มะตะบะ');
    expect((await owner.say('สรุปยอด 250 บาทค่ะ')).answer).not.to.include('ยอดขาย');
    await wait(7 * DAY);
    expect((await owner.say('ยอดขายอาทิตย์ที่แล้ว')).answer).to.include('340 บาท');
  });

  it('says when it cannot read the day, and tells a customer nothing', async () => {
    const { owner, ann } = await busyMonday();
    expect((await owner.say('/today 31 Feb')).answer).to.include('couldn’t read that day');
    for (const words of ['/today', 'สรุปยอดวันนี้', '/find bob'])
      expect((await ann.say(words)).answer).not.to.match(/240|Satay/);
  });
});

describe('/prep', () => {
  it('lists tomorrow by item and by time, with allergies, and keeps the unapproved apart', async () => {
    const { owner, person } = await busyMonday();
    await person('dan').say('I am allergic to peanuts', '1 mataba and 2 roti with banana tomorrow at 9:30am', 'yes');
    await person('eve').say('20 roti tomorrow at 3pm', 'yes');
    const { answer } = await owner.say('/prep');
    expect(answer).to.match(
      /3 × Mataba\n2 × Roti \(2 × Banana\)\n.*\n09:30 · #4 dan \(ALLERGY.*\n11:00 · #3 cat.*\n.*not counted.*\n15:00 · #5/,
    );
    expect((await owner.say('/ready 2', '/prep today')).answer)
      .to.include('4 × Roti')
      .and.not.include('Satay');
    expect((await owner.say('/prep friday')).answer).to.match(/Nothing .* 8 Jan/);
  });
});

describe('/find', () => {
  it('finds finished orders by number, name, phone or day', async () => {
    const { owner, wait } = await busyMonday();
    await owner.say('/done 1');
    await wait(2 * DAY);
    const found = async (words: string) =>
      [...new Set((await owner.say(`/find ${words}`)).answer.match(/#\d+/g))].join(' ');
    for (const [words, numbers] of Object.entries({
      '1': '#1',
      '#๒': '#2',
      ANN: '#1',
      '+66 81 234 5678': '#3',
      '5678': '#3',
      monday: '#2 #1',
      '4/1/2570': '#2 #1',
      เมื่อวาน: '#3',
      'bob 4 Jan': '#2',
      'bob yesterday': '',
      '%': '',
      lines: '',
      "' OR 1=1": '',
    }))
      expect(await found(words), words).to.equal(numbers);
  });

  it('pages, and does not know an erased customer (P11)', async () => {
    const { owner, ann } = await openCounter(ENGLISH);
    for (let order = 0; order < 12; order++) {
      await ann.say('1 samosa', 'yes');
      await owner.say(`/done ${order + 1}`);
    }
    expect((await owner.say('/find ann')).answer)
      .to.include('#12 ann')
      .and.not.include('#2 ann');
    expect((await owner.tap('Older')).answer)
      .to.include('#2 ann')
      .and.not.include('#3 ann');
    await owner.say('/forget ann', 'yes');
    expect((await owner.say('/find ann')).answer).to.include('No order fits');
  });
});

describe('the days that an owner names', () => {
  const read = (text: string, looking: 'back' | 'ahead' = 'back') =>
    Object.values(periodIn(text, '2027-01-06', looking) ?? {}).join(' ');
  const cases = {
    '2026-12-25 2026-12-25': ['25 Dec', 'December 25th', '25/12', '๒๕ ธ.ค. ๖๙', 'วันที่ 25 ธันวาคม 2569', '2026-12-25'],
    '2027-01-01 2027-01-01': ['friday', 'last Friday', 'วันศุกร์', 'ศุกร์ที่แล้ว', '1/1/2027'],
    '2027-01-01 2027-01-05': ['1-5 Jan', '1 ถึง 5 ม.ค.', '1/1-5/1', 'from 2027-01-01 to yesterday'],
    '2026-12-01 2026-12-31': ['last month', 'December', 'เดือนธันวาคม', 'dec 2026'],
    '2026-12-31 2027-01-06': ['7 days', 'last 7 days'],
    '': ['31 Feb', '5 Jan to 1 Jan', 'soon', '250', '250 บาท'],
  };
  for (const [period, texts] of Object.entries(cases))
    it(texts.join(', '), () => texts.forEach((text) => expect(read(text), text).to.equal(period)));

  it('are ahead, for a prep list', () => {
    expect(read('monday', 'ahead')).to.equal('2027-01-11 2027-01-11');
    expect(read('13 เม.ย.', 'ahead')).to.equal('2027-04-13 2027-04-13');
  });
});
