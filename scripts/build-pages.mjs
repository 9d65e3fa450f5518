import { cp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const script = fileURLToPath(import.meta.url);
const source = join(script, '../../adapters/web/page');
const target = join(script, '../../dist/public');
const pages = ['desk', 'try-it'];

// Their code and fonts are copied into the bundles, so their licences go along.
const bundled = { preact: 'preact', 'noto-sans-thai': '@fontsource/noto-sans-thai' };

function licenceOf(name) {
  return join(dirname(createRequire(script).resolve(`${name}/package.json`)), 'LICENSE');
}

/** Bundles the desk and the try-it page, with their styles and fonts, into dist/public. */
export async function buildPages() {
  await build({
    entryPoints: Object.fromEntries(pages.map((page) => [page, join(source, page, 'main.tsx')])),
    outdir: join(target, 'assets'),
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: ['chrome111', 'safari16.4', 'firefox115'],
    loader: { '.woff2': 'file' },
    assetNames: '[name]',
    logLevel: 'warning',
  });
  await Promise.all([
    cp(join(source, 'icon.svg'), join(target, 'assets/icon.svg')),
    ...pages.map((page) => cp(join(source, page, 'index.html'), join(target, `${page}.html`))),
    ...Object.entries(bundled).map(([file, name]) => cp(licenceOf(name), join(target, `assets/${file}.LICENSE.txt`))),
  ]);
}

if (process.argv[1] === script) await buildPages();
