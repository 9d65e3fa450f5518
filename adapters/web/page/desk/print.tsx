import { render, type JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Card } from '../../../../memory/messages.js';
import { Icon } from '../parts/icon.js';
import { CardLines } from '../parts/reply.js';
import { useWords } from '../wording/language.js';
import { useDesk } from './session.js';

/** The widths of receipt printers' rolls, in millimetres. */
const ROLLS = [58, 80] as const;
const MM_PER_PIXEL = 25.4 / 96;

interface Printout {
  readonly card: Card;
  /** It stands above everything else, in a frame. */
  readonly warning?: string;
}

/** What the page shows when it is printed, in place of the desk. */
const paper = document.createElement('div');
const pageSize = new CSSStyleSheet();

function print({ card, warning }: Printout, shopName: string, roll: number): void {
  paper.className = `paper roll-${roll}`;
  document.body.append(paper);
  render(
    <>
      <p>{shopName}</p>
      <h1>{card.title}</h1>
      {warning && <p class="warning">{warning}</p>}
      <CardLines card={card} />
    </>,
    paper,
  );
  // A roll has no page length, so the page is made as long as the ticket.
  pageSize.replaceSync(`@page { size: ${roll}mm ${Math.ceil(paper.offsetHeight * MM_PER_PIXEL) + 4}mm; margin: 0 }`);
  document.adoptedStyleSheets = [pageSize];
  window.print();
}

/** Phones print some time after `window.print` returns, so the paper stays for as long as its buttons do. */
function removePrintout(): void {
  paper.remove();
  document.adoptedStyleSheets = [];
}

export function PrintButtons(printout: Printout): JSX.Element {
  const words = useWords();
  const { name } = useDesk().view.shop;
  useEffect(() => removePrintout, []);
  return (
    <div class="actions">
      {ROLLS.map((roll) => (
        <button type="button" class="button" onClick={() => print(printout, name, roll)}>
          <Icon name="print" />
          {words.print(roll)}
        </button>
      ))}
    </div>
  );
}
