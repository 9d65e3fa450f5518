import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CounterCard } from '../../line-contract.js';
import { get } from '../server.js';
import { useLanguage } from '../wording/language.js';
import { TroubleNote, useAttempt } from './failures.js';

const TYPING_MS = 300;

const WORDS = {
  en: {
    scan: 'Scan to order on LINE',
    table: 'Table',
    which: 'Table number, or blank for the counter',
    hint: 'A table’s code starts the customer’s message with its number, which you see as a note on the order.',
    print: 'Print',
  },
  th: {
    scan: 'สแกนเพื่อสั่งทาง LINE',
    table: 'โต๊ะ',
    which: 'เลขโต๊ะ (เว้นว่างถ้าวางที่เคาน์เตอร์)',
    hint: 'QR ของโต๊ะจะขึ้นต้นข้อความของลูกค้าด้วยเลขโต๊ะ ซึ่งจะแสดงเป็นหมายเหตุในออเดอร์',
    print: 'พิมพ์',
  },
};

/** Printing the page prints the card alone. */
export function CounterCardMaker({ api }: { api: string }): JSX.Element {
  const words = WORDS[useLanguage()];
  const [table, setTable] = useState('');
  const { value: card, trouble, run } = useAttempt<CounterCard>();
  useEffect(() => {
    const timer = setTimeout(() => run(get(`${api}/card?table=${encodeURIComponent(table)}`)), TYPING_MS);
    return () => clearTimeout(timer);
  }, [table]);
  return (
    <div class="stack">
      {card && (
        <div class="counter-card">
          <h3>{card.shop}</h3>
          <img src={card.picture} alt={card.link} />
          {card.table && <b>{`${card.languages.map((one) => WORDS[one].table).join(' · ')} ${card.table}`}</b>}
          {card.languages.map((one) => (
            <p lang={one}>{WORDS[one].scan}</p>
          ))}
          <small>{card.accountId}</small>
        </div>
      )}
      <TroubleNote trouble={trouble} />
      <label class="labelled">
        {words.which}
        <input maxLength={12} value={table} onInput={({ currentTarget }) => setTable(currentTarget.value)} />
        <small>{words.hint}</small>
      </label>
      <button
        type="button"
        class="button"
        disabled={!card || (card.table ?? '') !== table.trim()}
        onClick={() => print()}
      >
        {words.print}
      </button>
    </div>
  );
}
