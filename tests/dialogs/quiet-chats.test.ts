import { expect } from 'chai';
import { MINUTE, openCounter } from '../support/counter.js';

describe('what is written while the bot keeps quiet (P3)', () => {
  it('is answered on /resume, once, in each chat', async () => {
    const { owner, ann, bob, person, wait } = await openCounter();
    await owner.say('/pause');
    await ann.say('2 roti please', 'and 1 longan juice');
    await bob.say('is there parking');
    await person('cat').say('thank you');
    expect((await wait(5 * MINUTE)).replies).to.be.empty;
    const resumed = await owner.say('/resume');
    expect(resumed.to('ann')).to.match(/2 × Roti[^]*1 × Longan/);
    expect(resumed.to('bob')).to.include('Park beside the bridge');
    expect(resumed.to('cat')).to.equal('');
    expect((await owner.say('/pause', '/resume')).to('ann')).to.equal('');
    await ann.say('yes');
    expect(await ann.statuses()).to.deep.equal(['placed']);
  });

  it('never places an order by a yes or a tap from the pause', async () => {
    const { owner, ann, bob } = await openCounter();
    for (const customer of [ann, bob]) await customer.say('2 roti please');
    await owner.say('/pause');
    await ann.say('yes');
    await bob.tap('Confirm');
    const resumed = await owner.say('/resume');
    expect(resumed.to('ann')).to.include('Shall I place it?');
    expect(resumed.to('bob')).to.include('kept you waiting');
    expect([await ann.statuses(), await bob.statuses()].flat()).to.be.empty;
  });

  it('is not answered again after the shop has, nor once it is unsent, nor if it was an emergency', async () => {
    const { owner, ann, bob, person } = await openCounter();
    await owner.say('/pause');
    await ann.say('2 roti please');
    await owner.say('/reply 1 Coming up', '/release 1');
    await person('bob', { messageId: 'm' }).say('2 roti please');
    await person('bob', { messageId: 'm' }).send({ kind: 'unsend' });
    await person('cat').say('I cannot breathe');
    const resumed = await owner.say('/resume');
    expect(resumed.replies.map(({ to }) => to)).to.deep.equal(['owner']);
    expect((await bob.standing()).draft).to.equal(null);
  });

  it('is asked for again when it is days old', async () => {
    const { owner, ann, wait } = await openCounter();
    await owner.say('/pause');
    await ann.say('2 roti please');
    await wait(2 * 24 * 60 * MINUTE);
    expect((await owner.say('/resume')).to('ann'))
      .to.include('tell me again')
      .and.not.include('Roti');
  });

  const handBacks = {
    'nobody came': [[], [], true],
    'it was taken over without a word': [['/hold 1'], [], true],
    'the last question has no answer': [['/reply 1 Hello'], ['can you cater a wedding?'], true],
    'the shop had the last word': [['/reply 1 Hello'], [], false],
    'the customer only said thanks': [['/reply 1 Hello'], ['thank you'], false],
  } as const;
  for (const [when, [commands, messages, isTold]] of Object.entries(handBacks)) {
    it(`${isTold ? 'tells' : 'does not trouble'} the customer on /release when ${when}`, async () => {
      const { owner, ann } = await openCounter();
      await ann.say('I want to talk to a person');
      for (const text of commands) await owner.say(text);
      for (const text of messages) await ann.say(text);
      expect((await owner.say('/release 1')).to('ann').includes('automatic assistant')).to.equal(isTold);
    });
  }

  it('tells the customer when a chat goes back by itself with their question unanswered', async () => {
    const { owner, ann, wait } = await openCounter();
    await ann.say('I want to talk to a person');
    await owner.say('/reply 1 Hello');
    await ann.say('can you cater a wedding?');
    expect((await wait(61 * MINUTE)).to('ann')).to.include('I’m here again');
  });
});
