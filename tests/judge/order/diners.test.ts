import { asks, notes, reads } from './reads.js';
import { market, stall, teahouse } from './shops.js';

reads('counts that are given person by person', teahouse, {
  'lemon tarts please, one for me, one for him': '2 lemon-tart',
  'one waffle for me, two for the kids': '3 waffle',
  'three waffles, two for us and one for my boss': '3 waffle',
  'waffle / one for me, one for my brother': '2 waffle',
  'for me hot oolong, for my wife also hot oolong': '2 oolong hot',
  'iced cocoa with pearls for me, iced cocoa for her': '1 cocoa iced; 1 cocoa iced pearls',
  'hot cocoa for me and iced for him': '1 cocoa hot; 1 cocoa iced',
  'วาฟเฟิลให้พ่อชิ้นนึง ให้หลานสองชิ้น': '3 waffle',
  'ทาร์ตเลมอน 2 ชิ้น ของหนูชิ้นนึง ของเพื่อนชิ้นนึง': '2 lemon-tart',
  "a waffle for each of us, we're 3": '3 waffle',
  'two please, hot oolong': '2 oolong hot',
});

reads('somebody else who wants the same', teahouse, {
  'a hot oolong, and my husband will have the same': '2 oolong hot',
  'waffle for me, same for my daughter': '2 waffle',
  'อู่หลงร้อนแก้วนึง แม่เอาเหมือนกัน': '2 oolong hot',
  'วาฟเฟิล 2 / แฟนเอาด้วย': '3 waffle',
  'waffle / make it a double order, my brother wants one too': '2 waffle',
  'a lemon tart, make that a double order': '2 lemon-tart',
  'a double order of waffles': '2 waffle',
  'one cocoa hot and the other iced': '1 cocoa hot; 1 cocoa iced',
});

reads('a dish that is named again to settle on it', stall, {
  'ข้าวซอย... เอาข้าวซอยนั่นแหละ ชามเดียว': '1 khao-soi',
  'อยากกินแคบหมู ขอแคบหมู 2 ถุง': '2 pork-crackling',
  'khao soi. yes, the khao soi, 2 bowls': '2 khao-soi',
  'ข้าวซอย\nข้าวซอย 2': '3 khao-soi',
});

const bazaar = {
  ...market,
  items: [...market.items, { id: 'runners', names: ['runners', 'รันเนอร์'], price: 900, category: 'รองเท้า', groups: [] }],
};

reads('pairs', bazaar, {
  ไข่เป็ดคู่นึง: '2 duck-egg',
  'three pairs of duck eggs': '6 duck-egg',
  'รันเนอร์ 2 คู่': '2 runners',
  'a pair of runners': '1 runners',
});

asks('a pair of what may be sold either way', bazaar, { เสื่อคู่นึง: ['1 mat', '2 mat'] });

notes('the table that the customer sits at', teahouse, {
  'โต๊ะ 12 อู่หลงร้อน': '1 oolong hot + โต๊ะ 12',
  'table 4 iced cocoa': '1 cocoa iced + table 4',
  'two waffles, table 9': '2 waffle + table 9',
});
