import { readFile, realpath } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import type { Picture, Shop } from '../shop/shop.js';
import { faultOf, type Logger } from '../turn/log.js';

/** Neither LINE nor Teams takes a larger image on a card. */
const CARD_IMAGE_SIDE = 1024;
const MOST_PIXELS = 110_000_000;
const KEPT_BYTES = 32 * 2 ** 20;

/** The menu's pictures as chat apps take them: JPEG, upright, well under 1 MB, and without where they were taken. */
export class ItemPictures {
  /** A reloaded shop has new Picture objects, so a replaced file is read again. A failure is kept as no bytes. */
  private readonly jpegs = new LRUCache<Picture, Buffer>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ length }) => length + 1,
    ignoreFetchAbort: true,
    fetchMethod: (picture) =>
      readFitted(picture).catch((error: unknown) => {
        this.log.warn({ file: picture.file, fault: faultOf(error) }, 'A picture on the menu cannot be read');
        return Buffer.alloc(0);
      }),
  });

  constructor(private readonly log: Logger) {}

  /** Only what the menu names can be fetched: no part of a request ever becomes a path. */
  async jpegOf({ items }: Shop, id: string): Promise<Buffer | undefined> {
    const picture = [...items.values()].find(({ image }) => image?.id === id)?.image;
    const jpeg = picture && (await this.jpegs.fetch(picture));
    return jpeg?.length ? jpeg : undefined;
  }
}

async function readFitted({ path }: Picture): Promise<Buffer> {
  if ((await realpath(path)) !== path) throw new Error('The file has become a link.');
  return fittedToCard(await readFile(path));
}

export async function fittedToCard(image: Uint8Array): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(image, { limitInputPixels: MOST_PIXELS })
    .rotate()
    .resize(CARD_IMAGE_SIDE, CARD_IMAGE_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 80 })
    .toBuffer();
}
