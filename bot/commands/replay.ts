import type { Command } from 'commander';
import type { Played } from '../replay/script.js';
import { TO_STDERR } from './stderr-log.js';

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .summary('try a conversation against a shop')
    .description('Run a scripted conversation through the real gates and dialogs, with an in-memory store.')
    .argument('<script>', 'JSON Lines, a step a line, such as {"from": "c1", "text": "two iced lattes"}')
    .requiredOption('--shop <dir>', 'the folder that holds shop.yaml')
    .option('--json', 'print one line of JSON a step')
    .addHelpText(
      'after',
      '\nA step may have: case, at, from ("owner" for the owner), text, tap, sticker, image, location, shop.\nModels that are set up are called, as they would be for a customer.',
    )
    .action(async (script: string, { shop, json }: { shop: string; json?: boolean }) => {
      const [{ play }, { loadShop }] = await Promise.all([import('../replay/script.js'), import('../../shop/load.js')]);
      const [{ modelsFrom }, { loadedEncoder }] = await Promise.all([import('../models.js'), import('../encoder.js')]);
      const models = await modelsFrom(process.env, { log: { ...TO_STDERR, info() {} }, clock: Date.now });
      const loaded = await loadShop(shop);
      const encoder = await loadedEncoder(process.env, TO_STDERR);
      let anySpoke = false;
      for await (const played of play(script, { shop: loaded, encoder, ...models })) {
        anySpoke ||= played.result.gates.length > 0;
        console.log(json ? JSON.stringify(played.result) : transcriptOf(played));
      }
      if (!anySpoke) console.error(`No step of ${script} has a message: text, tap, sticker, image or location.`);
    });
}

function transcriptOf({ step, from, result }: Played): string {
  const other = (['sticker', 'image', 'location'] as const).find((kind) => step[kind]);
  const said = step.text ?? (step.tap ? `[${step.tap}]` : other && `(${other})`);
  const replies = result.replies.map(({ to, text, choices }) =>
    [`  → ${to}: ${text}`, ...(choices.length > 0 ? [choices.map((choice) => `[${choice}]`).join(' ')] : [])]
      .join('\n')
      .replaceAll('\n', '\n    '),
  );
  return [...(said === undefined ? [] : [`${from}: ${said}`]), ...replies, ''].join('\n');
}
