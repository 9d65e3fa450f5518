import { fold, lookup, split } from './values.js';

/** The columns of one file, and the headings under which owners keep them. */
export interface Layout<Column extends string> {
  readonly required: readonly Column[];
  readonly columns: readonly Column[];
  /** Every heading that is understood, folded. */
  readonly spellings: readonly string[];
  columnOf(heading: string): Column | undefined;
  thaiHeadingOf(column: Column): string;
}

function layout<Column extends string>(headings: Record<Column, string>, required: NoInfer<Column>[]): Layout<Column> {
  const columns = Object.keys(headings) as Column[];
  const find = lookup(columns.map((column) => [column, `${column}|${headings[column]}`]));
  const unit = /\((บาท|baht|thb|฿|ชิ้น|ชม\.?|ชั่วโมง|%|optional|required)\)/i;
  const spellings = [...columns, ...Object.values<string>(headings).flatMap((all) => all.split('|'))].map(fold);
  const columnOf = (heading: string): Column | undefined => {
    // A heading may be in both languages, as in "ราคา (price)"; "price (large)" is some other column.
    const halves = new Set(split(heading, /[/()\n]/).map(find));
    return find(heading.replace(unit, '')) ?? (halves.size === 1 ? [...halves][0] : undefined);
  };
  const thaiHeadingOf = (column: Column): string =>
    /(?<=^|\|)\p{Script=Thai}[^|]*/u.exec(headings[column])?.[0] ?? column;
  return { required, columns, spellings, columnOf, thaiHeadingOf };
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
    lead_hours: 'lead time|notice|notice hours|สั่งล่วงหน้า|ล่วงหน้า|ชั่วโมงล่วงหน้า|ต้องสั่งล่วงหน้า|สั่งล่วงหน้ากี่ชั่วโมง',
    hours: 'selling hours|เวลาขาย|ช่วงเวลาขาย|เวลาที่ขาย|ช่วงเวลา|เวลา',
    unit: 'units|sold by|หน่วย|หน่วยขาย|หน่วยนับ',
    image: 'picture|photo|รูป|รูปภาพ|ภาพ|รูปสินค้า|ไฟล์รูป',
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

export const PROMOTIONS = layout(
  {
    name: 'promotion|promotion name|ชื่อ|ชื่อโปร|ชื่อโปรโมชัน|ชื่อโปรโมชั่น|โปร|โปรโมชัน|โปรโมชั่น',
    name_en: OFFERING.name_en,
    items: 'item|products|applies to|สินค้า|รายการ|เมนู|รายการสินค้า|สินค้าที่ร่วมรายการ|ใช้กับ',
    quantity: 'qty|จำนวน|จำนวนชิ้น',
    price: 'bundle price|ราคา|ราคาโปร|ราคารวม|ราคาชุด',
    percent: 'percent off|percentage|discount|เปอร์เซ็นต์|เปอร์เซนต์|ร้อยละ|ลด|ส่วนลด|ลดเปอร์เซ็นต์|ลดร้อยละ',
    from: 'start|starts|start date|เริ่ม|ตั้งแต่|วันเริ่ม|วันที่เริ่ม|ตั้งแต่วันที่|เริ่มวันที่',
    until: 'to|end|ends|end date|ถึง|จนถึง|สิ้นสุด|วันสิ้นสุด|วันที่สิ้นสุด|ถึงวันที่|หมดเขต',
    days: 'day|weekdays|วัน|เฉพาะวัน',
    hours: 'time|เวลา|ช่วงเวลา|เฉพาะเวลา',
  },
  ['name', 'items'],
);
