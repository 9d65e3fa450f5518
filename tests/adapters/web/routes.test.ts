import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { expect } from 'chai';
import express from 'express';
import type { DeskStock } from '../../../adapters/web/desk-contract.js';
import type { RunningBot } from '../../support/running-bot.js';
import { deskLink, post, startStall } from './shop.js';

describe("The pages' routes, over HTTP", () => {
  let bot: RunningBot;
  let setCookie: string;
  let cookie: string;

  before(async () => {
    bot = await startStall({ PUBLIC_URL: 'https://stall.example' });
    const token = new URL(await deskLink(bot)).hash.slice(1);
    setCookie = (await post(`${bot.url}/desk/sign-in`, { token })).headers.get('set-cookie')!;
    cookie = setCookie.split(';')[0]!;
  });
  after(() => bot.close());

  const get = (path: string, headers = {}) => fetch(bot.url + path, { headers });
  const command = (text: string, headers = {}) =>
    post(`${bot.url}/desk/api/commands`, { id: randomUUID(), text }, { cookie, ...headers });
  const isPaused = async () => (await bot.engine.store.shopState()).paused;

  it('marks the cookie Secure when the desk is on https', () => {
    expect(setCookie.split('; ')).to.include.members(['Secure', 'HttpOnly', 'SameSite=Strict']);
  });

  it('gives nothing to somebody who is not signed in', async () => {
    for (const cookie of ['', 'continuum-desk=guess', 'continuum-desk=%']) {
      expect((await get('/desk/api/view', { cookie, 'x-continuum-page': '1' })).status).to.equal(401);
      expect((await get(`/desk/api/images/${randomUUID()}`, { cookie })).status).to.equal(401);
      expect((await command('/pause', { cookie })).status).to.equal(401);
    }
    expect((await post(`${bot.url}/desk/sign-in`, { token: 'guess' })).status).to.equal(401);
  });

  it('gives as much of the stock as is asked for, and says whether there is more', async () => {
    const stock = async (query: string) => {
      const response = await get(`/desk/api/stock?${query}`, { cookie, 'x-continuum-page': '1' });
      const { switches, hasMore } = (await response.json()) as DeskStock;
      return [switches.length, hasMore];
    };
    expect(await stock('count=2')).to.eql([2, true]);
    expect(await stock('count=2&words=WAF')).to.eql([1, false]);
  });

  it('sends a strict policy and forbids caching', async () => {
    for (const path of ['/', '/desk/', '/desk/sign-in', '/desk/api/view', '/try/desk/view']) {
      const { status, headers } = await get(path, { cookie, 'x-continuum-page': '1' });
      expect([status, headers.get('cache-control')], path).to.deep.equal([200, 'no-store']);
      expect(headers.get('content-security-policy')).to.include("default-src 'none'").and.not.include('unsafe');
    }
  });

  it('names what is wrong with a body', async () => {
    const chat = `${bot.url}/try/chats/${randomUUID()}`;
    const refusals = [
      [await command(' '), 400, 'text'],
      [await command('x'.repeat(40_000)), 413, 'too.large'],
      [await post(chat, 'no object'), 400, 'parse'],
      [await post(chat, { id: randomUUID(), said: { kind: 'unsend' } }), 400, 'said.kind'],
      [await post(`${bot.url}/try/photos`, {}), 415, 'JPEG or PNG'],
    ] as const;
    for (const [response, status, cause] of refusals) {
      expect(response.status, cause).to.equal(status);
      expect(await response.text()).to.include(cause);
    }
  });

  it('keeps the try-it page, which has no sign-in, from a tunnel', async () => {
    for (const path of ['/', '/try/desk/view']) {
      expect((await get(path, { 'x-forwarded-for': '127.0.0.1', 'x-continuum-page': '1' })).status).to.equal(403);
    }
  });

  // The local port refuses foreign requests before the desk sees them. A host's, or a tunnel's, does not.
  describe("on a host's public port, under its prefix", () => {
    let desk: string;
    let close: () => void;

    before(async () => {
      const server = express().use('/shops/stall', bot.continuum.routes).listen(0, '127.0.0.1');
      await once(server, 'listening');
      desk = `http://127.0.0.1:${(server.address() as AddressInfo).port}/shops/stall/desk`;
      close = () => server.close().closeAllConnections();
    });
    after(() => close());

    const send = (text: string, headers: Record<string, string>) =>
      post(`${desk}/api/commands`, { id: randomUUID(), text }, { cookie, ...headers });

    it('finds its scripts, styles, icons and manifest', async () => {
      const page = await fetch(desk);
      expect(page.url).to.equal(`${desk}/`);
      const links = [...(await page.text()).matchAll(/(?:src|href)="(.+?)"/g)].map(
        ([, link]) => new URL(link!, page.url),
      );
      expect(await Promise.all(links.map(async (link) => (await fetch(link)).status))).to.deep.equal([
        200, 200, 200, 200, 200,
      ]);
    });

    it("refuses another site's requests, though they carry the cookie", async () => {
      const foreign: Record<string, string>[] = [
        { origin: 'https://other.example' },
        { origin: 'null' },
        { 'sec-fetch-site': 'cross-site' },
        { 'sec-fetch-site': 'same-site' },
      ];
      for (const headers of foreign) expect((await send('/pause', headers)).status).to.equal(403);
      for (const path of ['api/commands', 'sign-in', 'sign-out']) {
        const body = JSON.stringify({ id: randomUUID(), text: '/pause' });
        expect((await fetch(`${desk}/${path}`, { method: 'POST', headers: { cookie }, body })).status).to.equal(403);
      }
      expect((await fetch(`${desk}/api/view`, { headers: { cookie } })).status).to.equal(403);
      expect(await isPaused()).to.be.false;
    });

    it('takes its own requests through a tunnel that rewrites Host', async () => {
      await send('/pause', { origin: 'https://stall.example', 'sec-fetch-site': 'same-origin' });
      expect(await isPaused()).to.be.true;
      await send('/resume', { origin: 'https://stall.example', 'x-forwarded-host': 'stall.example' });
      expect(await isPaused()).to.be.false;
    });
  });
});
