import { useEffect, useRef, useState } from 'preact/hooks';
import { get } from '../server.js';
import { useDesk } from './session.js';

const RETRY_MS = 3000;

export interface Resource<T> {
  /** The latest answer. While a new path loads, it is still the old path's. */
  readonly value: T | undefined;
  readonly isLoading: boolean;
  readonly reload: () => Promise<void>;
}

/** What one of the desk's routes gives, such as `books/day`. It is fetched again after each command, and until it comes. */
export function useResource<T>(path: string): Resource<T> {
  const { api, commandsRun, view } = useDesk();
  const [loaded, setLoaded] = useState<{ path: string; value: T }>();
  const latest = useRef(0);
  const reload = async (): Promise<void> => {
    const mine = ++latest.current;
    const outcome = await get<T>(`${api}/${path}`);
    if (mine !== latest.current) return;
    if (outcome.ok) setLoaded({ path, value: outcome.value });
    else setTimeout(() => mine === latest.current && reload(), RETRY_MS);
  };
  useEffect(() => {
    void reload();
    return () => void latest.current++;
  }, [path, commandsRun, view.language]);
  return { value: loaded?.value, isLoading: loaded?.path !== path, reload };
}
