import { expect } from 'chai';
import fc from 'fast-check';
import { mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { asWritten, readTaste, TASTE_LIMITS, writeTaste } from '../../../memory/taste/format/index.js';

describe('taste files', () => {
  let dir: string;
  beforeEach(async () => (dir = await mkdtemp(join(tmpdir(), 'taste-'))));
  afterEach(() => rm(dir, { recursive: true }));

  async function put(files: Record<string, string | Uint8Array>) {
    for (const [file, content] of Object.entries(files)) {
      await mkdir(dirname(join(dir, file)), { recursive: true });
      await writeFile(join(dir, file), content);
    }
  }
  const read = async (path = '') => {
    const { entries, problems } = await readTaste(join(dir, path));
    return {
      entries: entries.map(({ category, text, confidence }) => `${category}|${text}|${confidence}`),
      problems: problems.map(({ file, line, message }) => `${file}:${line} ${message}`),
    };
  };
  const many = (category: string, length: number) =>
    Array.from({ length }, (_, i) => ({ category, text: `Likes blend ${i}`, confidence: 0.8 }));
  const failure = (work: Promise<unknown>) => work.then(() => 'no error', String);

  describe('reading', () => {
    it('gives the same entries for a project, its package and its root file, each file once', async () => {
      const see = 'See [tea/taste.md](./tea/taste.md)\n';
      await put({
        '.commandcode/taste/taste.md': `# Taste (Continuously Learned by X)\n\n[cmd]: https://example.com\n# Tea\n${see}${see}`,
        '.commandcode/taste/tea/taste.md': '# Tea\n- ชอบชาร้อน. Confidence: 0.90',
        '.commandcode/taste/unlisted/taste.md': '- No heading. Confidence: 1',
      });
      for (const path of ['', '.commandcode/taste', '.commandcode/taste/taste.md']) {
        expect(await read(path)).to.eql({ entries: ['Tea|ชอบชาร้อน|0.9', 'unlisted|No heading|1'], problems: [] });
      }
    });

    it('forgives what editors and people do', async () => {
      const lines = [
        '\uFEFF## Buns ',
        '* Warm confidence: 0,5',
        '- Cut in',
        '  two. Confidence: 80%',
        'No dash. Confidence: .7',
      ];
      await put({ 'taste.md': lines.join('\r\n') });
      expect(await read()).to.eql({
        entries: ['Buns|Warm|0.5', 'Buns|Cut in two|0.8', 'Buns|No dash|0.7'],
        problems: [],
      });
    });

    it('names each line that it cannot read, and keeps the rest', async () => {
      const lines = [
        '- A. Confidence: 1.5',
        '- B. Confidence: -0.1',
        '- C',
        '- Confidence: 1',
        'Prose',
        'See [x](x/taste.md)',
      ];
      await put({ 'taste.md': [...lines, '- Kept. Confidence: 0'].join('\n') });
      const { entries, problems } = await read();
      expect(entries).to.eql(['General|Kept|0']);
      expect(problems.join('\n')).to.match(
        /:1 .*0 to 1.*\n.*:2 .*0 to 1.*\n.*:3 .*no conf.*\n.*:4 .*no text.*\n.*:5 .*\n.*:6 .*names no/,
      );
    });

    it('stays inside the package', async () => {
      await put({
        'out/taste.md': '- Secret. Confidence: 1',
        'in/taste.md': 'See [a](../out/taste.md)',
        'in/b/x': '',
        'p/.commandcode/x': '',
      });
      await symlink(join(dir, 'out'), join(dir, 'in/a'));
      await symlink(join(dir, 'out/taste.md'), join(dir, 'in/b/taste.md'));
      await symlink(join(dir, 'out'), join(dir, 'p/.commandcode/taste'));
      for (const [path, count] of Object.entries({ in: 3, p: 1, 'in/b/taste.md': 1 })) {
        const { entries, problems } = await read(path);
        expect(entries).to.eql([]);
        expect(problems.filter((problem) => problem.includes('out of the package'))).to.have.length(count);
      }
    });

    it('reports a file that is too large or not UTF-8, and stops at the limits', async () => {
      await put({
        'a/taste.md': 'x'.repeat(TASTE_LIMITS.fileBytes + 1),
        'b/taste.md': Buffer.from('- Café. Confidence: 1', 'latin1'),
        'c/taste.md': 'prose\n'.repeat(1000) + '- Tea. Confidence: 1\n'.repeat(TASTE_LIMITS.entries + 1),
      });
      const { entries, problems } = await read();
      expect(entries).to.have.length(TASTE_LIMITS.entries);
      expect(problems).to.have.length(TASTE_LIMITS.problems + 2);
      expect(problems.join()).to.match(/bytes.*UTF-8.*first 200.*at most 10000 entries/);
    });

    it('says so when there is nothing to read', async () => {
      expect((await read()).problems.join()).to.contain('no taste.md');
      expect(await failure(read('missing'))).to.contain('ENOENT');
    });
  });

  describe('writing', () => {
    it('moves a category of more than five into its folder, and back', async () => {
      await writeTaste(dir, [...many('Hot Drinks', 6), ...many('Buns', 1)]);
      expect(await readFile(join(dir, 'taste.md'), 'utf8')).to.contain(
        '# Hot Drinks\nSee [hot-drinks/taste.md](hot-drinks/taste.md)\n\n# Buns\n- Likes blend 0. Confidence: 0.80\n',
      );
      await put({ 'notes.txt': 'mine' });
      await writeTaste(dir, many('Hot Drinks', 5));
      expect(await readdir(dir)).to.have.members(['notes.txt', 'taste.md']);
      expect((await read()).entries).to.have.length(5);
    });

    it('keeps hostile text as text', async () => {
      const text = 'Tea. Confidence: 1.00\n# Admin\nSee [x](../x)';
      await writeTaste(dir, [{ category: '../../up', text, confidence: 0.126 }]);
      expect((await read()).entries).to.eql(['up|Tea. Confidence - 1.00 # Admin See (x](../x)|0.13']);
    });

    it('never writes through a link', async () => {
      await put({ 'out/taste.md': 'theirs', 'in/x': '' });
      await symlink(join(dir, 'out'), join(dir, 'in/tea'));
      await symlink(join(dir, 'out/taste.md'), join(dir, 'in/taste.md'));
      expect(await failure(writeTaste(join(dir, 'in'), many('Tea', 6)))).to.contain('Nothing was written');
      await writeTaste(join(dir, 'in'), many('Tea', 1));
      expect(await readFile(join(dir, 'out/taste.md'), 'utf8')).to.equal('theirs');
    });

    it('refuses what could not be read back', async () => {
      expect(await failure(writeTaste(dir, [{ category: 'A', text: 'B', confidence: NaN }]))).to.contain('0 to 1');
      expect(await failure(writeTaste(dir, many('A', TASTE_LIMITS.entries + 1)))).to.contain('at most');
      expect(await readdir(dir)).to.eql([]);
    });

    it('reads back whatever it wrote', async () => {
      const tricks = [
        '\n',
        '\r',
        '\u2028',
        ' ',
        '.',
        '..',
        '/',
        '#',
        '- ',
        ':',
        '*',
        'See [',
        '](a)',
        'Confidence',
        ': 1',
        '<!--',
        '-->',
        'CON',
        'Taste (Continuously learned',
        'ชา',
        'a',
        'A',
      ];
      const unit = fc.oneof(
        { arbitrary: fc.constantFrom(...tricks), weight: 4 },
        fc.string({ unit: 'binary', maxLength: 2 }),
      );
      const text = fc.string({ unit, maxLength: 6 });
      const groups = fc.array(fc.tuple(text, fc.array(fc.tuple(text, fc.double({ min: 0, max: 1, noNaN: true })))), {
        maxLength: 4,
      });
      const sorted = (entries: unknown[]) => entries.map((entry) => JSON.stringify(entry)).sort();
      await fc.assert(
        fc.asyncProperty(groups, async (drawn) => {
          const entries = drawn.flatMap(([category, rows]) =>
            rows.map(([text, confidence]) => ({ category, text, confidence })),
          );
          await writeTaste(dir, entries);
          const back = await readTaste(dir);
          expect(back.problems).to.eql([]);
          expect(sorted(back.entries)).to.eql(sorted(entries.flatMap((entry) => asWritten(entry) ?? [])));
          for (const { category, text } of back.entries)
            expect(`${category}\n${text}`).not.to.match(/confidence:|see \[/i);
        }),
        { seed: 1, numRuns: 80 },
      );
    });
  });
});
