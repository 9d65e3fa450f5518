import { type Line, parseOption } from '../line.js';
import type { Preference } from '../understanding.js';
import type { GroupWords, OptionWords, Vocabulary } from '../vocabulary.js';
import type { Clause } from './clause.js';
import { either, pattern } from './patterns.js';
import { MASKS } from './plain.js';
import type { Readers } from './readers.js';
import { shippedJudge } from './shipped.js';

const AGAINST = either(
  'ไม่(?:ค่อย)?(?:ชอบ|กิน|ทาน|ดื่ม|เอา|ใส่|ต้อง|รับ|ใช้|ได้|เป็น)|เกลียด|เลิก|เบื่อ|งด(?![ั-ู่-๋])|อย่า(?!ง)|ห้าม|ไม่(?:ให้|อยาก|ถูกกับ|ปลื้ม|อิน|โอเคกับ|มัก|ไหว)|เอียน|เข็ด',
  `(?:don't|doesn't|not)(?! forget)|never|no|hates?|dislikes?|avoids?|can't|stop(?:ped)?|done with|quit|
  g[ai]ven? up|gone (?:right )?off|without|skip|(?:sick|tired|enough) of|i'm (?:off|over)|leave (?:out|off)|cut(?:ting)? out|detest|loathe`,
);
/** Where the polarity may turn: "I like A but not B", "A rather than B". */
const TURN = pattern(
  String.raw`(?=แต่ไม่|แต่ชอบ|มากกว่า|แทน| ไม่(?:ค่อย)?(?:ชอบ|กิน|เอา)| ชอบ| เลิก| ต่อไป| ต่อจากนี้| จากนี้| (?:ขอ|เอา|เปลี่ยน|หันมา))|[,.;\n]|(?<!anything|nothing) but | and (?=i |never |always )|
  (?= (?:over|rather than|instead of|because|since|cos|cause|so) |เพราะ)`,
  'i',
);
const NAME = new RegExp(`[${MASKS.item}${MASKS.option}]`);
const UNABLE = new RegExp(
  `${NAME.source}(?:ก็|นี่|ผม|เรา|หนู)?(?:ไม่(?:ได้|เป็น|ไหว|ชอบ|กิน|เอา|ต้องใส่|ใช่ทาง|ถูก)|เลิก|เบื่อ|พอแล้ว| (?:is not|isn't) (?:for me|my thing)| (?:doesn't|no longer) (?:agree|suit))(?!.{0,40}${NAME.source})`,
);
/** "ไม่กินเผ็ด" names no option to avoid, but one to prefer: ไม่เผ็ด. */
const NONE_OF_IT = /ไม่(?:กิน|ทาน|ชอบ)(?:กิน|ทาน)?(?=(?:เผ็ด|หวาน)(?!มาก|น้อย|กลาง|ปกติ|จัด| ?\d))/;
const REASON = /^ ?(?:เพราะ|(?:because|since|cos|cause)\b)/i;
/** Negations that refuse nothing. */
const NO_REFUSAL = either(
  'ไม่(?:ต้อง|ได้)(?:มา)?(?:ถาม|บอก|ระบุ)|อย่าลืม|ไม่.{0,20}นอกจาก',
  "(?:no need to|don't(?: need to| have to| bother| even)?|without|stop|never) (?:ask|say|specify|forget)\\w*|no matter|(?:never|don't|no\\w*) .{0,24}(?:but|other than|except|without)",
  'g',
);
/** A new Thai sentence that asks for something, whatever the one before it refused. */
const FRESH_WISH = /^.*[ก-๎] (?=\S*(?:เอา|ขอ|ชอบ|กิน|ทาน|ดื่ม|ใช้|ใส่|ต้อง|ทำ|เป็น|ให้)\S*$)|^.*(?=(?<!ไม่)(?:ขอ|เอา|เปลี่ยน)เป็น$)/;
const OUTRANKED = /^ ?(?:มากกว่า|แทน|over|rather than|instead of)/i;

/** The lasting tastes that a clause states, each subject with its own polarity. `least` is known from other evidence. */
export function preferencesIn(clause: Clause, readers: Readers, least = 0): Preference[] {
  const judge = shippedJudge('taste');
  const odds = judge.probabilities(clause.view);
  const [avoid = 0, prefer = 0] = ['avoid', 'prefer'].map((label) => odds[judge.labels.indexOf(label)]);
  // Each judge has met wordings that the other has not. With words of habit or liking, both must doubt to leave doubt.
  const doubts = [1 - avoid - prefer, 1 - clause.probabilityOf(['preference'])] as const;
  const probability = Math.max(
    least,
    1 - (clause.has('habit', 'liking') ? doubts[0] * doubts[1] : Math.min(...doubts)),
  );
  // The words of refusal tell the polarity of each subject. With none of them, the judge may still hear a dislike.
  const isDisliked = clause.has('liking') && !AGAINST.test(clause.masked) && avoid > 0.7;
  const found = new Map<string, Preference>();
  const parts = wishesIn(clause, readers);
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
  const { vocabulary } = readers;
  // Of two options that exclude each other, the one named in full is meant, or else the one said last.
  const isExact = (taste: Preference): number => Number(clause.spellsOut(optionOf(taste, vocabulary)));
  const ranked = [...found.values()].sort((a, b) => isExact(a) - isExact(b));
  return [...found.values()].filter(
    (taste) => !ranked.slice(ranked.indexOf(taste) + 1).some((better) => rivals(taste, better, vocabulary)),
  );
}

/** The stretches of one polarity, without those that only give a reason for another. */
function wishesIn(clause: Clause, readers: Readers): Clause[] {
  const parts = clause.text
    .replace(NONE_OF_IT, 'ชอบไม่')
    .split(TURN)
    .map((text) => (text === clause.text ? clause : readers.clauseOf(text)));
  const wishes = parts.filter((part) => part.has('habit') || !(REASON.test(part.text) || part.has('excess')));
  return wishes.some(({ mentions }) => mentions.options.length > 0) ? wishes : parts;
}

function optionOf(taste: Preference, vocabulary: Vocabulary): OptionWords | undefined {
  return groupOf(taste, vocabulary)?.options.find(({ id }) => taste.subject === `option:${id}`);
}

function rivals(first: Preference, second: Preference, vocabulary: Vocabulary): boolean {
  const group = groupOf(first, vocabulary);
  const bothPreferred = first.polarity === 'prefer' && second.polarity === 'prefer';
  return bothPreferred && group !== undefined && group.choose !== 'any' && group === groupOf(second, vocabulary);
}

function groupOf({ subject }: Preference, { groups }: Vocabulary): GroupWords | undefined {
  return groups.find(({ options }) => options.some(({ id }) => subject === `option:${id}`));
}

/** Only what comes before the first option or name counts: "I always take it iced, no need to ask". */
function isLiking({ masked }: Clause): boolean {
  const [before = ''] = masked.split(masked.includes(MASKS.option) ? MASKS.option : NAME);
  return !AGAINST.test(before.replace(NO_REFUSAL, '').replace(FRESH_WISH, ''));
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
