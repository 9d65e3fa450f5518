import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  randomUUID,
  verify,
  type ECDH,
} from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import express from 'express';
import { listen, type Json, type Listening } from './channel.js';

const MAX_BODY_BYTES = 4096;

export interface StandInBrowser {
  readonly subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  /** Decrypted, oldest first. */
  readonly notifications: Json[];
  /** What the service answers in place of 201. */
  status?: number;
}

/** A stand-in for a browser's push service on loopback. It checks the sender's key (RFC 8292) and decrypts (RFC 8291). */
export class PushServiceStandIn {
  calls = 0;
  private server!: Listening;
  private readonly browsers = new Map<
    string,
    { browser: StandInBrowser; own: ECDH; auth: Buffer; senderKey: string }
  >();

  static async start() {
    const service = new PushServiceStandIn();
    service.server = await listen(service.api());
    return service;
  }

  get url() {
    return this.server.url;
  }

  close() {
    return this.server.close();
  }

  /** A browser that takes notifications from the holder of `senderKey` alone. */
  subscribe(senderKey: string): StandInBrowser {
    const [id, own, auth] = [randomUUID(), createECDH('prime256v1'), randomBytes(16)];
    const keys = { p256dh: own.generateKeys('base64url'), auth: auth.toString('base64url') };
    const browser = { subscription: { endpoint: `${this.url}/push/${id}`, keys }, notifications: [] };
    this.browsers.set(id, { browser, own, auth, senderKey });
    return browser;
  }

  private api() {
    return express().post('/push/:id', async (req, res) => {
      this.calls++;
      const body = await buffer(req);
      if (body.length > MAX_BODY_BYTES) return void res.sendStatus(413);
      const known = this.browsers.get(req.params.id);
      if (!known || known.browser.status) return void res.sendStatus(known?.browser.status ?? 404);
      if (!this.isSignedBy(known.senderKey, req.get('authorization'))) return void res.sendStatus(403);
      if (!req.get('ttl') || req.get('content-encoding') !== 'aes128gcm') return void res.sendStatus(400);
      known.browser.notifications.push(JSON.parse(decrypt(body, known.own, known.auth)));
      res.sendStatus(201);
    });
  }

  private isSignedBy(senderKey: string, authorization = '') {
    const [, signed = '', claims = '', signature = '', key] =
      /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
    if (key !== senderKey) return false;
    const point = Buffer.from(key, 'base64url');
    const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
    const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
    const { aud, sub } = JSON.parse(Buffer.from(claims, 'base64url').toString());
    return (
      aud === this.url &&
      /^(https|mailto):/.test(sub) &&
      verify(
        'sha256',
        Buffer.from(signed),
        { key: publicKey, dsaEncoding: 'ieee-p1363' },
        Buffer.from(signature, 'base64url'),
      )
    );
  }
}

// The web-push library only encrypts. Being apart from it, this also shows that it follows the standard.
function decrypt(body: Buffer, own: ECDH, auth: Buffer) {
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const derive = (secret: Buffer, seed: Buffer, info: Buffer | string, bytes: number) =>
    Buffer.from(hkdfSync('sha256', secret, seed, info, bytes));
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), own.getPublicKey(), sender]);
  const secret = derive(own.computeSecret(sender), auth, info, 32);
  const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
  const decipher = createDecipheriv('aes-128-gcm', key, derive(secret, salt, 'Content-Encoding: nonce\0', 12));
  decipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}
