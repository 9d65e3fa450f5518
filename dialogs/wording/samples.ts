import type { Shop } from '../../shop/shop.js';

/** Messages worth trying with this shop, made from its own menu. */
export function samplesFor(shop: Shop): string[] {
  const items = [...shop.items.values()].filter(({ stock }) => stock !== 0);
  const [first, last] = [items.find(({ groups }) => groups.length > 0) ?? items[0], items.at(-1)];
  const option = first?.groups.find(({ choose }) => choose === 'one')?.options.at(1);
  const allergen = items.flatMap(({ allergens }) => allergens ?? []).at(-1);
  const [faq] = shop.faqs.values();
  const samples = {
    th: [
      first && `ขอ${first.name}${option?.name ?? ''} 2 ค่ะ`,
      last && `${last.name}ราคาเท่าไหร่คะ`,
      allergen && `แพ้${allergen}นะคะ`,
    ],
    en: [
      first && `One ${first.nameEn ?? first.name}, please`,
      'What time do you close?',
      shop.booking && 'A table for 4 tomorrow at 2pm',
    ],
  };
  // Last, since the bot keeps quiet after it.
  const forPerson = { th: 'ขอคุยกับคนหน่อยค่ะ', en: 'Can I talk to a person?' }[shop.languages[0]];
  return [...shop.languages.flatMap((language) => samples[language]), faq?.questions[0], forPerson].filter(
    (sample) => typeof sample === 'string',
  );
}
