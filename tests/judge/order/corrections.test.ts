import assert from 'node:assert/strict';
import { asks, notes, reads } from './reads.js';
import { diner, now, readerFor, stall, summary, teahouse } from './shops.js';

reads('a new count, with a reason or the old count beside it', teahouse, {
  'four waffles / sorry just 3, Dana overslept': '3 waffle',
  'วาฟเฟิล 4 / แก้เป็น 3 อีกคนลาป่วย': '3 waffle',
  'วาฟเฟิล 4 / ไม่ใช่ 4 ค่ะ 2': '2 waffle',
  'two waffles / two is not enough, five': '5 waffle',
  'two, no four waffles': '4 waffle',
  'two hot oolongs and two waffles / make that one waffle': '1 waffle; 2 oolong hot',
  'a waffle and a hot cocoa / make that one iced': '1 cocoa iced; 1 waffle',
});

reads('a draft that is said again', teahouse, {
  'a waffle and three lemon tarts / it was three waffles and one lemon tart': '1 lemon-tart; 3 waffle',
  'อู่หลงร้อน 1 โกโก้เย็น 1 / สลับกันครับ อู่หลงเย็น โกโก้ร้อน': '1 cocoa hot; 1 oolong iced',
  'two hot cocoas and a waffle / one cocoa iced, one hot': '1 cocoa hot; 1 cocoa iced; 1 waffle',
  'two hot cocoas and a waffle / the first cocoa should be iced': '1 cocoa hot; 1 cocoa iced; 1 waffle',
  'โกโก้ร้อน 1 วาฟเฟิล 1 / วาฟเฟิล 3 ครับ ไม่ใช่ 1': '1 cocoa hot; 3 waffle',
  'a waffle and a lemon tart / also two waffles and two lemon tarts': '3 lemon-tart; 3 waffle',
  'oolong hot for me, iced for my sister': '1 oolong hot; 1 oolong iced',
});

reads('a line that is told by one word of its name', teahouse, {
  'two lemon tarts / oops I meant almond': '2 almond-tart',
  'a lemon tart and a waffle / almond, not lemon': '1 almond-tart; 1 waffle',
  'a lemon tart / a waffle sounds better': '1 waffle',
  'a waffle, a lemon tart and a hot cocoa / all of it except the waffle': '1 cocoa hot; 1 lemon-tart',
  'วาฟเฟิล 1 ทาร์ตเลมอน 1 / ไม่มีวาฟเฟิลงั้นเอาโกโก้ร้อน 1': '1 cocoa hot; 1 lemon-tart',
  'a waffle / a lemon tart instead of the scone': '1 lemon-tart; 1 waffle',
});

reads('several of one dish that differ', stall, {
  'ข้าวซอยชามนึงใส่ไข่ลวก อีกชามไม่ใส่': '1 khao-soi; 1 khao-soi egg',
  'two khao soi, one with egg and one without': '1 khao-soi; 1 khao-soi egg',
  'two congees, duck for one and pork for the other': '1 congee duck; 1 congee pork',
  'โจ๊ก / เป็ด แล้วก็เปลี่ยนเป็น 3': '3 congee duck',
  'three khao soi and the same number of pork cracklings': '3 khao-soi; 3 pork-crackling',
  'ก๋วยเตี๋ยวเส้นเล็กหมู เส้นใหญ่เป็ด': '1 noodles duck wide; 1 noodles pork thin',
});

reads('numbers in a story', teahouse, {
  'my train goes in five, a waffle please': '1 waffle',
  'รอมาตั้งแต่ตีสี่ ขอวาฟเฟิลค่ะ': '1 waffle',
  'อายุ 62 ค่ะ ขอวาฟเฟิล': '1 waffle',
  'my two sons each want a waffle': '2 waffle',
});

notes('a refused food that holds the name of an option', stall, {
  'โจ๊กหมู ไม่ใส่หอมใหญ่': '1 congee pork {ไม่ใส่หอมใหญ่}',
  'โจ๊กไก่ ไม่เอาเลือดหมู': '1 congee chicken {ไม่เอาเลือดหมู}',
});

notes('words that need their neighbours', teahouse, {
  'a waffle / leave it with the guard': '1 waffle + leave it with the guard',
  'วาฟเฟิล 4 ชิ้น แยก 2 กล่อง': '4 waffle {แยก 2 กล่อง}',
});

notes('a wish that stands some way from its negation', teahouse, {
  "a hot cocoa / please don't add a lid": "1 cocoa hot + don't add a lid",
  "a hot cocoa, don't want a straw": "1 cocoa hot + don't want a straw",
});

reads('"the same" as an answer about an option', teahouse, {
  'an iced cocoa / an oolong / same': '1 cocoa iced; 1 oolong iced',
  'โกโก้ร้อน 1 อู่หลง 1 / เหมือนกันค่ะ': '1 cocoa hot; 1 oolong hot',
});

reads('a count before a time', teahouse, { 'วาฟเฟิล 3 รับพรุ่งนี้รอบแรก': '3 waffle' });

asks('an answer that is still needed after a swap', teahouse, {
  'a waffle / could that be a tart': ['1 lemon-tart', '1 almond-tart'],
});

describe('the time of an order', () => {
  const whenOf = (text: string) => readerFor(teahouse).read(text, { lines: [], now })?.when;

  it('is not the hour at which a story ended', () => {
    assert.equal(whenOf('I worked till 3am, one hot oolong'), undefined);
    assert.equal(whenOf('เมื่อคืนอ่านหนังสือจนตีสอง ขออู่หลงร้อน'), undefined);
  });

  it('is still read after "pick up"', () => {
    assert.deepEqual(whenOf('a waffle, pick up at 6pm')?.minutes, [18 * 60]);
  });

  it('is kept on every day of the week, after the message has been searched for names', () => {
    for (const day of ['monday', 'saturday', 'sunday']) {
      readerFor(teahouse).mentions(`two waffles for ${day}`);
      assert.ok(whenOf(`two waffles for ${day}`)?.date, day);
    }
  });
});

describe('an answer to "what address?"', () => {
  const lines = [
    { item: 'flatbread', quantity: 3, options: [] },
    { item: 'hummus', quantity: 1, options: [] },
  ];
  const answer = (text: string) => readerFor(diner).read(text, { lines, asked: { about: 'address' }, now });

  it('may go back to the order', () => {
    for (const [text, draft] of [
      ['take the hummus off', '3 flatbread'],
      ['oops only 2 flatbreads', '1 hummus; 2 flatbread'],
      ['swap the flatbreads for lemonades', '1 hummus; 3 lemonade'],
    ] as const)
      assert.deepEqual([summary(answer(text)), answer(text)?.address], [draft, undefined]);
  });

  it('is still an address when it is corrected, or names a dish', () => {
    assert.match(answer('sorry, 14 Lemonade Road')?.address ?? '', /14 Lemonade Road/);
    assert.match(answer('the flat above Hummus House')?.address ?? '', /Hummus House/);
  });
});

notes('a drink that is to be warm and not hot', teahouse, {
  'a cocoa, lukewarm not hot': '1 cocoa hot {lukewarm not hot}',
  'a cocoa not hot': '1 cocoa iced',
});
