import { words } from './pattern.js';

// Words that several readers need, as sources for their patterns.

export const THAI_LETTER = '[ก-๎]';

/** Here the syllable before is over: no vowel or tone mark continues it. */
export const SYLLABLE_END = '(?![ะ-ฺ็-๎])';

/** Words of politeness, however stretched. */
export const PARTICLE = words`
  (?:นะ|น้า|น๊า|ด้วย|หน่อย|เลย|ละกัน|แล้วกัน|ครับผม|ครับ|คร้?า{1,8}บ|ค้า{1,8}บ|คับ|ค่ะ|คะ|ค๊ะ|ค่า|ค้า|จ้า|จ้ะ|จ๊ะ|ฮะ|งับ)
  [ะาบๆ]{0,12}
  |\b(?:please|pl[sz]|thanks|thank you|thx|na|kh?a|kh?r[au][bp]|kub)\b`;

/** What makes the number before it an amount of something. */
export const UNIT = words`
  (?:แก้ว|จาน|กล่อง|ห่อ|ถุง|ชาม|ถ้วย|ชิ้น|อัน|ชุด|ขวด|กระป๋อง|ไม้|ลูก|ก้อน|ถาด|ช่อ|ดอก|ฟอง|ตัว|แผ่น|คู่|โหล|แพ็?[คก]|ปอนด์|กิโล|ขีด
    |ลิตร|ออนซ์|นิ้ว|ช็?อต|บาท|คน|ท่าน|เปอร์|ที่(?!(?!${PARTICLE}|นั่ง)${THAI_LETTER}))
  |[%฿$]|บ\.|กก\.
  |(?:baht|thb|usd|dollars?|bucks|cups?|glass(?:es)?|box(?:es)?|pieces?|pcs?|bottles?|lit(?:er|re)s?|l|ml|oz|kg|g|lbs?
    |inch(?:es)?|people|persons?|ppl|pax|guests?|adults?|kids?|seats?|each|of)\b`;

export const NO_UNIT = words`(?! ${UNIT})`;

/** The same after a spoken hour, where a counting word may open the next name instead: บ่ายสาม ลูกชิ้น 2. */
export const NO_UNIT_OF_HOUR = words`(?!${UNIT}| ${UNIT}(?:${PARTICLE}|(?!${THAI_LETTER})))`;

/** A number starts here, and is not the tail of a longer one, a code or a price. */
export const NUMBER_START = words`(?<![\da-z฿$#]|\d[.,:/])`;
export const NUMBER_END = words`(?!\d|[.,:/]\d)`;

/** Words that start a part of an address and mean little else. */
export const STREET_WORD = words`
  (?:บ้าน)?เลขที่|ซอย|ตรอก|ถนน|หมู่บ้าน|หมู่(?= \d|ที่)|คอนโด|อ[พป]าร์?[ทต]เม้?น[ทต]?์?|แมนชั่น|หอพัก|อาคาร|ตึก|แขวง|ตำบล|อำเภอ
  |จังหวัด|โรงแรม|รีสอร์[ทต]|โรงเรียน|โรงพยาบาล|มหาวิทยาลัย|บริษัท|สำนักงาน|ออฟฟิ[ศต]|(?:ห้อง|(?<!สาม)ชั้น)(?= [a-z]?\d)
  |(?<=^|[^ก-๎.]|ส่ง|ที่)(?:[ซถตอจ]|รพ|รร)\.(?![ยค]\.|[ยค](?!${THAI_LETTER}))|(?<![ก-๎.])ม\.(?= \d)
  |\b(?:soi|road|rd|street(?! food)|st|avenue|ave|lane|blvd|boulevard|condo(?:minium)?|apartments?|apt|building|bldg|tower
    |village|mansion|residences?|hotel|resort|hostel|guest house|(?:bungalow|villa)(?= #?[a-z]?\d)|hospital|university|dorm(?:itory)?|moo(?= \d)|(?:room|rm|unit|suite|flat)(?=\.? #?[a-z]?\d)
    |floor)(?![a-z])`;

/** Words that start a place after ส่ง, though they prove nothing alone. */
export const PLACE_WORD = words`
  บ้าน|หอ(?![มย])|หน้า|ร้าน|วัด|ห้อง|โกดัง|โรงงาน|นิคม|ตลาด|ป้อม|คลินิก|ธนาคาร|ปั๊ม|แฟลต|สถานี|สนาม|ไซต์งาน|อู่(?!หลง)`;
