import type { Clause } from './clause.js';
import { type Cue, cuesOf } from './cues.js';
import { either } from './patterns.js';
import { MASKS, PARTICLES, respell } from './plain.js';

/** `enough` is "that's all": it closes the list without agreeing to it. */
export type Reply = 'yes' | 'no' | 'enough';

/** Agreement that needs no context. */
const OUTRIGHT = `ใช่|ยืนยัน|คอนเฟิร์ม|คอนเฟิม|ถูกต้อง|ถูกแล้ว|ครบถ้วน|ตามนี้|ตามนั้น|จัดไป|จัดมา|จัดเลย|เอาเลย|สั่งเลย|ทำเลย|ทำได้เลย|สั่งได้เลย|ได้เลย|จองเลย|ส่งมาเลย|ส่งเลย|
  yes|yep|yup|confirm|confirmed|correct|go ahead|go for it|place it|place the order|place my order|looks good|sounds good`;

/** A yes when alone, and often no more than "well" before other words. */
const ACKNOWLEDGING = 'โอเค|ตกลง|ok|okay|yeah|sure';

/** Every word that a bare reply may hold. One word from outside makes it something else. */
const WORDS: Readonly<Record<Reply | 'courtesy' | 'particle', string>> = {
  yes: `${OUTRIGHT}|${ACKNOWLEDGING}|โอ|อาเค|อเค|โอค|โเค|โอเึ|ดีเลย|ดีมาก|ผ่านเลย|ทำมาเลย|ช่าย|ชั่ย|โอเช|โอเคร|โอเก|โอเต|เค|เคร|ยืนยน|ยีนยัน|ยืนยัร|เฟิร์ม|เฟิม|ได้|ด้าย|ถูก|ครบ|ตรง|เรียบร้อย|จัด|เอา|ลุย|แน่นอน|แน่ใจ|ชัวร์|เยส|ไม่มีปัญหา|ไม่มีอะไรแก้|ไม่ต้องแก้|ไม่แก้|ไม่ผิด|ไม่เปลี่ยน|
    ยินยอม|อนุมัติ|เป๊ะ|รับ|เยี่ยม|แจ๋ว|แจ่ม|เริ่ด|เพอร์เฟค|ดีล|แม่น|ใช้ได้|นั่นแหละ|นั่นล่ะ|แบบนั้น|อย่างนั้น|ตามนี้แหละ|ว่าตามนั้น|มาเลย|ลงมือ|เริ่มเลย|กดสั่ง|เออ|
    yess|yea|ye|yeh|yas|yass|yessir|yesh|yse|yeap|yeps|yupp|ya|yah|yh|yaa|y|aye|uh huh|uh-huh|mhm|mm-hmm|okk|oke|okey|okeyy|okayy|okie|oki|okok|oky|okey dokey|okie dokie|k|kk|sure thing|for sure|alright|alrighty|all right|
    comfirm|confrim|confirming|cf|cfm|right|righto|exactly|precisely|indeed|certainly|affirmative|perfect|great|good|fine|cool|lovely|brilliant|excellent|awesome|wonderful|fantastic|super|splendid|nice|grand|bingo|fab|fabulous|beautiful|ace|right on|happy with that|100%|
    deal|agree|agreed|approved|absolutely|definitely|totally|of course|you bet|you got it|got it right|nailed it|go|go on|proceed|do it|order it|book it|send it|ship it|lock it in|put it through|make it so|bring it on|
    works|that works|will do|that'll do|spot on|bang on|please do|no problem|no changes|nothing to change|submit|submit it|lgtm|fire away|good stuff|why not|that's it|that is it|that's the one|all set|good to go|sounds like a plan|chai|dai|tok long|
    👍|👌|✅|✔|🆗|💯`,
  no: `ไม่|ม่าย|ไม่ใช่|ไม่เอา|ไม่ต้อง|ไม่ถูก|ไม่ถูกต้อง|ยังไม่ใช่|ยัง|ยังก่อน|อย่าเพิ่ง|เดี๋ยวก่อน|ผิด|ไม่ดีกว่า|ไม่เป็นไร|
    no|noo|nope|nah|n|not|wrong|incorrect|not yet|wait|hold on|hang on|don't|mai chai|mai ao|👎|❌`,
  enough: `แค่นี้|เท่านี้|แค่นั้น|เท่านั้น|พอแล้ว|พอ|หมดแล้ว|หมดละ|ไม่เพิ่ม|ไม่มีแล้ว|ไม่มีอะไรเพิ่ม|ไม่มีเพิ่ม|ไม่เอาอะไรเพิ่ม|ไม่เอาเพิ่ม|
    that's all|that is all|that'll be all|that will be all|that's everything|nothing else|nothing more|nothing to add|no more|just that`,
  courtesy: `ขอบคุณ|ขอบใจ|มาก|เลย|แล้ว|ละ|ล่ะ|แหละ|แหล่ะ|สิ|ซิ|ก่อน|ด้วย|ออเดอร์|รายการ|คำสั่งซื้อ|การจอง|ทุกอย่าง|แบบนี้|รบกวน|งั้น|ก็|อ๋อ|ๆ|
    พี่|ป้า|ลุง|เจ๊|เฮีย|น้อง|แม่ค้า|พ่อค้า|แอดมิน|แอด|ผม|หนู|ลูก|ยาย|แม่|บัง|อ้าย|เอื้อย|เชฟ|เถ้าแก่|คุณ|
    เดี๋ยวไปรับ|เดี๋ยวแวะไป|เดี๋ยวมารับ|เดี๋ยวไปเอา|เดี๋ยวเข้าไป|เดี๋ยวเดินไป|เดี๋ยวเจอกัน|เจอกัน|เดี๋ยวโอนให้|see you|soon|can't wait|
    please|thanks|thank you|thx|ty|ta|cheers|so much|very much|a lot|that's|that is|that'd be|thatd be|that would be|that'll be|you may|you can|i'm|what i wanted|what i want|what i said|that|it's|it|is|this|all|looks|look|sounds|seems|everything|to me|for me|by me|me|i would|i do|i|the order|my order|order|the booking|let's|and|then|very|oh|now|
    sir|ma'am|madam|mate|man|bro|boss|buddy|dear|chef|na|loei|🙏|😊|🙂|😀|😁|😄|🥰|😍|😋|❤|☺`,
  particle: `${PARTICLES}|ครับพ้ม|ค้าบผม|คับผม|อืม|อื้ม|อือ|อื้อ|อือฮึ|จ่ะ|ฮับผม|ka|kha|krub|krab|khrap|krap|kub|ja`,
};

const listOf = (words: string): string[] => words.split(/\|\s*/);
const KINDS = new Map(Object.entries(WORDS).flatMap(([kind, words]) => listOf(words).map((word) => [word, kind])));

/** A Thai yes is known through a slip in a tone mark or in the length of a vowel. */
function spellingsOf(word: string): string {
  if (/^[a-z]/.test(word)) return `\\b${word}\\b`;
  if (KINDS.get(word) !== 'yes') return word;
  return word.replace(/[่-๋]/g, '[่-๋]?').replace(/[ุู]/g, '[ุู]').replace(/[ใไ]/g, '[ใไ]');
}

const anyOf = (words: readonly string[]): string =>
  words
    .toSorted((a, b) => b.length - a.length)
    .map(spellingsOf)
    .join('|');

const WORD = new RegExp(anyOf([...KINDS.keys()]), 'gu');
const BETWEEN_WORDS = /^(?:[\s.,!~:)\p{Emoji_Modifier}-]|5{3,}\+?)*$/u;
const LONGEST = 80;
// Alone, these call the shopkeeper or ask "pardon?".
const NO_ASSENT = /^(?:คะ|นะ|น้า|อะ|อ่ะ|อ่า|ฮะ|ดิ|ง่า)$/;

/** What a respelt message says if it is nothing but a reply. */
export function replyOf(text: string): Reply | undefined {
  if (text.length > LONGEST || !BETWEEN_WORDS.test(text.replace(WORD, ''))) return undefined;
  const words: string[] = text.match(WORD) ?? [];
  const kinds = words.map((word) => KINDS.get(word) ?? 'yes');
  const said = new Set(kinds);
  if (said.has('no')) {
    if (said.has('enough')) return 'enough';
    // "ไม่เอาแล้ว" drops the order, and "no, it's fine" could mean either.
    const unclear = /ยังไม่ได้|(?:ไม่เอา|ไม่ต้อง)(?:แล้ว|ละ)/.test(text) || (said.has('yes') && !/ไม่|\bnot\b|n't/.test(text));
    return unclear ? undefined : 'no';
  }
  if (said.has('enough')) {
    const agrees = words.some((word, at) => kinds[at] === 'yes' && word !== 'เอา' && word !== 'รับ');
    return agrees && !words.includes('งั้น') ? 'yes' : 'enough';
  }
  // "ได้แล้ว" reports that the goods came, and "is it ok" asks.
  if (said.has('yes')) return /^(?:ได้แล้ว|(?:ได้)?รับแล้ว|is\b)/.test(text) ? undefined : 'yes';
  // "ครับพี่" agrees, but "พี่ครับ" only calls.
  const opensWithAssent = kinds[0] === 'particle' && !NO_ASSENT.test(words[0] ?? '');
  return opensWithAssent && !/ก่อน/.test(text) ? 'yes' : undefined;
}

/** Whether any word of agreement stands in a text. */
export function holdsAYes(text: string): boolean {
  return (respell(text).match(WORD) ?? []).some((word) => (KINDS.get(word) ?? 'yes') === 'yes');
}

const AGREES = new RegExp(anyOf(listOf(OUTRIGHT)), 'u');
const ANY_YES = new RegExp(anyOf(listOf(`${OUTRIGHT}|${ACKNOWLEDGING}`)), 'gu');
/** How many strange letters may come with an outright yes, and with a mere "ok": enough for a name. */
const MOST_IDLE = { outright: 16, acknowledging: 5 };
const HARMLESS_CUES: readonly Cue[] = ['thanks', 'delight', 'data', 'range'];
/** A doubt, a delay, a condition, or a word for the kitchen. */
export const RESERVATION = either(
  `${MASKS.n}|แต่|ไม่|ถ้า|ยัง|ก่อน|อย่า(?!ง)|ห้าม|ยกเว้น|คิด|ถาม|ดู(?!ดี|น่า)|แป๊?[บป]|สักครู่|ทีหลัง|ค่อย|มั้ง|น่าจะ|เดี๋ยว(?!ไป|เข้า|มารับ|แวะ|เจอ)|พรุ่งนี้|
  ขอ(?![บง])|ใส่|แยก|เพิ่ม|งด|ห่อ|หั่น|เขียน|เยอะ|น้อย|ฝาก|โทร|ส่ง(?!มา|เลย|ได้เลย)|สุก|กรอบ|เผ็ด|หวาน|ร้อน|เย็น|กลับบ้าน|ถุง|พอ|หยุด|เกือบ|ไหน|แพง`,
  `but|not|no|if|unless|except|though|however|only|later|tomorrow|bye|question|wait|hold|hang|sec|second|moment|minute|think|guess|check|ask|let me|
  maybe|stop|almost|nearly|h+m+|u+m+|sorry|back|first|before|after|also|plus|with|without|extra|less|more|make|put|cut|pack|leave|call|to go|(?!can't wait)\\w+n't`,
);

/** An outright yes among a few idle words, such as a name or "I'm starving". Only a question makes it an answer. */
export function agreesInPassing(clause: Clause): boolean {
  const text = respell(clause.text);
  if (text.length > LONGEST || text.search(ANY_YES) < 0 || clause.namesAnything) return false;
  const idle = text.replace(WORD, '').replace(/[^\p{L}\p{M}]/gu, '');
  const rest = clause.masked.replace(ANY_YES, ' ');
  return (
    idle.length <= MOST_IDLE[AGREES.test(text) ? 'outright' : 'acknowledging'] &&
    !RESERVATION.test(rest) &&
    [...cuesOf(rest)].every((cue) => HARMLESS_CUES.includes(cue)) &&
    !clause.namesTopic
  );
}
