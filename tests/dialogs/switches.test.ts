import { expect } from 'chai';
import { minutesIn } from '../../dialogs/owner/durations.js';
import { MINUTE, openCounter } from '../support/counter.js';
import { MONDAY } from '../support/running-bot.js';

const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

describe('switches that tell the truth (P13)', () => {
  it('reads a wait in any unit, and asks about what it cannot read', () => {
    const waits = {
      0: ['0', '0 min'],
      30: ['30', '๓๐', '30min', '30 นาที', 'half an hour', 'ครึ่งชั่วโมง', 'ครึ่ง ชม.', 'about thirty minutes', '0.5 hr'],
      60: ['1 ชม.', '1ชม', 'an hour', 'หนึ่งชั่วโมง', '1h', 'ชั่วโมงนึง'],
      90: [
        '1.5 hours',
        '1h30',
        '1:30',
        '1 ชม. 30 นาที',
        'ชั่วโมงครึ่ง',
        '1 ชั่วโมงครึ่งค่ะ',
        'an hour and a half',
        'one and a half hours',
        '1 hour and 30 mins',
      ],
      120: ['2 hours', '2 HRS', 'สองชั่วโมง', '๒ ชม.', 'two hours'],
    };
    for (const [minutes, texts] of Object.entries(waits))
      for (const text of texts) expect(minutesIn(text), text).to.equal(Number(minutes));
    for (const text of [
      '',
      '2 days',
      '3 วัน',
      '-5',
      '1.5',
      '20-30',
      'until 5',
      '5 pm',
      '30 seconds',
      '10 20',
      'min',
      '18.30 น.',
    ])
      expect(minutesIn(text), text).to.equal(undefined);
  });

  it('counts the time that a customer has already waited', async () => {
    const { owner, ann, wait } = await openCounter();
    expect((await owner.say('/busy 1 ชม.')).answer).to.include('60');
    expect((await ann.say('one roti please', 'yes')).answer).to.include('about 60 minutes');
    await wait(40 * MINUTE);
    expect((await ann.say('where is my order?')).answer).to.include('about 20 minutes');
    await wait(25 * MINUTE);
    expect((await ann.say('where is my order?')).answer)
      .to.include('taking longer')
      .and.not.include('minutes');
  });

  it('takes no order whose wait would outlast the day, and offers the next opening', async () => {
    const { owner, ann, bob } = await openCounter({}, { now: MONDAY + 10 * HOUR });
    await bob.say('one roti please', 'yes');
    expect((await owner.say('/busy 2 hours')).answer).to.include('21:00');
    expect((await ann.say('one roti please')).answer)
      .to.include('wouldn’t be ready')
      .and.include('21:00');
    await ann.say('yes');
    expect(await ann.statuses()).to.be.empty;
    await ann.tap('09:00');
    await ann.tap('Confirm');
    expect(await ann.statuses()).to.deep.equal(['placed']);
    expect((await bob.say('where is my order?')).answer).to.include('We close today at 21:00');
  });

  it('tells the owner what falls in the closed time, and promises its customers nothing', async () => {
    const { owner, ann, bob, person } = await openCounter();
    await ann.say('Book a table for 2 today at 7pm', 'yes');
    await bob.say('one roti please, pick up at 6pm', 'yes');
    await person('cat').say('Book a table for 3 tomorrow at 8pm', 'yes');
    const { answer } = await owner.say('/close');
    expect(answer)
      .to.match(/#2 bob.*18:00[^]*#1 ann.*19:00/)
      .and.not.include('cat');
    expect((await ann.say('is my booking confirmed?')).answer)
      .to.include('closed early')
      .and.not.include('See you');
    expect((await bob.say('where is my order?')).answer).to.include('closed early');
    expect((await person('cat').say('is my booking confirmed?')).answer).to.include('See you then');
    expect((await owner.tap('#1')).to('ann')).to.include('cancel booking #1');
  });

  it('does not say that the shop is both closed and open', async () => {
    for (const hours of [{ daily: '09:00-21:00' }, undefined]) {
      const { owner, ann } = await openCounter({ hours });
      await owner.say('/close');
      for (const text of ['are you open today?', 'what are your opening hours?']) {
        const { answer } = await ann.say(text);
        expect(answer)
          .to.include('closed early')
          .and.not.match(/hours today|open all day|open now/);
      }
    }
  });

  it('leaves an owner who sends a staff invitation an owner, and the code unspent', async () => {
    const { owner, bob, engine } = await openCounter();
    const [code] = /\/pair \w+/.exec((await owner.say('/invite')).answer)!;
    await owner.say(code);
    await bob.say(code);
    expect([...(await engine.store.shopState()).pairings.values()].map(({ role }) => role)).to.deep.equal([
      'owner',
      'staff',
    ]);
  });

  it('keeps the day’s stock, and refills it each day, when the clock jumps ahead and back', async () => {
    const { rehearsal, owner, ann, bob, wait } = await openCounter({ daily_stock: true });
    await ann.say('3 mataba please', 'yes');
    await owner.say('/restock mataba 1');
    const before = (await bob.say('4 mataba please')).answer;
    await bob.say('cancel');
    await rehearsal.advanceTo(MONDAY + 400 * DAY);
    await rehearsal.advanceTo(MONDAY + HOUR);
    expect(before)
      .to.include((await bob.say('4 mataba please')).answer.split('\n')[0])
      .and.match(/only|out of/);
    await bob.say('cancel');
    for (const customer of [bob, ann]) {
      await wait(DAY);
      await customer.say('4 mataba please', 'yes');
      expect((await customer.statuses()).at(-1)).to.equal('placed');
    }
    expect([await ann.statuses(), await bob.statuses()].flat()).to.have.length(3);
  });
});
