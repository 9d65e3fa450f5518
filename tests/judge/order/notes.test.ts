import { expect } from 'chai';
import { notes } from './reads.js';
import { converse, diner, stall, teahouse } from './shops.js';

describe('words that stay with their dish', () => {
  notes('wishes (P3)', stall, {
    'โจ๊กหมู 1 ข้าวซอยไม่ใส่ผักดอง 1': '1 congee pork; 1 khao-soi {ไม่ใส่ผักดอง}',
    'โจ๊กหมู 3 ถ้วยนึงไม่ใส่ต้นหอม': '1 congee pork {ไม่ใส่ต้นหอม}; 2 congee pork',
    'โจ๊กหมู 1 ข้าวซอย 1 ไม่ใส่ชูรสทั้งคู่': '1 congee pork {ไม่ใส่ชูรส}; 1 khao-soi {ไม่ใส่ชูรส}',
    'โจ๊กหมู 1 ข้าวซอย 1 / โจ๊กไม่ใส่ตับนะ': '1 congee pork {ไม่ใส่ตับ}; 1 khao-soi',
    'โจ๊กหมูไม่ใส่ตับ / เอา 2 ถ้วย': '2 congee pork {ไม่ใส่ตับ}',
    โจ๊กหมูไข่ลวกไม่สุก: '1 congee egg pork {ไข่ลวกไม่สุก}',
    โจ๊กหมูไม่เอาเป็ด: '1 congee pork {ไม่เอาเป็ด}',
  });

  notes('a refusal keeps its whole list', stall, {
    'โจ๊กหมู ไม่ใส่ต้นหอม กระเทียม พริกไทย': '1 congee pork {ไม่ใส่ต้นหอม กระเทียม พริกไทย}',
    'โจ๊กหมู ไม่ใส่ขิงกับต้นหอม': '1 congee no:ginger pork {ไม่ใส่ขิงกับต้นหอม}',
    'pork congee, no garlic, liver or scallions': '1 congee pork {no garlic, liver or scallions}',
    'a khao soi, hold the chili flakes': '1 khao-soi {hold the chili flakes}',
  });

  notes('in English', teahouse, {
    'a waffle with pearls': '1 waffle {pearls}',
    'two hot cocoas, one extra hot': '1 cocoa hot; 1 cocoa hot {extra hot}',
    'a hot cocoa with 2 pumps of vanilla': '1 cocoa hot {2 pumps of vanilla}',
  });

  notes('people', stall, {
    'พี่โอ - โจ๊กหมู\nแจน - โจ๊กหมู': '1 congee pork {พี่โอ}; 1 congee pork {แจน}',
    'พี่ไก่: โจ๊กหมู\nน้องหมู: ข้าวซอย 2': '1 congee pork {พี่ไก่}; 2 khao-soi {น้องหมู}',
    '1. พี่นก โจ๊กหมู\n2. ต้น ข้าวซอย ไม่ใส่หอม': '1 congee pork {พี่นก}; 1 khao-soi {ต้น; ไม่ใส่หอม}',
    'โจ๊กหมู (พี่โอ)\nโจ๊กหมู - แนน': '1 congee pork {พี่โอ}; 1 congee pork {แนน}',
    'โจ๊กหมูของพี่โอ ข้าวซอยของน้องบี': '1 congee pork {พี่โอ}; 1 khao-soi {น้องบี}',
    'แอน - โจ๊กหมู ไข่ลวก 2\nบี - ข้าวซอย': '1 congee egg egg pork {แอน}; 1 khao-soi {บี}',
    'a khao soi for Alice / a khao soi for Bob': '1 khao-soi {for Alice}; 1 khao-soi {for Bob}',
    'Mint: khao soi\nJoe: khao soi': '1 khao-soi {Joe}; 1 khao-soi {Mint}',
  });

  notes('inscriptions are copied, not read', teahouse, {
    'ทาร์ตเลมอน 1 เขียนว่า ครบรอบ 3 ปี 9 มี.ค.': '1 lemon-tart {เขียนว่า ครบรอบ 3 ปี 9 มี.ค.}',
    'ทาร์ตเลมอน เขียนว่า "รักโกโก้" กับวาฟเฟิล 2': '1 lemon-tart {เขียนว่า "รักโกโก้"}; 2 waffle',
    'ทาร์ตเลมอน เขียนว่า รักนะ / เขียนว่า คิดถึงนะ': '1 lemon-tart {เขียนว่า คิดถึงนะ}',
    'one lemon tart, write Happy 21st Cocoa': '1 lemon-tart {write Happy 21st Cocoa}',
    'a lemon tart that says Well done, Ann and 2 waffles': '1 lemon-tart {that says Well done, Ann}; 2 waffle',
  });

  it('goes on to the time after an inscription', () => {
    const reading = converse(teahouse, 'ทาร์ตเลมอน เขียนว่า HBD 5 ขวบ รับพรุ่งนี้ 10 โมง');
    expect([reading?.lines[0]?.note, reading?.when?.date]).to.eql(['เขียนว่า HBD 5 ขวบ', '2027-03-04']);
  });
});

describe('words about the whole order', () => {
  notes('are kept apart from the lines', stall, {
    'โจ๊กหมู 1 ไม่เอาช้อน': '1 congee pork + ไม่เอาช้อน',
    'โจ๊กหมู 1 ข้าวซอย 1 / ไม่ใส่ชูรสนะคะ': '1 congee pork; 1 khao-soi + ไม่ใส่ชูรส',
    'โจ๊กหมู 1 / ห้อง 512': '1 congee pork + ห้อง 512',
    'โจ๊กหมู 1 ชื่อไก่ค่ะ': '1 congee pork + ชื่อไก่',
  });

  notes('talk reaches nobody', teahouse, {
    'วันนี้ง่วงมาก ขออู่หลงร้อน ฝากเพื่อนไปรับ': '1 oolong hot',
    'hello! a waffle for my sister, thanks': '1 waffle',
    'a hot cocoa, my train was cancelled again': '1 cocoa hot',
    'วาฟเฟิล 2 เพิ่งกลับจากต่างจังหวัด': '2 waffle',
  });

  it('loses nothing that is not on the menu', () => {
    for (const text of ['a flatbread and a soda', 'a flatbread and soda please'])
      expect(converse(diner, text)?.unlisted, text).to.eql(['soda']);
    for (const text of ['วาฟเฟิล 1 โค้ก 1', 'วาฟเฟิลกับโค้ก'])
      expect(converse(teahouse, text)?.unlisted, text).to.eql(['โค้ก']);
  });
});
