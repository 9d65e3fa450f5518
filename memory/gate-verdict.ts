export interface GateVerdict {
  readonly gate: string;
  readonly verdict: 'pass' | 'stop';
  /** Why it stopped, or what it decided in passing. Never a customer's words. */
  readonly reason?: string;
  /** How likely that reading of the message is to be right, to two places (P14). */
  readonly probability?: number;
}

export function packVerdict({ gate, verdict, reason, probability }: GateVerdict): string {
  if (reason === undefined) return gate;
  return `${gate}${verdict === 'stop' ? '!' : ':'}${reason}${probability === undefined ? '' : `@${probability}`}`;
}

export function unpackVerdict(packed: string): GateVerdict {
  const [, gate = packed, mark, reason, probability] = /^(\w+)([:!])(.*?)(?:@([\d.]+))?$/.exec(packed) ?? [];
  const verdict = mark === '!' ? 'stop' : 'pass';
  return { gate, verdict, reason, ...(probability && { probability: Number(probability) }) };
}
