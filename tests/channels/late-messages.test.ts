import { expect } from 'chai';
import { useStall, wordsOf } from './stall.js';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

describe('messages that LINE delivers late', () => {
  const openStall = useStall();

  async function withDraft() {
    const stall = await openStall();
    const nok = stall.person('line', 'nok');
    await nok.say('2 roti');
    stall.skip(SECOND);
    return { ...stall, nok };
  }

  it('does not take an old yes for the summary that came after it', async () => {
    const { line, nok, skip, totals } = await withDraft();
    const yes = line.text('nok', 'yes');
    skip(SECOND);
    await nok.say('add 3 longan juice');
    expect(wordsOf(await nok.send(line.redelivered(yes)))).to.match(/Total\s.*140/);
    expect(await totals()).to.be.empty;
    await nok.say('yes');
    expect(await totals()).to.eql(['placed 140']);
  });

  it('does not take a yes that was typed while the order itself was held up', async () => {
    const { line, person, skip, totals } = await openStall();
    const order = line.text('nok', '2 roti');
    skip(5 * SECOND);
    const yes = line.text('nok', 'yes');
    skip(MINUTE);
    for (const event of [order, yes]) await person('line', 'nok').send(line.redelivered(event));
    expect(await totals()).to.be.empty;
  });

  it('takes a late yes while its summary still stands', async () => {
    const { line, nok, skip, totals } = await withDraft();
    const yes = line.text('nok', 'yes');
    skip(2 * MINUTE);
    await nok.send(line.redelivered(yes));
    expect(await totals()).to.eql(['placed 50']);
  });

  it('drops nothing for an old cancel, and says so', async () => {
    const { line, nok, skip, totals } = await withDraft();
    const cancel = line.text('nok', 'cancel');
    skip(SECOND);
    await nok.say('add 1 longan juice');
    expect(wordsOf(await nok.send(line.redelivered(cancel)))).to.include('reached us late');
    await nok.say('yes');
    expect(await totals()).to.eql(['placed 80']);
  });

  it('does not take an old tap, even when the draft has come back to what it was', async () => {
    const { line, nok, skip, totals } = await withDraft();
    const tap = line.tap('nok', nok.button(/Confirm/));
    skip(SECOND);
    for (const text of ['make it 3 roti', 'make it 2 roti']) await nok.say(text);
    await nok.send(line.redelivered(tap));
    expect(await totals()).to.be.empty;
  });

  for (const skew of [-10 * SECOND, 10 * SECOND]) {
    it(`takes a prompt yes when LINE's clock is off by ${skew / SECOND} s`, async () => {
      const { line, person, totals } = await openStall();
      for (const text of ['2 roti', 'yes']) {
        const event = line.text('nok', text);
        await person('line', 'nok').send({ ...event, timestamp: event.timestamp + skew });
      }
      expect(await totals()).to.eql(['placed 50']);
    });
  }

  it('learns a clock that is minutes slow', async () => {
    const { line, person, totals } = await openStall();
    for (const text of ['2 roti', 'yes', 'yes']) {
      const event = line.text('nok', text);
      await person('line', 'nok').send({ ...event, timestamp: event.timestamp - 5 * MINUTE });
    }
    expect(await totals()).to.eql(['placed 50']);
  });

  it('reads "tomorrow" from when it was sent, and confirms with the date', async () => {
    const { line, person, skip } = await openStall({ yaml: '  booking: auto\nbooking: { seats: 10 }' });
    const nok = person('line', 'nok');
    skip(Date.parse('2027-01-04T23:50:00+07:00') - line.text('nok', '').timestamp);
    const request = line.text('nok', 'book a table for 2 tomorrow at 6pm');
    skip(20 * MINUTE);
    expect(wordsOf(await nok.send(line.redelivered(request)))).to.include('5 Jan');
    expect(wordsOf(await nok.say('yes'))).to.match(/#1[^]*18:00.*5 Jan/);
  });
});

describe("LINE's own emoji", () => {
  const openStall = useStall();

  it('order nothing, while the same word typed does', async () => {
    const { line, person } = await openStall();
    const text = '🙂 2 roti(longan juice)(pancake) 1 longan juice';
    const emojis = ['(longan juice)', '(pancake)'].map((word) => ({ index: text.indexOf(word), length: word.length }));
    const seen = await person('line', 'nok').send(line.message('nok', { type: 'text', text, emojis }));
    expect(wordsOf(seen)).to.match(/Total\s.*80/);
  });
});
