import { expect } from 'chai';
import fc from 'fast-check';
import { expand, readWords } from '../../judge/text/language-data.js';
import { normalise } from '../../judge/text/normalise.js';
import { Passage } from '../../judge/text/passage.js';
import { Phrasebook } from '../../judge/text/phrasebook.js';
import { keyOf, tokenise, wordsOf } from '../../judge/text/tokens.js';

const pieces = [...'aZé ’,.!\n\t๓5½Ａİ😀กนมเแาำั่้ํๆ\u200b\u0301\ufe0f', 'ไม่', 'but ', 'ค่ะ'];
const anyText = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => parts.join(''));

describe('normalising', () => {
  for (const [typed, tidy] of [
    ['ถ\u0e48\u0e31ว', 'ถั่ว'],
    ['น\u0e4d\u0e49า น\u0e49\u0e4dา นำ\u0e49', 'น้ำ น้ำ น้ำ'],
    ['เเพ้้กุ้ง', 'แพ้กุ้ง'],
    ['อร่อยมากกกก แบบบาง', 'อร่อยมาก แบบบาง'],
    ['ชา\u200bเย็น ๒', 'ชาเย็น 2'],
    ['I’d  like a CAFÉ\r\nＸＸＸＬ pleaseeee', "i'd like a cafe\nxxxl please"],
  ])
    it(`reads ${JSON.stringify(typed)}`, () => expect(normalise(typed).text).to.equal(tidy));

  it("leads back to the customer's own words", () => {
    const raw = 'Sooo   ＧＯＯＤ  เเพ้ถั่ว';
    expect(wordsOf(tokenise(raw)).map(({ start, end }) => raw.slice(start, end))).to.eql([
      'Sooo',
      'ＧＯＯＤ',
      'เเพ้',
      'ถั่ว',
    ]);
  });

  it('keeps tokens in order and inside any text, each in one clause', () => {
    fc.assert(
      fc.property(anyText, (raw) => {
        const { tokens, clauses } = new Passage(raw);
        for (const [at, { start, end }] of tokens.entries()) {
          expect(start).to.be.within(tokens[at - 1]?.end ?? 0, end - 1);
          expect(end).to.be.at.most(raw.length);
        }
        expect(clauses.reduce((sum, { from, to }) => sum + to - from, 0)).to.equal(tokens.length);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('gives a name and its plural one key', () => expect(keyOf('Blue-berries')).to.equal(keyOf('blueberry')));
});

describe('clauses and scope', () => {
  const clauses = (raw) => {
    const passage = new Passage(raw);
    return passage.clauses.map((clause) => passage.quote(clause));
  };
  const scope = (raw, word) => {
    const passage = new Passage(raw);
    const at = passage.tokens.findIndex(({ start }) => start === raw.indexOf(word));
    return { negated: passage.isNegated(at), supposed: passage.isSupposed(at) };
  };

  it('cuts at punctuation, joining words, Thai spaces and polite endings', () => {
    expect(clauses('Tea at 5 p.m. today, but no ice. Thanks')).to.eql([
      'Tea at 5 p.m. today,',
      'but no ice.',
      'Thanks',
    ]);
    expect(clauses('ผัดคะน้า 2 จานค่ะขอช้อนด้วย รอตั้งแต่เช้า')).to.eql(['ผัดคะน้า 2 จานค่ะ', 'ขอช้อนด้วย', 'รอตั้งแต่เช้า']);
  });

  it('ends a negation and an "if" with the clause', () => {
    expect(scope("I don't want milk but sugar is fine", 'milk').negated).to.equal(true);
    expect(scope("I don't want milk but sugar is fine", 'sugar').negated).to.equal(false);
    expect(scope('เอาอย่างละแก้ว', 'แก้ว').negated).to.equal(false);
    expect(scope('ถ้าฝนตก ส่งไหม', 'ฝน').supposed).to.equal(true);
    expect(scope('sorry if this is late, he fell', 'fell').supposed).to.equal(false);
  });
});

describe('language data', () => {
  it('expands choices and quoted sections', () => {
    const lists = new Map([['pet', ['cat', 'dog']]]);
    expect(expand('my (old|) <pet>', lists)).to.eql(['my old cat', 'my old dog', 'my cat', 'my dog']);
    expect(() => expand('<bird>', lists)).to.throw('<bird>');
  });

  it('names a file that is missing', () => expect(() => readWords('nothing')).to.throw('nothing.txt'));

  it('finds the longest phrase, and no part of a Latin word', () => {
    const book = new Phrasebook(Object.entries({ nut: ['nut'], spread: ['nut butter'] }));
    expect(book.find(tokenise('Nuts, a doughnut, nut-butter')).map(({ meanings }) => meanings[0])).to.eql([
      'nut',
      'spread',
    ]);
  });
});
