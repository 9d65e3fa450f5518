import { parseOption } from '../line.js';
import type { Vocabulary } from '../vocabulary.js';
import type { Clause } from './clause.js';
import { either } from './patterns.js';

interface Sensation {
  /** How a complaint puts it. */
  readonly felt: RegExp;
  /** Names of options whose group governs it. */
  readonly governs: RegExp;
  /** Names of the options that would cause it. */
  readonly causes: RegExp;
}

const sensation = (felt: RegExp, governs: RegExp, causes: RegExp): Sensation => ({ felt, governs, causes });
const [SWEETNESS, SPICE, ROAST] = [/หวาน|sweet|sugar/, /เผ็ด|พริก|spic|chill?i|mild/, /คั่ว|เข้ม|ช็อต|roast|shot|strong/];
const [HEAT, SIZE] = [/ร้อน|เย็น|\b(?:hot|iced)\b/, /พิเศษ|ใหญ่|เล็ก|large|small/];
const MORE = /มาก|สุด|จัด|เพิ่ม|เข้ม|very|extra|dark|double|100|(?<!not )\bhot\b/;
const LESS = /ไม่|น้อย|อ่อน|\b(?:no|not|less|light|mild|half|un\w+)\b/;

const DISLIKED = either('ไม่(?:ค่อย)?(?:ชอบ|ถูกปาก|ถูกใจ|ไหว|ปลื้ม|ผ่าน|เวิร์[กค])', "didn't (?:like|enjoy|want|ask)|hated");
const STRESSED = either(
  'มาก|จัง|สุด|จน|เกิน|ไป(?![ก-๎])|เลย|เจี๊ยบ|ปี๋|ปี๊ด|จี๊ด|จัด|บาดคอ|แสบ|ตัดขา|เว่?อร์|โคตร|ชืด',
  'so|very|too|really|way|at all|super',
);

/** Where two fit one complaint, the likelier is first. */
const SENSATIONS: readonly Sensation[] = [
  sensation(either('ไม่(?:ค่อย)?หวาน|หวานน้อย(?:ไป|เกิน)', 'not sweet'), SWEETNESS, LESS),
  sensation(
    either('(?<!ไม่|ไม่ค่อย)หวาน(?!น้อย)|เลี่ยน', '(?<!not )sweet|sugary|sickly|syrupy|like syrup|cloying'),
    SWEETNESS,
    MORE,
  ),
  sensation(either('ไม่(?:ค่อย)?เผ็ด|เผ็ดน้อย(?:ไป|เกิน)', 'not spicy|too mild'), SPICE, LESS),
  sensation(either('(?<!ไม่|ไม่ค่อย)เผ็ด(?!น้อย)|แสบ', '(?<!not )spicy|too hot|chill?i(?:es)?|burning'), SPICE, MORE),
  sensation(either('ขม|เข้ม|แรง', 'bitter|strong|harsh'), ROAST, MORE),
  sensation(either('ขม', 'bitter'), SWEETNESS, LESS),
  sensation(either('เปรี้ยว|จาง|อ่อน', 'sour|weak|acidic|watery'), ROAST, LESS),
  sensation(either('จืด', 'bland|tasteless'), new RegExp(`${SWEETNESS.source}|${SPICE.source}`), LESS),
  sensation(either('ร้อน(?:ไป|เกิน)|ลวก', 'too hot|scalding'), HEAT, /ร้อน|hot/),
  sensation(either('เย็น(?:ไป|เกิน)', 'too cold'), HEAT, /เย็น|ปั่น|iced/),
  sensation(either('(?:เยอะ|ใหญ่)(?:ไป|เกิน)', 'too (?:big|large|much food)'), SIZE, /พิเศษ|ใหญ่|large/),
  sensation(either('เล็ก(?:ไป|เกิน)|ไม่อิ่ม|ได้น้อย', 'too small|tiny'), SIZE, /เล็ก|ธรรมดา|small|regular/),
];

/** Whether the clause voices a dislike, or dwells on a taste: "so bitter", ขมมาก. */
export function isFelt({ plain }: Clause): boolean {
  return DISLIKED.test(plain) || (STRESSED.test(plain) && SENSATIONS.some(({ felt }) => felt.test(plain)));
}

const OF_SERVICE = either(
  'ช้า|นาน|พนักงาน|คนส่ง|ไรเดอร์|คนขาย|บริการ|พูด|มารยาท|คิดเงิน|ทอน|ผิดบ้าน',
  'late|slow|wait\\w*|took|rude|staff|rider|driver|cashier|service|\\w*charged|address',
);

/** Whether a grievance is about the goods: it names an option or a taste, and nothing of the service. */
export function blamesTheGoods({ mentions, plain }: Clause): boolean {
  return (mentions.options.length > 0 || SENSATIONS.some(({ felt }) => felt.test(plain))) && !OF_SERVICE.test(plain);
}

/** A word that fits more items than this, such as "rice", points at none. */
const MOST_ITEMS = 3;

/** What a complaint about the goods finds fault with, likeliest first: options, then their groups, then items. */
export function faultsIn(clause: Clause, { groups }: Vocabulary): string[] {
  const { mentions } = clause;
  const options = mentions.options.map((option) => parseOption(option).id);
  const blamed = [...mentions.groups];
  for (const { felt, governs, causes } of SENSATIONS) {
    if (!felt.test(clause.plain)) continue;
    for (const group of groups) {
      const governed = group.options.filter(({ names }) => governs.test(names.join(' ').toLowerCase()));
      if (governed.length > 0) blamed.push(group.id);
      options.push(...governed.filter(({ names }) => causes.test(names.join(' ').toLowerCase())).map(({ id }) => id));
    }
  }
  const tagged = (tag: string, ids: readonly string[]): string[] => [...new Set(ids)].map((id) => `${tag}:${id}`);
  return [
    ...tagged('option', options),
    ...tagged('group', blamed),
    ...tagged('item', mentions.items.length > MOST_ITEMS ? [] : mentions.items),
  ];
}
