import type { Token } from '../text/tokens.js';

/** What no list of words could say: how a number is written, or what kind of gap lies between two tokens. */
export type Shape =
  | { readonly digits: RegExp }
  | { readonly holdsBetween: (before: Token | undefined, after: Token | undefined) => boolean };

/** A form quotes these by name, as it does sections. Each named group becomes one of the form's values. */
export const SHAPES: Readonly<Partial<Record<string, Shape>>> = {
  digits: { digits: /^\d+(?:\.\d+)?$/ },
  'one or two digits': { digits: /^\d\d?$/ },
  'two digits': { digits: /^\d\d$/ },
  'four-digit year': { digits: /^(?:20[2-9]|25[6-9])\d$/ },
  'short Buddhist year': { digits: /^[6-9]\d$/ },
  'dotted time': { digits: /^(?<hour>\d\d?)\.(?<minute>[0-5]\d)$/ },
  'dotted hours': { digits: /^(?<wholeHours>\d)\.(?<andMinutes>[0-5]\d)$/ },
  'dotted quarter hour': { digits: /^(?<hour>0?[7-9]|1\d|2[0-3])\.(?<minute>00|15|30|45)$/ },
  'run-together time': { digits: /^(?<hour>[01]?\d|2[0-3])(?<minute>[0-5][05])$/ },
  'run-together quarter hour': { digits: /^(?<hour>0?[5-9]|1\d|2[0-3])(?<minute>15|30|45)$/ },
  'slashed date': { digits: /^(?!1\/[24]$)(?<day>\d\d?)\/(?<month>\d\d?)$/ },
  'slashed number': { digits: /^(?!1\/[24]$)\d{1,4}\/\d{1,4}$/ },
  'five digits': { digits: /^[1-9]\d{4}$/ },
  start: { holdsBetween: (before) => !before || before.script === 'sign' },
  pause: { holdsBetween: (_, after) => !after || (after.script === 'sign' && !/[:/%$฿]/.test(after.text)) },
  edge: { holdsBetween: isWordEdge },
};

/** Thai puts no space between words, so only a space or another script proves that one has ended. */
export function isWordEdge(before: Token | undefined, after: Token | undefined): boolean {
  return before?.script !== 'thai' || after?.script !== 'thai' || after.spaced;
}
