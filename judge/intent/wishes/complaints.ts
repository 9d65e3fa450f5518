import { parseOption } from '../../line.js';
import type { Wish } from '../../understanding.js';
import type { Request } from '../request.js';
import { sensationsIn } from './sensations.js';

/** A word that fits more items than this, such as "rice", points at none. */
const MOST_ITEMS = 3;
/** A complaint is no question, so even the row that it blames fits it loosely. */
const PLAUSIBLE_ROW = 0.02;

/** A complaint with what it finds fault with, likeliest first: a row of the FAQ, or options, their groups and items. */
export function complaintIn({ said, readers }: Request): Wish {
  const { mentions, details } = said;
  const sensations = sensationsIn(said, readers.vocabulary.groups);
  const blamesTheGoods = mentions.options.length > 0 || sensations.some(({ isSign }) => !isSign);
  if (details.has('told')) {
    const rows = readers.faqs.match(said.text).filter(({ probability }) => probability >= PLAUSIBLE_ROW);
    if (rows.length > 0 || !blamesTheGoods)
      return { kind: 'complaint', about: 'answer', subjects: tagged('faq', rows.slice(0, 1)) };
  }
  // A charge for an option is about the option.
  const isChargedFor = details.has('billing') && mentions.options.length > 0;
  if (details.has('service') && !isChargedFor && !(blamesTheGoods && said.namesItem))
    return { kind: 'complaint', about: 'service', subjects: [] };

  const causes = sensations.flatMap(({ isExcess, strong, weak }) => (isExcess ? strong : weak));
  const groups = [...mentions.groups.map((id) => ({ id })), ...sensations.flatMap((sensation) => sensation.groups)];
  const items = mentions.items.length > MOST_ITEMS ? [] : mentions.items.map((id) => ({ id }));
  const subjects = [
    ...tagged('option', [...mentions.options.map(parseOption), ...causes]),
    ...tagged('group', groups),
    ...tagged('item', items),
  ];
  return { kind: 'complaint', about: 'product', subjects };
}

function tagged(tag: string, things: readonly { readonly id: string }[]): string[] {
  return [...new Set(things.map(({ id }) => `${tag}:${id}`))];
}
