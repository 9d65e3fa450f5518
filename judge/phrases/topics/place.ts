import type { Topics } from './topic.js';

/** The premises, and getting there. */
export const PLACE: Topics = {
  wifi: {
    words: String.raw`ไวไฟ|วายฟาย|ไวฟาย|อินเ[ตท]อร์เน็ต|(?<!ราคา)เน็ต|wi-?fi|wi fi|internet|wireless|hotspot|wlan|network|
      ต่อเนต|ใช้เนต|ไวไฟ้|wifii|wfi\b|wiif`,
    hints: String.raw`รหัสผ่าน|พาสเวิร์ด|พาส|สัญญาณ|ออนไลน์|เชื่อมต่อ|password|passcode|online|connect|signal|log ?in|
      โรมมิ่ง|ซิม|ดาต้า|ส่งอีเมล|roaming|sim\b|mobile data|zoom|upload`,
    phrases: `(มี|ขอรหัส|ขอพาสเวิร์ด|ต่อ|ใช้)(ไวไฟ|wifi|เน็ต)(ฟรีไหม|หน่อย|ยังไง|ไหม)
      (do you have|is there|how do i connect to|what's the code for) (wifi|the internet|your network)
      what's the password; (สัญญาณมือถือไม่มี|เน็ตหมด) ขอต่อของร้านได้ไหม; ขอรหัสผ่านหน่อย
      (can i|i need to) (go online|join your network|take a video call) there
      (ซิมไม่มีสัญญาณ|ต้องส่งไฟล์งาน|จะเข้าซูม) มีสัญญาณให้เกาะไหม; (i have no data|my sim doesn't work here) can i connect to something; is the connection (fast|good enough for calls)`,
  },
  parking: {
    words: String.raw`ที่จอด|จอดรถ|จอด|park(ing|ed|\b)|(?<!in the )car\b|motorbike|scooter|ลานจอด|ไว้รถ|ฝากรถ|
      valet|garage|ที่(ไว้|วาง)รถ|parkng|parkin\b`,
    hints: String.raw`รถ(?!ไฟ|เมล์|เข็น|ติด)|มอเตอร์ไซ|มอไซ|กระบะ|เก๋ง|จักรยาน|driv(e|ing)\b|bike|bicycle|vehicle|truck|van\b|
      ขับ(?!รถ)|ขี่|กี่คัน|ล็อกล้อ|ใบสั่ง|ริมถนน|ข้างทาง|motorcycle|moped|suv\b|pick-?up truck|pull (up|over)|spots?\b|spaces?\b|clamp|towed`,
    phrases: `(รถยนต์|มอเตอร์ไซค์|เอารถไป|)จอด(ได้ที่ไหน|หน้าร้านได้ไหม|สะดวกไหม|เสียเงินไหม); ลานจอดรถอยู่ไหน
      (where can i|can i|is it easy to) (park|leave my car|park a motorbike)
      (any|do you have) (parking|a car park); (ขับเก๋ง|ขี่มอไซค์|เอารถตู้)ไป (มีที่ไหม|ต้องเอาไว้ไหน)
      รถหลายคันมีที่พอไหม; (we're coming by car|i'll be on a bike) where (do i put it|can i leave it)
      is there space for (a van|two cars)
      (เอา|ขับ)(รถยนต์|รถส่วนตัว|กระบะ)(ไป|มา)(ได้ไหม|สะดวกไหม|ลำบากไหม); (หน้าร้าน|ริมถนน)(โดนล็อกล้อไหม|ทิ้งรถไว้ได้ไหม); is there (somewhere|a spot|room) for (my scooter|the car|a motorcycle|an suv); (should i|is it ok to) drive (there|over)`,
  },
  location: {
    words: String.raw`พิกัด|โลเคช|โลเกช|แผนที่|ที่ตั้ง|ปักหมุด|ร้าน(ตั้ง)?อยู่(?!ถึง|จน)|ที่อยู่ร้าน|(อยู่|ขาย|ตั้งร้าน)แถวไหน|ขาย(อยู่)?ตรงไหน|ย่านไหน|ซอยไหน|ไป(ที่)?ร้าน(ยังไง|ไม่ถูก)|
      ทางไปร้าน|หาร้าน|เดินทาง(?!ไกล|นาน)|จุดสังเกต|(?<!(other|second|more|new) )locat|your address|shop address|the address|directions?\b|maps?\b|
      find (you|the shop|your)|get (there|to you|to (the|your) \w+)|
      where (exactly )?(are you|is (the|your) (shop|store|cafe|stall|place|restaurant|bakery|kitchen|truck|cart|farm|studio|bar\b))|
      where's (the|your) (shop|store|place)|whereabouts|where you are|which (stall|booth|floor|shop|unit|building)|ล็อ[คก](ไหน|อะไร)|(?<!ไม่มี)ร้านไหน|แชร์โล|ขอโล(?![กหช]|.้)|ขอโลหน่อย|ส่งโล(?![ก-๎])|ลายแทง|หมุด|ไป\S{0,8}ไม่ถูก|^\S{0,10}อยู่(ที่|ตรง|แถว)?(ไหน|ใด)|อยู่(คลอง|ถนน|ชั้น|ตึก|ฝั่ง|โซน|ล็อค)(ไหน|อะไร)|
      หาไม่เจอ|หลงทาง|ไปยังไง|ไปทางไหน|อยู่ใกล้|landmark|nearest (bts|mrt|station)|can't find(?! you on)|pin\b|based\b|
      situated|
      บอกทาง|บอก(วิน|แท็กซี่|คนขับ)|ช่วงไหนของ|อยู่(ติด|ข้าง|ตรงข้าม)(กับ)?อะไร|ลง(ป้าย|สถานี)(ไหน|อะไร)|ทางออก(ไหน|อะไร|ที่เท่า)|เข้า(ซอย|ทาง)ไหน|ก[ูุ]เกิ้?ลแม|which (way|exit|stop|side|end)|how (do i|to|can i) (reach|get to)|how far (are you|is the \w+) from|next to what|what are you (near|next to)|gps\b|
      where (do|should|can) (i|we) (pick|collect|go|come)|ไป(รับ|เอา)(ของ)?(ได้)?(ที่|ตรง)ไหน`,
    hints: String.raw`(อยู่|ร้าน|ไป|มา|ขาย)\S{0,8}(ตรง|ที่)ไหน|ที่อยู่|รถไฟฟ้า|แท็กซี่|สถานี|ถนน|ชั้นไหน|where('s| is| are| do i go| exactly| can i find)(?!.* from)|address|taxi|bts\b|mrt\b|station|street|floor\b|
      near\b|แถวไหน|
      ซอย|เลี้ยว|ปากทาง|วิน|ป้ายรถเมล์|ทางออก|ตรงข้าม|ใกล้|นำทาง|เดินไป|ไปร้าน|train\b|exit\b|walk(ing)?\b|turn (left|right)|corner|soi\b|road\b|opposite|get off|got off|close to`,
    phrases: `(ร้าน|หน้าร้าน)(อยู่|ตั้งอยู่)(แถวไหน|ซอยอะไร|ใกล้อะไร|ถนนไหน|ไหน)
      (ขอ|ส่ง|แชร์)(แผนที่|โลเคชัน|ที่อยู่ร้าน|หมุด|google map)(หน่อย|); (ไปร้าน|เดินทางไป|นั่งรถไฟฟ้าไป)ยังไง; หาร้านไม่เจอ
      (what's|send me) your (address|location|map pin); how do i (get there|find you|get to the shop)
      where (are you located|is your store); which (street|station) are you near; จะไปร้านต้องลงสถานีไหน
      บอกวินว่าไปไหน; ร้านอยู่ชั้นอะไร; (i'm lost|what do i tell the driver) how do i reach you; drop me a pin
      which part of town are you in
      (ไม่เคยไป|เพิ่งมาแถวนี้|จะให้ไรเดอร์ไปรับ) (ต้องไปทางไหน|เลี้ยวตรงไหน|ร้านติดกับอะไร|เข้าซอยลึกไหม|สังเกตยังไง); (ใกล้|ห่างจาก)(รถไฟฟ้า|ตลาด|ปากซอย)(ไหม|แค่ไหน)
      (i'm at the station|coming by bus|never been before) (where do i go from here|which direction is it|where should i get off); (are you|is it) (near|close to|walking distance from) (the market|the skytrain|downtown); what (area|neighbourhood|road) are you (in|on)`,
  },
  pets: {
    words: String.raw`สัตว์เลี้ยง|(?<!เ)หมา(?![ยลก])|สุนัข|แมว|เจ้าตูบ|pets?\b|dogs?\b|pupp(y|ies)|cats?\b|animals?\b(?! product)|กระต่าย|เจ้าเหมียว|
      สี่ขา|ชิวาวา|พุดเดิ้ล|ปอม(?!เม)|ชิสุ|ชิห์สุ|ปั๊ก(?![ก-๎])|บูลด็อก|เฟรนช์บู|ลาบราดอร์|มะหมา|น้องขน|ลูกขน|ชิบะ|คอร์กี้|โกลเด้น|ไซบีเรียน|บีเกิ้ล|kitten|kitty|pooch|pup\b|doggo|furry|
      four[- ]legged|rabbit|poodle|beagle|corgi|retriever|labrador|husky|chihuahua|pug\b|terrier|bulldog|
      shiba|pomeranian|dachshund|
      นกแก้ว|หนูแฮม|ชูการ์ไกล|น้องเหมียว|parrot|hamster|dog[- ]friendly|spaniel|mutt\b|hound|frenchie|fur ?bab`,
    hints: String.raw`สายจูง|สัตว์|เห่า|leash|
      ตัวเล็ก|ไม่ดุ|ไม่กัด|ใส่กรง|ขนร่วง|lead\b|carrier|well[- ]behaved|bark|paws?\b|water bowl`,
    phrases: `(พา|เอา|อุ้ม)(สุนัข|น้องหมา|แมว|สัตว์เลี้ยง|กระต่าย)(เข้าร้าน|มา|ไปนั่ง)ได้ไหม; ร้าน pet friendly ไหม
      (can i bring|is it ok to come with) my (dog|cat|puppy|poodle)
      are (you pet friendly|dogs welcome|animals allowed)
      พาน้อง(ตัวเล็ก|พันธุ์ใหญ่)ไปด้วยได้ไหม (ไม่เห่า|มีสายจูง|ใส่กรง); (he's well behaved|she stays in her carrier) can (he|she) come in`,
  },
  work: {
    words: String.raw`ปลั๊ก|ปลัก|ชาร์[จต]|(?<!วัน|ที่)ทำงาน|อ่านหนังสือ|โน้ตบุ|โน๊ตบุ|แล็ปท็อป|คอมไป|นั่งนาน|plugs?\b|sockets?|outlets?|
      charg(e|ing) (my|a)|laptop|work(ing)? (there|from|here|at your|in)|study|co-?working|เต้าเสียบ|เต้ารับ|
      เสียบไฟ|ติวหนังสือ|นั่งติว|ทำการบ้าน|นั่งแช่|นั่งยาว|ไอแพด|power point|charger|remote(ly)? work|work remotely|
      homework|macbook|
      get (some )?work done|work(ing)? for (a few|an|some|the) |นั่งเขียนงาน|ปั่นงาน|นั่งประชุม|ประชุมออนไลน์|ทำรายงาน|ทำวิทยานิพนธ์|nomad|revis(e|ion)|thesis`,
    hints: String.raw`แบต|เสียบ|คอม|จำกัดเวลา|ทั้งวัน|battery|power\b|computer|time limit|all day|few hours|
      นั่งได้นาน|หลายชั่วโมง|ครึ่งวัน|สอบ(?!ถาม)|เดดไลน์|work\b|camp out|stay (long|a while)|deadline|emails|exams?\b|desk\b`,
    phrases: `(มีที่|ขอ)(ชาร์จแบต|เสียบปลั๊ก|เสียบโน้ตบุ๊ก)ไหม; (ไปนั่ง|นั่ง)(อ่านหนังสือ|ทำงานทั้งวัน|ติวสอบ|นานๆ)ได้ไหม
      (are there|any) (power outlets|sockets|plugs)
      can i (charge my phone|bring my laptop|study there|sit and work for a few hours)
      แบตใกล้หมด ขอเสียบหน่อยได้ไหม; จำกัดเวลานั่งไหม; my battery is dying can i plug in
      is there a time limit on staying
      (สั่งแก้วเดียว|ใกล้สอบ) นั่ง(หลายชั่วโมง|ยาวๆ|ครึ่งวัน)ได้ไหม; (do you mind if i|can i) (stay all afternoon|camp out with my computer|answer emails for a bit)`,
  },
  seating: {
    words: String.raw`ที่นั่ง|โต๊ะนั่ง|นั่ง(กิน|ทาน|ดื่ม|ที่ร้าน|ในร้าน)|(กิน|ทาน)(ที่|ใน)ร้าน|กี่โต๊ะ|ที่ให้นั่ง|มีโต๊ะ|seat(s|ing)\b|
      (eat|dine|dining|sit)[- ](in|there|here|down|at)|tables\b|to sit\b|takeaway only|กินที่นั่น|ทานที่นั่น|
      eat (it )?on site|eat inside|sit\b|
      ทานร้าน|กินร้าน|ซื้อกลับอย่างเดียว|(have|eat|drink) (it|them) there|take-?(out|away) only|only (take-?away|to go)|place to sit`,
    hints: String.raw`นั่ง|โต๊ะ|เก้าอี้|กลับบ้านอย่างเดียว|table\b|chairs?\b|stools?\b|indoor|outdoor|
      ไปกิน|ไปทาน|จุได้|ยืนกิน|bench|counter|stand(ing)?\b|stay and`,
    phrases: `(ไปนั่งทาน|กินในร้าน|นั่งดื่มที่ร้าน)ได้ไหม; (ที่ร้าน|)มี(ที่นั่ง|เก้าอี้|กี่โต๊ะ)(เยอะไหม|ไหม|); ขายกลับบ้านอย่างเดียวเหรอ
      (can we|is there somewhere to) (sit|dine in|eat there); do you have (seating|tables)
      is it takeaway only
      (ร้านจุได้กี่คน|ต้องยืนกินไหม|ไปกินตรงนั้นเลยได้ไหม); (can we stay and eat|how many can you seat|is it just a counter)`,
  },
  aircon: {
    words: String.raw`แอร์|ปรับอากาศ|air[- ]?con|a/?c\b|ห้องเย็น`,
    hints: String.raw`พัดลม|ร้อนไหม|ขี้ร้อน|โซนเย็น|ที่เย็น|ร้อนมากไหม|อบอ้าว|cool\b|sweat|fans?\b|(hot|cool) (inside|in there)|stuffy|
      เย็นไหม|เย็นฉ่ำ|เหงื่อ|ตากแดด|อากาศร้อน|heat\b|humid|boiling|indoors|inside`,
    phrases: `(ร้าน|ข้างใน)(มี|ติด|เป็นห้อง)แอร์ไหม; (is it|are you) air conditioned; do you have aircon; นั่งในร้านร้อนไหม
      is it cool inside
      ไปตอนบ่ายจะร้อน(มาก|)ไหม; (will we be sweating|can we escape the heat) (in there|at your place)`,
  },
  toilet: {
    words: String.raw`ห้องน้ำ|สุขา|toilet|restroom|bathroom|washroom|wc\b|loo\b|ส้วม|lavatory|
      ปวด(ฉี่|ท้องเข้า|หนัก|เบา)|ที่ฉี่|ปลดทุกข์|ห้องนํ้า|pee\b|the (gents|ladies)|facilities`,
    hints: `ล้างมือ|wash (my )?hands|ทำธุระ|freshen up`,
    phrases: `(มี|ขอเข้า)(ห้องน้ำ|สุขา)(ไหม|ได้ไหม); (is there|can i use) a (toilet|restroom|bathroom)`,
  },
  children: {
    words: String.raw`เด็ก|ลูกเล็ก|ทารก|kids?\b|child|toddler|bab(y|ies)|high ?chair|ขวบ|พาลูก|พาหลาน|เจ้าตัวเล็ก|
      year[- ]olds?\b|little ones?|infant|
      ลูก ?(อายุ)? ?\S{1,5} ?เดือน|วัยหัดเดิน|อนุบาล|month[- ]old|booster|preschool|youngsters`,
    hints: String.raw`ลูก(?!ค้า|ชิ้น)|หลาน|ครอบครัว|family|son\b|daughter|
      ซน|วิ่งเล่น|ตัวน้อย|เบบี๋|young\b|grandson|granddaughter|boys\b|girls\b`,
    phrases: `(พาเด็กเล็กไปได้|มีเก้าอี้เด็ก|มีเมนูสำหรับเด็ก|เด็กทานได้)ไหม; (is it|are you) (kid|child|family) friendly
      do you have (high chairs|a kids menu); (พาหลาน|อุ้มลูกวัยหัดเดิน)ไปด้วย(ได้ไหม|มีที่ให้เล่นไหม)
      can i come with my (four year old|little ones)`,
  },
  wheelchair: {
    words: String.raw`วีลแชร์|รถเข็น|ทางลาด|พิการ|wheel ?chair|accessib|ramp\b|stroller|disabled|step[- ]free|pram|
      ไม้เท้า|วอล์คเกอร์|เดิน(ไม่(ค่อย)?(ไหว|สะดวก|ได้)|ลำบาก)|walker\b|walking (frame|stick)|crutch|mobility|can't (walk|manage|climb)|(any|there|many) (steps|stairs)|ขึ้นบันได`,
    hints: String.raw`บันได|ลิฟต์|ผู้สูงอายุ|คนแก่|stairs|steps|lift\b|elevator|elderly|
      ต่างระดับ|เข่าไม่ดี|ขาเจ็บ|ทางเข้า|ชั้นล่าง|entrance|ground floor|knees?\b|level\b|doorway|buggy`,
    phrases: `(วีลแชร์|รถเข็น)เข้าได้ไหม; มีทางลาดไหม; (is it|are you) wheelchair accessible; is there a ramp
      (คุณยายเข่าไม่ดี|พ่อขาเจ็บ) (เข้าร้านสะดวกไหม|มีขั้นเยอะไหม); (my gran has bad knees|i'm on crutches) is it easy to get in`,
  },
  smoking: {
    words: String.raw`บุหรี่|smoking|smoke\b(?! (it|them|your|the))|vape|vaping|ดูดยา|พอต|cigar|smoker`,
    hints: `สูบ|ควัน|ashtray`,
    phrases: `(สูบบุหรี่ได้|มีโซนสูบบุหรี่)ไหม; (can i smoke|is there a smoking area)`,
  },
  alcohol: {
    words: String.raw`แอลกอฮอล์|เบียร์|เหล้า|ไวน์|ค่าเปิดขวด|สาเก|ไฮบอล|เหล้าบ๊วย|sake\b|pint|draught|alcohol|beer|wine|corkage|byo|booze|liquor|วิสกี้|สุรา|โซจู|ค็อกเทล|
      มิกเซอร์|ของมึนเมา|whisk(e)?y|vodka|cocktail|spirits|soju|own (bottle|drinks?)|
      ของมึน|เครื่องดื่ม(มา|ไป)เอง|lager|prosecco|champagne|gin\b`,
    hints: String.raw`ขวด|bottle|ดื่ม|เมา|หิ้ว|licensed|drinks?\b`,
    phrases: `(มี|ขาย)(เบียร์|เหล้า|แอลกอฮอล์)ไหม; เอาไวน์ไปเองได้ไหม; do you (serve|sell) (alcohol|beer)
      can we bring our own wine`,
  },
  storefront: {
    words: `มีหน้าร้าน|ร้านจริง|ออนไลน์อย่างเดียว|ซื้อ(ที่|หน้า)ร้าน|store ?front|shop ?front|physical (shop|store|location)|online only|in person|
      walk into|brick and mortar|ไปเลือกเอง|ไปดูของ|showroom|actual (shop|store)`,
    hints: `หน้าร้าน|แวะ|drop by|come by|ไปซื้อเอง|เดินเข้าไป|visit|browse|pop in`,
    phrases: `(มีหน้าร้าน|แวะไปซื้อเองได้|ขายออนไลน์อย่างเดียวใช่)ไหม; (can i buy in person|are you online only)`,
  },
  trivia: {
    words: String.raw`ชื่อ(อะไร|ไร)|ถามชื่อ|(เครื่อง|เตา|ตู้|ลำโพง|หม้อ|กระทะ|มีด)\S{0,14} ?(ยี่ห้อ|รุ่น)|(ยี่ห้อ|รุ่น)(เครื่อง|เตา|ตู้)|สั่งทำ(จาก|ที่)ไหน|ใคร(ออกแบบ|วาด|แต่งร้าน)|
      (ป้าย|โต๊ะ|เก้าอี้|จาน|ชาม|โคม|ตุ๊กตา|เสื้อ|ต้นไม้).{0,30}ซื้อ(มา)?(จาก|ที่)ไหน|where did you (buy|get)|('s|s) name\b|who (designed|painted)|
      what (song|music|machine)|playlist|
      (ปี|รุ่น)อะไร|ซื้อมาเท่าไหร่|ของใคร|รถใคร|whose\b|what (year|make|model)`,
    phrases: `(หมาหน้าร้าน|เพลงเมื่อกี้)ชื่ออะไร; โคมไฟซื้อจากไหน; (where did you buy the lamps|who designed the sign|what's the dog's name)`,
  },
  branches: {
    words: `สาขา|(ร้าน|เจ้า|เจ้าของ)เดียวกัน|ร้านที่สอง|branch|(an)?other (shop|location|store|outlet)|(second|more than one|only) (shop|location|store|outlet)|same (shop|owner)|a chain|
      มีที่เดียว|ที่อื่นอีก`,
    hints: String.raw`ที่อื่น|elsewhere|ในห้าง|ชื่อเหมือน|ฝั่งธน|ใกล้บ้าน|mall\b|same name|across town|closer`,
    phrases: `มี(กี่สาขา|สาขาอื่นไหม|สาขาที่ไหนบ้าง); (do you have|are there) (other branches|another location)`,
  },
  contact: {
    words: `เบอร์(โทร|ร้าน|ติดต่อ)|ขอเบอร์|ช่องทางติดต่อ|โทร(หา|ไป|สั่ง)|อีเมล|phone|contact|call (you|the shop)|e-?mail|
      your number|ไลน์ไอดี|whatsapp|line id`,
    hints: String.raw`เบอร์|โทร|ติดต่อ|call\b|ring\b|reach\b|number`,
    phrases: `(ขอเบอร์|มีเบอร์โทร)(ร้าน|ติดต่อ)(หน่อย|ไหม); ติดต่อร้านทางไหน; โทรหาร้านได้เบอร์อะไร
      what's your (phone number|email); how (can|do) i (contact|call|reach) you`,
  },
  social: {
    words: String.raw`เฟซ|เฟส|เพจ|ไอจี|อินสตา|ติ๊กต็อก|เว็บ|facebook|insta(gram)?\b|ig\b|tiktok|website|social`,
    hints: `ผลงาน|ติดตาม|follow|portfolio`,
    phrases: `(ร้านมี|ขอ)(เพจ|ไอจี|เฟซบุ๊ก|เว็บไซต์)(ไหม|หน่อย); (are you on|what's your) (instagram|facebook|website)`,
  },
  venue: {
    words: `เหมาร้าน|ปิดร้านจัด|เช่า(สถานที่|ร้าน|ห้อง)|ห้องส่วนตัว|ไพรเว[ทต]|เป็นส่วนตัว|ห้องแยก|separate room|private (dining|space|area)|privacy|ห้องประชุม|private (room|event|party)|rent the|hire the|
      ห้องวีไอพี|ห้องจัดเลี้ยง|whole (place|venue)|
      ห้องปิด|ห้องกระจก|โซนแยก|away from (the )?other|room of our own|own room|function room`,
    hints: String.raw`เหมา|เช่า|จัดงาน|rent\b|private|
      ทั้งร้าน|กั้นโซน|ฉลอง|เลี้ยงรุ่น|host\b|book (out|the)|to ourselves|celebrat`,
    phrases: `(เหมาร้าน|เช่าสถานที่)(จัดงาน|จัดปาร์ตี้|)ได้ไหม; มีห้องส่วนตัวไหม
      (can we rent the place|do you have a private room) for a party`,
  },
  music: {
    words: String.raw`ดนตรี|วง(มา|เล่น|อะไร|ไหน)|มีวง|นักร้อง|โฟล์คซอง|คาราโอเกะ|ดีเจ|live (music|band|show)|bands?\b|karaoke|sing(ing)?\b|ร้องเพลง|ไมค์|ร้องเกะ|
      dj\b|gig\b|acoustic`,
    hints: String.raw`เพลง|ร้อง|แสดง|music|singer|perform|entertainment|
      คืนวันศุกร์|เวที|กีตาร์|เล่นสด|guitar|stage\b|playing|open mic`,
    phrases: `(มีดนตรี|มีนักร้อง|มีคาราโอเกะ)(ไหม|วันไหน); วงเริ่มเล่นกี่โมง
      (is there|do you have) (a band|live music|karaoke) (tonight|on weekends)`,
  },
  sport: {
    words: String.raw`ฟุตบอล|(ดู|เปิด|ถ่าย|ฉาย|เชียร์|มี)(บอล|มวย)|ถ่ายทอด|พรีเมียร์|ทีวี|โปรเจ[กค]เตอร์|จอใหญ่|football|soccer|premier|
      league|world cup|tv\b|television|big screen|sports?\b|boxing|
      แมนยู|ลิเวอร์พูล|อาร์เซนอล|เชลซี|แดงเดือด|ทีมชาติ|วอลเลย์|rugby|cricket|tennis|formula|f1\b|nba\b|nfl\b|ufc\b|champions|liverpool|arsenal|chelsea|man (utd|united|city)|kick[- ]?off`,
    hints: String.raw`บอล|มวย|จอ(?![งด])|แมตช์|match\b|game\b|screen|watch`,
    phrases: `(ร้าน|คืนนี้)(ถ่ายทอดบอล|มีจอให้ดูบอล|มีทีวี)ไหม
      (do you show|can we watch) (the match|sports|the boxing) (there|tonight)`,
  },
  games: {
    words: `บอร์ดเกม|เกม|สนุ๊ก|board ?games?|pool table|darts`,
    hints: String.raw`เล่น|games?\b|play\b`,
    phrases: `มี(บอร์ดเกม|เกมให้เล่น)ไหม; do you have board games`,
  },
  dress: {
    words: String.raw`แต่งกาย|แต่งตัว|รองเท้าแตะ|ขาสั้น|dress code|flip[- ]?flops|shorts\b`,
    hints: String.raw`wear\b`,
    phrases: `ใส่ขาสั้นเข้าได้ไหม; is there a dress code`,
  },
  outsideFood: {
    words: `(อาหาร|เค้ก|ขนม|ของกิน)(จาก)?(ข้างนอก|ภายนอก|ร้านอื่น|(มา|ไป)เอง)|outside (food|drinks?)|own (cake|food)`,
    phrases: `เอา(อาหารข้างนอก|เค้กมาเอง)เข้าร้านได้ไหม; can we bring (outside food|our own cake)`,
  },
};
