import type { Topics } from './topic.js';

/** What is asked of a laundry or a florist. */
export const TRADES: Topics = {
  detergent: {
    words: `น้ำยา|ผงซักฟอก|detergent|softener|soap|washing powder|ปรับผ้านุ่ม|สบู่|hypoallergenic|fragrance[- ]free|
      unscented`,
    hints: `ผิวแพ้|ผิวบอบบาง|กลิ่น|อ่อนโยน|sensitive skin|scent|gentle`,
    phrases: `ใช้(น้ำยา|ผงซักฟอก)(ยี่ห้ออะไร|แบบอ่อนโยนไหม); (what|which) (detergent|softener) do you use`,
  },
  stains: {
    words: String.raw`คราบ|รอยเปื้อน|เลอะ|stains?\b|spill|หกใส่|เป็นดวง|เปื้อน|ด่าง|รอย(หมึก|เลือด|ดำ|เหลือง)`,
    hints: String.raw`เปื้อน|ซักออก|marks?\b|get .{0,30} out|เอาออก|ขจัด|หมึก|เหลือง|ink\b|grease|come out|remove`,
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
  petSafe: {
    words: String.raw`เป็นพิษ|มีพิษ|(อันตราย|ปลอดภัย)(กับ|ต่อ)(แมว|หมา|สัตว์|สุนัข)|(แมว|หมา)\S{0,6}(แทะ|กัด|เคี้ยว)|toxic|poisonous|
      safe (for|around|with) (my |a )?(cat|dog|pet|kitten|pupp)|(cat|dog|pet)[- ]safe|(cat|dog|kitten)s? .{0,12}(chew|nibbl)|
      (hurt|harm|poison|kill) (my |a |the )?(cat|dog|pet|kitten|pupp)`,
    hints: `อันตราย|harmful|แทะ|เลี้ยงแมว|nibbl|chew`,
    phrases: `เป็นพิษกับแมวไหม; are they toxic to pets`,
  },
  everlasting: {
    words: `ดอกไม้(แห้ง|ปลอม|ประดิษฐ์|ผ้า)|ดอก(แห้ง|ปลอม)|ไม่เหี่ยว|(dried|fake|artificial|preserved|silk) (flower|rose)`,
    phrases: `มีดอกไม้(แห้ง|ประดิษฐ์)ไหม; do you (have|sell) (dried|artificial) flowers`,
  },
};
