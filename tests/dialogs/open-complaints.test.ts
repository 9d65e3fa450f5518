import { expect } from 'chai';
import { HOUR, openSeller } from '../support/sellers.js';

describe('P12: a complaint stays on the board until it is dealt with', () => {
  const [cold, hair, puzzle] = ['the food was cold and tasted terrible', 'I found a hair in my food', 'zorblat quinx?'];

  it('is listed in the customer’s words for as long as it takes, and the customer is not chased', async () => {
    const { ann, owner, wait } = await openSeller('kitchen');
    await ann.say('2 lemon teas', 'yes', cold, hair);
    const later = await wait(30 * 24 * HOUR);
    expect([later.toOwner, later.to('ann')].map((text) => text.includes('#2'))).to.eql([true, false]);
    expect(later.to('ann')).to.equal('');
    expect((await owner.say('/orders')).answer).to.include(`#2 ann has complained.\n“${cold}\n${hair}”`);
  });

  it('leaves the list, with no word to the customer, when the owner taps Dealt with', async () => {
    const { ann, owner } = await openSeller('kitchen');
    await ann.say(cold);
    expect((await owner.say('/reject 1')).answer).to.include('needs an answer');
    const closed = await owner.tap('Dealt with');
    expect([closed.answer, closed.to('ann')]).to.eql([
      'Complaint #1 is off the list. The customer was sent nothing.',
      '',
    ]);
    expect((await owner.say('/orders')).answer).not.to.include('complained');
  });

  it('is not displaced by a question or a decision, and hides neither', async () => {
    const { ann, owner } = await openSeller('kitchen');
    await ann.say('2 lemon teas', 'yes', cold, puzzle, 'can I get a discount?');
    expect((await owner.say('/orders')).answer)
      .to.include(cold)
      .and.include('discount');
    expect((await owner.say('/reject', '/orders')).answer)
      .to.include(cold)
      .and.include(puzzle);
    expect((await owner.say('/reply #2 I am so sorry', '/orders')).answer).not.to.match(/complained|zorblat/);
  });

  it('has the words that the bot was unsure of, when it is made by tapping a guess', async () => {
    const { ann, owner, engine } = await openSeller('kitchen');
    const words = 'about that lemon tea';
    // A stand-in for the judge's doubt, since which words it doubts changes with each training.
    const judge = engine.context.interpreter(engine.context.shop(), (await engine.store.shopState()).teachings);
    const understand = judge.understand.bind(judge);
    judge.understand = async (...message) => {
      const understood = await understand(...message);
      const guesses = [{ label: 'complaint', wish: { kind: 'complaint', about: 'product', subjects: [] } }] as never;
      const wish = { kind: 'unknown', text: words, guesses } as const;
      return { ...understood, findings: [{ ...understood.findings[0]!, wish, guesses }] };
    };
    await ann.say(words);
    expect((await ann.tap('Report a problem')).toOwner).to.include(words);
    expect((await owner.say('/orders')).answer).to.include(words);
  });

  it('is settled by a refund', async () => {
    const { ann, owner } = await openSeller('kitchen');
    await ann.say('2 lemon teas', 'yes', cold, 'I want a refund');
    expect((await owner.say('/approve 3 20', '/orders')).answer).not.to.include('complained');
  });

  it('loses words that were unsent, and stays', async () => {
    const { rehearsal, owner } = await openSeller('kitchen');
    await rehearsal.send('ann', { kind: 'text', text: cold }, { messageId: 'first' });
    await rehearsal.send('ann', { kind: 'text', text: hair }, { messageId: 'second' });
    await rehearsal.send('ann', { kind: 'unsend' }, { messageId: 'second' });
    expect((await owner.say('/orders')).answer)
      .to.include('complained')
      .and.not.include('hair');
  });
});
