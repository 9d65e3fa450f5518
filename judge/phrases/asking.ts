import type { Phrases } from './template.js';

/** Questions that the shop's menu and settings answer. */
export const ASKING = {
  menu: `
    ขอเมนู; ขอเมนูหน่อย; เมนู; มีอะไรบ้าง; ขายอะไร; เมนูมีอะไรบ้าง; ดูเมนูได้ที่ไหน; the menu; what's available today
    (ขอ|ขอดู|ส่ง|อยากดู|มี|ดู|)(เมนู|รายการอาหาร|รายการสินค้า|แคตตาล็อก|ใบราคา|menu|เมนู{category})(หน่อย|ทั้งหมด|ให้ดูไหม|วันนี้|)
    (ที่ร้าน|วันนี้|)(มี|ขาย)(อะไร|เมนูอะไร|{category}อะไร|อะไรกิน|อะไรขาย|บริการอะไร|{category}แบบไหน)บ้าง; {category}มี(อะไร|แบบไหน|กี่อย่าง)(บ้าง|); มี{category}ไหม
    (can i see|show me|send me|do you have|what's on|may i have|let me see) (the|your|a) (menu|price list|catalogue|{category} menu|full menu) (please|); menu (please|)
    what (do you|else do you|{category} do you|kinds of {category} do you|services do you) (have|sell|serve|offer) (today|); what can i (order|get); (any|list your|show me the) {category}; what have you got; what (drinks|dishes|desserts|{category}) (are there|do you have)
    send (the|a) list of (what you sell|everything)`,
  price: `
    {item}({option}|)( {n} {unit}|{unit}ละ|ราคา|ขาย|)(เท่าไหร่|กี่บาท); {item}(กับ|และ){item}(ราคา|อย่างละ|รวม)(เท่าไหร่|กี่บาท)(บ้าง|)
    (ขอ|สอบถาม|อยากทราบ|ถาม|เช็ค|)ราคา{item}({option}|)(หน่อย|เท่าไหร่|); {item}(คิดยังไง|ขายยังไง|{unit}ละ?|ราคายังไง|แพงไหม|เริ่มต้นที่เท่าไหร่|กิโลละเท่าไหร่|ราคา)
    (เพิ่ม|ใส่|เปลี่ยนเป็น|ถ้าเอา|){option}(บวก|คิดเพิ่ม|เพิ่ม|ราคา)(เท่าไหร่|กี่บาท); {option}(คิดเงินเพิ่ม|เสียเงินเพิ่ม|บวกเพิ่ม)ไหม; {unit}ละ(เท่าไหร่|กี่บาท); ราคาเท่าไหร่; {item} (tao rai|kee baht|how much)
    how much (is|are|for|would it be for|do you charge for) (a|the|{n}) ({option}|) {item} (with {option}|and the {item}|); (how much|what) (does|do) (a|the) {item} (cost|go for|sell for|run)
    (what's the price of|price of|price for|what's the cost of|what do you charge for) (a|the|) {item}; {item} (price|cost); how much (extra|more) (is|for) {option}; (is|does) {option} (cost|charged|) extra; how much (is it|is that|each)
    {item}({option}|)(ตก|อยู่ที่|ประมาณ|ตอนนี้|เดี๋ยวนี้)({unit}ละ|)(เท่าไหร่|กี่บาท); {item}(ยัง|){unit}ละ {n} (บาท|)(ใช่ไหม|อยู่ไหม|เหมือนเดิมไหม|หรือเปล่า); {item}(ยังราคาเดิม|ขึ้นราคา)(ไหม|หรือยัง)
    how (expensive|pricey|dear) (is|are) (the|a) {item}; (what will|what would|how much would) (a|the|{n}) {item} (set me back|run me|come to|be); (is|are) the {item} still {n} (baht|); what are you (asking|charging) for (a|the) {item}
    (what's|what is) (your|the) (rate|charge|fee|going rate) (for|on) (a|) {item}
    {item}({option}|) (ราคา|กี่ตังค์|กี่สตางค์); (ไม่ทราบว่า|ขอถามหน่อย){item}({unit}ละ|)(กี่สตางค์|ราคาเท่าไหร่)`,
  total: `
    (ทั้งหมด|รวม|รวมแล้ว|รวมทั้งหมด|ยอด|ยอดรวม|ต้องจ่าย|ต้องโอน|รวมค่าส่งแล้ว|ค่าเสียหาย|หมดนี่)(เป็น|เป็นเงิน|)(เท่าไหร่|กี่บาท)
    (สรุปยอด|ขอยอด|คิดเงิน|เช็คบิล|สรุปรายการ|ทวนออเดอร์|ทวนรายการ|แจ้งยอด)(หน่อย|ให้หน่อย|ด้วย|); (ตอนนี้|เมื่อกี้)สั่งอะไรไปบ้าง
    (what's|what is|tell me) (the|my) (total|bill|grand total|order so far); how much (is it |is that |)(in total|altogether|all together|for everything|do i owe|do i pay)
    (total|bill|check) please; what does (that|it) come to; (show|repeat|read back|summarise) my (order|cart); what did i order`,
  availability: `
    (วันนี้|ตอนนี้|)(ยัง|)มี{item}({option}|)(ไหม|อยู่ไหม|เหลือไหม|ขายไหม|หรือเปล่า); {item}(วันนี้|)(ยังมี|มี|เหลือ|ยังพอมี|มีของ|พร้อมส่ง)(ไหม|อยู่ไหม|หรือเปล่า)
    {item}(หมด|เข้า|ออกจากเตา)(หรือยัง|ยัง|แล้วเหรอ|ไหม); {item}เหลือ(กี่{unit}|เท่าไหร่|เยอะไหม|ถึง {n} {unit}ไหม); (มี|ยังมี){option}(ไหม|หรือเปล่า|ให้เลือกไหม)
    {item}(มี|ทำ|มีแบบ){option}(ไหม|หรือเปล่า); {item}มี(ไซส์|ขนาด|แบบ|รส|สี|ท็อปปิ้ง)(อะไร|ไหน)(ให้เลือก|)บ้าง; ยังมี(ของ|เหลือ|อยู่)ไหม; mee {item} mai
    (do you|do you still|do you guys) (have|sell|serve|do|make) (any|) ({item}|{option}) (today|left|in stock|); (is|are) (the|) {item} (available|still available|sold out|in stock|back) (today|now|)
    (any|got any|is there any|are there any|have you got) {item} (left|today|); how many {item} (are left|do you have); (any|how many) left; still available; does the {item} come (in|with) {option}; what (sizes|options|flavours|toppings) (are there for|do you have for) the {item}`,
  allergens: `
    {item}(มี|ใส่|ผสม|มีส่วนผสมของ|ใช้){allergen}(ไหม|หรือเปล่า|ด้วยไหม|อยู่ไหม); ใน{item}มี({allergen}ไหม|อะไรบ้าง); (อันนี้|เมนูนี้|มัน)(มี|ใส่){allergen}ไหม
    {item}(มีส่วนผสม|ใส่|มีส่วนประกอบ|ทำจาก|มีวัตถุดิบ)อะไร(บ้าง|); (ขอ|ขอทราบ|)(ส่วนผสม|ข้อมูลสารก่อภูมิแพ้|สารก่อภูมิแพ้)(ของ|ใน){item}; {item}มีอะไรที่(อาจแพ้|คนแพ้กินไม่ได้)(ไหม|บ้าง)
    (คนแพ้|แพ้|ถ้าแพ้){allergen}(กิน|ทาน|สั่ง)({item}ได้ไหม|อะไรได้บ้าง); {item}(คนแพ้{allergen}ทานได้ไหม|ปลอด{allergen}ไหม); (เมนูไหน|อะไร|อันไหน)(ไม่มี|ไม่ใส่|มี){allergen}บ้าง; มีเมนู(ที่|)ไม่(มี|ใส่){allergen}ไหม
    (does|do) (the|your) {item} (contain|have|have any|use) {allergen} (in it|); (is|are) there (any|) {allergen} in (the {item}|it|that); any {allergen} in the {item}
    is (the {item}|it) ({allergen} free|made with {allergen}|safe for a {allergen} allergy|ok for someone allergic to {allergen}); what (allergens|ingredients) (are in|does it have in) the {item}
    what's in the {item}; what is the {item} made (of|from|with); (allergen|allergy) (info|information|list) for the {item}; (which items|what) (are {allergen} free|has no {allergen}|contains {allergen}); anything without {allergen}
    (ลูก|แฟน|ผม|หนู|)แพ้{allergen} (กิน|ทาน|ดื่ม){item}ได้(ไหม|หรือเปล่า); {item}(ไม่มี|ไม่ได้ใส่|ไม่ผสม){allergen}(ใช่ไหม|แน่นะ|เหรอ); {item}(โรย|ปน|มีเศษ){allergen}(ไหม|ด้วยหรือเปล่า); (อะไร|มีอะไร|จานไหน|อย่างไหน)(ที่|)(ไม่มี|ไม่ใส่|ปลอด){allergen}(บ้าง|ไหม)
    (is|are) the {item} (suitable|safe|fine|ok) (for|with) (coeliacs|my allergy|a kid with allergies|lactose intolerance); (might|could|would) the {item} (contain|have traces of) {allergen}; (which|what) (dishes|things|{category}) (don't have|come without|are made without|have no) {allergen}`,
  hours: `
    กี่โมงปิด; กี่โมงเปิด; เปิดอยู่ไหม; วันนี้เปิดไหม; open today; open now; you open; hours; when are you open
    (ร้าน|วันนี้|พรุ่งนี้|วันอาทิตย์|วันจันทร์|เสาร์อาทิตย์|ปกติ|วันที่ {n} |)(เปิด|ปิด|เปิดถึง|ขายถึง|เริ่มขาย|เปิดตั้งแต่|เลิก)(กี่โมง|กี่ทุ่ม|ตอนไหน|เวลาไหน|กี่โมงถึงกี่โมง)
    (ร้าน|วันนี้|พรุ่งนี้|วันอาทิตย์|วันพุธนี้|ตอนนี้|สงกรานต์|ปีใหม่|วันที่ {n} )(ร้าน|)(เปิด|ปิด|หยุด|ขาย|ยังเปิดอยู่)(ไหม|หรือเปล่า|หรือยัง)
    (ขอ|สอบถาม|)เวลา(เปิดปิด|ทำการ|เปิดร้าน); (ร้าน|)(หยุด|เปิด|ปิด)วัน(ไหน|อะไร)(บ้าง|); เปิดทุกวันไหม; (เปิด|ปิด)(ยัง|อยู่ไหม|แล้วเหรอ); (สั่งได้|รับออเดอร์)ถึงกี่โมง; ไปตอน {n} โมงร้านเปิดยัง; (perd|pid) kee mong
    (what time|when) do you (open|close|shut|start|stop serving) (today|tomorrow|on sunday|on weekends|tonight|); are you (open|closed|still open) (now|today|tomorrow|on monday|at {n}|on the {n}th|on new year's day|)
    (what are your|) (opening hours|hours|business hours|opening times) (today|on friday|); (how late|until when|till what time) are you open; (which|what) days are you (closed|open); when is last order; closing time
    (วันนี้|คืนนี้|พรุ่งนี้|วันเสาร์|)(ร้าน|ป้า|)(อยู่|ขาย|ทำ|รับลูกค้า)(ถึง|จนถึง|ตั้งแต่)(กี่โมง|กี่ทุ่ม|ตีอะไร|เมื่อไหร่); (พรุ่งนี้|วันนี้|มะรืน|วันพระ|เย็นนี้)(ป้า|ลุง|ร้าน|)(มา|ออก|ตั้ง)(ขาย|ร้าน)(ไหม|หรือเปล่า|กี่โมง)
    (บ่าย{n}|{n}ทุ่ม|ตอนเที่ยง|ดึกๆ|ป่านนี้|{n} โมงเย็น)(ร้าน|)(ยังขาย|ยังเปิด|ปิด|เก็บร้าน)(อยู่ไหม|หรือยัง|ไหม); (ครัว|ร้าน)(ปิด|เก็บ|เลิกขาย|เริ่ม)(ตอนไหน|ประมาณกี่โมง|ดึกไหม|เช้าไหม); (ลาสออเดอร์|รับออเดอร์สุดท้าย)กี่โมง
    (are you|will you be|are you guys) (working|around|in|trading|serving|there|running|operating) (today|tonight|this weekend|on mondays|on saturday|at {n} pm|tomorrow morning|right now); (when|what time) do you (guys|) (finish|pack up|wrap up|get going|begin|call it a day|stop taking orders)
    what's the (latest|earliest) (i can order|we can arrive|you open|i could drop in); (what are|tell me) (the|your) (times|trading hours|operating hours|working hours|days off); (when's|what time is) (closing|last orders|the kitchen closing); (you|are you) still (serving|selling|taking orders|going)`,
  recommend: `
    (มีอะไร|มีเมนู|มี{category}|ช่วย|ขอเมนู|)แนะนำ(ไหม|บ้าง|หน่อย|อะไรดี); (อะไร|เมนูไหน|อันไหน|{category}ตัวไหน)(อร่อย|ขายดี|เด็ด|ฮิต|น่าลอง|คนสั่งเยอะ)(สุด|บ้าง|)
    (กิน|สั่ง|เอา|ซื้อ)อะไรดี; (เมนู|)(ซิกเนเจอร์|ขึ้นชื่อ|ยอดนิยม)(ของร้าน|)คืออะไร; (เลือกไม่ถูก|มาครั้งแรก|คิดไม่ออก) (เลือกให้หน่อย|ควรลองอะไร)
    what (do you|would you|{category} do you) (recommend|suggest); what's (good|popular|your best seller|your signature|the best thing|your specialty) (here|today|); any (recommendations|suggestions)
    (first time here|i can't decide|) what should i (get|try|order); (recommend|suggest) (me|) something; surprise me`,
  delivery_info: `
    (ร้าน|)(มี|มีบริการ|รับ)(ส่ง|จัดส่ง|เดลิเวอรี่|ส่งถึงบ้าน|delivery)(ไหม|หรือเปล่า|ด้วยไหม); (ส่ง|มาส่ง|จัดส่ง)ได้(ไหม|หรือเปล่า); ส่งไหม
    ค่า(ส่ง|จัดส่ง|รถ|วิน)(เท่าไหร่|กี่บาท|แพงไหม|ฟรีไหม|คิดแบบไหน); (มี|คิด|เสีย)ค่าส่งไหม; (สั่ง|ซื้อ|ยอด)(เท่าไหร่|กี่บาท)(ถึง|)ส่งฟรี; ส่งฟรีไหม; (ส่ง|สั่งส่ง)(มี|)ขั้นต่ำ(ไหม|เท่าไหร่)
    do you (deliver|do delivery|offer delivery|have delivery|charge for delivery); (how much is|what's) (the|your|) (delivery|delivery fee|delivery charge|shipping cost)
    is (delivery|there) (free|available|a delivery fee|free delivery|a minimum for delivery); how much (do i need to spend|to order) for free delivery; can you deliver
    (can|could|will|would) you (deliver|bring it over|deliver to me); (can i get|is it possible to get|any chance of) (delivery|it delivered|home delivery)
    (ให้มาส่ง|ส่งถึงบ้าน|ส่งที่คอนโด|เอามาให้ที่ออฟฟิศ|ถ้าส่ง)(คิดเพิ่มเท่าไหร่|เสียเงินเพิ่มไหม|มีค่าใช้จ่ายไหม|บวกกี่บาท|คิดค่าวินเท่าไหร่|มีค่าอะไรเพิ่มไหม)
    (do you charge|is there a charge|what's the fee|does it cost extra|how much extra) (to bring it over|to have it sent|for dropping it off|to send it to my place|for the rider)`,
  payment_info: `
    (จ่าย|ชำระ|โอน|จ่ายเงิน|ชำระเงิน|โอนเงิน)(ยังไง|ทางไหน|ช่องทางไหนได้บ้าง|ที่ไหน|ตอนไหน|แบบไหนได้บ้าง|เข้าบัญชีไหน); (ขอ|ส่ง|มี)(เลขบัญชี|คิวอาร์|qr|qr code|พร้อมเพย์|เบอร์พร้อมเพย์|ช่องทางชำระเงิน)(หน่อย|ไหม|ด้วย|)
    (โอน|สแกนจ่าย|โอนจ่าย|จ่ายพร้อมเพย์|สแกน)ได้ไหม; รับ(โอน|พร้อมเพย์|สแกน)ไหม; ต้อง(โอน|จ่าย)ก่อนไหม
    how (do|can|should) i pay; (can i|do i) pay (by|with|via) (transfer|promptpay|qr|bank transfer); (send me|what's|can i have) (the|your) (qr code|promptpay|account number|bank details)
    what payment (methods|options) do you (take|accept|have); do you (take|accept) (promptpay|transfers|qr); where do i (pay|transfer); do i pay (now|first|in advance)`,
} satisfies Phrases;
