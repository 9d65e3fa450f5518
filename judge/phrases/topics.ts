/** Something that customers ask many shops about. */
export interface Topic {
  /** Synonyms in both languages, as a pattern. English words match from their start, and whole when they end in `\b`. */
  readonly words: string;
  /** Templates of ways to ask, as in `Phrases`. */
  readonly phrases: string;
}

const topic = (words: string, phrases: string): Topic => ({ words, phrases });

/** The premises, and getting there. */
const PLACE = {
  wifi: topic(
    String.raw`ไวไฟ|วายฟาย|ไวฟาย|อินเ[ตท]อร์เน็ต|เน็ต|wi-?fi|wi fi|internet|wireless|hotspot`,
    `(มี|ขอรหัส|ขอพาสเวิร์ด|ต่อ|ใช้)(ไวไฟ|wifi|เน็ต)(ฟรีไหม|หน่อย|ยังไง|ไหม); (do you have|is there|how do i connect to|what's the code for) (wifi|the internet|your network); what's the password`,
  ),
  parking: topic(
    String.raw`ที่จอด|จอดรถ|จอด|ขับรถ|เอารถ|park(ing|ed|\b)|car\b|driv(e|ing)\b|motorbike|scooter`,
    `(รถยนต์|มอเตอร์ไซค์|เอารถไป|)จอด(ได้ที่ไหน|หน้าร้านได้ไหม|สะดวกไหม|เสียเงินไหม); ลานจอดรถอยู่ไหน; (where can i|can i|is it easy to) (park|leave my car|park a motorbike); (any|do you have) (parking|a car park)`,
  ),
  location: topic(
    String.raw`พิกัด|โลเคช|โลเกช|แผนที่|ที่ตั้ง|ปักหมุด|ร้าน(ตั้ง)?อยู่|ที่อยู่ร้าน|แถวไหน|ย่านไหน|ซอยไหน|ไป(ที่)?ร้าน(ยังไง|ไม่ถูก)|ทางไปร้าน|หาร้าน|เดินทาง|จุดสังเกต|locat|your address|shop address|the address|directions?\b|maps?\b|find (you|the shop|your)|get (there|to you|to the shop)|where (exactly )?(are you|is (the|your) (shop|store|cafe|stall|place|restaurant|bakery))|where's (the|your) (shop|store|place)|whereabouts`,
    `(ร้าน|หน้าร้าน)(อยู่|ตั้งอยู่)(แถวไหน|ซอยอะไร|ใกล้อะไร|ถนนไหน|ไหน); (ขอ|ส่ง|แชร์)(แผนที่|โลเคชัน|ที่อยู่ร้าน|หมุด|google map)(หน่อย|); (ไปร้าน|เดินทางไป|นั่งรถไฟฟ้าไป)ยังไง; หาร้านไม่เจอ; (what's|send me) your (address|location|map pin); how do i (get there|find you|get to the shop); where (are you located|is your store); which (street|station) are you near`,
  ),
  pets: topic(
    String.raw`สัตว์เลี้ยง|หมา(?![ยลก])|สุนัข|แมว|เจ้าตูบ|pets?\b|dogs?\b|pupp(y|ies)|cats?\b|animals?\b`,
    `(พา|เอา|อุ้ม)(สุนัข|น้องหมา|แมว|สัตว์เลี้ยง|กระต่าย)(เข้าร้าน|มา|ไปนั่ง)ได้ไหม; ร้าน pet friendly ไหม; (can i bring|is it ok to come with) my (dog|cat|puppy|poodle); are (you pet friendly|dogs welcome|animals allowed)`,
  ),
  work: topic(
    String.raw`ปลั๊ก|ปลัก|ชาร์[จต]|(?<!วัน|ที่)ทำงาน|อ่านหนังสือ|โน้ตบุ|โน๊ตบุ|แล็ปท็อป|คอมไป|นั่งนาน|plugs?\b|sockets?|outlets?|charg(e|ing) (my|a)|laptop|work(ing)? (there|from|here|at your|in)|study|co-?working`,
    `(มีที่|ขอ)(ชาร์จแบต|เสียบปลั๊ก|เสียบโน้ตบุ๊ก)ไหม; (ไปนั่ง|นั่ง)(อ่านหนังสือ|ทำงานทั้งวัน|ติวสอบ|นานๆ)ได้ไหม; (are there|any) (power outlets|sockets|plugs); can i (charge my phone|bring my laptop|study there|sit and work for a few hours)`,
  ),
  seating: topic(
    String.raw`ที่นั่ง|โต๊ะนั่ง|นั่ง(กิน|ทาน|ดื่ม|ที่ร้าน|ในร้าน)|(กิน|ทาน)(ที่|ใน)ร้าน|กี่โต๊ะ|ที่ให้นั่ง|มีโต๊ะ|seat(s|ing)\b|(eat|dine|dining|sit)[- ](in|there|here|down|at)|tables\b|to sit\b|takeaway only`,
    `(ไปนั่งทาน|กินในร้าน|นั่งดื่มที่ร้าน)ได้ไหม; (ที่ร้าน|)มี(ที่นั่ง|เก้าอี้|กี่โต๊ะ)(เยอะไหม|ไหม|); ขายกลับบ้านอย่างเดียวเหรอ; (can we|is there somewhere to) (sit|dine in|eat there); do you have (seating|tables); is it takeaway only`,
  ),
  aircon: topic(
    String.raw`แอร์|ปรับอากาศ|air[- ]?con|a/?c\b`,
    `(ร้าน|ข้างใน)(มี|ติด|เป็นห้อง)แอร์ไหม; (is it|are you) air conditioned; do you have aircon`,
  ),
  toilet: topic(
    String.raw`ห้องน้ำ|สุขา|toilet|restroom|bathroom|washroom|wc\b|loo\b`,
    `(มี|ขอเข้า)(ห้องน้ำ|สุขา)(ไหม|ได้ไหม); (is there|can i use) a (toilet|restroom|bathroom)`,
  ),
  children: topic(
    String.raw`เด็ก|ลูกเล็ก|ทารก|kids?\b|child|toddler|bab(y|ies)|high ?chair`,
    `(พาเด็กเล็กไปได้|มีเก้าอี้เด็ก|มีเมนูสำหรับเด็ก|เด็กทานได้)ไหม; (is it|are you) (kid|child|family) friendly; do you have (high chairs|a kids menu)`,
  ),
  wheelchair: topic(
    String.raw`วีลแชร์|รถเข็น|ทางลาด|พิการ|wheel ?chair|accessib|ramp\b|stroller|disabled`,
    `(วีลแชร์|รถเข็น)เข้าได้ไหม; มีทางลาดไหม; (is it|are you) wheelchair accessible; is there a ramp`,
  ),
  smoking: topic(
    String.raw`บุหรี่|smoking|smoke\b|vape|vaping`,
    `(สูบบุหรี่ได้|มีโซนสูบบุหรี่)ไหม; (can i smoke|is there a smoking area)`,
  ),
  alcohol: topic(
    String.raw`แอลกอฮอล์|เบียร์|เหล้า|ไวน์|ค่าเปิดขวด|alcohol|beer|wine|corkage|byo|booze|liquor`,
    `(มี|ขาย)(เบียร์|เหล้า|แอลกอฮอล์)ไหม; เอาไวน์ไปเองได้ไหม; do you (serve|sell) (alcohol|beer); can we bring our own wine`,
  ),
  branches: topic(
    String.raw`สาขา|branch|other (shops|locations|stores)`,
    `มี(กี่สาขา|สาขาอื่นไหม|สาขาที่ไหนบ้าง); (do you have|are there) (other branches|another location)`,
  ),
  contact: topic(
    String.raw`เบอร์(โทร|ร้าน|ติดต่อ)|ขอเบอร์|ช่องทางติดต่อ|โทร(หา|ไป|สั่ง)|อีเมล|phone|contact|call (you|the shop)|e-?mail|your number`,
    `(ขอเบอร์|มีเบอร์โทร)(ร้าน|ติดต่อ)(หน่อย|ไหม); ติดต่อร้านทางไหน; โทรหาร้านได้เบอร์อะไร; what's your (phone number|email); how (can|do) i (contact|call|reach) you`,
  ),
  social: topic(
    String.raw`เฟซ|เฟส|เพจ|ไอจี|อินสตา|ติ๊กต็อก|เว็บ|facebook|insta(gram)?\b|ig\b|tiktok|website|social`,
    `(ร้านมี|ขอ)(เพจ|ไอจี|เฟซบุ๊ก|เว็บไซต์)(ไหม|หน่อย); (are you on|what's your) (instagram|facebook|website)`,
  ),
  venue: topic(
    String.raw`เหมาร้าน|ปิดร้านจัด|เช่า(สถานที่|ร้าน|ห้อง)|ห้องส่วนตัว|ห้องประชุม|private (room|event|party)|rent the|hire the`,
    `(เหมาร้าน|เช่าสถานที่)(จัดงาน|จัดปาร์ตี้|)ได้ไหม; มีห้องส่วนตัวไหม; (can we rent the place|do you have a private room) for a party`,
  ),
};

/** Paying, and what paying earns. */
const MONEY = {
  cards: topic(
    String.raw`บัตรเครดิต|เครดิต|เดบิต|รูดบัตร|รูด|(รับ|จ่าย|ด้วย|ใช้|ตัด|แตะ|ผ่าน)บัตร(?!สะสม|สมาชิก|ของขวัญ)|วีซ่า|credit|debit|visa\b|master ?card|amex|(take|accept|by|with|use) (a |my )?cards?\b|card payment|apple pay|contactless`,
    `(รูดบัตร|ใช้บัตรเดบิต|จ่ายผ่านบัตร|ใช้วีซ่า)ได้ไหม; รูดบัตรมีขั้นต่ำไหม; (can i use|do you accept) (visa|mastercard|a debit card|my card); is card ok`,
  ),
  cash: topic(
    String.raw`เงินสด|จ่ายสด|ปลายทาง|เงินทอน|มีทอน|แบงก์|แบงค์|จ่าย(ตอน|กับคน|กับไรเดอร์)|cash\b|cod\b|pay (on|upon|at) (delivery|arrival|the door)|pay the (rider|driver)|banknote`,
    `(รับเงินสด|จ่ายปลายทางได้|จ่ายตอนรับของได้|จ่ายกับไรเดอร์ได้|มีเงินทอน)ไหม; (do you take|is it ok to use) cash; (cash on delivery|can i pay when it arrives)`,
  ),
  wallets: topic(
    String.raw`ทรูมันนี่|วอลเล็ต|วอเลท|คนละครึ่ง|เป๋าตัง|true ?money|wallet|alipay|wechat|paypal|line ?pay`,
    `(รับ|ใช้|ร่วม)(ทรูมันนี่|คนละครึ่ง|วอลเล็ต)(ได้|)ไหม; do you (take|accept) (alipay|truemoney|paypal)`,
  ),
  receipt: topic(
    String.raw`ใบกำกับ|ใบเสร็จ|ภาษี|ออกบิล|บิลเงินสด|ขอบิล|แวต|เบิก|ใบเสนอราคา|receipt|invoice|vat\b|tax\b|quotation|expense`,
    `(ออก|ขอ)(ใบเสร็จ|ใบกำกับ|บิล)(ในนามบริษัท|เต็มรูป|ไปเบิก)ได้ไหม; (can i get|do you issue) (a receipt|a vat invoice|an official receipt) (for my company|)`,
  ),
  loyalty: topic(
    String.raw`สะสม|แต้ม|สมาชิก|แสตมป์|สแตมป์|เมมเบอร์|loyal|stamps?\b|points?\b|member|rewards?\b|punch card`,
    `(มีระบบ|สมัคร)สมาชิก(ไหม|ยังไง); (สะสม|เก็บแต้ม|ซื้อ)ครบ(กี่ดวง|กี่แก้ว|เท่าไหร่)(ได้ฟรี|แลกได้); (do you have|is there) a (rewards program|stamp card|membership); how do i (collect|earn) points`,
  ),
  promotions: topic(
    String.raw`โปรโมช|โปร(?![ดตแเ])|คูปอง|โค้ด|promo|coupon|deals?\b|special offer|happy hour`,
    `(ช่วงนี้|วันนี้|)มี(โปร|โปรโมชั่น|คูปอง)(อะไรบ้าง|ไหม); (any|do you have) (promotions|deals|special offers|coupons) (today|at the moment)`,
  ),
  vouchers: topic(
    String.raw`บัตรของขวัญ|บัตรกำนัล|วอ[ยช]เชอร์|gift (card|voucher|certificate)|voucher`,
    `(มี|ขาย)(บัตรของขวัญ|บัตรกำนัล)ไหม; do you (sell|have) (gift cards|vouchers)`,
  ),
  deposit: topic(
    String.raw`มัดจำ|จ่ายก่อน|โอนก่อน|deposit|up ?front|prepay|down payment`,
    `ต้อง(วาง|จ่าย|)มัดจำ(ไหม|เท่าไหร่|กี่เปอร์เซ็นต์); (do you need|is there|how much is) a deposit`,
  ),
  minimum: topic(
    String.raw`ขั้นต่ำ|อย่างน้อย|อย่างต่ำ|minimum|at least|smallest order`,
    `(มี|สั่ง)ขั้นต่ำ(ไหม|เท่าไหร่); ต้องสั่งอย่างน้อยกี่ชิ้น; (is there|what's) (a|the) minimum (order|spend)`,
  ),
  guarantee: topic(
    String.raw`รับประกัน|ประกัน|เคลม|ชดใช้|ชดเชย|รับผิดชอบ|เปลี่ยนคืน|คืนสินค้า|คืนของ|(?<!ค่า)เสียหาย|guarantee|warranty|compensat|(return|refund) policy|returns\b|exchange|damage|liab`,
    `ถ้า(ของเสียหาย|ผ้าหาย|ของพัง|ไม่พอใจ)(รับผิดชอบยังไง|เคลมได้ไหม|เปลี่ยนได้ไหม|ทำยังไง); มีรับประกันไหม; what (if|happens if) (it arrives damaged|something gets lost|you ruin it); what's your (return|refund) policy`,
  ),
};

/** Getting the goods. */
const SERVICE = {
  area: topic(
    String.raw`ส่ง(ได้)?(ถึง|ไกล|แถว|เขต|ที่ไหน|โซน|นอก)|ไปส่ง(ถึง|แถว)|พื้นที่(จัด)?ส่ง|พื้นที่บริการ|รัศมี|ระยะ(ทาง|ส่ง)|กี่(กิโล|โล|กม)|how far|deliver(y)? (area|zone|radius|range)|deliver (out )?to|where do you deliver|(which|what) areas?|radius|km\b|kilomet`,
    `(ส่ง|ไปส่ง)(แถวบางนา|ถึงรังสิต|นอกเมือง|เขตไหน|ถึงมหาลัย|ได้ไกลสุดกี่กิโล)(ไหม|ได้ไหม|บ้าง|); บ้านอยู่(ห่างห้ากิโล|ไกล)(ส่งไหม|ส่งถึงไหม); (do you|can you) deliver (to silom|outside town|as far as the airport|to my area); what's your delivery (area|radius|range)`,
  ),
  shipping: topic(
    String.raw`ต่างจังหวัด|ตจว|ไปรษณีย์|พัสดุ|ขนส่ง|ทั่วประเทศ|เคอรี่|ต่างประเทศ|ship(ping|s)?\b|nationwide|provinces?|upcountry|by (post|mail)|courier|abroad|overseas`,
    `ส่ง(ต่างจังหวัด|ไปรษณีย์|ทั่วประเทศ|ไปเชียงใหม่|ขนส่ง)(ได้|)ไหม; (do you|can you) (ship|post|mail) (nationwide|to other provinces|to phuket|abroad)`,
  ),
  apps: topic(
    String.raw`แกร็บ|แกรบ|แกร๊บ|ไลน์แมน|แพนด้า|ช้อปปี้|โรบินฮู้ด|grab(food)?\b(?! (a|an|some|me))|line ?man|foodpanda|shopee|delivery apps?`,
    `(มีใน|สั่งผ่าน|อยู่ใน)(แกร็บ|ไลน์แมน|แอป)(ได้|)ไหม; (are you on|can i order through) (grab|lineman|foodpanda|delivery apps)`,
  ),
  wait: topic(
    String.raw`รอนาน|นานไหม|นานแค่ไหน|นานเท่าไหร่|กี่นาที|กี่ชั่วโมง|กี่ชม|ใช้เวลา|กี่วัน(ได้|เสร็จ|ถึง)|คิว(ยาว|เยอะ)|ต้องรอ|how long (does|will|is the|do i|would|until|till|to)|wait(ing)?\b|turnaround|how (soon|fast|quickly)|how many minutes|queue`,
    `(ปกติ|ทำ|ส่ง|ซัก|)(ใช้เวลา|ต้องรอ)(นานแค่ไหน|กี่นาที|กี่วัน|ประมาณเท่าไหร่); กี่วัน(เสร็จ|ได้ของ); คิวยาวไหม; (what's|how long is) the (wait|waiting time|turnaround); how (long|many minutes) (will|does) (delivery|an order) (usually|) take; how soon can i get it`,
  ),
  express: topic(
    String.raw`ด่วน|เร่ง|ภายในวัน|วันเดียว|express|urgent|rush|same[- ]day`,
    `(มีบริการ|รับงาน|ส่ง|ทำ)ด่วน(ไหม|ได้ไหม); สั่งวันนี้ได้วันนี้เลยไหม; do you (do|offer) (same day|express|rush) (service|orders|delivery)`,
  ),
  notice: topic(
    String.raw`ล่วงหน้า|พรีออเดอร์|(สั่ง|บอก|แจ้ง|จอง)ก่อนกี่|in advance|ahead\b|pre-?order|notice\b|lead time|how early`,
    `ต้อง(สั่ง|บอก|แจ้ง)(ล่วงหน้า|ก่อน)(กี่วัน|นานไหม|ไหม); รับพรีออเดอร์ไหม; how (far in advance|many days ahead|early) (should|must) i order; how much notice do you need; do you take preorders`,
  ),
  catering: topic(
    String.raw`จัดเลี้ยง|ข้าวกล่อง|งานเลี้ยง|ประชุม|สัมมนา|จัดเบรก|เบรค|ชุดเบรก|อาหารว่าง|สแน็[คก]|นอกสถานที่|ออกบูธ|ออกร้าน|งานบุญ|งานบวช|เลี้ยงพระ|จำนวนมาก|cater|events?\b|part(y|ies)\b|meetings?\b|seminar|(lunch|snack) ?box|(large|big|bulk) orders?|functions?\b`,
    `รับ(จัดเบรก|ทำอาหารงานเลี้ยง|ออกบูธ|จัดงานนอกสถานที่|ทำชุดอาหารว่าง|งานบุญ)ไหม; (บริษัท|ที่บ้าน)มีงาน สั่งจำนวนมากได้ไหม; (can you|do you) (cater|supply|do food for) (an office party|events|a meeting of fifty people); do you take large orders`,
  ),
  wedding: topic(
    String.raw`งานแต่ง|แต่งงาน|เจ้าสาว|งานหมั้น|wedding|bridal|bride`,
    `รับ(จัด|ทำ|)(งานแต่ง|ช่อเจ้าสาว|ของชำร่วยงานแต่ง)ไหม; do you do (weddings|bridal orders)`,
  ),
  funeral: topic(
    String.raw`งานศพ|หรีด|ไว้อาลัย|funeral|wreath|condolence|sympathy`,
    `รับ(ทำ|จัด|ส่ง)(พวงหรีด|งานศพ)ไหม; do you (make|do) (funeral flowers|wreaths)`,
  ),
  birthday: topic(
    String.raw`วันเกิด|ปอนด์|ทั้งก้อน|birthday|whole cake|pound cake`,
    `(มี|สั่งทำ|อยากได้)เค้ก(วันเกิด|เป็นปอนด์|ทั้งก้อน)(ไหม|ได้ไหม); (do you make|can i order) (birthday cakes|a whole cake)`,
  ),
  custom: topic(
    String.raw`สั่งทำ|ตามแบบ|ตามรูป|ออกแบบ|ตามงบ|เลือกเอง|แบบเอง|custom|bespoke|personali[sz]|design|made to order|from a (photo|picture)`,
    `(สั่งทำ|ทำ|จัด)(ตามแบบ|ตามรูป|ตามงบ|แบบพิเศษ)ได้ไหม; ออกแบบเองได้ไหม; (do you take|can i make) (custom|bespoke) orders; can you (copy a design|make it from a photo)`,
  ),
  message: topic(
    String.raw`การ์ด|เขียน(ข้อความ|หน้า|ป้าย|คำ|ชื่อ)|ข้อความ|อวยพร|(greeting|message|note|a|the) card\b|write|writing|(a|my|personal) (message|note)\b|inscription`,
    `(เขียน|แนบ|ใส่)(การ์ด|ข้อความ|คำอวยพร)(ให้|)ได้ไหม; มีการ์ด(ให้|ฟรี)ไหม; can (you|i) (write|add|include) a (message|note|greeting card)`,
  ),
  candles: topic(String.raw`เทียน|candle`, `(มี|แถม)เทียน(ให้|)ไหม; (do you include|does it come with) candles`),
  wrapping: topic(
    String.raw`ห่อของขวัญ|ของขวัญ|ของฝาก|กระเช้า|ผูกโบ|ริบบิ้น|wrap(ping|ped)\b|gift|ribbon|hamper|present\b`,
    `(ห่อของขวัญ|ผูกโบว์|จัดกระเช้า)(ให้|)ได้ไหม; มีกล่องของขวัญไหม; (do you|can you) (gift wrap|wrap it as a present|do gift boxes)`,
  ),
  anonymous: topic(
    String.raw`เซอร์ไพร|ไม่(บอก|ระบุ|เปิดเผย)(ชื่อ|ผู้ส่ง|คนส่ง)|นิรนาม|anonym|surprise|secret`,
    `ส่ง(แบบไม่บอกชื่อ|เซอร์ไพรส์)ได้ไหม; can (i send it anonymously|you keep the sender secret)`,
  ),
  photo: topic(
    String.raw`ถ่ายรูป|ส่งรูป|ดูรูป|รูปจริง|ถ่ายภาพ|รูปถ่าย|รูปก่อน|photo|pictures?\b|pics?\b`,
    `(ขอดูรูป|ถ่ายรูปให้ดู)ก่อนส่งได้ไหม; ไปถ่ายรูปที่ร้านได้ไหม; can (i see|you send) a (photo|picture) (first|before delivery)`,
  ),
  wholesale: topic(
    String.raw`ขายส่ง|ราคาส่ง|ไปขาย|ขายต่อ|ตัวแทน|ยกลัง|wholesale|resell|resale|in bulk|supply (my|our|to)|trade price`,
    `(มีราคาส่ง|ขายส่ง|รับไปขายต่อได้|รับตัวแทนจำหน่าย|ส่งร้านกาแฟ)ไหม; do you (sell wholesale|supply other shops|have bulk prices); can i resell your products`,
  ),
  franchise: topic(
    String.raw`แฟรนไช|เฟรนไช|franchis`,
    `(ขาย|มี|สนใจ)แฟรนไชส์(ไหม|); (do you offer|can i buy) a franchise`,
  ),
  subscription: topic(
    String.raw`รายเดือน|รายสัปดาห์|รายอาทิตย์|ผูกปิ่นโต|แพ็[กค]เกจ|เหมาเดือน|ทุก(สัปดาห์|อาทิตย์|เดือน)|subscri|monthly|weekly|every (week|month)|package deal`,
    `มี(แพ็กเกจ|แบบ|บริการ)(รายเดือน|รายสัปดาห์)ไหม; รับผูกปิ่นโตไหม; do you (have|offer) (a subscription|a monthly plan|weekly deliveries)`,
  ),
  classes: topic(
    String.raw`สอน|คอร์ส|คลาส(?!สิ)|เวิร์[กค]ช็?อป|เรียนทำ|เรียนจัด|class(es)?\b|workshop|courses?\b|teach|lessons?\b|learn`,
    `(เปิดสอน|มีคอร์ส|มีเวิร์กช็อป)ไหม; อยากเรียนทำบ้าง; do you (run|offer|teach) (classes|workshops|lessons)`,
  ),
  packaging: topic(
    String.raw`บรรจุภัณฑ์|ภาชนะ|แพ็[กค]เกจจิ้ง|กล่อง(อะไร|แบบ|โฟม|กระดาษ)|โฟม|พลาสติก|ย่อยสลาย|รักษ์โลก|packag(ing|ed)|containers?\b|plastic|styrofoam|biodegrad|compost|eco\b|recycl`,
    `ใช้(กล่องโฟม|ถุงพลาสติก|ภาชนะย่อยสลายได้)ไหม; (ใส่|แพ็ค)มาแบบไหน; what (packaging|kind of containers) do you use; is your packaging (eco friendly|plastic free)`,
  ),
  ownCup: topic(
    String.raw`(แก้ว|กล่อง|ปิ่นโต|ถุง|ภาชนะ|แจกัน|ตะกร้า)(มา|ไป)(เอง|ใส่)|แก้วส่วนตัว|own (cup|mug|container|box|bag|tumbler|vase)|reusable|tumbler`,
    `(เอา|นำ)(แก้ว|กล่อง|ปิ่นโต)(มาเอง|ไปเอง)(ได้ไหม|ลดไหม); (can i bring|any discount for) my own (cup|container|tumbler)`,
  ),
};

/** The goods themselves. */
const GOODS = {
  halal: topic(
    String.raw`ฮาลาล|ฮาล้าล|มุสลิม|อิสลาม|halal|muslim|islam`,
    `(มีตราฮาลาล|คนอิสลามกินได้|เป็นอาหารฮาลาล)ไหม; (are you|is the food) halal (certified|); can muslims eat here`,
  ),
  vegetarian: topic(
    String.raw`มังสวิรัติ|มังสะ|(กิน|ทาน|อาหาร|เมนู|ทำ|แบบ|มี|เป็น)(เจ(?![อ้็๊ีา]|ล|น|ด)|มัง)|วีแกน|ไม่(กิน|ทาน|มี|ใส่)เนื้อสัตว์|veg(etarian|an|gie)|plant[- ]based|meat[- ]?(free|less)|(eat|without|no) meat`,
    `(มีเมนู|ทำแบบ|คนกิน)(เจ|มังสวิรัติ|วีแกน)(ไหม|ได้ไหม|กินอะไรได้บ้าง); ไม่กินเนื้อสัตว์ มีอะไรบ้าง; (do you have|any) (vegan|vegetarian|plant based|meat free) (options|dishes); i don't eat meat what can i have`,
  ),
  glutenFree: topic(
    String.raw`กลูเตน|gluten|c(o)?eliac`,
    `มี(แบบ|เมนู)(ปลอดกลูเตน|กลูเตนฟรี)ไหม; (do you have|any) gluten free (options|things)`,
  ),
  diet: topic(
    String.raw`คีโต|คลีน|เบาหวาน|หญ้าหวาน|ไร้น้ำตาล|ลดน้ำหนัก|keto|diabet|sugar[- ]free|low[- ](carb|fat|sugar)|stevia|sweetener|healthy`,
    `มีเมนู(คีโต|คลีน|เพื่อสุขภาพ)ไหม; (เป็นเบาหวาน|ลดน้ำหนักอยู่)กินได้ไหม; (do you have|any) (keto|sugar free|low carb) options; is it ok for diabetics`,
  ),
  calories: topic(
    String.raw`แคล(อ|ส|ไหม|\s|$)|โภชนาการ|โปรตีน|โซเดียม|อ้วน|calori|kcal|nutrition|protein|carbs|sodium`,
    `({item}|แก้วนึง|ชิ้นนึง|จานนี้)(มี|)(กี่แคลอรี|โปรตีนกี่กรัม|แคลสูงไหม|กินแล้วอ้วนไหม|โซเดียมเยอะไหม); how (many calories|much protein|much sugar) (is in|are in) (the|a) {item}; do you have nutrition facts`,
  ),
  caffeine: topic(
    String.raw`คาเฟอีน|ดีแคฟ|caffeine|decaf`,
    `มี(ดีแคฟ|แบบไม่มีคาเฟอีน)ไหม; {item}มีคาเฟอีนเยอะไหม; do you (have|do) decaf; how much caffeine is in the {item}`,
  ),
  msg: topic(String.raw`ชูรส|ผงปรุงรส|msg\b|monosodium`, `(ร้าน|น้ำซุป|อาหาร)(ใส่|ใช้)ผงชูรสไหม; do you (use|cook with) msg`),
  preservatives: topic(
    String.raw`กันบูด|กันเสีย|สารเคมี|ออร์?แกนิ|ปลอดสาร|สีผสม|preservative|additive|organic|chemical|artificial|pesticide`,
    `(ใส่สารกันบูด|ใช้ของออร์แกนิก|ผักปลอดสาร)ไหม; do you use (preservatives|organic ingredients|artificial colours)`,
  ),
  origin: topic(
    String.raw`มาจาก(ไหน|ที่)|จากที่ไหน|ของที่ไหน|แหล่ง|นำเข้า|ปลูก|comes? from|sourc(e|ed)\b|origin|import|grown|where do you (get|buy)|(are|is) .* from\b`,
    `(วัตถุดิบ|เนื้อ|ดอกไม้|ใบชา|ผัก)(มาจากไหน|ใช้ของที่ไหน|นำเข้าไหม); where (do you get|do you source) your (ingredients|meat|flowers|tea); is it (local|imported)`,
  ),
  beans: topic(
    String.raw`เมล็ด|อาราบิก้า|โรบัสต้า|beans?\b(?! sprout)|arabica|robusta`,
    `(กาแฟ|ร้าน)ใช้(เมล็ดของที่ไหน|อาราบิก้าหรือโรบัสต้า|พันธุ์อะไร); (which|what kind of) coffee beans (are they|do you brew); is it arabica`,
  ),
  oil: topic(
    String.raw`น้ำมัน|oil\b|lard\b`,
    `(ทอด|ผัด)ด้วยน้ำมัน(อะไร|ปาล์มหรือเปล่า); (which|what kind of) oil do you (cook|fry) (with|in)`,
  ),
  butter: topic(
    String.raw`เนยแท้|มาการีน|มาร์การีน|ใช้เนย|เนยเทียม|ไขมันทรานส์|(real|use|what|which) butter|margarine|trans fat`,
    `ใช้(เนยแท้|มาการีน|เนยยี่ห้ออะไร)(ไหม|); (do you use|is it) (real butter|margarine)`,
  ),
  broth: topic(
    String.raw`น้ำซุป|ซุป|เคี่ยว|ต้มกระดูก|broth|soup (base|stock)|stock (made|from)`,
    `น้ำซุป(ทำจากอะไร|ต้มจากอะไร|เป็นหมูหรือไก่); what (is|goes in) (the|your) broth (made from|)`,
  ),
  detergent: topic(
    String.raw`น้ำยา|ผงซักฟอก|detergent|softener|soap|washing powder`,
    `ใช้(น้ำยา|ผงซักฟอก)(ยี่ห้ออะไร|แบบอ่อนโยนไหม); (what|which) (detergent|softener) do you use`,
  ),
  keeping: topic(
    String.raw`เก็บ(ไว้)?(ได้|รักษา|ยังไง|นอก|ใน)|อยู่ได้|หมดอายุ|ตู้เย็น|แช่(เย็น|แข็ง|ฟรีซ)|ค้างคืน|จะเสีย|เสียไหม|เสียง่าย|ดูแล|อยู่(นาน|ทน)|shelf life|expir|(will|do|does|they|it) .*\b(last|keep)\b|stay fresh|keeps? (it|them|for|fresh)|stor(e|ing) (it|them|the)|storage|fridge|refrigerat|freez|go (bad|off|stale)|care for|take care|look after|care (tips|instruction)`,
    `({item}|ขนม|ดอกไม้|)(เก็บได้|อยู่ได้|เก็บไว้ได้)(กี่วัน|นานแค่ไหน|ถึงพรุ่งนี้ไหม); ต้อง(แช่ตู้เย็น|แช่เย็น)ไหม; (เก็บรักษา|ดูแล)ยังไง(ให้อยู่นาน|); how (long|many days) (does it|will the {item}|do they) (last|keep|stay fresh); how (should|do) i (store|look after) (it|them); can i freeze it`,
  ),
  reheating: topic(
    String.raw`ไมโครเวฟ|เวฟ|อุ่น(ยังไง|กี่|ซ้ำ|เอง|กิน)|วิธีอุ่น|หม้อทอด|microwav|reheat|(heat|warm) (it|them|up)|air fryer`,
    `(เอาเข้าเวฟได้ไหม|อุ่นยังไง|ต้องอุ่นกี่นาที); (can i microwave|how do i reheat|how should i warm up) (it|the {item}|the container)`,
  ),
  fresh: topic(
    String.raw`สดใหม่|ทำสด|อบ(ใหม่|สด|เสร็จ|กี่โมง|ทุก|เอง)|ออกจากเตา|ทำเอง|โฮมเมด|ของค้าง|fresh(ly)? (baked|made|daily|every)|baked?\b|home-?made|in[- ]house|out of the oven`,
    `(ทำสดใหม่ทุกวัน|ร้านทำเอง|เป็นโฮมเมด)ไหม; ขนมออกจากเตากี่โมง; (is it|is everything) (homemade|baked daily|made in house); when does the bread come out of the oven`,
  ),
  portion: topic(
    String.raw`กี่(คน|ออนซ์|กรัม|นิ้ว|เซน|ซม|ดอก|มล)|ใหญ่(แค่ไหน|ไหม|ขนาด)|ขนาด(เท่า|ไหน)|ปริมาณ|how (big|large|many people)|portion|serves?\b how|feeds?\b|ounces|inches|grams`,
    `{item}(กินได้กี่คน|ใหญ่แค่ไหน|กี่ออนซ์|หนักกี่กรัม|ได้เยอะไหม|มีกี่ชิ้น); how (big|large|heavy) is (the|a) {item}; how many people does (a|the) {item} (feed|serve)`,
  ),
  jobs: topic(
    String.raw`สมัครงาน|รับสมัคร|รับ(พนักงาน|คน|เด็ก)|พาร์ทไทม์|หางาน|ฝึกงาน|ตำแหน่ง|เงินเดือน|hir(e|ing)\b|jobs?\b|vacanc|part[- ]time|intern(ship)?\b|recruit|openings\b|work for you|apply`,
    `(ร้าน|)รับ(สมัครพนักงาน|พาร์ทไทม์|นักศึกษาฝึกงาน|คนเพิ่ม|ลูกมือ)ไหม; (อยากสมัครงาน|มีตำแหน่งว่างไหม|ค่าแรงวันละเท่าไหร่); (any|do you have) (vacancies|jobs|positions open|internships); (i want to apply for work|do you need staff|can i send my cv|is the shop recruiting)`,
  ),
  lost: topic(
    String.raw`ลืม.{0,30}(ไว้|ที่ร้าน)|ลืมของ|ของหาย|ทำ.{0,20}(หาย|หล่น|ตก)|(i|we|i've) (think i )?(left|lost|forgot|dropped) (my|a|an|our)|lost (and found|property)|left behind`,
    `(ลืม|น่าจะลืม|วาง)(กระเป๋าตังค์|กุญแจ|โทรศัพท์|แว่น|หมวก|สายชาร์จ|บัตร|เสื้อ)(ทิ้ง|)ไว้(ที่โต๊ะ|ในร้าน|)( เห็นบ้างไหม| ยังอยู่ไหม| ช่วยดูให้หน่อย); มีคนเจอหูฟังไหม; i (left|lost|forgot) my (wallet|keys|phone|jacket|charger|card|glasses) (there|at your shop|on the table); did (anyone|you) find a (bag|scarf)`,
  ),
};

export const TOPICS: Readonly<Record<string, Topic>> = { ...PLACE, ...MONEY, ...SERVICE, ...GOODS };
