import type { Topics } from './topic.js';

/** Getting the goods, and how soon. */
export const DELIVERY: Topics = {
  area: {
    words: String.raw`ส่ง(ได้)?(ถึง|ไกล|แถว|เขต|ที่ไหน|โซน|นอก)|ไปส่ง(ถึง|แถว)|อยู่\S{3,20} ?(มา)?ส่ง(ไหม|ได้|หรือ|ถึง)|as far as|พื้นที่(จัด)?ส่ง|พื้นที่บริการ|รัศมี|ระยะ(ทาง|ส่ง)|กี่(กิโล|กม)|
      how far|deliver(y)? (area|zone|radius|range)|deliver (out )?to|where do you deliver|
      (which|what) areas?|radius|km\b|kilomet|เขตส่ง|ขอบเขต|coverage|cover\b|within range|
      (miles?|km|minutes) (away|from you).{0,20}deliver|come out to|reach (us|me|my)`,
    hints: String.raw`ไกล|ห่าง|นอกเมือง|เขต|อำเภอ|มาส่ง|ไปส่ง|far\b|distance|district|neighbou?rhood|deliver(?!\W*$)|
      หอ(?![มย])|หมู่บ้าน|ฝั่ง|ตำบล|ส่งถึง|ส่งไหม|away\b|live (in|at|on|near|out)|outside|other side|suburb`,
    phrases: `(ส่ง|ไปส่ง)(แถวบางนา|ถึงรังสิต|นอกเมือง|เขตไหน|ถึงมหาลัย|ได้ไกลสุดกี่กิโล)(ไหม|ได้ไหม|บ้าง|)
      บ้านอยู่(ห่างห้ากิโล|ไกล)(ส่งไหม|ส่งถึงไหม)
      (do you|can you) deliver (to silom|outside town|as far as the airport|to my area)
      what's your delivery (area|radius|range)`,
  },
  shipping: {
    words: String.raw`ต่างจังหวัด|ตจว|ไปรษณีย์|พัสดุ|ขนส่ง|ทั่วประเทศ|เคอรี่|ต่างประเทศ|ship(ping|s)?\b|nationwide|provinces?|
      upcountry|by (post|mail)|courier|abroad|overseas|แฟลช|รถเย็น|รถห้องเย็น|ems\b|kerry|parcel|
      another city|other cities|
      ข้ามจังหวัด|ส่ง(แห้ง|แช่แข็ง|เย็น)|mail order|send (\w+ ){1,6}(to|in) another`,
    hints: String.raw`เชียงใหม่|ภูเก็ต|ขอนแก่น|หาดใหญ่|โคราช|จังหวัด|เชียงราย|อุดร|อุบล|ระยอง|ชลบุรี|สุราษ|ลำปาง|กระบี่|สงขลา|พิษณุโลก|หัวหิน|พัทยา|ภาค(ใต้|เหนือ|อีสาน)|
      chiang ?(mai|rai)|phuket|krabi|pattaya|samui|hua hin|khon kaen|up north|down south|post\b|mail\b|
      น่าน|แพร่|ตรัง|นครสวรรค์|นครศรี|บุรีรัมย์|สุรินทร์|ร้อยเอ็ด|สกล|กาญจน|อยุธยา|สุโขทัย|ยะลา|คนละจังหวัด|อยู่ไกล|udon|korat|hat yai|isaan|send\b|out of town`,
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
      เสร็จ(วันไหน|เมื่อไหร่)|ไวไหม|เร็วไหม|เร็วแค่ไหน|ช้าไหม|how long(?! ha(ve|s))|
      ทำนาน|กว่า\S{0,12}จะ(ได้|เสร็จ)|สั่ง(ตอนนี้|แล้ว|วันนี้) ?(จะ)?ได้\S{0,4}(กี่โมง|ตอนไหน|เมื่อไหร่)|prep time|if i order now`,
    hints: String.raw`รอ(?!บ|ง|ย)|นาน|คิว|นาที|กี่วัน|minutes|quick|takes?\b|get .{0,30} back|
      เร็ว|ไว(?![้ฟน])|ปกติ|usually|typically|roughly|ready\b`,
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
    hints: `กี่วัน|กระชั้น|how many days|early|
      ก่อนวัน|วันเดียวทัน|ทันไหม|อาทิตย์หน้า|same day|day before|short notice|next week`,
    phrases: `ต้อง(สั่ง|บอก|แจ้ง)(ล่วงหน้า|ก่อน)(กี่วัน|นานไหม|ไหม); รับพรีออเดอร์ไหม
      how (far in advance|many days ahead|early) (should|must) i order; how much notice do you need
      do you take preorders`,
  },
  pickupService: {
    words: String.raw`รับ-? ?ส่งผ้า|มารับ(ผ้า|ถึง|ที่บ้าน|ที่คอนโด|ที่หอ)|ไปรับผ้า|รับถึง(ที่|บ้าน)|
      (pick ?up|collect)\w* (and|from my|at my|my laundry|service)|come (and )?(get|collect)`,
    hints: `มารับ|collect|ไม่มีรถ|ไม่สะดวกไป|หน้าห้อง|fetch|pick (it|them) up`,
    phrases: `มารับ(ถึงบ้าน|ที่คอนโด)ได้ไหม; มีบริการรับส่งถึงที่ไหม; (can you|do you) collect from my (home|condo)`,
  },
  timeSlot: {
    words: `(เลือก|ระบุ|กำหนด|นัด)เวลา|รอบส่ง|ส่ง(กี่โมง|รอบ|ช่วง|เที่ยงคืน|ตอนดึก|เช้า)|time slots?|
      (specific|exact|set) time|delivery (times|window|hours)`,
    hints: `รอบ|ตรงเวลา|slot|schedule`,
    phrases: `(ระบุ|เลือก)เวลาส่งได้ไหม; มีรอบส่งกี่โมงบ้าง; can i (choose|pick) a delivery (time|slot)`,
  },
  absent: {
    words: String.raw`(คนรับ|ผู้รับ)ไม่อยู่|ไม่มีคน(รับ|อยู่)|ไม่อยู่(บ้าน|ห้อง|ออฟฟิศ|รับ)|(เขา|เค้า)ไม่อยู่|ไม่รับสาย|ติดต่อไม่ได้|(she|he|they)('s|'re| is| are) (out|away|not (in|there))|no(body| one) (answers|is in)|(nobody|no one|not|isn't) (is )?(at )?home|
      ไม่เจอ(คนรับ|ผู้รับ|ใคร|ตัว)|if (she|he|they)('s|'re| is| are|n't| isn't| aren't) (at work|there|in\b|around)|miss(es)? the delivery|doesn't answer`,
    hints: String.raw`นิติ|ป้อมยาม|recipient|reception|ไม่อยู่|ฝากไว้|door\b|neighbou?r`,
    phrases: `ถ้า(คนรับไม่อยู่|ไม่มีคนอยู่บ้าน)ทำยังไง; what if (nobody is home|the recipient is out)`,
  },
  unclaimed: {
    words: String.raw`ฝาก(ผ้า|ของ)?ไว้(ได้|ก่อน|นาน)|มารับช้า|ไม่ได้(มา|ไป)รับ|ค่าฝาก|uncollected|unclaimed|
      (collect|pick \w+ up) late|hold (it|my \w+) for|
      ทิ้ง\S{0,6}ไว้(ที่ร้าน|ก่อน)|leave (it|them|my \w+) (with you|there|at the shop)`,
    hints: String.raw`ฝาก|ทิ้งไว้|leave (it|them)|ไม่อยู่|กลับบ้าน|หลายวัน|อาทิตย์|away\b|travel|weeks?\b|holiday`,
    phrases: `ฝากไว้ที่ร้านได้กี่วัน; ถ้าไปรับช้าเป็นอะไรไหม; how long will you hold my things`,
  },
};
