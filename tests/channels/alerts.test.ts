import { expect } from 'chai';
import { MONTHLY_LIMIT } from '../stand-ins/line.js';
import { DATABASES } from '../support/databases.js';
import { useStall, wordsOf } from './stall.js';

const MINUTE = 60_000;
const CLAIM = /I’ve (alerted|asked|told|passed)/;
const TRUTH = 'haven’t been able to reach anyone';

describe('the owner must hear, and nobody is told so falsely (P13)', () => {
  const openStall = useStall();

  async function onLine(yaml = '') {
    const stall = await openStall({ yaml });
    const owner = await stall.owner('line');
    const wait = async (ms: number) => (stall.skip(ms), stall.bot().advance(0));
    const customer = (name: string) => stall.person('line', name);
    return { ...stall, owner, wait, customer, nok: customer('nok'), heard: () => wordsOf(owner.seen()) };
  }

  it('warns well before pushes run out, then tells customers the truth, and still sends an emergency', async () => {
    const { line, owner, customer, heard } = await onLine('pushes_per_month: 40');
    const answers: string[] = [];
    const usageAtWarning = new Map<string, number>();
    for (let n = 1; n <= 38; n++) {
      answers.push(wordsOf(await customer(`guest${n}`).say('I want to talk to a person')));
      for (const warning of ['running down', 'about to run out', 'have run out'])
        if (heard().includes(warning) && !usageAtWarning.has(warning)) usageAtWarning.set(warning, line.usage);
    }
    expect([...usageAtWarning.values()]).to.deep.equal([25, 35, 39]);
    answers.forEach((answer, index) => {
      const wasAlerted = heard().includes(`guest${index + 1} is waiting`);
      expect([CLAIM.test(answer), answer.includes(TRUTH)], answer).to.deep.equal([wasAlerted, !wasAlerted]);
    });
    expect(answers.at(-1)).to.include(TRUTH);

    for (const name of ['ann', 'bob']) expect(wordsOf(await customer(name).say('I cannot breathe'))).to.match(CLAIM);
    expect(heard()).to.match(/EMERGENCY[^]*ann[^]*EMERGENCY[^]*bob/);
    expect(line.usage).to.be.above(40);
    await owner.say('/help');
    expect(heard()).to.include('guest38 is waiting');
  });

  it('gets past a monthly limit that LINE reports only for a moment', async () => {
    const { line, nok, customer, heard } = await onLine();
    line.fail('push', MONTHLY_LIMIT);
    expect(wordsOf(await nok.say('I want to talk to a person'))).to.match(CLAIM);
    await customer('pim').say('I cannot breathe');
    expect(heard()).to.include('nok is waiting').and.include('EMERGENCY');
    expect(line.usage).to.equal(2);
  });

  it('keeps trying an emergency that LINE refuses, and does not say that it arrived', async () => {
    const { line, nok, wait, heard } = await onLine();
    line.usage = 300;
    expect(wordsOf(await nok.say('I cannot breathe')))
      .to.include('1669')
      .and.include(TRUTH)
      .and.not.match(CLAIM);
    await wait(6000);
    expect(line.callsTo('push')).to.have.length(2);
    line.quota = 1000;
    await wait(MINUTE);
    expect(heard()).to.include('EMERGENCY');
  });

  it('gives the advice without waiting for a push that hangs', async () => {
    const { line, nok, heard, bot } = await onLine();
    line.fail('push', { status: 500 }, { status: 500 });
    await line.post(line.text('nok', 'I cannot breathe'));
    await line.nextIn('nok', 0);
    await bot().idle();
    expect(wordsOf(nok.seen())).to.include('1669').and.not.match(CLAIM);
    expect(heard()).to.include('EMERGENCY');
  });

  it('tells customers, in their language, when nobody is paired', async () => {
    const { person } = await openStall();
    expect(wordsOf(await person('line', 'nok').say('I want to talk to a person')))
      .to.include(TRUTH)
      .and.not.match(CLAIM);
    expect(wordsOf(await person('msteams', 'pim').say('ขอคุยกับแอดมินค่ะ')))
      .to.include('ติดต่อทางร้านไม่ได้')
      .and.not.include('แจ้งแอดมิน');
    await person('line', 'ann').say('2 roti');
    expect(wordsOf(await person('line', 'ann').say('yes')))
      .to.include('is placed')
      .and.include(TRUTH);
  });

  it('does not count an owner who has blocked the account, tells the rest of the team, and catches up after', async () => {
    const { line, owner, nok, customer, wait, heard, bot, person } = await onLine();
    const blocking = line.event('owner', 'unfollow');
    await owner.send(blocking);
    expect(wordsOf(await nok.say('I want to talk to a person'))).to.include(TRUTH);
    expect(line.callsTo('push')).to.be.empty;
    expect(JSON.stringify(await bot().engine.store.read((db) => db.notices.latestFor('owner', 10)))).to.include(
      'has blocked',
    );

    await wait(1000);
    await owner.send(line.event('owner', 'follow'));
    expect(heard()).to.include('nok is waiting');
    // The old event again, under a new id.
    await owner.send({ ...blocking, webhookEventId: 'late' });
    expect(wordsOf(await customer('pim').say('I want to talk to a person'))).to.match(CLAIM);

    await person('msteams', 'cook').say(`/pair ${await bot().continuum.pairingCode('staff')}`);
    await owner.send(line.event('owner', 'unfollow'));
    expect(wordsOf(await customer('ann').say('I want to talk to a person'))).to.match(CLAIM);
  });

  it('relays twenty messages in a held chat with a few pushes, and loses none', async () => {
    const { line, nok, wait, heard } = await onLine();
    await nok.say('I want to talk to a person');
    for (let n = 1; n <= 20; n++) {
      await nok.say(`line ${n} of my story`);
      await wait(10_000);
    }
    await wait(10 * MINUTE);
    const lines = [...heard().matchAll(/line (\d+) of my story/g)].map(([, n]) => Number(n));
    expect(lines).to.deep.equal(Array.from({ length: 20 }, (_, index) => index + 1));
    expect(line.seenIn('owner').filter(({ via }) => via === 'push')).not.to.be.empty;
    expect(line.usage).to.be.at.most(6);
  });

  it('takes a rush of 30 orders with a small part of a 300-push quota, across a restart', async () => {
    const { line, customer, wait, heard, totals, restart, bot } = await onLine();
    const names = Array.from({ length: 30 }, (_, index) => `guest${index}`);
    for (const text of ['2 roti', 'yes']) {
      await line.post(...names.map((name) => line.text(name, text)));
      await bot().idle();
    }
    await restart();
    for (const ms of [30_000, 1000]) await wait(ms);
    expect(await totals()).to.deep.equal(Array(30).fill('placed 50'));
    for (const name of names) {
      expect(heard().split(`New order from ${name}.`), name).to.have.length(2);
      expect(wordsOf(customer(name).seen()))
        .to.include('is placed')
        .and.not.include(TRUTH);
    }
    expect(line.usage).to.be.at.most(8);
  });

  it('does not take a quote of alerts about several customers to mean one of them (P11)', async () => {
    const { line, owner, customer, wait } = await onLine();
    for (const name of ['ann', 'bob'])
      for (const text of ['I want to talk to a person', 'first word', 'second word']) await customer(name).say(text);
    await wait(MINUTE);
    const known = ['ann', 'bob'].map((name) => line.seenIn(name).length);
    const quotedMessageId = line.seenIn('owner').at(-1)!.id;
    await customer('ann').say('third word');
    await customer('bob').say('third word');
    await wait(3 * MINUTE);
    expect(line.seenIn('owner').at(-1)!.id).not.to.equal(quotedMessageId);
    await owner.send(
      line.message('owner', { type: 'text', text: 'Yes you may', quotedMessageId: line.seenIn('owner').at(-1)!.id }),
    );
    expect(['ann', 'bob'].map((name) => line.seenIn(name).length)).to.deep.equal(known);
  });

  it('with no push left, says that a reply waits, and sends it when the customer next writes', async () => {
    const { line, owner, nok } = await onLine();
    line.usage = 300;
    await nok.say('I want to talk to a person');
    const answer = wordsOf(await owner.say('/reply 1 I’ve asked the owner.'));
    expect(answer).to.include('NOT DELIVERED').and.not.include('Sent to');
    expect(wordsOf(await nok.say('is anybody there'))).to.match(/^I’ve asked the owner\./);
    expect(await nok.say('good, I have a question')).to.be.empty;
    expect(wordsOf(await owner.say('/reply 1 Go on'))).to.include('I have a question');
  });

  it('keeps the alerts that wait when the answer that they rode on is lost', async () => {
    const { line, owner, nok, heard } = await onLine();
    line.usage = 300;
    await nok.say('I want to talk to a person');
    line.fail('reply', { status: 400, message: 'Invalid reply token' });
    expect(await owner.say('/help')).to.be.empty;
    for (const text of ['/help', '/help']) await owner.say(text);
    expect(heard().split('nok is waiting')).to.have.length(2);
  });

  for (const { name, create } of DATABASES) {
    it(`parks alerts, answers a pause and follows an unsend on ${name}`, async () => {
      const database = await create();
      const stall = await openStall({ env: { DATABASE_URL: database.url } });
      const { line, person, bot } = stall;
      const owner = await stall.owner('line');
      await owner.say('/pause');
      for (const text of ['2 roti', 'and 1 longan juice']) await person('line', 'nok').say(text);
      const inGroup = line.mention({ user: 'pim', group: 'office' }, '1 pancake');
      for (const event of [
        inGroup,
        line.event({ group: 'office' }, 'unsend', { unsend: { messageId: inGroup.message.id } }),
      ])
        await person('line', 'pim').send(event);
      await owner.say('/resume');
      expect(wordsOf(owner.seen())).to.include('nok: and 1 longan juice');
      expect(wordsOf(line.seenIn('nok'))).to.match(/Total\s.*80/);
      expect(line.seenIn('office')).to.be.empty;
      expect(await bot().engine.browsers.publicKey()).to.equal(await bot().engine.browsers.publicKey());
      await bot().close();
      await database.drop();
    });
  }

  it('does not say that a customer who has blocked the account is being told', async () => {
    const { line, owner, nok } = await onLine();
    for (const text of ['2 roti', 'yes']) await nok.say(text);
    await nok.send(line.event('nok', 'unfollow'));
    expect(wordsOf(await owner.say('/ready 1')))
      .to.include('NOT DELIVERED')
      .and.not.include('telling the customer');
    expect(wordsOf(await nok.send(line.event('nok', 'follow')))).to.include('#1 is ready');
  });

  it('tells the owner of a message that a timer could not deliver', async () => {
    const stall = await openStall();
    stall.line.usage = 300;
    const [owner, nok] = [await stall.owner('msteams'), stall.person('line', 'nok')];
    await nok.say('I want to talk to a person');
    for (const minutes of [6, 10]) {
      stall.skip(minutes * MINUTE);
      await stall.bot().advance(0);
    }
    expect(wordsOf(owner.seen())).to.include('NOT DELIVERED to nok');
  });
});
