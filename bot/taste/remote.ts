import { existsSync } from 'node:fs';
import { lstat, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { simpleGit, type SimpleGit } from 'simple-git';
import { readPackage, writePackage, type Entry, type Package } from '../../memory/taste/package.js';

/** Where Command Code looks in a project. */
const [SETTINGS_FOLDER, PACKAGE_FOLDER] = ['.commandcode', '.commandcode/taste'];
const SILENCE_MS = 60_000;

/** No part of these can start with a dash or name a transport helper, and none holds a password. */
const GIT_URLS = [
  /^https:\/\/\w[\w.-]*(?::\d+)?\/[\w.~/%+-]+$/,
  /^ssh:\/\/(?:\w[\w.-]*@)?\w[\w.-]*(?::\d+)?\/[\w.~/%+-]+$/,
  /^\w[\w.-]*@\w[\w.-]*:[\w~/][\w.~/+-]*$/,
  /^file:\/\/\/\S+$/,
];

export type Remote =
  { readonly kind: 'git'; readonly url: string } | { readonly kind: 'folder'; readonly path: string };

export function remoteOf(given: string): Remote {
  if (GIT_URLS.some((url) => url.test(given))) return { kind: 'git', url: given };
  // The message leaves the remote out, as it may hold a password.
  if (/^(?:$|-|[^/\\]{2,}:)/.test(given)) {
    throw new Error(
      'A remote is a folder, or a git URL such as https://HOST/PATH, ssh://HOST/PATH, USER@HOST:PATH or file:///PATH. Leave passwords to git’s credential helper.',
    );
  }
  const path = resolve(given);
  const isBare = path.endsWith('.git') || ['HEAD', 'objects'].every((name) => existsSync(join(path, name)));
  return isBare ? { kind: 'git', url: path } : { kind: 'folder', path };
}

export function pull(remote: Remote): Promise<Package> {
  return remote.kind === 'folder' ? readPackage(remote.path) : inClone(remote.url, (_, dir) => readPackage(dir));
}

/** Gives false when a git remote had exactly this already. */
export async function push(remote: Remote, entries: readonly Entry[], force: boolean): Promise<boolean> {
  const writeInto = async (root: string): Promise<void> => {
    for (const folder of [SETTINGS_FOLDER, PACKAGE_FOLDER]) {
      const found = await lstat(join(root, folder)).catch(() => undefined);
      if (found && !found.isDirectory()) throw new Error(`The remote’s ${folder} is a link or a file. Remove it.`);
    }
    await writePackage(join(root, PACKAGE_FOLDER), 'shop', entries, force);
  };
  if (remote.kind === 'folder') return writeInto(remote.path).then(() => true);
  return inClone(remote.url, async (git, dir) => {
    await writeInto(dir);
    await git.raw('add', '--all', '--force', '--', PACKAGE_FOLDER);
    if ((await git.status()).isClean()) return false;
    await git.commit('Update the shop’s taste');
    await git.push('origin', 'HEAD').catch(failure('push to'));
    return true;
  });
}

async function inClone<Output>(url: string, work: (git: SimpleGit, dir: string) => Promise<Output>): Promise<Output> {
  const dir = await mkdtemp(join(tmpdir(), 'continuum-taste-'));
  try {
    // The commit names nobody, whoever runs it.
    const config = ['user.name=Continuum', 'user.email=continuum@localhost'];
    const git = simpleGit({ baseDir: dir, config, timeout: { block: SILENCE_MS } });
    await git.raw('clone', '--quiet', '--depth=1', '--', url, '.').catch(failure('clone'));
    return await work(git, dir);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

function failure(action: string): (cause: Error) => never {
  return (cause) => {
    throw new Error(`git could not ${action} the remote. Nothing has changed.\n${cause.message.trim()}`, { cause });
  };
}
