import { expect } from 'chai';
import { WebChannel } from '../../../adapters/web/channel.js';

function send(channel: WebChannel, customer: unknown, text: string, key = text) {
  return channel.send({ route: { customer }, replies: [{ text }], key, pay: () => expect.fail('The web is free.') });
}

function texts(channel: WebChannel, customer: string) {
  return channel.transcript(customer).flatMap((entry) => (entry.from === 'shop' ? entry.replies[0]!.text : []));
}

describe('WebChannel', () => {
  it("keeps each customer's messages apart and in order, and a repeated dispatch once", async () => {
    const channel = new WebChannel();
    await send(channel, 'nok', 'placed');
    await send(channel, 'tom', 'hello');
    await send(channel, 'nok', 'ready');
    expect(await send(channel, 'nok', 'placed')).to.deep.equal({ kind: 'sent' });
    expect(texts(channel, 'nok')).to.deep.equal(['placed', 'ready']);
    expect(texts(channel, 'tom')).to.deep.equal(['hello']);
  });

  it('reports a route that is not its own as undelivered', async () => {
    expect(await send(new WebChannel(), undefined, 'hello')).to.include({ kind: 'undelivered' });
  });

  it('forgets the oldest messages and the idlest customers', async () => {
    const channel = new WebChannel();
    for (let n = 0; n < 250; n++) await send(channel, 'nok', `${n}`);
    expect(texts(channel, 'nok')).to.have.length(200).and.include('249').and.not.include('49');
    for (let n = 0; n < 100; n++) await send(channel, `guest ${n}`, 'hello');
    expect(texts(channel, 'nok')).to.be.empty;
  });

  it('gives a photo back unless it is too large or was crowded out', async () => {
    const channel = new WebChannel();
    const bytes = new Uint8Array(10 * 1024 * 1024);
    const keep = () => channel.keepPhoto({ bytes, type: 'image/png' });
    const source = keep();
    expect(await channel.fetchImage(source, bytes.length)).to.equal(bytes);
    expect(await channel.fetchImage(source, bytes.length - 1)).to.be.undefined;
    for (let n = 0; n < 4; n++) keep();
    expect(await channel.fetchImage(source, bytes.length)).to.be.undefined;
  });
});
