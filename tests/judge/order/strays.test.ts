import { expect } from 'chai';
import { notes, reads } from './reads.js';
import { now, readerFor, stall, summary, teahouse } from './shops.js';

describe('counts and names that stand apart from their item', () => {
  reads('a distance is no count', teahouse, {
    'walked 5k so I deserve the waffle': '1 waffle',
    'cycled 12 km and I want the waffle': '1 waffle',
  });

  reads('another cup', teahouse, {
    'อู่หลงร้อน 1 / ของแม่อีกแก้ว โกโก้เย็น': '1 cocoa iced; 1 oolong hot',
    'อู่หลงร้อน 1 / ขออีกแก้ว วาฟเฟิลด้วย': '1 waffle; 2 oolong hot',
    'อู่หลงร้อน 1 / ขออีกแก้ว โกโก้เย็น 2': '2 cocoa iced; 2 oolong hot',
  });

  notes('a nickname in brackets', stall, {
    'ข้าวซอย (แก้ว)\nโจ๊กหมู (แม่)': '1 congee pork {แม่}; 1 khao-soi {แก้ว}',
  });

  it('gives a bare count to the item just spoken of, beside another item', () => {
    const reading = readerFor(stall).read('ขอสองชาม แคบหมูด้วยถุงนึง', { lines: [], topic: ['khao-soi'], now });
    expect(summary(reading)).to.equal('1 pork-crackling; 2 khao-soi');
  });
});
