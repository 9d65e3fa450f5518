import type { Phrases } from './template.js';

/** Tastes, by what they teach. The intent judge knows `prefer` and `avoid` together as `preference`. */
export const TASTES = {
  prefer: `
    (ปกติ|ทุกที|ส่วนใหญ่|โดยปกติ|ประจำ)(ผม|เรา|หนู|ฉัน|พี่|)(กิน|ดื่ม|ทาน|สั่ง|เอา|ใช้|ใส่)(แบบ|)({option}|{item}|{item}{option})(ตลอด|เสมอ|ทุกครั้ง|)( จำไว้ด้วย|)
    (ผม|เรา|หนู|ฉัน|ส่วนตัว|เป็นคน|)(ชอบ|ชอบกิน|ชอบทาน|ชอบดื่ม|ติด|โปรด)(แบบ|สี|กลิ่น|)({option}|{item})(มาก|ที่สุด|มากกว่า|)( จำไว้เลย| ช่วยจำด้วย|)
    (ต่อไป|จากนี้ไป|คราวหน้า|ครั้งต่อๆไป|ทีหลัง|ของผม|ของเรา)(ขอ|เอา|ทำ|ใส่)(เป็น|แบบ|){option}(ตลอด|ทุกครั้ง|ทุก{unit}|เสมอ|ทุกออเดอร์)(เลย|)
    (ผม|เรา|หนู|)(กิน|ดื่ม|ทาน|เอา|สั่ง)(แต่|เฉพาะ|){option}(ตลอด|ทุกครั้ง|ทุกรอบ|เท่านั้น|เป็นประจำ|อย่างเดียว); (จำไว้|ช่วยจำ|จดไว้|ฝากจำ)(ว่า|ด้วยว่า)(ผม|เรา|)(ชอบ|กิน|เอา){option}
    (เดี๋ยวนี้|ช่วงนี้|หลังๆ)(ชอบ|หันมากิน|เปลี่ยนมากิน|กินแต่){option}(แล้ว|); ({item}|{option})(คือ|เป็น)(ของโปรด|เมนูโปรด|เมนูประจำ); (ตั้ง|ขอ){option}เป็นค่าเริ่มต้น; (สั่งเมื่อไหร่|มาทีไร)ก็เอา{option}
    ถ้าไม่(ได้|)บอก(ก็|ให้|อะไร )(เอา|ทำ|คือ){option}; (ผม|หนู|พี่)เป็นสาย{option}; unless i (say|tell you) otherwise (use|make it|i want) {option}
    i (always|usually|normally|only|generally|mostly) (take|have|get|drink|eat|order|want|like|go for) (it|mine|my {item}|my food|everything|) ({option}|with {option}|{item}) (remember that|)
    i (prefer|like|love|really like|am a fan of|am into) ({option}|{item}|it {option}|my {item} {option}) (in general|best|every time|just so you know|)
    (from now on|in future|going forward|every time|always|by default) (make it|make mine|give me|use|add|i want) {option}; (remember|please note|keep in mind|for the record) (that|) i (like|take|prefer) {option}
    ({item}|{option}) is my (favourite|favorite|go-to|default); {option} (every time|always|as my default) (for me|please); i've switched to {option}; these days i (prefer|drink|take) {option}
    (make it|i want it|give me) {option} (whenever i come|each time|on every order|for good); (i'm a|i am an) {option} (person|guy|kind of girl); {option}(ทุกมื้อ|ทุกหน|คือมาตรฐาน|ตายตัว|ยืนพื้น)(ของผม|สำหรับเรา|)
    (prefers|likes|takes|always orders|usually has|loves|wants|drinks|enjoys|favours) ({option}|{item}|{option} in {item}|{item} {option}); (customer|she|he) (prefers|likes|always takes) {option}; ลูกค้า(ชอบ|มักสั่ง|นิยม){option}
    (ตั้งแต่นี้ไป|ตั้งแต่วันนี้|คราวหลัง|วันหลัง|นับแต่นี้|ครั้งหน้าเป็นต้นไป)(ขอ|ทำ|เอา|ใส่|จัด){option}(ให้เลย|ทุกอย่าง|ทั้งหมด|อัตโนมัติ|ได้เลย); (ส่วนมาก|ส่วนใหญ่|โดยมาก|ร้อยทั้งร้อย)(ผม|หนู|เรา|)(จะ|)(เลือก|สั่ง|กิน){option}; ถ้า(ผม|หนู|เรา|)ไม่(ได้|)(บอก|ระบุ|แจ้ง) (แปลว่า|ถือว่า|หมายถึง|ให้ทำ){option}
    i (tend to|nearly always|almost always|pretty much always) (go for|pick|choose|order) {option}; (save|set|keep|store|put down) {option} as my (preference|default|standard|usual choice); (note|know|bear in mind) that i (want|have|like) (everything|all of mine|them all) {option}; (just assume|you can assume|default to) {option} (for me|with me|on my orders)`,
  avoid: `
    (ผม|เรา|หนู|ฉัน|ปกติ|เป็นคน|ส่วนตัว|)(ไม่ชอบ|ไม่กิน|ไม่ทาน|ไม่ดื่ม|เกลียด|ไม่ค่อยชอบ|ไม่ชอบกิน)(แบบ|กลิ่น|)({option}|{item})(เลย|แล้ว|)( จำไว้ด้วย|)
    (เดี๋ยวนี้|ตอนนี้|ช่วงนี้|หมอให้|)(เลิก|เลิกกิน|เลิกดื่ม|งดกิน|เบื่อ|ไม่ได้กิน|เลิกชอบ)({option}|{item})(แล้ว|ไปแล้ว|ถาวร); (กิน|ทาน)({option}|{item})ไม่(ได้|เป็น)
    (ต่อไป|จากนี้|คราวหน้า|ทุกครั้ง|ทีหลัง|ของผม)(ไม่ต้องใส่|ไม่เอา|อย่าใส่|งด|ห้ามใส่){option}(อีก|ตลอด|ทุกครั้ง|); (ปกติ|)(ไม่ใส่|ไม่เอา){option}(ตลอด|ทุกครั้ง|เสมอ); จำไว้ว่า(ผม|เรา)ไม่(กิน|ชอบ|เอา){option}
    i (don't like|do not like|hate|can't stand|dislike|don't eat|don't drink|never take|never want|never eat|avoid|am not a fan of|can't eat) ({option}|{item}|it {option}) (anymore|at all|remember that|)
    (i've stopped|i quit|i gave up|i've given up|i'm done|i no longer like|i no longer want|i'm sick of|i'm tired of|no more|i've gone off|i'm off) (eating|drinking|having|) ({option}|{item}); (never|don't ever|please never) (put|add|give me|use) {option} (in mine|again|)
    (from now on|in future|always|remember) (no|skip the|leave out the|without) {option}; stop (giving me|adding|putting) {option}; (งด|เลิก){option}ถาวร; no {option} (ever|for me ever|from now on|every time)
    (dislikes|avoids|hates|never orders|doesn't like|does not eat|never takes|does not want) ({option}|{item}|{option} in {item}); ลูกค้า(ไม่ชอบ|ไม่กิน|ไม่ใส่){option}`,
} satisfies Phrases;

/** What customers say of themselves, and of what went wrong. */
export const REMARKS = {
  allergy: `
    (ผม|เรา|หนู|ฉัน|ลูก|แฟน|บอกไว้ก่อนว่า|ลืมบอกว่า|)(แพ้|เป็นภูมิแพ้|มีอาการแพ้|เป็นคนแพ้){allergen}(กับ{allergen}|รุนแรง|ด้วย|)( จำไว้ด้วย| ระวังด้วย| กินไม่ได้เลย|)
    (ไม่ได้แพ้|หายแพ้|ไม่แพ้){allergen}(แล้ว|); (i'm|i am|my son is|she is|i'm not|i'm no longer|just so you know i'm) (severely|) allergic to {allergen} (and {allergen}|please be careful|)
    i have (a|a severe) {allergen} (allergy|intolerance); {allergen} allergy here; (please remove|forget) my {allergen} allergy`,
  complaint_product: `
    ({item}|{item}{option}|อาหาร|ของ|{category}|)(เมื่อวาน|เมื่อเช้า|ที่ได้มา|ที่สั่งไป|รอบก่อน|วันนี้|คราวที่แล้ว)(หวาน|เค็ม|ขม|จืด|เผ็ด|เปรี้ยว|มัน|แข็ง|แห้ง|{option})(ไป|เกินไป|เกิน|มากไป|ไปหน่อย|ไปมาก)( กินไม่ลง| ต้องทิ้ง| ไม่ชอบเลย|)
    ({item}|อาหาร|ของ|)(ที่ได้|เมื่อกี้|วันก่อน|)(ไม่อร่อย|ไม่สด|บูด|เหม็น|ไหม้|ไม่สุก|เหี่ยว|ช้ำ|เละ|หก|เย็นชืด|ขึ้นรา|ได้น้อยมาก|รสชาติแปลกๆ|ไม่เหมือนเดิม|ไม่ตรงปก|ละลายหมด|ยังมีคราบ|มีราขึ้น|รั่วเลอะหมด|ขาดเป็นรู)(เลย|)
    ({item}|{category})(แข็ง|ขม|เค็ม|จืด|เปรี้ยว|คาว|เหนียว|อมน้ำมัน)(มาก|จัง|สุดๆ)( กินไม่ได้|); (the|that|my) {item} (tasted|smelled|looked) (weird|funny|off|like soap|nothing like the photo)
    (เจอ|มี)(แมลง|ผม|หนอน|เศษพลาสติก|มด|แมลงสาบ)(อยู่|)ใน({item}|อาหาร|กล่อง); สั่ง({option}|{item})(ไป|)(แต่ได้|ทำไมได้|ดันได้)({option}|{item})(มา|); บอกว่าไม่ใส่{option}(แต่|ก็ยัง)ใส่มา
    {item} {n} {unit}(เมื่อกี้|ที่ได้มา|เมื่อเช้า|ที่สั่งไป)(หกหมด|รั่ว|บุบ|ไม่ร้อนเลย|มีกลิ่น|ทำมาผิด|ได้ไม่ครบ)
    (ได้ของ|ได้|ส่งมา|ทำมา)(ผิด|ไม่ครบ|ไม่ตรงที่สั่ง); ({item}|ของ)(ขาดไป|หายไป) {n} {unit}; (ร้าน|)ลืมใส่({option}|{item})(มา|); ทำไม(ได้|ทำ|ใส่){option}มา ไม่ได้สั่ง; (เผ็ด|หวาน|เค็ม|ขม|{option})จน(กินไม่ได้|จะตาย|แสบคอ|ต้องเททิ้ง); ไม่ได้อยากได้{option}สักหน่อย
    (the|my|yesterday's|that) ({item}|food|drink|order) (was|is|came|tasted|arrived) (too|way too|far too|a bit too) (sweet|salty|bitter|spicy|strong|weak|dry|oily|{option}) (i couldn't finish it|last time|)
    (the|my) ({item}|food|order) (was|were|is|arrived) (cold|stale|burnt|raw|soggy|wilted|spilled|crushed|awful|bland|off|mouldy|damaged|still dirty|not fresh|not good|disappointing|wrong)
    (there was|i found) (a hair|a bug|plastic|mould) in (my|the) {item}; i (ordered|asked for) ({option}|a {item}|no {option}) (but got|and you gave me|but it came with) ({option}|a {item}); (you forgot|i didn't get|you left out) (my|the) ({item}|{option})
    (you sent|i got|i received) the wrong (order|{item}|thing); {n} {item} (is|was) missing; why was my {item} {option}; i didn't (like|enjoy) the {item} (yesterday|last time); i didn't (ask for|want) it {option} last time
    ({item}|{item}{option}|{category}|เนื้อ|ข้าว|น้ำ)(แข็งเหมือนหิน|เหนียวเหมือนยาง|จืดเหมือนน้ำเปล่า|เค็มปี๋|แห้งผาก|แฉะไปหมด|เหม็นหืน|เหมือนของค้าง|เหมือนจะบูด|ข้างในยังดิบ|มันเยิ้ม|ไม่มีรสชาติ|เย็นเจี๊ยบไม่ได้อุ่น|หน้าเละ|กลีบร่วงหมด|รสเพี้ยน)(เลย|อะ|)
    (แก้ว|กล่อง|ถุง|ฝา|ขวด|ห่อ)(แตก|ขาด|บุบ|หลุด|ฉีก|ปิดไม่แน่น|เปิดอ้า)(มา|ตอนมาถึง|)( หกเลอะเทอะ| น้ำไหลออกหมด| ของเละหมด|เลย); (ได้|ให้)({item}|เนื้อ|เครื่อง|)(มา|)(นิดเดียว|น้อยกว่าเดิม|ครึ่งเดียว|ไม่เต็มแก้ว|ชิ้นจิ๋วเดียว)( ไม่คุ้มเลย|เอง); (ปริมาณ|คุณภาพ|รสชาติ|ฝีมือ|ขนาด)(ลดลง|แย่ลง|ตก|ดรอปลง|เล็กลง)(เยอะ|มาก|ไปเลย)
    สั่ง{item} {n} ({unit}|)(แต่|)(ได้|มา|ได้มา|ส่งมา|ในถุงมี)(แค่|) {n} ({unit}|เอง|); สั่ง{item}(ไป|) {n} (ได้|มา)(แค่|){unit}เดียว; (สั่ง|ขอ|บอก)({option}|{item})(ได้|ได้มาเป็น|กลายเป็น|มาเป็น)({option}|{item})(เฉยเลย|ซะงั้น|); (เปิดถุงมา|แกะดู|ถึงบ้าน)(ไม่มี|ไม่เจอ|ขาด)({item}|{option}|น้ำจิ้ม); (อันนี้|ที่ได้มา)ไม่ใช่({option}|{item}|ของที่สั่ง)
    (กิน|ทาน|ดื่ม)({item}|ของร้าน|)(เมื่อวาน|เมื่อคืน|)(ไป|)แล้ว(ปวดท้อง|ท้องร่วง|ท้องเสียทั้งบ้าน|พะอืดพะอม|มวนท้อง)
    (the|my|that) {item} (was|is|were) (like rubber|like cardboard|rock hard|dry as dust|swimming in oil|frozen in the middle|barely warm|tasteless|all ice|half empty|falling apart|a mess|mediocre|tiny|smaller than before|past its best|flat|rancid|squashed|melted|dead on arrival)
    the (lid|box|bag|cup|container|seal) (was cracked|had split|fell off|burst|was open|tore) (and it leaked|and made a mess|); (the portions|the quality|the taste|your standards) (have shrunk|has gone downhill|has slipped|isn't what it was|got worse); (this|that|what i got) (is not|isn't|wasn't) ({option}|a {item}|what i paid for|what i expected|worth the money)
    i (ordered|paid for|asked for) {n} {item} (but|and) (only got|received|there's only|you sent) {n}; (only|just) {n} {item} (arrived|came|turned up|was in the bag); there's no ({item}|{option}) in (the bag|my order); (the|your) {item} (gave me a stomach ache|made me feel ill|upset my stomach|has turned sour|smells bad)`,
  complaint_service: `
    (เมื่อวาน|รอบก่อน|วันนี้|ครั้งที่แล้ว|)(รอนาน|ส่งช้า|ทำช้า|ช้า|บริการแย่|บริการห่วย|ตอบช้า|มาสาย|แย่|ผิดหวัง)(มาก|เกินไป|สุดๆ|จริงๆ)( ไม่ไหวเลย| ปรับปรุงด้วย| ไม่ประทับใจ|)
    (พนักงาน|คนส่ง|ไรเดอร์|แคชเชียร์|คนขาย)(พูดจาไม่ดี|หน้าบึ้ง|หยาบคาย|ไม่สุภาพ|ไม่สนใจลูกค้า|มารยาทแย่|โยนของ|ทอนเงินผิด|เหวี่ยงใส่); (ขอ|อยาก|จะ)(ร้องเรียน|ติ|คอมเพลน)(หน่อย|เรื่องบริการ|)
    รอ(ตั้ง|ไป|เป็น)( {n} นาที|ชั่วโมง|ครึ่งชั่วโมง)(กว่าจะได้| ช้ามาก|); (ร้าน|โต๊ะ|ห้องน้ำ)สกปรกมาก; (คิดเงิน|เก็บเงิน)(เกิน|ผิด|ซ้ำ); ส่งผิดบ้าน; โดนแซงคิว; จะไม่สั่งอีกแล้ว
    (the|your) (staff|rider|driver|cashier|service) (was|were|is) (rude|so slow|terrible|unfriendly|awful|careless) (yesterday|to me|); (i|we) (waited|had to wait) (an hour|{n} minutes|forever|far too long) (last time|yesterday|)
    (delivery|my order|it) (was|came|arrived) (very late|late again|{n} minutes late); (i want to|i'd like to) (complain|make a complaint); (very disappointed|terrible service|worst experience|not happy at all|never ordering again|you overcharged me|the place was filthy)
    (not happy|really unhappy|quite upset) (with my order|with you|about last time); (the|your) (rider|driver) never (came|arrived); (you charged me|i got billed) (twice|too much); ทำไม(ช้า|นาน|บริการแย่)(จัง|ขนาดนี้|แบบนี้)
    (พนักงาน|น้องที่ร้าน|คนส่ง|ไรเดอร์|คนรับออเดอร์)(ทำหน้าไม่พอใจ|ตะคอก|เมิน|พูดห้วนๆ|มัวเล่นมือถือ|ไม่โทรบอก|ทิ้งของไว้หน้าบ้าน|ทำของตก|ด่าลูกค้า|ไม่ขอโทษสักคำ)(ใส่|เลย|); (ทัก|โทร|ถาม)ไป(ตั้งนาน|หลายรอบ)(ไม่มีใครตอบ|ไม่มีคนรับ|ก็เงียบ); (ทำแบบนี้|บริการแบบนี้|เป็นแบบนี้)(ไม่ไหว|ไม่น่ารัก|ไม่ถูก|เกินไป|เสียลูกค้า)(เลย|); นัด(เที่ยง| {n} โมง)(มาส่ง|ได้ของ)(บ่าย|เย็น)
    (the|your) (waiter|barista|guy at the counter|courier|server) (ignored us|snapped at me|had an attitude|rolled her eyes|shouted at me|dumped it at the gate|never called|gave me the wrong change); (no one|nobody) (replied|picked up|served us|apologised|told me) (for ages|all morning|); (this is|that's|it's) (ridiculous|a joke|outrageous|not good enough|appalling|really annoying); ({n} minutes|over an hour) (of waiting|late) (is absurd|come on|seriously); you (short changed|ripped off|ignored) me`,
  complaint_answer: `
    (รหัสไวไฟ|รหัส|ที่อยู่|เวลา|ราคา|ข้อมูล|พิกัด|เบอร์|แผนที่)ที่(บอก|ให้|แจ้ง|ส่ง|ตอบ)(มา|ไว้|)(ผิด|ไม่ถูก|ใช้ไม่ได้|ไม่ตรง|ไม่จริง|เข้าไม่ได้); (ตอบผิด|บอกผิด|ให้ข้อมูลผิด|ตอบมั่ว)
    (ไหน|ร้าน|บอท|เมื่อวาน|)(บอกว่า|แจ้งว่า|ตอบว่า)(มีที่จอดรถ|รับบัตร|เปิด|พาหมามาได้|ส่งฟรี|มีปลั๊ก|รอ {n} นาที) (แต่|พอไปถึง|ไปจริง)(ไม่มี|ไม่ได้|ไม่ใช่|ปิด|ไม่เห็นมี|ไม่รับ)(เลย|)
    you (told me|said) (there was parking|you take cards|you were open|the password was abc|dogs were allowed|it was {n} baht) (but|and) (there wasn't|it's wrong|you don't|that's not true|it didn't work|they said no)
    the (password|address|price|information|directions|number|answer) you (gave me|sent|told me) (is wrong|was wrong|doesn't work|was incorrect|is out of date); you gave me (wrong|bad) information
    (the|that|your) (wifi password|code|map|address|phone number) (is wrong|doesn't work|isn't right); (รหัสไวไฟ|แผนที่|เบอร์ร้าน)(ผิด|ใช้ไม่ได้)`,
  refund: `
    (ขอ|อยากได้|ต้องการ|จะขอ|รบกวน)(เงินคืน|คืนเงิน|รีฟันด์|ตังค์คืน|เงินค่า{item}คืน)(ได้ไหม|ด้วย| {n} บาท|); (คืนเงิน|คืนตังค์|โอนคืน)(ให้|มา|)(ด้วย|หน่อย|ได้ไหม|เลย)
    ({item}เสีย|ได้ของผิด|กินไม่ได้เลย|โอนเกิน|โอนซ้ำ|ของไม่มาส่ง|{item}ไหม้|มีแมลงใน{item}) (ขอเงินคืน|คืนเงินด้วย|ขอคืนเงิน|ช่วยโอนคืน)
    (i want|i'd like|can i get|give me|i demand|i expect) (a refund|my money back|a full refund|a partial refund) (please|for the {item}|); (please|can you) (refund|reimburse|pay back) (me|my order|the {item}|{n} baht)
    (the {item} was bad|it never arrived|i paid twice|wrong order) (i want a refund|refund please|money back please)`,
} satisfies Phrases;
