import { readTaste } from '../../memory/taste/format/index.js';
import { describeProblem } from './preview.js';

export async function lintTaste(path: string, json: boolean): Promise<void> {
  const { entries, problems } = await readTaste(path);
  const summary = `Entries: ${entries.length}. Problems: ${problems.length}.`;
  if (json) console.log(JSON.stringify({ entries, problems }));
  else for (const problem of problems) console.log(describeProblem(problem));
  if (problems.length > 0) throw new Error(summary);
  if (!json) console.log(summary);
}
