import type { TokenRange } from '../text/phrasebook.js';
import type { Token } from '../text/tokens.js';
import { startsLikePlace } from './address.js';
import { findPhone } from './phone.js';
import { Scan } from './scan.js';
import { blank, joinSpans, overlap, type Span } from './span.js';
import { isSure, marksIn, named, trimmed, wordsIn } from './stretches.js';

const MOST_WORDS = 4;
const LONGEST_CHANGE = 160;
const ENDS = ['same address', 'in their place', 'closing word', 'other matter', 'phone label', 'not a name'];

export interface NewRecipient {
  /** Empty if they are not named, as in "my mum", so that the old name goes and the new one is asked for. */
  readonly recipient: string;
  readonly spans: readonly Span[];
}

/**
 * Somebody else is to take the delivery, and no new place is given. What follows "send it to" is otherwise an address,
 * so it takes two signs: that this is a person, and that this is a change. A parcel that has its address needs only one.
 */
export function newRecipientIn(scan: Scan, times: readonly Span[], isParcel = false): NewRecipient | undefined {
  if (scan.text.length > LONGEST_CHANGE) return undefined;
  const same = scan.all('same address');
  const leads = named(scan, 'new recipient', 'new name', 'send to', 'name label', 'recipient label', 'meant for');
  if (leads.length === 0 || scan.all('supposing').length > 0) return undefined;
  if (marksIn(scan).some((mark) => isSure(mark) && !same.some((one) => overlap(one, mark)))) return undefined;
  const instead = scan.all('in their place');
  for (const { meaning, from, to } of leads) {
    const relative = scan.at('relative', to)?.to;
    const label = scan.at('before their name', relative ?? to)?.to;
    const start = label ?? relative ?? to;
    const isLabelled = label !== undefined || (meaning !== 'send to' && meaning !== 'meant for');
    const words = nameFrom(scan, start, times);
    const isName =
      words &&
      (isLabelled ||
        scan.at('formal title', start) ||
        /^\p{Lu}/u.test(scan.quote(words)) ||
        (relative && (scan.tokens[start]?.spaced || scan.tokens[start]?.script === 'sign')));
    const name = isName ? words : undefined;
    const end = name?.to ?? relative;
    if (end === undefined || scan.at('their place', end)) continue;
    const isChange =
      same.length > 0 ||
      meaning === 'new recipient' ||
      (meaning === 'send to' && instead.length > 0 && relative) ||
      (isParcel && (meaning === 'new name' || (meaning === 'send to' && (relative ?? instead[0]))));
    if (!isChange) continue;
    const said = [scan.range(from, end), ...same, ...instead];
    return {
      recipient: name ? scan.quote(name) : '',
      spans: said.map((one) => scan.withLeadIn('before a change', one)),
    };
  }
  return undefined;
}

/** For a message that does nothing but name a new recipient, and perhaps their phone number. */
export function recipientChangeIn(text: string, isParcel: boolean): { recipient: string; phone?: string } | undefined {
  const found = newRecipientIn(Scan.of(text), [], isParcel);
  if (!found) return undefined;
  const phone = findPhone(text);
  const rest = Scan.of(blank(text, joinSpans([...found.spans, ...(phone?.spans ?? [])])));
  const left = blank(rest.text, named(rest, 'around a correction', 'closing word'));
  return /[\p{L}\p{Nd}]/u.test(left) ? undefined : { recipient: found.recipient, ...(phone && { phone: phone.phone }) };
}

/** The words from here to whatever ends a name. */
function nameFrom(scan: Scan, start: number, times: readonly Span[]): TokenRange | undefined {
  const { tokens } = scan;
  const from = start + Number(tokens[start]?.text === ',');
  const title = scan.at('formal title', from)?.to ?? from;
  const ends = (token: Token, at: number): boolean =>
    !['thai', 'latin'].includes(token.script) ||
    times.some((time) => overlap(time, token)) ||
    ENDS.some((section) => scan.at(section, at) && (section !== 'not a name' || token.spaced));
  const end = tokens.findIndex((token, at) => at >= title && ends(token, at));
  const to = end < 0 ? tokens.length : end;
  const name = to > title ? trimmed(scan, from, to) : undefined;
  const words = name ? wordsIn(scan, name.from, name.to) : [];
  const isPlace = words.some((word) => startsLikePlace(scan, word) || scan.covers('place name', word.from, word.to));
  return words.length <= MOST_WORDS && !isPlace ? name : undefined;
}
