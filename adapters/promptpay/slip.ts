import type { Region, Sharp } from 'sharp';
import type { Photo } from '../../turn/context.js';
import { scan, type GreyImage } from './scanner.js';

const MAX_PHOTO_PIXELS = 52_000_000;
export const MAX_JPEG_BYTES = 400_000;

/** Longest side and quality, tried in turn until the copy is small enough. */
const JPEG_STEPS = [
  [1600, 80],
  [1280, 65],
  [800, 50],
] as const;
const SCAN_SIDE = 2800;
/** A slip's code is found in the first views. Only a photo that has none takes this long. */
const SCAN_TIME_LIMIT_MS = 2500;

/** JPEG, PNG and WebP. No other decoder ever sees a customer's bytes. */
const SIGNATURE = /^(?:ffd8ff|89504e470d0a1a0a|52494646.{8}57454250)/;

let queue: Promise<unknown> = Promise.resolve();

/** A customer's photo. Undefined if it is damaged, not a JPEG, PNG or WebP, or past `MAX_PHOTO_PIXELS`. */
export function readPhoto(bytes: Uint8Array, scanMs = SCAN_TIME_LIMIT_MS): Promise<Photo | undefined> {
  if (!SIGNATURE.test(Buffer.from(bytes.subarray(0, 12)).toString('hex'))) return Promise.resolve(undefined);
  // One at a time, so that an album cannot take every core and all the memory.
  const photo = queue.then(() => read(bytes, scanMs));
  queue = photo.catch(() => undefined);
  return photo;
}

async function read(bytes: Uint8Array, scanMs: number): Promise<Photo | undefined> {
  const { default: sharp } = await import('sharp');
  const decoded = await sharp(bytes, { limitInputPixels: MAX_PHOTO_PIXELS, autoOrient: true, failOn: 'error' })
    .resize(SCAN_SIDE, SCAN_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => undefined);
  if (!decoded) return undefined;
  const { width, height, channels } = decoded.info;
  const image = (): Sharp => sharp(decoded.data, { raw: { width, height, channels } });
  return { jpeg: await smallJpeg(image), slipKey: await findSlipKey(views(image, width, height), scanMs) };
}

async function smallJpeg(image: () => Sharp): Promise<Uint8Array> {
  let jpeg: Uint8Array = new Uint8Array();
  for (const [side, quality] of JPEG_STEPS) {
    jpeg = await image().resize(side, side, { fit: 'inside', withoutEnlargement: true }).jpeg({ quality }).toBuffer();
    if (jpeg.length <= MAX_JPEG_BYTES) break;
  }
  return jpeg;
}

async function findSlipKey(images: AsyncIterable<GreyImage>, scanMs: number): Promise<string | undefined> {
  const { slipVerify, trueMoneySlipVerify } = await import('promptparse/validate');
  for await (const text of scan(images, scanMs)) {
    const [bank, wallet] = [slipVerify(text), trueMoneySlipVerify(text)];
    const key = bank
      ? `${bank.sendingBank}:${bank.transRef}`
      : wallet?.transactionId && `truemoney:${wallet.transactionId}`;
    // Anyone can print a code, so only a plain one may become a key.
    if (key && /^(\d{3}|truemoney):[\w-]{1,64}$/.test(key)) return key;
  }
  return undefined;
}

/** The whole image first. Then enlarged tiles, for a code that is small or shares the image with another. */
async function* views(image: () => Sharp, width: number, height: number): AsyncGenerator<GreyImage> {
  const whole = { left: 0, top: 0, width, height };
  const longest = Math.max(width, height);
  yield view(image(), whole, Math.min(longest, 1000));
  if (longest > 1000) yield view(image(), whole, Math.min(longest, 2000));

  const side = Math.ceil(Math.max(Math.min(width, height) / 2, longest / 5));
  const tile = { width: Math.min(side, width), height: Math.min(side, height) };
  // Banks print the code low and to the right.
  for (const top of offsets(height, tile.height)) {
    for (const left of offsets(width, tile.width))
      yield view(image(), { left, top, ...tile }, Math.min(side * 2, 1000));
  }
}

/** From the far end to 0, each tile overlapping the last by at least half. */
function offsets(length: number, tile: number): number[] {
  const steps = Math.ceil((length - tile) / (tile / 2));
  return Array.from({ length: steps + 1 }, (_, i) => Math.round((length - tile) * (1 - i / Math.max(steps, 1))));
}

async function view(image: Sharp, region: Region, side: number): Promise<GreyImage> {
  const { data, info } = await image
    .extract(region)
    .resize(side, side, { fit: 'inside' })
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}
