import { expect } from 'chai';
import { confirming, idle, kinds, reads, wishes } from './shop.js';

describe('words that only sound like another request', () => {
  describe('a particle that is drawn out', () => reads({ yes: ['ครับบ', 'งับบ', 'ใช่คับบ'] }, confirming));

  it('takes "one set" after an answer for that item, and "the same set" for the usual', async () => {
    const situation = { ...idle, topic: ['waffle'] };
    const [wish] = await wishes('ขอสั่งชุดนึงค่ะ', situation);
    expect(wish).to.deep.nested.include({ 'reading.lines': [{ item: 'waffle', quantity: 1, options: [] }] });
    expect(await kinds('เอาชุดเดิม', situation)).to.equal('usual');
  });

  it('hears no complaint in how an add-on is wanted', async () => {
    expect(await kinds('โกโก้เย็น 1 ไข่มุกไม่แข็ง')).to.equal('order');
  });
});
