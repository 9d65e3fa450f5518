import { notes } from './reads.js';
import { stall, teahouse } from './shops.js';

describe('a wish for some of a line', () => {
  notes('"in" and a small number count dishes, not minutes', stall, {
    '3 khao soi, no pickles in two': '1 khao-soi; 2 khao-soi {no pickles}',
    'two khao soi / no ginger in one': '1 khao-soi; 1 khao-soi no:ginger',
    '2 khao soi, no lime in one, egg in the other': '1 khao-soi egg; 1 khao-soi {no lime}',
    '2 khao soi no ginger in 15': '2 khao-soi no:ginger',
    '3 khao soi, my train leaves in two': '3 khao-soi',
  });

  notes('one counting word may close a count and point back', teahouse, {
    'อู่หลงเย็น 1 ร้อน 3 แก้วเย็นใส่ไข่มุก': '1 oolong iced pearls; 3 oolong hot',
    'โกโก้ร้อน 2 โกโก้เย็น 3 แก้ว แก้วร้อนหวานน้อย': '2 cocoa hot less-sweet; 3 cocoa iced',
    'อู่หลงร้อน 1 แก้วเย็น 3 แก้ว': '1 oolong hot; 3 oolong iced',
  });
});

notes('a choice that the shop lacks gives way to the one made', stall, {
  'โจ๊กปลา 2 / ไก่': '2 congee chicken',
  'a lamb congee / duck': '1 congee duck',
  'congee with mushrooms / pork': '1 congee pork {mushrooms}',
  'congee, no fish / pork': '1 congee pork {no fish}',
  'pork congee with squid / make it chicken': '1 congee chicken {squid}',
});
