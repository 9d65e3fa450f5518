import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from 'chai';
import { Store } from '../../memory/store/store.js';
import { onEachDatabase } from '../memory/store/replicas.js';
import { continuum } from './command.js';

async function cipherOf(url: string) {
  const store = await Store.open(url);
  const [status] = await store.database
    .read((sql) => sql.query<{ Value: string }>("SHOW SESSION STATUS LIKE 'Ssl_cipher'"))
    .finally(() => store.close());
  return status!.Value;
}

onEachDatabase('TLS in DATABASE_URL', (site) => {
  if (site.name !== 'MySQL') return;

  it('encrypts the connection when it is asked to', async () => {
    for (const query of ['ssl-mode=REQUIRED', 'charset=utf8mb4&sslMode=required'])
      expect(await cipherOf(`${site.url}?${query}`), query).not.to.equal('');
    expect(await cipherOf(`${site.url}?ssl-mode=DISABLED`)).to.equal('');
  });

  it("refuses a server's self-made certificate when it is to be verified", async () => {
    for (const query of ['ssl-mode=VERIFY_IDENTITY', 'ssl-mode=REQUIRED&ssl=true'])
      expect((await continuum(`${site.url}?${query}`, 'verify')).stderr, query).to.include('certificate');
  });

  it('checks the certificate against a private authority, and its host only when asked', async function () {
    const store = await Store.open(site.url);
    const [server] = await store.database
      .read((sql) => sql.query<{ folder: string; ca: string | null }>('SELECT @@datadir AS folder, @@ssl_ca AS ca'))
      .finally(() => store.close());
    // A server makes an authority for itself, whose file can be read only on its machine.
    const authority = resolve(server!.folder, server!.ca ?? 'ca.pem');
    if (!existsSync(authority)) this.skip();
    const ca = `ssl-ca=${encodeURIComponent(authority)}`;
    for (const query of [`ssl-mode=VERIFY_CA&${ca}`, ca])
      expect(await cipherOf(`${site.url}?${query}`), query).not.to.equal('');
    for (const query of ['ssl-mode=VERIFY_CA', `ssl-mode=VERIFY_IDENTITY&${ca}`])
      expect((await continuum(`${site.url}?${query}`, 'verify')).stderr, query).to.include('certificate');
  });

  it('names a request that it cannot follow', async () => {
    for (const [name, value] of [
      ['ssl-mode', 'PREFERRED'],
      ['useSSL', 'true'],
    ])
      expect((await continuum(`${site.url}?${name}=${value}`, 'verify')).stderr).to.include(`"${name}"`);
  });
});
