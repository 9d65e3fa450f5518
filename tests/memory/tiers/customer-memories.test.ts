import { expect } from 'chai';
import fc from 'fast-check';
import { certaintyOf, confidenceOf, DAY_MS, statusOf, type Memory } from '../../../memory/tiers/belief.js';
import { CustomerMemories } from '../../../memory/tiers/customer-memories.js';
import { habitsOf } from '../../../memory/tiers/filling.js';
import { learn } from '../../../memory/tiers/learning.js';
import { EMBEDDED_JUDGE, outlookOf } from '../../../memory/tiers/outlook.js';
import type { Signal } from '../../../memory/tiers/signal.js';
import { teaHouse } from './tea-house.js';

const shop = await teaHouse();
const SEEDED = { seed: 6, numRuns: 200 };

const option = fc.constantFrom('hot', 'iced', 'blended');
const polarity = fc.constantFrom('prefer', 'avoid');
const order = (chosen: string[], options: string[], supplied: string[]): Signal => {
  return { kind: 'order', items: ['latte'], chosen, options, lines: [{ item: 'latte', chosen, options }], supplied };
};
const claim = (id: string, more: object) =>
  ({ kind: 'claim', subject: `option:${id}`, polarity: 'prefer', evidence: 'inferred', ...more }) as Signal;
const statement = (id: string, more = {}) =>
  claim(id, { evidence: 'stated', judged: { probability: 0.95, ...EMBEDDED_JUDGE }, ...more });

const secondHand = fc.oneof(
  option.map((id) => order([], [id], [id])),
  fc.tuple(option, fc.constantFrom('inferred', 'tool_result')).map(([id, evidence]) => claim(id, { evidence })),
  option.map((id) => claim(id, { imported: true })),
);
const anySignal = fc.oneof(
  secondHand,
  fc.tuple(option, fc.option(option)).map(([id, supplied]) => order([id], [id], supplied ? [supplied] : [])),
  fc.tuple(option, polarity).map(([id, polarity]) => statement(id, { polarity })),
);
const lives = (signal: fc.Arbitrary<Signal>) => fc.array(fc.tuple(signal, fc.nat(60)), { maxLength: 40, size: 'max' });
const ledgerAt = (now: number, memories: Memory[]) =>
  new CustomerMemories('p', memories, shop, outlookOf(shop, { judges: {}, tools: new Map() }, now));

/** Each signal in a turn of its own, so many days after the last. */
function live(life: [Signal, number][], from = ledgerAt(0, [])) {
  return life.reduce((last, [signal, days]) => {
    const customerMemories = ledgerAt(last.outlook.now + days * DAY_MS, last.all);
    learn(customerMemories, shop, signal, 'parcel');
    return customerMemories;
  }, from);
}

describe('the customerMemories, whatever has happened', () => {
  it('keeps one memory a subject and polarity, none of them certain', () => {
    fc.assert(
      fc.property(lives(anySignal), (life) => {
        const { all } = live(life);
        expect(new Set(all.map(({ subject, polarity }) => polarity + subject)).size).to.equal(all.length);
        for (const memory of all) {
          expect(confidenceOf(memory)).to.be.above(0).and.below(1);
          expect(memory.unopposed).to.be.at.most(0.8 + 1e-9);
        }
      }),
      SEEDED,
    );
  });

  it('only ever pulls certainty toward a coin toss with time, and queues each doubt that fades', () => {
    fc.assert(
      fc.property(lives(anySignal), fc.nat(1000), (life, days) => {
        const { all, outlook } = live(life);
        const later = { ...outlook, now: outlook.now + days * DAY_MS };
        for (const memory of all) {
          expect(Math.abs(certaintyOf(memory, later) - 0.5)).to.be.at.most(
            Math.abs(certaintyOf(memory, outlook) - 0.5),
          );
          if (memory.subject.startsWith('option:') && statusOf(memory, later) === 'doubtful')
            expect(memory.doubtAt).to.be.at.most(later.now);
        }
      }),
      SEEDED,
    );
  });

  it('fills a gap after one statement, or six equal choices', () => {
    fc.assert(
      fc.property(lives(anySignal), option, fc.boolean(), (life, id, stated) => {
        const signals = stated ? [statement(id)] : Array<Signal>(6).fill(order([id], [id], []));
        const customerMemories = live([...life, ...signals.map((signal): [Signal, number] => [signal, 1])]);
        expect(habitsOf(customerMemories, shop, { item: 'latte', quantity: 1, options: [] }).prefer).to.deep.equal([
          id,
        ]);
      }),
      SEEDED,
    );
  });

  it('P8: promotes nothing, and clears no conflict, on defaults and hearsay', () => {
    fc.assert(
      fc.property(lives(anySignal), lives(secondHand), (life, echoes) => {
        const before = live(life);
        for (const memory of live(echoes, before).all) {
          const was = before.find(memory.subject, memory.polarity);
          if (!memory.subject.startsWith('option:')) continue;
          expect(memory.flag).to.equal(was?.flag);
          expect(memory.tier).to.equal(was?.tier ?? 'L2');
          expect(memory.positive).to.be.at.most(Math.max(2, was?.positive ?? 0) + 0.8 + 1e-9);
        }
      }),
      SEEDED,
    );
  });

  it('counts an import once at most', () => {
    fc.assert(
      fc.property(lives(anySignal), lives(anySignal), option, (life, meanwhile, id) => {
        const imported: [Signal, number] = [claim(id, { imported: true }), 0];
        const first = live([...life, imported]);
        if (first.evidence.length > 0) expect(live([...meanwhile, imported], first).evidence).to.deep.equal([]);
      }),
      SEEDED,
    );
  });
});
