import { expect } from 'chai';
import fc from 'fast-check';
import { factsIn } from '../../../judge/facts/facts.js';

const now = { date: '2027-01-06', minutes: 660 };
const itemsIn = (text: string) => Array.from(text.matchAll(/ส้ม|โรตี|latte/g), ({ index }) => index);
const answer = (text: string) => factsIn(text, { now, asked: { about: 'address' } }, itemsIn(text));
const order = (text: string) => factsIn(text, { now }, itemsIn(text));

// Each holds a word that means something else: a dish, a day, a particle, a verb or a place.
const NAMES = ['ส้ม ใจดี', 'วันดี เพิ่มพูล', 'จันทร์ เที่ยงธรรม', 'ปิติ มานะ', 'นางสาวเย็น พรมมา', 'สมใจ บางพลี', 'Noon Carter'];
const ADDRESSES = [
  '7 ม.2 ต.จะนะ อ.จะนะ จ.สงขลา 90130',
  '45/6 ซ.วันศุกร์ ต.กุดป่อง อ.เมือง จ.เลย 42000',
  'บ้านเลขที่ 3 หมู่ 9 ขอนหาด ชะอวด นครศรีธรรมราช 80180',
  '18/2 ซอยสายไหม 5 แขวงสายไหม เขตสายไหม กทม. 10220',
  '12 Rose Hill Road, Chiang Mai 50200',
];

describe('a block of recipient, address and phone', () => {
  it('is read in any order, with or without labels and line breaks', () => {
    const block = fc.record({
      recipient: fc.constantFrom(...NAMES),
      address: fc.constantFrom(...ADDRESSES),
      order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
      labels: fc.constantFrom(
        ['', '', ''],
        ['ชื่อ ', 'ที่อยู่ ', 'โทร '],
        ['ผู้รับ: ', '', 'เบอร์: '],
        ['Name: ', 'Address: ', 'Tel: '],
      ),
      gap: fc.constantFrom(' ', '\n', ', ', ' \n\n'),
    });
    fc.assert(
      fc.property(block, ({ recipient, address, order, labels, gap }) => {
        const fields = [recipient, address, '080-000-0000'];
        const { details, rest } = answer(order.map((at) => labels[at]! + fields[at]!).join(gap));
        expect(details).to.eql({ recipient, address, phone: '0800000000', handover: 'delivery' });
        expect(rest).not.to.match(/[\p{L}\d]/u);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('cuts neither a name nor a landmark at a word that is part of it', () => {
    const address = '9/1 หลังขนส่ง ตำบลแม่คะ อำเภออุบลรัตน์ 40250';
    for (const recipient of ['ชนะ ส่งศรี', 'กันยา โอนอ่อน'])
      expect(answer(`${recipient}\n${address}`).details).to.eql({ recipient, address, handover: 'delivery' });
  });

  it('keeps a landmark and a word for the rider in the address', () => {
    expect(answer('บ้านรั้วเขียว\n12/3 ซอยลม\nฝากไว้ที่ป้อมยาม').details).to.eql({
      handover: 'delivery',
      address: 'บ้านรั้วเขียว 12/3 ซอยลม ฝากไว้ที่ป้อมยาม',
    });
  });

  it('takes a dish in the name of a street for no dish', () => {
    expect(answer('12 latte lane, apt 2').details.address).to.equal('12 latte lane, apt 2');
    expect(factsIn('deliver to 7 Iced Latte Road', { now }, [11]).details.address).to.equal('7 Iced Latte Road');
  });

  it('is sure only of an answer that looks like an address', () => {
    const sure = ['ซอยวัดใหม่ค่ะ', '9 ม.2 ต.บางพูด', 'เมนู', 'ร้านนี้อร่อยมากค่ะ', '9 ซอยลม เพิ่มโรตี 1'].map(
      (text) => answer(text).isOnlyAddress,
    );
    expect(sure).to.eql([true, true, false, false, false]);
  });

  it('finds the name beyond a line about payment, and loses no second phone number', () => {
    expect(answer('9/1 ต.นาดี 41000\nเก็บเงินปลายทาง\nสมใจ ใจดี 0800000001, 0800000002').details).to.eql({
      handover: 'delivery',
      address: '9/1 ต.นาดี 41000 0800000001',
      recipient: 'สมใจ ใจดี',
      phone: '0800000002',
    });
  });

  it('leaves an added dish and a time out of the answer', () => {
    const { details, rest } = answer('12/3 ซอยลม ส่งบ่ายสองนะคะ เพิ่มโรตี 1');
    expect([details.address, details.when?.minutes, rest.trim()]).to.eql(['12/3 ซอยลม', [840], 'เพิ่มโรตี 1']);
  });

  it('takes a name that comes before its address for no address', () => {
    expect(answer('วันดี ใจงาม 0800000000').details).to.eql({ recipient: 'วันดี ใจงาม', phone: '0800000000' });
  });

  it('is found after an order, whose options are no name', () => {
    expect(order('โรตี 2 วันดี ใจงาม 9/1 ม.5 ต.บางพูด 11120 0800000000').details.recipient).to.equal('วันดี ใจงาม');
    expect(order('one latte to Mrs Harlow, 8/3 Canal Road').details.recipient).to.equal('Mrs Harlow');
    expect(order('โรตี 2 ดำ L 9/1 ซอยลม 0800000000').details).not.to.have.property('recipient');
    expect(order('โรตี 2 หวานน้อย 9/1 ซอยลม 0800000000').details).not.to.have.property('recipient');
    expect(order('โรตี 2\nพิเศษ\nส่ง 9/1 ซอยลม 0800000000').details).not.to.have.property('recipient');
  });
});

describe('a delivery that is asked for in the same breath as the order', () => {
  it('is no question, though it ends in a question mark', () => {
    expect(order('Can you bring a latte to Cedar House, room 12, 8 Soi Mali?').details).to.eql({
      handover: 'delivery',
      address: 'Cedar House, room 12, 8 Soi Mali',
    });
  });

  it('names its recipient after "to"', () => {
    expect(order('ship one latte to Mary Stone, 4 Hill Road, Phuket 83130').details.recipient).to.equal('Mary Stone');
  });

  it('takes no sign for an aunt', () => {
    expect(order('ป้าย HBD ส่งหอพักดาวเรือง ห้อง 12').details.recipient).to.equal(undefined);
  });
});
