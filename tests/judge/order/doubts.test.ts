import { expect } from 'chai';
import { asks, reads } from './reads.js';
import { converse, diner, grill, market, stall, summary, teahouse } from './shops.js';

describe('what the reader asks about', () => {
  asks('a choice that the customer left open', teahouse, {
    'a cocoa or an oolong': ['1 cocoa', '1 oolong'],
    'โกโก้หรืออู่หลงก็ได้ 2 แก้ว': ['2 cocoa', '2 oolong'],
    'a waffle / so that is 240 in all': ['1 waffle', '240 waffle'],
    'ทาร์ต 4': ['4 lemon-tart', '4 almond-tart'],
    'hot cocoa with soy or oat': ['1 cocoa hot soy-milk', '1 cocoa hot oat-milk'],
  });

  reads('answers to "which one?"', teahouse, {
    'a hot cocoa and a hot oolong / change to oat milk / remove the oolong': '1 cocoa hot oat-milk',
    '3 tarts / not lemon': '3 almond-tart',
    '3 tarts / 1 lemon and 2 almond': '1 lemon-tart; 2 almond-tart',
    'ทาร์ต 4 / อย่างละ 2': '2 almond-tart; 2 lemon-tart',
    '2 tarts / both': '1 almond-tart; 1 lemon-tart',
    '2 cocoas / one of each': '1 cocoa hot; 1 cocoa iced',
    'โกโก้ร้อน 2 ทาร์ต 1 / เอาวาฟเฟิลแทน': '1 waffle; 2 cocoa hot',
    'วาฟเฟิล 2 ทาร์ต 1 / ทาร์ตไม่เอาแล้ว': '2 waffle',
  });

  it('hands an open question to a person when a long message passes it by (P3)', () => {
    expect(converse(teahouse, '2 tarts', 'and 1 waffle, '.repeat(20))?.unlisted).to.eql(['tarts']);
  });

  it('keeps a question open through an edit of something else', () => {
    const messages = ['a waffle, a hot cocoa and 2 tarts', 'drop the waffle'];
    expect(converse(teahouse, ...messages)?.ambiguity?.phrase).to.equal('tarts');
    expect(summary(converse(teahouse, ...messages, 'almond'))).to.equal('1 cocoa hot; 2 almond-tart');
  });
});

describe('what the reader must not put in a draft', () => {
  reads('a refusal reaches over any verb', diner, {
    "a flatbread, don't scatter any olives": '1 flatbread no:olives',
    'a flatbread without putting feta or olives on': '1 flatbread no:feta no:olives',
    "a flatbread, don't skip the feta": '1 flatbread feta',
    'flatbread -olives': '1 flatbread no:olives',
  });

  reads('and in Thai', stall, {
    'โจ๊กหมู ไม่ต้องซอยขิง': '1 congee no:ginger pork',
    'โจ๊กหมู อย่าหย่อนผักชี': '1 congee no:coriander pork',
    'โจ๊กหมู ขิง ผักชี ไม่ใส่': '1 congee no:coriander no:ginger pork',
    'โจ๊กหมู ไม่เอาทั้งขิงและผักชี': '1 congee no:coriander no:ginger pork',
    โจ๊กหมูไม่เค็มไข่ลวก: '1 congee egg pork',
    โจ๊กหมูไม่ต้องเละใส่ไข่ลวก: '1 congee egg pork',
    'โจ๊กหมู ผักชีกินไม่ได้': '1 congee no:coriander pork',
  });

  reads('an option refused by its verb', market, { "a pumpkin, don't wash it": '1 pumpkin as-picked' });

  reads('words that only sound like an order', teahouse, {
    'โกโก้ร้อน 1 วันนี้อากาศข้างนอกเย็น': '1 cocoa hot',
    'a waffle, name is Cocoa': '1 waffle',
    'อยากกินวาฟเฟิลแต่อิ่มแล้ว ขอโกโก้ร้อน': '1 cocoa hot',
    'instead of my usual oolong I will have a waffle': '1 waffle',
  });

  reads('edits of a part of the draft', teahouse, {
    'โกโก้เย็น 2 แก้ว แก้วแรกไม่หวาน อีกแก้วหวานน้อย': '1 cocoa iced less-sweet; 1 cocoa iced unsweetened',
    'โกโก้เย็น อู่หลงเย็น / แก้วที่ 2 ไม่หวาน': '1 cocoa iced; 1 oolong iced unsweetened',
    'a hot cocoa and a waffle / no food': '1 cocoa hot',
    'โกโก้ร้อน วาฟเฟิล / เอาแต่น้ำ': '1 cocoa hot',
    'a hot cocoa and 2 waffles / keep the waffles, drop the rest': '2 waffle',
    'a hot cocoa and a hot oolong / make them both rose tea': '2 rose-tea hot',
    '2 hot cocoas, pearls with just one of them': '1 cocoa hot; 1 cocoa hot pearls',
    '2 hot cocoas / one cocoa without ice': '1 cocoa hot; 1 cocoa hot no:ice',
    'โกโก้ร้อน อู่หลงร้อน / เปลี่ยนใจ เอาวาฟเฟิล 1 อย่างเดียว': '1 waffle',
    '3 waffles / increase it by 2': '5 waffle',
    '3 waffles / reduce the waffles by one': '2 waffle',
    'วาฟเฟิล 3 / วาฟเฟิล -1': '2 waffle',
    'a waffle / my sister wants the same': '2 waffle',
    'โกโก้ร้อน 4 / ครึ่งนึงเป็นอู่หลง': '2 cocoa hot; 2 oolong hot',
    'a hot cocoa / *oolong': '1 oolong hot',
    'โกโก้เย็น / แฟนเอาเหมือนกันแต่ร้อน': '1 cocoa hot; 1 cocoa iced',
  });

  reads('one word in two roles', grill, {
    'ยำหมึกใส่วุ้นเส้น 1 กับวุ้นเส้นเปล่าอีก 3': '1 spicy-salad noodles-added squid; 3 glass-noodles',
    'เป็ดย่าง3 น่อง1อก2': '1 roast-duck leg; 2 roast-duck breast',
    'half a roast duck': '1 roast-duck half',
    '2 spicy salads, a squid and a beef, the squid without mint': '1 spicy-salad beef; 1 spicy-salad no:mint squid',
    '3 ojs and a clubsode': '1 club-soda; 3 oj',
  });

  it('copies what stands in quotation marks', () => {
    const reading = converse(teahouse, 'a waffle, with "thanks for 2 great years" on the box');
    expect(summary(reading)).to.equal('1 waffle');
    expect(reading?.lines[0]?.note).to.include('thanks for 2 great years');
  });

  reads('options that stand away from their item', diner, {
    'a flatbread, swap the olives for feta': '1 flatbread feta no:olives',
    '2 flatbreads, one small one large, feta and olives on both':
      '1 flatbread feta large olives; 1 flatbread feta olives small',
    'a flatbread and a 7 up, no olives': '1 7-up; 1 flatbread no:olives',
    'feta on a large flatbread and olives on a small flatbread': '1 flatbread feta large; 1 flatbread olives small',
    '3 lemonades, make one of them a large': '1 lemonade large; 2 lemonade',
  });
});
