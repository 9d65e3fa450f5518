import { expect } from 'chai';
import fc from 'fast-check';
import { parseOption, type Line } from '../../../judge/line.js';
import { CATEGORY_MASK, ITEM_MASK, NUMBER_MASK, OPTION_MASK, OrderReader } from '../../../judge/order/reader.js';
import { ROLES } from '../../../judge/order/language.js';
import type { OrderReading } from '../../../judge/understanding.js';
import type { Vocabulary } from '../../../judge/vocabulary.js';
import { converse, diner, now, questionAfter, readerFor, stall, summary, teahouse } from './shops.js';

describe('what the reader does not put in a line', () => {
  it('names what is not on the menu, and does not take it for something similar', () => {
    const reading = converse(teahouse, 'a waffle, 2 dumplings and 1 lemon juice');
    expect(summary(reading)).to.equal('1 waffle');
    expect(reading?.unlisted).to.deep.equal(['dumplings', 'lemon juice']);
    expect(converse(stall, 'ข้าวมันไก่ 2')).to.deep.include({ lines: [], unlisted: ['ข้าวมันไก่'] });
  });

  it('offers each reading of a name that fits several', () => {
    const reading = converse(teahouse, 'a waffle and two tarts');
    expect(summary(reading)).to.equal('1 waffle');
    expect(reading?.ambiguity?.phrase).to.equal('tarts');
    expect(reading?.ambiguity?.readings.map(summary)).to.deep.equal([
      '1 waffle; 2 lemon-tart',
      '1 waffle; 2 almond-tart',
    ]);
  });

  it('never takes zero, a negative or a fraction for a count', () => {
    for (const text of ['0 waffles', '-3 waffles', '2.5 waffles', '1/2 waffle', 'วาฟเฟิลครึ่งชิ้น']) {
      expect(converse(teahouse, text)?.lines ?? [], text).to.deep.equal([]);
    }
  });

  it('takes no quantity or option from a time, an address or a phone number', () => {
    const reading = converse(teahouse, 'โกโก้ 2 แก้ว ห้าโมงเย็น ส่งที่ 8/1 ซอยนกยูง 3 โทร 000-000-0000');
    expect(summary(reading)).to.equal('2 cocoa');
    expect(reading).to.deep.include({ handover: 'delivery', address: '8/1 ซอยนกยูง 3', when: { minutes: [17 * 60] } });
    expect(summary(converse(stall, 'ข้าวซอยสองถุง มาส่งด้วยค่ะ'))).to.equal('2 khao-soi');
  });

  it('reads 80 phrases of one message and leaves the rest to a person', () => {
    const reading = converse(
      teahouse,
      `${Array.from({ length: 80 }, (_, at) => `${at + 1} waffles, `).join('')}7 cocoas`,
    );
    expect(summary(reading)).to.equal('3240 waffle');
    expect(reading?.unlisted).to.deep.equal(['7 cocoas']);
  });

  it('reads a dozen of one repeated phrase and leaves the rest to a person', () => {
    const reading = converse(teahouse, '1 waffle, '.repeat(200));
    expect([summary(reading), reading?.unlisted.length]).to.eql(['12 waffle', 1]);
  });

  it('reads the same when its lexicon was prepared in slices', async () => {
    const shop = structuredClone(teahouse);
    await OrderReader.prepare(shop);
    for (const text of ['ice olong and 2 wafles', 'อู่หลงเยน หวาน 50%'])
      expect(converse(shop, text)).to.eql(converse(teahouse, text));
  });

  it('is surer of plain words than of a guess, and names the doubtful part', () => {
    const plain = converse(teahouse, 'วาฟเฟิล 2')?.certainty;
    expect(plain).to.include({ explained: 1 }).and.not.have.property('doubt');
    expect(plain?.probability).to.be.within(0.95, 0.9999);
    const muddled = converse(teahouse, 'waffle zzyzx and 2 lemon tarts 3')?.certainty;
    expect(muddled?.probability).to.be.below(0.87);
    expect(muddled?.doubt).to.be.a('string');
  });

  it('finds nothing in talk', () => {
    for (const text of ['', 'thanks!', 'ขอบคุณค่ะ', 'see you later'])
      expect(converse(teahouse, text), text).to.equal(undefined);
  });

  it('orders what was just spoken of', () => {
    expect(summary(readerFor(teahouse).read("I'll have three", { lines: [], topic: ['waffle'], now }))).to.equal(
      '3 waffle',
    );
  });
});

describe('mentions', () => {
  it("masks the shop's words and the numbers", () => {
    const mentions = readerFor(teahouse).mentions('Could I get 2 oolongs, no ice?');
    expect(mentions).to.deep.include({ items: ['oolong'], options: ['no:ice'], leftover: '', leftoverShare: 0 });
    expect(mentions.masked).to.equal(`could i get ${NUMBER_MASK} ${ITEM_MASK}, no ${OPTION_MASK}?`);
    expect(readerFor(teahouse).mentions('มีขนมอะไร').masked).to.equal(`มี${CATEGORY_MASK}อะไร`);
  });

  it('counts question words as left over, and reports a group that is only hinted at', () => {
    const mentions = readerFor(teahouse).mentions('โกโก้หวานไหม');
    expect(mentions).to.deep.include({ items: ['cocoa'], options: [], groups: ['sweet'], leftover: 'หวานไหม' });
    expect(mentions.leftoverShare).to.be.within(0.1, 0.7);
  });

  it('gives every item that a partial name fits', () => {
    expect(readerFor(teahouse).mentions('any tarts left').items).to.deep.equal(['lemon-tart', 'almond-tart']);
  });

  it('sees no name inside other words', () => {
    for (const text of ['หมู่บ้านอยู่ไกลไหม', 'ชาร์จแบตในห้องน้ำ', 'which park is wider']) {
      for (const shop of [teahouse, stall])
        expect(readerFor(shop).mentions(text), text).to.deep.include({ items: [], options: [] });
    }
  });
});

function expectValid({ items, groups }: Vocabulary, lines: readonly Line[]) {
  for (const line of lines) {
    const taken = groups.filter(({ id }) => items.find((item) => item.id === line.item)!.groups.includes(id));
    const ids = line.options.map((option) => parseOption(option).id);
    expect(Number.isSafeInteger(line.quantity) && line.quantity > 0).to.equal(true);
    expect(new Set(ids).size).to.equal(new Set(line.options).size);
    expect(taken.flatMap(({ options }) => options.map(({ id }) => id))).to.include.members(ids);
    for (const { options } of taken.filter(({ choose }) => choose !== 'any')) {
      expect(ids.filter((id) => options.some((option) => option.id === id))).to.have.length.below(2);
    }
  }
}

describe('any conversation', () => {
  const grammar = [...ROLES.values()].flatMap((words) => [...words.slice(0, 3), ...words.slice(-3)]);

  for (const [name, shop] of Object.entries({ teahouse, stall, diner })) {
    it(`leaves a draft that the ${name} could make`, () => {
      const names = [...shop.items, ...shop.groups.flatMap(({ options }) => options)].flatMap((named) => named.names);
      const word = fc.oneof(
        { weight: 4, arbitrary: fc.constantFrom(...names) },
        { weight: 4, arbitrary: fc.constantFrom(...grammar) },
        {
          weight: 2,
          arbitrary: fc.constantFrom('1', '2', 'one', 'a', 'สอง', '0', '-1', '1.5', '9'.repeat(20), ',', '\n'),
        },
        { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 4 }) },
      );
      const message = fc
        .array(fc.tuple(word, fc.constantFrom(' ', ' ', '')), { maxLength: 12 })
        .map((words) => words.flat().join(''));
      const property = fc.property(fc.array(message, { minLength: 1, maxLength: 4 }), (messages) => {
        let last: OrderReading | undefined;
        for (const text of messages) {
          expect(readerFor(shop).mentions(text).leftoverShare).to.be.within(0, 1);
          last =
            readerFor(shop).read(text, { lines: last?.lines ?? [], asked: questionAfter(shop, last), now }) ?? last;
          for (const { lines } of last ? [last, ...(last.ambiguity?.readings ?? [])] : []) expectValid(shop, lines);
          expect(last?.ambiguity?.readings.length ?? 2).to.be.above(1);
        }
      });
      fc.assert(property, { seed: 7, numRuns: 300 });
    });
  }
});
