export interface GateVerdict {
  readonly gate: string;
  readonly verdict: 'pass' | 'stop';
  /** Why it stopped, or what it decided in passing. Never a customer's words. */
  readonly reason?: string;
}

export function packVerdict({ gate, verdict, reason }: GateVerdict): string {
  return reason === undefined ? gate : `${gate}${verdict === 'stop' ? '!' : ':'}${reason}`;
}

export function unpackVerdict(packed: string): GateVerdict {
  const [, gate = packed, mark, reason] = /^(\w+)([:!])(.*)$/.exec(packed) ?? [];
  return { gate, verdict: mark === '!' ? 'stop' : 'pass', reason };
}
