// Model-written for this bench. None of them is among the judge's examples: keep it so.

export interface Fault {
  readonly id: string;
  /** As a customer would ask for it. */
  readonly name: string;
  /** The judge's word lists have been mended where it missed these. */
  readonly practice: readonly string[];
  /** Nothing has been changed on account of these. */
  readonly heldOut: readonly string[];
}

/** By option group. */
export const FAULTS: readonly (readonly Fault[])[] = [
  [
    {
      id: 'extra-sweet',
      name: 'extra sweet',
      practice: [
        'honestly Tuesday’s latte was like drinking syrup',
        'could not finish my coffee the other day, way too much sugar in it',
        'that drink was sickly sweet, not happy',
        'ลาเต้เมื่อวานซืนหวานแสบคอเลยค่ะ กินได้ครึ่งแก้ว',
        'พี่ รอบที่แล้วหวานจนเลี่ยนอะ',
        'กาแฟที่สั่งไปน้ำเชื่อมเยอะไปมากครับ ต้องเททิ้ง',
      ],
      heldOut: [
        'Friday’s coffee was basically a dessert, far sweeter than I can drink',
        'ugh my latte had about ten spoons of sugar',
        'just to let you know the last drink was overly sweet',
        'เมื่อวันจันทร์กาแฟหวานมากกก ไม่ไหวจริงๆ ค่ะ',
        'แก้วที่เอาไปวันก่อนหวานเวอร์ เบาหวานจะขึ้นแล้วครับ',
        'ขอติหน่อยนะคะ ลาเต้ครั้งที่แล้วติดหวานไปเยอะเลย',
      ],
    },
    {
      id: 'unsweetened',
      name: 'unsweetened',
      practice: [
        'did you forget the sugar? my last cup was so bland',
        'the coffee I got had zero sweetness, really disappointing',
        'my latte wasn’t sweet enough and I didn’t enjoy it',
        'แก้วล่าสุดจืดสนิทเลยค่ะ เหมือนลืมใส่น้ำตาล',
        'วันนั้นได้กาแฟไม่มีความหวานเลย กินไม่ลงครับ',
        'ลาเต้รอบก่อนจืดชืดมาก เสียดายเงิน',
      ],
      heldOut: [
        'there was no sweetness at all in my last latte, I hated it',
        'that coffee the other day was so plain, it needed sugar badly',
        'yesterday’s drink was bitter and flat, I had to add my own sugar',
        'กาแฟคราวก่อนไม่หวานสักนิด ฝืนกินมากค่ะ',
        'แก้วเมื่อวานขมอย่างเดียว ไม่อร่อยเลยครับ',
        'รอบที่แล้วรสชาติจืดไปนะ ผิดหวังนิดนึง',
      ],
    },
  ],
  [
    {
      id: 'hot',
      name: 'hot',
      practice: [
        'I got a hot one last time and that is not what I wanted',
        'the latte was boiling, I couldn’t even hold the cup',
        'why did my coffee come hot in this weather?? ugh',
        'ครั้งก่อนได้แบบร้อนมา ไม่ได้อยากได้เลยค่ะ',
        'กาแฟวันนั้นร้อนจี๋ ลิ้นพองเลยครับ',
        'ทำไมคราวที่แล้วทำร้อนมาให้คะ ผิดนะคะ',
      ],
      heldOut: [
        'I burned my lips on that latte, much too hot',
        'my coffee came hot on Sunday and I really didn’t want that',
        'not great, I was handed a steaming cup at noon in April',
        'ลาเต้ที่รับไปร้อนเกินจะกินได้ค่ะ',
        'วันก่อนดันได้แก้วร้อนมา เซ็งเลยครับ',
        'กาแฟรอบที่แล้วร้อนลวกมือเลย แย่มาก',
      ],
    },
    {
      id: 'iced',
      name: 'iced',
      practice: [
        'my latte was mostly ice, what a waste',
        'you gave me an iced one on Monday and it was wrong',
        'the drink was freezing and hurt my teeth, not good',
        'รอบก่อนได้แบบเย็นมาเฉยเลย ไม่โอเคนะคะ',
        'แก้วที่ได้ไปมีแต่น้ำแข็ง กาแฟนิดเดียว',
        'ลาเต้วันก่อนเย็นจัดจนปวดฟัน ไม่ชอบเลยครับ',
      ],
      heldOut: [
        'the last latte was iced and I’m not pleased about it',
        'so much ice in my drink that there was hardly any coffee',
        'that one was far too cold for my sore throat, bad call',
        'เมื่อวานได้ลาเต้เย็นมา ผิดค่ะ ไม่ได้จะเอาแบบนี้',
        'น้ำแข็งเยอะเกินไปนะครับแก้วที่แล้ว ไม่คุ้มเลย',
        'กาแฟวันก่อนเย็นเกิน กินแล้วไอทั้งคืน',
      ],
    },
  ],
  [
    {
      id: 'oat-milk',
      name: 'with oat milk',
      practice: [
        'my coffee tasted like porridge, that oat stuff ruined it',
        'I was charged for oat milk that I never asked for',
        'the milk in that latte tasted weird',
        'นมโอ๊ตในแก้วล่าสุดกลิ่นแปลกมาก กินไม่ได้ค่ะ',
        'ทำไมใส่โอ๊ตมาให้ครับ ไม่อร่อยเลย',
        'นมที่ใส่มารอบก่อนรสชาติเพี้ยนๆ นะคะ',
      ],
      heldOut: [
        'the oat milk made my latte slimy, did not enjoy it',
        'who put oat milk in my coffee? it was awful',
        'you overcharged me for oat milk last time',
        'ลาเต้วันก่อนนมโอ๊ตเหม็นหืนมากค่ะ',
        'โดนคิดค่านมโอ๊ตเพิ่มทั้งที่ไม่ได้ขอนะครับ',
        'นมโอ๊ตที่ใส่มาทำกาแฟเสียรสหมดเลย',
      ],
    },
    {
      id: 'soy-milk',
      name: 'with soy milk',
      practice: [
        'the soy curdled in my coffee, gross',
        'last week’s latte had a nasty beany taste from the soy milk',
        'not impressed, the soy made it chalky',
        'นมถั่วเหลืองจับเป็นก้อนเลยค่ะ แก้วเมื่อวาน',
        'ลาเต้ที่ได้กลิ่นนมถั่วเหลืองแรงเกิน ทานไม่หมดครับ',
        'คราวก่อนนมบูดรึเปล่าคะ เปรี้ยวๆ',
      ],
      heldOut: [
        'the soy milk in Thursday’s latte had split, yuck',
        'really didn’t like the soy in that last cup',
        'the milk was off in my coffee yesterday',
        'กาแฟรอบก่อนเหม็นนมถั่วเหลืองมาก ไม่อร่อยค่ะ',
        'ใส่นมถั่วเหลืองมาให้ทำไมครับ กินไม่ลง',
        'นมในลาเต้วันก่อนมีกลิ่นแปลกๆ ไม่สดเลย',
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
