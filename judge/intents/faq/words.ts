import { singular } from '../../order/atoms.js';

/** Words that any question may hold. */
const EVERYDAY = new Set(
  `ไหม มี ได้ ที่ ร้าน นี้ นั้น นี่ อะไร ยัง ไง ยังไง หรือ เปล่า หรือเปล่า เหรอ บ้าง ขอ หน่อย ให้ ด้วย ไป มา จะ ต้อง เป็น คือ ของ กับ และ แล้ว ก็ ว่า ใน การ ความ ไม่ เลย อยาก
  ทราบ รู้ ถาม สอบถาม รบกวน พี่ น้อง ป้า ลุง เฮีย เจ๊ หนู ผม เรา ฉัน คุณ ทาง ถ้า พอดี อยู่ ไหน ตรง แบบ อัน เอา ใช่ สามารถ เท่า ไหร่ เท่าไหร่ กี่ แค่ วันนี้ ตอน ทำ รับ ใช้ สั่ง ๆ แต่ จาก ถึง
  สวัสดี ขอบคุณ สำหรับ ไว้ กัน เอง อีก มาก ดี บริการ พอ ประมาณ ปกติ เค้า มัน ที่นี่ คน ช่วย วัน แก้ว ชิ้น ขาย หน้า เข้า ออก
  a an the is are am be was do does did you your yours i me my we our us it its it's this that there they them can could may will would should have has had any some anything
  something of for to in on at by with from and or but if so not no yes what what's which who how when where please hi hello hey thanks thank get got need want like know tell
  about also just ok okay shop store place here guys offer possible available use take much many kind sort i'm i'd i'll don't as up out one make order usually really sell come go bring
  all every someone somebody anyone love guy thing things still too very right then than into over after before being been were able allowed wondering am going gonna
  ลูกค้า กิน ทาน ซื้อ นิด นึง หนึ่ง จัง มั้ง อ่ะ ตัว เวลา ควร ไหว พวก เพราะ กว่า ก่อน เมื่อ เคย เห็น
  actually btw way any anywhere somewhere ever sure mind fine problem best good little few off got there's we're you're i've isn't doesn't can't won't try give put`.split(
    /\s+/,
  ),
);

const segmenter = new Intl.Segmenter('th', { granularity: 'word' });

/** The words of a text that say what it is about. */
export function tellingWords(text: string): string[] {
  return (text.match(/[a-z']+|[ก-๎]{1,200}/g) ?? [])
    .flatMap((run) => (/^[a-z']/.test(run) ? run : Array.from(segmenter.segment(run), ({ segment }) => segment)))
    .filter((word) => word.length > 1 && !EVERYDAY.has(word));
}

const REACH = 20;

/** False for Thai letters that only happen to spell a word, inside another or across two. */
export function isAWord(text: string, start: number, end: number): boolean {
  if (!/^[ก-๎]{2}/.test(text.slice(start - 1, start + 1))) return true;
  const offset = Math.max(0, start - REACH);
  const words = segmenter.segment(text.slice(offset, end + REACH));
  const beginningOf = (index: number): number => offset + (words.containing(index - offset)?.index ?? index - offset);
  // The segmenter sometimes gives a word's first letter to the word before: พาห|มา.
  return beginningOf(start) === start || (beginningOf(end - 1) > start && beginningOf(end) === end);
}

export function stem(word: string): string {
  return singular(word)
    .replace(/(?<=[a-z]{3})(?:ing|ed|able|ie|e)$/, '')
    .replace(/(?<=^[a-z]{6}).+/, '');
}
