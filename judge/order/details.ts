import { findHandover } from '../facts/address.js';
import { findPhone } from '../facts/phone.js';
import { blank, type Span } from '../facts/span.js';
import { findWhen } from '../facts/time.js';
import type { OrderReading, Situation } from '../understanding.js';
import { isWholeName } from './lexicon/entry.js';
import type { Token } from './tokens.js';

type Details = Pick<OrderReading, 'when' | 'handover' | 'address' | 'phone'>;

/** Takes out the time, address and phone number, so that a house number is no quantity and สี่โมงเย็น is not iced. */
export function takeDetails(
  text: string,
  tokens: readonly Token[],
  situation: Situation,
): { details: Details; rest: string } {
  const stops = orderStarts(tokens);
  const namesDish = tokens.some(({ kind, entry }) => kind === 'menu' && entry?.inItems.length);
  let { details, spans } = findDetails(text, stops, situation, namesDish);
  // The ซอย of ข้าวซอย opens no address, and "morning glory" is no time of day.
  const names = tokens.filter(
    ({ kind, entry, text }) => kind === 'menu' && entry && (isWholeName(entry) || entry.words > 1) && text.length > 4,
  );
  const broken = names.filter(({ start, end }) =>
    spans.some((span) => [span.start, span.end].some((edge) => start < edge && edge < end)),
  );
  if (broken.length > 0) ({ details, spans } = findDetails(blank(text, broken), stops, situation, namesDish));
  return { details, rest: blank(text, spans) };
}

function findDetails(
  text: string,
  stops: number[],
  { now, asked }: Situation,
  namesDish: boolean,
): { details: Details; spans: Span[] } {
  const phone = findPhone(text, asked?.about === 'phone');
  const withoutPhone = blank(text, phone?.spans);
  const found = findWhen(withoutPhone, now, asked?.about === 'time');
  const isChat = found && namesDish && asked?.about !== 'time' && isOnlyToday(text, found.spans);
  const when = isChat ? undefined : found;
  const handover = findHandover(blank(withoutPhone, when?.spans), asked?.about === 'address', stops);
  const details = {
    ...(phone && { phone: phone.phone }),
    ...(when && { when: when.when }),
    ...(handover?.handover && { handover: handover.handover }),
    ...(handover?.address && { address: handover.address.trim() }),
  };
  return { details, spans: [phone, when, handover].flatMap((found) => found?.spans ?? []) };
}

/** An order is for today anyway, so beside a dish the bare word is only talk. */
function isOnlyToday(text: string, spans: readonly Span[]): boolean {
  return spans.every(({ start, end }) => /^(?:(?:สำหรับ|for) ?)?(?:วันนี้|today)$/i.test(text.slice(start, end)));
}

/** Where an ordered item begins, its count and "and" included: an address cannot run past that. */
function orderStarts(tokens: readonly Token[]): number[] {
  return tokens.flatMap((token, at) => {
    if (token.kind !== 'menu' || !token.entry?.items.length) return [];
    let first = at;
    while (at - first < 4 && tokens[first - 1]?.entry?.options.length) first--;
    const hasCount = ['number', 'article'].includes(tokens[first - 1]?.kind ?? '') && !token.thai;
    if (hasCount) first--;
    const item = first;
    while (item - first < 3 && ['want', 'and', 'add', 'more'].includes(tokens[first - 1]?.kind ?? '')) first--;
    const isCounted = hasCount || tokens.slice(at + 1, at + 5).some(({ kind }) => kind === 'number');
    const opens = tokens[first]?.spaced || tokens[first - 1]?.kind === 'stop' || first === 0;
    return first < item || (opens && (token.thai || isCounted)) ? [tokens[first]?.start ?? 0] : [];
  });
}
