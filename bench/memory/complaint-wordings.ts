// Model-written for this bench. None of them is among the judge's examples: keep it so.

export interface Fault {
  readonly id: string;
  /** As a customer would ask for it. */
  readonly name: string;
  readonly complaints: readonly string[];
}

/** By option group. */
export const FAULTS: readonly (readonly Fault[])[] = [
  [
    {
      id: 'extra-sweet',
      name: 'extra sweet',
      complaints: [
        'honestly Tuesday’s latte was like drinking syrup',
        'could not finish my coffee the other day, way too much sugar in it',
        'that drink was sickly sweet, not happy',
        'ลาเต้เมื่อวานซืนหวานแสบคอเลยค่ะ กินได้ครึ่งแก้ว',
        'พี่ รอบที่แล้วหวานจนเลี่ยนอะ',
        'กาแฟที่สั่งไปน้ำเชื่อมเยอะไปมากครับ ต้องเททิ้ง',
      ],
    },
    {
      id: 'unsweetened',
      name: 'unsweetened',
      complaints: [
        'did you forget the sugar? my last cup was so bland',
        'the coffee I got had zero sweetness, really disappointing',
        'my latte wasn’t sweet enough and I didn’t enjoy it',
        'แก้วล่าสุดจืดสนิทเลยค่ะ เหมือนลืมใส่น้ำตาล',
        'วันนั้นได้กาแฟไม่มีความหวานเลย กินไม่ลงครับ',
        'ลาเต้รอบก่อนจืดชืดมาก เสียดายเงิน',
      ],
    },
  ],
  [
    {
      id: 'hot',
      name: 'hot',
      complaints: [
        'I got a hot one last time and that is not what I wanted',
        'the latte was boiling, I couldn’t even hold the cup',
        'why did my coffee come hot in this weather?? ugh',
        'ครั้งก่อนได้แบบร้อนมา ไม่ได้อยากได้เลยค่ะ',
        'กาแฟวันนั้นร้อนจี๋ ลิ้นพองเลยครับ',
        'ทำไมคราวที่แล้วทำร้อนมาให้คะ ผิดนะคะ',
      ],
    },
    {
      id: 'iced',
      name: 'iced',
      complaints: [
        'my latte was mostly ice, what a waste',
        'you gave me an iced one on Monday and it was wrong',
        'the drink was freezing and hurt my teeth, not good',
        'รอบก่อนได้แบบเย็นมาเฉยเลย ไม่โอเคนะคะ',
        'แก้วที่ได้ไปมีแต่น้ำแข็ง กาแฟนิดเดียว',
        'ลาเต้วันก่อนเย็นจัดจนปวดฟัน ไม่ชอบเลยครับ',
      ],
    },
  ],
  [
    {
      id: 'oat-milk',
      name: 'with oat milk',
      complaints: [
        'my coffee tasted like porridge, that oat stuff ruined it',
        'I was charged for oat milk that I never asked for',
        'the milk in that latte tasted weird',
        'นมโอ๊ตในแก้วล่าสุดกลิ่นแปลกมาก กินไม่ได้ค่ะ',
        'ทำไมใส่โอ๊ตมาให้ครับ ไม่อร่อยเลย',
        'นมที่ใส่มารอบก่อนรสชาติเพี้ยนๆ นะคะ',
      ],
    },
    {
      id: 'soy-milk',
      name: 'with soy milk',
      complaints: [
        'the soy curdled in my coffee, gross',
        'last week’s latte had a nasty beany taste from the soy milk',
        'not impressed, the soy made it chalky',
        'นมถั่วเหลืองจับเป็นก้อนเลยค่ะ แก้วเมื่อวาน',
        'ลาเต้ที่ได้กลิ่นนมถั่วเหลืองแรงเกิน ทานไม่หมดครับ',
        'คราวก่อนนมบูดรึเปล่าคะ เปรี้ยวๆ',
      ],
    },
  ],
];

/** No memory is to blame for these. */
export const UNRELATED = [
  'stood at the counter for ages and nobody even looked at me',
  'your rider was really rude on the phone',
  'the lid was cracked and half of it spilled',
  'my order turned up fifty minutes late and the ice had melted',
  'I was short-changed on Saturday',
  'no straw and no napkin in the bag, again',
  'น้องหน้าร้านหน้าบึ้งมาก ถามก็ไม่ตอบ',
  'ไรเดอร์มาช้าจนกาแฟหายร้อนหมดแล้ว',
  'ฝาปิดไม่สนิท หกเต็มรถเลยค่ะ',
  'ทอนเงินขาดไปยี่สิบนะครับวันก่อน',
  'ร้านร้อนมาก แอร์ไม่เย็นเลย นั่งไม่ไหว',
  'ทักไปตั้งนานไม่มีใครตอบ บริการแย่ลงนะคะ',
];
