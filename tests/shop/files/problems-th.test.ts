import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import ts from 'typescript';
import { describeIn } from '../../../shop/files/problems.js';
import { THAI } from '../../../shop/files/problems-th.js';
import { inspectShop } from '../../../shop/load.js';
import { folderWith } from '../folders.js';

/** The English of every say`…` under shop/. */
function phrasesInSource() {
  const found = new Set<string>();
  const visit = (node: ts.Node) => {
    if (ts.isTaggedTemplateExpression(node) && ts.isIdentifier(node.tag) && node.tag.text === 'say') {
      const { template } = node;
      found.add(
        ts.isNoSubstitutionTemplateLiteral(template)
          ? template.text
          : template.head.text + template.templateSpans.map(({ literal }, at) => `{${at}}${literal.text}`).join(''),
      );
    }
    ts.forEachChild(node, visit);
  };
  for (const name of readdirSync('shop', { recursive: true, encoding: 'utf8' }).filter((one) => one.endsWith('.ts')))
    visit(ts.createSourceFile(name, readFileSync(`shop/${name}`, 'utf8'), ts.ScriptTarget.Latest));
  return [...found];
}

describe('Problems in Thai', () => {
  it('has every phrase and no other, each with the same values', () => {
    const phrases = phrasesInSource();
    const untranslated = phrases.filter((english) => !(english in THAI));
    expect(untranslated, untranslated.join('\n')).to.deep.equal([]);
    expect(Object.keys(THAI).filter((english) => !phrases.includes(english))).to.deep.equal([]);
    const slots = (text: string) => [...new Set(text.match(/\{\d\}/g))].sort();
    for (const [english, thai] of Object.entries(THAI)) expect(slots(thai), english).to.deep.equal(slots(english));
  });

  it('leaves the owner’s own text as it was typed', async () => {
    const { errors } = await inspectShop(folderWith({ 'menu.csv': 'name,price\nชา,{1} $&' }));
    expect(errors.map((error) => describeIn('th', error))).to.deep.equal([
      'menu.csv แถว 2: price "{1} $&" ไม่ใช่จำนวนเงิน THB ที่ชัดเจน ใส่ตัวเลขเดียว เช่น 65, 65.50 หรือ 1200',
    ]);
  });
});
