import type { Shop } from '../../shop/shop.js';

/** The shop with its own items and FAQs repeated under numbered names, up to 500 and 100. */
export function enlarged(shop: Shop): Shop {
  const repeated = <T extends { id: string }>(things: Iterable<T>, count: number, copy: (thing: T, n: number) => T) => {
    const own = [...things];
    const all = Array.from(
      { length: own.length > 0 ? count : 0 },
      (_, n) => own[n] ?? { ...copy(own[n % own.length]!, n), id: `${own[n % own.length]!.id}-${n}` },
    );
    return new Map(all.map((thing) => [thing.id, thing]));
  };
  return {
    ...shop,
    items: repeated(shop.items.values(), 500, (item, n) => ({
      ...item,
      name: `${item.name}สูตรพิเศษ${n}`,
      nameEn: undefined,
      aliases: [],
    })),
    faqs: repeated(shop.faqs.values(), 100, (faq, n) => ({
      ...faq,
      questions: [`เรื่องที่ ${n} เป็นอย่างไร`],
      answerEn: undefined,
    })),
  };
}
