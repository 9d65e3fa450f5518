import { expect } from 'chai';
import { openCounter } from '../support/counter.js';

type Lines = readonly { item: string; quantity: number }[];
const listed = (lines: Lines = []) => lines.map(({ item, quantity }) => `${quantity} ${item}`).sort();

/** Ann, with one message that she can go back to. */
async function openWithFirst(text: string) {
  const { ann, person } = await openCounter();
  const first = person('ann', { messageId: 'first' });
  await first.say(text);
  const draft = async () => listed((await ann.standing()).draft?.lines);
  return { ann, draft, edit: (to: string) => first.send({ kind: 'edit', text: to }) };
}

describe('an edited message', () => {
  it('replaces its own part of a draft, however often', async () => {
    const { ann, edit, draft } = await openWithFirst('two samosa');
    await ann.say('and a longan juice');
    await edit('two mataba');
    expect(await draft()).to.eql(['1 longan', '2 mataba']);
    await edit('สะเต๊ะ 3');
    expect(await draft()).to.eql(['1 longan', '3 satay']);
  });

  it('leaves what another message added of the same item', async () => {
    const { ann, edit, draft } = await openWithFirst('2 roti');
    await ann.say('one more roti');
    await edit('5 roti');
    expect(await draft()).to.eql(['6 roti']);
  });

  it('changes the order that it led to, and places no second one', async () => {
    const { ann, edit } = await openWithFirst('2 roti');
    await ann.say('and a samosa', 'yes');
    await edit('6 roti');
    expect((await edit('5 roti')).answer).to.include('change order #1');
    await ann.say('yes');
    expect((await ann.standing()).orders.map(({ lines }) => listed(lines))).to.eql([['1 samosa', '5 roti']]);
  });
});

describe('an addition to the existing order', () => {
  for (const words of ['put a samosa on my current order', 'ขอเพิ่มซาโมซ่า 1 ในออเดอร์เดิมค่ะ', 'ใส่ซาโมซ่า 1 รวมกับบิลเดิม']) {
    it(`is heard in "${words}"`, async () => {
      const { ann } = await openCounter();
      await ann.say('2 roti', 'yes', words, 'yes');
      expect((await ann.standing()).orders.map(({ lines }) => listed(lines))).to.eql([['1 samosa', '2 roti']]);
    });
  }
});

describe('a second thought about a draft', () => {
  it('turns a delivery into a pick-up', async () => {
    const { ann } = await openCounter();
    const { answer } = await ann.say('2 roti, deliver to 9 Canal road', 'never mind the delivery, we will pop round');
    expect(answer).to.include('Pick up').and.include('60 baht').and.not.include('Note');
  });
});

describe('a booking for four at seven', () => {
  const cases: [string, number, string][] = [
    ['two more are coming', 6, '19:00'],
    ['ขอเพิ่มอีกคนนึงค่ะ', 5, '19:00'],
    ['one of us cannot come', 3, '19:00'],
    ['เพื่อนติดงาน 2 คนค่ะ', 2, '19:00'],
    ['เหลือ 3 คนนะคะ คนนึงป่วย', 3, '19:00'],
    ['45 minutes later please', 4, '19:45'],
    ['ขอเร็วขึ้นครึ่งชั่วโมง', 4, '18:30'],
    ['what about 6?', 4, '18:00'],
    ['make it 6', 6, '19:00'],
  ];
  for (const [words, people, time] of cases) {
    it(`is for ${people} at ${time} after "${words}"`, async () => {
      const { ann } = await openCounter();
      await ann.say('book a table for 4 tomorrow at 7pm', words, 'yes');
      expect((await ann.standing()).bookings).to.eql([{ at: `2027-01-05T${time}:00+07:00`, people, status: 'placed' }]);
    });
  }

  it('is made from a bare hour beside the party', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('book a table tomorrow', '7 for 4')).answer).to.include('4 people, tomorrow at 19:00');
  });

  it('takes no hour from a party that is summed up', async () => {
    const { ann } = await openCounter();
    const { answer } = await ann.say('book a table tomorrow at 7pm', 'me and three friends, that makes 4');
    expect(answer).to.include('4 people, tomorrow at 19:00');
  });

  it('grows once it has been placed', async () => {
    const { ann } = await openCounter();
    const { answer } = await ann.say('book a table for 4 tomorrow at 7pm', 'yes', 'add 2 people to my booking');
    expect(answer).to.include('#1').and.include('6 people');
  });
});

describe('a change that names its order', () => {
  for (const text of ['change order #1 to 3 roti', 'แก้ออเดอร์ #1 เป็นโรตี 3 ค่ะ']) {
    it(`leaves the number out of the kitchen's notes: ${text}`, async () => {
      const { ann, draft } = await openWithFirst('2 roti');
      await ann.say('yes', text);
      expect([await draft(), (await ann.standing()).draft?.notes]).to.eql([['3 roti'], []]);
    });
  }
});
