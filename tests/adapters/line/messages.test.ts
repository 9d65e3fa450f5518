import { expect } from 'chai';
import fc from 'fast-check';
import { batchOf, callsFor } from '../../../adapters/line/messages.js';
import type { Reply } from '../../../memory/messages.js';
import { type Json } from '../../stand-ins/channel.js';
import { asSeen, brokenRules } from '../../stand-ins/line-rules.js';
import { specified } from '../../stand-ins/line-specification.js';
import { anyTurn, firstLoss } from '../arbitrary-replies.js';

const messagesFor = (...replies: Reply[]): Json[] => callsFor(batchOf(replies)).flat();
const choices = (count: number) => Array.from({ length: count }, (_, n) => ({ label: `No. ${n}`, value: `v${n}` }));
const card = (rows: number) => ({ title: 'Menu', rows: choices(rows).map(({ label }) => ({ label, amount: '฿5' })) });
const valuesOn = (message: Json) => asSeen(message).buttons.map(({ action }) => action.data);

describe('LINE messages', () => {
  it('keep every limit and every word, whatever the turn', () => {
    const property = fc.property(anyTurn, (replies) => {
      const calls = callsFor(batchOf(replies));
      expect(calls.flatMap(brokenRules)).to.be.empty;
      expect(firstLoss(replies, calls.flatMap((call) => call.map((one) => asSeen(one).text)).join(''))).to.be.undefined;
      expect(
        calls
          .flat()
          .slice(0, -1)
          .some((message) => message.quickReply),
      ).to.equal(false);
    });
    fc.assert(property, { seed: 4, numRuns: 60 });
  });

  it("put a card's buttons on the card too, for those not on a phone", () => {
    const [flex, text] = messagesFor({ card: card(2), text: 'OK?', choices: choices(2) });
    expect(flex.contents.type).to.equal('bubble');
    expect([valuesOn(flex), valuesOn(text)]).to.deep.equal([
      ['v0', 'v1'],
      ['v0', 'v1'],
    ]);
  });

  it('turn a long menu into a carousel', () => {
    const [flex] = messagesFor({ card: card(40), text: '' });
    expect(flex.contents.contents).to.have.length(4);
  });

  it('keep more than thirteen choices usable', () => {
    const messages = messagesFor({ text: 'Which?', choices: choices(20) });
    expect(new Set(messages.flatMap(valuesOn)).size).to.equal(20);
  });

  it('keep the buttons of an earlier question beside that question', () => {
    const [first, second] = messagesFor(
      { text: 'Request 1', choices: [{ label: 'Approve', value: 'a1' }] },
      { text: 'Request 2', choices: [{ label: 'Approve', value: 'a2' }] },
    );
    expect([asSeen(first).text, valuesOn(first), valuesOn(second)]).to.deep.equal(['Request 1', ['a1'], ['a2']]);
  });

  it('give up the oldest cards first to stay within one call', () => {
    const messages = messagesFor(...[1, 2, 3, 4].map((n) => ({ card: card(n), text: `Order ${n}` })));
    expect(messages.map(({ type }) => type)).to.deep.equal(['text', 'flex', 'text', 'flex', 'text']);
  });

  it('count a label in characters as they are read', () => {
    const labelFor = (label: string) =>
      messagesFor({ text: '?', choices: [{ label, value: 'v' }] })[0].quickReply.items[0].action.label;
    expect(labelFor('ที่'.repeat(20))).to.equal('ที่'.repeat(20));
    expect(labelFor('ที่'.repeat(21))).to.equal(`${'ที่'.repeat(19)}…`);
  });

  it('never cut a text inside a character', () => {
    for (const character of ['🤨', 'ที่']) {
      const [, rest] = messagesFor({ text: `x${character.repeat(2600)}` });
      expect(rest.text.replaceAll(character, '')).to.equal('');
    }
  });

  it('leave out an image that is not on https', () => {
    expect(messagesFor({ text: 'Scan', imageUrl: 'http://localhost/qr.png' })).to.deep.equal([
      { type: 'text', text: 'Scan' },
    ]);
  });

  it('match the specification in the folder named by LINE_OPENAPI', function () {
    if (!process.env.LINE_OPENAPI) this.skip();
    const faultsIn = specified('ReplyMessageRequest');
    expect(faultsIn({ replyToken: 't', messages: [{ type: 'text', text: 'x', colour: 'red' }] })).not.to.eql([]);
    const property = fc.property(anyTurn, (replies) => {
      for (const messages of callsFor(batchOf(replies))) {
        expect(faultsIn(JSON.parse(JSON.stringify({ replyToken: 't', messages })))).to.eql([]);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 100 });
  });
});
