import { cp, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import sharp from 'sharp';

const script = fileURLToPath(import.meta.url);
const source = join(script, '../../adapters/web/page');
const target = join(script, '../../dist/public');
// Each page, and where its assets are served, relative to it.
const pages = { desk: 'assets', 'try-it': 'try/assets', setup: 'assets' };

const browsers = ['chrome111', 'safari16.4', 'firefox115'];
const installLinks =
  '<link rel="manifest" href="manifest.webmanifest" /><link rel="apple-touch-icon" href="assets/icon-192.png" />';

// Their code and fonts are copied into the bundles, so their licences go along.
const bundled = { preact: 'preact', 'noto-sans-thai': '@fontsource/noto-sans-thai' };

function licenceOf(name) {
  return join(dirname(createRequire(script).resolve(`${name}/package.json`)), 'LICENSE');
}

/** What lets a phone keep the desk on its home screen, and ring while it is closed. */
async function buildInstallFiles() {
  const [from, to] = [join(source, 'alerts'), join(target, 'install')];
  await build({
    entryPoints: [join(from, 'service-worker.ts')],
    outdir: to,
    bundle: true,
    minify: true,
    target: browsers,
  });
  await cp(join(from, 'manifest.webmanifest'), join(to, 'manifest.webmanifest'));
  // Phones round the corners themselves.
  const icon = sharp(join(source, 'icon.svg')).flatten({ background: '#0d6b57' });
  await Promise.all(
    [192, 512].map((size) =>
      icon
        .clone()
        .resize(size)
        .toFile(join(target, `assets/icon-${size}.png`)),
    ),
  );
}

/** Bundles the pages, with their styles and fonts, into dist/public. */
export async function buildPages() {
  await build({
    entryPoints: Object.fromEntries(Object.keys(pages).map((page) => [page, join(source, page, 'main.tsx')])),
    outdir: join(target, 'assets'),
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: browsers,
    loader: { '.woff2': 'file' },
    assetNames: '[name]',
    logLevel: 'warning',
  });
  const shell = await readFile(join(source, 'shell.html'), 'utf8');
  await Promise.all([
    buildInstallFiles(),
    cp(join(source, 'icon.svg'), join(target, 'assets/icon.svg')),
    ...Object.entries(pages).map(([page, assets]) =>
      writeFile(
        join(target, `${page}.html`),
        shell
          .replaceAll('{page}', page)
          .replaceAll('{assets}', assets)
          .replace('<!-- install -->', page === 'desk' ? installLinks : ''),
      ),
    ),
    ...Object.entries(bundled).map(([file, name]) => cp(licenceOf(name), join(target, `assets/${file}.LICENSE.txt`))),
  ]);
}

if (process.argv[1] === script) await buildPages();
