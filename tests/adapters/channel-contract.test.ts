import { expect } from 'chai';
import { LineChannel } from '../../adapters/line/channel.js';
import { createCloudAdapter } from '../../adapters/teams/adapter.js';
import { BotFrameworkChannel } from '../../adapters/teams/channel.js';
import { routeOf } from '../../adapters/teams/route.js';
import { WebChannel } from '../../adapters/web/channel.js';
import { channelContract, plainText, type Channel, type ChannelUnderTest, type Reply } from '../../bot/index.js';
import type { Seen } from '../stand-ins/channel.js';
import { ConnectorStandIn } from '../stand-ins/connector.js';
import { LineStandIn } from '../stand-ins/line.js';
import { startBot } from '../support/running-bot.js';

const wordsOn = (seen: readonly Seen[]) =>
  seen.flatMap(({ text, buttons }) => [text, ...buttons.map(({ label }) => label)]).join('\n');
const asText = (reply: Reply) => [plainText(reply), ...(reply.choices ?? []).map(({ label }) => label)].join('\n');

/** A host's own Channel, as the manual shows one. */
function textMessages() {
  const sent: string[] = [];
  const channel: Channel = {
    settleMs: 0,
    async send({ route, replies }) {
      if (!route.phone) return { kind: 'undelivered', reason: 'no phone number' };
      sent.push(...replies.map(asText));
      return { kind: 'sent' };
    },
  };
  return { channel, route: { phone: '0800000001' }, shown: () => sent.join('\n') };
}

async function onConnector(channelId: string) {
  const connector = await ConnectorStandIn.start(channelId);
  const channel = new BotFrameworkChannel(() => createCloudAdapter({}), '');
  const route = routeOf(connector.text('nok', 'hi'));
  return { channel, route, shown: () => wordsOn(connector.seenIn('nok')), close: () => connector.close() };
}

const SUBJECTS: Record<string, () => Promise<ChannelUnderTest & { close?(): Promise<void> }>> = {
  async LINE() {
    const line = await LineStandIn.start();
    const [channel, route] = [new LineChannel(line.settings), { type: 'user', id: 'nok' }];
    return { channel, route, shown: () => wordsOn(line.seenIn('nok')), close: () => line.close() };
  },
  Teams: () => onConnector('msteams'),
  'the Emulator': () => onConnector('emulator'),
  async 'the try-it page'() {
    const channel = new WebChannel();
    const replies = () => channel.transcript('nok').flatMap((entry) => (entry.from === 'shop' ? entry.replies : []));
    return { channel, route: { customer: 'nok' }, shown: () => replies().map(asText).join('\n') };
  },
  "a host's own": async () => textMessages(),
};

for (const [name, open] of Object.entries(SUBJECTS)) {
  describe(`the Channel contract: ${name}`, () => {
    for (const [promise, check] of Object.entries(channelContract)) {
      it(promise, async () => {
        const subject = await open();
        await check(subject).finally(() => subject.close?.());
      });
    }
  });
}

describe("a host's own Channel", () => {
  it('takes an order', async () => {
    const { channel, route, shown } = textMessages();
    const bot = await startBot({ channels: { sms: channel } });
    for (const text of ['a croissant', 'yes']) {
      const from = { channel: 'sms', conversation: route.phone, sender: route.phone, group: false, addressed: true };
      await bot.continuum.inbox.accept({ ...from, route, eventId: text, content: { kind: 'text', text } });
      await bot.idle();
    }
    await bot.close();
    expect(shown()).to.contain('#1');
  });
});
