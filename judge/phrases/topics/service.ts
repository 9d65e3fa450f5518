import type { Topics } from './topic.js';

/** What comes with the goods, and on what terms. */
export const SERVICE: Topics = {
  subscription: {
    words: `รายเดือน|รายสัปดาห์|รายอาทิตย์|ผูกปิ่นโต|แพ็[กค]เกจ|เหมาเดือน|ทุก(สัปดาห์|อาทิตย์|เดือน)|subscri|monthly|weekly|
      every (week|month)|package deal|เหมาจ่าย|ส่งประจำ|standing order|recurring|
      meal plans?|คอร์ส(ราย|อาหาร)|ส่งทุก(วัน|เช้า)`,
    hints: String.raw`ประจำ|เดือนละ|plan\b|regular(ly)?\b|per month|
      ทั้งเดือน|ทั้งอาทิตย์|ต่อเนื่อง|every (day|monday|morning)|each week|automatic`,
    phrases: `มี(แพ็กเกจ|แบบ|บริการ)(รายเดือน|รายสัปดาห์)ไหม; รับผูกปิ่นโตไหม
      do you (have|offer) (a subscription|a monthly plan|weekly deliveries)`,
  },
  packaging: {
    words: String.raw`บรรจุภัณฑ์|ภาชนะ|แพ็[กค]เกจจิ้ง|กล่อง(อะไร|แบบ|โฟม|กระดาษ)|โฟม|พลาสติก|ย่อยสลาย|รักษ์โลก|packag(ing|ed)|
      containers?\b|plastic|styrofoam|biodegrad|compost|eco\b|recycl|ชานอ้อย|หลอดกระดาษ|สิ่งแวดล้อม|
      environment|foam\b|(packed|wrapped|served|come) in\b|ใส่(อะไร|ภาชนะอะไร)มา|ห่อด้วย|ใบตอง`,
    hints: String.raw`กล่อง|ถุง|แพ็[คก]|หลอด|box(es)?\b|bags?\b|pack(ed)?\b|straws?\b|
      กระดาษ|ขยะ|โลก|paper\b|waste|green\b|wrap`,
    phrases: `ใช้(กล่องโฟม|ถุงพลาสติก|ภาชนะย่อยสลายได้)ไหม; (ใส่|แพ็ค)มาแบบไหน
      what (packaging|kind of containers) do you use; is your packaging (eco friendly|plastic free)`,
  },
  ownCup: {
    words: String.raw`(แก้ว|กล่อง|ปิ่นโต|ถุง|ภาชนะ|แจกัน|ตะกร้า)(มา|ไป)(เอง|ใส่)|แก้วส่วนตัว|
      own (cup|mug|container|box|bag|tumbler|vase)|reusable|tumbler|ปิ่นโต|กระบอก|กระติก|แก้วเก็บ|เยติ|ทัมเบลอร์|
      ทัพเพอร์แวร์|พกแก้ว|ถุงผ้า|thermos|flask|tiffin|tupperware|keep ?cup|own (bottle|pot|bowl|jar)|
      (fill|use) (up )?(my|our) (\w+ )?(bottle|cup|mug|box|jar)`,
    hints: String.raw`มาเอง|ไปเอง|พก|หิ้ว|bring (my|our)|my own|ลดขยะ|ลดโลกร้อน|single[- ]use|fill\b`,
    phrases: `(เอา|นำ)(แก้ว|กล่อง|ปิ่นโต)(มาเอง|ไปเอง)(ได้ไหม|ลดไหม)
      (can i bring|any discount for) my own (cup|container|tumbler)`,
  },
  merchandise: {
    words: String.raw`ของที่ระลึก|ตุ๊กตา|พวงกุญแจ|เสื้อยืด|มาสคอต|merch|souvenir|dolls?\b|plush|teddy|mascot|t-?shirts?|keychain|
      เสื้อ(ร้าน|พนักงาน)|แก้วร้าน|ถุงผ้าร้าน|tote|(staff|team) (wear|shirt|top)|hoodie|branded`,
    hints: String.raw`หมี|วางโชว์|ตั้งโชว์|bear\b|toys?\b|on display|
      เสื้อ|หมวก|สติ๊?กเกอร์|shirt|caps?\b|mugs?\b|stickers?\b|logo|buy one`,
    phrases: `(มี|ขาย)(ของที่ระลึก|ตุ๊กตา|เสื้อร้าน)ไหม; do you sell (merch|souvenirs|the mascot)`,
  },
  buffet: {
    words: String.raw`บุ[ฟพ]เฟ|ไม่อั้น|รายหัว|หัวละ|ต่อหัว|อะลาคาร์|buffet|all[- ](you|we|u)[- ]can[- ]eat|per (head|person)|a la carte|
      eat as much|ayce\b|(คิด|จ่าย)เป็นหัว|กินเท่าไหร่ก็ได้|เหมาจ่ายรายคน`,
    hints: `คนละ|ตักเอง|unlimited`,
    phrases: `(ร้านเป็น|มีแบบ)บุฟเฟ่ต์(ไหม|หรือสั่งเป็นจาน); หัวละเท่าไหร่; (do you do|is there) a buffet; do you charge per head`,
  },
  refills: {
    words: String.raw`รีฟิล|เติม(?!เงิน|น้ำมัน)\S{0,10}(ฟรี|ได้|ไม่อั้น|เสีย|คิด)|ขอเติม|refill|top[- ]ups?|bottomless|free[- ]flow|second helping|seconds|
      ขอ\S{1,10}เพิ่ม(ได้|เสีย|ฟรี|คิด)|topped up|(pay|charge|extra) for more|more \w+ (for )?free`,
    hints: String.raw`เติม|ไม่อิ่ม|ขอเพิ่ม|unlimited|more rice|หมดแล้ว|อีกรอบ|more\b`,
    phrases: `(น้ำ|ชา|น้ำซุป|ผัก)(เติมได้ไหม|รีฟิลไหม|เติมเสียเงินไหม); (are there|do you give) free (refills|top ups)`,
  },
  cutlery: {
    words: String.raw`ช้อน|ส้อม|ตะเกียบ|(มี|แถม|ให้|ขอ)มีด|cutlery|knife|knives|utensils?|chopsticks?|forks?\b|spoons?\b`,
    hints: String.raw`อุปกรณ์|ทิชชู่|napkin|eat (it )?with`,
    phrases: `(มี|แถม|ให้)(ช้อนส้อม|ตะเกียบ)(มาด้วย|)ไหม; (does it come with|do you include) (cutlery|chopsticks)`,
  },
  cancelPolicy: {
    words: `(นโยบาย|ค่าปรับ|เงื่อนไข)(การ)?ยกเลิก|ยกเลิกได้(ถึง|ภายใน|ก่อน)|cancel+ation (policy|fee)|
      how late can i cancel`,
    hints: `ยกเลิก|cancel`,
    phrases: `ยกเลิกได้ถึงเมื่อไหร่; ถ้ายกเลิกเสียเงินไหม; what's your cancellation policy; is there a fee if i cancel`,
  },
};
