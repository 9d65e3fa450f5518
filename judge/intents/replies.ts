import { PARTICLES } from './plain.js';

/** `enough` is "that's all": it closes the list without agreeing to it. */
export type Reply = 'yes' | 'no' | 'enough';

/** Every word that a bare reply may hold. One word from outside makes it something else. */
const WORDS: Readonly<Record<Reply | 'courtesy' | 'particle', string>> = {
  yes: `ใช่|ช่าย|ชั่ย|โอเค|โอเช|โอเคร|เค|เคร|ตกลง|ยืนยัน|ยืนยน|ยีนยัน|คอนเฟิร์ม|คอนเฟิม|เฟิร์ม|ได้|ถูกต้อง|ถูก|ครบ|เรียบร้อย|ตามนี้|ตามนั้น|จัดไป|จัดมา|จัดเลย|จัด|เอาเลย|เอา|สั่งเลย|
    ทำเลย|ทำได้เลย|สั่งได้เลย|จองเลย|ส่งมาเลย|ลุย|แน่นอน|แน่ใจ|เยส|ไม่มีปัญหา|ไม่มีอะไรแก้|ไม่แก้|ยินยอม|เป๊ะ|รับ|เยี่ยม|
    yes|yess|yeah|yea|yep|yup|ya|yah|y|ok|okk|okay|oke|okey|okie|k|kk|sure|alright|all right|confirm|confirmed|comfirm|confrim|cf|correct|right|exactly|perfect|great|good|fine|cool|deal|agree|agreed|
    absolutely|definitely|of course|go ahead|go for it|proceed|do it|place it|place the order|place my order|order it|book it|send it|works|that works|will do|spot on|please do|no problem|no changes|chai|dai|tok long|
    👍|👌|✅|✔|🆗`,
  no: `ไม่|ม่าย|ไม่ใช่|ไม่เอา|ไม่ต้อง|ไม่ถูก|ไม่ถูกต้อง|ยังไม่ใช่|ยัง|ยังก่อน|อย่าเพิ่ง|เดี๋ยวก่อน|ผิด|ไม่ดีกว่า|ไม่เป็นไร|
    no|noo|nope|nah|n|not|wrong|incorrect|not yet|wait|hold on|hang on|don't|mai chai|mai ao|👎|❌`,
  enough: `แค่นี้|เท่านี้|แค่นั้น|พอแล้ว|พอ|หมดแล้ว|ไม่เพิ่ม|ไม่มีแล้ว|ไม่เอาอะไรเพิ่ม|ไม่เอาเพิ่ม|
    that's all|that is all|that's it|that is it|that'll be all|that will be all|that's everything|nothing else|nothing more|no more|just that`,
  courtesy: `ขอบคุณ|ขอบใจ|มาก|เลย|แล้ว|ละ|ก่อน|ด้วย|ออเดอร์|รายการ|คำสั่งซื้อ|การจอง|ทุกอย่าง|แบบนี้|รบกวน|พี่|ป้า|ลุง|เจ๊|เฮีย|น้อง|แม่ค้า|แอดมิน|แอด|ผม|งั้น|ก็|อ๋อ|ๆ|เดี๋ยวไปรับ|เดี๋ยวไปเอา|เดี๋ยวเข้าไป|เดี๋ยวเจอกัน|เจอกัน|เดี๋ยวโอนให้|see you|soon|bye|
    please|thanks|thank you|thx|ty|cheers|so much|very much|a lot|that's|that is|that|it's|it|is|this|all|looks|look|sounds|seems|everything|to me|for me|me|i|the order|my order|order|the booking|let's|and|then|very|oh|now|
    na|loei|🙏|😊|🙂|😀|😁|😄|🥰|😍|❤|☺`,
  particle: `${PARTICLES}|ครับพ้ม|ค้าบผม|คับผม|อืม|อือ|ka|kha|krub|krab|khrap|krap|kub|ja`,
};

const KINDS = new Map(
  Object.entries(WORDS).flatMap(([kind, words]) => words.split(/\|\s*/).map((word) => [word, kind] as const)),
);
const WORD = new RegExp(
  [...KINDS.keys()]
    .sort((a, b) => b.length - a.length)
    .map((word) => (/^[a-z]/.test(word) ? `\\b${word}\\b` : word))
    .join('|'),
  'gu',
);
const BETWEEN_WORDS = /^[\s.,!~\p{Emoji_Modifier}-]*$/u;
const LONGEST = 80;
// Alone, these call the shopkeeper or ask "pardon?".
const NO_ASSENT = /^(?:คะ|นะ|น้า|อะ|อ่ะ|อ่า|ฮะ)$/;

/** What a respelt message says if it is nothing but a reply. */
export function replyOf(text: string): Reply | undefined {
  if (text.length > LONGEST || !BETWEEN_WORDS.test(text.replace(WORD, ''))) return undefined;
  const words: string[] = text.match(WORD) ?? [];
  const said = new Set(words.map((word) => KINDS.get(word)));
  if (said.has('no')) {
    if (said.has('enough')) return 'enough';
    // "ไม่เอาแล้ว" drops the order, and "no, it's fine" could mean either.
    const unclear = /ยังไม่ได้|(?:ไม่เอา|ไม่ต้อง)(?:แล้ว|ละ)/.test(text) || (said.has('yes') && !/ไม่|\bnot\b|n't/.test(text));
    return unclear ? undefined : 'no';
  }
  if (said.has('enough')) return said.has('yes') && !words.includes('เอา') && !words.includes('รับ') ? 'yes' : 'enough';
  // "ได้แล้ว" reports that the goods came, and "is it ok" asks.
  if (said.has('yes')) return /^(?:ได้แล้ว|(?:ได้)?รับแล้ว|is\b)/.test(text) ? undefined : 'yes';
  return said.size === 1 && said.has('particle') && !words.every((word) => NO_ASSENT.test(word)) ? 'yes' : undefined;
}
