import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect } from 'chai';
import fc from 'fast-check';
import { localOnly } from '../../../adapters/web/local-only.js';

describe('localOnly', () => {
  let server: Server;
  let port: number;

  before(async () => {
    server = createServer((req, res) => localOnly(req, res, () => res.end('served'))).listen(0, '127.0.0.1');
    await once(server, 'listening');
    port = (server.address() as AddressInfo).port;
  });
  after(() => server.close());

  // Not fetch, which will not send a Host of the caller's choosing.
  async function ask(headers: Record<string, string>, method = 'POST') {
    const [response] = await once(
      request({ host: '127.0.0.1', port, method, headers, agent: false }).end(),
      'response',
    );
    return `${response.statusCode} ${await text(response)}`;
  }

  function admitsPeer(remoteAddress: string | undefined) {
    let admitted = false;
    const req = { socket: { remoteAddress }, headers: { host: 'localhost' } } as IncomingMessage;
    localOnly(req, { writeHead() {}, end() {} } as unknown as ServerResponse, () => (admitted = true));
    return admitted;
  }

  it("serves this machine's tools and its own page, by any loopback name", async () => {
    for (const host of [`localhost:${port}`, `127.0.0.1:${port}`, `[::1]:${port}`, 'LOCALHOST']) {
      expect(await ask({ host })).to.equal('200 served');
      expect(await ask({ host, origin: `http://${host}`, 'sec-fetch-site': 'same-origin' })).to.equal('200 served');
    }
  });

  it('refuses a foreign Host, however local it looks', async () => {
    for (const host of ['shop.example', 'localhost.shop.example', '127.0.0.1.shop.example', 'shop.example@localhost']) {
      expect(await ask({ host }), host).to.match(/^403 .*Host header/);
    }
  });

  it('refuses a foreign Origin, even another port of this machine', async () => {
    for (const origin of ['https://shop.example', 'null', `http://127.0.0.1:${port + 1}`]) {
      expect(await ask({ origin }), origin).to.match(/^403 .*Origin header/);
    }
  });

  it('refuses what a proxy or tunnel passed on', async () => {
    const names = [
      'Forwarded',
      'X-Forwarded-For',
      'X-Forwarded-Proto',
      'Via',
      'X-Real-IP',
      'CF-Connecting-IP',
      'True-Client-IP',
    ];
    for (const name of names) expect(await ask({ [name]: '127.0.0.1' }), name).to.match(/^403 .*proxy or tunnel/);
  });

  it('lets another site link to the page, but not fetch, frame or post to it', async () => {
    const from = (dest: string) => ({ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': dest });
    expect(await ask(from('document'), 'GET')).to.equal('200 served');
    expect(await ask(from('document'), 'POST')).to.match(/^403 .*another site/);
    for (const dest of ['empty', 'iframe', 'image', 'script']) {
      expect(await ask(from(dest), 'GET'), dest).to.match(/^403 .*another site/);
    }
  });

  it('admits a peer only from loopback', () => {
    const byFirstByte = fc.property(fc.ipV4(), fc.constantFrom('', '::ffff:'), (address, mapped) => {
      expect(admitsPeer(mapped + address)).to.equal(address.startsWith('127.'));
    });
    fc.assert(byFirstByte, { seed: 1, examples: [['127.8.0.1', '::ffff:']] });
    expect(['::1', 'fe80::1', undefined].map(admitsPeer)).to.deep.equal([true, false, false]);
  });
});
