export type LineFailure = 'token' | 'rate-limit' | 'unreachable' | 'refused';

/** Why LINE's test call did not get through. */
export type WebhookFailure = 'address' | 'certificate' | 'no-connection' | 'slow' | 'secret' | 'other-server';

/** It carries nothing of the request, whose headers hold the token. */
export class LineFault extends Error {
  constructor(readonly code: LineFailure) {
    super(`A call to LINE failed: ${code}.`);
  }
}

/** For a page, which words the failure and its fix. */
export function unlessLineFails<Value>(work: Promise<Value>): Promise<Value | { readonly failure: LineFailure }> {
  return work.catch((error: unknown) => (error instanceof LineFault ? { failure: error.code } : Promise.reject(error)));
}
