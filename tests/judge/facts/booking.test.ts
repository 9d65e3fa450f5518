import { expect } from 'chai';
import { findAmount } from '../../../judge/facts/amount.js';
import { bookingFactsIn } from '../../../judge/facts/booking.js';
import type { Asked } from '../../../judge/understanding.js';
import { mergeWhen } from '../../../shop/due.js';

const WEDNESDAY_AT_ELEVEN = { date: '2027-01-06', minutes: 660 };
const detailsOf = (text: string, asked?: Asked) => bookingFactsIn(text, { now: WEDNESDAY_AT_ELEVEN, asked }).details;

function reads(title: string, asked: Asked | undefined, cases: Record<string, string>) {
  const read = (text: string) => {
    const { when, people, morePeople, minutesLater } = detailsOf(text, asked);
    const at = when?.minutes?.[0];
    const clock = at !== undefined && `${Math.floor(at / 60)}:${String(at % 60).padStart(2, '0')}`;
    const steps = [morePeople && `${morePeople} more`, minutesLater && `${minutesLater} min`];
    return [when?.date?.slice(5), clock, people && `for ${people}`, ...steps].filter(Boolean).join(' ');
  };
  it(title, () => expect(Object.fromEntries(Object.keys(cases).map((text) => [text, read(text)]))).to.eql(cases));
}

describe('bookingFactsIn', () => {
  reads('gives each number of an English request one meaning', undefined, {
    'half past 6 in the evening': '18:30',
    'a table for 4 in the evening at 7': '19:00 for 4',
    'for 3 March 7th at 7': '03-07 19:00 for 3',
    'book for 8 March': '03-08',
    'quarter to 12 in the morning, five of us': '11:45 for 5',
    'ten to eight for five': '19:50 for 5',
    '4 people for 7': '19:00 for 4',
    'April the 5th at seven thirty': '04-05 19:30',
    "my son's 5th birthday, table for 6 on the 9th": '01-09 for 6',
    "Valentine's Day 7pm": '02-14 19:00',
    'for one hour': '',
  });

  reads('reads the Thai ways of telling time', undefined, {
    หกโมงเย็นสี่คน: '18:00 for 4',
    สองทุ่มสองคน: '20:00 for 2',
    ทุ่มสิบคน: '19:00 for 10',
    บ่ายสองสามคน: '14:00 for 3',
    บ่ายสามสิบห้านาที: '15:15',
    อีกสิบห้านาทีจะสองทุ่ม: '19:45',
    โมงเช้า: '7:00',
    'พรุ่งนี้สายๆ สี่โมง': '01-07 10:00',
    มื้ออื่นสี่โมงแลง: '01-07 16:00',
    '16 นาฬิกา 30 นาที': '16:30',
    'ศุกร์ที่ 15 ทุ่มครึ่ง 2 คน': '01-15 19:30 for 2',
    'เสาร์ที่ 16 ม.ค. 2570 เวลา 18:00 น.': '01-16 18:00',
    'คืนวันเสาร์ 3 ทุ่ม ขอโต๊ะนึง': '01-09 21:00',
  });

  reads(
    'follows a correction',
    { about: 'booking' },
    {
      'not 6, make it half past 7 for three': '19:30 for 3',
      'make it 7 not 6': 'for 7',
      'change the time to 7': '19:00',
      'the seats from 2 to 4, please change them': 'for 4',
      'Not today, next Tuesday': '01-12',
      "I want 8 pm, I don't want 7 pm": '20:00',
      'that one is wrong, I said 8pm': '20:00',
      'move my 6pm booking to Saturday': '01-09',
      'I want the 8th': '01-08',
      'one moment': '',
      'change booking #1 to 4 people': 'for 4',
      'ไม่ใช่ 4 เป็น 6 ค่ะ': 'for 6',
      'เปลี่ยนเป็นวันศุกร์ วันเสาร์ไม่ว่าง': '01-08',
      'one fewer, and half an hour later': '-1 more 30 min',
      ขอเร็วขึ้นชั่วโมงนึง: '-60 min',
    },
  );

  reads(
    'takes a bare number for the time when that was asked',
    { about: 'booking', wants: 'time' },
    {
      '7': '19:00',
      หกครึ่ง: '18:30',
      'tomorrow 7 for 4': '01-07 19:00 for 4',
    },
  );

  it('reads an hour in the light of what was said before', () => {
    const after = (first: string, second: string) =>
      mergeWhen(detailsOf(first).when, detailsOf(second, { about: 'booking', wants: 'time' }).when)?.minutes?.[0];
    expect(after('tomorrow evening', 'at 8')).to.equal(20 * 60);
    expect(after('tomorrow 8pm', 'friday at 9')).to.equal(21 * 60);
    expect(after('พรุ่งนี้เช้า', 'สามโมง')).to.equal(9 * 60);
    expect(after('today 8pm', 'tomorrow morning')).to.equal(undefined);
  });
});

describe('findAmount', () => {
  it('tells so much off from a price offered, a percentage and a count', () => {
    const texts = ['ลด 20 ได้ไหม', 'can I get 15 baht off', 'เหลือ 100 ถ้วน', 'ลดสัก 10%', 'half price?', 'ลด 2 แก้ว'];
    expect(texts.map(findAmount)).to.eql([
      { off: 20 },
      { off: 15 },
      { to: 100 },
      { percent: 10 },
      { percent: 50 },
      undefined,
    ]);
  });
});
