import { OrderReader } from '../../../judge/order/reader.js';
import type { Asked, OrderReading } from '../../../judge/understanding.js';
import type { Choose, Vocabulary } from '../../../judge/vocabulary.js';

export const now = { date: '2027-03-03', minutes: 600 };

/** Names are split by `|` and the first is the id. An item costs 40, `$` marks an option that adds 10, and `*` the default. */
function vocabulary(items: [string, string, string?][], groups: [string, Choose, string][]): Vocabulary {
  const named = (text: string) => {
    const names = text.replace(/[$*]/g, '').split('|');
    return { id: names[0]!.replaceAll(' ', '-'), names };
  };
  return {
    items: items.map(([names, category, taken]) => ({
      ...named(names),
      price: 40,
      category,
      groups: taken?.split(' ') ?? [],
    })),
    groups: groups.map(([id, choose, options]) => ({
      id,
      choose,
      options: options
        .split(', ')
        .map((text) => ({ ...named(text), price: text.includes('$') ? 10 : 0, isDefault: text.includes('*') })),
    })),
    faqs: [],
    allergens: [],
  };
}

export const teahouse = vocabulary(
  [
    ['oolong|อู่หลง', 'ชา', 'temp sweet milk cup'],
    ['rose tea|ชากุหลาบ', 'ชา', 'temp sweet milk cup'],
    ['cocoa|โกโก้', 'นม', 'temp sweet milk cup'],
    ['waffle|วาฟเฟิล', 'ขนม'],
    ['lemon tart|ทาร์ตเลมอน', 'ขนม'],
    ['almond tart|ทาร์ตอัลมอนด์', 'ขนม'],
  ],
  [
    ['temp', 'one', 'hot|ร้อน, iced|เย็น'],
    ['sweet', 'one', 'normal sweet|หวานปกติ*, less sweet|หวานน้อย, unsweetened|ไม่หวาน'],
    ['milk', 'optional', 'oat milk|นมโอ๊ต$, soy milk|นมถั่วเหลือง$'],
    ['cup', 'any', 'ice|น้ำแข็ง, pearls|ไข่มุก$'],
  ],
);

export const stall = vocabulary(
  [
    ['noodles|ก๋วยเตี๋ยว', 'เส้น', 'noodle meat size garnish'],
    ['congee|โจ๊ก', 'ข้าว', 'meat size garnish'],
    ['khao soi|ข้าวซอย', 'เส้น', 'size garnish'],
    ['steamed rice|ข้าวเปล่า', 'ข้าว'],
    ['pork crackling|แคบหมู', 'ของทานเล่น'],
  ],
  [
    ['noodle', 'one', 'thin|เส้นเล็ก, wide|เส้นใหญ่'],
    ['meat', 'one', 'pork|หมู, chicken|ไก่, duck|เป็ด$'],
    ['size', 'one', 'regular|ธรรมดา*, large|พิเศษ$'],
    ['garnish', 'any', 'ginger|ขิง, coriander|ผักชี, egg|ไข่ลวก$'],
  ],
);

export const diner = vocabulary(
  [
    ['flatbread', 'mains', 'size base topping'],
    ['hummus', 'sides'],
    ['lemonade', 'drinks', 'size'],
    ['7 up', 'drinks', 'size'],
  ],
  [
    ['size', 'optional', 'small, large'],
    ['base', 'any', 'thin base'],
    ['topping', 'any', 'feta, olives, tomatoes, red peppers, green peppers, mayonnaise, hummus dip|hummus'],
  ],
);

export const grill = vocabulary(
  [
    ['roast duck|เป็ดย่าง', 'ย่าง', 'cut'],
    ['spicy salad|ยำ', 'ยำ', 'meat add'],
    ['glass noodles|วุ้นเส้น', 'เส้น'],
    ['oj', 'drinks'],
    ['club soda', 'drinks'],
  ],
  [
    ['cut', 'one', 'leg|น่อง, breast|อก, half|ครึ่งตัว'],
    ['meat', 'one', 'squid|หมึก, beef|เนื้อ'],
    ['add', 'any', 'noodles added|วุ้นเส้น$, mint|สะระแหน่'],
  ],
);

export const market = vocabulary(
  [
    ['longan|ลำไย', 'ผลไม้', 'cleaning'],
    ['pumpkin|ฟักทอง', 'ผัก', 'cleaning'],
    ['cashews 200 g|มะม่วงหิมพานต์ 200 กรัม|cashews', 'ของแห้ง'],
    ['duck egg|ไข่เป็ด', 'ของแห้ง'],
    ['mat|เสื่อ', 'ของใช้', 'cleaning'],
  ],
  [['cleaning', 'one', 'washed|ล้าง*, as picked|ไม่ล้าง']],
);

export const orchard: Vocabulary = {
  ...market,
  items: market.items.map((item, at) => (at < 2 ? { ...item, unit: 'kg' } : item)),
};

/** Sends the messages in turn, asking what the bot would ask, and returns the last reading. */
export function converse(shop: Vocabulary, ...messages: string[]): OrderReading | undefined {
  const reader = readerFor(shop);
  let reading: OrderReading | undefined;
  for (const text of messages)
    reading = reader.read(text, { lines: reading?.lines ?? [], asked: questionAfter(shop, reading), now });
  return reading;
}

const readers = new Map<Vocabulary, OrderReader>();

export function readerFor(shop: Vocabulary): OrderReader {
  if (!readers.has(shop)) readers.set(shop, new OrderReader(shop));
  return readers.get(shop)!;
}

export function questionAfter({ items, groups }: Vocabulary, reading: OrderReading | undefined): Asked | undefined {
  if (reading?.ambiguity) return { about: 'which', ambiguity: reading.ambiguity };
  for (const [line, { item, options }] of (reading?.lines ?? []).entries()) {
    const group = groups
      .filter(({ id, choose }) => choose === 'one' && items.find((some) => some.id === item)!.groups.includes(id))
      .find((some) => !some.options.some(({ id, isDefault }) => isDefault || options.includes(id)));
    if (group) return { about: 'option', line, group: group.id };
  }
  return undefined;
}

/** The same, with each line's note in braces. */
export function notedSummary(reading: OrderReading | undefined): string | undefined {
  return reading?.lines
    .map((line) => summary({ lines: [line] }) + (line.note ? ` {${line.note}}` : ''))
    .sort()
    .join('; ');
}

/** "2 oolong iced; 1 waffle", with lines and options in alphabetical order. */
export function summary(reading: Pick<OrderReading, 'lines'> | undefined): string | undefined {
  return reading?.lines
    .map(({ item, quantity, options }) => [quantity, item, ...options.toSorted()].join(' '))
    .sort()
    .join('; ');
}
