import type { Topics } from './topic.js';

/** Events and gifts. */
export const OCCASIONS: Topics = {
  catering: {
    words: String.raw`จัดเลี้ยง|ข้าวกล่อง|งานเลี้ยง|ประชุม|สัมมนา|จัดเบรก|เบรค|ชุดเบรก|อาหารว่าง|สแน็[คก]|นอกสถานที่|ออกบูธ|ออกร้าน|งานบุญ|
      งานบวช|เลี้ยงพระ|จำนวนมาก|cater|events?\b|part(y|ies)\b(?! of)|meetings?\b|seminar|(lunch|snack) ?box|
      (large|big|bulk) orders?|functions?\b|โรงทาน|ขึ้นบ้านใหม่|ทำบุญ|ซุ้ม|โต๊ะจีน|ออกงาน|งานบริษัท|อบรม|กีฬาสี|
      ปาร์ตี้|จ้างไป|ไป(ทำ|ขาย|ตั้ง)(ใน|ที่)งาน|งานวันเกิด|งานโรงเรียน|งานเด็ก|ร้อยกล่อง|conference|banquet|off[- ]?site|gathering|corporate|
      (สิบ|ร้อย|\d\d+) ?(กล่อง|ห่อ|ชุด|ที่).{0,12}งาน|ไปตั้ง(เตา|ร้าน|บูธ|โต๊ะ)|จ้าง\S{0,8}ไป|feed (an?|our|the|\d+) |set up (at|a stall)|come to (our|my) (office|school|venue)`,
    hints: String.raw`มีงาน|จัดงาน|เยอะๆ|จ้าง|เหมา|ออฟฟิศ|หลายสิบ|office|crowd|guests|bulk|\d\d+ people|
      (ไป|ใน|ออก)งาน|เลี้ยง|พนักงาน|แขก|ทั้งแผนก|team\b|staff lunch|company|school|fair\b|feed\b`,
    phrases: `รับ(จัดเบรก|ทำอาหารงานเลี้ยง|ออกบูธ|จัดงานนอกสถานที่|ทำชุดอาหารว่าง|งานบุญ)ไหม
      (บริษัท|ที่บ้าน)มีงาน สั่งจำนวนมากได้ไหม
      (can you|do you) (cater|supply|do food for) (an office party|events|a meeting of fifty people)
      do you take large orders`,
  },
  wedding: {
    words: `งานแต่ง|แต่งงาน|เจ้าสาว|งานหมั้น|wedding|bridal|bride|วิวาห์|ขันหมาก|สินสอด|สู่ขอ|ของชำร่วย|married|engagement|
      จะแต่ง|เจ้าบ่าว|ฉลองสมรส|มงคลสมรส|tying the knot|big day|groom|bridesmaid|fianc`,
    hints: String.raw`ซุ้ม|แบ็[คก]ดรอป|พิธี|แต่ง|arch\b|ceremony|reception|backdrop|aisle`,
    phrases: `รับ(จัด|ทำ|)(งานแต่ง|ช่อเจ้าสาว|ของชำร่วยงานแต่ง)ไหม; do you do (weddings|bridal orders)`,
  },
  funeral: {
    words: `งานศพ|หรีด|ไว้อาลัย|funeral|wreath|condolence|sympathy|เสียชีวิต|(ญาติ|พ่อ|แม่|ยาย|ปู่|ย่า|เพื่อน)เสีย|สวดอภิธรรม|ฌาปนกิจ|passed away|memorial`,
    hints: `วัด|ศาลา|temple`,
    phrases: `รับ(ทำ|จัด|ส่ง)(พวงหรีด|งานศพ)ไหม; do you (make|do) (funeral flowers|wreaths)`,
  },
  birthday: {
    words: String.raw`วันเกิด|ปอนด์|ทั้งก้อน|birthday|whole cake|pound cake|เบิร์[ดธ]เดย์|hbd\b|bday|
      เกิด(เดือน|วัน)นี้|เดือนเกิด|ครบ ?\d+ ?ขวบ|turn(s|ing) (\d+|one|two|three|four|five|six|ten)\b|(full[- ]size|entire|big|large) cake|เค้กก้อน`,
    hints: String.raw`เป่าเทียน|ก้อนใหญ่|ครบรอบ|anniversary|celebrat|ฉลอง|เซอร์ไพรส์|party\b|candles`,
    phrases: `(มี|สั่งทำ|อยากได้)เค้ก(วันเกิด|เป็นปอนด์|ทั้งก้อน)(ไหม|ได้ไหม)
      (do you make|can i order) (birthday cakes|a whole cake)`,
  },
  custom: {
    words: `สั่งทำ|ตามแบบ|ตามรูป|ออกแบบ|ตามงบ|เลือกเอง|แบบเอง|custom|bespoke|personali[sz]|design|made to order|
      from a (photo|picture)|ตามสั่งแบบ|ทำตาม|จัดตาม|เรฟ|ลายการ์ตูน|pinterest|my own (idea|style)|tailor`,
    hints: String.raw`งบ|ลาย|ธีม|เลือกสี|budget|theme|reference|choose|
      อยากได้แบบ|เหมือนในรูป|ตัวละคร|idea\b|like this|character|specific`,
    phrases: `(สั่งทำ|ทำ|จัด)(ตามแบบ|ตามรูป|ตามงบ|แบบพิเศษ)ได้ไหม; ออกแบบเองได้ไหม
      (do you take|can i make) (custom|bespoke) orders; can you (copy a design|make it from a photo)`,
  },
  message: {
    words: String.raw`การ์ด|เขียน(ข้อความ|หน้า|ป้าย|คำ|ชื่อ)|ข้อความ|อวยพร|(greeting|message|note|a|the) card\b|write|writing|
      (a|my|personal) (message|note)\b|inscription|ป้ายชื่อ|โน้ต|lettering|pipe\b`,
    hints: String.raw`เขียน|ป้าย|แนบ|cards?\b|note\b|message|words|name on|บอกรัก|ฝากบอก|คำว่า|happy birthday|icing`,
    phrases: `(เขียน|แนบ|ใส่)(การ์ด|ข้อความ|คำอวยพร)(ให้|)ได้ไหม; มีการ์ด(ให้|ฟรี)ไหม
      can (you|i) (write|add|include) a (message|note|greeting card)`,
  },
  candles: {
    words: `เทียน|candle`,
    phrases: `(มี|แถม)เทียน(ให้|)ไหม; (do you include|does it come with) candles`,
  },
  wrapping: {
    words: String.raw`ห่อของขวัญ|ของขวัญ|ของฝาก|กระเช้า|ผูกโบ|ริบบิ้น|wrap(ping|ped)\b(?! in)|gift|ribbon|hamper|present\b|ห่อสวย|แพ็คสวย|
      กล่องสวย|bow\b`,
    hints: `ห่อ|โบว์|ผู้ใหญ่|wrap`,
    phrases: `(ห่อของขวัญ|ผูกโบว์|จัดกระเช้า)(ให้|)ได้ไหม; มีกล่องของขวัญไหม
      (do you|can you) (gift wrap|wrap it as a present|do gift boxes)`,
  },
  anonymous: {
    words: String.raw`เซอร์ไพร|ไม่(บอก|ระบุ|เปิดเผย)(ชื่อ|ผู้ส่ง|คนส่ง)|นิรนาม|anonym|surprise|secret|ไม่(อยาก)?ให้(เขา|เค้า|คนรับ)?รู้|
      ความลับ|ปิดชื่อ|without my name|who sent|
      (บอก|รู้)\S{0,16}ใคร(เป็นคน)?(ส่ง|สั่ง|ให้)|ไม่(ลง|ใส่|เขียน)ชื่อ|(know|find out|tell \w+) (that )?(it's|it is|it was|they're|who it's) from|(leave|keep) my name|hide my name|admirer`,
    hints: `แอบ|ผู้ส่ง|คนส่ง|sender|ชื่อ|my name|from me`,
    phrases: `ส่ง(แบบไม่บอกชื่อ|เซอร์ไพรส์)ได้ไหม; can (i send it anonymously|you keep the sender secret)`,
  },
  photo: {
    words: String.raw`ถ่ายรูป|ส่งรูป|ดูรูป|รูปจริง|ถ่ายภาพ|รูปถ่าย|รูปก่อน|photo|pictures?\b|pics?\b|ขอรูป|ถ่าย\S{0,6}ให้ดู|preview|
      ถ่าย(มา)?ให้(ดู|เช็ค|ตรวจ)|ขอดูก่อน|ดูก่อนส่ง|(see|approve|check) (it|them) (before|first)|ช่างภาพ|ตากล้อง|พรีเวด`,
    hints: `รูป|ถ่าย|ก่อนส่ง|see it|เช็ค|ตรวจ|หน้าตา|approve|look like|snap|camera|shoot`,
    phrases: `(ขอดูรูป|ถ่ายรูปให้ดู)ก่อนส่งได้ไหม; ไปถ่ายรูปที่ร้านได้ไหม
      can (i see|you send) a (photo|picture) (first|before delivery)`,
  },
};
