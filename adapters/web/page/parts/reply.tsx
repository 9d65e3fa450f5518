import type { ComponentChildren, JSX } from 'preact';
import { linksOf, type Card, type CardRow, type Reply } from '../../../../memory/messages.js';
import { useWords } from '../wording/language.js';

function Row({ row, total }: { row: CardRow; total?: boolean }): JSX.Element {
  return (
    <li class={total ? 'row total' : row.heading ? 'row heading' : 'row'}>
      {row.picture && <img class="thumbnail" src={row.picture.url} alt="" loading="lazy" />}
      <span>
        {row.label}
        {row.detail && <small>{row.detail}</small>}
      </span>
      {row.amount && <span class="amount">{row.amount}</span>}
    </li>
  );
}

/** A card without its title. */
export function CardLines({ card: { rows, total, footnotes } }: { card: Card }): JSX.Element {
  return (
    <>
      <ul class="rows">
        {rows.map((row) => (
          <Row row={row} />
        ))}
        {total && <Row row={total} total />}
      </ul>
      {footnotes?.map((note) => (
        <p class="footnote">{note}</p>
      ))}
    </>
  );
}

/** The choices come as children, since a customer's are only tapped and an owner's may need typing. */
export function ReplyView({ reply, children }: { reply: Reply; children: ComponentChildren }): JSX.Element {
  const words = useWords();
  const { card, imageUrl, text } = reply;
  return (
    <div class="reply">
      {card && (
        <div class="receipt">
          <h3>{card.title}</h3>
          <CardLines card={card} />
        </div>
      )}
      {imageUrl && <img src={imageUrl} alt={words.image} />}
      {text && <p class="bubble">{text}</p>}
      {linksOf(reply).map(({ label, url }) => (
        <a href={url} target="_blank" rel="noreferrer">
          {label}
        </a>
      ))}
      {children}
    </div>
  );
}
