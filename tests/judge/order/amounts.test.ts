import { expect } from 'chai';
import fc from 'fast-check';
import { asks, reads } from './reads.js';
import { converse, diner, market, orchard, stall, summary, teahouse } from './shops.js';

describe('amounts that are not plain counts', () => {
  reads('a sum of money buys as many as it pays for', stall, {
    'แคบหมู 120 บาท': '3 pork-crackling',
    'แคบหมูแปดสิบบาท ข้าวเปล่า 160.-': '2 pork-crackling; 4 steamed-rice',
    '฿200 worth of pork crackling': '5 pork-crackling',
    'แคบหมูกับข้าวเปล่าอย่างละ 80 บาท': '2 pork-crackling; 2 steamed-rice',
    'แคบหมู 1 / เพิ่มอีก 80 บาท': '3 pork-crackling',
  });

  reads('a price names one, or the size that costs it', stall, {
    'ข้าวซอย 40 บาท': '1 khao-soi',
    'ข้าวซอย 50': '1 khao-soi large',
    'ข้าวซอยถุง 50 สามถุง': '3 khao-soi large',
    'a 50 baht khao soi': '1 khao-soi large',
  });

  reads('a sum that orders nothing', stall, {
    'โจ๊กหมู เพิ่มไข่ลวก 10 บาท': '1 congee egg pork',
    'แคบหมู 2 ถุง 80 บาท': '2 pork-crackling',
    'แคบหมู จ่ายแบงค์ 1000 บาท': '1 pork-crackling',
    'แคบหมู 2 โอนแล้ว 120 บาท': '2 pork-crackling',
  });

  it('never drafts a count that the sum does not pay for exactly', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 2000 }), (sum) => {
        const reading = converse(teahouse, `วาฟเฟิล ${sum} บาท`);
        expect(summary(reading)).to.equal(sum % 40 === 0 ? `${sum / 40} waffle` : '');
        expect(sum % 40 === 0 || Boolean(reading?.ambiguity ?? reading?.unlisted[0])).to.equal(true);
      }),
      { seed: 7, numRuns: 60 },
    );
  });

  asks('an amount that is left open', teahouse, {
    'วาฟเฟิล 100 บาท': ['2 waffle', '3 waffle'],
    วาฟเฟิลสามสี่ชิ้น: ['3 waffle', '4 waffle'],
    'four or five waffles': ['4 waffle', '5 waffle'],
    'a few waffles': ['3 waffle', '4 waffle'],
  });

  reads('the answer is a count, not a place in the list', teahouse, {
    'วาฟเฟิล 100 บาท / 2': '2 waffle',
    'four or five waffles / oh go on, 7': '7 waffle',
  });

  reads('goods by the kilo', market, {
    'ลำไย 4 โล ฟักทองโลนึง': '1 pumpkin; 4 longan',
    '3 kg of longan and a kilo of pumpkin': '1 pumpkin; 3 longan',
    'ลำไย 4 โล / ลำไยเปลี่ยนเป็น 2 กิโล': '2 longan',
    'a 3 kg pumpkin': '1 pumpkin',
    'ฟักทอง 2 ลูก ลูกละ 3 โล': '2 pumpkin',
  });

  it('tells the kitchen of a weight, and leaves half a kilo to a person', () => {
    expect(converse(market, '3 kg longan')?.lines[0]?.note).to.equal('3 kg');
    expect(summary(converse(market, 'cashews 2 kg'))).to.equal('10 cashews-200-g');
    expect(converse(market, 'ลำไยโลครึ่ง')).to.deep.include({ lines: [], unlisted: ['ลำไยโลครึ่ง'] });
  });

  reads('goods that are sold by weight', orchard, {
    'ลำไย 3 โลครึ่ง': '3.5 longan',
    'ลำไยโลครึ่ง เสื่อ 2': '1.5 longan; 2 mat',
    'ฟักทอง 700 กรัม ลำไยสี่ขีด': '0.4 longan; 0.7 pumpkin',
    'ลำไย 1 โล 2 ขีด': '1.2 longan',
    ลำไยกับฟักทองอย่างละครึ่งโล: '0.5 longan; 0.5 pumpkin',
    'ลำไย 1 ขีด / เพิ่มอีก 2 ขีด': '0.3 longan',
    'ลำไยสองกิโล / เปลี่ยนเป็นโลเดียว': '1 longan',
    'ลำไย 50 บาท': '1.25 longan',
    'half a kilo of longan and 750g pumpkin': '0.5 longan; 0.75 pumpkin',
    'two and a half kilos of longan': '2.5 longan',
    'longan 1/4 kg / make it a mat': '1 mat',
  });

  it('takes no count of pieces for kilos', () => {
    expect(converse(orchard, 'ฟักทอง 3 ลูก')).to.deep.include({ lines: [], unlisted: ['ฟักทอง 3 ลูก'] });
  });

  reads('dozens', teahouse, {
    'วาฟเฟิล 2 โหลครับ': '24 waffle',
    'วาฟเฟิลโหลครึ่ง ทาร์ตเลมอนครึ่งโหล': '18 waffle; 6 lemon-tart',
    'วาฟเฟิล ทาร์ตเลมอน อย่างละโหล': '12 lemon-tart; 12 waffle',
    'a cocoa and a half dozen waffles': '1 cocoa; 6 waffle',
  });

  reads('an add-on with a count', stall, {
    'โจ๊กหมู ไข่ลวก 2 ฟอง': '1 congee egg egg pork',
    'โจ๊กหมู 2 ไข่ลวก 2 ฟอง': '2 congee egg pork',
    'โจ๊กหมู 2 ถ้วย ใส่ไข่ลวกถ้วยละ 2 ฟอง': '2 congee egg egg pork',
    'โจ๊กหมู 3 ใส่ไข่ลวก 2 ฟอง': '1 congee pork; 2 congee egg pork',
    'โจ๊กหมูใส่ไข่ลวก / ขอไข่อีกฟอง': '1 congee egg egg pork',
    'โจ๊กหมูไข่ลวก 2 ฟอง / ไข่ฟองเดียวพอ': '1 congee egg pork',
    'โจ๊กหมูไข่ลวก 2 ฟอง / ไม่เอาไข่ลวกแล้ว': '1 congee pork',
    '2 pork congee with two eggs each': '2 congee egg egg pork',
  });

  reads('packs, people and parts', teahouse, {
    'วาฟเฟิล 3 กล่อง กล่องละ 2 ชิ้น': '6 waffle',
    'waffles, 2 bags of 5': '10 waffle',
    'hot cocoa twice': '2 cocoa hot',
    '2 cocoas, one of each': '1 cocoa hot; 1 cocoa iced',
    'waffles for six': '6 waffle',
    'a waffle for two': '1 waffle',
    'my 3 friends want a waffle each': '3 waffle',
    'โกโก้เย็น 4 / 1 ใน 4 ขอไม่หวาน': '1 cocoa iced unsweetened; 3 cocoa iced',
    'วาฟเฟิล 5 / ตัดเหลือ 3': '3 waffle',
    'วาฟเฟิล 1 / ขอวาฟเฟิลอีกที': '1 waffle',
    '2 waffles / once again, 2 waffles': '2 waffle',
    'a waffle / the same again': '2 waffle',
    'cocoa yen sam kaew': '3 cocoa iced',
  });

  reads('counting words for few things', market, {
    'ไข่เป็ด 6 ฟอง': '6 duck-egg',
    'เสื่อ 3 ผืน ผืนนึงไม่ล้าง': '1 mat as-picked; 2 mat',
  });

  reads('numbers that count something else', teahouse, {
    'a waffle, voucher TEA20': '1 waffle',
    'วาฟเฟิล สมาชิก 5521': '1 waffle',
    'โกโก้เย็น ขอหลอด 3 อัน': '1 cocoa iced',
    'a waffle / (555) 555-0100': '1 waffle',
  });

  reads('a count of a topping', diner, {
    'a flatbread with two tomatoes and 3 olives': '1 flatbread olives olives olives tomatoes tomatoes',
    '3 flatbreads with two feta and one olive': '1 flatbread olives; 2 flatbread feta',
  });
});
