import type { Attachment } from 'botbuilder';
import type { Card, CardRow, Choice, Link } from '../../memory/messages.js';
import { pack, rowText, splitText, type Slide } from '../fitting.js';
import { tapData, VERB } from './taps.js';

export type Element = Readonly<Record<string, unknown>>;

/** Even with every character escaped in JSON, a text this long fits in a message. */
export const MAX_TEXT_LENGTH = 6000;
/** Teams hides a set's later buttons behind a menu, and a phone fits no more than this side by side. */
const BUTTONS_PER_ROW = 3;

export function adaptiveCard(body: readonly Element[]): Attachment {
  return {
    contentType: 'application/vnd.microsoft.card.adaptive',
    content: { type: 'AdaptiveCard', version: '1.5', body },
  };
}

export function cardElements({ title, rows, total, footnotes = [] }: Card): Element[] {
  return [
    ...textElements(title, { weight: 'Bolder', size: 'Medium' }),
    ...rows.flatMap((row) => rowElements(row, {}, { spacing: 'Small' })),
    ...(total ? rowElements(total, { weight: 'Bolder' }, { separator: true }) : []),
    ...textElements(footnotes.join('\n'), { isSubtle: true }),
  ];
}

/** A TextBlock is read as Markdown and a TextRun is not, so every word goes in a run, a block to a line. */
export function textElements(text: string, style: Element = {}, spacing = 'Default'): Element[] {
  return text
    .split('\n')
    .flatMap((line) => splitText(line, MAX_TEXT_LENGTH))
    .map((line, index) => ({
      type: 'RichTextBlock',
      spacing: index === 0 ? spacing : 'None',
      inlines: [{ type: 'TextRun', text: line, ...style }],
    }));
}

export function imageElement(url: string): Element {
  return { type: 'Image', url, width: '240px', msTeams: { allowExpand: true } };
}

/** One picture of a carousel. */
export function slideCard({ label, detail = '', amount = '', picture: { url, choice } }: Slide): Attachment {
  return adaptiveCard([
    { ...imageElement(url), altText: label },
    ...textElements(label, { weight: 'Bolder' }),
    ...textElements(amount, {}, 'None'),
    ...textElements(detail, { isSubtle: true }, 'None'),
    ...choiceElements(choice ? [choice] : [], []),
  ]);
}

export function choiceElements(choices: readonly Choice[], links: readonly Link[]): Element[] {
  const opening = links.map(({ label, url }) => ({ type: 'Action.OpenUrl', title: label, url }));
  return pack([...choices.map(action), ...opening], BUTTONS_PER_ROW).map((actions) => ({ type: 'ActionSet', actions }));
}

function action(choice: Choice): Element {
  const button = { title: choice.label, data: tapData(choice) };
  return { type: 'Action.Execute', verb: VERB, ...button, fallback: { type: 'Action.Submit', ...button } };
}

function rowElements(row: CardRow, style: Element, layout: Element): Element[] {
  if (row.heading) return textElements(row.label, { weight: 'Bolder', isSubtle: true }, 'Medium');
  const line = rowText(row);
  if (line.length > MAX_TEXT_LENGTH) return textElements(line, style);
  const name = [...textElements(row.label, style), ...textElements(row.detail ?? '', { isSubtle: true }, 'None')];
  const columns = [
    { type: 'Column', width: 'stretch', items: name },
    { type: 'Column', width: 'auto', items: textElements(row.amount ?? '', style) },
  ];
  return [{ type: 'ColumnSet', ...layout, columns }];
}
