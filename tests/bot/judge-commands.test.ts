import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'chai';
import { Command } from 'commander';
import { addJudgeCommands } from '../../bot/commands/judge.js';
import { OUT_OF_SCOPE, SHOP_QUESTIONS } from '../judge/classifier/examples.js';

/** Runs `continuum judge …`, and returns what it printed and the message of what it threw. */
async function judge(...words) {
  const program = new Command().exitOverride();
  addJudgeCommands(program);
  const result = { stdout: [], stderr: [], failure: undefined };
  const { log, error } = console;
  console.log = (line) => result.stdout.push(line);
  console.error = (line) => result.stderr.push(line);
  await program.parseAsync(['judge', ...words], { from: 'user' }).catch(({ message }) => (result.failure = message));
  Object.assign(console, { log, error });
  return result;
}

describe('continuum judge', () => {
  let folder, model, examples, training;

  async function file(name, content) {
    const path = join(folder, name);
    await writeFile(path, Array.isArray(content) ? content.map((row) => JSON.stringify(row)).join('\n') : content);
    return path;
  }

  before(async () => {
    folder = await mkdtemp(join(tmpdir(), 'continuum-judge-'));
    model = join(folder, 'models', 'questions.model');
    examples = await file('train.jsonl', [...SHOP_QUESTIONS, ...OUT_OF_SCOPE]);
    const dev = await file('dev.jsonl', [{ text: 'when do you close', label: 'hours' }]);
    training = await judge('train', examples, '--dev', dev, '--out', model);
  });
  after(() => rm(folder, { recursive: true }));

  it('trains with its progress on stderr alone', () => {
    expect(training).to.deep.include({ stdout: [], failure: undefined });
    expect(training.stderr).to.include('Training: 100%');
  });

  it('classifies a file with a byte order mark, Windows line ends and blank lines', async () => {
    const texts = await file('texts.jsonl', '\ufeff{"text":"wifi?"}\r\n\r\n{"text":"เปิดกี่โมง","id":7}\r\n');
    const decisions = (await judge('classify', texts, '--model', model)).stdout.map((line) => JSON.parse(line));
    expect(decisions.map(({ label }) => label)).to.deep.equal(['wifi', 'hours']);
    expect(decisions[0]).to.have.keys('label', 'confidence');
  });

  it('reports as a table, as JSON and as a plot', async () => {
    const plot = join(folder, 'plot.svg');
    const table = await judge('report', examples, '--model', model, '--plot', plot);
    expect(table.stdout[0]).to.match(/Accuracy +100\.0%/);
    const result = JSON.parse((await judge('report', examples, '--model', model, '--json')).stdout[0]);
    expect(result).to.include({ inScope: 15, outOfScope: 3, accuracy: 1 });
    expect((await readFile(plot, 'utf8')).match(/<circle/g)).to.have.length(result.bins.length);
  });

  it('names the file, line and cause of bad input, without quoting it', async () => {
    const broken = await file('broken.jsonl', '{"text":"a","label":"b"}\n\n{"text": secret');
    const { failure } = await judge('train', broken, '--out', model);
    expect(failure).to.include('broken.jsonl, line 3: not valid JSON').and.not.include('secret');
    const unlabelled = await file('unlabelled.jsonl', [{ text: 'a' }]);
    expect((await judge('train', unlabelled, '--out', model)).failure).to.include('line 1: "label"');
    expect((await judge('classify', join(folder, 'absent'), '--model', model)).failure).to.match(
      /Cannot read .*absent/,
    );
  });

  it('names a file that is not a model', async () => {
    const { failure } = await judge('classify', examples, '--model', examples);
    expect(failure).to.include("train.jsonl: This is not a judge's model");
  });
});
