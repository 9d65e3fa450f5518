import type { Topics } from './topic.js';

/** Dealings with the shop other than buying from it. */
export const BUSINESS: Topics = {
  jobs: {
    words: String.raw`สมัครงาน|รับสมัคร|(?<!สำห)รับ(พนักงาน|คน|เด็ก)|พาร์ทไทม์|หางาน|ฝึกงาน|ตำแหน่ง|เงินเดือน|hir(e|ing)\b|jobs?\b|vacanc|
      part[- ]time|intern(ship)?\b|recruit|openings\b|work for you|apply|ขาดคน|ใบสมัคร|ค่าแรง|ค่าจ้าง|งานทำ(?!บุญ)|
      งานพิเศษ|employ|cv\b|resume|(looking for|need) (work|staff|help)|position|
      รายได้(เสริม|พิเศษ)|ลูกมือ|อยากทำงาน(ที่|ด้วย|กับ)|รับ\S{0,10}เพิ่มไหม(?<=(คน|เด็ก|ช่าง)\S{0,9})|extra (pair of )?hands|short[- ]staffed|join (your|the) team|taking (anyone|people) on|shifts?\b|
      มีงานให้ทำ|(any|some) work (going|available)|work for me`,
    hints: `สมัคร|พนักงาน|ปิดเทอม|staff|wage|ประสบการณ์|ว่างงาน|กะ(เช้า|ดึก|เย็น)|experience|salary|student`,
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
  wholesale: {
    words: String.raw`ขายส่ง|ราคาส่ง|ไปขาย|ขายต่อ|ตัวแทน|ยกลัง|wholesale|resell|resale|in bulk|supply (my|our|to)|trade price|
      วางขาย|ฝากขาย|ส่งร้าน|เรทส่ง|stockist|distribut|
      (ไป)?ลงร้าน|รับไป(ขาย|ลง|วาง)|stock(ing)? your|supply us|(sell|serve|carry) (them|your \w+) (in|at) (my|our)|trade (account|customer|rate)`,
    hints: String.raw`ล็อต|เปิดร้าน|ประจำทุกวัน|bulk|my (cafe|shop|restaurant)|supply|
      เปิดคาเฟ่|มีร้าน|ร้านของ(เรา|ผม|หนู)|ทุกเช้า|จำนวนเยอะ|(run|own|have|manage) an? (\w+ )?(cafe|shop|restaurant|hotel|bar)\b|business|stock\b`,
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
  classes: {
    words: String.raw`สอน|คอร์ส|คลาส(?!สิ)|เวิร์[กค]ช็?อป|เรียนทำ|เรียนจัด|class(es)?\b|workshop|courses?\b|teach|lessons?\b|
      learn|tutorial|training|
      เปิดอบรม|ทำ\S{0,12}เป็นบ้าง|ฝึกทำ|show (me|us) how|masterclass|apprentic`,
    hints: String.raw`เรียน|หัด|มือใหม่|beginner|
      ฝึก|อบรม|วิชา|ทำเองเป็น|how to (make|bake|cook|brew)|hands[- ]on|sessions?\b`,
    phrases: `(เปิดสอน|มีคอร์ส|มีเวิร์กช็อป)ไหม; อยากเรียนทำบ้าง; do you (run|offer|teach) (classes|workshops|lessons)`,
  },
  proposal: {
    words: String.raw`สปอนเซอร์|จ้างรีวิว|ผู้ติดตาม|สัมภาษณ์|(ส่ง|ขาย|เสนอ)ให้ร้าน|เสนอสินค้า|ลงโฆษณา|ติด(ป้าย|โปสเตอร์|ประกาศ)|ขอบริจาค|รับซื้อ|ปล่อยเช่า|เซ้ง|
      sponsor|influencer|followers|interview|podcast|collab|advertis|flyers?\b|posters?\b|(sell|supply) (to )?you\b`,
    phrases: `(อยากขอสปอนเซอร์|ขอสัมภาษณ์เจ้าของ|ขอติดโปสเตอร์|มีของมาเสนอให้ร้าน)ได้ไหม; (would you sponsor us|can i put up a poster|want to collab)`,
  },
};
