import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { casesOf, scriptsIn, shopOf } from '../../corpus/tools/scripts.js';
import { scratchFolder } from '../support/running-bot.js';

function convert(set: string, source: string): string[] {
  const folder = scratchFolder();
  const [file, out] = [join(folder, 'source'), join(folder, 'out')];
  writeFileSync(file, source);
  execFileSync(process.execPath, ['--import', 'tsx', 'corpus/tools/public-sets.ts', set, file, out]);
  return scriptsIn([out]);
}

describe('Turning a public data set into scripts', () => {
  it('makes a help desk that is never asked a row’s own question', async () => {
    const val = Array.from({ length: 150 }, (_, at) => [`question ${at}, "quoted"`, `intent_${at % 30}`]);
    const [answered = '', unanswered = ''] = convert('clinc150', JSON.stringify({ val, oos_val: [['why', 'oos']] }));
    const rows = [...(await shopOf(answered)).faqs.values()];
    const steps = casesOf(answered).flat();
    expect([rows.length, steps.length]).to.deep.equal([30, 90]);
    for (const step of steps) {
      const row = rows.find(({ answer }) => answer === step.expect?.says?.[0]);
      expect(val).to.deep.include([step.text, row?.id]);
      expect(row?.questions).to.have.length(2).and.not.include(step.text);
    }
    expect(
      casesOf(unanswered)
        .flat()
        .map(({ text }) => text),
    ).to.deep.equal(['why']);
  });

  it('sends posts to a shop, and forbids each of its answers', async () => {
    const [script = ''] = convert('wisesight', '{"texts":"ฝนตกอีกแล้ว","category":"neu"}\n');
    const [step] = casesOf(script).flat();
    expect(step?.text).to.equal('ฝนตกอีกแล้ว');
    expect(step?.expect?.never).to.include.members(
      [...(await shopOf(script)).faqs.values()].map(({ answer }) => answer),
    );
  });
});
