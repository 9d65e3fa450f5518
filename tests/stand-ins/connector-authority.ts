import { PasswordServiceClientCredentialFactory } from 'botframework-connector';
import express from 'express';
import { exportJWK, generateKeyPair, SignJWT, type JWTPayload, type KeyLike } from 'jose';
import { listen } from './channel.js';

/** A stand-in on loopback for Microsoft's sign-in services: it publishes a key, and signs channel tokens with it. */
export async function startAuthority(appId: string) {
  const { publicKey, privateKey } = await generateKeyPair('RS256');
  const keys = [{ ...(await exportJWK(publicKey)), kid: 'key', endorsements: ['msteams'] }];
  const app = express();
  const server = await listen(app);
  app.get('/metadata', (_req, res) => void res.json({ jwks_uri: `${server.url}/keys` }));
  app.get('/keys', (_req, res) => void res.json({ keys }));

  const botToken = 'token-of-the-bot';
  const credentials = new PasswordServiceClientCredentialFactory(appId, 'unused');
  credentials.createCredentials = async () => ({
    getToken: async () => botToken,
    signRequest: async (request) => request,
  });

  return {
    openIdMetadataUrl: `${server.url}/metadata`,
    /** They give the bot `botToken` without calling anybody. */
    credentials,
    botToken,
    close: server.close,
    channelToken(serviceurl: string, claims: JWTPayload = {}, key: KeyLike = privateKey) {
      const exp = Math.floor(Date.now() / 1000) + 3600;
      const payload = { iss: 'https://api.botframework.com', aud: appId, serviceurl, exp, ...claims };
      return new SignJWT(payload).setProtectedHeader({ alg: 'RS256', kid: 'key' }).sign(key);
    },
  };
}
