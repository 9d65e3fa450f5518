import { numberAt } from '../../facts/numbers.js';
import { toTheGram } from '../../line.js';
import type { Passage } from '../../text/passage.js';
import { Phrasebook } from '../../text/phrasebook.js';
import { valued } from '../language.js';

/** A value that is said by the tokens up to `to`. */
interface Amount {
  readonly value: number;
  readonly to: number;
}

type Text = Pick<Passage, 'raw' | 'tokens'>;

const UNITS = new Phrasebook(valued('kilos'));
const BEFORE_UNIT = new Phrasebook(valued('before'));
const AFTER_UNIT = new Phrasebook(valued('after'));
const ADDED = new Phrasebook(valued('added'));

/** The number that starts at a token: in digits, as a fraction, or in words. */
export function numberFrom({ raw, tokens }: Text, from: number): Amount | undefined {
  const token = tokens[from];
  if (!token || token.script === 'sign') return undefined;
  if (token.script === 'digit') {
    const [above = 0, below = 1] = token.text.split('/').map(Number);
    return { value: below > 1 && above >= below ? NaN : above / below, to: from + 1 };
  }
  const number = numberAt(raw, token.start);
  let to = from + 1;
  while (number && (tokens[to]?.start ?? Infinity) < number.end) to++;
  return number && tokens[to - 1]!.end === number.end ? { value: number.value, to } : undefined;
}

/** The kilos that start at a token: "500 g", "half a kilo", "two and a half kilos", "a kilo and a half", "1 kg 200 g". */
export function weightFrom(text: Text, from: number, number: Amount | undefined): Amount | undefined {
  const read = (words: Phrasebook<number>, at: number): Amount | undefined => {
    const found = words.at(text.tokens, at);
    return found && { value: found.meanings[0]!, to: found.to };
  };
  const count = number ?? read(BEFORE_UNIT, from);
  const fraction = number && read(ADDED, number.to);
  const unit = read(UNITS, (fraction ?? count)?.to ?? from);
  if (!unit) return undefined;
  const units = (count?.value ?? 1) + (fraction?.value ?? 0);
  const weight = (kilos: number, to: number): Amount => ({ value: toTheGram(kilos), to });

  const next = numberFrom(text, unit.to);
  const smaller = next && read(UNITS, next.to);
  if (smaller && smaller.value < unit.value) return weight(units * unit.value + next.value * smaller.value, smaller.to);
  // In "2 kilos, half a kilo of…" the half is another weight.
  const added = read(ADDED, unit.to);
  if (added && !read(UNITS, added.to)) return weight((units + added.value) * unit.value, added.to);
  const end = count ? unit : read(AFTER_UNIT, unit.to);
  return end && weight(units * unit.value, end.to);
}
