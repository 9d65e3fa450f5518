import type { Phrases } from './template.js';

/** Asking for things, and changing one's mind. */
export const ORDERING = {
  order: `
    (ขอ|เอา|สั่ง|รับ|ขอสั่ง|อยากได้|จัด|ซื้อ|ขอเป็น|)( |){item}({option}|)( {n}|)( {unit}|)
    {item}({option}|) {n} ({unit}|) (กับ|และ|แล้วก็|) {item} {n}; {item}{n} {item}{option}{n} {item}{n}
    (สวัสดี|หวัดดี|พี่|แม่ค้า|รบกวน|ขอโทษที|เฮีย|น้อง) (ขอ|เอา|สั่ง|){item}({option}|) {n} ({unit}|)
    (รบกวน|ช่วย)(ทำ|จัด|เตรียม|เก็บ){item}(ให้|ไว้ให้|ไว้) {n} {unit}(หน่อย|ด้วย|)
    (ขอ|เอา|สั่ง){item}({option}|) {n} {unit}(ได้ไหม|หน่อยได้ไหม|ได้เปล่า); (จอง|ขอจอง|ฝากเก็บ){item}(ไว้|) {n} {unit}
    (อยากกิน|อยากลอง|อยากสั่ง|จะสั่ง|จะเอา|ขอลอง|ต้องการ){item}({option}|) ({n} {unit}|สัก{n}{unit}|)
    (หิวมาก|ง่วงมาก|ร้อนจัง|วันนี้มีประชุม|เพิ่งเลิกงาน|ฝนตกออกไปไม่ได้|ไม่ค่อยสบาย|วันเกิดแม่) (ขอ|เอา){item}({option}|) {n} {unit}
    {item} {n} {unit} (แยกถุง|ไม่ต้องใส่ช้อน|ขอช้อนส้อมด้วย|ใส่ถุงให้ด้วย|เขียนชื่อให้ด้วย|ขอเร็วหน่อย|ห่อกลับบ้าน|ทานที่ร้าน|ไม่รับหลอด|แยกน้ำจิ้ม)
    {item}({option}|) {n} (เขียนการ์ดว่าสุขสันต์วันเกิด|เขียนหน้าว่ารักแม่|ผูกโบว์สีแดง|หั่นครึ่งให้ด้วย|ขอสุกๆ|เอาเทียนด้วย|ขอซอสเยอะๆ)
    {item}({option}|) {n} {unit} (ไปรับ|มารับ|เข้าไปเอา|ส่ง|ขอรับ)(พรุ่งนี้|ตอน|วันศุกร์|)( {n} โมง|เที่ยง|บ่าย{n}|{n}ทุ่ม|อีก {n} นาที)
    (พรุ่งนี้|วันเสาร์|เย็นนี้|มะรืน|วันนี้)(เช้า| {n} โมง|) (ขอ|เอา|สั่ง){item} {n} {unit}; สั่งล่วงหน้า {item} {n} รับวันจันทร์
    {item} {n} (ส่งที่|ส่ง|มาส่งที่|ไปส่ง)(บ้านเลขที่ {n}/{n} ซอย {n}|คอนโดริมน้ำ ห้อง {n}|ออฟฟิศ ชั้น {n}|หอหญิง ตึกบี|โรงพยาบาล) (โทร {n}|)
    (ซื้อให้|สั่งเผื่อ|เอาไปให้|ซื้อฝาก|สั่งแทน)(ลูก|ยาย|พี่สาว|เจ้านาย|ที่บ้าน|เพื่อน) {item}({option}|) {n}; (แม่|แฟน|พี่ที่ทำงาน)(ฝากสั่ง|ฝากซื้อ|อยากกิน){item} {n}
    (วันนี้|รอบนี้|ครั้งนี้|มื้อนี้)(ขอ|เอา|ลอง){item}{option}(บ้าง|แทน|ละกัน|ก่อน|); {item}{option} (เฉพาะรอบนี้|ครั้งนี้ครั้งเดียว)
    (เพิ่ม|เอาเพิ่ม|ขอเพิ่ม|แล้วก็|แถม|อ้อ เอา){item}(อีก|) ({n} {unit}|ด้วย); {item}(ด้วย|อีก{n}|อีก{unit})
    {item}(ไม่ใส่|ไม่เอา|งด|ใส่|เพิ่ม|ไม่ต้องใส่){option}( {option}เยอะๆ| {option}นิดเดียว|) {n}
    (ขอ|เอา|){item}({option}|) (ไข่ไม่สุก|ไม่ต้องหวานมาก|อย่าเผ็ดเกิน|ไม่เอาไหม้|ขอร้อนๆ|ขอสดๆ|น้ำน้อยๆ|ไม่มัน|เลือกสวยๆให้ด้วย|ระวังหก) {n}; {item}{option}ไม่สุก {n}
    {item}กับ{item}อย่างละ {n}; {item} {n} {unit} {unit}{n}{option} อีก{unit}{option}; งั้นเอา{item}(แทน|ก็ได้|ละกัน)
    (เปลี่ยน|แก้|ขอเปลี่ยน){item}เป็น({item}|{option}| {n} {unit})(แทน|ดีกว่า|ได้ไหม|); เอา{item} (ไม่ใช่สิ|เอ๊ย|พิมพ์ผิด) {item} {n}
    (ไม่เอา|ตัด|ยกเลิก|ลบ|เอา){item}(ออก|แล้ว|ออกให้หน่อย); {item}(ไม่ต้อง|ยกเลิก|เอาออก|ไม่รับแล้ว|เหลือ {n} พอ); ยกเลิก{item} (เอา{item}แทน|)
    ลด{item}เหลือ {n} {unit}; (ฝาก|ส่ง)(ซัก|ทำ){item} {n} {unit}; {item} {n} {unit} (จ่ายเงินสด|เดี๋ยวโอนให้|จ่ายปลายทาง|ขอบคุณ)
    {item}(ครั้งก่อน|)อร่อยมาก (วันนี้|)(ขอ|เอา)อีก {n} {unit}; (khor|ao|kor|aow) {item} {option} {n} (krub|ka|kaew|noi ka)
    {want} (a|an|{n}|the|) ({option}|) {item} (please|thanks|)
    {want} (a|{n}) {option} {item} (with|with extra|without|topped with|and add|but no|and hold the|light on the) {option} (and {option}|on it|)
    (hi|hello|hey there|good morning|good evening|um okay|yeah so|sorry) {want} {n} {item} (and a {item}|with {option}|) (thank you|that's all|that will be it|)
    (a|{n}) {item} with {option} (and|as well as|along with) {option} (but|and) (i don't want|please don't add|leave off|skip|avoid|i hate|i do not like) (the|any|) {option}
    (and|also|and also|then|plus|finally|next) {want} (a|some) {item} (to drink|on the side|as well|too|for my drink|for dessert|with that)
    {want} a {item} and (i want|put|i'd like|make it|can you add|please include|let's do|i'd love) {option} (on it|on that|on top|in it)
    (i want to|i'd like to|i need to|can i|let me|i'm going to) (order|try|place an order for|put in an order for|buy|pick up|go with) {n} {option} {item}
    (can i grab|could i do|let me do|i'll go with|hook me up with|we'll do|lemme get) (a|the|{n}) {item} (with {option}|and a {item}|)
    (how about|make me|get me|bring me|prepare|send me|put me down for|just|order|i'm in the mood for|i feel like|i'm craving) (a|{n}) {item} (with {option}|)
    {n} {item} (for pickup|to go|for delivery|for takeaway|ready) (at {n}|at {n} pm|tomorrow morning|in {n} minutes|on friday|)
    {n} {item} (deliver to|delivered to|send it to) ({n} river road|room {n} lake tower|my office on floor {n}) (phone {n}|)
    (i'm starving|long day|running late|it's so hot today|we have guests tonight|it's my wife's birthday) {want} {n} {item}
    {n} {item} (for my boss|for a friend|for my kids|it's a gift|just for today|just this once|sauce on the side|no cutlery|write happy birthday on it|cut in half|well done)
    (a|{n}|) {option} {item} (i'll pay cash|i'll transfer later|paying by card|i'll collect it later|be there in {n}|would be great|sounds good|for me); (i was wondering if i could|i was hoping to|i'll come and|i'll swing by to) (get|order|pick up) (a|{n}) {item}
    (add|also|plus|throw in|and) (a|another|{n} more) {item}; (remove|drop|cancel|forget|take off|scratch|no more) the {item}
    (change|swap|switch|replace) the {item} (to|for|with) (a {item}|{option}); (actually|sorry|no wait) (make it|i meant|i want) {n} {item} (instead|)
    (can you|could you|please) (save|keep|reserve|hold|set aside|make) {n} {item} for me; {n} {item} {n} {option} and the other {option}
    (a|{n}) {item} (not too sweet|but don't make it too spicy|not burnt|nice and hot|extra crispy|careful not to spill it); (how are you|hope you're well) my order is (for|) (a|{n}) {option} {item}; (a|{n}) {item} (which|that) (has|comes with|is) {option}
    {item} (write|card should say|with a note saying) "x"; {item}( {n}|) (เขียนว่า|การ์ดเขียนว่า|ข้อความว่า) x
    {item} x{n} {item} x{n}; {item} please; i don't (want|need) the {item} (anymore|after all); is it possible to get a {item} with {option}
    (a|{n}|) {item} (on|with|in) {option} (for my manager|for the owner of our company|for our staff|for someone else|for a colleague|for the boss); (as a one-off|just for a change|for once|exceptionally) (i'll do|i'll go for|make it|let me try) (the|a) {item} (with {option}|)
    {item}({option}|) ({n} |)(ของ|อันนี้ของ|แก้วนี้ของ|กล่องนี้ให้|ที่นี้ของ)(พี่สาว|พี่ในออฟฟิศ|น้องที่ร้าน|ป้าข้างบ้าน|เพื่อนร่วมห้อง|แม่|หัวหน้า|ลูกค้า)( {n}|); ของ(หนู|ผม|เรา|พี่|บอย|แนน){item}({option}|) ของ(น้อง|แฟน|ป้า|ฝน){item}({option}|)
    {item}({option}|) (หั่นให้ด้วย|ตัดแบ่งมาเลย|ปอกมาให้เลย|ใส่มาเยอะๆเลย|จัดเต็มเลย|เอาแบบแห้งๆ|ทอดกรอบๆเลย|ขอแน่นๆ|ทำสุกๆเลย); {item}({option}|) {option}(ใส่มาเยอะๆ|จัดมาเต็มที่|ขอพูนๆ|นิดเดียวพอ|ไม่ต้องเลย); {item} {item} ({item}|) {option}(หมดเลย|ทุกอัน|ทั้งคู่|เหมือนกันหมด)
    {item}({option}|) (เอ้ย|อุ๊ย ไม่ใช่|อ้าว ผิด|ไม่สิ|เดี๋ยว ไม่ใช่) {item}({option}|); (เพิ่งวิ่งเสร็จ|เพิ่งตื่น|เพิ่งประชุมเสร็จ|กำลังขับรถไป|ท้องไส้ไม่ค่อยดี|ลูกร้องจะกิน|อิ่มมาแล้วแต่|เงินเดือนออกแล้ว) (ขอ|เอา|จัด){item}({option}|)( {n}|)
    {item}...{n}...{item}...{n}...(ขอบคุณ|ขอบใจ|); (ช่วย|รบกวน|ฝาก)(เก็บ|กัน|แบ่ง){item}ไว้ให้(ป้า|หนู|ผม|)(สัก|) {n} ({unit}|)(ได้ไหม|หน่อย); (จอง|ขอจอง){item}({option}|)ไว้(วันที่ {n}|วันศุกร์|พรุ่งนี้) (รับ {n} โมง|); {item} {n} (ให้วินมาส่ง|ฝากมาส่ง|เอามาส่งให้)(ได้ไหม|หน่อย); {item}({option}|)สำหรับ {n} คน; {item} {n} บาท
    (any chance you could|would you be able to|could you possibly|would you mind) (put aside|hold|save|do|make up|bring over|send over) (a couple of|{n}|a) {item} (for me|for us|); {n} baht (of|worth of) {item}; {item} for {n} baht; {item} (twice|times {n}|x{n}) (and a {item}|)
    (just|only) (a|the|{n}) ({option}|) {item} (today|this time|for now|thanks); (i'm getting|i'm having|i'm going with|i think i'll do|today i'll try|today it's) (the|a) {item} (with {option}|but i don't like {option} so leave that off|i'm not a fan of {option}|)
    {item} (egg well cooked|sliced up|extra hot|cut into quarters|sauce separate|nice and fresh|lightly done) (please|)`,
  edit: `
    (ขอ|เอา|เอาเป็น|ขอเป็น|เอาแบบ|ขอแบบ|){option}({option}|)(แล้วกัน|ดีกว่า|ก็ได้|ด้วย|หน่อย|); (วันนี้|รอบนี้)(ขอ|เอา){option}
    (เปลี่ยน|แก้|ขอเปลี่ยน|ขอแก้)เป็น({option}| {n} {unit}| {n})(แทน|ได้ไหม|ทันไหม|); (ทำ|ขอ|ใส่|เพิ่ม){option}(ให้|ด้วย|)ได้ไหม
    (ไม่ใส่|ไม่เอา|งด|ไม่ต้องใส่|เพิ่ม|ใส่|แยก|ลด){option}(ด้วย|แล้ว|); {option}(น้อยๆ|เยอะๆ|นิดเดียว|ทั้งหมด|ทุก{unit}|ทั้ง{n}{unit})
    (ใช่|โอเค|ได้|ยืนยัน|ตกลง) (แต่|แต่ขอ|แต่เปลี่ยนเป็น|แล้วก็เพิ่ม)({option}| {n} {unit}); (ไม่ใช่|ผิด|ไม่) (เอา|ขอ)({option}| {n} {unit})
    (เอา|ขอ|รับ|งั้นเอา|เพิ่ม|เพิ่มอีก|เอาอีก|เอาแค่|ลดเหลือ|เหลือ) {n} {unit}(พอ|); {n} {unit}; เอา(อันนั้น|อันนี้|ตัวนั้น)( {n}|); อีก{unit}{n}
    (อันแรก|อันหลัง|อันที่ {n}|{unit}แรก|{unit}สุดท้าย)(ขอ{option}|ไม่เอา|เอาออก|เปลี่ยนเป็น{option})
    (ไปรับ|มารับ|เข้าไปเอา|ขอรับ|ส่ง|ขอเป็น|เปลี่ยนเวลารับเป็น)(ตอน|พรุ่งนี้|)( {n} โมง|เที่ยง|บ่าย{n}|{n}ทุ่มครึ่ง| {n}:{n} น.)
    (ส่งที่|ที่อยู่|มาส่งที่|เปลี่ยนที่อยู่เป็น|)( {n}/{n} หมู่ {n} ถนนสุขใจ| คอนโดวิวสวน ห้อง {n}| หมู่บ้านร่มเย็น ซอย {n}| อาคารเอ ชั้น {n}| หน้าโรงเรียน)
    (ให้มาส่ง|ขอเป็นเดลิเวอรี่|ช่วยมาส่งที|ส่งให้ด้วย|ส่งที่เดิม|ไปรับเอง|รับที่ร้าน|รับหน้าร้าน|ไม่ต้องมาส่ง ไปรับเองดีกว่า|เปลี่ยนเป็นมารับเอง); (เบอร์|โทร|เบอร์โทร) {n}
    (ขอ|ใส่|เอา|ไม่เอา|ไม่ต้องใส่|ไม่รับ)(ช้อน|หลอด|ถุง|ทิชชู่|น้ำจิ้ม|ตะเกียบ|เทียน|การ์ด|โบว์|ผักชี|พริกน้ำปลา)(ด้วย|เพิ่ม|); แยก(ถุง|น้ำ|ซอส|กล่อง)(ให้ด้วย|)
    เขียน(การ์ด|ป้าย|หน้า|ข้อความ)ว่า(ยินดีด้วย|สุขสันต์วันเกิด|รักนะ|ขอบคุณครู); (ฝากไว้ที่ป้อมยาม|ถึงแล้วโทรมา|แขวนไว้หน้าประตู|หมายเหตุ ห่อให้แน่นๆ); (ทานที่ร้าน|กินที่นี่|กลับบ้าน|ห่อกลับบ้าน|เอากลับบ้าน); (to go|for here|eat in|take away) (please|); (ลืมบอก|ลืมบอกว่า|อ้อ ลืม)(ขอ|เอา|){option}
    (make it|make that|make them|change it to|switch to|can you make it|i'd like it|actually|let's do) ({option}|{n}) (instead|please|)
    (yes|ok|sure|yeah|no|confirm) (but|but make it|and add|but with no) {option}; (no|without|extra|add|less|hold the|with|easy on the) {option} (please|too|on that|)
    {option} (please|is fine|for both|for all of them|and {option}|thanks|this time); the (first|second|last) {n} (should be {option}|without {option})
    (i'll take|i'll have|give me|just|only|add|then i'll get) {n} (of those|of them|more|please|then|); (another|same again for) {n}; (remove|drop) the (last|first|{option}) {n}
    (i'll pick it up|pickup|i'll collect it|deliver it|have it ready|i'll come) (at {n}|at {n} pm|tomorrow at {n}|at noon|in {n} minutes|myself|instead)
    (deliver to|send it to|my address is|bring it to|) ({n} garden street|unit {n} park condo|building b floor {n}|the hotel lobby on soi {n})
    (delivery|for delivery|deliver it|pickup|takeaway|same address) (please|instead|); (my number is|phone|call me on) {n}
    (no|extra|add|please include|don't need) (cutlery|napkins|straw|bag|candles|chopsticks|sauce); (pack them separately|leave it at reception|ring when you arrive|write congratulations on the card)
    (ลด|หัก|เอาออก)(ไป|ออก|) {n} {unit}; (แต่|)ลดเหลือ({unit}เดียว| {n})(พอ|); (เพื่อนไม่มาแล้ว|คนมาไม่ครบ|มีคนมาเพิ่ม|น้องเอาด้วย) (เหลือ|เอาเป็น|เพิ่มเป็น|รวมเป็น) {n} (พอ|); (take|knock) (the last|the first|the {option}|) {n} off; (make that|i need|make it) {n} (in total|altogether|all in)
    (more people turned up|my friend dropped out|someone else wants some) (so make it|bump it to|up that to|drop it to) {n}; just the ({category}|first {n}|drinks) (then|please|)`,
  change: `
    (ขอ|อยาก|จะ|รบกวน)(แก้|เปลี่ยน|แก้ไข|ปรับ)(ออเดอร์|รายการ|คำสั่งซื้อ|ที่สั่งไป|เมนูที่สั่ง)(เมื่อกี้|หน่อย|ได้ไหม|ทันไหม|)
    (ออเดอร์เมื่อกี้|ที่สั่งไป|{item}ที่สั่งไป|เมื่อกี้)(ขอ|)(เปลี่ยนเป็น|แก้เป็น|เพิ่ม)({option}|{item}| {n} {unit})(ได้ไหม|ทันไหม|)
    (สั่งผิด|กดผิด) ขอ(แก้|เปลี่ยน)(หน่อย|ได้ไหม); เพิ่ม{item}ในออเดอร์(เดิม|เมื่อกี้); ยังแก้ออเดอร์ทันไหม
    (can i|i want to|i need to|is it too late to|please) (change|modify|edit|amend|update) (my order|the order|what i ordered) (to {option}|to {n} {item}|)
    (add|can you add) a {item} to (my|that|the last) order; (remove|take) the {item} (from|off) my order; i ordered the wrong thing can i (change|fix|swap) it; the {item} i just ordered make it {option}`,
  start_order: `
    (ขอ|อยาก|จะ|ต้องการ|รบกวน|)สั่ง(อาหาร|ของ|เครื่องดื่ม|ขนม|ข้าว|{category}|ออเดอร์|)(หน่อย|ได้ไหม|); สั่ง(ยังไง|ตรงนี้ได้เลยไหม|ทางไลน์ได้ไหม|เพิ่ม|ใหม่|เลยได้ไหม)
    รับออเดอร์(หน่อย|ด้วย|ไหม); สนใจสั่งซื้อ; ออเดอร์หน่อย; อยากซื้อ{category}
    (i'd like to|i want to|can i|ready to|let me|how do i|may i) (order|place an order|make an order|order something|start an order|buy something|order some {category}) (please|here|now|)
    new order; are you taking orders; take my order please`,
  usual: `
    (เอา|ขอ|สั่ง|จัด|วันนี้เอา|)(เหมือนเดิม|แบบเดิม|อย่างเดิม|เมนูเดิม|เมนูประจำ|ของประจำ|แบบประจำ|เหมือนทุกที|เหมือนครั้งก่อน|เหมือนคราวที่แล้ว|เหมือนเมื่อวาน|ออเดอร์เดิม|อย่างเคย|ตามเคย|แบบเก่า|ชุดเดิม|ที่เคยสั่ง|ที่สั่งประจำ)(เลย|อีก|หน่อย|)
    ({want}|just|) (the usual|my usual|my regular|my regular order|the same as last time|same as always|same as yesterday|what i always get|whatever i usually order|what i had last time|my usual order) (please|again|today|)
    (repeat|reorder|redo) my (last|previous|usual) order; same again; same as usual; (muean derm|meuan doem|ao muan derm)
    (จัด|เอา|ขอ|ทำ)(มา|ให้|)(เหมือน|แบบ|อย่าง|ตาม)(ทุกที|ทุกครั้ง|ทุกวัน|ทุกเช้า|ที่สั่งบ่อยๆ|ที่กินประจำ|รอบก่อน|อาทิตย์ที่แล้ว)( ป้า| พี่| น้อง| หนู| เฮีย|เลย|); (รู้ใจอยู่แล้ว|ป้ารู้อยู่แล้ว|มาแล้ว|หิวแล้ว) (เหมือนเดิม|อย่างเคย|เดิมๆ); (ซ้ำ|ก๊อป|สั่งซ้ำ)(ออเดอร์|บิล|รายการ)(เดิม|ล่าสุด|ครั้งก่อน)
    ({want}|just|) (my|the) (standard|normal|everyday|customary|typical|go-to) (order|thing|one) (please|); (you know|you remember) (what i get|what i like|my order|how it goes); (same|the same thing) (as every day|as every week|as before|i always have)
    (morning|hi|hey it's me|afternoon) (my regular|the usual|my usual order|same as ever) (please|thanks|)`,
  cancel: `
    (ขอ|รบกวน|ช่วย|อยาก|)(ยกเลิก|แคนเซิล|cancel )(ออเดอร์|รายการ|คำสั่งซื้อ|ที่สั่งไป|ทั้งหมด|ก่อน|)(ให้หน่อย|ได้ไหม|เลย|ทันไหม|)
    (ไม่เอา|ไม่สั่ง|ไม่รับ|ไม่ซื้อ|ไม่ต้องทำ)(แล้ว|ละ|แล้วดีกว่า|ทั้งหมดแล้ว); เปลี่ยนใจ(แล้ว|) (ไม่เอาแล้ว|ขอยกเลิก); (ล้าง|ลบ)(รายการ|ออเดอร์|ตะกร้า)(ทิ้ง|ทั้งหมด)
    (ติดธุระ|ไปไม่ได้แล้ว|สั่งผิดร้าน|สั่งซ้ำ|ขอโทษที|ฝนตกหนัก|รอไม่ไหว|มีงานด่วน) (ขอ|)ยกเลิก(ออเดอร์|); ยกเลิก{item}ที่สั่งไป(เมื่อกี้|); ยกเลิกออเดอร์ {n}
    (please|can you|i want to|i need to|can i|sorry|) cancel (my order|the order|that|it|everything|order {n}|the whole thing|the {item} i ordered|) (please|)
    (i think i'll pass|i want to withdraw the order|please void my order|don't bother making it); (ขอผ่าน|ขอบาย|ขอถอนออเดอร์)(ก่อน|ดีกว่า|)
    (never mind|nevermind|forget it|forget the order|scrap that|scrap the order|call it off|start over|clear my order|drop the whole order|yok lerk)
    (i changed my mind|something came up|i can't make it|ordered by mistake) (cancel it|please cancel|don't make it|i don't want it anymore); i don't (want|need) (it|the order|anything) (anymore|after all)
    (ถ้ายังไม่ได้เริ่มทำ|ถ้ายังทัน|ถ้าไม่ลำบาก|ยังไม่ได้ทำใช่ไหม) (ขอ|รบกวน)ยกเลิก(ออเดอร์|); (ขอ|รบกวน)(ถอน|ระงับ|หยุด|งด|ลบ)(ออเดอร์|รายการที่สั่ง|คำสั่งซื้อ)(เมื่อกี้|ก่อน|); ไม่(เอา|สั่ง|รับ)(อะไร|สักอย่าง|ทั้งหมด)(แล้ว|เลย)
    (if it's not too late|if you haven't made it yet|if possible) (cancel it|i'd like to cancel|please cancel my order); (stop|undo|disregard|ignore|kill|delete|remove|revoke|ditch) (my|that|the|this) (order|whole order|last order) (please|)
    (i'd like to|i have to|can i) (back out|pull out|take back my order|call the whole thing off); (on second thoughts|actually|sorry) (i won't order|no order today|i don't want any of it|let's forget it)
    (ที่บ้านทำกับข้าวไว้แล้ว|แฟนซื้อมาให้แล้ว|เพื่อนชวนไปกินข้างนอก|อิ่มแล้ว|ตังค์ไม่พอ|ต้องรีบไป) (ไม่เอาแล้ว|ไม่เอาละ|ไม่สั่งแล้ว)( พี่| ป้า| ขอโทษที|)`,
  booking: `
    (ขอ|อยาก|จะ|รบกวน|)(จอง|สำรอง)(โต๊ะ|ที่นั่ง|ที่|คิว|)(พรุ่งนี้|วันศุกร์|คืนนี้|วันที่ {n}|)( {n} โมง|{n}ทุ่ม|ตอนเที่ยง|)( {n} คน| {n} ที่| {n} ท่าน|)
    (จองโต๊ะ|จองที่นั่ง|จองล่วงหน้า)(ได้ไหม|ยังไง|หน่อย); รับจอง(โต๊ะ|)ไหม; (พรุ่งนี้|เย็นนี้|วันเสาร์)มี(โต๊ะ|ที่)ว่าง(สำหรับ|) {n} คนไหม
    (จะไป|ไปกัน|จะเข้าไป) {n} คน (พรุ่งนี้|ตอน {n} โมง) (เก็บโต๊ะให้หน่อย|กันที่ไว้ให้ด้วย|มีโต๊ะไหม); ขอโต๊ะ {n} (คน|ที่) (คืนนี้|บ่าย{n}); (วันศุกร์|พรุ่งนี้|คืนนี้)ว่างไหม {n} (ที่|คน); (book|บุ๊ค)โต๊ะ {n} คน
    (i'd like to|can i|i want to|please|could we|) (book|reserve) (a table|seats|a spot|us in) (for {n}|for {n} people|) (tomorrow|on saturday|tonight|) (at {n}|at {n} pm|)
    (a table|table|reservation|booking) for {n} (tomorrow at {n}|tonight|on friday at noon|please); (can i|i'd like to) make a (reservation|booking)
    do you (take|accept) (reservations|bookings); (do you have|is there|any) (a table|room|space|a free table) for {n} (tonight|at {n} pm|this sunday); party of {n} at {n}
    (we'd like to|we want to|can we) (come|come in|eat there|have dinner) (on friday|tomorrow|tonight) (at {n}|) ({n} adults|{n} of us|{n} people|{n} pax); (can you fit|have you got room for|could you seat) {n} (people|of us|guests) (at {n}|on sunday); (ล็อค|กัน|เตรียม|เก็บ)(โต๊ะ|ที่นั่ง)(ให้|ไว้)(หน่อย|) (มะรืน|เย็นนี้|) {n} (คน|ที่)`,
  change_booking: `
    (ขอ|อยาก|รบกวน|)(เลื่อน|เปลี่ยน|แก้|ย้าย)(การจอง|เวลาจอง|โต๊ะที่จอง|วันจอง|ที่จองไว้|จอง|นัด)(เป็น {n} โมง|เป็นพรุ่งนี้|เป็น {n} คน|ไปวันเสาร์|ได้ไหม|)
    (ที่จองไว้|โต๊ะที่จอง)(ขอ|)(เพิ่มเป็น {n} คน|ลดเหลือ {n} คน|เลื่อนเป็น{n}ทุ่ม|เปลี่ยนเป็นวันศุกร์)
    (can i|can you|please|i need to|) (move|change|reschedule|push back|update) (my|our|the) (booking|reservation|table) (to {n} pm|to tomorrow|to {n} people|)
    make (my|the) (booking|reservation) (for {n} people|{n} pm) instead`,
  cancel_booking: `
    (ขอ|รบกวน|ไปไม่ได้แล้ว |ติดธุระ ขอ|)(ยกเลิก|แคนเซิล)(การจอง|โต๊ะ|โต๊ะที่จองไว้|ที่จองไว้|จอง|คิวที่จอง)(พรุ่งนี้|วันเสาร์|ได้ไหม|); ไม่(จอง|เอาโต๊ะ)แล้ว; ที่จองไว้(ไม่ไปแล้ว|ขอยกเลิก)
    (please|i need to|can you|we can't come so|) cancel (my|our|the) (booking|reservation|table) (for tomorrow|tonight|); we (don't|won't) need the table (anymore|)
    (โต๊ะที่จองไว้|ที่จองไว้พรุ่งนี้|ที่จองคืนนี้)(คง|)(ไปไม่ได้|ไม่ได้ไป|ไปไม่ทัน|ไม่สะดวก|ไม่เอา)แล้ว; (ปล่อย|คืน)โต๊ะ(ที่จอง|)(ได้เลย|ให้คนอื่นได้เลย)
    (we|i) (can't make|won't make|have to miss|can't keep) (the|my|tonight's) (booking|reservation); (release|free up|give away|drop|scrap|call off) (our|my|the) (table|reservation|booking)`,
  discount: `
    (ขอ|)ลด(ราคา|ให้|)(หน่อย|อีกนิด| {n} บาท| {n}%|สัก {n})(ได้ไหม|สิ|); (ขอ|มี|ให้)ส่วนลด(ไหม|หน่อย|บ้างไหม| {n} บาท| {n} เปอร์เซ็นต์|ได้ไหม)
    (ซื้อเยอะ|มาทุกวัน|อุดหนุนตลอด|คนกันเอง|แพงจัง|สั่งตั้งหลาย{unit}) (ลดได้ไหม|ลดหน่อย|ไม่ลดเหรอ|ขอราคาพิเศษ|แถมหน่อย)
    (คิด|เหลือ|ขอจ่าย|ปัดเป็น|ขอเป็น) {n} (บาท|ถ้วน)(ได้ไหม|พอ); ต่อราคาได้ไหม; ถูกกว่านี้ได้ไหม; ปัดเศษให้หน่อย; ฟรีค่าส่งให้หน่อยได้ไหม
    (can i get|any chance of|could you give me|how about|give me|can we have) (a discount|{n}% off|{n} baht off|{n} percent off|a better price|a deal|a little discount) (please|on this|)
    (can you|could you) (do it for {n} baht|make it cheaper|lower the price|knock {n} off|round it down to {n}|take {n} baht off); (i'm a regular|it's a big order) (any discount|can i pay less); discount please
    (หย่อน|ลดหย่อน|ต่อ|หั่นราคา)(ให้|)(สักนิด|อีกหน่อย|นิดนึง)ได้ไหม; (ราคานี้|ยอดนี้)(ลดได้อีกไหม|สุดแล้วเหรอ|ต่อได้ไหม); (เศษ|ส่วนเกิน) {n} บาท(ไม่คิดได้ไหม|ตัดออกได้ไหม|ยกให้หน่อย)
    (is there any|do you have some) (flexibility|wiggle room|room to negotiate) (on the total|on that price|); (could you|can you|would you) (shave|take|knock) (a little|something|a few baht) off; (would you|will you) (take|accept|settle for) {n} baht; (what's your best price|is the price negotiable|can i get a special rate|friend's price please)
    any chance of (a friendly rate|a bit of a deal|a local's price|staff rates)`,
  paid: `
    (โอน|จ่าย|ชำระ|สแกน|สแกนจ่าย)(เงิน|ตังค์|ให้|ไป|ค่า{item}|ยอด {n}| {n} บาท|)(แล้ว|เรียบร้อย|เรียบร้อยแล้ว)( เช็คยอดด้วย| ได้รับไหม| เดี๋ยวส่งสลิป|)
    (แจ้งโอน|แจ้งชำระเงิน|ส่งสลิปแล้ว|นี่สลิป|แนบสลิปให้แล้ว|เงินเข้าหรือยัง|ยอดเข้าไหม|on laew|oon laew); (โอน|จ่าย|สแกน)ค่า{item}( {n}| {n} {unit}| {n} บาท)(ให้|ไป|)แล้ว; {item} {n} {unit} (โอนแล้ว|จ่ายเรียบร้อย)
    (i've|i have|i just|just|already|i) (paid|transferred|sent the money|sent {n} for the {item}|made the payment|transferred {n} baht|paid for the {item}) (already|via promptpay|please check|)
    (payment|transfer|money) (sent|done|made|completed); here's (the|my) (slip|payment slip|transfer receipt); did you (get|receive) my (payment|transfer); paid
    (เพิ่ง|)(โอน|สแกน|จ่าย)(ไป|ให้)(เมื่อกี้|เมื่อเช้า|ตะกี้); (เงิน|ยอด|ตังค์)(ไป|ออก|ตัด|เข้า)แล้ว; (i've|just|i) (scanned|settled|wired|sorted) (the qr code|the bill|it|the payment|up); (the|my) (payment|transfer|money) (went through|has gone out|should be with you)
    (โอน|จ่าย)(ไป|ให้|)(ละ|แล้ว) {n} (บาท |)ค่า{item}; (sent|transferred|paid) (you|over|) (the|) {n} for (the|my|yesterday's) {item}`,
  status: `
    ({item}|ออเดอร์|ของ|อาหาร|ที่สั่งไป|{item} {n} {unit}ที่สั่งไว้|)(เสร็จ|ได้|ทำ|ส่ง|ออก|มา|พร้อม)(หรือยัง|ยัง|แล้วยัง)
    (ออเดอร์|ของ|ไรเดอร์|คนส่ง|{item}ที่สั่ง)(ถึงไหนแล้ว|อยู่ไหนแล้ว|ยังไม่มาเลย|ยังไม่ถึงเลย|จะมากี่โมง|ใกล้ถึงยัง); (ไปรับ|เข้าไปเอา)ได้(เลยไหม|หรือยัง)
    (อีกนานไหม|อีกกี่นาทีเสร็จ|ใกล้เสร็จยัง|ถึงคิวหรือยัง|ตามออเดอร์หน่อย|เช็คสถานะออเดอร์|ได้รับออเดอร์ไหม|ออเดอร์เข้าไหม|เมื่อไหร่จะได้|ร้านยืนยันหรือยัง|set yang)
    {item} {n} {unit}(ของหนู|ของเรา|เมื่อกี้|)(เสร็จยัง|ได้หรือยัง|ใกล้ได้ยัง|ออกมายัง|อีกนานไหม)
    is (it|my order|my {item}|the food|order {n}) (ready|done|on its way|coming|confirmed) (yet|); (where is|where's|any update on|what's the status of|what happened to|checking on) my (order|{item}|delivery|food)
    (how much longer|when will it be ready|when will my order arrive|has the rider left|still waiting for my {item}|did you get my order|did my order go through|can i pick it up now|ready yet|eta)
    are the {n} {item} i ordered (ready|done) (yet|); i ordered a {item} {n} minutes ago is it coming
    (ออเดอร์|ของ|อาหาร|{item})(ของ|)(หนู|ผม|เรา|พี่|)(กำลังทำอยู่ใช่ไหม|อยู่คิวที่เท่าไหร่|เหลืออีกกี่คิว|จะได้ตอนไหน|จะถึงเมื่อไหร่|ใกล้หรือยัง|เรียบร้อยหรือยัง|ตกหล่นหรือเปล่า|เป็นยังไงบ้าง|ลงกระทะยัง|ออกจากร้านยัง)
    (ร้าน|ป้า|พี่|)(ลืม|เห็น|ทำ)(ออเดอร์|ของ)(หนู|ผม|เรา)(หรือเปล่า|ไหม|อยู่ไหม); (ใกล้|เกือบ|จวน)(ได้|เสร็จ|ถึง|)(แล้ว|)(ยัง|ไหม); (ออกไปรับ|เดินไป|ลงไปรอ)(ได้ยัง|ตอนนี้เลยไหม|ตอนไหนดี); (สั่ง{item}ไป|รอ{item}มา)(ตั้งนาน|ครึ่งชั่วโมง| {n} นาที)แล้ว (ได้ยัง|ยังไม่ได้เลย|ถึงไหนแล้ว)
    (have you|did you|has the kitchen) (started|begun|made|finished|forgotten|forget|seen|dispatched) (my order|my {item}|on mine|it) (yet|); has (it|my order|the food) (left|gone out|been dispatched|been made|shipped) (yet|); (is it|is mine|are they) (nearly|almost|about) (ready|done|here|finished)
    (any|what's the) (progress|word|sign|movement) (on|of|with) (my order|my {item}|it); how (far along is|is it going with|long until i get) my (order|{item}|food); (should|can|shall) i (come over|head there|leave|come down|walk over) (now|yet); (when|what time) (should|can) i (come for it|collect it|expect it|swing by); how (many more minutes|much more waiting|long to go); (nearly|almost) (ready|there|finished)
    (แล้ว|){item}(ของ|ที่สั่งของ)(เรา|ผม|พี่|ป้า)(ล่ะ|อยู่ไหน|หายไปไหน); (what about|and) my {item} (from earlier|that i ordered)`,
} satisfies Phrases;
