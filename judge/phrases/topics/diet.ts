import type { Topics } from './topic.js';

/** Who can eat or drink it. */
export const DIET: Topics = {
  halal: {
    words: `ฮาลาล|ฮาล้าล|มุสลิม|อิสลาม|halal|muslim|islam|ฮะลาล|หะลาล|kosher|ซูโอ|ซุโค่ย`,
    hints: String.raw`ไม่กินหมู|ละหมาด|ฮิญาบ|ไม่มีหมู|pork[- ]free|eat pork|
      หมู(?!่)|น้ำมันหมู|ศาสนา|มัสยิด|ถือศีลอด|เชือด|pork|lard\b|religio|mosque|ramadan|certif|same (pan|wok)`,
    phrases: `(มีตราฮาลาล|คนอิสลามกินได้|เป็นอาหารฮาลาล)ไหม; (are you|is the food) halal (certified|)
      can muslims eat here
      (แยกกระทะกับหมูไหม|ถูกหลักศาสนาไหม|เพื่อนคลุมฮิญาบทานได้ไหม); (is pork cooked in the same kitchen|is the meat slaughtered the religious way)`,
  },
  vegetarian: {
    words: `มังสวิรัติ|มังสะ|(กิน|ทาน|อาหาร|เมนู|ทำ|แบบ|มี|เป็น)(เจ(?![อ้็๊ีา]|ล|น|ด)|มัง)|วีแกน|ไม่(กิน|ทาน|มี|ใส่)เนื้อสัตว์|
      veg(etarian|an|gie)|plant[- ]based|meat[- ]?(free|less)|(eat|without|no) meat|เทศกาลเจ|แพลนต์เบส|
      งดเนื้อสัตว์|animal products|
      (ช่วง|ถือศีล)กินเจ|ธงเหลือง|ไม่กินสัตว์|pescatarian|herbivore|no animal`,
    hints: String.raw`เนื้อสัตว์|ผักล้วน|เต้าหู้|meat\b|tofu|โปรตีนเกษตร|ไม่ใส่น้ำปลา|วันพระ|animal|fish sauce|gelatin`,
    phrases: `(มีเมนู|ทำแบบ|คนกิน)(เจ|มังสวิรัติ|วีแกน)(ไหม|ได้ไหม|กินอะไรได้บ้าง); ไม่กินเนื้อสัตว์ มีอะไรบ้าง
      (do you have|any) (vegan|vegetarian|plant based|meat free) (options|dishes)
      i don't eat meat what can i have`,
  },
  glutenFree: {
    words: String.raw`กลูเตน|gluten|c(o)?eliac|ไร้แป้ง|ไม่มีแป้ง|flourless|wheat[- ]free|
      gf\b|avoids? wheat|(no|without) wheat`,
    hints: `แป้งสาลี|wheat`,
    phrases: `มี(แบบ|เมนู)(ปลอดกลูเตน|กลูเตนฟรี)ไหม; (do you have|any) gluten free (options|things)`,
  },
  diet: {
    words: `คีโต|คลีน|เบาหวาน|หญ้าหวาน|ไร้น้ำตาล|ลดน้ำหนัก|keto|diabet|sugar[- ]free|low[- ](carb|fat|sugar)|stevia|
      sweetener|healthy|คุมน้ำตาล|คุมอาหาร|ไม่มีน้ำตาล|น้ำตาลเทียม|สุขภาพ|on a diet`,
    hints: String.raw`น้ำตาล|ไดเอท|sugar|diet|
      หมอสั่ง|คุมหวาน|ลดความอ้วน|ไม่อ้วน|คาร์บ|lose weight|slimming|lighter|carbs?\b|watching my`,
    phrases: `มีเมนู(คีโต|คลีน|เพื่อสุขภาพ)ไหม; (เป็นเบาหวาน|ลดน้ำหนักอยู่)กินได้ไหม
      (do you have|any) (keto|sugar free|low carb) options; is it ok for diabetics`,
  },
  calories: {
    words: String.raw`นับแคล|กี่แคล|แคล(อ|ส|ไหม|\s|$)|โภชนาการ|โปรตีน|อ้วน|calori|kcal|nutrition|protein|carbs|
      macros?\b|พลังงาน`,
    hints: String.raw`คุมน้ำหนัก|ฉลาก|counting|fattening|tracking`,
    phrases: `({item}|แก้วนึง|ชิ้นนึง|จานนี้)(มี|)(กี่แคลอรี|โปรตีนกี่กรัม|แคลสูงไหม|กินแล้วอ้วนไหม)
      how (many calories|much protein|much sugar) (is in|are in) (the|a) {item}
      do you have nutrition facts`,
  },
  caffeine: {
    words: `คาเฟอีน|ดีแคฟ|caffeine|decaf|นอนไม่หลับ|ใจสั่น|keep me (up|awake)|
      นอนหลับ|ตาค้าง|ตาแข็ง|able to sleep|stay awake`,
    hints: String.raw`นอน|sleep|ตอนเย็น|ก่อนนอน|ดีด|evening|bed(time)?\b|jitter|herbal|buzz`,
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
    words: String.raw`กันบูด|กันเสีย|สารเคมี|ออร์?แกนิ|ปลอดสาร|สีผสม|สังเคราะห์|ยาฆ่าแมลง|สารพิษ|พ่นยา|ฉีดยา|preservative|additive|organic|chemical|artificial|pesticide|sprayed|
      กันรา|วัตถุกัน|ยากัน|สารปรุงแต่ง|สารกัน|e[- ]numbers|anything (\w+ )?added|nasties`,
    hints: String.raw`ธรรมชาติ|สาร|เคมี|natural|added|spray`,
    phrases: `(ใส่สารกันบูด|ใช้ของออร์แกนิก|ผักปลอดสาร)ไหม
      do you use (preservatives|organic ingredients|artificial colours)`,
  },
  raw: {
    words: String.raw`ดิบ(?<!วัตถุดิบ)|ต้มสุก|สุกไหม|พยาธิ|พาสเจอ|ฆ่าเชื้อ|raw\b|cooked|pasteuri|boiled`,
    hints: String.raw`สุก|สะอาด|ท้องเสีย|ปลอดภัย|safe\b|hygien|clean\b`,
    phrases: `เป็น(ของดิบ|แบบสุก)หรือเปล่า; is it (raw|cooked through|pasteurised)`,
  },
  spice: {
    words: `ระดับความเผ็ด|เลือก(ความ)?เผ็ด|กินเผ็ดไม่|spice levels?|how spicy|handle (spice|heat)`,
    hints: String.raw`เผ็ด|พริก|spicy|chil+i|mild|แซ่บ|รสจัด|hot\b|burn|tone down`,
    phrases: `เลือกระดับความเผ็ดได้ไหม; กินเผ็ดไม่เก่ง สั่งได้ไหม; can i choose the spice level`,
  },
};
