import type { IncomingMessage, ServerResponse } from 'node:http';

const loopbackPeer = /^(?:::1|(?:::ffff:)?127(?:\.\d+){3})$/;
const loopbackHost = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::\d{1,5})?$/i;
const proxyHeader = /^(?:forwarded|via|x-real-ip)$|^(?:x-forwarded|x-original|cf|ngrok|tailscale)-|client-ip$/;

/** A link on another site may open the page: that site can neither read the answer nor change anything. */
function followsLink({ method, headers }: IncomingMessage): boolean {
  return method === 'GET' && headers['sec-fetch-dest'] === 'document';
}

function whyForeign(req: IncomingMessage): string | undefined {
  const { host = '', origin, 'sec-fetch-site': site } = req.headers;
  if (!loopbackPeer.test(req.socket.remoteAddress ?? '')) return 'it comes from another machine';
  // A tunnel connects from loopback, so only its headers give it away.
  for (const name in req.headers) {
    if (proxyHeader.test(name)) return 'it came through a proxy or tunnel';
  }
  if (!loopbackHost.test(host)) return 'its Host header is not localhost';
  if (origin !== undefined && origin !== `http://${host}`) return 'its Origin header names another site';
  if ((site === 'cross-site' || site === 'same-site') && !followsLink(req)) return 'a page on another site sent it';
  return undefined;
}

/** Guards whatever asks for no credentials: only this machine's own browser and tools get through. */
export function localOnly(req: IncomingMessage, res: ServerResponse, next: () => void): void {
  const reason = whyForeign(req);
  if (reason === undefined) return next();
  res.writeHead(403, { 'content-type': 'text/plain; charset=utf-8' });
  res.end(`This address needs no sign-in, so it serves this machine only. The request was refused: ${reason}.\n`);
}
