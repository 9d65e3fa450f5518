import type { Topics } from './topic.js';

/** Getting the goods, and what comes with them. */
export const SERVICE: Topics = {
  area: {
    words: String.raw`ส่ง(ได้)?(ถึง|ไกล|แถว|เขต|ที่ไหน|โซน|นอก)|ไปส่ง(ถึง|แถว)|อยู่\S{3,20} ?(มา)?ส่ง(ไหม|ได้|หรือ|ถึง)|as far as|พื้นที่(จัด)?ส่ง|พื้นที่บริการ|รัศมี|ระยะ(ทาง|ส่ง)|กี่(กิโล|กม)|
      how far|deliver(y)? (area|zone|radius|range)|deliver (out )?to|where do you deliver|
      (which|what) areas?|radius|km\b|kilomet|เขตส่ง|ขอบเขต|coverage|cover\b|within range`,
    hints: String.raw`ไกล|ห่าง|นอกเมือง|เขต|อำเภอ|มาส่ง|ไปส่ง|far\b|distance|district|neighbou?rhood|deliver`,
    phrases: `(ส่ง|ไปส่ง)(แถวบางนา|ถึงรังสิต|นอกเมือง|เขตไหน|ถึงมหาลัย|ได้ไกลสุดกี่กิโล)(ไหม|ได้ไหม|บ้าง|)
      บ้านอยู่(ห่างห้ากิโล|ไกล)(ส่งไหม|ส่งถึงไหม)
      (do you|can you) deliver (to silom|outside town|as far as the airport|to my area)
      what's your delivery (area|radius|range)`,
  },
  shipping: {
    words: String.raw`ต่างจังหวัด|ตจว|ไปรษณีย์|พัสดุ|ขนส่ง|ทั่วประเทศ|เคอรี่|ต่างประเทศ|ship(ping|s)?\b|nationwide|provinces?|
      upcountry|by (post|mail)|courier|abroad|overseas|แฟลช|รถเย็น|รถห้องเย็น|ems\b|kerry|parcel|
      another city|other cities`,
    hints: String.raw`เชียงใหม่|ภูเก็ต|ขอนแก่น|หาดใหญ่|โคราช|จังหวัด|เชียงราย|อุดร|อุบล|ระยอง|ชลบุรี|สุราษ|ลำปาง|กระบี่|สงขลา|พิษณุโลก|หัวหิน|พัทยา|ภาค(ใต้|เหนือ|อีสาน)|
      chiang ?(mai|rai)|phuket|krabi|pattaya|samui|hua hin|khon kaen|up north|down south|post\b|mail\b`,
    phrases: `ส่ง(ต่างจังหวัด|ไปรษณีย์|ทั่วประเทศ|ไปเชียงใหม่|ขนส่ง)(ได้|)ไหม
      (do you|can you) (ship|post|mail) (nationwide|to other provinces|to phuket|abroad)`,
  },
  apps: {
    words: String.raw`แกร็บ|แกรบ|แกร๊บ|ไลน์แมน|แพนด้า|ช้อปปี้|โรบินฮู้ด|grab(food)?\b(?! (a|an|some|me))|line ?man|foodpanda|shopee|
      delivery apps?|ลาลามูฟ|lalamove|robinhood|uber`,
    hints: String.raw`แอป|แอพ|apps?\b`,
    phrases: `(มีใน|สั่งผ่าน|อยู่ใน)(แกร็บ|ไลน์แมน|แอป)(ได้|)ไหม
      (are you on|can i order through) (grab|lineman|foodpanda|delivery apps)`,
  },
  wait: {
    words: String.raw`รอนาน|นานไหม|นานแค่ไหน|นานเท่าไหร่|กี่นาที|กี่ชั่วโมง|กี่ชม|ใช้เวลา|กี่วัน(ได้|เสร็จ|ถึง)|คิว(ยาว|เยอะ)|ต้องรอ|
      how long (does|will|is the|do i|would|until|till|to)|wait(ing)?\b|turnaround|
      how (soon|fast|quickly)|how many minutes|queue|กี่วัน(จะ|ถึงจะ)?(ได้|เสร็จ)|ได้(ของ|ผ้า)?(วันไหน|เมื่อไหร่)|
      เสร็จ(วันไหน|เมื่อไหร่)|ไวไหม|เร็วไหม|เร็วแค่ไหน|ช้าไหม|how long`,
    hints: String.raw`รอ(?!บ|ง|ย)|นาน|คิว|นาที|กี่วัน|minutes|quick|takes?\b|get .{0,30} back`,
    phrases: `(ปกติ|ทำ|ส่ง|ซัก|)(ใช้เวลา|ต้องรอ)(นานแค่ไหน|กี่นาที|กี่วัน|ประมาณเท่าไหร่); กี่วัน(เสร็จ|ได้ของ); คิวยาวไหม
      (what's|how long is) the (wait|waiting time|turnaround)
      how (long|many minutes) (will|does) (delivery|an order) (usually|) take; how soon can i get it`,
  },
  express: {
    words: `ด่วน|เร่ง|ภายในวัน|วันเดียว|express|urgent|rush|same[- ]day|ทันวันนี้|ได้วันนี้|เช้ารับเย็น|last[- ]minute|asap|
      in a hurry|fast[- ]track`,
    hints: `รีบ|ทัน|วันนี้เลย|today|tonight|faster|quicker`,
    phrases: `(มีบริการ|รับงาน|ส่ง|ทำ)ด่วน(ไหม|ได้ไหม); สั่งวันนี้ได้วันนี้เลยไหม
      do you (do|offer) (same day|express|rush) (service|orders|delivery)`,
  },
  notice: {
    words: String.raw`ล่วงหน้า|พรีออเดอร์|(สั่ง|บอก|แจ้ง|จอง)ก่อนกี่|in advance|ahead\b|pre-?order|notice\b|lead time|how early|
      สั่งก่อน|จองก่อน|บอกก่อน|beforehand|days before`,
    hints: `กี่วัน|กระชั้น|how many days|early`,
    phrases: `ต้อง(สั่ง|บอก|แจ้ง)(ล่วงหน้า|ก่อน)(กี่วัน|นานไหม|ไหม); รับพรีออเดอร์ไหม
      how (far in advance|many days ahead|early) (should|must) i order; how much notice do you need
      do you take preorders`,
  },
  catering: {
    words: String.raw`จัดเลี้ยง|ข้าวกล่อง|งานเลี้ยง|ประชุม|สัมมนา|จัดเบรก|เบรค|ชุดเบรก|อาหารว่าง|สแน็[คก]|นอกสถานที่|ออกบูธ|ออกร้าน|งานบุญ|
      งานบวช|เลี้ยงพระ|จำนวนมาก|cater|events?\b|part(y|ies)\b(?! of)|meetings?\b|seminar|(lunch|snack) ?box|
      (large|big|bulk) orders?|functions?\b|โรงทาน|ขึ้นบ้านใหม่|ทำบุญ|ซุ้ม|โต๊ะจีน|ออกงาน|งานบริษัท|อบรม|กีฬาสี|
      ปาร์ตี้|จ้างไป|ไป(ทำ|ขาย|ตั้ง)(ใน|ที่)งาน|งานวันเกิด|งานโรงเรียน|งานเด็ก|ร้อยกล่อง|conference|banquet|off[- ]?site|gathering|corporate`,
    hints: String.raw`มีงาน|จัดงาน|เยอะๆ|จ้าง|เหมา|ออฟฟิศ|หลายสิบ|office|crowd|guests|bulk|\d\d+ people`,
    phrases: `รับ(จัดเบรก|ทำอาหารงานเลี้ยง|ออกบูธ|จัดงานนอกสถานที่|ทำชุดอาหารว่าง|งานบุญ)ไหม
      (บริษัท|ที่บ้าน)มีงาน สั่งจำนวนมากได้ไหม
      (can you|do you) (cater|supply|do food for) (an office party|events|a meeting of fifty people)
      do you take large orders`,
  },
  wedding: {
    words: `งานแต่ง|แต่งงาน|เจ้าสาว|งานหมั้น|wedding|bridal|bride|วิวาห์|ขันหมาก|สินสอด|สู่ขอ|ของชำร่วย|married|engagement`,
    phrases: `รับ(จัด|ทำ|)(งานแต่ง|ช่อเจ้าสาว|ของชำร่วยงานแต่ง)ไหม; do you do (weddings|bridal orders)`,
  },
  funeral: {
    words: `งานศพ|หรีด|ไว้อาลัย|funeral|wreath|condolence|sympathy|เสียชีวิต|(ญาติ|พ่อ|แม่|ยาย|ปู่|ย่า|เพื่อน)เสีย|สวดอภิธรรม|ฌาปนกิจ|passed away|memorial`,
    hints: `วัด|ศาลา|temple`,
    phrases: `รับ(ทำ|จัด|ส่ง)(พวงหรีด|งานศพ)ไหม; do you (make|do) (funeral flowers|wreaths)`,
  },
  birthday: {
    words: String.raw`วันเกิด|ปอนด์|ทั้งก้อน|birthday|whole cake|pound cake|เบิร์[ดธ]เดย์|hbd\b|bday`,
    hints: `เป่าเทียน|ก้อนใหญ่|ครบรอบ|anniversary|celebrat`,
    phrases: `(มี|สั่งทำ|อยากได้)เค้ก(วันเกิด|เป็นปอนด์|ทั้งก้อน)(ไหม|ได้ไหม)
      (do you make|can i order) (birthday cakes|a whole cake)`,
  },
  custom: {
    words: `สั่งทำ|ตามแบบ|ตามรูป|ออกแบบ|ตามงบ|เลือกเอง|แบบเอง|custom|bespoke|personali[sz]|design|made to order|
      from a (photo|picture)|ตามสั่งแบบ|ทำตาม|จัดตาม|เรฟ|ลายการ์ตูน|pinterest|my own (idea|style)|tailor`,
    hints: `งบ|ลาย|ธีม|เลือกสี|budget|theme|reference|choose`,
    phrases: `(สั่งทำ|ทำ|จัด)(ตามแบบ|ตามรูป|ตามงบ|แบบพิเศษ)ได้ไหม; ออกแบบเองได้ไหม
      (do you take|can i make) (custom|bespoke) orders; can you (copy a design|make it from a photo)`,
  },
  message: {
    words: String.raw`การ์ด|เขียน(ข้อความ|หน้า|ป้าย|คำ|ชื่อ)|ข้อความ|อวยพร|(greeting|message|note|a|the) card\b|write|writing|
      (a|my|personal) (message|note)\b|inscription|ป้ายชื่อ|โน้ต|lettering|pipe\b`,
    hints: String.raw`เขียน|ป้าย|แนบ|cards?\b|note\b|message|words|name on`,
    phrases: `(เขียน|แนบ|ใส่)(การ์ด|ข้อความ|คำอวยพร)(ให้|)ได้ไหม; มีการ์ด(ให้|ฟรี)ไหม
      can (you|i) (write|add|include) a (message|note|greeting card)`,
  },
  candles: {
    words: `เทียน|candle`,
    phrases: `(มี|แถม)เทียน(ให้|)ไหม; (do you include|does it come with) candles`,
  },
  wrapping: {
    words: String.raw`ห่อของขวัญ|ของขวัญ|ของฝาก|กระเช้า|ผูกโบ|ริบบิ้น|wrap(ping|ped)\b|gift|ribbon|hamper|present\b|ห่อสวย|แพ็คสวย|
      กล่องสวย|bow\b`,
    hints: `ห่อ|โบว์|ผู้ใหญ่|wrap`,
    phrases: `(ห่อของขวัญ|ผูกโบว์|จัดกระเช้า)(ให้|)ได้ไหม; มีกล่องของขวัญไหม
      (do you|can you) (gift wrap|wrap it as a present|do gift boxes)`,
  },
  anonymous: {
    words: `เซอร์ไพร|ไม่(บอก|ระบุ|เปิดเผย)(ชื่อ|ผู้ส่ง|คนส่ง)|นิรนาม|anonym|surprise|secret|ไม่(อยาก)?ให้(เขา|เค้า|คนรับ)?รู้|
      ความลับ|ปิดชื่อ|without my name|who sent`,
    hints: `แอบ|ผู้ส่ง|คนส่ง|sender`,
    phrases: `ส่ง(แบบไม่บอกชื่อ|เซอร์ไพรส์)ได้ไหม; can (i send it anonymously|you keep the sender secret)`,
  },
  photo: {
    words: String.raw`ถ่ายรูป|ส่งรูป|ดูรูป|รูปจริง|ถ่ายภาพ|รูปถ่าย|รูปก่อน|photo|pictures?\b|pics?\b|ขอรูป|ถ่าย\S{0,6}ให้ดู|preview`,
    hints: `รูป|ถ่าย|ก่อนส่ง|see it`,
    phrases: `(ขอดูรูป|ถ่ายรูปให้ดู)ก่อนส่งได้ไหม; ไปถ่ายรูปที่ร้านได้ไหม
      can (i see|you send) a (photo|picture) (first|before delivery)`,
  },
  wholesale: {
    words: `ขายส่ง|ราคาส่ง|ไปขาย|ขายต่อ|ตัวแทน|ยกลัง|wholesale|resell|resale|in bulk|supply (my|our|to)|trade price|
      วางขาย|ฝากขาย|ส่งร้าน|เรทส่ง|stockist|distribut`,
    hints: `ล็อต|เปิดร้าน|ประจำทุกวัน|bulk|my (cafe|shop|restaurant)|supply`,
    phrases: `(มีราคาส่ง|ขายส่ง|รับไปขายต่อได้|รับตัวแทนจำหน่าย|ส่งร้านกาแฟ)ไหม
      do you (sell wholesale|supply other shops|have bulk prices); can i resell your products`,
  },
  franchise: {
    words: `แฟรนไช|เฟรนไช|franchis|ซื้อสูตร|ขายสูตร|ร่วมลงทุน|
      (open|start|run) (a|my own|another) (branch|shop|outlet|store)|licen[sc]e`,
    hints: `เปิดสาขา|เปิดร้าน|ลงทุน|แบรนด์|สูตร|invest|brand|recipe|partner`,
    phrases: `(ขาย|มี|สนใจ)แฟรนไชส์(ไหม|); (do you offer|can i buy) a franchise; อยากเปิดร้านแบบนี้บ้าง ใช้แบรนด์ได้ไหม
      could i run a shop with your brand`,
  },
  subscription: {
    words: `รายเดือน|รายสัปดาห์|รายอาทิตย์|ผูกปิ่นโต|แพ็[กค]เกจ|เหมาเดือน|ทุก(สัปดาห์|อาทิตย์|เดือน)|subscri|monthly|weekly|
      every (week|month)|package deal|เหมาจ่าย|ส่งประจำ|standing order|recurring`,
    hints: String.raw`ประจำ|เดือนละ|plan\b|regular(ly)?\b|per month`,
    phrases: `มี(แพ็กเกจ|แบบ|บริการ)(รายเดือน|รายสัปดาห์)ไหม; รับผูกปิ่นโตไหม
      do you (have|offer) (a subscription|a monthly plan|weekly deliveries)`,
  },
  classes: {
    words: String.raw`สอน|คอร์ส|คลาส(?!สิ)|เวิร์[กค]ช็?อป|เรียนทำ|เรียนจัด|class(es)?\b|workshop|courses?\b|teach|lessons?\b|
      learn|tutorial|training`,
    hints: `เรียน|หัด|มือใหม่|beginner`,
    phrases: `(เปิดสอน|มีคอร์ส|มีเวิร์กช็อป)ไหม; อยากเรียนทำบ้าง; do you (run|offer|teach) (classes|workshops|lessons)`,
  },
  packaging: {
    words: String.raw`บรรจุภัณฑ์|ภาชนะ|แพ็[กค]เกจจิ้ง|กล่อง(อะไร|แบบ|โฟม|กระดาษ)|โฟม|พลาสติก|ย่อยสลาย|รักษ์โลก|packag(ing|ed)|
      containers?\b|plastic|styrofoam|biodegrad|compost|eco\b|recycl|ชานอ้อย|หลอดกระดาษ|สิ่งแวดล้อม|
      environment|foam\b`,
    hints: String.raw`กล่อง|ถุง|แพ็[คก]|หลอด|box(es)?\b|bags?\b|pack(ed)?\b|straws?\b`,
    phrases: `ใช้(กล่องโฟม|ถุงพลาสติก|ภาชนะย่อยสลายได้)ไหม; (ใส่|แพ็ค)มาแบบไหน
      what (packaging|kind of containers) do you use; is your packaging (eco friendly|plastic free)`,
  },
  ownCup: {
    words: `(แก้ว|กล่อง|ปิ่นโต|ถุง|ภาชนะ|แจกัน|ตะกร้า)(มา|ไป)(เอง|ใส่)|แก้วส่วนตัว|
      own (cup|mug|container|box|bag|tumbler|vase)|reusable|tumbler|ปิ่นโต|กระบอก|กระติก|แก้วเก็บ|เยติ|ทัมเบลอร์|
      ทัพเพอร์แวร์|พกแก้ว|ถุงผ้า|thermos|flask|tiffin|tupperware|keep ?cup|own (bottle|pot|bowl|jar)`,
    hints: `มาเอง|ไปเอง|พก|หิ้ว|bring (my|our)|my own`,
    phrases: `(เอา|นำ)(แก้ว|กล่อง|ปิ่นโต)(มาเอง|ไปเอง)(ได้ไหม|ลดไหม)
      (can i bring|any discount for) my own (cup|container|tumbler)`,
  },
  pickupService: {
    words: String.raw`รับ-? ?ส่งผ้า|มารับ(ผ้า|ถึง|ที่บ้าน|ที่คอนโด|ที่หอ)|ไปรับผ้า|รับถึง(ที่|บ้าน)|
      (pick ?up|collect)\w* (and|from my|at my|my laundry|service)|come (and )?(get|collect)`,
    hints: `มารับ|collect`,
    phrases: `มารับ(ถึงบ้าน|ที่คอนโด)ได้ไหม; มีบริการรับส่งถึงที่ไหม; (can you|do you) collect from my (home|condo)`,
  },
  timeSlot: {
    words: `(เลือก|ระบุ|กำหนด|นัด)เวลา|รอบส่ง|ส่ง(กี่โมง|รอบ|ช่วง|เที่ยงคืน|ตอนดึก|เช้า)|time slots?|
      (specific|exact|set) time|delivery (times|window|hours)`,
    hints: `รอบ|ตรงเวลา|slot|schedule`,
    phrases: `(ระบุ|เลือก)เวลาส่งได้ไหม; มีรอบส่งกี่โมงบ้าง; can i (choose|pick) a delivery (time|slot)`,
  },
  absent: {
    words: `(คนรับ|ผู้รับ)ไม่อยู่|ไม่มีคน(รับ|อยู่)|ไม่อยู่(บ้าน|ห้อง|ออฟฟิศ|รับ)|(เขา|เค้า)ไม่อยู่|ไม่รับสาย|ติดต่อไม่ได้|(she|he|they)('s|'re| is| are) (out|away|not (in|there))|no(body| one) (answers|is in)|(nobody|no one|not|isn't) (is )?(at )?home`,
    hints: `นิติ|ป้อมยาม|recipient|reception`,
    phrases: `ถ้า(คนรับไม่อยู่|ไม่มีคนอยู่บ้าน)ทำยังไง; what if (nobody is home|the recipient is out)`,
  },
  unclaimed: {
    words: String.raw`ฝาก(ผ้า|ของ)?ไว้(ได้|ก่อน|นาน)|มารับช้า|ไม่ได้(มา|ไป)รับ|ค่าฝาก|uncollected|unclaimed|
      (collect|pick \w+ up) late|hold (it|my \w+) for`,
    hints: `ฝาก|ทิ้งไว้|leave (it|them)`,
    phrases: `ฝากไว้ที่ร้านได้กี่วัน; ถ้าไปรับช้าเป็นอะไรไหม; how long will you hold my things`,
  },
  merchandise: {
    words: String.raw`ของที่ระลึก|ตุ๊กตา|พวงกุญแจ|เสื้อยืด|มาสคอต|merch|souvenir|dolls?\b|plush|teddy|mascot|t-?shirts?|keychain`,
    hints: String.raw`หมี|วางโชว์|ตั้งโชว์|bear\b|toys?\b|on display`,
    phrases: `(มี|ขาย)(ของที่ระลึก|ตุ๊กตา|เสื้อร้าน)ไหม; do you sell (merch|souvenirs|the mascot)`,
  },
  buffet: {
    words: String.raw`บุ[ฟพ]เฟ|ไม่อั้น|รายหัว|หัวละ|ต่อหัว|อะลาคาร์|buffet|all[- ](you|we|u)[- ]can[- ]eat|per (head|person)|a la carte|
      eat as much|ayce\b`,
    hints: `คนละ|ตักเอง|unlimited`,
    phrases: `(ร้านเป็น|มีแบบ)บุฟเฟ่ต์(ไหม|หรือสั่งเป็นจาน); หัวละเท่าไหร่; (do you do|is there) a buffet; do you charge per head`,
  },
  refills: {
    words: String.raw`รีฟิล|เติม(?!เงิน|น้ำมัน)\S{0,10}(ฟรี|ได้|ไม่อั้น|เสีย|คิด)|ขอเติม|refill|top[- ]ups?|bottomless|free[- ]flow|second helping|seconds`,
    hints: `เติม|ไม่อิ่ม|ขอเพิ่ม|unlimited|more rice`,
    phrases: `(น้ำ|ชา|น้ำซุป|ผัก)(เติมได้ไหม|รีฟิลไหม|เติมเสียเงินไหม); (are there|do you give) free (refills|top ups)`,
  },
  proposal: {
    words: String.raw`สปอนเซอร์|จ้างรีวิว|ผู้ติดตาม|สัมภาษณ์|(ส่ง|ขาย|เสนอ)ให้ร้าน|เสนอสินค้า|ลงโฆษณา|ติด(ป้าย|โปสเตอร์|ประกาศ)|ขอบริจาค|รับซื้อ|ปล่อยเช่า|เซ้ง|
      sponsor|influencer|followers|interview|podcast|collab|advertis|flyers?\b|posters?\b|(sell|supply) (to )?you\b`,
    phrases: `(อยากขอสปอนเซอร์|ขอสัมภาษณ์เจ้าของ|ขอติดโปสเตอร์|มีของมาเสนอให้ร้าน)ได้ไหม; (would you sponsor us|can i put up a poster|want to collab)`,
  },
  cutlery: {
    words: String.raw`ช้อน|ส้อม|ตะเกียบ|(มี|แถม|ให้|ขอ)มีด|cutlery|knife|knives|utensils?|chopsticks?|forks?\b|spoons?\b`,
    phrases: `(มี|แถม|ให้)(ช้อนส้อม|ตะเกียบ)(มาด้วย|)ไหม; (does it come with|do you include) (cutlery|chopsticks)`,
  },
  cancelPolicy: {
    words: `(นโยบาย|ค่าปรับ|เงื่อนไข)(การ)?ยกเลิก|ยกเลิกได้(ถึง|ภายใน|ก่อน)|cancel+ation (policy|fee)|
      how late can i cancel`,
    hints: `ยกเลิก|cancel`,
    phrases: `ยกเลิกได้ถึงเมื่อไหร่; ถ้ายกเลิกเสียเงินไหม; what's your cancellation policy; is there a fee if i cancel`,
  },
};
