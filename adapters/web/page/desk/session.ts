import { createContext, type ComponentChildren } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Reply } from '../../../../memory/messages.js';
import type { DeskCommand, DeskView, ShelfSizes } from '../../desk-contract.js';
import { usePolling, type Connection } from '../polling.js';
import { Attempts } from '../server.js';
import type { Tab } from './tab.js';

const POLL_MS = 2000;

/** Undefined when no answer came. */
type Answered = Promise<readonly Reply[] | undefined>;

export interface DeskSession {
  /** Where the desk's routes are, relative to the page. */
  readonly api: string;
  readonly commandsRun: number;
  readonly view: DeskView | undefined;
  readonly connection: Connection;
  readonly refresh: () => Promise<void>;
  /** Asks for that much of some shelves from now on. */
  readonly showMore: (sizes: ShelfSizes) => void;
  /** `isTyped`: the person wrote the command itself. */
  readonly command: (text: string, isTyped?: boolean) => Answered;
  readonly imageUrl: (id: string) => string;
}

export function useDeskSession(api: string): DeskSession {
  const [shown, setShown] = useState<ShelfSizes>({});
  const query = Object.entries(shown)
    .map(([shelf, size]) => `${shelf}=${size}`)
    .join('&');
  const { value: view, connection, refresh } = usePolling<DeskView>(`${api}/view${query && `?${query}`}`, POLL_MS);
  const [attempts] = useState(() => new Attempts());
  const [commandsRun, setCommandsRun] = useState(0);

  const command = async (text: string, isTyped = false): Answered => {
    // Words for a customer must never go twice. A switch that is set again after some other command is meant again.
    attempts.forget((earlier) => earlier !== text && !earlier.startsWith('/reply'));
    const message: DeskCommand = { id: attempts.idFor(text), text, isTap: !isTyped };
    const outcome = await attempts.post<Reply[]>(`${api}/commands`, message);
    await refresh();
    setCommandsRun((count) => count + 1);
    return outcome.ok ? outcome.value : undefined;
  };

  return {
    api,
    commandsRun,
    view,
    connection,
    refresh,
    showMore: (sizes) => setShown({ ...shown, ...sizes }),
    command,
    imageUrl: (id) => `${api}/images/${encodeURIComponent(id)}`,
  };
}

/** What every part of an open desk works with. */
export interface OpenDesk extends Omit<DeskSession, 'connection' | 'command'> {
  readonly view: DeskView;
  /** Those that this person may see. */
  readonly tabs: readonly Tab[];
  readonly show: (tab: string) => void;
  /** Says something for a few seconds. */
  readonly toast: (text: string) => void;
  /** Shows something in a sheet, in place of any that is open. */
  readonly openSheet: (label: string, content: ComponentChildren) => void;
  readonly closeSheet: () => void;
  /** Absent on the try-it page, where nobody signs in. */
  readonly onSignOut?: () => void;
  /** Runs a command and shows its answer. Resolves to whether one came. */
  readonly run: (text: string, isTyped?: boolean) => Promise<boolean>;
  /** Runs a command whose answer the caller shows, with `present` or in its own way. */
  readonly ask: DeskSession['command'];
  readonly present: (replies: readonly Reply[]) => void;
}

export const DeskContext = createContext<OpenDesk | undefined>(undefined);

export function useDesk(): OpenDesk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('useDesk was called outside <Desk>.');
  return desk;
}
