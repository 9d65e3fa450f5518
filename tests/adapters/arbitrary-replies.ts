import fc from 'fast-check';
import type { CardRow, Reply, Shortcut } from '../../memory/messages.js';

const word = fc.constantFrom('น้ำ', 'ก๋วยเตี๋ยว', 'tea', '**2**', '{x}', '<b>', '"', '👨‍👩‍👧', '🤨', ' ', '\n');
const phrase = fc.array(word, { maxLength: 12 }).map((words) => words.join(''));
const prose = fc.oneof(
  { weight: 9, arbitrary: phrase },
  { weight: 1, arbitrary: fc.tuple(phrase, fc.nat(400)).map(([text, times]) => text.repeat(times)) },
);
const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const row = fc.record({ label: phrase, detail: maybe(phrase), amount: maybe(fc.nat(999).map((n) => `฿${n}`)) });
const heading = phrase.map((label): CardRow => ({ label, heading: true }));
const card = fc.record({
  title: phrase.map((title) => `#${title}`),
  rows: fc.array(fc.oneof(row, row, heading), { maxLength: 150, size: 'large' }),
  total: maybe(row),
  footnotes: maybe(fc.array(prose, { maxLength: 2 })),
});
const choice = fc.record({ label: phrase.map((label) => `>${label}`), value: fc.uuid() });

const SHORTCUTS: Shortcut[] = [
  { kind: 'link', label: 'Map', url: 'https://shop.example/map' },
  { kind: 'copy', label: 'Copy', text: '0800000000' },
  { kind: 'location', label: 'Send location' },
  { kind: 'photo', label: 'Send the slip' },
  { kind: 'time', label: 'Pick a time', value: 'order_time:' },
];

/** Turns of every shape, with text that is awkward to count, to cut and to escape. */
export const anyTurn: fc.Arbitrary<Reply[]> = fc.array(
  fc.record({
    text: prose,
    card: maybe(card),
    imageUrl: maybe(fc.constant('https://shop.example/qr.png')),
    choices: maybe(fc.array(choice, { maxLength: 20, size: 'max' })),
    shortcuts: maybe(fc.subarray(SHORTCUTS)),
  }),
  { maxLength: 7 },
);

/** The first of the turn's texts that is missing from `shown` or out of order, white space aside. */
export function firstLoss(replies: readonly Reply[], shown: string) {
  const squeeze = (text = '') => text.replace(/\s/g, '');
  const page = squeeze(shown);
  const texts = replies.flatMap(({ card, text }) => {
    const rows = [...(card?.rows ?? []), card?.total].flatMap((one) => [one?.label, one?.detail, one?.amount]);
    return [card?.title, ...rows, ...(card?.footnotes ?? []), text].map((one) => squeeze(one));
  });
  let from = 0;
  return texts.find((text) => {
    const at = page.indexOf(text, from);
    from = at + text.length;
    return at < 0;
  });
}
