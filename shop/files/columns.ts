import { fold, lookup, split } from './values.js';

/** The columns of one file, and the headings under which owners keep them. */
export interface Layout<Column extends string> {
  readonly required: readonly Column[];
  readonly columns: readonly Column[];
  /** Every heading that is understood, folded. */
  readonly spellings: readonly string[];
  columnOf(heading: string): Column | undefined;
}

function layout<Column extends string>(headings: Record<Column, string>, required: NoInfer<Column>[]): Layout<Column> {
  const columns = Object.keys(headings) as Column[];
  const find = lookup(columns.map((column) => [column, `${column}|${headings[column]}`]));
  const unit = /\((บาท|baht|thb|฿|ชิ้น|optional|required)\)/i;
  const spellings = [...columns, ...Object.values<string>(headings).flatMap((all) => all.split('|'))].map(fold);
  const columnOf = (heading: string): Column | undefined => {
    // A heading may be in both languages, as in "ราคา (price)"; "price (large)" is some other column.
    const halves = new Set(split(heading, /[/()\n]/).map(find));
    return find(heading.replace(unit, '')) ?? (halves.size === 1 ? [...halves][0] : undefined);
  };
  return { required, columns, spellings, columnOf };
}

const OFFERING = {
  id: 'รหัส|รหัสสินค้า|รหัสเมนู|ไอดี',
  name: 'name th|thai name|ชื่อ|ชื่อไทย|ชื่อภาษาไทย',
  name_en: 'english name|name english|english|ชื่ออังกฤษ|ชื่อภาษาอังกฤษ|ภาษาอังกฤษ|ชื่อ en',
  aliases: 'alias|other names|ชื่ออื่น|ชื่ออื่นๆ|ชื่อเรียก|ชื่อเรียกอื่น|ชื่อเล่น|คำเรียก|คำเรียกอื่น',
  price: 'unit price|ราคา|ราคาขาย|ราคาต่อหน่วย',
  allergens: 'allergen|allergy|allergies|สารก่อภูมิแพ้|สารก่อแพ้|ภูมิแพ้|อาหารที่แพ้|ส่วนผสมที่อาจแพ้',
};
export type OfferingColumn = keyof typeof OFFERING;

export const MENU = layout(
  {
    ...OFFERING,
    name: `${OFFERING.name}|item|item name|product|product name|เมนู|ชื่อเมนู|รายการ|สินค้า|ชื่อสินค้า|ชื่ออาหาร`,
    category: 'หมวด|หมวดหมู่|ประเภท',
    category_en: 'english category|หมวดอังกฤษ|หมวดภาษาอังกฤษ|หมวดหมู่อังกฤษ|หมวดหมู่ภาษาอังกฤษ',
    options: 'option|option groups|ตัวเลือก|กลุ่มตัวเลือก|ออปชัน|ออปชั่น',
    stock: 'in stock|สต็อก|สต๊อก|สต็อค|สต๊อค|คงเหลือ|จำนวนคงเหลือ',
  },
  ['name', 'price'],
);

export const OPTIONS = layout(
  {
    group: 'option group|กลุ่ม|กลุ่มตัวเลือก',
    ...OFFERING,
    name: `${OFFERING.name}|option|option name|ตัวเลือก|ชื่อตัวเลือก`,
    price: `${OFFERING.price}|extra price|ราคาเพิ่ม|บวกเพิ่ม`,
    choose: 'เลือก|การเลือก|วิธีเลือก|เลือกได้',
    default: 'ค่าเริ่มต้น|ค่าตั้งต้น|ค่าปกติ',
  },
  ['group', 'name'],
);

export const FAQ = layout(
  {
    id: 'รหัส|ไอดี',
    questions: 'question|คำถาม',
    answer: 'answers|answer th|คำตอบ',
    answer_en: 'english answer|คำตอบอังกฤษ|คำตอบภาษาอังกฤษ|คำตอบ en',
  },
  ['questions', 'answer'],
);
