import { maskPersonal } from '../../judge/facts/mask.js';
import type { Turn } from '../../turn/turn.js';

const NUMBERED_PLACEHOLDER = /(\[[A-Z]+)_\d+\]/g;

/** A customer's message as an outside model may see it, and the only source of text that it may send back. */
export class Words {
  readonly masked: string;
  private readonly restore: (text: string) => string;

  constructor(
    turn: Turn,
    readonly text: string,
  ) {
    const { masked, restore } = maskPersonal(withoutKnownAddresses(turn, text));
    [this.masked, this.restore] = [masked, restore];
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
