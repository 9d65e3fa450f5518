import { useRef, useState } from 'preact/hooks';
import type { Edit, Refused, SaveOutcome } from '../../../../shop/editing/edit.js';
import { useDesk } from '../desk/session.js';
import { Attempts, post } from '../server.js';

/** A form stays open for this long, since the tab bar lies under its Save button and would take a double tap. */
const LEAST_MS = 450;

export type Failure = Refused | { readonly kind: 'lost' | 'tooLarge' };

export interface Saver {
  readonly isBusy: boolean;
  readonly failure: Failure | undefined;
  /** Posts to a route under editor/. Gives undefined while another request is on its way. */
  readonly send: <T extends { kind: string } = SaveOutcome>(
    path: string,
    content?: object,
  ) => Promise<T | Failure | undefined>;
  /** Stays the same until the bot has answered, so that a second try after a lost answer saves once. */
  readonly idFor: (attempt: unknown) => string;
  readonly save: (edit: Edit) => Promise<SaveOutcome | Failure | undefined>;
}

export function useSaver(): Saver {
  const { api } = useDesk();
  const [state, setState] = useState<Pick<Saver, 'isBusy' | 'failure'>>({ isBusy: false, failure: undefined });
  const isSending = useRef(false);
  const [attempts] = useState(() => new Attempts());

  async function send<T extends { kind: string }>(path: string, content?: object): Promise<T | Failure | undefined> {
    if (isSending.current) return undefined;
    isSending.current = true;
    setState(({ failure }) => ({ isBusy: true, failure }));
    const [answer] = await Promise.all([
      post<T | Refused>(`${api}/editor/${path}`, content),
      new Promise((resolve) => setTimeout(resolve, LEAST_MS)),
    ]);
    isSending.current = false;
    if (answer.ok) attempts.forget(() => true);
    const outcome: T | Failure = answer.ok ? answer.value : { kind: answer.status === 413 ? 'tooLarge' : 'lost' };
    setState({ isBusy: false, failure: isFailure(outcome) ? outcome : undefined });
    return outcome;
  }

  const idFor = (attempt: unknown): string => attempts.idFor(JSON.stringify(attempt));
  return { ...state, send, idFor, save: (edit) => send<SaveOutcome>('changes', { id: idFor(edit), edit }) };
}

function isFailure(outcome: { kind: string }): outcome is Failure {
  return ['refused', 'conflict', 'lost', 'tooLarge'].includes(outcome.kind);
}
