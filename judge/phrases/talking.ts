import type { Phrases } from './template.js';

/** Replies, courtesies and talk that asks for nothing. */
export const TALKING = {
  yes: `
    (ใช่|ถูกต้อง|ถูก|โอเค|ตกลง|ได้|เรียบร้อย|ครบ)(แล้ว|เลย|ตามนี้|)( ขอบคุณ| ทำได้เลย| สั่งเลย|); (ยืนยัน|คอนเฟิร์ม)(ออเดอร์|รายการ|ตามนี้|การจอง|คำสั่งซื้อ|)
    (เอา|จัด|สั่ง|ทำ|จอง)(ตามนี้|ตามนั้น|แบบนี้|)เลย; ไม่มีปัญหา; ไม่มีอะไรแก้; รายการถูกต้อง; (chai|dai|tok long|ao loei) (krub|ka|)
    (yes|yeah|yup|sure|ok|alright|perfect|great) (please|thanks|go ahead|that's right|that's correct|do it|place it|); (that|it all|everything) (looks|sounds|is) (good|right|fine|correct)
    (please|i|) confirm (the order|it|my booking|); (go ahead|go for it|let's do it|works for me|all good|place the order|that works|absolutely|book it|you got it|spot on)`,
  no: `
    (ไม่|ไม่ใช่|ไม่ถูก|ยังไม่ใช่|ผิด|ไม่ยืนยัน|ยังไม่ยืนยัน|ไม่ตกลง|ไม่โอเค|ไม่ต้อง|ไม่ดีกว่า|อย่าเพิ่ง|เดี๋ยวก่อน|ยังก่อน|รายการไม่ถูก|ไม่ใช่แบบนี้|ไม่เป็นไร|mai chai|mai ao)
    (อย่า|ไม่ต้อง|ไม่|ไม่ได้จะ|อย่าเพิ่ง)(ยกเลิก|ลบ|ลบข้อมูล|สั่ง); (no|nope|nah) (thanks|thank you|that's wrong|not that|keep it|)
    (that's|this is) (not right|wrong|not what i said|incorrect|not it); (not yet|wait|hold on|hang on|not quite|not really); (don't|do not|please don't) (cancel|delete|erase|confirm|place) (it|my order|my data|anything|yet)`,
  greeting: `
    (สวัสดี|หวัดดี|ดี|อรุณสวัสดิ์|ฮัลโหล|ฮัล{n}|ฮาโหล|ทัก|สวัสดีตอนเช้า|สวัสดีตอนเย็น)( แม่ค้า| พี่| แอดมิน| แอด| ร้าน| เฮีย|); (มีใครอยู่ไหม|อยู่ไหม|สอบถามหน่อย|ขอถามหน่อย|รบกวนสอบถาม|แม่ค้า|พี่|ป้า|sawasdee|sawadee krub|wad dee)
    (hi|hello|hey|hiya|good morning|good afternoon|good evening|morning|yo|howdy) (there|again|everyone|how are you|); (anyone there|are you there|i have a question|quick question|excuse me|how's it going)`,
  thanks: `
    (ขอบคุณ|ขอบใจ|แต๊งกิ้ว|ขอบพระคุณ|ขอบคุน)(มาก|มากๆ|หลายๆ|ที่ช่วย|สำหรับข้อมูล|พี่|ล่วงหน้า|); (ได้รับแล้ว|ได้ของแล้ว|รับของแล้ว|เข้าใจแล้ว) ขอบคุณ; ได้{item}แล้ว ขอบคุณ; {item} {n} {unit}ได้รับแล้ว ขอบคุณ; (khob khun|kob kun) (krub|ka)
    (thanks|thank you|thx|ty|cheers|many thanks|much appreciated) (so much|a lot|again|for your help|for the info|bye|); (got it|received|got my {item}) thanks`,
  praise: `
    ({item}|{item}{option}|อาหาร|ของ|ขนม|{category}|)(เมื่อเช้า|วันก่อน|ร้านนี้|ที่ซื้อไป|ที่สั่งไป|รอบที่แล้ว|)(อร่อย|ดี|หอม|สวย|เด็ด|ถูกใจ|สด|น่ารัก|นุ่ม|ปัง)(มาก|สุดๆ|จริงๆ|เหมือนเดิม|จัง|ที่สุด|เวอร์)
    (แม่|แฟน|ลูก|ที่บ้าน|ทุกคน|คนรับ)(ชอบ|ติดใจ|ชม)({item}|)(มาก|ใหญ่เลย); (บริการดี|พนักงานน่ารัก|ส่งไว|ประทับใจ|ร้านสวย|สะอาดหอม|คุ้ม)มาก( ไว้จะมาอีก| จะบอกต่อ|); ติดใจ{item}ร้านนี้; ให้ {n} ดาวเลย; aroi mak
    (the|your|that|yesterday's) ({item}|{option} {item}|food|service) (was|is|were) (so good|delicious|amazing|lovely|perfect|excellent|beautiful|the best in town|great|fantastic) (thank you|as always|)
    (loved|love|really enjoyed|my kids loved|everyone liked|we adored) (the|your) ({item}|food|place) (yesterday|last week|); best {item} (ever|i've had|in town); (great job|keep it up|you guys are the best|you rock|five stars|yummy)`,
  chat: `
    (กำลังไป|กำลังออกจากบ้าน|ใกล้ถึงแล้ว|ถึงแล้ว|อยู่หน้าร้านแล้ว|เดี๋ยวเจอกัน|รถติดนิดหน่อย|ไปช้าหน่อย|เดี๋ยวลงไปรับ|รอแป๊บ|แป๊บนึง|บาย|ฝันดี|อ๋อ|อืม|เข้าใจแล้ว|รับทราบ|ฮ่าๆ|อิอิ|เสียดายจัง|ว้าว)
    (ไว้|เอาไว้|เดี๋ยว)(วันหลัง|คราวหน้า|พรุ่งนี้|โอกาสหน้า|ว่างๆ)(ค่อยสั่ง|มาใหม่|จะมาลอง{item}|ค่อยเอา{item}|แวะไป|); (อาจจะสั่ง{item}|ขอคิดดูก่อน|ขอดูก่อน|ถามเพื่อนก่อน|เดี๋ยวทักไปใหม่|แค่ถามเฉยๆ|ยังไม่ได้จะสั่ง|เดี๋ยวโอนให้|ทักผิด|ส่งผิดแชท)
    (วันนี้|ตอนนี้)(ยังไม่|ขอไม่|คงไม่)(สั่ง|รับ|กิน|ซื้อ)({item}|)( ไว้คราวหน้า| อิ่มแล้ว|); (เมื่อวาน|เมื่อเช้า|อาทิตย์ก่อน)(เพิ่ง|ไป|)(กิน|ซื้อ|ได้ลอง){item}(มา|ไปแล้ว|ร้านอื่น); (ฝนตกหนักเลย|อากาศดีจัง|เหนื่อยจัง|สุขสันต์ปีใหม่|ขายดีๆ|เห็นรูป{item}แล้วหิว)
    (on my way|almost there|i'm outside|be there soon|running a bit late|see you|see you soon|bye|good night|i see|ah got it|noted|haha|lol|hmm|oh well|just a sec|too bad|wow|have a nice day|happy new year|wrong chat sorry)
    (not today|no {item} today|i'll skip the {item} today|just looking|just asking|not ordering yet) (maybe tomorrow|maybe next time|thanks|); (let me think|i'll ask my friend|i'll get back to you|i'll order later|i'll pay later)
    (i might|maybe i'll|i'll probably) (try|get) the {item} (next time|another day|next week|some day); (thinking about|dreaming of|saw a photo of) (a|your) {item}; {item}(ร้านนี้|ที่นี่)(ดัง|น่ากิน|คนพูดถึงเยอะ)มาก
    (the {item} i bought from you|my {item}) (is doing well|is still going strong|got lots of compliments); (i|we) already have (a|{n}) {item} at home; ที่บ้านยังมี{item}(เหลืออยู่|อยู่ {n} {unit}); i (had|ate|bought|tried) (a|the) {item} (yesterday|this morning|last week|somewhere else|at another place)`,
  person: `
    (ขอ|อยาก|ต้องการ|รบกวนขอ)(คุย|พูด|ติดต่อ|แชท)(กับ|)(คน|คนจริงๆ|พนักงาน|เจ้าของร้าน|เจ้าหน้าที่|แม่ค้า|ผู้จัดการ|แอดมิน|เฮีย|เจ๊|ลุง|มนุษย์)(หน่อย|ได้ไหม|โดยตรง|)
    (เรียก|ตาม|ให้|ขอ)(คน|แอดมิน|เจ้าของ|พนักงาน|เจ๊|พี่|แม่ค้า|ลุง)(มาตอบ|ตอบเอง|ให้หน่อย|มาคุย|โทรกลับ|ติดต่อกลับ); (ไม่เอาบอท|ไม่อยากคุยกับบอท|บอทตอบไม่รู้เรื่อง|มีคนจริงตอบไหม|ขอคนตอบ|แอดมินอยู่ไหม|เจ้าของร้านอยู่ไหม|ติดต่อพนักงาน)
    (can i|i want to|i need to|let me|i'd like to|) (speak|talk|chat) (to|with) (a human|someone|the owner|the manager|staff|a person|an agent|somebody real) (please|)
    (get me|connect me to|put me through to|transfer me to) (a human|the owner|your staff|an operator); (human|agent|operator|staff|real person) (please|); (no more bot|i don't want a bot|is there a human there|have the owner call me|please call me back)
    (could|can) (someone|one of your staff|the owner|whoever is in charge) (reply to me|contact me|text me|get back to me|help me)`,
  my_data: `
    (ร้าน|บอท|คุณ|)(เก็บ|จำ|มี|รู้|บันทึก)(ข้อมูล|)อะไร(เกี่ยวกับ|ของ)(ฉัน|ผม|เรา|หนู)(ไว้|)บ้าง; (ขอดู|ขอ|อยากดู|ขอสำเนา|ส่ง)(ข้อมูล|ข้อมูลส่วนตัว|ประวัติ)(ของฉัน|ของผม|ของเรา|ที่ร้านเก็บไว้|ที่จำไว้); จำอะไรไว้บ้าง; ข้อมูลของฉัน
    what (do you|does the shop) (know|remember|store|keep) about me; (show me|send me|can i see|i want a copy of|export) (my data|my personal data|my information|what you have on me|everything you know about me)
    what (data|information|details) (do you have|have you saved|are you keeping) (on|about) me; my data`,
  stop_remembering: `
    (ไม่ต้อง|อย่า|หยุด|เลิก|ไม่อยากให้|ไม่ยินยอมให้|ต่อไปไม่ต้อง)(จำ|เก็บ|บันทึก|จดจำ)(ข้อมูล|ความชอบ|ประวัติการสั่ง|อะไรเกี่ยวกับ|ข้อมูลส่วนตัว)(ของฉัน|ของผม|เรา|หนู|)(อีก|แล้ว|); (ปิดการจดจำ|ไม่ต้องจำแล้ว|หยุดจำ)
    (stop|please stop|quit) (remembering|tracking|saving|storing|learning) (me|my orders|my preferences|my data|things about me); (don't|do not|i don't want you to) (remember|track|store|keep|save) (me|my data|my preferences|anything about me); opt me out`,
  erase: `
    (ขอ|ช่วย|รบกวน|อยากให้|กรุณา|)(ลบ|ล้าง|ทำลาย)(ข้อมูล|ข้อมูลส่วนตัว|ประวัติ|ทุกอย่างเกี่ยวกับ|บัญชี)(ของฉัน|ของผม|เรา|หนู|)(ทั้งหมด|ออกจากระบบ|ทิ้ง|ให้หมด|ตาม pdpa|); ลืม(ฉัน|ผม|เรา|ทุกอย่างเกี่ยวกับฉัน)(ไปเลย|ให้หมด)
    (please|can you|i want you to|) (delete|erase|wipe|remove|clear) (my data|all my data|my personal information|my history|my account|everything about me|everything you know about me|me from your system); forget (me|everything about me|all about me)
    i want (my data|my details|everything about me) (deleted|erased|removed|wiped)`,
} satisfies Phrases;
