import { expect } from 'chai';
import { createKeptAnswers } from '../../bot/desk/kept-answers.js';
import { MINUTE, openCounter } from '../support/counter.js';

const ENGLISH = { languages: ['en', 'th'] };
const QUESTION = 'Do you have a microwave that I could use?';
const ANSWER = 'There is one by the door.';

describe('keeping an answer in chat', () => {
  it('is offered after taking over, and keeps the answer and not "one moment"', async () => {
    const { ann, bob, owner } = await openCounter(ENGLISH);
    await ann.say(QUESTION);
    await owner.say('/hold 1', '/reply #1 One moment, let me check');
    await ann.say('ok');
    await owner.say(`/reply #1 ${ANSWER}`);
    expect((await owner.tap('Keep as an FAQ')).answer)
      .to.include(QUESTION)
      .and.include(ANSWER);
    expect((await bob.say(QUESTION)).answer).to.include(ANSWER);
  });

  it('says when there is no room, and drops none of the old ones', async () => {
    const { ann, owner, engine, wait } = await openCounter(ENGLISH);
    const rows = Array.from({ length: 2000 }, (_, n) => ({ id: `kept/${n}`, question: '', answer: `Answer ${n}` }));
    await ann.say(QUESTION);
    await engine.store.write(async (db) => {
      for (const row of rows) await db.keptAnswers.put(row);
    });
    expect((await owner.say(`/reply #1 ${ANSWER}`, '/keep 1')).answer).to.include('Nothing was kept');
    expect(await createKeptAnswers(engine).keep({ question: QUESTION, answer: ANSWER })).to.equal('full');
    await wait(60 * MINUTE);
    expect((await engine.store.shopState()).teachings.faqs.map(({ id }) => id)).to.have.members(
      rows.map(({ id }) => id),
    );
  });

  it('follows a new question in a held chat, and keeps both', async () => {
    const { ann, bob, owner } = await openCounter(ENGLISH);
    await ann.say('I want to talk to a person');
    expect((await owner.say('/reply #1 Hello')).answer).not.to.include('Keep as');
    await ann.say(QUESTION);
    await owner.say(`/reply #1 ${ANSWER}`, '/keep 1');
    await ann.say('Can I bring my parrot?');
    await owner.say('/reply #1 Birds are welcome.', '/keep 1');
    expect((await bob.say(QUESTION)).answer).to.include(ANSWER);
    expect((await bob.say('Can I bring my parrot?')).answer).to.include('Birds are welcome.');
  });

  it('P11: keeps no answer that names the customer, nor an earlier one in its place', async () => {
    const { person, owner } = await openCounter(ENGLISH);
    await person('u1', { senderName: 'Somchai' }).say(QUESTION);
    await owner.say('/reply #1 One moment', '/reply #1 Yes Somchai, by the door');
    expect((await owner.say('/keep 1')).answer).to.include('Nothing is waiting');
  });
});
