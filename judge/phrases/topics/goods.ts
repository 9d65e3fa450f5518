import type { Topics } from './topic.js';

/** The goods themselves. */
export const GOODS: Topics = {
  origin: {
    words: String.raw`มาจาก(ไหน|ที่)|จากที่ไหน|ของที่ไหน|แหล่ง|นำเข้า|ปลูก|comes? from|sourc(e|ed)\b|origin|import|grown|
      where do you (get|buy)|(?<!far )(are|is) .{0,30} from\b(?! (me|the|here|you))|รับมาจาก|ซื้อมาจาก|เอามาจาก|ของนอก|local(ly)?\b|supplier|
      (สวน|ฟาร์ม|ไร่|จังหวัด|ประเทศ)(ไหน|อะไร)|(ไทย|ในประเทศ)หรือ(ของ)?นอก|which (farm|country|province|region)|free[- ]range|farmed|wild[- ]caught|grass[- ]fed|
      นอกหรือ(ของ|ปลูก)?(ใน)?ไทย|
      (?<!ซื้อ|สั่งทำ)จากไหน|sustainabl|locally (grown|made|sourced)|line[- ]caught`,
    hints: String.raw`ฟาร์ม|สวน|ไร่|ดอย|ประเทศ|วัตถุดิบ|farm|country|
      เลี้ยง|จับ|เก็บจาก|ตลาด|ไทยหรือ|raised|caught|grow\b|market|domestic|region`,
    phrases: `(วัตถุดิบ|เนื้อ|ดอกไม้|ใบชา|ผัก)(มาจากไหน|ใช้ของที่ไหน|นำเข้าไหม)
      where (do you get|do you source) your (ingredients|meat|flowers|tea); is it (local|imported)`,
  },
  beans: {
    words: String.raw`เมล็ด|อาราบิก้า|โรบัสต้า|beans?\b(?! sprout)|arabica|robusta|โรงคั่ว|คั่วเอง|single origin|roaster|blend\b|
      กาแฟ(ไทย|นอก|ดอย)|coffee (come )?from|(what|which) coffee`,
    hints: `กาแฟ(ของ|จาก|ที่ใช้|ใช้)|พันธุ์|your coffee|roast|ดอย|คั่ว|ไร่|brew`,
    phrases: `(กาแฟ|ร้าน)ใช้(เมล็ดของที่ไหน|อาราบิก้าหรือโรบัสต้า|พันธุ์อะไร)
      (which|what kind of) coffee beans (are they|do you brew); is it arabica`,
  },
  oil: {
    words: String.raw`น้ำมัน|oil\b|lard\b|(animal|beef|pork) (fat|dripping)|dripping|tallow|ghee`,
    hints: String.raw`ปาล์ม|รำข้าว|ทอดซ้ำ|fry|fried in|fat\b|
      ทอดด้วย|ผัดด้วย|ถั่วเหลือง|มะพร้าว|palm|canola|olive|cooked in|cook with`,
    phrases: `(ทอด|ผัด)ด้วยน้ำมัน(อะไร|ปาล์มหรือเปล่า); (which|what kind of) oil do you (cook|fry) (with|in)`,
  },
  butter: {
    words: `เนยแท้|มาการีน|มาร์การีน|ใช้เนย|เนยเทียม|ไขมันทรานส์|(real|use|what|which) butter|margarine|trans fat|
      shortening|เนย(จริง|สด|ฝรั่งเศส)|(proper|pure|french) butter`,
    hints: `เนย|butter`,
    phrases: `ใช้(เนยแท้|มาการีน|เนยยี่ห้ออะไร)(ไหม|); (do you use|is it) (real butter|margarine)`,
  },
  broth: {
    words: `น้ำซุป|ซุป|เคี่ยว|ต้มกระดูก|broth|soup (base|stock)|stock (made|from)`,
    phrases: `น้ำซุป(ทำจากอะไร|ต้มจากอะไร|เป็นหมูหรือไก่); what (is|goes in) (the|your) broth (made from|)`,
  },
  keeping: {
    words: String.raw`เก็บ(ไว้)?(ได้|รักษา|ยังไง|นอก|ใน)|อยู่ได้|หมดอายุ|ตู้เย็น|แช่เย็น|(แช่แข็ง|ฟรีซ)(ได้|ไว้)|ค้างคืน|จะเสีย|เสียไหม|เสียง่าย|ดูแล|
      อยู่(นาน|ทน)|shelf life|expir|(will|do|does|they|it) .{0,30}\b(last|keep)\b|stay fresh|
      keeps? (it|them|for|fresh)|stor(e|ing) (it|them|the)|storage|fridge|refrigerat|freeze\b|
      go (bad|off|stale)|care for|take care|look after|care (tips|instruction)|บูดไหม|จะบูด|
      เหี่ยว(เร็ว|ไว|ง่าย)|ทนไหม|ข้ามวัน|ข้ามคืน|เปลี่ยนน้ำ|overnight|best before|spoil|wilt|
      still (be )?(good|ok|fine|fresh)|last(s)? (long|for|until)|good for|surviv|alive|
      ขึ้นรา|เข้าตู้|วาง(ไว้)?ข้างนอก|(กิน|ทาน)(พรุ่งนี้|มะรืน|วันหลัง|อีกวัน)\S{0,3}(ยัง|ได้)|บาน(นาน|ทน|กี่)|สด(นาน|ได้กี่)|(way|how) to (keep|store)|leave (it|them) out|room temp|mou?ldy|droop|stale\b|
      ซื้อ(เช้า|ตอนเช้า|วันนี้) ?(ไว้)?(กิน|ทาน|ดื่ม)|(eat|drink|have) (it|them) (tomorrow|later|the next day|in the morning)`,
    hints: String.raw`เก็บ|กี่วัน|แช่|พรุ่งนี้ค่อย|บูด|เสีย(?!เงิน|ค่า|ง|บ)|ทน|keep|last\b|fresh\b|leftover|
      มะรืน|อีกวัน|กินไม่(ทัน|หมด)|ซื้อตุน|ตุน|นานๆ|อุณหภูมิ|เหี่ยว|แจกัน|ยังได้อยู่|ยังดี|tomorrow|weekend|next (day|week)|how many days|counter|airtight|stock up|vase\b|longer`,
    phrases: `({item}|ขนม|ดอกไม้|)(เก็บได้|อยู่ได้|เก็บไว้ได้)(กี่วัน|นานแค่ไหน|ถึงพรุ่งนี้ไหม); ต้อง(แช่ตู้เย็น|แช่เย็น)ไหม
      (เก็บรักษา|ดูแล)ยังไง(ให้อยู่นาน|)
      how (long|many days) (does it|will the {item}|do they) (last|keep|stay fresh)
      how (should|do) i (store|look after) (it|them); can i freeze it
      ซื้อ(วันนี้|ไปตุน|ตอนเช้า) (ไว้กินวันจันทร์ได้ไหม|อีกสามวันยังดีอยู่ไหม|ตอนเย็นยังกินได้ไหม); ทำยังไงให้(ไม่เสีย|ไม่เหี่ยว|อยู่ถึงอาทิตย์หน้า)
      if i buy (today|a few extra) (will they be ok on sunday|can i eat them later in the week); how do i (make them last|stop it going hard|keep it from drying out)`,
  },
  reheating: {
    words: String.raw`ไมโครเวฟ|เวฟ|อุ่น(ยังไง|กี่|ซ้ำ|เอง|กิน)|วิธีอุ่น|หม้อทอด|microwav|reheat|(heat|warm) (it|them|up)|air fryer|
      เตาอบ|เตาติ๊ง|toaster|(เย็น|แข็ง|ชืด)แล้ว.{0,12}(ยังไง|ให้(นุ่ม|ร้อน|กรอบ))|(gone|got|gets) cold|(crisp|crunch|soft|hot|warm)\w* (it |them )?(up )?again|
      (ให้)?กลับมา(กรอบ|นุ่ม|ร้อน)|ให้(กรอบ|นุ่ม|ร้อน)เหมือน|นึ่งซ้ำ|อบซ้ำ|ทอดซ้ำเอง|(crisp|warm|heat) (\w+ )?up|revive|nuke\b`,
    hints: String.raw`อุ่น|ความร้อน|heat|warm|oven|
      นิ่มแล้ว|นิ่มหมด|เย็นแล้ว|ชืด|กี่องศา|นึ่ง|เหลือจาก|leftover|next day|degrees|steam|soggy|cold\b`,
    phrases: `(เอาเข้าเวฟได้ไหม|อุ่นยังไง|ต้องอุ่นกี่นาที)
      (can i microwave|how do i reheat|how should i warm up) (it|the {item}|the container)`,
  },
  fresh: {
    words: String.raw`สดใหม่|ทำสด|อบ(ใหม่|สด|เสร็จ|กี่โมง|ทุก|เอง)|ออกจากเตา|ทำเอง|โฮมเมด|ของค้าง|
      fresh(ly)? (baked|made|daily|every)|baked?\b|home-?made|in[- ]house|out of the oven|วันต่อวัน|
      ร้อนๆจากเตา|รอบอบ|from scratch|
      house[- ]made|made (here|on site)|(make|smoke|cure|roast|brew) (it|them|\w+) yoursel|your own (bread|meat|sauce|noodle|pasta)|(นวด|หมัก|เคี่ยว|ตำ|คั่ว|ปั้น)เอง`,
    hints: String.raw`ใหม่|สด|เตา|fresh|daily|frozen|
      เมื่อวาน|ค้าง|รับมา|โรงงาน|yourselves|bought in|factory|this morning|today\b|yesterday|
      ซื้อมา|come in`,
    phrases: `(ทำสดใหม่ทุกวัน|ร้านทำเอง|เป็นโฮมเมด)ไหม; ขนมออกจากเตากี่โมง
      (is it|is everything) (homemade|baked daily|made in house); when does the bread come out of the oven`,
  },
  portion: {
    words: String.raw`กี่(คน|ออนซ์|กรัม|นิ้ว|เซน|ซม|ดอก|มล)|ใหญ่(แค่ไหน|ไหม|ขนาด)|ขนาด(เท่า|ไหน)|ปริมาณ|how (big|large|many people)|
      portion|serves?\b how|feeds?\b|ounces|inches|grams|
      (กิน|ทาน)พอไหม|พอ(กิน|ทาน|สำหรับ)|ต้องสั่งกี่|enough for|what size (for|do|should)|how (much|many) (should|do) (i|we) (order|need|get)`,
    hints: String.raw`อิ่ม|แบ่งกัน|เยอะไหม|ขนาด|share\b|filling|size\b|heavy`,
    phrases: `{item}(กินได้กี่คน|ใหญ่แค่ไหน|กี่ออนซ์|หนักกี่กรัม|ได้เยอะไหม|มีกี่ชิ้น); how (big|large|heavy) is (the|a) {item}
      how many people does (a|the) {item} (feed|serve)`,
  },
  madeOf: {
    words: String.raw`ทำ(มา)?จาก|ทำด้วย|ใช้(?=(แป้ง|วัตถุดิบ|เนื้อ|นม|ชา|ข้าว)\S{0,8}(อะไร|แบบไหน|ไหน))|made (of|from|with|out of)|
      what goes in`,
    hints: `วัตถุดิบ|ส่วนผสม|ยี่ห้อ|ingredient|brand|what kind`,
    phrases: `(ไส้|แป้ง|ซอส|เส้น|ลูกชิ้น)(ทำมาจากอะไร|ใช้วัตถุดิบอะไร)
      what (is|are) the (filling|sauce|dough|noodles) made (of|from)`,
  },
  season: {
    words: `ฤดู|ตามเทศกาล|วาเลนไทน์|วันแม่|คริสต์มาส|ตรุษจีน|season|valentine|mother's day|christmas`,
    hints: `เทศกาล|ช่วงไหน|ทั้งปี|holiday|all year`,
    phrases: `มี(ตามฤดู|ขายทั้งปี)ไหม; ช่วงวาเลนไทน์ราคาขึ้นไหม; what's in season; do prices go up for valentine's`,
  },
  graduation: {
    words: `ปริญญา|บัณฑิต|เรียนจบ|ปัจฉิม|graduat|commencement`,
    phrases: `มี(ช่อ|ของขวัญ)รับปริญญาไหม; do you have anything for a graduation`,
  },
  samples: {
    words: String.raw`ชิม|ตัวอย่าง|samples?\b|tasting|try before|
      ลอง(กิน|ทาน|รส)?(ดู)?ก่อน|(try|taste) .{0,24}(before|first)|(a|little|small|quick) taste|taster`,
    hints: String.raw`ลอง|ก่อนซื้อ|ตัดสินใจ|try\b|taste\b|decide|spoonful|a bite`,
    phrases: `ขอชิมก่อนได้ไหม; can i try a sample`,
  },
};
