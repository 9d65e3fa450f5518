import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { Reply, Route } from '../memory/messages.js';
import type { Channel, Delivery } from './channel.js';

/** A Channel, connected to something that shows what its reader would see. */
export interface ChannelUnderTest {
  readonly channel: Channel;
  /** Reaches an empty conversation. */
  readonly route: Route;
  /** Every word shown there so far, in order, with the labels of buttons. */
  shown(): string | Promise<string>;
}

type Check = (subject: ChannelUnderTest) => Promise<void>;

function send({ channel, route }: ChannelUnderTest, replies: readonly Reply[]): Promise<Delivery> {
  return channel.send({ route, replies, key: randomUUID(), pay: () => Promise.resolve(true) });
}

async function assertShows(
  subject: ChannelUnderTest,
  replies: readonly Reply[],
  words: readonly string[],
): Promise<void> {
  assert.equal((await send(subject, replies)).kind, 'sent');
  const shown = await subject.shown();
  let from = 0;
  for (const word of words) {
    from = shown.indexOf(word, from);
    assert.ok(from >= 0, `"${word}" is missing or out of order.`);
  }
}

/** What every Channel must do, by name. Run each check in any test framework, on a subject of its own. */
export const channelContract: Readonly<Record<string, Check>> = {
  'shows replies in order': (subject) =>
    assertShows(subject, [{ text: 'สวัสดีค่ะ' }, { text: 'Second' }], ['สวัสดีค่ะ', 'Second']),

  'shows every word of a card': (subject) => {
    const rows = [{ label: '2 × Tea', detail: 'Iced', amount: '90 baht' }];
    const card = { title: 'Your order', rows, total: { label: 'Total', amount: '95 baht' }, footnotes: ['At noon'] };
    const words = ['Your order', '2 × Tea', 'Iced', '90 baht', 'Total', '95 baht', 'At noon', 'Confirm?'];
    return assertShows(subject, [{ card, text: 'Confirm?' }], words);
  },

  'offers every choice': (subject) => {
    const choices = ['Small', 'Medium', 'Large', 'Family'].map((label) => ({ label, value: `#size#${label}` }));
    return assertShows(
      subject,
      [{ text: 'Which size?', choices }],
      choices.map(({ label }) => label),
    );
  },

  'keeps text as text': (subject) => {
    const text = '**2** <b>{x}</b> [a](b) 🤨';
    return assertShows(subject, [{ text }], [text]);
  },

  'loses nothing of a long reply': (subject) => {
    const lines = Array.from({ length: 600 }, (_, index) => `Line ${index}.`);
    return assertShows(subject, [{ text: lines.join('\n') }], lines);
  },

  'reports a route that it cannot use, and does not reject': async (subject) => {
    const delivery = await send({ ...subject, route: {} }, [{ text: 'Hello' }]);
    assert.notEqual(delivery.kind, 'sent');
  },
};
