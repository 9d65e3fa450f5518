import type { Vocabulary } from '../../judge/vocabulary.js';

/** Names that share most of their words, which is the hardest kind of menu to read. */
export function largeMenu(size: 500 | 5000): Vocabulary {
  const [flavours, styles, bases] = [
    'mango มะม่วง,lychee ลิ้นจี่,taro เผือก,melon เมลอน,peach พีช,honey น้ำผึ้ง,coconut มะพร้าว,ginger ขิง,pandan ใบเตย,sesame งา',
    'butter เนย,cream ครีม,jelly เยลลี่,yogurt โยเกิร์ต,custard สังขยา',
    'tea ชา,cake เค้ก,toast ขนมปัง,waffle วาฟเฟิล,soda โซดา,pie พาย,roll โรล,tart ทาร์ต,pudding พุดดิ้ง,crepe เครป',
  ].map((words) => words.split(',').map((pair) => pair.split(' ')));
  const dishes = flavours!.flatMap((flavour) =>
    styles!.flatMap((style) =>
      bases!.map((base) => {
        const names = [`${flavour[0]} ${style[0]} ${base[0]}`, `${base[1]}${style[1]}${flavour[1]}`];
        return { id: names[0]!, names, price: 60, category: base[0], groups: ['size', 'temperature'] };
      }),
    ),
  );
  const ranges =
    'royal หลวง,garden สวน,island เกาะ,sunny แสง,velvet กำมะหยี่,golden ทอง,forest ป่า,river น้ำตก,winter หนาว,lucky มงคล';
  const items =
    size === 500
      ? dishes
      : ranges.split(',').flatMap((pair) => {
          const [english, thai] = pair.split(' ');
          return dishes.map((dish) => ({
            ...dish,
            id: `${english} ${dish.id}`,
            names: [`${english} ${dish.names[0]}`, dish.names[1]! + thai],
          }));
        });
  const options = [
    ['small', 'เล็ก'],
    ['large', 'ใหญ่'],
  ].map((names) => ({ id: names[0]!, names, price: 0, isDefault: false }));
  const temperatures = [
    ['hot', 'ร้อน'],
    ['iced', 'เย็น'],
  ].map((names) => ({ id: names[0]!, names, price: 0, isDefault: false }));
  return {
    items,
    groups: [
      { id: 'size', choose: 'one', options },
      { id: 'temperature', choose: 'optional', options: temperatures },
    ],
    faqs: [],
    allergens: [],
  };
}
