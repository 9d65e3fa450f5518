import { useEffect, useRef, useState } from 'preact/hooks';
import { get, isRefusal } from '../server.js';
import { useDesk } from './session.js';

const RETRY_MS = 3000;

export interface Resource<T> {
  /** The latest answer. While a new path loads, it is still the old path's. */
  readonly value: T | undefined;
  readonly isLoading: boolean;
  readonly reload: () => Promise<void>;
}

/** What one of the desk's routes gives, such as `books/day`. It is fetched again until it comes, after each command, and when `version` changes. */
export function useResource<T>(path: string, version?: unknown): Resource<T> {
  const { api, commandsRun, view } = useDesk();
  const [loaded, setLoaded] = useState<{ path: string; value: T | undefined }>();
  const latest = useRef(0);
  const reload = async (): Promise<void> => {
    const mine = ++latest.current;
    const outcome = await get<T>(`${api}/${path}`);
    if (mine !== latest.current) return;
    if (outcome.ok) setLoaded({ path, value: outcome.value });
    else if (isRefusal(outcome.status)) setLoaded({ path, value: undefined });
    else setTimeout(() => mine === latest.current && reload(), RETRY_MS);
  };
  useEffect(() => {
    void reload();
    return () => void latest.current++;
  }, [path, commandsRun, view.language, version]);
  return { value: loaded?.value, isLoading: loaded?.path !== path, reload };
}
