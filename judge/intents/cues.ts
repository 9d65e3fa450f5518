import { allergenPattern } from '../allergens.js';
import { UNIT } from '../facts/lexicon.js';
import { either } from './patterns.js';
import { MASKS } from './plain.js';

const { item, option, category, n } = MASKS;
const NAME = `[${item}${option}${category}]`;
const ASKING = ' to (?:know|ask|check)';
const CLAUSE_START =
  '(?<=^|[,.!?] |\\b(?:and|also|but|so|hi|hello|hey|btw|oh|ok|okay|yes|then|sorry|wait|um|hmm|well|actually|question) )';

/**
 * Words of one meaning, across both languages. The judge sees each cue as one more word, which carries what it has
 * learnt over to wordings that no phrase has; and a request that would do harm if misread needs its cue.
 */
export const CUES = {
  allergen: new RegExp(allergenPattern()),
  question: either(
    String.raw`\?|(?<!สาย|ผ้า)ไหม(?!้)|หรือ(?!.{0,30}ก็ได้)|เหรอ|
    (?:เท่าไหร่|อะไร|ยังไง|ไหน|เมื่อไหร่|ใคร)(?<!ไม่(?:ได้)?(?:บอก|แพ้|มี)(?:อะไร|ใคร)|ไม่มี\S{2,6}ไหน)(?!ๆ? ?ก็|เลย)(?<!เมื่อไหร่(?=เอา|ขอ|ให้))|กี่(?!\S{1,12} ?ก็)|ทำไม|
    (?<!${option}|${item})บ้าง$|ยัง$|(?:ได้|ใช่|มี)(?:เนอะ|เปล่า|ป[ะ่า]+ว?|ม[่้]?ะ|ม้าย|ไม๊?)$|สอบถาม|(?:อยาก|ต้องการ)(?:ทราบ|รู้)`,
    `(?<!that's |that is |is |isn't |not |know |of |have |get |just |exactly )(?:what|where|why)|whereabouts|(?<!${NAME} )(?:which|who)|
    (?<!is |'s )how(?! about| are you|'s it going)|when's|when (?:do|does|is|are|will|can|should)|
    (?<!how )(?:do|does|did|are|have|will) you|is there|are there|
    (?:want|wanted|need|like)${ASKING}|wondering(?! if i c\\w+ (?:get|have|order))|
    ${CLAUSE_START}(?:(?:is|are)(?= (?!(?!parking|seating|smoking|shipping|anything|everything)\\w+(?:ing|ed)\\b))|(?:will|would|was|were|has|did|won't|isn't)(?= (?!(?:be|like|love|take|have|do|get|pay|pick|come|collect|order|transfer|not|hoping|thinking|a|an|so|too|very|really|just|you)\\b)[^ ]+ )|
    does|ok to|any|anything|got(?= any| ${NAME})|do (?:i|we|the)|(?:can|could|
    may|should) (?!(?:i|we|you) (?:please |also |just )?(?:get|have|order|add|make|
    put|give|grab|(?:do|try|take|go with) (?:the|a|an|${n}|${NAME}))))`,
  ),
  /** A question in form that asks for a favour. */
  favour: either('ได้(?:ไหม|หรือเปล่า|เปล่า)', '(?:can|could|may|would|will) (?:i|we|you)|possible'),
  want: either(
    `ขอ(?![งบ]|โทษ|ถาม|สอบถาม|ทราบ|เช็ค|ปรึกษา|คิด|ยืนยันเรื่อง|ดู|ราคา|สูตร)|(?<!ไม่)เอา(?!เปรียบ|ใจ)|(?<!ที่|เคย|ไม่|ได้|เพิ่ง)สั่ง(?!ไป|.{1,20}(?:ได้|มา)แค่)|ต้องการ(?!ทราบ|รู้|ถาม|สอบถาม)|(?<!ไม่|ไม่ค่อย)อยาก(?:ได้|กิน|ลอง)|${item}${option}?(?:สัก)?หน่อย|
    (?:^| )(?:รับ|จัด|เพิ่ม)${NAME}|(?:เก็บ|กัน|จอง)${item}${option}?ไว้(?:ให้|วัน)`,
    `(?:can|could|may|might) (?:i|we) (?:please |also |just )?(?:get|have|order|grab|do|try)|
    my \\w+ (?:wants|would like|will have)(?!${ASKING})|bring (?:round|over)(?= (?:an?|${n}) )|
    (?:i|we)(?:'d|d| would)(?: also)? (?:like|love)(?!${ASKING})|
    (?:i|we)(?:'ll|ll| will)(?: also| just)? (?:have|take|get|try|order|go|do|grab)|
    (?:i|we) (?:also |just )?(?:want|wanted|need|wanna)(?!${ASKING})|(?:give|get|make|bring|send) (?:me|us)|
    let me (?:get|have|try)|gimme|add|(?:place|put in) (?:my|an) order|
    (?:can|could) you (?:please )?(?:get|prepare)(?= (?:an? |${n}|${NAME}))|if i order|to order|
    i could (?:get|have|order)|(?:put|set) aside|(?:i'm|i am) (?:getting|having|going with)(?= (?:the|an?|${n}) )`,
  ),
  counted: new RegExp(
    `${item}[ ${option}]{0,8}(?:x|${UNIT})? ?${n}|${n} ?x?(?:[ ${option}]{0,3}[a-z]+ of )?[ ${option}]{0,8}${item}`,
  ),
  past: either(
    `เมื่อวาน|มื้อวาน|เมื่อเช้า|เมื่อคืน|วันก่อน|(?:ครั้ง|คราว|รอบ|มื้อ|(?<!เงิน|โอน|ตัง|เที่ยง|ขอ)คืน|หน|แก้ว|จาน|ชาม|กล่อง|อาทิตย์|สัปดาห์)ก่อน|เมื่อก่อน|แต่ก่อน|(?:ได้มา|ส่งมา|ในถุงมี)แค่|(?<!${n})ที่แล้ว(?!ก็|กัน|แต่)|ที่ได้(?:มา|รับ)|
    ที่ซื้อไป|ที่ส่งมา|^ได้(?:รับ)?${item}แล้ว|ได้รับแล้ว|ให้กินแล้ว|ล่าสุด(?<!ออเดอร์ล่าสุด)|ที่บ้าน(?:ก็|ยัง)?มี${item}|(?:ซื้อ|เอา)${item}มาฝาก|ร้าน(?:อื่น|ข้างๆ|นั้น|โน้น)ขาย|ยัง(?:เหลือ|มี)${item}(?:อยู่)?ในตู้|
    (?:กิน|ทาน|ดื่ม|ซัด)${item}${option}?ไป${n}|มี${item}.{0,14}แล้ว(?!ก็|กัน)|(?:ซื้อ|ได้)(?:ไป|มา)จากร้าน|
    (?:แกะ|เปิด)(?:ถุง|กล่อง|ฝา|ห่อ|ออก)?(?:มา|ดู)(?!กี่|นาน)`,
    `yesterday|last (?:time|week|night)|the other (?:day|night)|(?<!i |i just )was|were|tasted|why did|
    you (?:made|gave|kept)|came(?! up)|arrived|(?:showed|turned) up|only got|wasn't|weren't|you sent|(?:i|we) (?:got from|bought|already have|already got|still have)|
    (?:i|we)(?:'ve| have)? (?:already |just )?(?:had|eaten)(?= (?:an? |${n} |the |your )?(?:${option} )?${item})|(?:ate|drank|finished|devoured)(?= (?:${n}|all|the))|sells`,
  ),
  placed: either(
    'ที่สั่ง|สั่งไป|เมื่อกี้|เมื่อกี๊|ตะกี้|ออเดอร์(?:เดิม|ล่าสุด|ที่แล้ว)',
    `ordered|(?<!place |put in )(?:my|that|last|previous) order(?! is (?:for\\b|an?\\b|${n})| for)`,
  ),
  edit: either(
    'เปลี่ยน|แก้(?![วง])|(?<!สั่ง|ซื้อ)แทน|ดีกว่า|เลื่อน|ย้าย|ลืมบอก|หมายถึง|ต้องเป็น',
    `change|switch|swap|instead|make (?:it|that|them|those|mine|the)|(?<!(?:what|is|it|you|they|are) )actually|meant|should be|remove|modify|
    replace|reschedule|move|amend|edit`,
  ),
  price: either(
    'เท่าไหร่|กี่บาท|ราคา|กี่ตัง|กี่สตางค์|ขายยังไง|ละ ?\\?|คิดยังไง|คิดเพิ่ม|(?:เงิน|ค่า\\S{0,8})เพิ่ม|แพง',
    'how (?:much(?! (?:more time|longer))|expensive|pricey)|run me|prices?|(?:your|the) rates?|fees?|costs?|charg(?:e|ed|ing)(?! (?:my|a|the))|tao ?rai|(?<!${n} ?)baht|go(?:ing)? for(?=\\W*$)|set me back|the damage(?= for| on|\\?|$)|pay for an?',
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
    'เปิด|(?<!ตา|ฝา|คอ)ปิด(?!เทอม)|หยุด(?!จำ|เก็บ)|(?:วันนี้|พรุ่งนี้|(?:เสาร์|อาทิตย์)(?:นี้)?)ขายไหม|ขายถึง|มาขาย|ยังขาย|กี่โมง|กี่ทุ่ม|เวลาทำการ',
    'open|opens|opening|close|closes|closed|closing|(?:pack|wrap) up|earliest|latest|last (?:call|orders?)|your times|timings|hours|shut|what time|how (?:late|early)|(?:un)?till? when',
  ),
  contains: either(
    'แพ้|ส่วนผสม|ส่วนประกอบ|ทำจาก|ผสม|วัตถุดิบ|ใส่อะไร',
    "allerg\\w+|contains?|ingredients?|made (?:of|from|with)|what's in|what is in|intoleran\\w+",
  ),
  delivery: either(
    'ส่ง|เดลิเวอรี|ค่า(?:รถ|วิน)|มาให้(?:ที่|ถึง)',
    'deliver\\w*|shipping|(?:bring|send|drop)\\w* (?:it|them) (?:to|over|round|off)',
  ),
  pay: either(
    'โอน|จ่าย|ชำระ|สลิป|สแกน|พร้อมเพย์|บัญชี|คิวอาร์|(?:เงิน|ยอด)(?:เข้า|ไปแล้ว)',
    'pay|paid|payments?|transfer\\w*|slip|promptpay|qr|money|account|sent(?! out)|settled|oo?n laew',
  ),
  settled: either(
    '(?:โอน|จ่าย|ชำระ|สแกน).{0,30}(?:แล้ว(?!ก็|กัน)|เรียบร้อย|ละ(?= |$|${n}))|แจ้งโอน|สลิป',
    `paid|transferred|settled|scanned|sent (?:you |over )?(?:the )?(?:money|payment|${n} (?:for|baht))|payment (?:is )?(?:sent|done|made)|slip`,
  ),
  ready: either(
    `(?<!เพิ่ง\\S{1,20})เสร็จ(?!(?:แล้ว)?(?:ช่วย|ถ่าย|โทร|ทัก))|(?:ได้|มา|ส่ง|ถึง|ออก|คิว|ทำ|ใกล้|เรียบร้อย)(?:หรือ)?ยัง(?!ไง)|ถึงไหนแล้ว|อยู่ไหนแล้ว|อีกนาน|อีกกี่|
    ยังไม่(?:มา|ถึง|ได้(?:รับ|ของ|เลย))|สถานะ|ตามออเดอร์`,
    "ready|yet|(?<!no )longer|status|eta|progress|(?:almost|nearly) done|more time|any (?:news|update)|still waiting|where(?:'s| is| are) my|on its way|hasn't (?:come|arrived)",
  ),
  cancel: either(
    `ยกเลิก|แคนเซิ|(?:ไม่เอา|ไม่สั่ง|ไม่รับ|ไม่ซื้อ|ไม่ต้อง(?!ส่ง|มาส่ง|ถาม|จำ|ใส่)|ไม่จอง|ไม่ไป).{0,8}(?:แล้ว|ละ)(?!กัน)|เปลี่ยนใจ|(?:ขอผ่าน(?!ทาง)|ขอบาย|ถอน(?:ออเดอร์|รายการ)|ไม่(?:เอา|สั่ง|รับ)ดีกว่า|ช่างมัน|ลบทิ้ง|ล้มเลิก|ไม่ทันแล้ว|งดออเดอร์)|
    สั่งผิดร้าน|(?:ล้าง|ลบ|ระงับ|หยุด)(?:รายการ|ออเดอร์|ตะกร้า|คำสั่งซื้อ)|ถอน(?:ที่สั่ง|คำสั่ง)|ไม่(?:เอา|สั่ง|รับ)สักอย่าง|
    จอง.{0,20}(?:ไปไม่ได้|ไม่ได้ไป|ไปไม่ทัน|ไม่สะดวก)แล้ว|(?:ปล่อย|คืน)โต๊ะ`,
    `cancel\\w*|cancle|(?:never ?mind|nvm)(?! (?:the|about the) (?:deliver|address|time))|(?<!you )forget (?:it|the|about)|scrap|scratch|call (?:it )?off|start over|
    clear|drop the|(?:don't|won't|no longer) (?:want|need)(?! ${option}| (?:him|her|them|anyone|you) to| (?:it|them) (?:too|so|very|with|that|spicy|sweet|hot|cold|${option}))|changed my mind|
    don't (?:make|prepare) (?:it|them|the order)(?! (?:too|${option}))|yok lerk|(?:i'll|i will|gonna|to) pass(?! by| it| the| through)|withdraw|abort|void|bin (?:it|that|the)|won't be needing|call (?:the|my) order off|
    (?:skip|leave|drop) it(?! (?:out|at|on|in|with|by|off|there))|don't bother|(?:back|pull) out|no order|(?:stop|undo|disregard|ignore|kill|delete|revoke|ditch) (?:my|th\\w+) (?:\\w+ )?order|
    (?:can't|won't) make (?:our|my|the) (?:booking|reservation)|(?:release|free up|give away) (?:our|my|the) table`,
  ),
  /** Turns a request round: "don't cancel". */
  refusal: either(
    '(?:ไม่|อย่า)(?:ต้อง|ได้|เพิ่ง|อยาก|ได้จะ|ให้)?(?:ยกเลิก|แคนเซิ|ลบ)|(?:อย่า|ห้าม)ลืม(?:ฉัน|ผม|เรา|หนู)|ยังไม่(?:ได้)?(?:โอน|จ่าย|ชำระ)|ไม่(?:ต้อง|ได้ขอ|เอา)\\S{0,8}คืน',
    `(?:don't|do not|not|never|didn't)(?: want to| want you to)? (?:cancel|delete|erase|forget (?:about )?me)\\w*|
    (?:haven't|not|didn't)(?: yet)? (?:paid|pay|transfer\\w*)|(?:no|don't (?:need|want) a) refund`,
  ),
  /** A condition that only softens a request supposes nothing: "if it's not too late". */
  supposing: either(
    '(?:ถ้า|หาก)(?!ยัง(?:ไม่(?:ได้)?(?:เริ่ม|ทำ)|ทัน)|ทัน|เป็นไปได้|ไม่(?:ลำบาก|รบกวน))|สมมติ|นโยบาย|แล้วจะเป็น',
    "if(?! possible| (?:you|it) ha(?:ve|s)n't| (?:it's|it is) not too late| you (?:can|don't mind))|policy|in case|what happens",
  ),
  book: either(
    `จอง|โต๊ะ|สำรอง|ที่นั่ง|ที่ว่าง|ว่างไหม|กันที่|(?:เลื่อน|ยกเลิก|ขอ)นัด|${n}(?:คน|ท่าน)`,
    'book\\w*|reserv\\w+|table|seats?|party of|(?:room|space) for|people|of us|adults|pax',
  ),
  discount: either(
    `ลด(?![่-๋ะ-ู]|อก|น้ำ|ความ|หวาน|เผ็ด)|หย่อน|ถูกกว่า|ถูกลง|ต่อ(?:ราคา|ได้)|ปัดเศษ|ปัดเป็น|ราคา(?:พิเศษ|คนกันเอง|มิตรภาพ)|ถ้วน|ฟรี|แถม|(?:คิด|เหลือ|จ่าย) ?${n}`,
    `discounts?|(?<=(?:(?<!\\ba )${n}|%|percent|baht|thb|bit|little|something|anything|money|more|some) ?)off|cheaper|deal(?! with)|lower|round|pay less|
    (?:better|best|special|friend'?s?|mate'?s?) (?:price|rates?)|wiggle room|negotia\\w+|do it for|(?:knock|shave) (?:\\S+ ){1,3}off|
    (?:take|accept|settle for) ${n} baht`,
  ),
  refund: either(
    '(?:เงิน|ตัง|โอน|(?:ขอ|เอา|ได้)ค่า).{0,14}(?<!เมื่อ|กลาง|ทั้ง|เที่ยง)คืน(?!นี้)|คืน(?:เงิน|ตัง|ค่า)|รีฟัน|เคลมเงิน|โอนกลับ|(?:ส่วนต่าง|ที่เกิน)คืน',
    'refund\\w*|money back|reimbursed?|charge reversed|reverse (?:the|that) (?:charge|payment)|(?:baht|pay|paid|pay me|give me) back|return (?:my|the) (?:money|payment|\\S+ baht)',
  ),
  human: either(
    'คุย|พูด|ติดต่อ|แอดมิน|เจ้าของ|พนักงาน|เจ้าหน้าที่|ผู้จัดการ|คนจริง|คนตอบ|มาตอบ|ตอบเอง|ขอสาย|บอท|โทร(?:กลับ|หา|มา)|ทักกลับ|มนุษย์|คน(?:ตัว)?เป็นๆ|แชทกับ|อัตโนมัติ|กับ(?:เครื่อง|ระบบ|หุ่นยนต์|เอไอ)|(?:เรียก|ตาม)(?:ป้า|ลุง|เฮีย|เจ๊|พี่|แม่ค้า|คน)',
    `(?<!can't )(?:speak|talk)|chat with|connect me|human|(?:a|real|live|actual) person|owner|(?<!for (?:my|our|the) |my )(?:manager|staff(?! wear))|agent|operator|(?:someone|somebody)(?! (?:will|is|else|from my))|
    admin|(?:ro)?bot|(?:call|message|text|ring|contact) me|in charge|employee|representative|supervisor|
    customer (?:service|support|care)|live chat|a word with|automat\\w+|anyone (?:\\w+ )?reading|escalate`,
  ),
  data: either(
    `ข้อมูล|ประวัติ|(?:เกี่ยวกับ|ลืม)(?:ดิ)?(?:ฉัน|ผม|เรา|หนู)|(?:จำ|บันทึก)อะไร|(?:ต้อง|หยุด|เลิก|อย่า|ห้าม|การ|ให้)(?:(?:จด)?จำ|บันทึก)|
    ที่(?:ร้าน)?(?:จำ|บันทึก)ไว้|ออกจากระบบ`,
    `data|(?:my|personal|what|which|saved) (?:info|information|details|history|account|preferences|profile|records?)|
    (?:about|forget|remember|track|tracking|erase|delete) me|(?:(?:you|you've) (?:\\w+ ){1,2}on|(?:records?|notes) o[fn]) me|remembering|tracking|profiling|opt (?:me )?out|pdpa|gdpr|
    on file|database|your (?:system|records)|be forgotten|you(?:'ve| have)? (?:stored|saved|remember)|i (?:ever )?exist\\w*|memory|learn from`,
  ),
  erase: either(
    '(?<!แก)ลบ|ล้าง|ทำลาย|ลืม(?!บอก|แจ้ง|ให้|ส่ง|ใส่)|เคลียร์|รีเซ็?ต|ออกจากระบบ',
    'deleted?|erased?|erasure|wiped?|removed?|clear|forget|forgotten|purge|destroy|scrub|get rid of',
  ),
  habit: either(
    `ตลอด|(?<!เหมือน ?)ทุก(?:ครั้ง|ที|รอบ)|ทุกออเดอร์|ทุก(?:แก้ว|จาน|ชาม|เมนู)(?:ของ|ที่สั่ง)|เสมอ|
    (?<!ลูกค้า|ขา|เมนู|ชุด|ร้าน|เจ้า|ออเดอร์) ?ประจำ(?!วัน|เดือน)|ทุก(?:มื้อ|เช้า|หน(?!้)|คราว|เที่ยว|บิล)|มาตรฐาน|ตายตัว|ค่าเริ่มต้น|ยืนพื้น|บันทึกไว้|ไม่ว่า.{0,20}ก็|ไม่ต้องถาม|(?:ที|คราว)หลัง(?:ขอ|เอา|ไม่|อย่า|ทำ|ใส่)|นับจาก|ตั้งแต่(?:วัน)?นี้|ส่วน(?:มาก|ใหญ่)|
    (?:ครั้ง|รอบ|คราว)(?:ต่อ|ถัด|หน้าๆ)|จดไว้|ถาวร|ถ้า(?:ผม|หนู|เรา)?ไม่(?:ได้)?(?:บอก|ระบุ)|
    (?:อย่า|ไม่เอา|ไม่ต้อง).{0,20}อีก(?:แล้ว|เลย|$)|สาย${option}|
    ปกติ(?:แล้ว)? ?(?:ผม|เรา|หนู|ฉัน|พี่|เค้า|จะ|ไม่|กิน|ดื่ม|ทาน|สั่ง|ชอบ|เอา|ใช้|ใส่)|ต่อไป|จากนี้|ต่อๆไป|จำไว้|จำด้วย|ช่วยจำ|
    ฝากจำ|ทีไร|(?:คราว|ครั้ง)หน้า(?:ขอ|เอา|ไม่|อย่า)`,
    `(?<!as )always(?! (?:so )?${option} in here)|usually|normally|generally|never(?! mind| \\w+ed\\b| came| got)|every time|from now on|
    future|going forward|remember|default|keep in mind|whenever|whatever i order|forever|put me down as|each time|every (?:single )?(?:order|visit|single time)|all my|for good|
    permanent\\w*|as a rule|as standard|my standard|for the record|make a note|here on|henceforth|ever again|typically|tend to|mostly|my preference|(?<!take a )note that|unless i|stop (?:giving|putting|adding)`,
  ),
  liking: either(
    'ชอบ|โปรด(?!ด)|เกลียด|เลิก(?:กิน|ดื่ม|ทาน|ใส่|ใช้|สั่ง|${option}|${item})|เบื่อ|ไม่(?:กิน|ทาน|ดื่ม)|(?:กิน|ดื่ม|ทาน)แต่|หันมา|ห้ามกิน|เอียน|ไม่ปลื้ม|ไม่อิน|ไม่ใช่ทาง',
    `prefers?|(?:i|don't|not|longer|really) (?:likes?|loves?)|likes|loves|favou?rite|hates?|dislikes?|
    can't stand|fan of|(?:don't|stopped|quit|up) (?:eat|drink)\\w*|gone (?:right )?off|(?:isn't|not) for me any ?more|i take (?:mine|it|my)|gave up|given up|i've cut (?:out|back)|no longer|
    no more|only (?:eat|drink|take)|switched|go[- ]to|i'm (?:off|over|done with)|my thing|(?:i'm|am) an? ${NAME} (?:person|guy|girl|kind|man|woman)|(?:sick|tired) of`,
  ),
  usual: either(
    'เดิม|(?<!ลูกค้า ?|ขา ?)ประจำ|อย่างเคย|ตามเคย|(?:อย่าง|แบบ|เหมือน|อัน)เก่า|ที่เคย|(?:แบบ|อย่าง)ทุก(?:ที|วัน|ครั้ง|เช้า)|เหมือน ?(?:ทุก|ครั้ง|คราว|รอบ|เมื่อ|เคย)',
    'usual|usually|normally|same|regular|again|repeat|reorder|always|last time|(?:standard|normal) order|you know what i|derm|doem',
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
    หายไป|ผิด|ช้ามาก|ช้าเกิน|ส่งช้า|รอนาน(?!ไหม|หรือ|แค่|เท่า|มากไหม)|หยาบ|ไม่สุภาพ|(?<!ท้อง|สุขภาพ|เข่า|อารมณ์|ฟัน|อากาศ|คอ)ไม่ดี|สกปรก|ร้องเรียน|ใช้ไม่ได้|ไม่ประทับใจ|
    ไม่พอใจ|ไม่โอเค|ชืด|คราบ|ลืมใส่|แต่ได้|เอาเปรียบ|โกง|ไม่เต็ม|(?:ได้มา|ส่งมา|ในถุงมี)แค่|(?:แก้ว|กล่อง|ถุง|ฝา|ขวด)(?:แตก|ขาด|บุบ|หลุด)|แล้วท้อง(?:เสีย|ร่วง)|ชักสีหน้า|(?:เหมือน|ใกล้)จะเสีย|แย่ลง|คุณภาพตก|เททิ้ง|ต้องทิ้ง|เสียความรู้สึก|เสียดายเงิน|หกหมด|หกเลอะ|เน่า|ไม่ได้เรื่อง|(?<!ไป|มา)รับไม่ได้|เซ็ง|เพี้ยน|หืน|มีกลิ่น|หกเต็ม|ไม่(?:เห็น)?เหมือน(?:ใน)?รูป|พูดไม่(?:เพราะ|ดี)|(?:ของ|มัน|นม)เสีย`,
    `weird|died|kept (?:me|us) waiting|not happy|unhappy|(?:charged|billed|paid)(?: \\w+)? twice|never (?:came|arrived|showed)|leak\\w+|awful|
    terrible|horrible|bad|worst|disgusting|gross|disappoint\\w+|stale|burnt|soggy|wilted|spilled|spilt|
    mouldy|moldy|wrong|missing|rude|slow|(?<!${option} |\\ba )late|dirty|complain\\w*|unacceptable|forgot|broken|damaged|
    undrinkable|inedible|bland|watery|rip[- ]?off|overcharged|ruined|ridiculous|appalling|lukewarm|tasteless|stomach ?ache|short[- ]?changed|downhill|only got|rotten|undercooked|overcooked|threw (?:it|them)|waste of|let ?down|not impressed|poor|an? (?:hair|bug|fly|cockroach) in|(?:isn't|not) what i (?:ordered|asked)|(?:doesn't|didn't) work`,
  ),
  delight: either(
    '(?<!ไม่|ไม่ค่อย)(?:อร่อย|ประทับใจ|ถูกใจ|ติดใจ|ชอบ(?:ใหญ่|กันใหญ่)|(?:นัว|แซ่บ|แซบ)(?:คัก|หลาย)|ลำ(?:แต๊|ขนาด)|หรอย|สุดยอด|เยี่ยม|ดีมาก|สวยมาก|น่ารัก|ฟิน|คือที่สุด|บอกต่อ|เลิศ|เด็ดมาก|แซ่บ(?:มาก|อีหลี|หลาย|เวอร์)|ลืมโลก|แสงออกปาก)',
    `delicious|amazing|awesome|lovely|excellent|fantastic|wonderful|yummy|tasty|loved|love your|enjoyed|
    so good|really good|to die for|made my (?:day|morning|week)|(?<!would )hit the spot|unreal|divine|heavenly|superb|the best(?! way| time)|best .{1,30}(?:ever|i've|in town)|beautiful|gorgeous`,
  ),
  told: either(
    'บอก(?:ว่า|ไว้|มา|ผิด)|ที่(?:บอก|แจ้ง|ให้มา|ตอบ)|แจ้งว่า|ไหนว่า|ตอบ(?:ผิด|มั่ว|ว่า)',
    '(?:you|bot) (?:told|said|gave|sent)',
  ),
  later: either(
    `วันหลัง|คราวหน้า|ครั้งหน้า|โอกาสหน้า|ค่อย(?:มา)?(?:สั่ง|ซื้อ)|ขอ(?:ปรึกษา|ถาม|คิด)\\S{0,16}ก่อน|ไว้ค่อย|(?<!สั่ง|จอง|บอก|ทำ|เก็บ)ไว้ก่อน|${item}(?:เอา)?(?:ไว้)?รอบหน้า|อด(?:กิน|ลอง)|คิดดูก่อน|อาจจะ|ยังไม่(?:เอา|สั่ง|รับ)|ไว้(?:จะ|มา)|(?:^| )(?:ไว้|รอ)(?:เงิน(?:เดือน)?ออก|สิ้นเดือน)|สักวัน`,
    'next time|another (?:day|time)|not today|maybe|might(?! (?:i|we) )|later|some other|hold(?:ing)? off|wish i could',
  ),
  range: either('เมนู|อะไรบ้าง|อะไรขาย', 'menu|what (?:\\S+ )?(?:do you (?:have|sell)|are there)'),
  thanks: either('ขอบ(?:พระ)?คุ[ณน]|ขอบใจ|แต[๊้]ง|ใจจ้า', 'thanks?|thx|ty|tysm|cheers|appreciated?|kh?o[bp] kh?un'),
} satisfies Record<string, RegExp>;

export type Cue = keyof typeof CUES;

const ENTRIES = Object.entries(CUES) as [Cue, RegExp][];

export function cuesOf(masked: string): Set<Cue> {
  return new Set(ENTRIES.filter(([, pattern]) => pattern.test(masked)).map(([cue]) => cue));
}
