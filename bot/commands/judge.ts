import type { Command } from 'commander';

const actions = (): Promise<typeof import('./judge-actions.js')> => import('./judge-actions.js');

const EXAMPLES = 'JSON Lines of {"text","label"}; a null label marks a text that is out of scope';
const MODEL = 'a file written by `continuum judge train`';

export function addJudgeCommands(program: Command): void {
  const judge = program.command('judge').description('train, run and measure the classifier that the bot uses');

  judge
    .command('train')
    .description('learn a model from examples')
    .argument('<train>', EXAMPLES)
    .option('--dev <file>', 'examples to calibrate on and then learn from too (default: hold out folds of <train>)')
    .requiredOption('--out <model>', 'where to write the model')
    .action(async (file, options) => (await actions()).trainModel(file, options));

  judge
    .command('classify')
    .description('print {"label","confidence"} for each text: the best label and its calibrated probability')
    .argument('<file>', 'JSON Lines of {"text"}')
    .requiredOption('--model <model>', MODEL)
    .action(async (file, options) => (await actions()).classifyFile(file, options));

  judge
    .command('report')
    .description('measure accuracy, calibration and coverage on examples that were in neither <train> nor --dev')
    .argument('<file>', EXAMPLES)
    .requiredOption('--model <model>', MODEL)
    .option('--plot <svg>', 'also draw a reliability plot')
    .option('--json', 'print the report as JSON')
    .action(async (file, options) => (await actions()).reportOnFile(file, options));
}
