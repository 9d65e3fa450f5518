export interface Bucket {
  readonly tokens: number;
  readonly at: number;
}

export interface Rate {
  readonly capacity: number;
  readonly perMinute: number;
}

/** Takes one token if there is one. A bucket is plain data, so that it can be stored with a Thread. */
export function takeToken(
  bucket: Bucket | undefined,
  { capacity, perMinute }: Rate,
  now: number,
): Bucket & { readonly isTaken: boolean } {
  const earned = bucket ? bucket.tokens + (Math.max(0, now - bucket.at) * perMinute) / 60_000 : capacity;
  const tokens = Math.min(capacity, earned);
  return tokens < 1 ? { tokens, at: now, isTaken: false } : { tokens: tokens - 1, at: now, isTaken: true };
}
