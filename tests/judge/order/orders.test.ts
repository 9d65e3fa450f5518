import { expect } from 'chai';
import { reads } from './reads.js';
import { converse, diner, now, readerFor, stall, summary, teahouse } from './shops.js';

describe('the order reader', () => {
  it('asks about two unclear items in turn', () => {
    expect(converse(teahouse, '2 tarts and 3 tarts', 'lemon')?.ambiguity?.readings).to.have.length(2);
    expect(summary(converse(teahouse, '2 tarts and 3 tarts', 'lemon', 'almond'))).to.equal(
      '2 lemon-tart; 3 almond-tart',
    );
  });

  it('keeps the second question through an answer that says more, and makes no note of it', () => {
    expect(converse(teahouse, '2 tarts and 3 tarts')?.notes).to.eql([]);
    expect(summary(converse(teahouse, '2 tarts and 3 tarts', 'lemon, and a waffle', 'almond'))).to.equal(
      '1 waffle; 2 lemon-tart; 3 almond-tart',
    );
    expect(summary(converse(teahouse, '2 tarts and 3 tarts', 'lemon and almond'))).to.equal(
      '2 lemon-tart; 3 almond-tart',
    );
  });

  it('takes a place in the list that the bot just gave', () => {
    const situation = { lines: [], topic: ['waffle', 'lemon-tart', 'almond-tart'], now };
    expect(summary(readerFor(teahouse).read('เอาอันแรก', situation))).to.equal('1 waffle');
    expect(summary(readerFor(teahouse).read('the second and the last', situation))).to.equal(
      '1 almond-tart; 1 lemon-tart',
    );
  });

  it('takes a chatty "today" for neither a time nor a size', () => {
    const reading = converse(stall, 'วันนี้พิเศษหน่อย ขอโจ๊กหมู');
    expect([summary(reading), reading?.when]).to.eql(['1 congee pork', undefined]);
  });

  reads('counts', teahouse, {
    อู่หลงเย็นสองแก้ววาฟเฟิล๓ชิ้น: '2 oolong iced; 3 waffle',
    โกโก้ร้อนแก้วนึงค่าาา: '1 cocoa hot',
    'waffle 2 cocoa 3': '2 waffle; 3 cocoa',
    '2 waffles 3 cocoas': '2 waffle; 3 cocoa',
    'half a dozen waffles and cocoa x2': '2 cocoa; 6 waffle',
    '1) waffle\n2) cocoa': '1 cocoa; 1 waffle',
    'วาฟเฟิลกับทาร์ตเลมอนอย่างละ 4': '4 lemon-tart; 4 waffle',
    '5000 waffles': '5000 waffle',
  });

  reads('options', diner, {
    'a large feta and olive flatbread and small lemonade': '1 flatbread feta large olives; 1 lemonade small',
    'flatbread with feta, no olives or tomatoes, thin base': '1 flatbread feta no:olives no:tomatoes thin-base',
    "flatbread with lots of feta and olives, and I don't want any mayo": '1 flatbread extra:feta no:mayonnaise olives',
    'flatbread, go easy on the olives, no extra feta': '1 flatbread light:olives no:extra:feta',
    'flatbread with red and green peppers': '1 flatbread green-peppers red-peppers',
    'flatbread with olives instead of tomatoes': '1 flatbread no:tomatoes olives',
    'flatbread with hummus and a side of hummus': '1 flatbread hummus-dip; 1 hummus',
    'two large with feta and two 7ups': '2 7-up; 2 flatbread feta large',
    'one small and two large lemonades': '1 lemonade small; 2 lemonade large',
  });

  reads('lines that are shared out', teahouse, {
    'four oolongs, three hot and one iced': '1 oolong iced; 3 oolong hot',
    'อู่หลง 5 แก้ว ร้อน 2 ที่เหลือเย็น': '2 oolong hot; 3 oolong iced',
    'โกโก้ร้อน 2 เย็น 1': '1 cocoa iced; 2 cocoa hot',
    'โกโก้เย็น 3 แก้ว ใส่มุกแค่แก้วเดียว': '1 cocoa iced pearls; 2 cocoa iced',
    'an oolong and a cocoa, both hot, no sugar in the cocoa': '1 cocoa hot unsweetened; 1 oolong hot',
    'three tarts, two lemon and one almond': '1 almond-tart; 2 lemon-tart',
  });

  reads('other spellings', teahouse, {
    'อู่หลงเยน หวาน 50% วาฟเฟิ้ล 2': '1 oolong iced less-sweet; 2 waffle',
    'ice olong, not too sweet, and 2 wafles': '1 oolong iced less-sweet; 2 waffle',
    'rose iced tea with boba': '1 rose-tea iced pearls',
    'กุหลาบร้อน ไม่ใส่น้ำตาล': '1 rose-tea hot unsweetened',
  });

  reads('dishes known by their options', stall, {
    เส้นเล็กหมู2เส้นใหญ่เป็ดพิเศษ1: '1 noodles duck large wide; 2 noodles pork thin',
    'โจ๊กไก่ไม่ใส่ขิง ผักชี ข้าว 2': '1 congee chicken no:coriander no:ginger; 2 steamed-rice',
    'โจ๊กหมู 1 ข้าวซอย 1 ไข่ลวก 2': '1 congee egg pork; 1 khao-soi egg',
    '2 kao soy': '2 khao-soi',
    'โจ๊กหมู 1 ไก่ 1 / หมูขอพิเศษ': '1 congee chicken; 1 congee large pork',
  });

  reads('answers', teahouse, {
    'oolong and cocoa / iced': '1 cocoa iced; 1 oolong iced',
    'โกโก้ 2 / ร้อนกับเย็น': '1 cocoa hot; 1 cocoa iced',
    '2 tarts / almond': '2 almond-tart',
    'ทาร์ต 3 ชิ้น / อันแรก': '3 lemon-tart',
  });

  reads('dishes that are only spoken of', teahouse, {
    'we had the cocoa last week, this time a hot oolong': '1 oolong hot',
    'my sister says the waffle is great but I want a lemon tart': '1 lemon-tart',
    'ครั้งก่อนวาฟเฟิลไหม้ คราวนี้เอาทาร์ตเลมอน 2': '2 lemon-tart',
    'loved the waffle yesterday, two please': '2 waffle',
    'วาฟเฟิล 2 ถ้าหมดเอาทาร์ตเลมอน': '2 waffle',
    'เอา 3 ชิ้น วาฟเฟิล 2 ทาร์ตเลมอน 1': '1 lemon-tart; 2 waffle',
    'วาฟเฟิล 1 งบมี 300': '1 waffle',
    'วาฟเฟิล 1 ขอส้อมเพิ่ม 3 อัน': '1 waffle',
  });

  reads('counts that depend on another', teahouse, {
    'eight oolongs, half iced and half hot': '4 oolong hot; 4 oolong iced',
    'four hot cocoas, all but one with pearls': '1 cocoa hot; 3 cocoa hot pearls',
    'three hot cocoas, pearls in two of them': '1 cocoa hot; 2 cocoa hot pearls',
    'มากัน 4 คน วาฟเฟิลคนละชิ้น': '4 waffle',
    'โกโก้ร้อน 2 ของเราไม่หวาน ของแม่ใส่มุก': '1 cocoa hot pearls; 1 cocoa hot unsweetened',
    'โกโก้ 2 แก้ว แก้วแรกร้อน แก้วสองเย็น': '1 cocoa hot; 1 cocoa iced',
    'one of each tart': '1 almond-tart; 1 lemon-tart',
    'hot cocoa and 2 waffles / double the order': '2 cocoa hot; 4 waffle',
    'โกโก้ร้อน 1 วาฟเฟิล 2 / วาฟเฟิลขอสามเท่า': '1 cocoa hot; 6 waffle',
    '2 waffles / my son wants one too': '3 waffle',
  });

  reads('corrections in everyday words', teahouse, {
    'a hot cocoa, um, iced': '1 cocoa iced',
    'โกโก้ร้อน 1 วาฟเฟิล 1 / วาฟเฟิลแม่ซื้อมาแล้ว เอาออกให้ที': '1 cocoa hot',
    'วาฟเฟิล 1 โกโก้ร้อน 1 / ไม่ใช่โกโก้ เอาอู่หลง': '1 oolong hot; 1 waffle',
    'hot cocoa and a waffle / I prefer a lemon tart over the waffle': '1 cocoa hot; 1 lemon-tart',
    'hot cocoa and a waffle / lose the drink': '1 waffle',
    'โกโก้ร้อน 3 / แก้วนึงเป็นอู่หลง': '1 oolong hot; 2 cocoa hot',
  });

  reads('sizes by rank', diner, {
    'small lemonade / make it bigger': '1 lemonade large',
    'lemonade / the smallest': '1 lemonade small',
    'a large lemonade and a 7 up the same size': '1 7-up large; 1 lemonade large',
  });

  reads('names by ear', stall, {
    '2 kaeb moo': '2 pork-crackling',
    'jok moo 2': '2 congee pork',
    '1 guay tiew sen yai gai': '1 noodles chicken wide',
  });

  reads('second choices', teahouse, {
    ถ้าวาฟเฟิลหมดก็เอาทาร์ตเลมอน: '1 waffle',
    'โกโก้ร้อน 1 ถ้าวาฟเฟิลไม่มี เอาทาร์ตเลมอน': '1 cocoa hot; 1 waffle',
    'if the waffle is sold out then a lemon tart': '1 waffle',
    "2 waffles / if there's no waffle I'll take a lemon tart": '2 waffle',
    'a waffle, if not, a lemon tart or an almond tart': '1 waffle',
  });

  it('takes the second choice when the bot has just spoken of the first', () => {
    const situation = { lines: [], topic: ['waffle'], now };
    expect(summary(readerFor(teahouse).read('ถ้าวาฟเฟิลหมด เอาทาร์ตเลมอน 2', situation))).to.equal('2 lemon-tart');
  });

  reads('substitutes and sets', teahouse, {
    'hot cocoa and a waffle / sub a lemon tart for the waffle': '1 cocoa hot; 1 lemon-tart',
    'hot cocoa and a waffle / sub the waffle for a lemon tart': '1 cocoa hot; 1 lemon-tart',
    'hot cocoa with soy milk / sub oat milk for soy milk': '1 cocoa hot oat-milk',
    'hot cocoa, sub oat milk for regular milk': '1 cocoa hot oat-milk',
    'โกโก้ร้อน 1 วาฟเฟิล 2 ขอแบบนี้ 3 ชุด': '3 cocoa hot; 6 waffle',
    'โกโก้ 3 แบ่งเป็นร้อน 1 เย็น 2': '1 cocoa hot; 2 cocoa iced',
  });

  it('takes no word for a name of two that only sounds like it', () => {
    const items = [{ id: 'lemon-tea', names: ['Lemon Tea'], category: undefined, groups: [] }];
    expect(converse({ ...diner, items }, 'one lemonade')?.lines ?? []).to.eql([]);
  });

  it('keeps a request for a service whole', () => {
    expect(converse(stall, 'ข้าวซอย 1 เลาะออกจากกระดูกให้หน่อย')?.lines[0]?.note).to.equal('เลาะออกจากกระดูก');
  });

  reads('edits', teahouse, {
    'hot oolong, no wait, a cocoa': '1 cocoa hot',
    'วาฟเฟิล 2 เอ๊ย 3': '3 waffle',
    'hot oolong / two more': '3 oolong hot',
    'อู่หลงร้อน 1 / เย็นอีกแก้ว': '1 oolong hot; 1 oolong iced',
    'อู่หลงร้อน 1 / อู่หลงร้อน 3 แก้วค่ะ': '3 oolong hot',
    'อู่หลงร้อน 1 วาฟเฟิล 1 / แก้เป็น 2 แก้ว': '1 waffle; 2 oolong hot',
    '2 hot oolongs / make one of them iced': '1 oolong hot; 1 oolong iced',
    '1 hot cocoa, 1 iced cocoa / soy in the iced one': '1 cocoa hot; 1 cocoa iced soy-milk',
    '2 hot oolongs and a waffle / swap the oolongs for cocoa': '1 waffle; 2 cocoa hot',
    'อู่หลงเย็น 2 วาฟเฟิล 1 / เอาโกโก้แทนอู่หลง': '1 waffle; 2 cocoa iced',
    'hot cocoa with oat milk / regular milk after all': '1 cocoa hot',
    'โกโก้เย็นใส่ไข่มุก / ไม่เอาไข่มุกแล้ว': '1 cocoa iced',
    '3 waffles / remove one': '2 waffle',
    'hot cocoa and a waffle / just the waffle': '1 waffle',
    'โกโก้ร้อน 1 วาฟเฟิล 1 ทาร์ตเลมอน 1 / วาฟเฟิลกับทาร์ตไม่เอาแล้ว': '1 cocoa hot',
    'a waffle / start over, one hot cocoa': '1 cocoa hot',
    'hot cocoa and hot oolong / make the oolong a rose tea': '1 cocoa hot; 1 rose-tea hot',
    'hot cocoa and hot oolong / all iced except the oolong': '1 cocoa iced; 1 oolong hot',
    'อู่หลงร้อน 2 / ร้อน 1 เย็น 1': '1 oolong hot; 1 oolong iced',
    'วาฟเฟิล 2 / +1': '3 waffle',
    'a waffle / take the waffle off': '',
  });
});
