import { join } from 'node:path';
import { say } from '../files/phrase.js';
import { pictureIn } from '../files/pictures.js';
import { problemAt, Refusal } from '../files/problems.js';
import { digestOf, writeWhole } from './atomic.js';
import { NotSaved, type PictureOutcome, unlessRefused } from './edit.js';
import { refuseSample, refuseToWrite } from './revision.js';

/** Teams shows no larger image on a card. */
const SIDE = 1024;
const THUMBNAIL_SIDE = 240;
const MOST_PIXELS = 110_000_000;

/** Keeps a small upright JPEG, without the place and time that a camera records. Its name is made from its bytes. */
export function savePicture(dir: string, bytes: Uint8Array): Promise<PictureOutcome> {
  return unlessRefused(async () => {
    await refuseSample(dir);
    const jpeg = await fitted(bytes, SIDE).catch(() => {
      const problem = problemAt({ file: '' }, say`this file is not a picture`, say`Choose a JPEG, PNG or WebP photo.`);
      throw new NotSaved({ kind: 'refused', problems: [problem] });
    });
    const file = `pictures/${digestOf(jpeg)?.slice(0, 16)}.jpg`;
    await writeWhole(join(dir, file), jpeg).catch((error: unknown) => refuseToWrite(file, error));
    return { kind: 'picture', file };
  });
}

/** As a data URL. */
export async function thumbnailOf(dir: string, file: string): Promise<string | undefined> {
  const picture = pictureIn(dir)(file);
  const jpeg =
    picture instanceof Refusal ? undefined : await fitted(picture.path, THUMBNAIL_SIDE).catch(() => undefined);
  return jpeg && `data:image/jpeg;base64,${jpeg.toString('base64')}`;
}

async function fitted(source: Uint8Array | string, side: number): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const image = sharp(source, { limitInputPixels: MOST_PIXELS });
  if (!['jpeg', 'png', 'webp', 'heif'].includes((await image.metadata()).format)) throw new Error('Not a photo.');
  return image
    .rotate()
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#fff' })
    .jpeg({ quality: 82 })
    .toBuffer();
}
