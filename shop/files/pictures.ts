import { createHash } from 'node:crypto';
import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import type { Picture } from '../shop.js';
import { say } from './phrase.js';
import { type Parser, Refusal } from './problems.js';

export const PICTURE_FILE = /\.(jpe?g|png|webp)$/i;
const MOST_MEGABYTES = 20;

/** Anybody may fetch an item's picture, so only a picture file that really lies in the shop's folder is taken. */
export function pictureIn(dir: string): Parser<Picture> {
  return (typed) => {
    const file = typed.replaceAll('\\', '/');
    if (/^([a-z]+:|\/)|(^|\/)\.\.\//i.test(file)) return OUTSIDE;
    if (!PICTURE_FILE.test(file)) {
      return new Refusal(
        say`is not a picture`,
        say`Write the whole name of a .jpg, .png or .webp file, such as latte.jpg.`,
      );
    }
    try {
      const path = realpathSync(join(dir, file));
      const within = relative(realpathSync(dir), path);
      if (within.startsWith(`..${sep}`) || isAbsolute(within) || !PICTURE_FILE.test(path)) return OUTSIDE;
      const stats = statSync(path);
      if (!stats.isFile() || stats.size === 0) return new Refusal(say`holds no picture`, say`Save the picture again.`);
      if (stats.size > MOST_MEGABYTES * 2 ** 20) {
        return new Refusal(say`is larger than ${MOST_MEGABYTES} MB`, say`Save a smaller copy.`);
      }
      // Chat apps keep what they have fetched, so a new picture needs a new address.
      return { file, path, id: createHash('sha256').update(`${file} ${stats.size}`).digest('hex').slice(0, 16) };
    } catch {
      return new Refusal(
        say`is not in the shop's folder`,
        say`Put the picture there, and check the spelling and capitals.`,
      );
    }
  };
}

const OUTSIDE = new Refusal(
  say`points outside the shop's folder`,
  say`Copy the picture into the folder and write its name, such as latte.jpg or pictures/latte.jpg.`,
);
