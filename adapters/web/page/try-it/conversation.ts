import { useState } from 'preact/hooks';
import type { CustomerEntry, TranscriptEntry, Utterance } from '../../transcript.js';
import { usePolling } from '../polling.js';
import { Attempts, newId, post } from '../server.js';

const POLL_MS = 1000;
const CUSTOMER = 'continuum-customer';

function newCustomer(): string {
  const customer = newId();
  sessionStorage.setItem(CUSTOMER, customer);
  return customer;
}

export interface Conversation {
  readonly entries: readonly TranscriptEntry[];
  readonly working: boolean;
  readonly problem: 'notSent' | 'badPhoto' | undefined;
  /** Resolves to whether it got through. */
  readonly say: (said: Utterance) => Promise<boolean>;
  readonly sendPhoto: (photo: File) => Promise<void>;
  readonly restart: () => void;
}

/** This tab's customer and their chat, which outlive a reload. */
export function useConversation(afterTurn: () => Promise<void>): Conversation {
  const [customer, setCustomer] = useState(() => sessionStorage.getItem(CUSTOMER) ?? newCustomer());
  const [sending, setSending] = useState<readonly CustomerEntry[]>([]);
  const [problem, setProblem] = useState<Conversation['problem']>();
  const [attempts] = useState(() => new Attempts());
  const url = `try/chats/${customer}`;
  const { value: stored = [], refresh } = usePolling<TranscriptEntry[]>(url, POLL_MS);

  const say = async (said: Utterance): Promise<boolean> => {
    const id = attempts.idFor(customer + JSON.stringify(said));
    const entry: CustomerEntry = { id, from: 'customer', said };
    setSending((others) => [...others.filter((other) => other.id !== id), entry]);
    const { ok } = await attempts.post(url, entry);
    await Promise.all([refresh(), afterTurn()]);
    setSending((all) => all.filter((other) => other.id !== id));
    setProblem(ok ? undefined : 'notSent');
    return ok;
  };

  const sendPhoto = async (photo: File): Promise<void> => {
    const upload = await post<{ source: string }>('try/photos', photo);
    if (upload.ok) await say({ kind: 'image', source: upload.value.source });
    else setProblem(upload.status === 0 ? 'notSent' : 'badPhoto');
  };

  const restart = (): void => {
    setCustomer(newCustomer());
    setSending([]);
    setProblem(undefined);
  };

  const entries = [...stored, ...sending.filter((entry) => !stored.some(({ id }) => id === entry.id))];
  return { entries, working: sending.length > 0, problem, say, sendPhoto, restart };
}
