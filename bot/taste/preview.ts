import { describeTaste } from '../../memory/taste/export.js';
import type { TasteProblem } from '../../memory/taste/format/index.js';
import type { Inert, PlannedEntry } from '../../memory/taste/import.js';
import type { Shop } from '../../shop/shop.js';

const SHOWN_CHARACTERS = 70;

const REASONS: Readonly<Record<Inert, string>> = {
  unrelated: 'no taste for anything on the menu',
  allergy: 'only the customer can state or take back an allergy',
  instruction: 'it reads as an instruction',
  unsure: 'its confidence is too low',
  repeated: 'an earlier entry covers it',
  counted: 'already counted',
  corrected: 'the customer or the owner has said otherwise',
};

/** A package is a stranger's text, which must not move a terminal's cursor or reorder its lines. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ');
}

export function describeProblem({ file, line, message }: TasteProblem): string {
  return printable(`${file}${line > 0 ? `:${line}` : ''}: ${message}`);
}

/** What will count comes last, nearest the question. */
export function previewOf(plan: readonly PlannedEntry[], shop: Shop): string[] {
  const lines = plan.map((planned) => {
    const { text } = planned.entry;
    const quoted = `“${printable(text.slice(0, SHOWN_CHARACTERS).toWellFormed())}${text.length > SHOWN_CHARACTERS ? '…' : ''}”`;
    return 'inert' in planned
      ? `  ${quoted} is left out: ${REASONS[planned.inert]}`
      : `+ ${describeTaste(shop, planned.leaning.subject, planned.leaning.polarity)}, from ${quoted}`;
  });
  return lines.sort((a, b) => Number(a.startsWith('+')) - Number(b.startsWith('+')));
}
