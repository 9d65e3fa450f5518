import type { JSX } from 'preact';
import type { MemoryResults } from '../../desk-contract.js';
import { useLanguage, useWords, type InEachLanguage } from '../wording/language.js';
import { useResource } from './resource.js';

const en = {
  title: (days: number) => `How memory did in the last ${days} days`,
  nothing: 'I haven’t filled anything in yet. I start when a customer comes back.',
  right: (kept: number, supplied: number, percent: number) =>
    `I was right ${kept} of the ${supplied} times that I filled in a choice (${percent}%).`,
  saved: (questions: number) => `That saved your customers ${questions} ${questions === 1 ? 'question' : 'questions'}.`,
  caveat: '“Right” means that the customer left it as it was. A few may not have bothered to correct me.',
  tuned: (day: string) => `I last adjusted myself to your customers on ${day}.`,
};

const WORDS: InEachLanguage<typeof en> = {
  en,
  th: {
    title: (days) => `ผลของความจำใน ${days} วันที่ผ่านมา`,
    nothing: 'ยังไม่ได้เติมตัวเลือกให้ใครค่ะ จะเริ่มเมื่อมีลูกค้ากลับมาสั่งซ้ำ',
    right: (kept, supplied, percent) => `เติมตัวเลือกให้ ${supplied} ครั้ง ถูก ${kept} ครั้ง (${percent}%)`,
    saved: (questions) => `ลูกค้าจึงไม่ต้องตอบคำถามไป ${questions} ข้อ`,
    caveat: '“ถูก” หมายถึงลูกค้าไม่ได้แก้ บางคนอาจแค่ปล่อยผ่านไปค่ะ',
    tuned: (day) => `ปรับตัวเองให้เข้ากับลูกค้าของร้านล่าสุดเมื่อ ${day}`,
  },
};

export function Results(): JSX.Element | null {
  const words = WORDS[useLanguage()];
  const { locale } = useWords();
  const { value } = useResource<MemoryResults>('memory');
  if (!value) return null;
  const { days, supplied, undone, questionsSaved, tunedOn } = value;
  const kept = supplied - undone;
  const day =
    tunedOn && new Date(tunedOn).toLocaleDateString(locale, { day: 'numeric', month: 'long', timeZone: 'UTC' });
  return (
    <section class="card" aria-label={words.title(days)}>
      <h2>{words.title(days)}</h2>
      {supplied > 0 && (
        <p>
          {words.right(kept, supplied, Math.round((100 * kept) / supplied))} {words.saved(questionsSaved)}
        </p>
      )}
      <p class="hint">{supplied > 0 ? words.caveat : words.nothing}</p>
      {day && <p class="hint">{words.tuned(day)}</p>}
    </section>
  );
}
