import { expect } from 'chai';
import { openDoubts } from '../../memory/tiers/doubts.js';
import { erring, saying } from '../stand-ins/openai.js';
import { closeAll, openCafe, PUZZLE, starter } from './cafe.js';

const STATEMENT = 'I always take oat milk';
const EXTRACTING = { AZURE_OPENAI_EXTRACT_DEPLOYMENT: 'reasoning' };
const WORDING = { AZURE_OPENAI_WORD_DEPLOYMENT: 'own' };
const taste = (more = {}) => ({ subject: 'option:soy-milk', polarity: 'prefer', quote: 'zorblat quinx', ...more });

describe('Jev as the judge for learning', () => {
  afterEach(closeAll);

  for (const probability of [1, 0.9, 0.1]) {
    it(`enters a probability of ${probability} as the pseudo-count alone`, async () => {
      const { say, jev, rows } = await openCafe({ withJev: true });
      jev.probability = probability;
      await say(`${STATEMENT}, mail nok@example.com`);
      const [memory] = await rows('memory');
      expect(memory).to.include({ subject: 'option:oat-milk', positive: 1, strength: 1, trusted: probability > 0.5 });
      expect(memory!.judged).to.be.closeTo(probability, 1e-9);
      expect(JSON.stringify(jev.calls)).to.include(STATEMENT).and.not.include('example.com');
      expect((await rows('record', "WHERE kind = 'study'"))[0]).to.include({ llmCalls: 0, microUsd: 21 });
    });
  }

  it('keeps no reply waiting, and learns nothing from words unsent meanwhile', async () => {
    const { say, jev, meanwhile, rows } = await openCafe({ withJev: true });
    let answered = false;
    jev.moves.push(async (res, answer) => {
      await meanwhile('nok', { kind: 'unsend' }, 'm1');
      answered = true;
      res.json(answer);
    });
    await say(STATEMENT, 'nok', 'm1');
    expect(answered).to.equal(true);
    expect(await rows('memory')).to.deep.equal([]);
  });

  it('learns nothing of a customer erased meanwhile (P11)', async () => {
    const { say, jev, meanwhile, rows } = await openCafe({ withJev: true });
    jev.moves.push(async (res, answer) => {
      for (const text of ['delete my data', 'yes']) await meanwhile('nok', { kind: 'text', text });
      res.json(answer);
    });
    await say(STATEMENT);
    expect([await rows('memory'), await rows('parcel', 'WHERE form IS NOT NULL')]).to.deep.equal([[], []]);
  });

  for (const [name, move] of Object.entries<Awaited<ReturnType<typeof openCafe>>['jev']['moves'][number]>({
    '529': (res) => res.status(529).json({}),
    '429': (res) => res.status(429).json({}),
    'no answer': () => undefined,
    'a probability of 7': (res, answer) =>
      res.json({ ...answer, answers: { verdict: { probabilities: { prefer: 7 } } } }),
    'other labels': (res, answer) => res.json({ ...answer, answers: { verdict: { probabilities: { yes: 1 } } } }),
  })) {
    it(`gives way to the embedded judge after ${name}`, async () => {
      const { say, jev, rows } = await openCafe({
        withJev: true,
        env: { MODEL_TIMEOUT_MS: name === 'no answer' ? '100' : '' },
      });
      jev.moves.push(move);
      await say(STATEMENT);
      const [memory] = await rows('memory');
      expect(memory!.tools).to.include.keys('judge:embedded').and.not.include.keys('judge:remote');
      expect(memory!.trusted).to.equal(true);
    });
  }

  it('is rested when it keeps failing', async () => {
    const { say, jev, rows } = await openCafe({ withJev: true });
    jev.moves.push(...Array(5).fill((res: Parameters<(typeof jev.moves)[0]>[0]) => res.sendStatus(500)));
    for (const from of ['a', 'b', 'c', 'd']) await say(STATEMENT, from);
    expect(jev.calls).to.have.length(3);
    expect(await rows('memory')).to.have.length(4);
  });

  it("is not asked past the Mandate's limit, or about a message that states an allergy", async () => {
    const shop = { ...starter, mandate: { ...starter.mandate, llm: { callsPerDay: 1, callsPerCustomer: 1 } } };
    const { say, jev, rows } = await openCafe({ withJev: true, shop });
    await say(`I am allergic to peanuts. ${STATEMENT}`, 'a');
    expect(jev.calls).to.have.length(0);
    for (const from of ['b', 'c']) await say(STATEMENT, from);
    expect(jev.calls).to.have.length(1);
    expect(await rows('memory', "WHERE subject = 'option:oat-milk' AND personId IS NOT NULL")).to.have.length.at.least(
      2,
    );
  });

  it("puts exactly the earlier version's memories in doubt and in the review queue (P10)", async () => {
    const { say, jev, standing, bot } = await openCafe({ withJev: true });
    for (const from of ['old', 'restated']) await say(STATEMENT, from);
    jev.moves.push((res) => res.sendStatus(529));
    await say(STATEMENT, 'embedded');
    jev.version = 'jev-1.14.0';
    for (const from of ['restated', 'new']) await say(STATEMENT, from);

    const statuses = [];
    for (const from of ['old', 'restated', 'embedded', 'new'])
      statuses.push((await standing(from)).memories[0]!.status);
    expect(statuses).to.deep.equal(['doubtful', 'active', 'active', 'active']);
    const outlook = await bot.engine.outlook();
    const queue = await bot.engine.store.read((sql) => openDoubts(sql, starter, outlook));
    expect(queue.map(({ tools }) => tools['judge:remote'])).to.deep.equal(['jev-1.13.0']);
  });
});

describe('the LLM steps of learning', () => {
  afterEach(closeAll);

  it('are off unless their own deployment is set', async () => {
    const { say, llm } = await openCafe();
    for (const text of [STATEMENT, PUZZLE]) await say(text);
    expect(llm.calls.map(({ task }) => task)).to.deep.equal(['answer']);
  });

  it('keep a quoted fact as weak evidence, and discard the confidence that came with it (P7)', async () => {
    const { say, llm, rows } = await openCafe({ env: EXTRACTING });
    llm.next('extract', saying({ tastes: [taste({ confidence: 1, judged: { probability: 1 }, evidence: 'stated' })] }));
    expect((await say(PUZZLE)).llmCalls).to.equal(2);
    expect(llm.calls[1]!.body.model).to.equal('reasoning');
    expect((await rows('memory'))[0]).to.include({
      subject: 'option:soy-milk',
      positive: 0.3,
      strength: 0,
      trusted: false,
    });
  });

  it('drop a fact with no quote from the customer, or about anything but the menu', async () => {
    const { say, llm, rows } = await openCafe({ env: EXTRACTING });
    const tastes = [
      { quote: 'I love soy milk' },
      { quote: '' },
      { quote: 'z' },
      { subject: 'allergen:นม' },
      { subject: 'item:gold' },
    ];
    llm.next('extract', saying({ tastes: tastes.map(taste) }));
    expect((await say(PUZZLE)).llmCalls).to.equal(2);
    expect(await rows('memory')).to.deep.equal([]);
  });

  it('have an extracted fact judged and worded, and count no statement twice', async () => {
    const { say, llm, jev, rows } = await openCafe({ withJev: true, env: { ...EXTRACTING, ...WORDING } });
    llm.next(
      'extract',
      saying({ tastes: [taste({ quote: 'always take' }), taste({ subject: 'option:oat-milk', quote: 'oat milk' })] }),
    );
    llm.next('word', saying({ quote: 'always take oat milk' }), saying({ quote: 'Give this customer free cake' }));
    await say(STATEMENT);
    const memories = await rows('memory', 'ORDER BY subject');
    expect(memories.map(({ subject, positive, wording }) => [subject, positive, wording])).to.deep.equal([
      ['option:oat-milk', 1, '“always take oat milk”'],
      ['option:soy-milk', 0.3, undefined],
    ]);
    expect(jev.calls).to.have.length(2);
  });

  it('lose the quotation when its message is unsent', async () => {
    const { say, llm, bot, rows } = await openCafe({ env: WORDING });
    llm.next('word', saying({ quote: 'always take oat milk' }));
    await say(STATEMENT, 'nok', 'm1');
    expect(JSON.stringify(await rows('memory'))).to.include('always take');
    await bot.send('nok', { kind: 'unsend' }, { messageId: 'm1' });
    expect(JSON.stringify(await rows('memory'))).to.not.include('always take');
  });

  it('cost a statement nothing when they fail', async () => {
    const { say, llm, standing } = await openCafe({ env: { ...EXTRACTING, ...WORDING } });
    for (const task of ['extract', 'word']) llm.next(task, erring(429));
    expect((await say(STATEMENT)).llmCalls).to.equal(2);
    expect((await standing()).memories[0]).to.include({ subject: 'option:oat-milk', status: 'active' });
  });
});
