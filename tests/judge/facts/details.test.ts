import { expect } from 'chai';
import { bookingFactsIn } from '../../../judge/facts/booking.js';
import { factsIn } from '../../../judge/facts/facts.js';
import { maskPersonal } from '../../../judge/facts/mask.js';
import { numberAt } from '../../../judge/facts/numbers.js';
import { findPhone } from '../../../judge/facts/phone.js';

const now = { date: '2027-01-05', minutes: 600 };
const findPeople = (text: string, expected: boolean) =>
  bookingFactsIn(text, { now, asked: expected ? { about: 'booking', wants: 'people' } : undefined }).details;
const findHandover = (text: string, expected: boolean, itemStarts: number[] = []) =>
  factsIn(text, { now, asked: expected ? { about: 'address' } : undefined }, itemStarts).details;

function check<Value>(read: (text: string) => Value, cases: Record<string, Value>, nothing: string[] = []) {
  expect(Object.fromEntries(Object.keys(cases).map((text) => [text, read(text)]))).to.eql(cases);
  expect(nothing.filter((text) => read(text) !== undefined)).to.eql([]);
}

describe('numberAt', () => {
  it('reads digits and words whole', () => {
    const whole = (text: string) => (numberAt(text, 0)?.end === text.length ? numberAt(text, 0)?.value : undefined);
    check(whole, {
      '1,200': 1200,
      '๑๒': 12,
      '1.5': 1.5,
      นึง: 1,
      สิบสอง: 12,
      ยี่สิบเอ็ด: 21,
      ร้อย: 100,
      ร้อยนึง: 100,
      สองร้อยห้าสิบ: 250,
      โหล: 12,
      ครึ่งโหล: 6,
      '2 โหล': 24,
      โหลครึ่ง: 18,
      'Twenty-five': 25,
      seventeen: 17,
      'a dozen': 12,
      'half a dozen': 6,
      'a couple of': 2,
      'two hundred and ten': 210,
    });
  });

  it('finds none in a longer word', () => {
    check((text) => numberAt(text, 0), {}, ['tender', 'ห้าม', 'สามชั้น', 'สามารถ', 'เก้าอี้', 'โหลด', 'a tea', '']);
    expect(numberAt('scone', 2)).to.equal(undefined);
    expect(numberAt('ชาสองแก้ว', 2)).to.eql({ value: 2, end: 5 });
    expect(numberAt('1,2', 0)).to.eql({ value: 1, end: 1 });
  });
});

describe('findPeople', () => {
  it('counts a party', () => {
    check(
      (text) => findPeople(text, false)?.people,
      {
        '๔ คน': 4,
        สามที่ค่ะ: 3,
        '2 ท่าน': 2,
        คนเดียว: 1,
        'ผู้ใหญ่ 2 เด็ก 1': 3,
        '5 คน เด็ก 2': 5,
        '4-5 คน': 5,
        '4 คน เอ้ย 6 คน': 6,
        'table for four at 7': 4,
        'party of 6': 6,
        '3 pax': 3,
        'two of us': 2,
        '2 adults and a kid': 3,
      },
      ['4', 'table for 7pm', 'ชา 2 ที่บ้าน', 'เพิ่มอีก 2 คน', 'เด็ก 3 ขวบ', 'for 2 teas'],
    );
  });

  it('counts the writer with those who come along, and no part for the whole', () => {
    check(
      (text) => findPeople(text, false)?.people,
      {
        'me and three colleagues': 4,
        'my husband and I': 2,
        'me, my parents and our 2 kids': 5,
        'me plus 4': 5,
        'three couples': 6,
        'me and my son and his friends, 6 people': 6,
        'หนูกับน้องอีก 3 คน': 4,
        มากับสามีค่ะ: 2,
        'มากับสามี 2 คน': 2,
        ห้าหกคน: 6,
        '6 people, one person is vegan': 6,
      },
      ['me and my friends', 'me and my wife and the kids', 'two of us are vegan', 'มีเด็ก 2 คน'],
    );
  });

  it('takes a bare number as an answer, but not a time', () => {
    check((text) => findPeople(text, true)?.people, { '4': 4, ห้าค่ะ: 5, 'six please': 6, 'my son and I, 3 in all': 3 }, [
      '7pm',
      'บ่ายสอง',
      '12.30',
      'at 7',
    ]);
  });
});

describe('findPhone', () => {
  it("reads another country's local number by its shape, its lead-in or the question", () => {
    expect(findPhone('(555) 555-0100')?.phone).to.equal('5555550100');
    expect(findPhone('mobile: 66550100')?.phone).to.equal('66550100');
    expect(findPhone('9555 0100', true)?.phone).to.equal('95550100');
    expect(findPhone('9555 0100')).to.equal(undefined);
  });

  it('reads a number however it is grouped, and leaves the quantity after it', () => {
    check(
      (text) => findPhone(text)?.phone,
      {
        '080-000-0000 2 แก้ว': '0800000000',
        '+66 80 000 0000': '0800000000',
        '02 000 0000 3': '020000000',
        '๐๘๐๐๐๐๐๐๐๐': '0800000000',
        '+44 20 7946 0000': '+442079460000',
      },
      ['08.00-09.00 10', '080000', '1080000000012'],
    );
    expect(findPhone('ชา 2 เบอร์โทร 0800000000')?.spans).to.eql([{ start: 5, end: 24 }]);
  });
});

describe('findHandover', () => {
  it('hears a delivery in the passive, and a workplace as an address', () => {
    expect(findHandover('I would like it brought to my office', false)?.handover).to.equal('delivery');
    expect(findHandover('it was sent to my office', false).handover).to.equal(undefined);
    expect(findHandover('ส่งโรงงานแก้ว ประตู 2', false)?.address).to.equal('โรงงานแก้ว ประตู 2');
  });

  const reader = (expected: boolean) => (text: string) => {
    const found = findHandover(
      text,
      expected,
      [...text.matchAll(/โกโก้|cocoa/g)].map(({ index }) => index),
    );
    return found?.address ?? found?.handover;
  };

  it('tells delivery from pickup, and both from talk about them', () => {
    check(
      reader(false),
      {
        ส่งด้วยจ้า: 'delivery',
        ส่งที่บ้านค่ะ: 'delivery',
        'ส่งโกโก้ 12': 'delivery',
        'ไปรับไม่ทัน มาส่งแทนนะ': 'delivery',
        'delivery, not pickup': 'delivery',
        ไปรับเอง: 'pickup',
        ไม่ต้องส่งละ: 'pickup',
        "I'll pick it up": 'pickup',
        'no need to deliver': 'pickup',
      },
      [
        'ค่าส่งเท่าไหร่',
        'ส่งถึงบางนาไหม',
        'ส่งสลิปแล้ว',
        'ไม่ต้องส่งช้อน',
        'ต่อไปเอาร้อน',
        'ร้านอยู่ซอยไหน',
        'do you deliver?',
        "what's your address?",
        'หมูสามชั้น 2',
      ],
    );
  });

  it('keeps the address in its own words, and nothing after it', () => {
    check(reader(false), {
      'ส่งตึก2ชั้น๕ ซอยลม11 บ่ายโมงนะคะ โทร0800000000': 'ตึก2ชั้น๕ ซอยลม11',
      'ส่งพรุ่งนี้ 10 โมง ที่ 12/3 ถนนลม': '12/3 ถนนลม',
      'ส่งที่ 9 หมู่ 3 จ.ขอนแก่น จ่ายปลายทาง': '9 หมู่ 3 จ.ขอนแก่น',
      'ส่งลาดพร้าว 71 นะ': 'ลาดพร้าว 71',
      '8/1 ซอยลม 4 โกโก้ 2': '8/1 ซอยลม 4',
      'โกโก้ 2\nคอนโดฟ้า ห้อง 12\nซอยลม\nหวานน้อย': 'คอนโดฟ้า ห้อง 12 ซอยลม',
      'deliver to room 8, Elm Condo at 6pm': 'room 8, Elm Condo',
      'deliver to 12 Oak St, 2 cocoa': '12 Oak St',
      'ส่งรพ.ลมเย็น ตึก 3': 'รพ.ลมเย็น ตึก 3',
      'deliver to 15 May Road': '15 May Road',
      '2 cocoa tower cakes, delivery': 'delivery',
      '2 cocoa to room 304 please': 'room 304',
      'deliver 2 cocoa to the blue house': 'the blue house',
    });
  });

  it('takes no word that ends in มัย for a question', () => {
    expect(findHandover('ข้างสถานีอนามัย', true)?.address).to.equal('ข้างสถานีอนามัย');
    expect(findHandover('ส่งที่ 12 ซอยเอกมัย', false)?.address).to.equal('12 ซอยเอกมัย');
  });

  it('takes most answers for the address that was asked for', () => {
    check(
      reader(true),
      { หลังวัดใหม่ค่ะ: 'หลังวัดใหม่', "I'm at the red gate, thanks": 'the red gate', '99/1': '99/1', เดี๋ยวไปเอาเอง: 'pickup' },
      ['ใช่ค่ะ', 'ok', 'กี่บาท', 'how long?', 'ยกเลิก', '1 cocoa', '0800000000', '👍'],
    );
  });
});

describe('maskPersonal', () => {
  it('hides each kind of detail', () => {
    check((text) => maskPersonal(text).masked, {
      'โทร 0800000000 หรือ 0800000000': 'โทร [PHONE_1] หรือ [PHONE_1]',
      'mail a.b@example.com, card 4000 0000 0000 0002': 'mail [EMAIL_1], card [NUMBER_1]',
      'บัตร 1-0000-00000-00-0 บัญชี 123-4-56789-0': 'บัตร [NUMBER_1] บัญชี [NUMBER_2]',
      'อยู่ 8/1 ซอยลม ส่งถึงไหมคะ': 'อยู่ [ADDRESS_1] ส่งถึงไหมคะ',
      'do you deliver to 12 Oak Road?': 'do you deliver to [ADDRESS_1]?',
      '2 teas for 120 baht at 12:30 on 2027-01-05': '2 teas for 120 baht at 12:30 on 2027-01-05',
    });
  });

  it('restores its own placeholders, and no others', () => {
    const { masked, restore } = maskPersonal('[PHONE_1] 0800000000');
    expect(masked).to.equal('[PHONE_1] [PHONE_2]');
    expect(restore('[PHONE_2] [PHONE_1] [EMAIL_1]')).to.equal('0800000000 [PHONE_1] [EMAIL_1]');
  });
});

describe('an address that replaces another', () => {
  it('leaves out the word that says so, unless it is part of a name', () => {
    check((text) => findHandover(text, false).address, {
      'ส่งที่ 55 ถนนสาทร แทนนะคะ': '55 ถนนสาทร',
      'เปลี่ยนไปส่งที่ 9 ซอยอารีย์แทน': '9 ซอยอารีย์',
      'ส่งที่ 12 ถนนสีลม ดีกว่าค่ะ': '12 ถนนสีลม',
      'ส่งที่ 12 ถนนสีลม ร้านพี่แทน': '12 ถนนสีลม ร้านพี่แทน',
      'ส่งที่ 4 ซอยผู้แทน': '4 ซอยผู้แทน',
    });
  });
});
