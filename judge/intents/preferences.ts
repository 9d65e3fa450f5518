import { type Line, parseOption } from '../line.js';
import type { Preference } from '../understanding.js';
import type { GroupWords, Vocabulary } from '../vocabulary.js';
import type { Clause } from './clause.js';
import { either, MASKS, pattern } from './plain.js';
import type { Readers } from './readers.js';
import { shippedJudge } from './shipped.js';

const AGAINST = either(
  'ไม่(?:ค่อย)?(?:ชอบ|กิน|ทาน|ดื่ม|เอา|ใส่|ต้อง|รับ|ใช้|ได้|เป็น)|เกลียด|เลิก|เบื่อ|งด|อย่า(?!ง)|ห้าม',
  `(?:don't|doesn't|not)(?! forget)|never|no|hates?|dislikes?|avoids?|can't|stop(?:ped)?|done with|quit|
  g[ai]ven? up|gone off|without|skip|(?:sick|tired) of`,
);
/** Where the polarity may turn: "I like A but not B", "A rather than B". */
const TURN = pattern(
  String.raw`(?=แต่ไม่|แต่ชอบ|มากกว่า|แทน| ไม่(?:ค่อย)?(?:ชอบ|กิน|เอา)| ชอบ| เลิก| ต่อไป| ต่อจากนี้| จากนี้| (?:ขอ|เอา|เปลี่ยน|หันมา))|[,.;\n]| but | and (?=i |never |always )|
  (?= (?:over|rather than|instead of) )`,
  'i',
);
const NAME = new RegExp(`[${MASKS.item}${MASKS.option}]`);
const UNABLE = new RegExp(
  `${NAME.source}(?:ก็|นี่|ผม|เรา|หนู)?(?:ไม่(?:ได้|เป็น|ไหว|ชอบ|กิน|เอา|ต้องใส่)|เลิก)(?!.{0,40}${NAME.source})`,
);
/** "ไม่กินเผ็ด" names no option to avoid, but one to prefer: ไม่เผ็ด. */
const NONE_OF_IT = /ไม่(?:กิน|ทาน|ชอบ)(?:กิน|ทาน)?(?=(?:เผ็ด|หวาน)(?!มาก|น้อย|กลาง|ปกติ|จัด| ?\d))/;
const OUTRANKED = /^ ?(?:มากกว่า|แทน|over|rather than|instead of)/i;

/** The lasting tastes that a clause states, each subject with its own polarity. */
export function preferencesIn(clause: Clause, readers: Readers): Preference[] {
  const judge = shippedJudge('taste');
  const odds = judge.probabilities(clause.view);
  const [avoid = 0, prefer = 0] = ['avoid', 'prefer'].map((label) => odds[judge.labels.indexOf(label)]);
  // Each judge has met wordings that the other has not. With words of habit or liking, both must doubt to leave doubt.
  const doubts = [1 - avoid - prefer, 1 - clause.probabilityOf(['preference'])] as const;
  const probability = 1 - (clause.has('habit', 'liking') ? doubts[0] * doubts[1] : Math.min(...doubts));
  // The words of refusal tell the polarity of each subject. With none of them, the judge may still hear a dislike.
  const isDisliked = !AGAINST.test(clause.masked) && avoid > 0.7;
  const found = new Map<string, Preference>();
  const parts = clause.text
    .replace(NONE_OF_IT, 'ชอบไม่')
    .split(TURN)
    .map((text) => (text === clause.text ? clause : readers.clauseOf(text)));
  const namesOption = parts.some(({ mentions }) => mentions.options.length > 0);
  let isAgainst = false;
  for (const part of parts) {
    // A bare name goes on with the list before it.
    if (/[\p{L}\p{M}]{2}/u.test(part.masked.replace(/\b(?:and|or)\b|และ|กับ/g, ''))) {
      isAgainst = !isLiking(part) || UNABLE.test(part.masked) || (OUTRANKED.test(part.text) && !isAgainst);
    }
    const add = (subject: string, avoided: boolean): void => {
      // Said again, it moves to the end, where it outranks its rivals.
      found.delete(subject);
      found.set(subject, { subject, polarity: avoided || isDisliked ? 'avoid' : 'prefer', probability });
    };
    const { items, options } = part.mentions;
    for (const { id, modifier } of options.map(parseOption)) {
      if (modifier === 'light' || modifier === 'no:extra') continue;
      add(`option:${id}`, modifier === 'no' || isAgainst);
    }
    // In "oat milk in my latte" the item only says where.
    if (!namesOption && !part.isVague) for (const item of items) add(`item:${item}`, isAgainst);
  }
  return [...found.values()].filter(
    (taste, at, all) => !all.slice(at + 1).some((later) => rivals(taste, later, readers.vocabulary)),
  );
}

/** Of two options that exclude each other, the one said last is meant. */
function rivals(first: Preference, second: Preference, vocabulary: Vocabulary): boolean {
  const group = groupOf(first, vocabulary);
  const bothPreferred = first.polarity === 'prefer' && second.polarity === 'prefer';
  return bothPreferred && group !== undefined && group.choose !== 'any' && group === groupOf(second, vocabulary);
}

function groupOf({ subject }: Preference, { groups }: Vocabulary): GroupWords | undefined {
  return groups.find(({ options }) => options.some(({ id }) => subject === `option:${id}`));
}

/** Only what comes before the first name counts: "I always take it iced, no need to ask". */
function isLiking({ masked }: Clause): boolean {
  return !AGAINST.test(masked.split(NAME)[0] ?? '');
}

/** A taste stated beside an order counts for that order, wherever the order leaves it open. */
export function withTastes(lines: readonly Line[], tastes: readonly Preference[], vocabulary: Vocabulary): Line[] {
  const takes = (line: Line, group: GroupWords): boolean =>
    vocabulary.items.some(({ id, groups }) => id === line.item && groups.includes(group.id));
  return lines.map((line) =>
    tastes.reduce((result, taste) => {
      const { subject, polarity } = taste;
      const group = groupOf(taste, vocabulary);
      if (!group || !takes(result, group) || (polarity === 'avoid' && group.choose !== 'any')) return result;
      const wanted = subject.slice('option:'.length);
      const settledBy = group.choose === 'any' ? [wanted] : group.options.map(({ id }) => id);
      if (result.options.some((option) => settledBy.includes(parseOption(option).id))) return result;
      return { ...result, options: [...result.options, polarity === 'avoid' ? `no:${wanted}` : wanted] };
    }, line),
  );
}

const PERSON =
  'เพื่อน|แฟน|แม่(?!ค้า)|พ่อ(?!ค้า)|ลูก(?!ชิ้น)|น้อง|พี่(?:สาว|ชาย|ที่|เขา|เค้า)|หลาน|ยาย|ย่า(?!ง)|ปู่|หัวหน้า|เจ้านาย|บอส|สามี|ภรรยา|เมีย|ครู|อาจารย์|คนอื่น|ที่บ้าน|ที่ทำงาน|ทีม|แขก|เขา';
const ENGLISH_PERSON =
  'friends?|\\w+friend|wife|husband|partner|mum|mom|mother|dad|father|sons?|daughters?|kids?|child|children|sister|brother|boss|manager|colleagues?|co-?workers?|team|office|guests?|neighbou?r|roommate|flatmate|grand\\w+|family|client';

export const FOR_OTHERS = either(
  `(?:ให้|ฝาก|เผื่อ|แทน|ของ|สำหรับ|เลี้ยง)(?:คุณ)?(?:${PERSON})|
  (?:${PERSON}).{0,10}(?:ฝาก|อยาก(?:กิน|ได้)|(?:ให้|ใช้)(?:มา)?(?:สั่ง|ซื้อ)|จะกิน)|รับฝาก|ฝาก(?:สั่ง|ซื้อ)|ถวาย|ใส่บาตร|
  (?:สั่ง|ซื้อ)แทน|ซื้อ(?:ไป)?ฝาก|ของขวัญ|ของฝาก|ไม่(?:ได้(?:กิน|ทาน|ดื่ม)|ใช่ของ)(?:เอง|ผม|เรา|หนู|ฉัน)`,
  `for (?:my|a|an|the|our) (?:\\w+ )?(?:${ENGLISH_PERSON})|for (?:him|her|them|some(?:one|body))|
  my (?:${ENGLISH_PERSON})(?:'?s| wants?| would like| asked| needs?)|on behalf|not for me|
  (?:as|it's) a (?:gift|present)`,
);

export const ANOTHERS_TASTE = either(
  `(?<!ให้)(?:${PERSON})(?:ผม|เรา|หนู|ฉัน)?(?:ไม่)?(?:ชอบ|กิน|ทาน|ดื่ม)`,
  `my (?:${ENGLISH_PERSON}) (?:\\w+ |doesn't )?(?:likes?|loves|prefers|hates|takes|drinks|eats)`,
);

export const ONE_OFF = either(
  `(?:แค่|เฉพาะ)(?:วัน|ครั้ง|รอบ|คราว|มื้อ|แก้ว|ออเดอร์)นี้|
  (?:วัน|ครั้ง|รอบ|คราว|มื้อ|แก้ว)นี้ ?(?:(?:วัน|รอบ|มื้อ|แก้ว|หน|ที)เดียว|เท่านั้น|พิเศษหน่อย|.{0,30}(?:บ้าง|
  เป็นพิเศษ|ลอง|เปลี่ยนบรรยากาศ))|(?:ครั้ง|รอบ|คราว)นี้(?:ขอ|เอา)|แต่วันนี้|ครั้งเดียว|ชั่วคราว|สัก(?:ครั้ง|วัน|มื้อ)|วันนึง|วันนี้พิเศษ|
  วันนี้เบื่อ`,
  `(?:just|only) (?:for )?(?:today|tonight|this (?:once|time|order))|(?:today|this time) only|this time|
  for a change|for once|but today|one[- ]off|(?:as a|a special) treat|exception|just the once`,
);
