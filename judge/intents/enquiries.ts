import { type Line, parseOption } from '../line.js';
import type { Situation, Wish } from '../understanding.js';
import type { Clause } from './clause.js';
import { either } from './patterns.js';
import { MASKS } from './plain.js';
import type { Readers } from './readers.js';

const ASKING_WORDS = either(
  'โดนไป|โดน|หมดไป|ต้องจ่าย|ค่าเสียหาย|สอบถาม|อยากทราบ|อยากรู้|วันนี้|ตอนนี้|ร้านนี้|ที่ร้าน|ตังค์|ตัง|เจ๊|เฮีย|พี่|ป้า|ลุง|แม่ค้า|บาท|เข้า|พร้อม|หรือ|พอ|ละ|เท่าไหร่|เท่าไร|กี่|ราคา|ยัง|เหลือ|มี|อยู่|ไหม|มั้ย|หมด|ขาย|อะไร|บ้าง|หรือเปล่า|ป่าว|แบบไหน|ยังไง',
  'how|much|many|what|whats|is|are|does|do|you|they|those|cost|price|still|any|left|available|have|got|kinds?|which|today|there|sell|serve|make|your|for|of|in|stock|sold|out|now|prices|the|an?|some|and',
  'g',
);
const ANY_ITEM = either('(?:เมนู|อัน|ตัว|อย่าง)ไหน|อะไร(?:ได้|ที่|ไม่)|มีเมนู', 'which|anything|what can|options');

const single = (item: string): Line => ({ item, quantity: 1, options: [] });
const optionsOf = ({ mentions }: Clause): string[] => mentions.options.map((option) => parseOption(option).id);

/** "How much is it?" means the item in hand, but "how much is a pizza?" does not. */
export function pointsBack({ mentions }: Clause): boolean {
  return mentions.leftover.replace(ASKING_WORDS, '').trim().length < 3;
}

/** "Mango sticky rice" and "birthday cake" hold a word of some item's name, and are not that item. */
function isOffMenu(clause: Clause, { vocabulary }: Readers): boolean {
  if (pointsBack(clause)) return false;
  if (clause.isVague) return true;
  const { items, leftover, masked } = clause.mentions;
  const isQualified = leftover
    .replace(ASKING_WORDS, ' ')
    .split(' ')
    .some(
      (word) =>
        word.length > 3 &&
        [`${word} ${MASKS.item}`, `${MASKS.item} ${word}`, MASKS.item + word].some((pair) => masked.includes(pair)),
    );
  return isQualified && !items.some((item) => clause.spellsOut(vocabulary.items.find(({ id }) => id === item)));
}

function itemsInHand({ topic, lines }: Situation): readonly string[] {
  return topic?.length ? topic : lines.map(({ item }) => item);
}

export function menuIn({ mentions }: Clause): Wish {
  const [category] = mentions.categories;
  return { kind: 'menu', ...(category !== undefined && { category }) };
}

/** `isTotal`: the judge heard a question about the whole bill. */
export function priceIn(clause: Clause, isTotal: boolean, situation: Situation, readers: Readers): Wish | undefined {
  const { items, options, categories } = clause.mentions;
  if (isOffMenu(clause, readers)) return undefined;
  if (items.length > 0) {
    const reading = readers.orders.read(clause.text, { lines: [], now: situation.now });
    const read = reading?.lines.filter(({ item }) => items.includes(item)) ?? [];
    const unread = items.filter((id) => !read.some(({ item }) => item === id));
    return { kind: 'price', lines: [...read, ...unread.map(single)], options: [] };
  }
  if (options.length > 0) return { kind: 'price', lines: [], options: optionsOf(clause) };
  if (categories.length > 0) return menuIn(clause);
  if (isTotal) return { kind: 'total' };
  if (clause.has('delivery')) return { kind: 'delivery_info' };
  if (!pointsBack(clause)) return undefined;
  if (situation.topic?.length) return { kind: 'price', lines: situation.topic.map(single), options: [] };
  return { kind: situation.lines.length > 0 || situation.placed ? 'total' : 'menu' };
}

export function availabilityIn(clause: Clause, situation: Situation, readers: Readers): Wish | undefined {
  const { items, options, categories } = clause.mentions;
  if (isOffMenu(clause, readers)) return undefined;
  if (items.length + options.length > 0) return { kind: 'availability', items, options: optionsOf(clause) };
  if (categories.length > 0) return menuIn(clause);
  const inHand = itemsInHand(situation);
  return pointsBack(clause) && inHand.length > 0 ? { kind: 'availability', items: inHand, options: [] } : undefined;
}

export function allergensIn(
  clause: Clause,
  situation: Situation,
  { allergens, orders }: Readers,
): Extract<Wish, { kind: 'allergens' }> | undefined {
  const about = allergens.asked(clause.plain);
  // "Is there sugar in it?" is not answered by a list of allergens.
  if (about.length === 0 && !clause.has('contains') && !clause.plain.includes('อะไร')) return undefined;
  // Read again without the allergens, as "nuts" must not name the nut cookie.
  const named = about.length > 0 ? orders.mentions(allergens.withoutAsked(clause.plain)).items : clause.mentions.items;
  const items = named.length > 0 || ANY_ITEM.test(clause.plain) ? named : itemsInHand(situation);
  return items.length + about.length > 0 ? { kind: 'allergens', items, about } : undefined;
}
