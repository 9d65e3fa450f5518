import { fileURLToPath } from 'node:url';
import express, { type RequestHandler } from 'express';
import helmet from 'helmet';

const runsFromSource = import.meta.url.endsWith('.ts');
const publicFolder = fileURLToPath(new URL(runsFromSource ? '../../dist/public' : '../../public', import.meta.url));

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'"],
      styleSrc: ["'self'"],
      fontSrc: ["'self'"],
      workerSrc: ["'self'"],
      manifestSrc: ["'self'"],
      connectSrc: ["'self'"],
      imgSrc: ["'self'", 'data:'],
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: ["'none'"],
      requireTrustedTypesFor: ["'script'"],
    },
  },
  xFrameOptions: { action: 'deny' },
  // It binds a whole domain, so it is the choice of whoever owns the domain.
  strictTransportSecurity: false,
});

/** Nothing from outside may load, and nothing about customers may be cached. */
export const pageHeaders: RequestHandler = (req, res, next) => {
  res.set('cache-control', 'no-store');
  securityHeaders(req, res, next);
};

export function assetPath(name: string): string {
  return `${publicFolder}/assets/${name}`;
}

/** Scripts, styles and fonts. They hold no data, so a browser may keep them while they are unchanged. */
export const assets: RequestHandler = express.static(`${publicFolder}/assets`, {
  index: false,
  setHeaders: (res) => res.setHeader('cache-control', 'no-cache'),
});

/** The web app manifest and the service worker, which must lie beside the desk to speak for it. */
export const installFiles: RequestHandler = express.static(`${publicFolder}/install`, {
  index: false,
  redirect: false,
});

export function page(name: 'desk' | 'try-it' | 'setup'): RequestHandler {
  return (_req, res) => res.sendFile(`${name}.html`, { root: publicFolder });
}
