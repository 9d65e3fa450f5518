import type { Command } from 'commander';
import { TO_STDERR } from './stderr-log.js';

export function addEncoderCommand(program: Command): void {
  program
    .command('encoder')
    .summary('download the sentence encoder ahead of time')
    .description('Download the sentence encoder that ENCODER names, unless it is here already, and check that it runs.')
    .action(async () => {
      const encoder = (await import('../encoder.js')).encoderFrom(process.env, TO_STDERR);
      if (await encoder?.start()) console.log('The sentence encoder is ready.');
      else if (encoder) process.exitCode = 1;
      encoder?.stop();
    });
}
