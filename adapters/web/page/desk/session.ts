import { createContext } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import type { Reply } from '../../../../memory/messages.js';
import type { DeskView } from '../../desk-contract.js';
import { usePolling, type Connection } from '../polling.js';
import { newId, post } from '../server.js';
import type { Tab } from './tab.js';

const POLL_MS = 2000;

/** Undefined when it did not get through. */
type Answered = Promise<readonly Reply[] | undefined>;

export interface DeskSession {
  /** Where the desk's routes are, relative to the page. */
  readonly api: string;
  readonly commandsRun: number;
  readonly view: DeskView | undefined;
  readonly connection: Connection;
  readonly refresh: () => Promise<void>;
  readonly command: (text: string) => Answered;
  readonly imageUrl: (id: string) => string;
}

export function useDeskSession(api: string): DeskSession {
  const { value: view, connection, refresh } = usePolling<DeskView>(`${api}/view`, POLL_MS);
  const unanswered = useRef<{ id: string; text: string }>();

  const [commandsRun, setCommandsRun] = useState(0);

  const command = async (text: string): Answered => {
    // A double tap, or a second try after a lost answer, keeps its id, so the bot runs it once.
    const attempt = unanswered.current?.text === text ? unanswered.current : { id: newId(), text };
    unanswered.current = attempt;
    const outcome = await post<Reply[]>(`${api}/commands`, attempt);
    await refresh();
    setCommandsRun((count) => count + 1);
    if (!outcome.ok) return undefined;
    if (unanswered.current === attempt) unanswered.current = undefined;
    return outcome.value;
  };

  return {
    api,
    commandsRun,
    view,
    connection,
    refresh,
    command,
    imageUrl: (id) => `${api}/images/${encodeURIComponent(id)}`,
  };
}

/** What every part of an open desk works with. */
export interface OpenDesk extends Pick<DeskSession, 'api' | 'commandsRun' | 'refresh' | 'imageUrl'> {
  readonly view: DeskView;
  /** Those that this person may see. */
  readonly tabs: readonly Tab[];
  readonly show: (tab: string) => void;
  /** Says something for a few seconds. */
  readonly toast: (text: string) => void;
  /** Absent on the try-it page, where nobody signs in. */
  readonly onSignOut?: () => void;
  /** Runs a command and shows its answer. Resolves to whether it got through. */
  readonly run: (text: string) => Promise<boolean>;
  /** Runs a command whose answer the caller shows. */
  readonly ask: DeskSession['command'];
}

export const DeskContext = createContext<OpenDesk | undefined>(undefined);

export function useDesk(): OpenDesk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('useDesk was called outside <Desk>.');
  return desk;
}
