// Installs what is missing and builds what is stale, so that `npm start` and `npm test` each work in a fresh clone.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['judge', 'shop', 'memory', 'turn', 'gates', 'dialogs', 'adapters', 'bot', 'scripts'];
const STAMP = 'dist/.stamp';

// Progress goes to stderr: `npm pack` prints its result on stdout.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
if (Object.keys({ ...dependencies, ...devDependencies }).some((name) => !existsSync(join('node_modules', name)))) {
  console.error('Installing dependencies. SQLite may take two minutes to compile.');
  run('npm ci --include=dev');
}

const files = SOURCES.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name));
const hash = createHash('sha256');
for (const file of [...files.sort(), 'tsconfig.json', 'package-lock.json'].filter(existsSync))
  hash.update(file).update(readFileSync(file));
const stamp = hash.digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== stamp) {
  console.error('Building.');
  // The judges' files are named after what they learnt from, and are trained again only when that changes.
  for (const name of existsSync('dist') ? readdirSync('dist') : [])
    if (name !== 'models') rmSync(join('dist', name), { recursive: true });
  // Types are checked by `npm run typecheck`.
  run('npx --no-install tsc --noCheck');
  chmodSync('dist/bot/cli.js', 0o755);
  // The judge's words and weights.
  cpSync('judge', 'dist/judge', { recursive: true, filter: (path) => !path.endsWith('.ts') });
  await (await import('./build-pages.mjs')).buildPages();
  (await import('../dist/judge/safety/safety-judge.js')).buildSafetyJudges();
  writeFileSync(STAMP, stamp);
}
