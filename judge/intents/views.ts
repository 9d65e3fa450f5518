import { MASKS } from './plain.js';

const { item, option, n } = MASKS;

/** The text with a made-up word for each mark. */
export function marked(text: string, marks: Iterable<string>): string {
  return [text, ...[...marks].map((mark) => `q${mark.toLowerCase()}q`)].join(' ');
}

const NUMBER = /\d+(?:[.,]\d+)?|\b(?:one|two|three|four|five|six)\b|นึง|หนึ่ง/g;
const SPACE_BY_THAI = new RegExp(`(?<=[ก-๎]) (?=[${item}-${n}])|(?<=[${item}-${n}]) (?=[ก-๎])`, 'g');
const OPTION_RUN = new RegExp(`${option}(?:[ ,]*${option})+`, 'g');

/** Plain, masked text with what cannot matter evened out: digits, spaces beside Thai, the length of a list. */
export function evened(masked: string): string {
  return masked.replace(NUMBER, n).replace(SPACE_BY_THAI, '').replace(OPTION_RUN, option);
}
