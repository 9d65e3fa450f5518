import type { Language } from './vocabulary.js';

interface Allergen extends Readonly<Record<Language, string>> {
  /** Every name, Thai and English. */
  readonly names: readonly string[];
  /** The English names of the single allergens that it stands for. */
  readonly members: readonly string[];
}

/** `names` starts with the Thai name and the English one. */
function allergen(names: string, members?: readonly string[]): Allergen {
  const all = names.split('|');
  const [th = '', en = ''] = all;
  return { th, en, names: all, members: members ?? [en] };
}

const TREE_NUTS = ['almond', 'walnut', 'cashew', 'hazelnut', 'pistachio', 'macadamia', 'pecan'];
const CRUSTACEANS = ['shrimp', 'crab', 'lobster'];
const MOLLUSCS = ['oyster', 'clam', 'mussel', 'scallop'];
const SHELLFISH = [...CRUSTACEANS, ...MOLLUSCS, 'squid'];
const FISH = ['salmon', 'tuna', 'other fish'];

const ALLERGENS: readonly Allergen[] = [
  allergen('ถั่วลิสง|peanut|ถั่วลิสงค์|ถัวลิสง|เนยถั่ว|ถั่วป่น|พีนัท|groundnut|peanut butter|penut'),
  allergen('อัลมอนด์|almond|อัลมอน|แอลมอนด์|ถั่วอัลมอนด์|นมอัลมอนด์|almond milk'),
  allergen('วอลนัท|walnut|วอลนัต|วอนัท|ถั่ววอลนัท'),
  allergen('เม็ดมะม่วงหิมพานต์|cashew|มะม่วงหิมพานต์|เม็ดมะม่วง|cashew nut'),
  allergen('เฮเซลนัท|hazelnut|เฮเซลนัต|ฮาเซลนัท'),
  allergen('พิสตาชิโอ|pistachio|พิสตาชิโอ้|พิตาชิโอ'),
  allergen('แมคคาเดเมีย|macadamia|แมคาเดเมีย'),
  allergen('พีแคน|pecan'),
  allergen('ถั่วเปลือกแข็ง|tree nuts|tree nut|ถั่วยืนต้น', TREE_NUTS),
  // The Thai word takes in beans as well, which the English one does not.
  allergen('ถั่ว|nuts|ถัว|ตระกูลถั่ว|legume', ['peanut', 'soy', ...TREE_NUTS]),
  allergen('ถั่วต่างๆ|nuts|nut|นัท', ['peanut', ...TREE_NUTS]),
  allergen('ถั่วเหลือง|soy|soya|soybean|soy bean|นมถั่วเหลือง|soy milk|ซีอิ๊ว|เต้าหู้|tofu'),
  allergen('ถั่วงอก|bean sprouts|bean sprout'),
  allergen('ถั่วฝักยาว|long beans|long bean'),
  allergen('ถั่วแดง|red beans|red bean'),
  allergen("นม|milk|นมวัว|แลคโตส|แล็กโทส|แลคโทส|ผลิตภัณฑ์นม|เนย|ชีส|dairy|lactose|cow's milk|cow milk|butter|cheese"),
  allergen('ไข่|egg|ไข่ไก่|ไข่ขาว|ไข่แดง|ไข่เป็ด'),
  allergen('แป้งสาลี|wheat|ข้าวสาลี|สาลี|แป้ง|wheat flour|flour'),
  allergen('ข้าวบาร์เลย์|barley|บาร์เลย์|มอลต์|malt'),
  allergen('ข้าวไรย์|rye'),
  allergen('กลูเตน|gluten|กลูเต็น|กลูเต้น|coeliac|celiac', ['wheat', 'barley', 'rye']),
  allergen('ข้าวโอ๊ต|oats|oat|โอ๊ต|นมโอ๊ต|oat milk'),
  allergen('กุ้ง|shrimp|กุ้งแห้ง|กะปิ|prawn'),
  allergen('ปู|crab'),
  allergen('ล็อบสเตอร์|lobster|กั้ง'),
  allergen('หมึก|squid|ปลาหมึก|octopus|calamari|cuttlefish'),
  allergen('หอยนางรม|oyster|น้ำมันหอย'),
  allergen('หอยลาย|clam|หอยแครง|cockle'),
  allergen('หอยแมลงภู่|mussel'),
  allergen('หอยเชลล์|scallop'),
  allergen('หอย|molluscs|mollusc|mollusk', MOLLUSCS),
  allergen('กุ้งและปู|crustaceans|crustacean', CRUSTACEANS),
  allergen('สัตว์น้ำมีเปลือก|shellfish|shell fish|สัตว์มีเปลือก|สัตว์ทะเลมีเปลือก', SHELLFISH),
  allergen('แซลมอน|salmon|ปลาแซลมอน'),
  allergen('ทูน่า|tuna|ปลาทูน่า'),
  allergen('ปลา|fish|น้ำปลา|ปลาร้า|ปลาทะเล|anchovy|anchovies', FISH),
  allergen('อาหารทะเล|seafood|ของทะเล|สัตว์ทะเล|ทะเล|ซีฟู้ด|ซีฟู๊ด|sea food', [...SHELLFISH, ...FISH]),
  allergen('งา|sesame|งาดำ|งาขาว|น้ำมันงา'),
  allergen('มะพร้าว|coconut|กะทิ|coconut milk'),
  allergen('มัสตาร์ด|mustard'),
  allergen('ขึ้นฉ่าย|celery|คื่นช่าย|คื่นฉ่าย'),
  allergen('ซัลไฟต์|sulphites|sulphite|sulfite'),
  allergen('ผงชูรส|MSG|ชูรส'),
  allergen('ข้าวโพด|corn'),
  allergen('เห็ด|mushroom'),
  allergen('น้ำผึ้ง|honey'),
  allergen('กีวี|kiwi|กีวี่'),
  allergen('สตรอว์เบอร์รี|strawberry|สตรอว์เบอร์รี่|สตรอเบอร์รี่|สตรอเบอรี่|strawberries'),
  allergen('เกสรดอกไม้|pollen|เกสร|ละอองเกสร'),
  allergen('น้ำหอม|fragrance|perfume'),
  allergen('ยางธรรมชาติ|latex'),
];

// Where two allergens share a name, the later has it.
const BY_NAME = new Map(ALLERGENS.flatMap((known) => known.names.map((name) => [name.toLowerCase(), known] as const)));

/** Short names that also start or end everyday words: งาน, ปูน, ขนม, ปลาย. */
const WHOLE_WORD: Readonly<Record<string, string>> = {
  งา: 'งา(?![นม](?![ะ-ู็-๋]))',
  ปู: 'ปู(?![น่](?![ะ-ู็-๋]))',
  นม: '(?<!ข)นม',
  ปลา: 'ปลา(?!ย)',
};

/** A pattern for the names in the table and any others, longest first. It expects lower case. */
export function allergenPattern(others: readonly string[] = []): string {
  return [...new Set([...BY_NAME.keys(), ...others.map(fold).filter(Boolean)])]
    .sort((a, b) => b.length - a.length)
    .map((name) => {
      const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      return /^[a-z]/.test(name) ? String.raw`\b${literal}(?:e?s)?\b` : (WHOLE_WORD[name] ?? literal);
    })
    .join('|');
}

const ANY_KNOWN = new RegExp(allergenPattern(), 'g');

function fold(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');
}

function lookUp(name: string): Allergen | undefined {
  return BY_NAME.get(name) ?? BY_NAME.get(name.replace(/s$/, '')) ?? BY_NAME.get(name.replace(/es$/, ''));
}

/** Of "dried shrimp" or "นมและไข่", the members of each name in it. */
function membersOf(name: string): string[] {
  return (name.match(ANY_KNOWN) ?? []).flatMap((found) => lookUp(found)?.members ?? []);
}

function isPartOf(part: string, whole: string): boolean {
  const stem = (name: string): string => name.replace(/(?:ies|y|e?s|e)\b/g, '');
  return /^[a-z]/.test(part) ? ` ${stem(whole)} `.includes(` ${stem(part)} `) : part !== '' && whole.includes(part);
}

/** Whether an allergy to `word` forbids what a shop lists as `listed`. Any overlap of their families does. */
export function covers(word: string, listed: string): boolean {
  const [said, written] = [fold(word), fold(listed)];
  const [feared, present] = [membersOf(said), membersOf(written)];
  if (feared.length > 0 && present.length > 0) return feared.some((member) => present.includes(member));
  return isPartOf(said, written) || isPartOf(written, said);
}

/** A known allergen's one name in the language of a reply, however it was spelt. Any other name stays as it is. */
export function allergenName(name: string, language: Language): string {
  return lookUp(fold(name))?.[language] ?? name;
}
