import { list, type Scale } from './roles.js';

function rows(table: string): string[][] {
  return table.trim().split('\n').map(list);
}

/**
 * Each row holds ways to say one thing. A row only ever adds spellings to a name that the shop already has,
 * and the shop's own names always win over it.
 */
export const SYNONYMS: readonly (readonly string[])[] = rows(`
  iced, cold, on ice, over ice, on the rocks, chilled, yen, เย็น, ไอซ์
  hot, ron, ร้อน, ฮอต
  frappe, blended, blend, frappuccino, frozen, smoothie, ปั่น, เย็นปั่น, เฟรปเป้
  warmed, warm, heated, warmed up, heated up, heat, heat up, heat it up, warm it up, reheated, toasted, อุ่น, อุ่นร้อน, เวฟ
  small, sm, s, เล็ก
  medium, med, m, mid, กลาง
  large, big, lg, lrg, l, ใหญ่, หญ่าย, ใหย่
  extra large, xl, x large, xlarge
  regular, normal, standard, reg, ธรรมดา, ปกติ, ทำมะดา
  พิเศษ, พิเสด, พศ, จัมโบ้, piset
  wrap, wrapped
  espresso shot, shot of espresso
  no, without
  ไม่ใส่, ไม่เอา, ไม่, งด, ไม่ต้องใส่, ไม่ต้อง
  takeaway, take away, to go, takeout, กลับบ้าน
  decaf, decaffeinated, ดีแคฟ
  whipped cream, whip cream, whip, วิปครีม, วิปปิ้งครีม, วิป
  skim, skimmed, nonfat, fat free, skinny
  soy, soya
  oat milk, นมโอ๊ต, โอ๊ตมิลค์, นมข้าวโอ๊ต
  นมถั่วเหลือง, นมถั่ว, ซอยมิลค์
  extra shot, เพิ่มช็อต
  americano, black coffee, อเมริกาโน่, เมกาโน่, อเมกาโน่, เมกา, เมริกาโน่, อเม, กาแฟดำ
  espresso, expresso, เอสเพรสโซ่, เอสเปรสโซ่, เอสเปรสโซ
  cappuccino, capp, cap, คาปูชิโน่, คาปู
  latte, ลาเต้
  mocha, มอคค่า, มอคา, ม็อกค่า
  matcha, มัทฉะ, มัจฉะ, มัชฉะ, มัทชะ
  cocoa, โกโก้
  chocolate, choc, choco, ช็อกโกแลต, ช็อคโกแลต, ช็อก, ช็อค
  strawberry, สตรอว์เบอร์รี, สตรอเบอร์รี่, สตรอเบอรี่, สตอเบอรี่, สตรอ
  croissant, ครัวซองต์, ครัวซอง
  cheesecake, ชีสเค้ก
  coffee, กาแฟ
  cake, เค้ก
  tea, ชา
  green tea, ชาเขียว
  thai tea, thai milk tea, ชาไทย
  pearl, boba, bubble, tapioca, tapioca pearl, ไข่มุก, มุก, บับเบิ้ล
  coke, coca cola, cola, โค้ก, โคล่า
  pepsi, เป๊ปซี่
  sprite, สไปรท์
  dr, doctor
  mountain, mtn, mt
  water, drinking water, plain water, still water, น้ำเปล่า, น้ำดื่ม
  orange juice, oj
  sandwich, sub, hoagie, sarnie, แซนด์วิช, แซนวิช
  burger, hamburger, เบอร์เกอร์
  fries, french fries, เฟรนช์ฟรายส์, เฟรนฟราย
  pizza, พิซซ่า
  shake, milkshake
  donut, doughnut, โดนัท
  mayonnaise, mayo, มายองเนส
  ketchup, catsup, ซอสมะเขือเทศ
  barbecue, bbq, barbeque, บาร์บีคิว
  guacamole, guac
  parmesan, parm
  mozzarella, mozz
  mushroom, shroom, เห็ด
  vegetable, veggie, veg, ผัก
  pepper, bell pepper, capsicum
  jalapeno, jalapeno pepper
  chili, chilli, chile, พริก
  coriander, cilantro, ผักชี
  spring onion, scallion, green onion, ต้นหอม
  onion, หอมใหญ่, หัวหอม, หอมหัวใหญ่
  ถั่วฝักยาว, ถั่วฝัก
  msg, ผงชูรส, ชูรส
  cheese, ชีส
  chicken, gai, kai, ไก่
  pork, moo, mu, หมู
  minced pork, ground pork, pork mince, moo sap, moo sub, หมูสับ, หมูบด, หมูบะช่อ
  crispy pork, pork belly, crispy pork belly, moo krob, moo grob, หมูกรอบ
  beef, neua, nua, เนื้อ, เนื้อวัว
  ground beef, hamburger, minced beef
  shrimp, prawn, goong, kung, กุ้ง
  squid, calamari, หมึก, ปลาหมึก
  avocado, avo, อะโวคาโด
  cucumber, แตงกวา, แตง
  roasted, roast, rotisserie
  steak and cheese, cheesesteak, philly cheesesteak, philly
  benedict, benny
  cactus, cacti
  ice cream, ไอศกรีม, ไอศครีม, ไอติม
  salmon, แซลมอน, แซลม่อน
  with the works, the works
  all the, all of the, all, every
  crab, ปู
  shumai, siu mai, siomai, shao mai
  milk, นม
  seafood, talay, ทะเล
  fried egg, kai dao, khai dao, sunny side up, ไข่ดาว
  omelette, omelet, kai jeow, khai jiao, ไข่เจียว
  rice, khao, kao, ข้าว
  steamed rice, plain rice, white rice, jasmine rice, ข้าวเปล่า, ข้าวสวย
  sticky rice, khao niao, ข้าวเหนียว
  fried rice, khao pad, khao phat, kao pad, ข้าวผัด
  kaprao, krapow, krapao, kra pao, kaphrao, gaprao, kapow, กะเพรา
  pad, phat, phad
  pad thai, ผัดไทย, ผัดไท
  pad see ew, pad si ew, pad siew, ผัดซีอิ๊ว
  drunken noodles, pad kee mao, pad ki mao, kee mao, ผัดขี้เมา
  rad na, lad na, rat na, ราดหน้า
  tom yum, tom yam, ต้มยำ
  som tam, som tum, papaya salad, ส้มตำ
  ก๋วยเตี๋ยว, เตี๋ยว, ก๊วยเตี๋ยว
  บะหมี่, หมี่เหลือง
  ounce, oz, fl oz, fluid ounce, ออนซ์
  liter, litre, ltr, ลิตร
  pound, lb, ปอนด์, ปอน
  kilo, kg, kilogram, กิโล, โล, กก, กิโลกรัม
  หั่น, สไลซ์, สไลด์
  inch, inches, นิ้ว
  piece, pc, pcs
  1, one, หนึ่ง
  2, two, สอง
  3, three, สาม
  4, four, สี่
  5, five, ห้า
  6, six, หก
  7, seven
  8, eight
  10, ten, สิบ
  12, twelve
  16, sixteen
  20, twenty
`);

/** Ways of saying the first word of a row that do not hold the other way round. */
export const LOOSER_NAMES: readonly (readonly string[])[] = rows(`
  ผัด, ข้าวผัด
  ส้มตำ, ตำ
  liter, l
  extra shot, double shot, add shot, additional shot, extra espresso shot, extra shot of espresso
  เพิ่มช็อต, ดับเบิ้ลช็อต, เบิ้ลช็อต
  1 liter, a liter
  1 pound, a pound
  1 kilo, a kilo, a kg
  one kilo, a kilo, a kg
  half kilo, half a kilo, half a kg, 500 g, 500 grams
  ครึ่งกิโล, 5 ขีด, ห้าขีด, 500 กรัม
  1 ปอนด์, ปอนด์นึง, ปอนด์เดียว

  ชาไทย, ชานมไทย, ชาสีส้ม
  cocoa, chocolate
  ไข่ดาว, ดาว
  vegetarian, vegetable, veggie
  veggie, vegetarian
  spicy salsa, hot salsa
  spicy sauce, hot sauce
  steak, beef
  half, half a, half an, a half, half of a
  plain, plane
  fish, pla
  steak, stake
  chili, chilly
  mousse, moose
  dessert, desert
`);

/** Names that hold an option as well: the first is read as the rest, where the shop has those and not the first. */
export const BLENDS: readonly (readonly string[])[] = rows(`
  ชาเย็น, ชาไทย, เย็น
  นมเย็น, นมชมพู, เย็น
  cha yen, thai tea, iced
  hot chocolate, cocoa, hot
`);

/** The first word means the second unless it is refused or measured: "ice latte", but "less ice". */
export const STAND_INS: readonly (readonly string[])[] = rows(`
  ice, iced
`);

/** The first word, with nothing but a count, means the second: ข้าว 2 is plain rice. */
export const PLAIN_DISHES: readonly (readonly string[])[] = rows(`
  ข้าว, ข้าวเปล่า
  น้ำ, น้ำเปล่า
  rice, steamed rice
`);

/** The first word counts a topping, unless the item's own name opens with the second. */
export const COUNTED_THINGS: readonly (readonly string[])[] = rows(`
  ฟอง, ไข่
  สกู๊ป, ไอ
  ช็อต, ช็อต
`);

/** Foods one slip away from other foods. A customer who types one of these means it. */
export const OTHER_FOODS: readonly string[] =
  list(`pasta, pesto, toast, roast, beer, beet, wine, lime, pear, peach, bagel, melon,
  lemon, mango, mocha, mochi, matcha, curry, cherry, berry, salad, salsa, salmon, soup, scone, cone, corn, steak, crepe, grape, bread,
  cream, butter, batter, bacon, pie, taco, taro, tart, sushi, ramen, chips, crisps, cider, lager, port, lamb, clam, crab, mint, malt`);

export const SCALES: readonly Scale[] = [
  {
    words: list(`sweet, sugar, sweetness, หวาน, น้ำตาล`),
    idioms: { none: list(`unsweetened, unsweet, mai wan`), less: list(`semi sweet, wan noi`), more: list(`sweeter`) },
  },
  {
    words: list(`spicy, spice, chili, chilli, เผ็ด, พริก`),
    idioms: {
      none: list(`mai phet, mai ped, mai pet`),
      less: list(`mild, phet noi, ped noi`),
      more: list(`thai spicy, thai hot, spicier, phet mak, ped mak, แซ่บ`),
    },
  },
  { words: list(`ice, น้ำแข็ง`), idioms: {} },
];
