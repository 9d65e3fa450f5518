import { expect } from 'chai';
import { openCounter } from '../support/counter.js';

describe('the time of an order', () => {
  const dueAfter = async (...texts: [string, ...string[]]) => {
    const { ann } = await openCounter();
    await ann.say(...texts);
    const { draft, orders } = await ann.standing();
    const { due, lines } = draft ?? orders[0]!;
    return { due: due?.slice(11, 16), count: lines[0]!.quantity, isPlaced: !draft };
  };

  for (const [text, due] of Object.entries({
    'half an hour later please': '14:30',
    ขอเลื่อนไปอีกชั่วโมงค่ะ: '15:00',
    'ขอเร็วขึ้น 20 นาทีได้ไหม': '13:40',
    'hmm, can I have it now instead': undefined,
    เอาตอนนี้เลยดีกว่า: undefined,
  }))
    it(`follows "${text}", and is shown again`, async () => {
      expect(await dueAfter('2 roti at 2pm', text)).to.eql({ due, count: 2, isPlaced: false });
    });

  it('moves once the order is in, after a yes', async () => {
    const moved = await dueAfter('2 roti at 2pm', 'yes', '15 minutes later', 'yes');
    expect(moved).to.eql({ due: '14:15', count: 2, isPlaced: true });
  });

  for (const text of ['I do not need it right away', 'ไม่ต้องทำตอนนี้นะ'])
    it(`stays after "${text}"`, async () => {
      const { ann } = await openCounter();
      await ann.say('2 roti at 2pm');
      expect((await ann.say(text)).answer).not.to.match(/as soon as|เมื่อเสร็จ/);
    });

  it('is one, and the customer is told so when they ask for several', async () => {
    const { person } = await openCounter();
    const isTold = async (text: string) => /just one day|เวลาเดียว/.test((await person(text).say(text)).answer);
    for (const text of ['2 roti every morning at 10', 'โรตีพรุ่งนี้ 2 มะรืนอีก 2', 'a roti now and a satay tomorrow'])
      expect(await isTold(text), text).to.equal(true);
    for (const text of ['2 roti tomorrow at 10', '2 roti on Wednesday, not Tuesday', 'กินทุกวันเลย ขอโรตี 2'])
      expect(await isTold(text), text).to.equal(false);
  });
});
