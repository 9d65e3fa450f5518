import { expect } from 'chai';
import type { Channel } from '../../turn/channel.js';
import { until } from '../stand-ins/channel.js';
import { useStall } from './stall.js';

const CUSTOMERS = 12;

describe('a rush of orders', () => {
  const openStall = useStall();

  it('reaches a slow chat in few messages, each order once', async () => {
    const messages: string[] = [];
    let [held, release] = [Promise.resolve(), () => {}];
    const pager: Channel = {
      settleMs: 0,
      send: async ({ replies }) => (await held, messages.push(JSON.stringify(replies)), { kind: 'sent' }),
    };
    const { bot } = await openStall({ channels: { pager } });
    const say = (sender: string, text: string) =>
      bot().continuum.inbox.accept({
        ...{ channel: 'pager', conversation: sender, sender, senderName: sender, eventId: text },
        ...{ group: false, addressed: true, route: {}, content: { kind: 'text', text } },
      });
    const customers = Array.from({ length: CUSTOMERS }, (_, index) => `guest-${index}-`);
    await say('owner', `/pair ${await bot().continuum.pairingCode()}`);
    for (const customer of customers) await say(customer, 'one roti');
    await bot().idle();

    messages.length = 0;
    held = new Promise((resolve) => (release = resolve));
    for (const customer of customers) await say(customer, 'yes');
    await bot().engine.workers.lanes.idle();
    release();
    await bot().idle();
    await until(
      'the outbox to empty',
      async () => (await bot().engine.store.read((db) => db.outbox.counts())).outbox === 0,
    );

    const tickets = messages.filter((message) => message.includes('guest-'));
    expect(tickets).to.have.length(2);
    for (const customer of customers) expect(tickets.filter((one) => one.includes(customer))).to.have.length(1);
    expect(messages.filter((message) => message.includes('is placed'))).to.have.length(CUSTOMERS);
  });
});
