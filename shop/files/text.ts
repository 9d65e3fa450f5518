import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What Excel and Notepad write on a Thai computer. With Western code pages too, a short Thai menu is taken for one. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp874'];

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

export function decode(bytes: Buffer): Decoded {
  const options = { includeEncodings: ENCODINGS, noMatchEncoding: 'utf-8', compatNames: false };
  const encoding = chardet.detect(bytes, { ...options, maxBytes: bytes.length + 1 }).encoding ?? 'utf-8';
  return { text: iconv.decode(bytes, encoding.replace('-sig', '')), encoding };
}

/** Unicode stays as it was. Any other file could not hold all that is typed, and becomes the UTF-8 that Excel knows. */
export function encode({ text, encoding }: Decoded): Buffer {
  const isUnmarked = encoding === 'utf-8' || (encoding === 'ascii' && Buffer.byteLength(text) === text.length);
  return iconv.encode(text, encoding.startsWith('utf-16') ? encoding : 'utf-8', { addBOM: !isUnmarked });
}
