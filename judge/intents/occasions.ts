import { either } from './plain.js';

const PERSON =
  'เพื่อน|แฟน|แม่(?!ค้า)|พ่อ(?!ค้า)|ลูก(?!ชิ้น)|น้อง|พี่(?:สาว|ชาย|ที่|เขา|เค้า)|หลาน|ยาย|ย่า(?!ง)|ปู่|หัวหน้า|เจ้านาย|บอส|สามี|ภรรยา|เมีย|ครู|อาจารย์|คนอื่น|ที่บ้าน|ที่ทำงาน|ทีม|แขก|เขา|อาม่า|อากง|ญาติ|เด็กๆ|ผัว|ลูกค้า|พระ|รูมเมท|เมท|รุ่นพี่|ช่าง|คนงาน|ออฟฟิศ|คุณตา|ข้างบ้าน|คนป่วย';
const ENGLISH_PERSON =
  'friends?|\\w+friend|wife|husband|partner|mum|mom|mother|dad|father|sons?|daughters?|kids?|child|children|sister|brother|boss|manager|colleagues?|co-?workers?|team|office|guests?|neighbou?r|roommate|flatmate|grand\\w+|family|clients?|aunt\\w*|uncle|cousin|niece|nephew|mate|buddy|teacher|parents|nan|granny|fianc\\w+|hubby|visitors?|in-laws?|housemate|staff';

export const FOR_OTHERS = either(
  `(?:ให้|ฝาก|เผื่อ|แทน|ของ|สำหรับ|เลี้ยง|เยี่ยม)(?:คุณ)?(?:${PERSON})|
  (?:${PERSON}).{0,10}(?:ฝาก|อยาก(?:กิน|ได้)|(?:ให้|ใช้)(?:มา)?(?:สั่ง|ซื้อ)|จะกิน)|(?:ไปให้|ฝาก)(?:ป้า|ลุง|พี่|น้า|อา(?!หาร))|รับฝาก|ฝาก(?:สั่ง|ซื้อ)|ถวาย|ใส่บาตร|
  (?:สั่ง|ซื้อ)แทน|ซื้อ(?:ไป)?ฝาก|ของขวัญ|ของฝาก|ไม่(?:ได้(?:กิน|ทาน|ดื่ม|ใช้|สั่งให้)|ใช่ของ)(?:ตัว)?(?:เอง|ผม|เรา|หนู|ฉัน)`,
  `for (?:my|a|an|the|our) (?:\\w+ )?(?:${ENGLISH_PERSON})|for (?:him|her|them|some(?:one|body))|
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
  ชี[ทต]เดย์|นานๆ ?(?:ที|ครั้ง)|เปลี่ยนบรรยากาศ|กรณีพิเศษ|ไม่ต้องจำ|(?:คราว|ครั้ง|รอบ)หน้า.{0,20}(?:เดิม|ปกติ)`,
  `(?:just|only) (?:for )?${ENGLISH_THIS}|${ENGLISH_THIS} only|this (?:time|once)|for a change|for once|but today|today,? though|
  one[- ](?:off|time)|(?:as a|a special) treat|treat(?:ing)? myself|exception(?:ally)?|just (?:the )?once|cheat (?:day|meal)|
  something different|(?:mix|switch|change)\\w* (?:it|things) up|don't (?:remember|save) (?:it|this|that)|back to (?:normal|my usual)|(?:not|instead of) my usual`,
);
