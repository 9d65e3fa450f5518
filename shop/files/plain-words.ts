import { clockText } from '../calendar.js';
import type { Span } from '../shop.js';

export const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export function spansText(spans: readonly Span[]): string {
  const times = spans.map(({ from, to }) => `${clockText(from)}-${clockText(to)}`);
  return times.join(', ').replace('00:00-00:00', 'all day');
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

export function some(names: readonly string[]): string {
  return names.slice(0, 8).join(', ') + (names.length > 8 ? ` and ${names.length - 8} more` : '');
}
