import type { Language } from '../../judge/vocabulary.js';
import type { Reply } from '../../memory/messages.js';

type Reader = 'customer' | 'owner';
type Claim = readonly [said: RegExp, instead: string];

/** P13: the words by which a reply says that somebody else has been told, and what is left when nobody was. */
const CLAIMS: Readonly<Record<Reader, Readonly<Record<Language, readonly Claim[]>>>> = {
  customer: {
    en: [
      [
        /, (?:so|and) I’ve (?:alerted|asked|told|passed)\b[^.\n]*\b(?:shop|owner|them|wrote)\b[^.\n]*\.(?: They’ll answer here\.)?/g,
        '.',
      ],
      [
        / ?\bI’ve (?:also )?(?:alerted|asked|told|passed)\b[^.\n]*\b(?:shop|owner|them|wrote)\b[^.\n]*\.(?: They’ll answer here\.)?/g,
        '',
      ],
    ],
    th: [
      [
        / ?(?:แต่|และ|จึง)?(?:แจ้ง|ถาม|ส่ง)\S{0,16}(?:ร้าน|แอดมิน)(?:ตรวจกับออเดอร์ #\d+ |\S{0,12})แล้ว(?:ค่ะ|นะคะ)?(?: รอสักครู่นะคะ)?/g,
        '',
      ],
      [/เรื่องนี้ขอส่งให้ทางร้านตอบนะคะ รอสักครู่ค่ะ/g, 'เรื่องนี้ต้องให้ทางร้านตอบค่ะ'],
    ],
  },
  owner: {
    en: [
      [/^Sent to /g, 'Saved for '],
      [/\s?I’m telling the customer\./g, ''],
    ],
    th: [
      [/^ส่งถึง /g, 'เก็บข้อความถึง '],
      [/(?<=แล้ว) กำลังแจ้งลูกค้าค่ะ/g, 'ค่ะ'],
      [/\s?กำลังแจ้งลูกค้าค่ะ/g, ''],
    ],
  },
};

/** `claimedIn`: the language of the claims that were taken out, if there were any. */
export function withoutClaims(
  claiming: readonly Reply[],
  reader: Reader,
): { replies: Reply[]; claimedIn: Language | undefined } {
  let claimedIn: Language | undefined;
  const replies = claiming.map((reply) => {
    if (reply.delayed) return reply;
    let { text } = reply;
    for (const [language, claims] of Object.entries(CLAIMS[reader]) as [Language, readonly Claim[]][]) {
      const left = claims.reduce((rest, [said, instead]) => rest.replace(said, instead), text);
      if (left !== text) [text, claimedIn] = [left.trim(), language];
    }
    return { ...reply, text };
  });
  return {
    replies: replies.filter(({ text, card, imageUrl, choices }) => text || card || imageUrl || choices),
    claimedIn,
  };
}
