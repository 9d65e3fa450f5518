import { useEffect, useRef, useState } from 'preact/hooks';
import { get } from './server.js';

export type Connection = 'live' | 'lost' | 'signedOut';

export interface Polled<T> {
  /** The last answer. It outlasts a lost connection, but not signing out. */
  readonly value: T | undefined;
  readonly connection: Connection;
  readonly refresh: () => Promise<void>;
}

/**
 * Keeps a copy of `url` fresh while the page can be seen. A hidden page must not poll: the bot takes polling
 * to mean that someone is watching, and holds back its alerts.
 */
export function usePolling<T>(url: string, everyMs: number): Polled<T> {
  const [state, setState] = useState<Omit<Polled<T>, 'refresh'>>({ value: undefined, connection: 'live' });
  const poll = useRef(async () => {});

  useEffect(() => {
    let timer: number | undefined;
    let latest = 0;
    const supersede = (): number => {
      clearTimeout(timer);
      return ++latest;
    };
    const ask = async (): Promise<void> => {
      const mine = supersede();
      if (document.hidden) return;
      const outcome = await get<T>(url);
      if (mine !== latest) return;
      if (outcome.ok) setState({ value: outcome.value, connection: 'live' });
      else if (outcome.status === 401) return setState({ value: undefined, connection: 'signedOut' });
      else setState(({ value }) => ({ value, connection: 'lost' }));
      timer = setTimeout(ask, everyMs);
    };
    poll.current = ask;
    void ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      supersede();
      document.removeEventListener('visibilitychange', ask);
    };
  }, [url, everyMs]);

  return { ...state, refresh: () => poll.current() };
}
