import { allergenPattern } from '../allergens.js';
import { UNIT } from '../facts/lexicon.js';
import { either, MASKS } from './plain.js';

const { item, option, category, n } = MASKS;
const NAME = `[${item}${option}${category}]`;
const ASKING = ' to (?:know|ask|check)';
const CLAUSE_START = '(?<=^|[,.!?] |\\b(?:and|also|but|so|hi|hello|hey|btw|oh|ok|okay|yes|then|sorry) )';

/**
 * Words of one meaning, across both languages. The judge sees each cue as one more word, which carries what it has
 * learnt over to wordings that no phrase has; and a request that would do harm if misread needs its cue.
 */
export const CUES = {
  allergen: new RegExp(allergenPattern()),
  question: either(
    String.raw`\?|(?<!สาย|ผ้า)ไหม(?!้)|หรือ(?!.{0,30}ก็ได้)|เหรอ|
    (?:เท่าไหร่|อะไร|ยังไง|ไหน|เมื่อไหร่|ใคร)(?<!ไม่(?:ได้)?(?:บอก|แพ้|มี)(?:อะไร|ใคร))(?!ๆ? ?ก็|เลย)(?<!เมื่อไหร่(?=เอา|ขอ|ให้))|กี่(?!\S{1,12} ?ก็)|ทำไม|
    (?<!${option}|${item})บ้าง$|ยัง$|สอบถาม|(?:อยาก|ต้องการ)(?:ทราบ|รู้)`,
    `(?<!that's |that is |is |isn't |not |know |of |have |get |just |exactly )(?:what|where|why)|(?<!${NAME} )(?:which|who)|
    (?<!is |'s )how(?! about| are you|'s it going)|when (?:do|does|is|are|will|can)|
    (?<!how )(?:do|does|did|are|have|will) you|is there|are there|
    (?:want|wanted|need|like)${ASKING}|wondering(?! if i c\\w+ (?:get|have|order))|
    ${CLAUSE_START}(?:(?:is|are)(?= (?!\\w+(?:ing|ed)\\b))|(?:will|would) (?:the|
    it|they|my)|does|any|anything|got(?= any| ${NAME})|do (?:i|we|the)|(?:can|could|
    may|should) (?!(?:i|we|you) (?:please |also |just )?(?:get|have|order|add|make|
    put|give|grab|(?:do|try|take|go with) (?:the|a|an|${n}|${NAME}))))`,
  ),
  /** A question in form that asks for a favour. */
  favour: either('ได้(?:ไหม|หรือเปล่า|เปล่า)', '(?:can|could|may|would|will) (?:i|we|you)|possible'),
  want: either(
    `ขอ(?![งบ]|โทษ|ถาม|ดู|ราคา|สูตร)|(?<!ไม่)เอา(?!เปรียบ|ใจ)|(?<!ที่|เคย|ไม่|ได้|เพิ่ง)สั่ง(?!ไป)|ต้องการ(?!ทราบ|รู้|ถาม|สอบถาม)|อยาก(?:ได้|กิน|ลอง)|
    (?:^| )(?:รับ|จัด|เพิ่ม)${NAME}`,
    `(?:can|could|may) (?:i|we) (?:please |also |just )?(?:get|have|order|grab|do|try)|
    (?:i|we)(?:'d|d| would)(?: also)? (?:like|love)(?!${ASKING})|
    (?:i|we)(?:'ll|ll| will)(?: also| just)? (?:have|take|get|try|order|go|do|grab)|
    (?:i|we) (?:also |just )?(?:want|wanted|need|wanna)(?!${ASKING})|(?:give|get|make|bring|send) (?:me|us)|
    let me (?:get|have|try)|gimme|add|(?:place|put in) (?:my|an) order|
    (?:can|could) you (?:please )?(?:get|prepare)(?= (?:an? |${n}|${NAME}))|if i order|to order|
    i could (?:get|have|order)`,
  ),
  counted: new RegExp(
    `${item}[ ${option}]{0,8}(?:x|${UNIT})? ?${n}|${n} ?x?(?:[ ${option}]{0,3}[a-z]+ of )?[ ${option}]{0,8}${item}`,
  ),
  past: either(
    `เมื่อวาน|มื้อวาน|เมื่อเช้า|เมื่อคืน|วันก่อน|(?:ครั้ง|คราว|รอบ|มื้อ|(?<!เงิน|โอน|ตัง|เที่ยง|ขอ)คืน|หน|แก้ว|จาน|ชาม|กล่อง|อาทิตย์|สัปดาห์)ก่อน|(?<!${n})ที่แล้ว(?!ก็|กัน|แต่)|ที่ได้(?:มา|รับ)|
    ที่ซื้อไป|ที่ส่งมา|^ได้(?:รับ)?${item}แล้ว|ได้รับแล้ว|ให้กินแล้ว|ล่าสุด(?<!ออเดอร์ล่าสุด)|ที่บ้าน(?:ก็|ยัง)?มี${item}|(?:ซื้อ|เอา)${item}มาฝาก|ร้าน(?:อื่น|ข้างๆ|นั้น|โน้น)ขาย|ยัง(?:เหลือ|มี)${item}(?:อยู่)?ในตู้|
    (?:กิน|ทาน|ดื่ม|ซัด)${item}${option}?ไป${n}|มี${item}.{0,14}แล้ว(?!ก็|กัน)|(?:ซื้อ|ได้)(?:ไป|มา)จากร้าน|
    (?:แกะ|เปิด)(?:ถุง|กล่อง|ฝา|ห่อ|ออก)?(?:มา|ดู)(?!กี่|นาน)`,
    `yesterday|last (?:time|week|night)|the other (?:day|night)|(?<!i |i just )was|were|tasted|why did|
    you (?:made|gave|kept)|came(?! up)|arrived|wasn't|weren't|you sent|(?:i|we) (?:got from|bought|already have|already got|still have)|
    (?:i|we)(?:'ve| have)? (?:already |just )?(?:had|eaten)(?= (?:an? |${n} |the |your )?(?:${option} )?${item})|(?:ate|drank|finished|devoured)(?= (?:${n}|all|the))|sells`,
  ),
  placed: either(
    'ที่สั่ง|สั่งไป|เมื่อกี้|เมื่อกี๊|ตะกี้|ออเดอร์(?:เดิม|ล่าสุด|ที่แล้ว)',
    `ordered|(?<!place |put in )(?:my|that|last|previous) order(?! is (?:for\\b|an?\\b|${n})| for)`,
  ),
  edit: either(
    'เปลี่ยน|แก้(?![วง])|(?<!สั่ง|ซื้อ)แทน|ดีกว่า|เลื่อน|ย้าย|ลืมบอก|หมายถึง|ต้องเป็น',
    `change|switch|swap|instead|make (?:it|that|them|those|mine|the)|actually|meant|should be|remove|modify|
    replace|reschedule|move|amend|edit`,
  ),
  price: either(
    'เท่าไหร่|กี่บาท|ราคา|กี่ตัง|ขายยังไง|ละ ?\\?|คิดยังไง|คิดเพิ่ม|เงินเพิ่ม|แพง',
    'how much|prices?|costs?|charg(?:e|ed|ing)(?! (?:my|a|the))|tao ?rai|baht|going for|set me back|the damage(?= for| on|\\?|$)|pay for an?',
  ),
  sum: either(
    'ทั้งหมด|รวม|ยอด|คิดเงิน|เช็คบิล|สรุป(?:ออเดอร์|รายการ|ให้)|ทวน',
    'total|altogether|all together|owe|bill|come to|so far',
  ),
  stock: either(
    'ยังมี|เหลือ(?:ไหม|อยู่|กี่|หรือ)|หมด(?:ยัง|หรือ|แล้ว|ไหม)|มี.{0,14}(?:ไหม|หรือเปล่า)',
    'available|in stock|sold out|left|(?:do you|you) (?:still )?(?:have|got|sell)',
  ),
  hours: either(
    'เปิด|(?<!ตา|ฝา|คอ)ปิด(?!เทอม)|หยุด(?!จำ|เก็บ)|(?:วันนี้|พรุ่งนี้|(?:เสาร์|อาทิตย์)(?:นี้)?)ขายไหม|ขายถึง|กี่โมง|กี่ทุ่ม|เวลาทำการ',
    'open|opens|opening|close|closes|closed|closing|you (?:pack|wrap) up|hours|shut|what time|how (?:late|early)|(?:un)?till? when',
  ),
  contains: either(
    'แพ้|ส่วนผสม|ส่วนประกอบ|ทำจาก|ผสม|วัตถุดิบ|ใส่อะไร',
    "allerg\\w+|contains?|ingredients?|made (?:of|from|with)|what's in|what is in|intoleran\\w+",
  ),
  delivery: either('ส่ง|เดลิเวอรี', 'deliver\\w*|shipping'),
  pay: either(
    'โอน|จ่าย|ชำระ|สลิป|สแกน|พร้อมเพย์|บัญชี|คิวอาร์|เงินเข้า|ยอดเข้า',
    'pay|paid|payments?|transfer\\w*|slip|promptpay|qr|money|account|sent|oo?n laew',
  ),
  settled: either(
    '(?:โอน|จ่าย|ชำระ|สแกน).{0,30}(?:แล้ว(?!ก็|กัน)|เรียบร้อย|ละ(?= |$))|แจ้งโอน|สลิป',
    `paid|transferred|sent (?:(?:the|you) (?:money|payment)|${n} (?:for|baht))|payment (?:is )?(?:sent|done|made)|slip`,
  ),
  ready: either(
    `(?<!เพิ่ง\\S{1,20})เสร็จ(?!(?:แล้ว)?(?:ช่วย|ถ่าย|โทร|ทัก))|(?:ได้|มา|ส่ง|ถึง|ออก|คิว|ทำ)(?:หรือ)?ยัง(?!ไง)|ถึงไหนแล้ว|อยู่ไหนแล้ว|อีกนาน|อีกกี่|
    ยังไม่(?:มา|ถึง|ได้(?:รับ|ของ|เลย))|สถานะ|ตามออเดอร์`,
    "ready|yet|(?<!no )longer|status|eta|any (?:news|update)|still waiting|where(?:'s| is| are) my|on its way|hasn't (?:come|arrived)",
  ),
  cancel: either(
    `ยกเลิก|แคนเซิ|(?:ไม่เอา|ไม่สั่ง|ไม่รับ|ไม่ซื้อ|ไม่ต้อง(?!ส่ง|มาส่ง|ถาม|จำ|ใส่)|ไม่จอง|ไม่ไป).{0,8}(?:แล้ว|ละ)|เปลี่ยนใจ|(?:ขอผ่าน(?!ทาง)|ขอบาย|ถอน(?:ออเดอร์|รายการ)|ไม่(?:เอา|สั่ง|รับ)ดีกว่า|ช่างมัน|ลบทิ้ง|ล้มเลิก|ไม่ทันแล้ว|งดออเดอร์)|
    สั่งผิดร้าน|(?:ล้าง|ลบ)(?:รายการ|ออเดอร์|ตะกร้า)`,
    `cancel\\w*|cancle|never ?mind|nvm|forget (?:it|the|about)|scrap|scratch|call (?:it )?off|start over|
    clear|drop the|(?:don't|won't|no longer) (?:want|need)(?! ${option}| (?:it|them) (?:too|so|very|with|that|${option}))|changed my mind|
    don't (?:make|prepare) (?:it|them|the order)(?! (?:too|${option}))|yok lerk|(?:i'll|i will|gonna|to) pass(?! by| it| the| through)|withdraw|abort|void|bin (?:it|that|the)|won't be needing|call (?:the|my) order off|
    (?:skip|leave|drop) it|don't bother`,
  ),
  /** Turns a request round: "don't cancel". */
  refusal: either(
    '(?:ไม่|อย่า)(?:ต้อง|ได้|เพิ่ง|อยาก|ได้จะ|ให้)?(?:ยกเลิก|แคนเซิ|ลบ)|ยังไม่(?:ได้)?(?:โอน|จ่าย|ชำระ)|ไม่(?:ต้อง|ได้ขอ|เอา)\\S{0,8}คืน',
    `(?:don't|do not|not|never|didn't)(?: want to| want you to)? (?:cancel|delete|erase)\\w*|
    (?:haven't|not|didn't)(?: yet)? (?:paid|pay|transfer\\w*)|(?:no|don't (?:need|want) a) refund`,
  ),
  supposing: either('ถ้า|หาก|สมมติ|นโยบาย|แล้วจะเป็น', 'if|policy|in case|what happens'),
  book: either(
    `จอง|โต๊ะ|สำรอง|ที่นั่ง|ที่ว่าง|ว่างไหม|กันที่|(?:เลื่อน|ยกเลิก|ขอ)นัด|${n}(?:คน|ท่าน)`,
    'book\\w*|reserv\\w+|table|seats?|party of|(?:room|space) for|people|of us',
  ),
  discount: either(
    `ลด(?![่-๋ะ-ู]|น้ำ|ความ|หวาน|เผ็ด)|ถูกกว่า|ถูกลง|ต่อราคา|ปัดเศษ|ปัดเป็น|ราคา(?:พิเศษ|คนกันเอง|มิตรภาพ)|ถ้วน|ฟรี|แถม|(?:คิด|เหลือ|จ่าย) ?${n}`,
    `discounts?|(?<!leave |left |take |call |it |them |drop |gone |right |i'm |was |\\ba . )off|cheaper|deal|lower|better price|round|pay less|
    do it for|knock (?:\\S+ ){1,3}off`,
  ),
  refund: either(
    '(?:เงิน|ตัง|โอน).{0,14}(?<!เมื่อ|กลาง|ทั้ง|เที่ยง)คืน(?!นี้)|คืน(?:เงิน|ตัง|ค่า)|รีฟัน|เคลมเงิน|โอนกลับ',
    'refund\\w*|money back|reimburse|(?:baht|pay|paid|pay me|give me) back|return (?:my|the) (?:money|payment|\\S+ baht)',
  ),
  human: either(
    'คุย|พูด|ติดต่อ|แอดมิน|เจ้าของ|พนักงาน|เจ้าหน้าที่|ผู้จัดการ|คนจริง|คนตอบ|มาตอบ|ตอบเอง|ขอสาย|บอท|โทรกลับ',
    `speak|talk|human|(?:a|real|live|actual) person|owner|manager|staff|agent|operator|someone|somebody|
    admin|(?:ro)?bot|(?:call|message|text|ring|contact) me|in charge|employee`,
  ),
  data: either(
    'ข้อมูล|ประวัติ|เกี่ยวกับ(?:ฉัน|ผม|เรา|หนู)|ลืม(?:ฉัน|ผม|เรา|หนู)|จำอะไร|(?:ต้อง|หยุด|เลิก|อย่า|การ|ให้)(?:จด)?จำ',
    `(?:my|personal|what) (?:data|info|information|details|history|account|preferences|records?)|
    (?:about|on|forget|remember|remembering|track|tracking|erase|delete) me|remembering|opt (?:me )?out|pdpa`,
  ),
  erase: either('(?<!แก)ลบ|ล้าง|ทำลาย|ลืม', 'deleted?|erased?|wiped?|removed?|clear|forget|forgotten'),
  habit: either(
    `ตลอด|(?<!เหมือน ?)ทุก(?:ครั้ง|ที|รอบ)|ทุกออเดอร์|ทุก(?:แก้ว|จาน|ชาม|เมนู)(?:ของ|ที่สั่ง)|เสมอ|
    (?<!ลูกค้า|ขา|เมนู|ชุด|ร้าน|เจ้า|ออเดอร์) ?ประจำ(?!วัน|เดือน)|ทุก(?:มื้อ|เช้า|หน(?!้)|คราว|เที่ยว|บิล)|มาตรฐาน|ตายตัว|ค่าเริ่มต้น|ยืนพื้น|บันทึกไว้|ไม่ว่า.{0,20}ก็|ไม่ต้องถาม|ทีหลัง(?:ขอ|เอา|ไม่|อย่า)|นับจาก|
    (?:ครั้ง|รอบ|คราว)(?:ต่อ|ถัด|หน้าๆ)|จดไว้|ถาวร|ถ้าไม่(?:ได้)?บอก|
    (?:อย่า|ไม่เอา|ไม่ต้อง).{0,20}อีก(?:แล้ว|เลย|$)|สาย${option}|
    ปกติ(?:แล้ว)? ?(?:ผม|เรา|หนู|ฉัน|พี่|เค้า|จะ|ไม่|กิน|ดื่ม|ทาน|สั่ง|ชอบ|เอา|ใช้|ใส่)|ต่อไป|จากนี้|ต่อๆไป|จำไว้|จำด้วย|ช่วยจำ|
    ฝากจำ|ทีไร|(?:คราว|ครั้ง)หน้า(?:ขอ|เอา|ไม่|อย่า)`,
    `(?<!as )always|usually|normally|generally|never(?! mind| \\w+ed\\b| came| got)|every time|from now on|
    future|going forward|remember|default|keep in mind|whenever|forever|put me down as|each time|every (?:single )?(?:order|visit|single time)|all my|for good|
    permanent\\w*|as a rule|as standard|my standard|for the record|make a note|here on|henceforth|ever again|typically|unless i|stop (?:giving|putting|adding)`,
  ),
  liking: either(
    'ชอบ|โปรด(?!ด)|เกลียด|เลิก(?:กิน|ดื่ม|ทาน|ใส่|ใช้|สั่ง)|เบื่อ|ไม่(?:กิน|ทาน|ดื่ม)|(?:กิน|ดื่ม|ทาน)แต่|หันมา|ห้ามกิน|เอียน|ไม่ปลื้ม|ไม่อิน|ไม่ใช่ทาง',
    `prefers?|(?:i|don't|not|longer|really) (?:likes?|loves?)|likes|loves|favou?rite|hates?|dislikes?|
    can't stand|fan of|(?:don't|stopped|quit|up) (?:eat|drink)\\w*|gone (?:right )?off|(?:isn't|not) for me any ?more|i take (?:mine|it|my)|gave up|given up|no longer|
    no more|only (?:eat|drink|take)|switched|go[- ]to|i'm (?:off|over|done with)|my thing|(?:i'm|am) an? ${option} (?:person|guy|girl|kind)|(?:sick|tired) of`,
  ),
  usual: either(
    'เดิม|(?<!ลูกค้า ?|ขา ?)ประจำ|อย่างเคย|ตามเคย|(?:อย่าง|แบบ|เหมือน|อัน)เก่า|ที่เคย|เหมือน(?:ทุก|ครั้ง|คราว|รอบ|เมื่อ|เคย)',
    'usual|usually|normally|same|regular|again|repeat|reorder|always|last time|derm|doem',
  ),
  excess: either(
    `(?<!(?:ไม่|อย่า).{0,10}|ขอ.{0,12})(?:เกิน|(?:หวาน|เค็ม|ขม|จืด|เผ็ด|เปรี้ยว|เข้ม|มาก|น้อย|
    แรง|แข็ง|${option})ไป(?!ก่อน|รับ|ส่ง|ด้วย|เอา|ฝาก|ให้|เลย|แล้ว|ตลอด))|จน(?:กิน|ทาน|ดื่ม|แสบ|ปวด|เลี่ยน|ลิ้น|นอนไม่|น้ำตา|ท้อง)|(?:กิน|ทาน|ดื่ม)ไม่(?:ลง|หมด|ไหว)(?!แน่|หรอก)`,
    `(?<!not |n't .{0,12})too (?!please|thank|and\\b|late)[a-z]+|not [a-z]+ enough|
    (?<!not |n't .{0,12})too(?= ${option})|overly`,
  ),
  fault: either(
    `(?:แข็ง|ขม|เค็ม|จืด|คาว|เหนียว)(?:มาก|จัง)|แปลกๆ|แย่|ห่วย|ผิดหวัง|ไม่อร่อย|ไม่สด|บูด|เหม็น|(?<!ไม่|ไม่เอา)ไหม้|
    (?<!${option}|ไข่|ดาว|ขอ)ไม่สุก|เหี่ยว|ช้ำ|เละ|ขึ้นรา(?!คา)|ราขึ้น|รั่ว|ช้าจัง|แมลง|เส้นผม|ไม่ครบ|ไม่ตรง|ไม่คุ้ม|กว่าในรูป|
    หายไป|ผิด|ช้ามาก|ช้าเกิน|ส่งช้า|รอนาน(?!ไหม|หรือ|แค่|เท่า|มากไหม)|หยาบ|ไม่สุภาพ|ไม่ดี|สกปรก|ร้องเรียน|ใช้ไม่ได้|ไม่ประทับใจ|
    ไม่พอใจ|ไม่โอเค|ชืด|คราบ|ลืมใส่|แต่ได้|เอาเปรียบ|โกง|ไม่เต็ม|เททิ้ง|ต้องทิ้ง|เสียความรู้สึก|เสียดายเงิน|หกหมด|หกเลอะ|เน่า|ไม่ได้เรื่อง|(?<!ไป|มา)รับไม่ได้|เซ็ง|เพี้ยน|หืน|มีกลิ่น|หกเต็ม|ไม่(?:เห็น)?เหมือน(?:ใน)?รูป|พูดไม่(?:เพราะ|ดี)|(?:ของ|มัน|นม)เสีย`,
    `weird|died|kept (?:me|us) waiting|not happy|unhappy|twice|never (?:came|arrived|showed)|leak\\w+|awful|
    terrible|horrible|bad|worst|disgusting|gross|disappoint\\w+|stale|burnt|soggy|wilted|spilled|spilt|
    mouldy|moldy|wrong|missing|rude|slow|(?<!${option} |\\ba )late|dirty|complain\\w*|unacceptable|forgot|broken|damaged|
    undrinkable|inedible|bland|watery|rip[- ]?off|overcharged|ruined|rotten|undercooked|overcooked|threw (?:it|them)|waste of|let ?down|not impressed|poor|an? (?:hair|bug|fly|cockroach) in|(?:isn't|not) what i (?:ordered|asked)|(?:doesn't|didn't) work`,
  ),
  delight: either(
    '(?<!ไม่|ไม่ค่อย)(?:อร่อย|ประทับใจ|ถูกใจ|ติดใจ|สุดยอด|เยี่ยม|ดีมาก|สวยมาก|น่ารัก|ฟิน|คือที่สุด|บอกต่อ|เลิศ|เด็ดมาก|แซ่บ(?:มาก|อีหลี|หลาย|เวอร์)|ลืมโลก|แสงออกปาก)',
    `delicious|amazing|awesome|lovely|excellent|fantastic|wonderful|yummy|tasty|loved|love your|enjoyed|
    so good|really good|the best|beautiful|gorgeous`,
  ),
  told: either(
    'บอก(?:ว่า|ไว้|มา|ผิด)|ที่(?:บอก|แจ้ง|ให้มา|ตอบ)|แจ้งว่า|ไหนว่า|ตอบ(?:ผิด|มั่ว|ว่า)',
    '(?:you|bot) (?:told|said|gave|sent)',
  ),
  later: either(
    'วันหลัง|คราวหน้า|ครั้งหน้า|โอกาสหน้า|ไว้ค่อย|(?<!สั่ง|จอง|บอก|ทำ|เก็บ)ไว้ก่อน|คิดดูก่อน|อาจจะ|ยังไม่(?:เอา|สั่ง|รับ)|ไว้(?:จะ|มา)',
    'next time|another (?:day|time)|not today|maybe|might|later|some other',
  ),
  range: either('เมนู|อะไรบ้าง|อะไรขาย', 'menu|what (?:\\S+ )?(?:do you (?:have|sell)|are there)'),
  thanks: either('ขอบ(?:พระ)?คุ[ณน]|ขอบใจ|แต[๊้]ง|ใจจ้า', 'thanks?|thx|ty|tysm|cheers|appreciated?|kh?o[bp] kh?un'),
} satisfies Record<string, RegExp>;

export type Cue = keyof typeof CUES;

const ENTRIES = Object.entries(CUES) as [Cue, RegExp][];

export function cuesOf(masked: string): Set<Cue> {
  return new Set(ENTRIES.filter(([, pattern]) => pattern.test(masked)).map(([cue]) => cue));
}

/** The text with a made-up word for each mark. */
export function marked(text: string, marks: Iterable<string>): string {
  return [text, ...[...marks].map((mark) => `q${mark.toLowerCase()}q`)].join(' ');
}

const NUMBER = /\d+(?:[.,]\d+)?|\b(?:one|two|three|four|five|six)\b|นึง|หนึ่ง/g;
const SPACE_BY_THAI = new RegExp(`(?<=[ก-๎]) (?=[${item}-${n}])|(?<=[${item}-${n}]) (?=[ก-๎])`, 'g');
const OPTION_RUN = new RegExp(`${option}(?:[ ,]*${option})+`, 'g');

/** Plain, masked text with what cannot matter evened out: digits, spaces beside Thai, the length of a list. */
export function evened(masked: string): string {
  return masked.replace(NUMBER, n).replace(SPACE_BY_THAI, '').replace(OPTION_RUN, option);
}
