import { parseOption } from '../../judge/line.js';
import { say } from './phrase.js';
import { type Parser, quote, Refusal } from './problems.js';
import type { Row } from './table.js';
import { MOST_ID_LENGTH, shortText } from './values.js';

export const identifier: Parser<string> = (text) => {
  const { modifier } = parseOption(text);
  if (modifier) return new Refusal(say`starts with "${modifier}:", which orders use`, say`Write it without the colon.`);
  return shortText(MOST_ID_LENGTH)(text.replace(/\n+/g, ' '));
};

/** Hands out the ids of one file, each once. */
export class Ids {
  readonly #rows = new Map<string, number | undefined>();

  /** The row's own id, or else one made from `name` alone, so that no other row can change it. */
  claim(row: Row<'id'>, name: string): string {
    const given = row.read('id', identifier);
    const id = given ?? slug(name);
    if (this.#rows.has(id)) {
      const subject = given ? say`the id ${quote(id)}` : say`the id ${quote(id)}, made from its name,`;
      row.error(
        say`${subject} is also that of row ${this.#rows.get(id)}`,
        say`Delete one of the rows, or give each an id of its own in the id column.`,
      );
    } else this.#rows.set(id, row.place.row);
    return id;
  }
}

export function slug(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name];
  return words.join('-').slice(0, MOST_ID_LENGTH).toWellFormed();
}
