import { useState } from 'preact/hooks';

const PREFIX = 'continuum-typed ';

export interface Typed {
  readonly text: string;
  readonly type: (text: string) => void;
  /** Empties the box while the text is on its way. It comes back unless `send` resolves to true. */
  readonly submit: <Outcome>(send: () => Promise<Outcome>) => Promise<Outcome>;
}

/** The text in a box. With a `name`, it outlasts a change of tab and a reload. */
export function useTyped(name: string | undefined, initial = ''): Typed {
  const key = name === undefined ? undefined : PREFIX + name;
  const [text, setText] = useState(() => (key && sessionStorage.getItem(key)) ?? initial);
  const type = (typed: string): void => {
    setText(typed);
    if (key) sessionStorage.setItem(key, typed);
  };
  const submit: Typed['submit'] = async (send) => {
    setText('');
    const outcome = await send();
    if (outcome !== true) setText((typedSince) => [text, typedSince].filter(Boolean).join(' '));
    else if (key && sessionStorage.getItem(key) === text) sessionStorage.removeItem(key);
    return outcome;
  };
  return { text, type, submit };
}

export function hasTyped(name: string): boolean {
  return !!sessionStorage.getItem(PREFIX + name);
}

export function forgetAllTyped(): void {
  for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
}
