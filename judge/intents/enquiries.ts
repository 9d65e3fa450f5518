import { type Line, parseOption } from '../line.js';
import type { Situation, Wish } from '../understanding.js';
import type { Clause } from './clause.js';
import { either } from './plain.js';
import type { Readers } from './readers.js';

const ASKING_WORDS = either(
  'เท่าไหร่|เท่าไร|กี่|ราคา|ยัง|เหลือ|มี|อยู่|ไหม|มั้ย|หมด|ขาย|อะไร|บ้าง|หรือเปล่า|ป่าว|แบบไหน|ยังไง',
  'how|much|many|what|whats|is|are|does|do|you|they|those|cost|price|still|any|left|available|have|got|kinds?|which|today|there',
  'g',
);
const ANY_ITEM = either('(?:เมนู|อัน|ตัว|อย่าง)ไหน|อะไร(?:ได้|ที่|ไม่)|มีเมนู', 'which|anything|what can|options');

const single = (item: string): Line => ({ item, quantity: 1, options: [] });
const optionsOf = ({ mentions }: Clause): string[] => mentions.options.map((option) => parseOption(option).id);

/** "How much is it?" means the item in hand, but "how much is a pizza?" does not. */
function pointsBack({ mentions }: Clause): boolean {
  return mentions.leftover.replace(ASKING_WORDS, '').trim().length < 3;
}

/** "Mango sticky rice" holds a word of several items' names, and is none of them. */
function isOffMenu(clause: Clause): boolean {
  return clause.isVague && !pointsBack(clause);
}

function itemsInHand({ topic, lines }: Situation): readonly string[] {
  return topic?.length ? topic : lines.map(({ item }) => item);
}

export function menuIn({ mentions }: Clause): Wish {
  const [category] = mentions.categories;
  return { kind: 'menu', ...(category !== undefined && { category }) };
}

/** `isTotal`: the judge heard a question about the whole bill. */
export function priceIn(clause: Clause, isTotal: boolean, situation: Situation, { orders }: Readers): Wish | undefined {
  const { items, options, categories } = clause.mentions;
  if (isOffMenu(clause)) return undefined;
  if (items.length > 0) {
    const reading = orders.read(clause.text, { lines: [], now: situation.now });
    const read = reading?.lines.filter(({ item }) => items.includes(item)) ?? [];
    const unread = items.filter((id) => !read.some(({ item }) => item === id));
    return { kind: 'price', lines: [...read, ...unread.map(single)], options: [] };
  }
  if (options.length > 0) return { kind: 'price', lines: [], options: optionsOf(clause) };
  if (categories.length > 0) return menuIn(clause);
  if (isTotal) return { kind: 'total' };
  if (!pointsBack(clause)) return undefined;
  if (situation.topic?.length) return { kind: 'price', lines: situation.topic.map(single), options: [] };
  return { kind: situation.lines.length > 0 || situation.placed ? 'total' : 'menu' };
}

export function availabilityIn(clause: Clause, situation: Situation): Wish | undefined {
  const { items, options, categories } = clause.mentions;
  if (isOffMenu(clause)) return undefined;
  if (items.length + options.length > 0) return { kind: 'availability', items, options: optionsOf(clause) };
  if (categories.length > 0) return menuIn(clause);
  const inHand = itemsInHand(situation);
  return pointsBack(clause) && inHand.length > 0 ? { kind: 'availability', items: inHand, options: [] } : undefined;
}

export function allergensIn(
  clause: Clause,
  situation: Situation,
  { allergies, orders }: Readers,
): Extract<Wish, { kind: 'allergens' }> | undefined {
  const about = allergies.asked(clause.plain);
  // "Is there sugar in it?" is not answered by a list of allergens.
  if (about.length === 0 && !clause.has('contains') && !clause.plain.includes('อะไร')) return undefined;
  // Read again without the allergens, as "nuts" must not name the nut cookie.
  const named = about.length > 0 ? orders.mentions(allergies.withoutAsked(clause.plain)).items : clause.mentions.items;
  const items = named.length > 0 || ANY_ITEM.test(clause.plain) ? named : itemsInHand(situation);
  return items.length + about.length > 0 ? { kind: 'allergens', items, about } : undefined;
}
