import { expect } from 'chai';
import { openCounter } from '../support/counter.js';

const SEVEN = '2027-01-05T19:00:00+07:00';

describe('bookings', () => {
  it('are made over several messages', async () => {
    const { ann } = await openCounter();
    await ann.say('จองโต๊ะหน่อยค่ะ', 'พรุ่งนี้', 'หนึ่งทุ่ม');
    await ann.tap('4 คน');
    expect((await ann.say('ยืนยัน')).toOwner).to.include('4 คน');
    expect((await ann.standing()).bookings).to.eql([{ at: SEVEN, people: 4, status: 'placed' }]);
  });

  it('take a loose number for the party when that was asked', async () => {
    const { ann } = await openCounter();
    await ann.say('book a table for tomorrow', '7pm', 'my sisters and I, so 3', 'yes');
    expect((await ann.standing()).bookings).to.eql([{ at: SEVEN, people: 3, status: 'placed' }]);
  });

  it('never overbook, and free their seats when they end or are cancelled', async () => {
    const { ann, bob } = await openCounter();
    await ann.say('book a table for 6 tomorrow at 7pm', 'yes');
    expect((await bob.say('book a table for 5 tomorrow at 7:30pm')).answer).to.include('enough seats');
    expect((await bob.say('8pm')).answer).to.include('Shall I book');
    await ann.say('cancel my booking', 'yes');
    await bob.say('7pm', 'yes');
    expect((await bob.standing()).bookings).to.eql([{ at: SEVEN, people: 5, status: 'placed' }]);
  });

  it('ask the owner about a large party, even one booked in parts, and count the seats again', async () => {
    const { ann, bob, owner } = await openCounter();
    await ann.say('book a table for 4 tomorrow at 7pm', 'yes', 'book a table for 4 tomorrow at 7pm', 'yes');
    expect((await ann.standing()).bookings.map(({ status }) => status)).to.eql(['placed', 'awaiting_owner']);
    await bob.say('book a table for 4 tomorrow at 7pm', 'yes');
    expect((await owner.say('/approve')).answer).to.include('ที่นั่งไม่พอ');
  });

  it('can be changed', async () => {
    const { ann } = await openCounter();
    await ann.say('book a table for 6 tomorrow at 6pm', 'yes', 'can I move my booking to 7pm?', 'yes');
    expect((await ann.standing()).bookings).to.eql([{ at: SEVEN, people: 6, status: 'placed' }]);
  });

  it('are the customer’s to change until the shop is getting ready for them', async () => {
    const { ann, rehearsal } = await openCounter();
    await ann.say('book a table for 4 tomorrow at 6pm', 'yes');
    await rehearsal.advanceTo(Date.parse('2027-01-05T12:00:00+07:00'));
    expect((await ann.say('can I move my booking to 7pm?', 'yes')).answer).to.include('is confirmed');
    await rehearsal.advanceTo(Date.parse('2027-01-05T18:00:00+07:00'));
    expect((await ann.say('can I move my booking to 8pm?', 'yes')).answer).to.include('asked the shop');
    expect((await ann.standing()).bookings).to.eql([{ at: SEVEN, people: 4, status: 'placed' }]);
  });

  it('are told beside an order', async () => {
    const { ann } = await openCounter();
    await ann.say('book a table for 4 tomorrow at 6pm', 'yes', 'one roti', 'yes');
    expect((await ann.say('is my order ready?')).answer)
      .to.include('Order #2')
      .and.include('Booking #1');
  });

  it('are refused on a closed day, and by a shop that takes none', async () => {
    for (const [settings, day] of [
      [{}, 'Sunday'],
      [{ booking: undefined }, 'tomorrow'],
    ] as const) {
      const { ann } = await openCounter(settings);
      await ann.say(`book a table for 2 ${day} at 7pm`, 'yes');
      expect((await ann.standing()).bookings).to.eql([]);
    }
  });
});
