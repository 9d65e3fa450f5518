import { expect } from 'chai';
import { findWhen } from '../../../judge/facts/time.js';

const TUESDAY_AT_TEN = { date: '2027-01-05', minutes: 600 };

function read(text: string, expected = false, now = TUESDAY_AT_TEN) {
  const when = findWhen(text, now, expected)?.when;
  const clocks = when?.minutes?.map((at) => `${Math.floor(at / 60)}:${String(at % 60).padStart(2, '0')}`);
  return when && [when.date?.replace('2027-', ''), ...(clocks ?? [])].filter(Boolean).join(' ');
}

function reads(title: string, cases: Record<string, string>, expected = false) {
  it(title, () => {
    expect(Object.fromEntries(Object.keys(cases).map((text) => [text, read(text, expected)]))).to.eql(cases);
  });
}

describe('findWhen', () => {
  it('takes an hour that is about to come for the likelier', () => {
    expect(read('at seven', false, { date: '2027-01-05', minutes: 380 })).to.equal('7:00 19:00');
  });

  reads('reads the Thai clock', {
    บ่ายสาม: '15:00',
    บ่ายโมงครึ่ง: '13:30',
    'บ่าย 2.30': '14:30',
    ทุ่มนึง: '19:00',
    สองทุ่มสิบห้า: '20:15',
    ตีห้าครึ่ง: '5:30',
    'บ่ายสี่ ลูกชิ้น 2': '16:00',
    เที่ยงคืน: '24:00',
    ห้าโมงเย็น: '17:00',
    สามโมงเช้า: '9:00',
    สิบเอ็ดโมงยี่สิบ: '11:20',
    '๑๒.๓๐ น.': '12:30',
    '9โมงงง': '9:00',
    'รับ12.45ค่ะ': '12:45',
    '18:00': '18:00',
  });
  reads('reads hour and minutes run together', {
    'could you do 615?': '18:15 6:15',
    'collect at 1140': '11:40 23:40',
    'รับ 1245 ได้ไหม': '12:45',
    '0930 น.': '9:30',
  });
  reads('counts a day from another in the message', {
    'two weeks from Thursday': '01-21',
    'the Saturday after next': '01-16',
    '3 days before the 25th': '01-22',
    'her wedding is on 30 January and I need it the Wednesday before': '01-27',
    'the party is Saturday at 8pm, I will pick it up a day earlier': '01-08',
    'งานแต่งวันที่ 16 ขอรับล่วงหน้า 2 วัน': '01-14',
    'นับจากวันพฤหัสไปอีก 2 สัปดาห์': '01-21',
  });
  reads('counts a time from another in the message', {
    'class ends at 4pm, so ten minutes after that': '16:10',
    'an hour before my train at 6pm': '17:00',
    'เลิกเรียนบ่ายสาม หลังจากนั้น 10 นาที': '15:10',
    'ก่อนบ่ายสาม 20 นาที': '14:40',
    ก่อนบ่ายสามครึ่งชั่วโมง: '14:30',
  });
  reads('does not count again from a time that is already the sum, or for something else', {
    'at 3pm, an hour before my flight': '15:00',
    'an hour before my flight, so 3pm': '15:00',
    'a wedding cake on Friday, two days before the wedding': '01-08',
    'make it 8pm, an hour later': '20:00',
    'the party is on Friday, must I order two days ahead?': '01-08',
    'รับวันศุกร์ ก่อนวันเกิด 2 วัน': '01-08',
  });
  reads('reads a bare hour before another clause', { 'at 5 after work': '17:00 5:00' });
  it('takes no count, price or house number for a time', () => {
    for (const text of ['make it 200', 'can you do 150?', 'for 1130 baht', 'at 730 Mill Road', 'รับ 1030 ชิ้น'])
      expect(read(text), text).to.equal(undefined);
  });
  reads('reads the English clock', {
    '7pm': '19:00',
    '8.15 a.m.': '8:15',
    '730pm': '19:30',
    'at noon': '12:00',
    'half past midnight': '24:30',
    '7 tonight': '01-05 19:00',
    'tomorrow 8': '01-06 8:00 20:00',
    'tomorrow 8 people': '01-06',
    'quarter to one pm': '12:45',
    '6-7pm': '18:00',
    'eight in the morning': '8:00',
    'dinner at 8': '20:00',
    'tonight at one': '01-05 25:00',
    'tonight at 12': '01-05 24:00',
  });
  reads('gives each reading of an ambiguous time, the likeliest first', {
    สี่โมง: '16:00 10:00',
    'at 7': '19:00 7:00',
    'half past six': '18:30 6:30',
    'tomorrow at 9': '01-06 9:00 21:00',
    'at 9': '21:00 9:00',
    'พรุ่งนี้ 7:30': '01-06 7:30 19:30',
  });
  reads('counts from now', {
    'อีก 20 นาที': '01-05 10:20',
    อีกครึ่งชั่วโมง: '01-05 10:30',
    อีกชั่วโมงครึ่ง: '01-05 11:30',
    'อีก 1.30 ชม.': '01-05 11:30',
    'in an hour': '01-05 11:00',
    'in 10-15 mins': '01-05 10:10',
    'in 15 hours': '01-06 1:00',
    'be there in 10': '01-05 10:10',
  });
  reads('reads days', {
    มะรืน: '01-07',
    พุ่งนี้: '01-06',
    เสาร์นี้: '01-09',
    ศุกร์หน้า: '01-15',
    วันจันทร์: '01-11',
    'วันที่ 3': '02-03',
    '14 ก.พ. 70': '02-14',
    '5 มีค': '03-05',
    'วันที่ 15/1': '01-15',
    'next Friday': '01-15',
    'Jan 15': '01-15',
    'on the 20th': '01-20',
    '2 Jan': '2028-01-02',
    'day after tomorrow': '01-07',
    'Jan 22, Friday': '01-22',
    '2027-03-01': '03-01',
  });
  reads('joins a day and a time', {
    'พรุ่งนี้เช้าขอชา 2 แก้ว รับสองโมง': '01-06 8:00',
    'เย็นนี้ 6 โมง': '01-05 18:00',
    คืนนี้ตีหนึ่ง: '01-05 25:00',
    '15/1 18.30': '01-15 18:30',
    'จอง 4 ที่ 19/1 ทุ่มนึง': '01-19 19:00',
    'sat 6pm': '01-09 18:00',
  });
  reads('follows a correction', {
    'บ่ายสอง เอ้ย บ่ายสาม': '15:00',
    'บ่ายสาม ไม่ใช่บ่ายสอง': '15:00',
    'change 7pm to 8pm': '20:00',
    'friday instead of tomorrow': '01-08',
  });
  reads(
    'takes a bare number as an answer',
    { '7': '19:00 7:00', '12.10': '12:10', '1830': '18:30', '20 นาที': '01-05 10:20' },
    true,
  );

  it('leaves alone what is not a time to come', () => {
    const texts = [
      '7',
      'ชาเย็น 2',
      '2 แก้วเย็นนะ',
      'ชาเย็นนี้อร่อย',
      '65.50 บาท',
      'โอนแล้ว 12.00',
      '45/8',
      '19/4 ซอยลม',
      'โรตี 2',
      'สปาเกตตี 3',
      '7 up',
      '2 liter',
      'sun dried',
      'may I have 2',
      '2 americano',
      'at 7 Oak Road',
      '1/2 ham',
      'เมื่อวานบ่ายสอง',
      'last friday at 7pm',
      'รอมา 20 นาทีแล้ว',
      'ปิดกี่ทุ่ม',
      'ข้าวเที่ยง',
      'ขนมไหว้พระจันทร์',
      "today's special",
      '31 ก.พ.',
      '25:70',
    ];
    expect(texts.filter((text) => read(text))).to.eql([]);
    expect(read('4 คน', true)).to.equal(undefined);
  });

  it('covers the expression and its lead-in, and no quantity', () => {
    const covered = (text: string) =>
      findWhen(text, TUESDAY_AT_TEN, false)!.spans.map(({ start, end }) => text.slice(start, end));
    expect(covered('ชา 2 ไปรับตอนบ่ายสาม 4 แก้ว')).to.eql(['ไปรับตอนบ่ายสาม']);
    expect(covered('ครับ 10 โมง 20 กล่อง')).to.eql(['10 โมง']);
    expect(covered('10 โมง เย็น 2 ร้อน 1')).to.eql(['10 โมง']);
    expect(covered('2 teas at around 7pm, 3 buns')).to.eql(['at around 7pm']);
  });

  it('keeps tonight on the same date once midnight has passed', () => {
    expect(read('คืนนี้ตีหนึ่ง', false, { date: '2027-01-06', minutes: 20 })).to.equal('01-06 1:00');
  });
});
