import { expect } from 'chai';
import { Rehearsal } from '../../bot/replay/rehearsal.js';
import { DEADLINE_MS, timingOut } from '../adapters/deadline.js';
import { EMPTY_ANSWER, ending, erring, FILTERED, saying, SILENCE, wishing, type Move } from '../stand-ins/openai.js';
import { MONDAY } from '../support/running-bot.js';
import { closeAll, closedLater, openCafe, PUZZLE, PUZZLES, starter } from './cafe.js';
import { doubtfulWayToAskForMenu } from '../support/doubtful.js';

const GOOD = wishing('faq', ['pets']);
const HANG_UP: Move = (res) => res.destroy();

const FAILURES: [name: string, reason: string, ...Move[]][] = [
  ['a filtered prompt', 'filtered', FILTERED],
  ['a filtered answer', 'filtered', ending('content_filter', {})],
  ['a refusal', 'refused', ending('stop', { refusal: 'I cannot help with that.' })],
  ['a cut-off answer', 'cut_off', ending('length', { content: '{"wishes":[{"ki' })],
  ['prose', 'invalid', ending('stop', { content: 'Sure! Here you go.' })],
  ['no content', 'invalid', ending('tool_calls', {})],
  ['JSON of another shape', 'invalid', saying({ ...EMPTY_ANSWER, wishes: 'faq' })],
  ['a web page', 'invalid', (res) => res.send('<h1>Welcome</h1>')],
  ['429', 'throttled', erring(429)],
  ['401', 'unavailable', erring(401)],
  ['two 500s', 'unavailable', erring(500), erring(503)],
  ['two dropped connections', 'unavailable', HANG_UP, HANG_UP],
  ['no answer', 'timeout', SILENCE],
  ['a body that never ends', 'timeout', (res) => res.type('json').write('{"choices":')],
  ['a 500 and then no answer', 'timeout', erring(500), SILENCE],
];

describe('a model that fails', () => {
  afterEach(closeAll);

  const withoutModel = async (...texts: string[]) => {
    const bot = closedLater(await Rehearsal.start({ shop: starter, now: MONDAY }));
    let last;
    for (const text of texts) last = await bot.send('nok', { kind: 'text', text });
    return { replies: last!.replies, draft: (await bot.standing('nok')).draft };
  };

  for (const [name, reason, ...moves] of FAILURES) {
    it(`gives just what no model would, with the draft intact, after ${name}`, async () => {
      const { say, llm, standing, rows, logged } = await openCafe({ env: { MODEL_TIMEOUT_MS: String(DEADLINE_MS) } });
      await say('one hot latte');
      llm.next('answer', ...moves);
      const ask = () => say(PUZZLE);
      const { replies } = await (reason === 'timeout'
        ? timingOut(() => llm.calls.length === moves.length, ask)
        : ask());
      expect({ replies, draft: (await standing()).draft }).to.deep.equal(await withoutModel('one hot latte', PUZZLE));
      expect(llm.calls).to.have.length(moves.length);
      expect((await rows('record', 'WHERE llmCalls = 1'))[0]!.detail.resolvers).to.include(`llm:${reason}`);
      expect(logged.join()).to.include(reason).and.not.include('zorblat').and.not.include(llm.apiKey);
    });
  }

  it("falls back on code's own recommendations", async () => {
    const { say, llm } = await openCafe();
    await say('hello');
    llm.next('answer', erring(429));
    expect((await say('what do you recommend?')).replies).to.deep.equal(
      (await withoutModel('hello', 'what do you recommend?')).replies,
    );
    expect(llm.calls).to.have.length(1);
  });

  it("falls back on the judge's guesses, whose buttons work", async () => {
    const { say, llm, bot, rows } = await openCafe();
    llm.next('answer', FILTERED);
    const { replies, llmCalls } = await say(await doubtfulWayToAskForMenu(starter));
    const [guess, ...others] = replies.flatMap(({ choices }) => choices);
    expect([llmCalls, others.length > 0]).to.deep.equal([1, true]);
    await bot.send('nok', { kind: 'tap', value: bot.button('nok', guess!)!.value });
    expect(await rows('lesson')).to.have.length(1);
  });

  it('is tried once more after a server error', async () => {
    const { say, llm } = await openCafe();
    llm.next('answer', erring(502), GOOD);
    expect((await say(PUZZLE)).heard).to.include('Pets are welcome');
  });

  it('is billed for an answer that could not be used', async () => {
    const { say, llm, rows } = await openCafe({ env: { AZURE_OPENAI_PRICE: '1/10' } });
    llm.next('answer', ending('stop', { content: '{' }));
    await say(PUZZLE);
    expect((await rows('record', 'WHERE llmCalls = 1'))[0]!.microUsd).to.equal(1300);
  });

  it('is never again shown a sentence that tripped the filter, nor those before it', async () => {
    const { say, llm } = await openCafe();
    llm.next('answer', GOOD, FILTERED, GOOD, GOOD);
    for (const puzzle of PUZZLES) await say(puzzle);
    expect(llm.calls[1]!.input).to.include(PUZZLES[0]);
    expect(llm.calls[3]!.input).to.include(PUZZLES[2]).and.not.include(PUZZLES[0]).and.not.include(PUZZLES[1]);
  });

  it('is rested after three failures, for longer if it fails on waking, and spends no budget meanwhile', async () => {
    const { say, llm, bot, rows } = await openCafe();
    let customers = 0;
    const callsAfter = async (seconds: number) => {
      await bot.advanceTo(bot.now + seconds * 1000);
      return (await say(PUZZLE, `c${++customers}`)).llmCalls;
    };
    llm.next('answer', ...Array(4).fill(erring(404)), GOOD, erring(404));
    const calls = [];
    for (const seconds of [0, 0, 0, 0, 60, 60, 60, 0, 0]) calls.push(await callsAfter(seconds));
    expect(calls).to.deep.equal([1, 1, 1, 0, 1, 0, 1, 1, 1]);
    expect((await rows('counter', "WHERE id = 'llm:2027-01-04'"))[0]!.value).to.equal(7);
  });

  it('is left alone for as long as a 429 asks', async () => {
    const { say, llm, bot } = await openCafe();
    llm.next('answer', erring(429, '429', { 'retry-after-ms': '20000', 'retry-after': '600' }));
    await say(PUZZLE, 'a');
    expect((await say(PUZZLE, 'b')).llmCalls).to.equal(0);
    await bot.advanceTo(bot.now + 20_000);
    expect((await say(PUZZLE, 'c')).llmCalls).to.equal(1);
  });

  it('is not rested for everybody by words that trip the filter', async () => {
    const { say, llm } = await openCafe();
    llm.next('answer', ...Array(4).fill(FILTERED));
    for (const from of ['a', 'b', 'c', 'd', 'e']) await say(PUZZLE, from);
    expect(llm.calls).to.have.length(5);
  });
});
