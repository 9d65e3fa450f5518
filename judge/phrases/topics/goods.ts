import type { Topics } from './topic.js';

/** The goods themselves. */
export const GOODS: Topics = {
  halal: {
    words: `ฮาลาล|ฮาล้าล|มุสลิม|อิสลาม|halal|muslim|islam|ฮะลาล|หะลาล|kosher`,
    hints: `ไม่กินหมู|ละหมาด|ฮิญาบ|ไม่มีหมู|pork[- ]free|eat pork`,
    phrases: `(มีตราฮาลาล|คนอิสลามกินได้|เป็นอาหารฮาลาล)ไหม; (are you|is the food) halal (certified|)
      can muslims eat here`,
  },
  vegetarian: {
    words: `มังสวิรัติ|มังสะ|(กิน|ทาน|อาหาร|เมนู|ทำ|แบบ|มี|เป็น)(เจ(?![อ้็๊ีา]|ล|น|ด)|มัง)|วีแกน|ไม่(กิน|ทาน|มี|ใส่)เนื้อสัตว์|
      veg(etarian|an|gie)|plant[- ]based|meat[- ]?(free|less)|(eat|without|no) meat|เทศกาลเจ|แพลนต์เบส|
      งดเนื้อสัตว์|animal products`,
    hints: String.raw`เนื้อสัตว์|ผักล้วน|เต้าหู้|meat\b|tofu`,
    phrases: `(มีเมนู|ทำแบบ|คนกิน)(เจ|มังสวิรัติ|วีแกน)(ไหม|ได้ไหม|กินอะไรได้บ้าง); ไม่กินเนื้อสัตว์ มีอะไรบ้าง
      (do you have|any) (vegan|vegetarian|plant based|meat free) (options|dishes)
      i don't eat meat what can i have`,
  },
  glutenFree: {
    words: `กลูเตน|gluten|c(o)?eliac|ไร้แป้ง|ไม่มีแป้ง|flourless|wheat[- ]free`,
    hints: `แป้งสาลี|wheat`,
    phrases: `มี(แบบ|เมนู)(ปลอดกลูเตน|กลูเตนฟรี)ไหม; (do you have|any) gluten free (options|things)`,
  },
  diet: {
    words: `คีโต|คลีน|เบาหวาน|หญ้าหวาน|ไร้น้ำตาล|ลดน้ำหนัก|keto|diabet|sugar[- ]free|low[- ](carb|fat|sugar)|stevia|
      sweetener|healthy|คุมน้ำตาล|คุมอาหาร|ไม่มีน้ำตาล|น้ำตาลเทียม|สุขภาพ|on a diet`,
    hints: `น้ำตาล|ไดเอท|sugar|diet`,
    phrases: `มีเมนู(คีโต|คลีน|เพื่อสุขภาพ)ไหม; (เป็นเบาหวาน|ลดน้ำหนักอยู่)กินได้ไหม
      (do you have|any) (keto|sugar free|low carb) options; is it ok for diabetics`,
  },
  calories: {
    words: String.raw`นับแคล|กี่แคล|แคล(อ|ส|ไหม|\s|$)|โภชนาการ|โปรตีน|โซเดียม|อ้วน|calori|kcal|nutrition|protein|carbs|sodium`,
    phrases: `({item}|แก้วนึง|ชิ้นนึง|จานนี้)(มี|)(กี่แคลอรี|โปรตีนกี่กรัม|แคลสูงไหม|กินแล้วอ้วนไหม|โซเดียมเยอะไหม)
      how (many calories|much protein|much sugar) (is in|are in) (the|a) {item}
      do you have nutrition facts`,
  },
  caffeine: {
    words: `คาเฟอีน|ดีแคฟ|caffeine|decaf|นอนไม่หลับ|ใจสั่น|keep me (up|awake)`,
    hints: `นอน|sleep`,
    phrases: `มี(ดีแคฟ|แบบไม่มีคาเฟอีน)ไหม; {item}มีคาเฟอีนเยอะไหม; do you (have|do) decaf
      how much caffeine is in the {item}`,
  },
  pregnancy: {
    words: String.raw`คนท้อง|ครรภ์|ท้องอยู่|กำลังท้อง|ท้อง ?\d+ ?เดือน|ท้อง(อ่อน|แก่)|ให้นมลูก|แม่ลูกอ่อน|pregnan|expecting|breastfeed|trimester`,
    phrases: `(คนท้อง|คุณแม่ตั้งครรภ์|แม่ให้นมลูก)(กิน|ใช้)ได้ไหม; is it (ok|safe) (while pregnant|when breastfeeding)`,
  },
  msg: {
    words: String.raw`ชูรส|ผงปรุงรส|msg\b|monosodium|ผงนัว|อายิโนะ|รสดี|ajinomoto|flavou?r enhancer`,
    hints: `คอแห้ง|seasoning`,
    phrases: `(ร้าน|น้ำซุป|อาหาร)(ใส่|ใช้)ผงชูรสไหม; do you (use|cook with) msg`,
  },
  preservatives: {
    words: `กันบูด|กันเสีย|สารเคมี|ออร์?แกนิ|ปลอดสาร|สีผสม|สังเคราะห์|ยาฆ่าแมลง|สารพิษ|พ่นยา|ฉีดยา|preservative|additive|organic|chemical|artificial|pesticide|sprayed`,
    phrases: `(ใส่สารกันบูด|ใช้ของออร์แกนิก|ผักปลอดสาร)ไหม
      do you use (preservatives|organic ingredients|artificial colours)`,
  },
  origin: {
    words: String.raw`มาจาก(ไหน|ที่)|จากที่ไหน|ของที่ไหน|แหล่ง|นำเข้า|ปลูก|comes? from|sourc(e|ed)\b|origin|import|grown|
      where do you (get|buy)|(are|is) .{0,30} from\b|รับมาจาก|ซื้อมาจาก|เอามาจาก|ของนอก|local(ly)?\b|supplier`,
    hints: `ฟาร์ม|สวน|ไร่|ดอย|ประเทศ|วัตถุดิบ|farm|country`,
    phrases: `(วัตถุดิบ|เนื้อ|ดอกไม้|ใบชา|ผัก)(มาจากไหน|ใช้ของที่ไหน|นำเข้าไหม)
      where (do you get|do you source) your (ingredients|meat|flowers|tea); is it (local|imported)`,
  },
  beans: {
    words: String.raw`เมล็ด|อาราบิก้า|โรบัสต้า|beans?\b(?! sprout)|arabica|robusta|โรงคั่ว|คั่วเอง|single origin|roaster|blend\b`,
    hints: `กาแฟ(ของ|จาก|ที่ใช้|ใช้)|พันธุ์|your coffee|roast`,
    phrases: `(กาแฟ|ร้าน)ใช้(เมล็ดของที่ไหน|อาราบิก้าหรือโรบัสต้า|พันธุ์อะไร)
      (which|what kind of) coffee beans (are they|do you brew); is it arabica`,
  },
  oil: {
    words: String.raw`น้ำมัน|oil\b|lard\b`,
    hints: String.raw`ปาล์ม|รำข้าว|ทอดซ้ำ|fry|fried in|fat\b`,
    phrases: `(ทอด|ผัด)ด้วยน้ำมัน(อะไร|ปาล์มหรือเปล่า); (which|what kind of) oil do you (cook|fry) (with|in)`,
  },
  butter: {
    words: `เนยแท้|มาการีน|มาร์การีน|ใช้เนย|เนยเทียม|ไขมันทรานส์|(real|use|what|which) butter|margarine|trans fat|
      shortening`,
    hints: `เนย|butter`,
    phrases: `ใช้(เนยแท้|มาการีน|เนยยี่ห้ออะไร)(ไหม|); (do you use|is it) (real butter|margarine)`,
  },
  broth: {
    words: `น้ำซุป|ซุป|เคี่ยว|ต้มกระดูก|broth|soup (base|stock)|stock (made|from)`,
    phrases: `น้ำซุป(ทำจากอะไร|ต้มจากอะไร|เป็นหมูหรือไก่); what (is|goes in) (the|your) broth (made from|)`,
  },
  detergent: {
    words: `น้ำยา|ผงซักฟอก|detergent|softener|soap|washing powder|ปรับผ้านุ่ม|สบู่|hypoallergenic|fragrance[- ]free|
      unscented`,
    hints: `ผิวแพ้|ผิวบอบบาง|กลิ่น|อ่อนโยน|sensitive skin|scent|gentle`,
    phrases: `ใช้(น้ำยา|ผงซักฟอก)(ยี่ห้ออะไร|แบบอ่อนโยนไหม); (what|which) (detergent|softener) do you use`,
  },
  keeping: {
    words: String.raw`เก็บ(ไว้)?(ได้|รักษา|ยังไง|นอก|ใน)|อยู่ได้|หมดอายุ|ตู้เย็น|แช่เย็น|(แช่แข็ง|ฟรีซ)(ได้|ไว้)|ค้างคืน|จะเสีย|เสียไหม|เสียง่าย|ดูแล|
      อยู่(นาน|ทน)|shelf life|expir|(will|do|does|they|it) .{0,30}\b(last|keep)\b|stay fresh|
      keeps? (it|them|for|fresh)|stor(e|ing) (it|them|the)|storage|fridge|refrigerat|freeze\b|
      go (bad|off|stale)|care for|take care|look after|care (tips|instruction)|บูดไหม|จะบูด|
      เหี่ยว(เร็ว|ไว|ง่าย)|ทนไหม|ข้ามวัน|ข้ามคืน|เปลี่ยนน้ำ|overnight|best before|spoil|wilt|
      still (be )?(good|ok|fine|fresh)|last(s)? (long|for|until)|good for|surviv|alive`,
    hints: String.raw`เก็บ|กี่วัน|แช่|พรุ่งนี้ค่อย|บูด|เสีย(?!เงิน|ค่า|ง|บ)|ทน|keep|last\b|fresh\b|leftover`,
    phrases: `({item}|ขนม|ดอกไม้|)(เก็บได้|อยู่ได้|เก็บไว้ได้)(กี่วัน|นานแค่ไหน|ถึงพรุ่งนี้ไหม); ต้อง(แช่ตู้เย็น|แช่เย็น)ไหม
      (เก็บรักษา|ดูแล)ยังไง(ให้อยู่นาน|)
      how (long|many days) (does it|will the {item}|do they) (last|keep|stay fresh)
      how (should|do) i (store|look after) (it|them); can i freeze it`,
  },
  reheating: {
    words: `ไมโครเวฟ|เวฟ|อุ่น(ยังไง|กี่|ซ้ำ|เอง|กิน)|วิธีอุ่น|หม้อทอด|microwav|reheat|(heat|warm) (it|them|up)|air fryer|
      เตาอบ|เตาติ๊ง|toaster|(เย็น|แข็ง|ชืด)แล้ว.{0,12}(ยังไง|ให้(นุ่ม|ร้อน|กรอบ))|(gone|got|gets) cold|(crisp|soft|hot|warm)\\w* (it |them )?(up )?again`,
    hints: `อุ่น|ความร้อน|heat|warm|oven`,
    phrases: `(เอาเข้าเวฟได้ไหม|อุ่นยังไง|ต้องอุ่นกี่นาที)
      (can i microwave|how do i reheat|how should i warm up) (it|the {item}|the container)`,
  },
  fresh: {
    words: String.raw`สดใหม่|ทำสด|อบ(ใหม่|สด|เสร็จ|กี่โมง|ทุก|เอง)|ออกจากเตา|ทำเอง|โฮมเมด|ของค้าง|
      fresh(ly)? (baked|made|daily|every)|baked?\b|home-?made|in[- ]house|out of the oven|วันต่อวัน|
      ร้อนๆจากเตา|รอบอบ|from scratch`,
    hints: `ใหม่|สด|เตา|fresh|daily|frozen`,
    phrases: `(ทำสดใหม่ทุกวัน|ร้านทำเอง|เป็นโฮมเมด)ไหม; ขนมออกจากเตากี่โมง
      (is it|is everything) (homemade|baked daily|made in house); when does the bread come out of the oven`,
  },
  portion: {
    words: String.raw`กี่(คน|ออนซ์|กรัม|นิ้ว|เซน|ซม|ดอก|มล)|ใหญ่(แค่ไหน|ไหม|ขนาด)|ขนาด(เท่า|ไหน)|ปริมาณ|how (big|large|many people)|
      portion|serves?\b how|feeds?\b|ounces|inches|grams`,
    phrases: `{item}(กินได้กี่คน|ใหญ่แค่ไหน|กี่ออนซ์|หนักกี่กรัม|ได้เยอะไหม|มีกี่ชิ้น); how (big|large|heavy) is (the|a) {item}
      how many people does (a|the) {item} (feed|serve)`,
  },
  jobs: {
    words: String.raw`สมัครงาน|รับสมัคร|(?<!สำห)รับ(พนักงาน|คน|เด็ก)|พาร์ทไทม์|หางาน|ฝึกงาน|ตำแหน่ง|เงินเดือน|hir(e|ing)\b|jobs?\b|vacanc|
      part[- ]time|intern(ship)?\b|recruit|openings\b|work for you|apply|ขาดคน|ใบสมัคร|ค่าแรง|ค่าจ้าง|งานทำ|
      งานพิเศษ|employ|cv\b|resume|(looking for|need) (work|staff|help)|position`,
    hints: `สมัคร|พนักงาน|ปิดเทอม|staff|wage`,
    phrases: `(ร้าน|)รับ(สมัครพนักงาน|พาร์ทไทม์|นักศึกษาฝึกงาน|คนเพิ่ม|ลูกมือ)ไหม; (อยากสมัครงาน|มีตำแหน่งว่างไหม|ค่าแรงวันละเท่าไหร่)
      (any|do you have) (vacancies|jobs|positions open|internships)
      (i want to apply for work|do you need staff|can i send my cv|is the shop recruiting)`,
  },
  lost: {
    words: `ลืม.{0,30}(ไว้|ที่ร้าน)|ลืมของ|ของหาย|ทำ.{0,20}(หาย|หล่น|ตก)|
      (i|we|i've) (think i )?(left|lost|forgot|dropped) (my|a|an|our)|lost (and found|property)|
      left behind|ของตก|หล่นไว้|ตกไว้|hand(ed)? (it )?in`,
    hints: String.raw`ลืม|หาย|เจอ|found|lost\b|forgot`,
    phrases: `(ลืม|น่าจะลืม|วาง)(กระเป๋าตังค์|กุญแจ|โทรศัพท์|แว่น|หมวก|สายชาร์จ|บัตร|เสื้อ)(ทิ้ง|)ไว้(ที่โต๊ะ|ในร้าน|)( เห็นบ้างไหม| ยังอยู่ไหม| ช่วยดูให้หน่อย)
      มีคนเจอหูฟังไหม
      i (left|lost|forgot) my (wallet|keys|phone|jacket|charger|card|glasses) (there|at your shop|on the table)
      did (anyone|you) find a (bag|scarf)`,
  },
  madeOf: {
    words: String.raw`ทำ(มา)?จาก|ทำด้วย|ใช้(แป้ง|วัตถุดิบ|เนื้อ|นม|ชา|ข้าว)\S{0,8}(อะไร|แบบไหน|ไหน)|made (of|from|with|out of)|
      what goes in`,
    hints: `วัตถุดิบ|ส่วนผสม|ยี่ห้อ|ingredient|brand|what kind`,
    phrases: `(ไส้|แป้ง|ซอส|เส้น|ลูกชิ้น)(ทำมาจากอะไร|ใช้วัตถุดิบอะไร)
      what (is|are) the (filling|sauce|dough|noodles) made (of|from)`,
  },
  raw: {
    words: String.raw`ดิบ(?<!วัตถุดิบ)|ต้มสุก|สุกไหม|พยาธิ|พาสเจอ|ฆ่าเชื้อ|raw\b|cooked|pasteuri|boiled`,
    hints: String.raw`สุก|สะอาด|ท้องเสีย|ปลอดภัย|safe\b|hygien|clean\b`,
    phrases: `เป็น(ของดิบ|แบบสุก)หรือเปล่า; is it (raw|cooked through|pasteurised)`,
  },
  spice: {
    words: `ระดับความเผ็ด|เลือก(ความ)?เผ็ด|กินเผ็ดไม่|spice levels?|how spicy|handle (spice|heat)`,
    hints: `เผ็ด|พริก|spicy|chil+i|mild`,
    phrases: `เลือกระดับความเผ็ดได้ไหม; กินเผ็ดไม่เก่ง สั่งได้ไหม; can i choose the spice level`,
  },
  stains: {
    words: String.raw`คราบ|รอยเปื้อน|เลอะ|stains?\b|spill`,
    hints: String.raw`เปื้อน|ซักออก|marks?\b|get .{0,30} out`,
    phrases: `ซักคราบ(กาแฟ|เลือด|น้ำมัน)ออกไหม; can you (remove|get out) (a wine stain|stains)`,
  },
  separateWash: {
    words: String.raw`ซัก(รวม|แยก|ปน)|แยก(ซัก|เครื่อง|สี|ผ้า)|ปนกับ|wash\w* (separately|together|with other)|mixed with|
      separate (loads?|colou?rs)`,
    hints: `คนอื่น|other (people|customers)`,
    phrases: `ซักรวมกับของคนอื่นไหม; do you wash each load separately`,
  },
  delicates: {
    words: `ผ้าไหม|ซักแห้ง|ซักมือ|ขนสัตว์|เครื่องหนัง|แบรนด์เนม|silk|wool|cashmere|leather|delicates?|dry[- ]clean|
      hand[- ]wash`,
    hints: String.raw`สูท|ชุดราตรี|suit\b|gown`,
    phrases: `รับซัก(ผ้าไหม|เสื้อขนสัตว์)ไหม; can you clean (silk|wool|delicates)`,
  },
  petSafe: {
    words: `เป็นพิษ|มีพิษ|(อันตราย|ปลอดภัย)(กับ|ต่อ)(แมว|หมา|สัตว์|สุนัข)|(แมว|หมา)\\S{0,6}(แทะ|กัด|เคี้ยว)|toxic|poisonous|
      safe (for|around|with) (my |a )?(cat|dog|pet|kitten|pupp)|(cat|dog|pet)[- ]safe|(cat|dog|kitten)s? .{0,12}(chew|nibbl)`,
    hints: `อันตราย|harmful`,
    phrases: `เป็นพิษกับแมวไหม; are they toxic to pets`,
  },
  season: {
    words: `ฤดู|ตามเทศกาล|วาเลนไทน์|วันแม่|คริสต์มาส|ตรุษจีน|season|valentine|mother's day|christmas`,
    hints: `เทศกาล|ช่วงไหน|ทั้งปี|holiday|all year`,
    phrases: `มี(ตามฤดู|ขายทั้งปี)ไหม; ช่วงวาเลนไทน์ราคาขึ้นไหม; what's in season; do prices go up for valentine's`,
  },
  shoes: {
    words: String.raw`รองเท้า|ผ้าใบ|สนีกเกอร์|shoes?\b|sneakers?|trainers|boots\b`,
    phrases: `รับ(ซัก|ทำความสะอาด)รองเท้าไหม; do you (wash|clean) (shoes|trainers)`,
  },
  bedding: {
    words: String.raw`ผ้าห่ม|ผ้านวม|ผ้าม่าน|พรม|ผ้าปู|duvet|blanket|curtain|rugs?\b|carpet|bedding|comforter`,
    phrases: `รับซัก(ผ้าม่าน|พรม|ผ้าห่มผืนใหญ่)ไหม; can you wash (curtains|a rug|big blankets)`,
  },
  mending: {
    words: String.raw`ซ่อม|เย็บ|ปะผ้า|ตัดขา|ซิป|กระดุม|alterations?|repair|mend|hem\b|zip(per)?\b|sew`,
    phrases: `รับ(ซ่อมเสื้อผ้า|เปลี่ยนซิป|ตัดขากางเกง)ไหม; do you do (alterations|repairs)`,
  },
  weighing: {
    words: String.raw`ชั่ง|น้ำหนัก|ตามกิโล|ไม่ถึง(กิ)?โล|weigh|per kilo|by the kilo`,
    hints: String.raw`กิโล|kilo|kg\b`,
    phrases: `คิดตามน้ำหนักหรือเป็นชิ้น; ชั่งตอนไหน; do you charge by weight; how is it weighed`,
  },
  everlasting: {
    words: `ดอกไม้(แห้ง|ปลอม|ประดิษฐ์|ผ้า)|ดอก(แห้ง|ปลอม)|ไม่เหี่ยว|(dried|fake|artificial|preserved|silk) (flower|rose)`,
    phrases: `มีดอกไม้(แห้ง|ประดิษฐ์)ไหม; do you (have|sell) (dried|artificial) flowers`,
  },
  graduation: {
    words: `ปริญญา|บัณฑิต|เรียนจบ|ปัจฉิม|graduat|commencement`,
    phrases: `มี(ช่อ|ของขวัญ)รับปริญญาไหม; do you have anything for a graduation`,
  },
  samples: {
    words: String.raw`ชิม|ตัวอย่าง|samples?\b|tasting|try before`,
    hints: `ลอง`,
    phrases: `ขอชิมก่อนได้ไหม; can i try a sample`,
  },
};
