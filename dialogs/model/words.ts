import { maskPersonal } from '../../judge/facts/mask.js';
import type { Turn } from '../../turn/turn.js';

const NUMBERED_PLACEHOLDER = /(\[[A-Z]+)_\d+\]/g;
const NAME = /\[NAME_(\d+)\]/g;
/** Thai has no spaces, and a nickname such as น้ำ is part of many words. So a name starts a phrase, or follows one of these. */
const BEFORE_NAME = '(?<=^|[^\\p{L}\\p{M}\\p{N}[]|ชื่อ|คุณ|พี่|น้อง)';
const AFTER_NAME = '(?=$|[^\\p{L}\\p{M}\\p{N}_]|นะ|ค่ะ|คะ|ครับ|เอง)';

/** A customer's message as an outside model may see it, and the only source of text that it may send back. */
export class Words {
  readonly masked: string;
  private readonly restore: (text: string) => string;

  constructor(
    turn: Turn,
    readonly text: string,
  ) {
    const { masked, restore } = maskPersonal(withoutKnownAddresses(turn, text));
    const names: string[] = [];
    const pattern = knownNames(turn);
    this.masked = pattern ? masked.replace(pattern, (name) => `[NAME_${names.push(name)}]`) : masked;
    this.restore = (quote) => restore(quote.replace(NAME, (typed, place: string) => names[Number(place) - 1] ?? typed));
  }

  /** With its details put back. Undefined unless the customer wrote exactly that. */
  quoted(quote: string): string | undefined {
    const restored = this.restore(quote).trim();
    return restored.length > 1 && this.text.includes(restored) ? restored : undefined;
  }
}

/** For text that is only background, so that nothing in it can be restored. */
export function anonymous(turn: Turn, text: string): string {
  return new Words(turn, text).masked.replace(NUMBERED_PLACEHOLDER, '$1]');
}

/** "The blue house behind the temple" is an address only because the bot had asked for one. */
function withoutKnownAddresses({ manifest, person }: Turn, text: string): string {
  return [manifest.draft?.address, person.profile.address].reduce<string>(
    (rest, address) => (address ? rest.replaceAll(address, '[ADDRESS]') : rest),
    text,
  );
}

/** Finds each word of the customer's display name and of their order's recipient, unless the menu has that word too. */
function knownNames({ manifest, person, interpreter }: Turn): RegExp | undefined {
  const words = `${person.name ?? ''} ${manifest.draft?.recipient ?? ''}`.match(/\p{L}[\p{L}\p{M}]+/gu) ?? [];
  const names = words.filter((word) => {
    const { items, options } = interpreter.mentions(word);
    return items.length + options.length === 0;
  });
  return names.length > 0 ? new RegExp(`${BEFORE_NAME}(?:${names.join('|')})${AFTER_NAME}`, 'giu') : undefined;
}

/** The longest start that fits, never cut inside a character. */
export function clipped(text: string, bytes: number): string {
  const line = text.replace(/\s+/g, ' ');
  return line.slice(0, new TextEncoder().encodeInto(line, new Uint8Array(bytes)).read);
}

/** As many of the first lines as fit. */
export function fitting(lines: Iterable<string>, bytes: number): string[] {
  const kept: string[] = [];
  let left = bytes;
  for (const line of lines) {
    left -= Buffer.byteLength(JSON.stringify(line));
    if (left < 0) break;
    kept.push(line);
  }
  return kept;
}
