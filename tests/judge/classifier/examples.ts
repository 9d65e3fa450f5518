const phrases = {
  hours: ['when do you open', 'what time do you close', 'are you open on sunday', 'ร้านเปิดกี่โมง', 'วันนี้ปิดกี่โมงคะ'],
  parking: ['where can I park', 'is there parking nearby', 'can I park my car outside', 'มีที่จอดรถไหม', 'จอดรถตรงไหนได้'],
  wifi: ['what is the wifi password', 'do you have wifi', 'is the wifi free', 'ขอรหัสไวไฟหน่อย', 'ไวไฟใช้ฟรีหรือเปล่า'],
};

export const SHOP_QUESTIONS = Object.entries(phrases).flatMap(([label, texts]) =>
  texts.map((text) => ({ text, label })),
);

export const OUT_OF_SCOPE = ['who won the football match', 'football scores tonight', 'tell me about football'].map(
  (text) => ({ text, label: null }),
);

export const sum = (values) => values.reduce((total, value) => total + value, 0);
