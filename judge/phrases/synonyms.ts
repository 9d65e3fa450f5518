/**
 * Model-written sets of words that a question and a row of the FAQ may use for one thing, in both languages, one set
 * a line. Each is a pattern, and its English words match from a word's start. Unlike a topic, a set settles nothing.
 */
export const SYNONYMS = String.raw`
  ละลาย|(?:กลาย|จะ)เป็นน้ำ|เหลว|เยิ้ม|melt|thaw|runny|(?:turn|go) (?:in)?to (?:soup|water|liquid)|puddle|(?:stay|still be) (?:cold|frozen|solid)|survive
  แช่แข็ง|ฟรีซ|ฟรีส|โฟรเซ่น|ช่องแข็ง|ของสด|สด(?:ไหม|หรือ|แค่ไหน|จริง)|ของเป็น|fresh\b|frozen|freez|defrost
  หายกรอบ|ยังกรอบ|เหนียว|แฉะ|อืด|นิ่ม|soggy|stay crisp|still (?:be )?crisp|mushy
  สีผสม|สีสังเคราะห์|สีธรรมชาติ|สี(?:เขียว|ฟ้า|ม่วง|ชมพู|แดง)\S{0,6}จาก|ใส่สี|แต่งสี|ย้อม|สีเคมี|ใช้สี|colou?ring|dye|(?:natural|artificial) colou?r|colou?rs? (?:natural|artificial)
  ฝน|เปียก|พายุ|หลังคา|กันสาด|ฟ้าครึ้ม|rain|wet\b|storm|roof|shelter|drizzl|downpour|weather|pouring|covered
  กลางแจ้ง|ด้านนอก|โซนนอก|ระเบียง|ดาดฟ้า|เอาท์ดอร์|outdoor|outside seat|terrace|patio|rooftop|open[- ]air|al fresco
  วิว|ริมน้ำ|ริมทะเล|ริมคลอง|ติด(?:ทะเล|น้ำ)|เห็น(?:ทะเล|แม่น้ำ|ภูเขา)|see the (?:sea|ocean|river)|พระอาทิตย์ตก|ทิวทัศน์|views?\b|sunset|riverside|waterfront|scenery|overlook
  ยุง|mosquito|repellent
  เพลี้ย|แมลง|หนอน|ศัตรูพืช|หอยทาก|ไรแดง|เชื้อรา|pests?\b|aphid|bugs?\b|insect|mealy|mites?\b|caterpillar|fungus|crawling|snail|infest
  รดน้ำ|ให้น้ำ|รด(?=ที|ทุก|บ่อย|วัน|กี่|ยังไง)|ต้องรด|watering|(?:i|to|much) water\b|water (?:it|them|my)
  แดด|แสง|ในร่ม|ที่ร่ม|sun(?:light|ny|\b)|shade|low light|dark room
  ปุ๋ย|บำรุง|fertili|plant food
  ตาย|ไม่รอด|เฉา|die[sd]?\b|dying|dead\b|(?:n't|not) (?:survive|make it)|kill
  จัดสวน|แต่งสวน|ทำสวน|ปูหญ้า|ออกแบบสวน|ลงต้นไม้|landscap|(?:design|redo|do|plant(?: up)?) (?:my|our|a) (?:\w+ )?(?:garden|yard)|lawn
  ติดตั้ง|ประกอบให้|มาติดให้|install|assembl|set (?:it )?up|fitting
  บ่อยแค่ไหน|บ่อยไหม|(?:วัน|อาทิตย์|สัปดาห์|เดือน)ละกี่|กี่วันครั้ง|ถี่|how (?:often|frequently)|times a (?:day|week)
  ซ่อม|ชำรุด|พัง|repair|fix\b|broken
  ยืม|เช่า|borrow|rent|lend|loan\b|hire (?:a|the|your)|provide
  เตา|กระทะ|หม้อ|ถ่าน|ฟืน|แก๊ส|oven|wood[- ]?(?:fire|burn)|firewood|charcoal|stove|cooker|burner|hot ?pot|gas\b|grill\b|coals?\b
  ควัน|กลิ่นติด|หัวเหม็น|ดูดอากาศ|smoky|ventilat|extractor|smell
  เชฟ|พ่อครัว|แม่ครัว|คนทำ|กุ๊ก|ใคร(?:เป็นคน)?(?:ทำ|ปรุง)|chef|who(?:'s| is| does the)? (?:cook|mak|bak)|the cook|baker\b|in the kitchen
  ญี่ปุ่น|japan|tokyo|osaka
  เกาหลี|korea|seoul
  อิตาล|ital(?:y|ian)
  คนจีน|ภาษาจีน|เมืองจีน|china|chinese|mandarin
  ภาษาอังกฤษ|ฝรั่ง|ต่างชาติ|english|foreigner|tourist
  ต้นตำรับ|ดั้งเดิม|สูตรโบราณ|ของแท้|แท้ไหม|ของปลอม|ก๊อป|authentic|traditional|genuine|fake\b|counterfeit|the real
  ครึ่ง|สองหน้า|สองรส|2 ?(?:หน้า|รส)|คละ|ผสมกัน|ปนกัน|หลายรส|half|halves|two (?:different )?(?:toppings|flavou?rs)|mix(?:ed)?\b|assort|combine
  หัวใจ|heart
  วาด|เป็นรูป|การ์ตูน|ลวดลาย|ลาเต้อาร์ต|draw|cartoon|character|latte art|doodle
  โซเดียม|เค็ม|เกลือ|ความดัน|โรคไต|sodium|salt|blood pressure|hypertens|kidney
  ไขมัน|คอเลส|อมน้ำมัน|มันไหม|เลี่ยน|fat(?:ty)?\b|cholesterol|greasy|oily
  กล้าม|ฟิตเนส|ออกกำลัง|นักกีฬา|muscle|gym|workout|bulking
  สำเร็จรูป|แป้งสำเร็จ|พร้อม(?:ปรุง|ทอด|อบ)|ชุดทำเอง|ready[- ](?:to|made)|premix|diy\b
  กระดูก|ก้าง|bones?\b|boneless|debon|fillet
  แกะ(?:เปลือก|(?:มา)?ให้|เนื้อ|เอง)|ปอก|หั่น|peel|crack|shell\b|shelled|pre-?cut
  สุกพอดี|แก่จัด|ห่าม|สุกงอม|กินได้เลย|ripe
  กลิ่น|หอม(?:ไหม|นาน|แรง)|ฉุน|scent|fragran|perfume|odou?r
  ความสุก|มีเดียม|doneness|medium rare|well done
  หวานน้อย|ลดหวาน|ปรับ(?:รส|ความ)|เลือกระดับ|adjust|less sweet|levels?\b
  กี่(?:อย่าง|ไส้|รส|หน้า)|สูงสุด|มากสุด|ไม่เกิน|จำกัด(?!เวลา)|maximum|max\b|up to|at most|limit\b
  เปลี่ยนเมนู|เมนูใหม่|หมุนเวียน|ไม่ซ้ำ|ซ้ำกัน|rotat|menu change|change (?:the|your) menu|new (?:menu|flavou?rs)
  หมด(?:เร็ว|ไว|กี่โมง|ตอน)|ขายหมด|ของหมด|ไม่ทัน|sell out|run out|sold out by
  ลดราคาตอน|ใกล้ปิด|ก่อนปิด|ของเหลือ|ขายไม่หมด|end of (?:the )?day|unsold|day[- ]old
  เจลเย็น|น้ำแข็งแห้ง|เก็บความเย็น|กระเป๋าเก็บ|cool(?:er)? (?:bag|box)|ice pack|dry ice|insulated
  หก(?:ไหม|เลอะ|ระหว่าง)|รั่ว|ซีล|เละ|ล้ม|spill|leak|seal|squash|crush
  แยก(?:น้ำ|เส้น|ซอส|ถุง)|separate|on the side
  ทิ้งไว้|ค้าง|เมื่อวาน|ทำใหม่|ทุกเช้า|ทุกวัน|daily|every (?:day|morning)|made to order
  ฉลาก|สลาก|วันผลิต|label
  เลือกที่นั่ง|เลือกโต๊ะ|ริมหน้าต่าง|มุมสงบ|window (?:seat|table)|choose (?:a|our|my) (?:seat|table)
  สนามเด็ก|ของเล่น|ที่เล่น|บ่อบอล|playground|play (?:area|corner)|toys\b
  เปลี่ยนผ้าอ้อม|ให้นม(?!ลูก)|nappy|diaper|changing table
  ที่พักคอย|นั่งรอ|waiting (?:area|room)
  ไดร์ฟทรู|ไม่ต้องลงรถ|ส่งที่รถ|drive[- ]?thr|curbside|kerbside
  โทรสั่ง|สั่งทางโทร|order by phone|phone order
  ส่วนลด|ราคาพิเศษ|ลดไหม|ถูกลง|discount|cheaper|concession
  ชั้น(?:สอง|บน)|บันได|ลิฟต์|stairs|second floor
  หอพัก|มหาลัย|มหาวิทยาลัย|โรงเรียน|dorm|campus|universit|school
  รูป(?:ภาพ|ถ่าย)?(?=.{0,14}(?:ลง|บน))|(?:พิมพ์|ใส่|ลง|เค้ก)(?:รูป|ภาพ)|รูปภาพ|ภาพถ่าย|edible (?:image|print)|(?:photo|picture|image|face)(?=.{0,20} on\b)
  เดินทาง|ทางไกล|หิ้ว|ถือ(?:ไป|ขึ้น|กลับ)|ขับรถ(?=ไป|กลับ|ไกล)|นั่งรถ|ในรถ|ระหว่างทาง|trip\b|journey|travel|(?:long|hours?) (?:drive|ride)|in the car|get (?:it )?home|transport|on the way
  (?:เอา|นำ|ซื้อ|ได้|หิ้ว)(?=\S{0,14}(?:มาเอง|มาให้|ไปให้ร้าน))|ให้ร้าน(?:ทำ|ปรุง|ย่าง)|ค่า(?:ปรุง|แรง)|รับ(?:ปรุง|จ้าง)|(?:my|our) own|(?:i|we) (?:caught|catch|bring)|cooking fee
  ฟรี|ไม่เสีย(?:เงิน|ตัง)|ไม่คิดเงิน|คิดเงินเพิ่ม|free\b(?![- ]range)|complimentary|no charge|cost extra
  รูปทรง|รูปร่าง|ทำรูป|เป็นรูป|ปั้น|shape
  กี่(?:ชิ้น|ลูก|ไม้|ตัว|คำ|แผ่น)|ตัดแบ่ง|slices?\b|how many (?:pieces|come|are in|in a|do i get|per)|cut into
  โชว์|การแสดง|สาธิต|ดู(?=\S{0,6}(?:ทำ|ชง|ชัก))|ชม(?:การ|วิธี)|(?:the|a|any) show\b|demo|perform|watch (?:you|him|her|them|it)
  แข่ง|ท้า(?![ยว])|ชาเลนจ์|สถิติ|กินจุ|กินหมด|กิน(?=\S{0,12}ฟรี)|รางวัล|กติกา|challenge|contest|competit|record\b|prize|finish (?:it|the)
  เยี่ยมชม|เข้าชม|ทัศนศึกษา|ดูงาน|เดินดู|เดินชม|tours?\b|visit|look around|browse
  พริกแกง|เครื่องแกง|น้ำพริก|paste\b
  น้ำจิ้ม|ซอส|น้ำราด|น้ำสลัด|น้ำยำ|sauce|dip(?:ping|s|\b)|dressing
  แป้ง|โดว์|dough|batter\b|flour
  (?:ทำ|ทอด|ชง|อบ|ต้ม|ย่าง|ปิ้ง|ดริป)(?<=(?:ไป|มา)\S{2,14})(?=\S{0,12}เอง)|แบ่งขาย|ขายแยก|เป็น(?:ขวด|ถุง|กระปุก|แพ็[คก])|(?<!วัตถุ)ดิบ|at home|take (?=.{0,30}home)|by the (?:bottle|jar|bag)|jars?\b|uncooked|raw\b|kits?\b
  กลับบ้าน|ห่อกลับ|ที่เหลือ|กินไม่หมด|take-?away|take-?out|to go\b|leftover|doggy bag
  คืน(?:กล่อง|ขวด|แก้ว|ถัง|โหล)|(?<=(?:กล่อง|ขวด|แก้ว|ถัง|โหล).{0,24})(?:คืน(?!นี้)|แลก)|ขวดเปล่า|กล่องเปล่า|return the|(?:bring|give|take) (?=.{0,20}back)|empt(?:y|ies)|trade[- ]in
  น้ำแข็ง|ice\b
  น้ำดื่ม|น้ำเปล่า|น้ำกรอง|น้ำประปา|(?:tap|drinking|filtered|free) water
  น้ำตาล|ไซรัป|น้ำเชื่อม|ความหวาน|sugar|syrup|sweet(?:en|ness)
  (?<!ข)นม|milk|ครีมเทียม|แลคโตส|creamer|dairy|lactose
  เนื้อวัว|เนื้อโค|วากิว|beef|wagyu
  หมู(?!่)|pork|lard\b|bacon
  ปลาร้า|ปลาแดก|fermented fish|pla ?ra\b
  อาหารทะเล|ซีฟู้?ด|ปลา(?![ยร])|แซลมอน|กุ้ง|seafood|fish\b|salmon|prawn|shrimp
  ผัก|สลัด|vegetable|veggies|greens\b|salad
  ผลไม้|fruit
  ข้าว(?:สวย|เปล่า|กล้อง|หอม)|เติมข้าว|rice\b
  เลือด|น้ำตก|เครื่องใน|blood|offal|organs?\b
  เจลาติน|gelatin
  ล้างพิษ|ดีท็?อก|คลีนซ์|ล้างลำไส้|cleanse|detox|fasting
  สะอาด|อนามัย|ฆ่าเชื้อ|ถุงมือ|มาตรฐาน|อย\.|hygien|sanit|steril|gloves|certif|fda\b
  ผู้สูงอายุ|คนแก่|สูงวัย|อาม่า|อากง|คุณ(?:ยาย|ตา|ย่า|ปู่)|elderly|senior|grand(?:ma|pa|mother|father)|pensioner
  นักเรียน|นักศึกษา|นิสิต|student|uni\b
  อายุ(?<!หมดอายุ)|กี่ขวบ|บัตรประชาชน|how old|age\b|minors?\b|id\b
  ละหมาด|pray
  ถวาย|ใส่บาตร|ตักบาตร|เลี้ยงพระ|สังฆทาน|ทำบุญ|โรงทาน|ไหว้|ตรุษจีน|สารทจีน|เช็งเม้ง|แก้บน|งานวัด|monks?\b|alms|merit|offering|ancestor|chinese new year|temple|shrine
  พาน|ถาด|tray|platter
  หลายคน|กลุ่มใหญ่|หมู่คณะ|กรุ๊ป|คณะทัวร์|(?:big|large) (?:group|party)|groups?\b
  รถบัส|รถทัวร์|รถตู้|coach|bus\b|minivan
  รถไฟฟ้า|บีทีเอส|รถเมล์|สองแถว|รถสาธารณะ|bts\b|mrt\b|skytrain|subway|metro\b|public transport
  ชาร์จรถ|รถอีวี|ev\b|electric car
  วอล์[คก]อิน|ไม่(?:ได้)?จอง|ต้องจอง|ต้องนัด|walk[- ]?in|appointment|(?:need|have) to (?:book|reserve)|without (?:a )?(?:booking|reserv)|(?:turn|show) up
  คนเยอะ|คนแน่น|คนน้อย|โต๊ะเต็ม|คิว|ต่อแถว|busy|crowd|packed|queue|line up|peak|wait\b
  เงียบ|เสียงดัง|หนวกหู|quiet|nois[ey]|loud
  จำกัดเวลา|นั่งได้(?:นาน|กี่)|กี่ชั่วโมง|time limit|how long can (?:we|i) (?:stay|sit)
  อาหารเช้า|มื้อเช้า|breakfast|brunch
  มื้อเที่ยง|กลางวัน|lunch
  ดึก|เที่ยงคืน|24 ?ช|ทั้งคืน|late[- ]night|midnight|24 ?h|all night
  วันหยุด|นักขัตฤกษ์|สงกรานต์|ปีใหม่|holiday|songkran|new year
  หารกัน|แยกบิล|แยกจ่าย|แชร์กัน|split|separate(?:ly)? (?:bill|check)|pay separately
  ผ่อน|แบ่งจ่าย|เงินเชื่อ|แปะ|ติดไว้ก่อน|instal+ment|pay later|tab\b
  ดอลลาร์|เงินต่างประเทศ|สกุล|ยูโร|หยวน|แลกเงิน|dollar|euro|currenc|usd\b|sterling|yuan|yen\b|foreign (?:money|cash)
  ไซส์|ขนาด|เบอร์อะไร|sizes?\b|sizing|measure|fit\b
  ลองใส่|ลองสวม|ทดลอง|try (?:it |them )?on|trial|test\b
  มือสอง|รับซื้อ|เทิร์น|second[- ]?hand|buy back|pre-?owned
  สลัก|สกรีน|ปัก(?:ชื่อ|ลาย)|โลโก้|พิมพ์(?:ชื่อ|ลาย|รูป)|สติ๊?กเกอร์|engrav|embroider|logo|print|sticker|brand(?:ed|ing)
  ไฟล์|แฟลชไดร|files?\b|pdf\b|usb\b
  เลขพัสดุ|ติดตามพัสดุ|แทร็?[กค]|tracking
  โรงแรม|รีสอร์ท|ที่พัก|hotel|hostel|resort|airbnb
  คอนโด|ขึ้นห้อง|หน้าห้อง|ล็อบบี้|condo|apartment|lobby|upstairs|my (?:door|floor|room)
  โรงพยาบาล|คนป่วย|ผู้ป่วย|เยี่ยมไข้|hospital|patient
  เครื่องบิน|สนามบิน|ไฟล(?:ท์|ต์)|เที่ยวบิน|บินกลับ|ขึ้นเครื่อง|โหลดกระเป๋า|plane\b|flight|fly(?:ing)?\b|airport|carry[- ]on|suitcase
  เรือ(?![นง])|แพ(?![้่็งกคทนรล])|boat|raft\b|pier\b
  รีด|อัดกลีบ|ยับ|iron|press(?:ed|ing)|crease|wrinkl
  อบแห้ง|อบผ้า|ตาก|dryer|tumble|line[- ]dr
  ชั้นใน|กางเกงใน|เสื้อใน|กกน|ยกทรง|ถุงเท้า|underwear|undies|lingerie|boxers|knickers|socks|bras?\b
  แจกัน|กระถาง|ภาชนะปลูก|vase|planter|repot
  ลูกโป่ง|ตกแต่ง|balloon|decorat
  ความหมาย|สื่อถึง|มงคล|ฮวงจุ้ย|เสริมดวง|meaning|symboli|lucky|auspicious|feng shui
  วัคซีน|ฉีดยา|vaccin|jabs?\b
  เจ็บ|ปวด|hurt|pain
  อาบน้ำ|ฝักบัว|shower|bath\b
  ล็อกเกอร์|ฝากกระเป๋า|ฝากของ|locker|luggage
  กล้องวงจร|ยาม|รปภ|ขโมย|cctv|security|guard\b|stolen
  สูตร|วิธีทำ|เคล็ดลับ|recipe
  วิธีกิน|กินยังไง|ทานยังไง|วิธีใช้|ใช้ยังไง|how (?:do i|to|should i) (?:eat|use)|instructions
  ประวัติร้าน|เปิดมา(?:กี่|นาน)|ก่อตั้ง|เจ้าเก่า|history|founded|established|been (?:open|here|around)
  ชื่อร้าน|ที่มาของชื่อ|แปลว่า|(?:the|your) name|named\b
  บริจาค|การกุศล|สปอนเซอร์|สนับสนุน|donat|charit|sponsor
  หมัก|ดอง|สูตรหมัก|marina[dt]|brine|cured?\b|pickl|ferment
  ต้ม|ลวก|boil|blanch|poach
  นึ่ง|steam
  รมควัน|smoked|smokehouse
  ทอดซ้ำ|เปลี่ยนน้ำมัน|น้ำมัน(?:เก่า|ใหม่)|reuse|change the oil
  ทั้งตัว|ทั้งลูก|ทั้งถาด|ทั้งหม้อ|ยกลัง|ยกโหล|ยกถาด|whole\b|entire|full[- ]size|by the (?:dozen|case|crate)
  ครึ่ง(?:โล|กิโล|ลูก|ตัว|ที่|จาน)|แบ่งซื้อ|ซื้อน้อย|half (?:a|portion|order)|smaller portion
  หยอดเหรียญ|ซักเอง|บริการตัวเอง|ตู้ซัก|เครื่องซัก|ตักเอง|กดเอง|self[- ]serv|coin[- ]op|laundromat|(?:do|wash) (?:it|them) myself|machines?\b
  ช่อ(?:เงิน|ธนบัตร|แบงก์)|ธนบัตร|แบงก์|แบงค์|banknote|money (?:bouquet|cake)|out of (?:cash|money)
  ทอน|แตก(?:แบงก์|ใบ)|ใบพัน|change (?:a|for)|break a|big (?:note|bill)
  ศิลปิน|ไอดอล|แฟนคลับ|ติ่ง|ด้อม|เมน(?!ู)|idol|fan ?(?:club|event|meet)|k-?pop|bias\b|cup ?sleeve
  จัด(?:งาน|ปาร์ตี้|วันเกิด|เลี้ยง)\S{0,8}ที่ร้าน|ฉลอง|เลี้ยงส่ง|host\b|celebrat|(?:hold|throw|have) an? (?:\w+ )?(?:party|birthday|event)|part(?:y|ies)\b
  เดท|โรแมนติก|ขอแต่งงาน|ครบรอบ|date night|romantic|propos(?:e|al)|anniversar
  คนเดียว|มาเดี่ยว|alone|solo\b|by myself|one person
  เด็กเส้น|ลัดคิว|จองคิว|บัตรคิว|skip the (?:line|queue)|queue number
  ช่วงไหน(?:คน|ว่าง)|เวลาไหนดี|ควรไป(?:ตอน|กี่)|best time|quietest|off[- ]peak
  ของหวาน|ขนมหวาน|ล้างปาก|dessert|something sweet|pudding
  เมนูลับ|นอกเมนู|สั่งพิเศษ|secret menu|off[- ]menu|not on the menu
  เมนูภาษา|อ่านไทยไม่|พูด(?:อังกฤษ|ไทยไม่)|speak\b|translat|read thai
  รูปเมนู|ภาพเมนู|picture menu|menu with (?:photos|pictures)
  ถั่วงอก|ผักสด|ผักเคียง|เครื่องเคียง|เครื่องปรุง|พริกน้ำปลา|side dish|banchan|condiment|garnish|comes? with
  เส้น(?:สด|ทำเอง)|นวดเอง|ตีเอง|ปั้นเอง|hand[- ]?(?:made|pulled|rolled)|by hand
  ยีสต์|ซาวร์?โดว์|หัวเชื้อ|yeast|sourdough|starter\b|leaven
  ไข่(?:ดิบ|สด|ออร์แกนิก|เป็ด)|ไม่(?:ใส่|มี)ไข่|eggless|eggs?\b
  ช็อ[กค]โกแลต|โกโก้แท้|chocolate|cacao|couverture
  ใบชา|ชาแห้ง|ชาซอง|ผงชา|loose[- ]leaf|tea (?:leaves|bags?)|dried tea
  บด|เครื่องบด|grind|ground\b
  แป้งมัน|มันสำปะหลัง|ไข่มุก|บุก|tapioca|boba|pearls|konjac
  ใบตอง|ใบเตย|ใบไม้|lea(?:f|ves)\b|pandan
  มะนาว|lime|lemon
  ปลูกเอง|สวนเอง|เลี้ยงเอง|grow (?:your|them|it)|own (?:farm|garden|orchard)
  คัด|เลือกให้|เลือกลูก|เกรด|ตำหนิ|ตกเกรด|grade|hand[- ]?pick|blemish|seconds\b
  หวานไหม|หวานจริง|เปรี้ยวไหม|การันตี|รับรอง|guarantee
  ทุเรียน|durian
  กระเช้า|ตะกร้า|ชุดของขวัญ|basket|hamper|gift (?:set|box)
  บรรจุสุญญากาศ|สุญญากาศ|ซีล|vacuum
  น้ำร้อน|กาน้ำ|hot water|kettle
  หลอด|straws?\b
  ถุงหิ้ว|ค่าถุง|ค่ากล่อง|(?:bag|box|packaging) (?:fee|charge)
  กินเหลือ|ค่าปรับ|ปรับเงิน|fined?\b|penalt|food waste
  ส่วนสูง|สูงไม่เกิน|ราคาเด็ก|เด็ก(?:คิด|ฟรี|เสีย)|ขวบ.{0,8}(?:จ่าย|คิด|ฟรี|เสีย)|child(?:ren)?(?:'s)? (?:price|rate)|kids (?:eat free|pay)|height
  เปลี่ยน(?:กระทะ|เตา|ตะแกรง)|เติมถ่าน|change the (?:pan|grill)
  ไฟฟ้า|electric|induction
  กี่ปี|นานหรือยัง|รุ่นที่|how many years|generation
  รางวัล|มิชลิน|ออกรายการ|ออกทีวี|michelin|award|famous|featured
  ใบอนุญาต|ใบรับรอง|licen[sc]ed?|permit|certificate
  ขยะ|เศษอาหาร|กากกาแฟ|เปลือก|coffee grounds|scraps|compost
  ที่จอดจักรยาน|จักรยาน|ปั่นมา|bicycle|bike rack|cycl(?:e|ing|ist)
  ที่สูบลม|ร่ม(?!เย็น|รื่น)|umbrella
  หนังสือ|การ์ตูนให้อ่าน|นิตยสาร|books\b|magazine|library|newspaper
  แกลเลอรี|นิทรรศการ|ภาพวาด|งานศิลปะ|galler|exhibit|artwork|paintings?\b
  ตู้เอทีเอ็ม|กดเงิน|atm\b|cash machine
  แก้ไขออเดอร์|เปลี่ยนวัน|เลื่อนวัน|reschedul|change the date
  ส่งฟรี|ฟรีค่าส่ง|free (?:delivery|shipping)
  ไรเดอร์|คนส่ง|เรียกรถมารับ|แมสเซนเจอร์|own (?:rider|driver|courier)|messenger
  พับ|แขวน|ไม้แขวน|fold|hang(?:er|ing)
  น้ำหอมผ้า|ไร้กลิ่น|ผิวแพ้ง่าย|sensitive skin|eczema
  ชุดเด็ก|ผ้าเด็ก|baby clothes
  ตุ๊กตา|หมอน|stuffed (?:toy|animal)|soft toy|pillow|cushion
  กระเป๋า|เป้|handbag|backpack|purse
  ดิน(?!ส)|วัสดุปลูก|soil|potting mix
  เพาะ|ปักชำ|ตอนกิ่ง|ขยายพันธุ์|propagat|cuttings?\b|seedlings?\b
  ใบเหลือง|ใบไหม้|รากเน่า|yellow(?:ing)? leaves|root rot|brown tips
  มือใหม่|เลี้ยงง่าย|มือร้อน|beginner|easy (?:to )?care|low maintenance
  ฟอกอากาศ|air[- ]purif`;
