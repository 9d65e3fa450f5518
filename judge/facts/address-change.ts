import { type Mention, Scan } from './scan.js';
import { blank, joinSpans, type Span } from './span.js';
import { marksIn, named } from './stretches.js';

/** The parts of an address that a number or a letter tells apart. Each is a section of `lang/en/facts/address-parts.txt`. */
const KINDS = ['room part', 'floor part', 'building part', 'moo part', 'soi part', 'house part', 'postcode'] as const;

type Part = Mention<(typeof KINDS)[number]>;

const LONGEST_CHANGE = 80;
const WORD = /[\p{L}\p{Nd}]/u;

/** Gives an address as a message leaves it, or undefined if it does not fit: "3, not 2" may be about one of `counts`. */
export type AddressChange = (address: string, counts: readonly number[]) => string | undefined;

/** For a message that does nothing but put a part of an address right, or add to it: "sorry, room 21", "54, not 45". */
export function addressChangeIn(text: string): AddressChange | undefined {
  if (text.length > LONGEST_CHANGE) return undefined;
  const scan = Scan.of(text);
  return changeOfParts(scan) ?? restOfAddress(scan);
}

function changeOfParts(scan: Scan): AddressChange | undefined {
  const parts = named(scan, ...KINDS);
  const numbers = parts.length > 0 ? parts : scan.all('part value');
  const isOld = ({ from }: Mention<unknown>): boolean => scan.isLedBy('the wrong one', from);
  const [old, meant] = [numbers.find(isOld), numbers.filter((one) => !isOld(one))];
  const [first] = meant;
  if (!first || (parts.length === 0 && (!old || meant.length > 1))) return undefined;
  if (!isAll(scan, numbers)) return undefined;
  if (old && parts.length === 0) {
    const [wrong, right] = [scan.quote(old), scan.quote(first)];
    return (address, counts) => (counts.includes(Number(wrong)) ? undefined : withNumber(address, wrong, right));
  }
  return (address) =>
    parts.filter((part) => !isOld(part)).reduce((sofar, part) => withPart(sofar, part, scan.quote(part)), address);
}

/** Districts, a province or a postcode, for an address that has not come to its postcode yet. */
function restOfAddress(scan: Scan): AddressChange | undefined {
  const areas = areasOf(scan);
  const [first, last] = [areas[0], areas.at(-1)];
  // A place's name alone may be a person's.
  if (!first || !last || areas.every(({ meaning }) => meaning === 'place name') || !isAll(scan, areas))
    return undefined;
  const rest = scan.text.slice(first.start, last.end);
  return (address) => (Scan.of(address).all('postcode').length > 0 ? undefined : `${address} ${rest}`);
}

function isAll({ text }: Scan, said: readonly Span[]): boolean {
  const rest = blank(text, joinSpans(said));
  return !WORD.test(blank(rest, Scan.of(rest).all('around a correction')));
}

function areasOf(scan: Scan): Mention<string>[] {
  const places = marksIn(scan).filter(({ meaning }) => meaning === 'place name');
  return [...places, ...named(scan, 'area word', 'postcode')].sort((a, b) => a.from - b.from);
}

function withPart(address: string, { meaning }: Part, written: string): string {
  const old = named(Scan.of(address), ...KINDS).find((part) => part.meaning === meaning);
  if (old) return address.slice(0, old.start) + written + address.slice(old.end);
  if (meaning === 'house part') return `${written} ${address}`;
  const at = (meaning === 'postcode' ? undefined : areaStart(address)) ?? address.length;
  return [address.slice(0, at).trimEnd(), written, address.slice(at)].filter(Boolean).join(' ');
}

function withNumber(address: string, old: string, written: string): string | undefined {
  const scan = Scan.of(address);
  const [only, another] = scan.all('part value').filter((value) => scan.quote(value) === old);
  return only && !another ? address.slice(0, only.start) + written + address.slice(only.end) : undefined;
}

/** Where its subdistrict, district, province or postcode begins. Undefined if it names none, and so cannot be posted to. */
export function areaStart(address: string): number | undefined {
  return areasOf(Scan.of(address))[0]?.start;
}

/** Whether it has a house number, as an address does and the rest of one does not. */
export function namesDoor(address: string): boolean {
  return (
    named(Scan.of(address), ...KINDS).some(({ meaning }) => meaning === 'house part') || /^\d{1,4}\b/.test(address)
  );
}
