import { readFileSync } from 'node:fs';

export interface Tls {
  readonly rejectUnauthorized: boolean;
  readonly verifyIdentity: boolean;
  readonly ca?: string;
}

const VERIFIED: Tls = { rejectUnauthorized: true, verifyIdentity: true };

/** MySQL's own modes. `PREFERRED` is left out, since the driver cannot try TLS and then do without. */
const MODES = new Map<string, readonly Tls[]>([
  ['DISABLED', []],
  ['REQUIRED', [{ rejectUnauthorized: false, verifyIdentity: false }]],
  ['VERIFY_CA', [{ rejectUnauthorized: true, verifyIdentity: false }]],
  ['VERIFY_IDENTITY', [VERIFIED]],
]);

const FIX =
  'Use ?ssl=true, or ?ssl-mode= with REQUIRED, VERIFY_CA, VERIFY_IDENTITY or DISABLED, and for a private authority &ssl-ca=FILE.';

/** What a MySQL URL asks of TLS. A request that is not understood is an error, and never a connection in the clear. */
export function tlsOf(query: URLSearchParams): Tls | undefined {
  const asked: Tls[] = [];
  let ca: string | undefined;
  for (const [given, value] of query) {
    const [name, mode] = [given.toLowerCase().replace(/[-_]/g, ''), value.toUpperCase().replace('-', '_')];
    if (name === 'ssl' && (mode === 'TRUE' || mode === 'FALSE')) asked.push(...(mode === 'TRUE' ? [VERIFIED] : []));
    else if (name === 'sslmode' && MODES.has(mode)) asked.push(...(MODES.get(mode) ?? []));
    else if (name === 'sslca') ca = readAuthority(value);
    else if (/ssl|tls/.test(name))
      throw new Error(`DATABASE_URL has a "${given}" that Continuum cannot follow. ${FIX}`);
  }
  if (ca === undefined && asked.length === 0) return undefined;
  // The strictest request wins. As in MySQL's own client, an authority is named in order to be checked.
  return {
    rejectUnauthorized: ca !== undefined || asked.some((tls) => tls.rejectUnauthorized),
    verifyIdentity: asked.some((tls) => tls.verifyIdentity),
    ca,
  };
}

function readAuthority(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (cause) {
    throw new Error(`Cannot read ${file}, which DATABASE_URL names as its ssl-ca.`, { cause });
  }
}
