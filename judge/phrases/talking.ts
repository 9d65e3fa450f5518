import type { Phrases } from './template.js';

/** Replies, courtesies and talk that asks for nothing. */
export const TALKING = {
  yes: `
    (ใช่|ถูกต้อง|ถูก|โอเค|ตกลง|ได้|เรียบร้อย|ครบ)(แล้ว|เลย|ตามนี้|)( ขอบคุณ| ทำได้เลย| สั่งเลย|); (ยืนยัน|คอนเฟิร์ม)(ออเดอร์|รายการ|ตามนี้|การจอง|คำสั่งซื้อ|)
    (เอา|จัด|สั่ง|ทำ|จอง)(ตามนี้|ตามนั้น|แบบนี้|)เลย; ไม่มีปัญหา; ไม่มีอะไรแก้; รายการถูกต้อง; (chai|dai|tok long|ao loei) (krub|ka|)
    (yes|yeah|yup|sure|ok|alright|perfect|great) (please|thanks|go ahead|that's right|that's correct|do it|place it|); (that|it all|everything) (looks|sounds|is) (good|right|fine|correct)
    (please|i|) confirm (the order|it|my booking|); (go ahead|go for it|let's do it|works for me|all good|place the order|that works|absolutely|book it|you got it|spot on)
    (ใช่|โอเค|ได้|ถูกต้อง|ยืนยัน|ตกลง) (ไม่ต้องแก้อะไร|ไม่เพิ่มแล้ว|ไม่มีเพิ่มเติม|เดี๋ยวขับรถไปรับ|เดี๋ยวลงไปเอา|รอเลย|หิวแล้ว|ฝากด้วย|ตรงทุกอย่าง|ตามที่สรุปมา|เริ่มทำได้)
    (yes|yeah|yep|ok|correct) (i'm happy with it|nothing to change|that's what i'm after|you can start|send it through|looking forward to it|that's my order|i'm certain|get it started)
    (that would be|that'll be|that is) (great|lovely|perfect|fine|ideal); (you can|feel free to|please) (proceed|go ahead|submit the order|put that through|start on it)`,
  no: `
    (ไม่|ไม่ใช่|ไม่ถูก|ยังไม่ใช่|ผิด|ไม่ยืนยัน|ยังไม่ยืนยัน|ไม่ตกลง|ไม่โอเค|ไม่ต้อง|ไม่ดีกว่า|อย่าเพิ่ง|เดี๋ยวก่อน|ยังก่อน|รายการไม่ถูก|ไม่ใช่แบบนี้|ไม่เป็นไร|mai chai|mai ao)
    (อย่า|ไม่ต้อง|ไม่|ไม่ได้จะ|อย่าเพิ่ง)(ยกเลิก|ลบ|ลบข้อมูล|สั่ง); (no|nope|nah) (thanks|thank you|that's wrong|not that|keep it|)
    (that's|this is) (not right|wrong|not what i said|incorrect|not it); (not yet|wait|hold on|hang on|not quite|not really); (don't|do not|please don't) (cancel|delete|erase|confirm|place) (it|my order|my data|anything|yet)
    (don't|please don't|never) forget (me|about me|us); (อย่าลืม|ห้ามลืม)(ฉัน|หนู|เรา|กัน)`,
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
    (loved|love|really enjoyed|my kids loved|everyone liked|we adored) (the|your) ({item}|food|place) (yesterday|last week|); best {item} (ever|i've had|in town); (great job|keep it up|you guys are the best|you rock|five stars|yummy)
    ({item}|{category}|ของ|อาหาร)(ร้านนี้|ของป้า|ของพี่|ที่นี่|เจ้านี้)(คือดี|คือที่สุด|ที่หนึ่ง|ยืนหนึ่ง|ไม่เคยผิดหวัง|กินไม่เคยเบื่อ|ฟินสุด|เลิศ|นัวมาก|ละมุนมาก|เข้มข้นถึงใจ|กรอบนอกนุ่มใน|ละลายในปาก|หากินที่อื่นไม่ได้|เหมือนที่ยายเคยทำ)
    (กิน|อุดหนุน|ซื้อ)({item}|ร้านนี้|)มา(ตั้งแต่เด็ก| {n} ปี|หลายปี) (รสชาติไม่เคยเปลี่ยน|ยังอร่อยเหมือนวันแรก|หาใครเทียบไม่ได้|ที่อื่นสู้ไม่ได้เลย); ไม่มี(ที่ไหน|ใคร|เจ้าไหน)(ทำ{item}|)(อร่อยเท่า|ดีเท่า|สู้)(ร้านนี้|ป้า|ที่นี่)
    {item}(เมื่อวาน|ที่ซื้อไป|วันก่อน|เมื่อคืน)(หมดเกลี้ยง|แป๊บเดียวหมด|ลูกแย่งกันกิน|กินเรียบ|เพื่อนชมกันใหญ่|แม่ยิ้มไม่หุบ|ยังสวยอยู่เลย|รสชาติกำลังดี|ไม่หวานไป พอดีเลย); (ชอบ|รัก|ปลื้ม)(ร้านนี้|บรรยากาศร้าน|ฝีมือป้า|แพ็คเกจ|หมาที่ร้าน)(มาก|จัง)
    (the|your|that) {item} (was|is|are) (unreal|divine|heavenly|incredible|spot on|top notch|out of this world|a big hit|so addictive|insanely good|on point|superb|stunning|just right|worth every baht|gone in minutes)
    (nobody|no one|nowhere else) (makes|does) {item} (as well as you|like yours|better); (that|your) {item} (made my morning|hit the spot|blew me away|saved my life|never disappoints|reminds me of home|went down a treat); i (can't stop thinking about|am obsessed with|keep telling everyone about) (your|that) {item}
    (what a|such a) (lovely|cute|cosy|great) (shop|place|garden|team); (my dog|the kids|my mum) (adores|loved|had a great time at) your (place|garden|shop)
    (best|finest|tastiest|nicest) ({option}|) {item} (i've ever had|i've tasted in years|in bangkok|this side of the river|on the island|around)
    {item}(ของ|ฝีมือ|)(เจ๊|ป้า|เฮีย|ลุง|ร้านนี้)(นี่|)(สุดจริง|ของแท้|ไม่ธรรมดา|จัดจ้านได้ใจ|ตัวจริง|ไม่มีใครเกิน|เยียวยามาก|กินแล้วมีแรง|ทำให้นึกถึงตอนเด็ก|ทำเอาติดเลย|เข้มสะใจ); {item}(ที่อื่น|ร้านอื่น|เจ้าดัง|ในห้าง)(เทียบไม่ติด|ยังแพ้|ชิดซ้ายไปเลย|สู้ของที่นี่ไม่ได้)
    (that|this|your) {item} (is dangerously good|ought to win a prize|is a work of art|is pure comfort|is something else|has ruined all others for me|deserves a medal|is everything|is the real deal)`,
  chat: `
    (กำลังไป|กำลังออกจากบ้าน|ใกล้ถึงแล้ว|ถึงแล้ว|อยู่หน้าร้านแล้ว|เดี๋ยวเจอกัน|รถติดนิดหน่อย|ไปช้าหน่อย|เดี๋ยวลงไปรับ|รอแป๊บ|แป๊บนึง|บาย|ฝันดี|อ๋อ|อืม|เข้าใจแล้ว|รับทราบ|ฮ่าๆ|อิอิ|เสียดายจัง|ว้าว)
    (ไว้|เอาไว้|เดี๋ยว)(วันหลัง|คราวหน้า|พรุ่งนี้|โอกาสหน้า|ว่างๆ)(ค่อยสั่ง|มาใหม่|จะมาลอง{item}|ค่อยเอา{item}|แวะไป|); (อาจจะสั่ง{item}|ขอคิดดูก่อน|ขอดูก่อน|ถามเพื่อนก่อน|เดี๋ยวทักไปใหม่|แค่ถามเฉยๆ|ยังไม่ได้จะสั่ง|เดี๋ยวโอนให้|ทักผิด|ส่งผิดแชท)
    (วันนี้|ตอนนี้)(ยังไม่|ขอไม่|คงไม่)(สั่ง|รับ|กิน|ซื้อ)({item}|)( ไว้คราวหน้า| อิ่มแล้ว|); (เมื่อวาน|เมื่อเช้า|อาทิตย์ก่อน)(เพิ่ง|ไป|)(กิน|ซื้อ|ได้ลอง){item}(มา|ไปแล้ว|ร้านอื่น); (ฝนตกหนักเลย|อากาศดีจัง|เหนื่อยจัง|สุขสันต์ปีใหม่|ขายดีๆ|เห็นรูป{item}แล้วหิว)
    (on my way|almost there|i'm outside|be there soon|running a bit late|see you|see you soon|bye|good night|i see|ah got it|noted|haha|lol|hmm|oh well|just a sec|too bad|wow|have a nice day|happy new year|wrong chat sorry)
    (not today|no {item} today|i'll skip the {item} today|just looking|just asking|not ordering yet) (maybe tomorrow|maybe next time|thanks|); (let me think|i'll ask my friend|i'll get back to you|i'll order later|i'll pay later)
    (i might|maybe i'll|i'll probably) (try|get) the {item} (next time|another day|next week|some day); (thinking about|dreaming of|saw a photo of) (a|your) {item}; {item}(ร้านนี้|ที่นี่)(ดัง|น่ากิน|คนพูดถึงเยอะ)มาก
    (the {item} i bought from you|my {item}) (is doing well|is still going strong|got lots of compliments); (i|we) already have (a|{n}) {item} at home; ที่บ้านยังมี{item}(เหลืออยู่|อยู่ {n} {unit}); i (had|ate|bought|tried) (a|the) {item} (yesterday|this morning|last week|somewhere else|at another place)
    (จอดรถ|ต่อไวไฟ|หาร้านเจอ|ได้ที่นั่ง|ได้ใบเสร็จ|สมัครสมาชิก|ชาร์จแบต|ลงรถไฟฟ้า)(ได้|เสร็จ|เรียบร้อย|)แล้ว( เดี๋ยวเข้าไป| กำลังเดินไป|); (กำลัง|เพิ่ง)(วนหาที่จอด|พาหมาไปเดินเล่น|เลิกงาน|ไปรับลูก|ได้งานใหม่|กลับจากต่างจังหวัด|ย้ายบ้านมา|ไปงานแต่งเพื่อนมา|ออกกำลังกายเสร็จ)(อยู่|เอง|)
    (ที่บ้าน|แฟน|น้องสาว|เพื่อน)(มีหมาสองตัว|เพิ่งได้แมวมา|จะแต่งงานปีหน้า|เพิ่งคลอด|ทำงานธนาคาร|ไปเรียนทำขนม|เปิดร้านเหมือนกัน); (วันนี้|ช่วงนี้)(รถติดมาก|งานเยอะมาก|อากาศร้อนตลอด|ฝนตกทุกวัน|ทำงานที่บ้าน|หยุดงาน|ครบรอบแต่งงาน|เงินเดือนออก|อารมณ์ดี)
    (ไว้|รอ|เดี๋ยว)(สิ้นเดือน|เงินเดือนออก|สอบเสร็จ|ลดน้ำหนักได้|หายป่วย|กลับไทย|ถูกหวย)(ก่อน|) (จะมา|ค่อยมา|จะไป|ค่อย)(จัด|กิน|สั่ง|ซื้อ|ลอง|ถล่ม){item}({option}|); (สักวัน|วันไหนว่าง|ปีหน้า)(จะ|ต้อง)(มาลอง|สั่ง){item}(ให้ได้|)
    (เมื่อก่อน|ตอนเด็กๆ|สมัยเรียน|แต่ก่อน)(ชอบกิน|กิน|เคยทำ|แม่ทำ)({item}|{option})(บ่อยมาก|ทุกวัน|); (เพื่อน|แฟน|เพจรีวิว)(บอกว่า|เล่าว่า|ลงรูป){item}(ร้านนี้ดี|น่ากิน|); (กำลังกิน|นั่งกิน|เพิ่งกิน|ลองทำ){item}(อยู่|เสร็จ|เองที่บ้าน)
    (i've|i|we) (just|finally|) (parked|found a spot|got on the wifi|found the place|got a new job|adopted a puppy|moved house|got back from phuket|finished work|got married|sat down); (i'm|we're) (parking now|walking the dog|at the gym|on the train|stuck in traffic|at a wedding|in a meeting|off work today|at the table by the door)
    (my|our) (dog|cat|kid|sister|boss) (is asleep|turns five today|is getting married|works nearby|says hi|is visiting); it's (so hot|always cold|raining again|my day off|payday|our anniversary) (today|in here|out there|)
    (when i get paid|after my exams|once my diet is over|one of these days|next time i'm in town) (i'll|i'm going to) (get|try|come for) (a|the) {item}; i used to (love|drink|eat|make) ({item}|it {option}) (as a kid|years ago|); (i'm eating|just finished|i tried making) (my|a|your) {item} (right now|at home|)
    (not sure|don't know if|can't decide whether) (i'm ready for|i dare try|i could finish|i should risk) (the|a) {item} (haha|lol|)
    (เรื่อง|){item}(ขอปรึกษาที่บ้านก่อน|ขอถามแฟนก่อน|ขอคิดอีกที|ไว้เดือนหน้าค่อยสั่ง|เดี๋ยวค่อยว่ากัน|ยังตัดสินใจไม่ได้); (let me check with my wife|i'll think|i need to ask the team) about the {item}
    {item}(เอาไว้|ไว้|ขอเป็น|)(รอบหน้า|คราวหน้า|วันหลัง|โอกาสหน้า|มื้อหน้า)(ละกัน|แล้วกัน|); (อด|พลาด|ไม่ได้)(กิน|ลอง|ชิม){item}(เลย|อีกแล้ว|ซะแล้ว); (อยากกิน|คิดถึง|อยากได้){item}(มาก|)แต่(อยู่ต่างจังหวัด|หมอห้าม|ไม่มีตังค์|คุมอาหารอยู่|ออกไปไม่ได้|เพิ่งถอนฟัน)
    {item}(มาถึง|ถึงมือ|มาส่ง)(แล้ว|เรียบร้อย); (ไปรับ|ไปเอา){item}(มา|)แล้ว; (the|my) {item} (is here|has arrived|just came|got here safely); (collected|grabbed|got) (the|my) {item} (already|earlier|just now)
    (i wish i could have|if only i could get|i'd love|shame i can't have) (a|your|the) {item} (but i'm abroad|but i'm on a diet|but i'm broke|but i'm out of town); (i'll hold off on|i'm passing on|staying away from|taking a break from|resisting) (the|your) {item} (for now|this week|today)
    (a|the) {item} is (pretty much a meal|my guilty pleasure|so popular these days|all over instagram|what my gran used to make|an acquired taste)`,
  person: `
    (ขอ|อยาก|ต้องการ|รบกวนขอ)(คุย|พูด|ติดต่อ|แชท)(กับ|)(คน|คนจริงๆ|พนักงาน|เจ้าของร้าน|เจ้าหน้าที่|แม่ค้า|ผู้จัดการ|แอดมิน|เฮีย|เจ๊|ลุง|มนุษย์)(หน่อย|ได้ไหม|โดยตรง|)
    (เรียก|ตาม|ให้|ขอ)(คน|แอดมิน|เจ้าของ|พนักงาน|เจ๊|พี่|แม่ค้า|ลุง)(มาตอบ|ตอบเอง|ให้หน่อย|มาคุย|โทรกลับ|ติดต่อกลับ); (ไม่เอาบอท|ไม่อยากคุยกับบอท|บอทตอบไม่รู้เรื่อง|มีคนจริงตอบไหม|ขอคนตอบ|แอดมินอยู่ไหม|เจ้าของร้านอยู่ไหม|ติดต่อพนักงาน)
    (can i|i want to|i need to|let me|i'd like to|) (speak|talk|chat) (to|with) (a human|someone|the owner|the manager|staff|a person|an agent|somebody real) (please|)
    (get me|connect me to|put me through to|transfer me to) (a human|the owner|your staff|an operator); (human|agent|operator|staff|real person) (please|); (no more bot|i don't want a bot|is there a human there|have the owner call me|please call me back)
    (could|can) (someone|one of your staff|the owner|whoever is in charge) (reply to me|contact me|text me|get back to me|help me)
    (ขอ|อยากได้|เอา)(คนตัวเป็นๆ|มนุษย์|คนจริง|คนดูแลร้าน|คนขาย)(หน่อย|มาตอบ|); (เรียก|ตาม|ปลุก)(ป้า|เฮีย|เจ๊|ลุง|พี่เจ้าของ|คนในร้าน)(มา|ให้)(ที|หน่อย); (ให้|รบกวน)(ทางร้าน|ร้าน|ใครก็ได้|พนักงาน)(โทรมา|โทรหา|ทักกลับ|ติดต่อมา|มาดูแชท)(หน่อย|ด้วย|ที)
    (ไม่อยาก|ไม่ชอบ|เบื่อ|ขี้เกียจ)(คุย|พิมพ์|แชท)กับ(ระบบ|หุ่นยนต์|เอไอ|ข้อความอัตโนมัติ|เครื่องตอบรับ); (ปิดบอท|หยุดบอท|เลิกตอบอัตโนมัติ|ส่งต่อให้คน|ต่อสายเจ้าของ)(ที|หน่อย|ได้ไหม); มี(คน|ใคร)(อ่าน|ดู)(แชท|ข้อความ)(อยู่|)ไหม; มีเรื่อง(อยากคุย|จะแจ้ง|จะถาม)(กับ|)(เจ้าของ|ผู้จัดการ)(เอง|เป็นการส่วนตัว|)
    (i'd prefer|i'd rather have|i only want|can i have|i need) (a real person|a human being|an actual employee|a member of staff|customer support|a live agent|a supervisor); (customer care|support|live agent|a rep|supervisor|help desk) (please|now|)
    (i'd like|could i have|i need) a (word|quick chat|moment) with (the owner|the chef|your boss|someone in charge); (i'm tired of|no more|turn off the|i'm done with) (auto replies|automatic answers|this machine|the chatbot|the ai); (is|does) (a person|any human|somebody) (reading|read|monitor) (this|these messages); (escalate this|pass me on|forward this) (to a person|to the shop|)`,
  my_data: `
    (ร้าน|บอท|คุณ|)(เก็บ|จำ|มี|รู้|บันทึก)(ข้อมูล|)อะไร(เกี่ยวกับ|ของ)(ฉัน|ผม|เรา|หนู)(ไว้|)บ้าง; (ขอดู|ขอ|อยากดู|ขอสำเนา|ส่ง)(ข้อมูล|ข้อมูลส่วนตัว|ประวัติ)(ของฉัน|ของผม|ของเรา|ที่ร้านเก็บไว้|ที่จำไว้); จำอะไรไว้บ้าง; ข้อมูลของฉัน
    what (do you|does the shop) (know|remember|store|keep) about me; (show me|send me|can i see|i want a copy of|export) (my data|my personal data|my information|what you have on me|everything you know about me)
    what (data|information|details) (do you have|have you saved|are you keeping) (on|about) me; my data
    (ร้าน|ระบบ|)(บันทึก|จด|จำ|เก็บ)(อะไร|เรื่องอะไร|ความชอบอะไร)(ของ|เรื่อง)(หนู|ผม|ดิฉัน|เรา)(ไว้|ได้|)บ้าง; (ขอใช้สิทธิ์เข้าถึง|ขอตรวจสอบ|ขอเช็ค|อยากรู้)(ข้อมูลส่วนบุคคล|ข้อมูลที่บันทึกไว้|สิ่งที่ร้านจำไว้|ประวัติการสั่งของฉัน)
    what (have you|has the shop) (got|stored|saved|recorded|learned|noted) (on file|about my preferences|about my orders|on record|so far); (let me see|list|tell me|i'd like to know) (what you remember|what is stored|my saved preferences|what's in my profile|my order history); (subject access|personal data) request`,
  stop_remembering: `
    (ไม่ต้อง|อย่า|หยุด|เลิก|ไม่อยากให้|ไม่ยินยอมให้|ต่อไปไม่ต้อง)(จำ|เก็บ|บันทึก|จดจำ)(ข้อมูล|ความชอบ|ประวัติการสั่ง|อะไรเกี่ยวกับ|ข้อมูลส่วนตัว)(ของฉัน|ของผม|เรา|หนู|)(อีก|แล้ว|); (ปิดการจดจำ|ไม่ต้องจำแล้ว|หยุดจำ)
    (stop|please stop|quit) (remembering|tracking|saving|storing|learning) (me|my orders|my preferences|my data|things about me); (don't|do not|i don't want you to) (remember|track|store|keep|save) (me|my data|my preferences|anything about me); opt me out
    (ไม่ต้อง|อย่า|ห้าม|งด|เลิก)(บันทึก|จด|จำ|ติดตาม|เก็บ)(อะไร|ว่าผมชอบอะไร|พฤติกรรม|ว่าหนูสั่งอะไร|เรื่องของเรา)(ไว้|อีก|ทั้งนั้น|); (ไม่ยินยอม|ไม่อนุญาต|ไม่โอเค|ไม่สบายใจ|ถอนความยินยอม)(ให้|ที่)(ร้าน|)(เก็บ|จำ|ใช้)(ข้อมูล|ประวัติ)
    (don't|please don't|never) (keep|hold|log|record|build) (records|a profile|notes|a history|anything) (on me|about me|of what i buy|); (no more|stop|disable|switch off) (tracking|profiling|personalisation|the memory|data collection|learning from me); i (withdraw my consent|do not agree|object) to (you keeping my data|being tracked|being remembered); i'd rather you didn't (remember|store|save) (my orders|anything|my details)`,
  erase: `
    (ขอ|ช่วย|รบกวน|อยากให้|กรุณา|)(ลบ|ล้าง|ทำลาย)(ข้อมูล|ข้อมูลส่วนตัว|ประวัติ|ทุกอย่างเกี่ยวกับ|บัญชี)(ของฉัน|ของผม|เรา|หนู|)(ทั้งหมด|ออกจากระบบ|ทิ้ง|ให้หมด|ตาม pdpa|); ลืม(ฉัน|ผม|เรา|ทุกอย่างเกี่ยวกับฉัน)(ไปเลย|ให้หมด)
    (please|can you|i want you to|) (delete|erase|wipe|remove|clear) (my data|all my data|my personal information|my history|my account|everything about me|everything you know about me|me from your system); forget (me|everything about me|all about me)
    i want (my data|my details|everything about me) (deleted|erased|removed|wiped)
    (ช่วย|ขอให้|รบกวน|)(เคลียร์|ลบ|ล้าง|รีเซ็ต)(ทุกอย่าง|ทุกเรื่อง|สิ่ง|ข้อมูล)ที่(ร้าน|)(เก็บ|จำ|บันทึก)ไว้(ให้หมด|ที|); (เอา|นำ|ถอน|ลบ)(ชื่อ|ข้อมูล|ประวัติ|เบอร์โทร)(ของ|)(หนู|เรา|ดิฉัน|ผม)ออกจาก(ระบบ|ฐานข้อมูล)(ที|ให้หมด|)
    (purge|destroy|scrub|get rid of|wipe out|delete) (my details|all my info|my profile|all records of me|what you have stored|anything you've kept on me); (take|delete|erase) me (off|from|out of) your (records|files|database|system); (i'm using my|i invoke the) right to (erasure|be forgotten); forget (that i exist|you ever met me|all you know about me)`,
} satisfies Phrases;
