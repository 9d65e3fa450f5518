import { either } from './patterns.js';
import { OTHER_PEOPLE } from './people.js';

const PERSON = `${OTHER_PEOPLE.th}|ที่บ้าน|ที่ทำงาน|ทีม|ลูกค้า|พระ|เมท|ช่าง|ออฟฟิศ|ข้างบ้าน`;
const ENGLISH_PERSON = `${OTHER_PEOPLE.en}|team|office|family|mate|buddy|staff`;

export const FOR_OTHERS = either(
  `(?<!มา(?=ให้ที่)|ส่ง(?=ให้ที่))(?:ให้|ฝาก|เผื่อ|แทน|ของ|สำหรับ|เลี้ยง|เยี่ยม)(?:คุณ)?(?:${PERSON})|(?:สั่ง|ซื้อ)(?:ให้|เผื่อ)(?:ป้า|ลุง|พี่|น้า)|
  (?:${PERSON}).{0,10}(?:ฝาก|อยาก(?:กิน|ได้)|(?:ให้|ใช้)(?:มา)?(?:สั่ง|ซื้อ)|จะกิน)|(?:ไปให้|ฝาก)(?:ป้า|ลุง|พี่|น้า|อา(?!หาร))|รับฝาก|ฝาก(?:สั่ง|ซื้อ)|ถวาย|ใส่บาตร|
  (?:สั่ง|ซื้อ)แทน|ซื้อ(?:ไป)?ฝาก|ของขวัญ|ของฝาก|ไม่(?:ได้(?:กิน|ทาน|ดื่ม|ใช้|สั่งให้)|ใช่ของ)(?:ตัว)?(?:เอง|ผม|เรา|หนู|ฉัน)`,
  `for (?:my|a|an|the|our) (?:\\w+ )?(?:${ENGLISH_PERSON})|for (?:mum|mom|dad|gran\\w*|hubby|him|her|them|some(?:one|body))|
  my (?:${ENGLISH_PERSON})(?:'?s| wants?| is after| fancies| is craving| will have| would like| asked| needs?)|on behalf|not for (?:me|myself)|(?:isn't|not) mine|isn't for me(?! any)|ordering for (?!me\\b|pick|deliver|to(?:day|night|morrow)|\\d|lunch|dinner|later)\\w+|(?:someone|somebody) else|
  (?:as|it's) a (?:gift|present)`,
);

export const ANOTHERS_TASTE = either(
  `(?<!ให้)(?:${PERSON})(?:ผม|เรา|หนู|ฉัน)?(?:ไม่)?(?:ชอบ|กิน|ทาน|ดื่ม)`,
  `my (?:${ENGLISH_PERSON}) (?:\\w+ |doesn't )?(?:likes?|loves|prefers|hates|takes|drinks|eats|has|gets|orders|wants)`,
);

const THIS = '(?:วัน|ครั้ง|รอบ|คราว|หน|ที|เที่ยว|มื้อ|คืน|เช้า|แก้ว|จาน|ชาม|ถ้วย|กล่อง|ถาด|ชิ้น|ห่อ|ถุง|ช่อ|อัน|ออเดอร์|บิล)';
const ENGLISH_THIS =
  '(?:today|tonight|now|this (?:once|one|time|order|round|meal|morning|cup|glass|plate|bowl|box|batch))';

export const ONE_OFF = either(
  `(?:แค่|เฉพาะ)${THIS}นี้|(${THIS})นี้ ?(?:\\1เดียว|เท่านั้น|พิเศษหน่อย|ยกเว้น|.{0,50}(?:บ้าง|เป็นพิเศษ|ลอง|เปลี่ยน|แทน|ไปก่อน|ละกัน|แล้วกัน))|
  (?:ครั้ง|รอบ|คราว|หน|เที่ยว)นี้|แต่${THIS}นี้|(?:ครั้ง|วัน|หน|มื้อ|รอบ)เดียว(?!กัน)|ชั่วคราว|สัก(?:ครั้ง|วัน|มื้อ|หน|ที)|วันนึง|วันนี้(?:พิเศษ|เบื่อ)|
  ชี[ทต]เดย์|นานๆ ?(?:ที|ครั้ง)|เปลี่ยนบรรยากาศ|กรณีพิเศษ|นี้(?:ขอ)?(?:ยกเว้น|แหกกฎ|นอกใจ)|ข้อยกเว้น|ไม่ต้องจำ(?!อะไร|ข้อมูล)|(?:คราว|ครั้ง|รอบ)หน้า.{0,20}(?:เดิม|ปกติ)`,
  `(?:just|only) (?:for )?${ENGLISH_THIS}|${ENGLISH_THIS} only|this (?:time|once)|for a change|for once|but today|today,? though|
  (?<!take |knock )one[- ](?:off|time)|(?:as a|a special) treat|treat(?:ing)? myself|exception(?:ally)?|just (?:the )?once|cheat (?:day|meal)|
  something different|(?:mix|switch|change)\\w* (?:it|things) up|don't (?:remember|save) (?:it|this|that)|back to (?:normal|my usual)|(?:not|instead of) my usual|not (?:normally|usually)(?! \\w+ )`,
);
