import type { Topics } from './topic.js';

/** Paying, and what paying earns. */
export const MONEY: Topics = {
  cards: {
    words: String.raw`บัตรเครดิต|เครดิต|เดบิต|รูดบัตร|รูด|(รับ|จ่าย|ด้วย|ใช้|ตัด|แตะ|ผ่าน)บัตร(?!สะสม|สมาชิก|ของขวัญ)|วีซ่า|credit|debit|
      visa\b|master ?card|amex|(take|accept|by|with|use) (a |my )?cards?\b|card payment|apple pay|
      contactless|มาสเตอร์|เครื่องรูด|jcb|unionpay|google pay|swipe|card (machine|reader)|
      ใช้การ์ดจ่าย|จ่าย(ด้วย)?การ์ด|แตะจ่าย|take plastic|tap to pay|cash only|only (take )?cash|เงินสด(อย่างเดียว|เท่านั้น)`,
    hints: String.raw`บัตร|cards?\b|tap\b|plastic|ไม่(ได้)?(มี|พก)เงินสด|no cash|foreign|terminal`,
    phrases: `(รูดบัตร|ใช้บัตรเดบิต|จ่ายผ่านบัตร|ใช้วีซ่า)ได้ไหม; รูดบัตรมีขั้นต่ำไหม
      (can i use|do you accept) (visa|mastercard|a debit card|my card); is card ok`,
  },
  cash: {
    words: String.raw`เงินสด|จ่ายสด|ปลายทาง|เงินทอน|มีทอน|แบงก์|แบงค์|(ถึง|ได้ของ|รับของ)(แล้ว)?ค่อยจ่าย|จ่าย(ตอน|กับคน|กับไรเดอร์)|cash\b|(?<!(your|the|and|of|ed) )cod\b(?! (and|is|from|fresh))|
      pay (on|upon|at) (delivery|arrival|the door)|pay the (rider|driver)|banknote|เหรียญ|ใบพัน|ธนบัตร|
      coins\b|change for|
      จ่าย(หน้าบ้าน|ที่บ้าน|ทีหลัง|เมื่อ)|เก็บเงินหน้า|pay (when|once|after) (it|you|the|i get)|break an? (\d+|thousand|big)`,
    hints: String.raw`ทอน|เก็บเงิน|ตอนรับของ|notes\b|bills\b|
      ไม่มีแอป|โอนไม่(ได้|เป็น)|ไม่มี(เงินใน)?บัญชี|ห้าร้อย|no (thai )?bank|can't transfer|thousand|exact money`,
    phrases: `(รับเงินสด|จ่ายปลายทางได้|จ่ายตอนรับของได้|จ่ายกับไรเดอร์ได้|มีเงินทอน)ไหม; (do you take|is it ok to use) cash
      (cash on delivery|can i pay when it arrives)`,
  },
  wallets: {
    words: `ทรูมันนี่|วอลเล็ต|วอเลท|คนละครึ่ง|เป๋าตัง|true ?money|wallet|alipay|wechat|paypal|line ?pay|วอลเล[็]?[ทต]|
      ทรูวอ|ช้อปปี้เพย์|แรบบิท|บัตรสวัสดิการ|shopee ?pay|crypto|bitcoin`,
    phrases: `(รับ|ใช้|ร่วม)(ทรูมันนี่|คนละครึ่ง|วอลเล็ต)(ได้|)ไหม; do you (take|accept) (alipay|truemoney|paypal)`,
  },
  receipt: {
    words: String.raw`ใบกำกับ|ใบเสร็จ|ภาษี|ออกบิล|บิลเงินสด|ขอบิล|แวต|เบิก|ใบเสนอราคา|receipt|invoice|vat\b(?! ?(and|กับ) )|tax\b|quotation|
      expense|หัก ณ ที่จ่าย|ใบวางบิล|proof of (purchase|payment)|
      rec[ie]{2}pt|recipt|เลขผู้เสียภาษี|ใบกํากับ`,
    hints: String.raw`บิล|บริษัท|ฝ่ายบัญชี|bill\b|company|accountant|claim|
      หลักฐาน|เอกสาร|ในนาม|นิติบุคคล|ลดหย่อน|paperwork|employer|finance|accounts|for work|in writing`,
    phrases: `(ออก|ขอ)(ใบเสร็จ|ใบกำกับ|บิล)(ในนามบริษัท|เต็มรูป|ไปเบิก)ได้ไหม
      (can i get|do you issue) (a receipt|a vat invoice|an official receipt) (for my company|)
      (ต้องส่งบัญชี|ซื้อในนามบริษัท) (ออกเอกสารให้ได้ไหม|มีหลักฐานให้ไหม); (my employer is paying|i need to claim this back) can you give me (paperwork|something in writing)`,
  },
  loyalty: {
    words: String.raw`สะสม|แต้ม|สมาชิก|แสตมป์|สแตมป์|เมมเบอร์|loyal|stamps?\b|points?\b|member|rewards?\b|punch card|คะแนน|
      พอยท์|พ้อย|ปั๊มบัตร|ปั๊มตรา|แลกฟรี|ครบสิบ|ซื้อครบ|perks?\b|frequent|
      ซื้อ ?(\d+|สิบ) ?\S{0,5} ?(ได้ฟรี|แถม|ฟรี)|buy (\d+|ten|nine) get|(tenth|10th) (one|cup|\w+) free`,
    hints: String.raw`ปั๊ม|ดวง|แลก|ลูกค้าประจำ|ขาประจำ|ซื้อบ่อย|มาบ่อย|สิทธิ|regulars?\b|collect|redeem|free (one|drink|cup)|
      (com|buy|order|visit)\w* (\w+ )?(often|a lot|every)|
      มาทุกวัน|กินทุกวัน|ครบ|ขาจร|every day|keep coming|repeat customer|freebie|earn|scheme|club\b`,
    phrases: `(มีระบบ|สมัคร)สมาชิก(ไหม|ยังไง); (สะสม|เก็บแต้ม|ซื้อ)ครบ(กี่ดวง|กี่แก้ว|เท่าไหร่)(ได้ฟรี|แลกได้)
      (do you have|is there) a (rewards program|stamp card|membership); how do i (collect|earn) points
      (มาบ่อย|ลูกค้าประจำ)มีสิทธิพิเศษอะไรไหม; ซื้อสิบแถมหนึ่งมีไหม; do regulars get anything
      do i get a free one after ten`,
  },
  promotions: {
    words: String.raw`โปรโมช|โปร(?![ดตแเ])|คูปอง|โค้ด|promo|coupon|deals?\b|special offer|happy hour|แถม|ลดราคา|buy one get|
      on sale|specials\b`,
    hints: String.raw`ส่วนลด|นักเรียน|นักศึกษา|discount|student|offers\b|
      ถูกลง|คุ้ม|เซ็ต|ช่วงนี้มี|bargain|combo|bundle|cheaper|going on`,
    phrases: `(ช่วงนี้|วันนี้|)มี(โปร|โปรโมชั่น|คูปอง)(อะไรบ้าง|ไหม)
      (any|do you have) (promotions|deals|special offers|coupons) (today|at the moment)`,
  },
  vouchers: {
    words: `บัตรของขวัญ|บัตรกำนัล|วอ[ยช]เชอร์|gift (card|voucher|certificate)|voucher`,
    phrases: `(มี|ขาย)(บัตรของขวัญ|บัตรกำนัล)ไหม; do you (sell|have) (gift cards|vouchers)`,
  },
  deposit: {
    words: `มัดจำ|จ่ายก่อน|โอนก่อน|deposit|up ?front|prepay|down payment`,
    hints: `ล่วงหน้า|ครึ่งนึงก่อน|advance|half first`,
    phrases: `ต้อง(วาง|จ่าย|)มัดจำ(ไหม|เท่าไหร่|กี่เปอร์เซ็นต์); (do you need|is there|how much is) a deposit`,
  },
  minimum: {
    words: `ขั้นต่ำ|อย่างน้อย|อย่างต่ำ|minimum|at least|smallest order|min order`,
    hints: String.raw`ชิ้นเดียว|อันเดียว|นิดเดียว|just one|only one|น้อยสุด|กล่องเดียว|แก้วเดียว|single\b|fewest|how few`,
    phrases: `(มี|สั่ง)ขั้นต่ำ(ไหม|เท่าไหร่); ต้องสั่งอย่างน้อยกี่ชิ้น; (is there|what's) (a|the) minimum (order|spend)`,
  },
  guarantee: {
    words: String.raw`รับประกัน|ประกัน|เคลม|ชดใช้|ชดเชย|รับผิดชอบ|เปลี่ยนคืน|คืนสินค้า|คืนของ|(?<!ค่า)เสียหาย|guarantee|warranty|
      compensat|(return|refund) policy|returns\b|exchange|damage|liab|ตาย\S{0,8}(เปลี่ยน|คืน)|(ขอ|เอามา)เปลี่ยน(ใหม่|ตัว|ต้น)|สีตก|ผ้าหด|ผ้าหาย|ผ้าขาด|ruin|shr[iu]nk|
      insur`,
    hints: String.raw`หาย|พัง|ชำรุด|แตก|เหี่ยว|ไม่พอใจ|คืนเงิน|lose\b|lost\b|broken|replace|refund|
      เปลี่ยนให้|ทำใหม่ให้|ทำเสีย|ขาด|หด|goes wrong|not happy|policy|cover(ed)?\b|responsib`,
    phrases: `ถ้า(ของเสียหาย|ผ้าหาย|ของพัง|ไม่พอใจ)(รับผิดชอบยังไง|เคลมได้ไหม|เปลี่ยนได้ไหม|ทำยังไง); มีรับประกันไหม
      what (if|happens if) (it arrives damaged|something gets lost|you ruin it)
      what's your (return|refund) policy`,
  },
  serviceCharge: {
    words: String.raw`เซอร์วิส|ค่าบริการ|ทิป|บวกบวก|\+\+|ราคา(เน็ต|สุทธิ)|บวก\S{0,8} ?\d+ ?(%|เปอร์)|service (charge|fee|included)|(vat|tax) (and|กับ) service|
      (to|a|should i|we) tip\b|tipping|gratuity|plus plus|on top of the|hidden (fee|charge|cost)|prices? (\w+ )?nett?\b|add \d+ ?(%|percent)|
      (vat|tax|ภาษี) ?(and|กับ|และ) ?(service|เซอร์วิส)|
      (มี|ต้อง)บวก(อะไร)?(อีก|เพิ่ม)|ราคา(นี้)?รวม(ทุกอย่าง|หมด)|all[- ]in(clusive)?\b(?! (the|one|a))|added (on|to the bill)|extra on the bill`,
    hints: String.raw`บวกเพิ่ม|ชาร์จ|รวม(ภาษี|แวต)|tips?\b|surcharge|inclu(de|sive)|extra (fee|charge)`,
    phrases: `(มี|คิด)เซอร์วิสชาร์จไหม; (is there|do you add) a service charge`,
  },
};
