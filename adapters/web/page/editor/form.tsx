import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Edit, NamedProblem, SettingTree, SettingValue } from '../../../../shop/editing/edit.js';
import { Icon } from '../parts/icon.js';
import { FailureNote } from './problems.js';
import { useSaver } from './saver.js';
import { useEditorWords } from './wording.js';

/** Keys with dots between them, or a list of keys where one may hold a dot. */
export type Path = string | readonly string[];

export interface FormState {
  readonly get: (path: Path) => SettingValue;
  readonly text: (path: Path) => string;
  readonly set: (path: Path, value: SettingValue) => void;
  readonly problems: readonly NamedProblem[];
}

const FormContext = createContext<FormState | undefined>(undefined);

export function useForm(): FormState {
  const form = useContext(FormContext);
  if (!form) throw new Error('useForm was called outside <Form>.');
  return form;
}

export function keysOf(path: Path): readonly string[] {
  return typeof path === 'string' ? path.split('.') : path;
}

function valueAt(value: SettingValue, [key, ...rest]: readonly string[]): SettingValue {
  if (key === undefined) return value;
  return typeof value === 'string' ? '' : valueAt((value as SettingTree)[key] ?? '', rest);
}

function withValue(old: SettingValue, [key, ...rest]: readonly string[], value: SettingValue): SettingValue {
  if (key === undefined) return value;
  const inner = withValue(valueAt(old, [key]), rest, value);
  return Array.isArray(old) ? old.with(Number(key), inner) : { ...(old as SettingTree), [key]: inner };
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a ?? '') === JSON.stringify(b ?? '');

/** A page of its own over the desk, so that nothing typed is lost to a stray tap on a tab. */
export function Screen(props: { title: string; onClose: () => void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const cancel = (event: Event): void => {
    event.preventDefault();
    props.onClose();
  };
  return (
    // A file picker that is dismissed sends a cancel too.
    <dialog
      ref={dialog}
      class="editor-screen"
      aria-label={props.title}
      onCancel={(event) => event.target === dialog.current && cancel(event)}
      onClose={props.onClose}
    >
      <header class="bar">
        <h2 class="who">{props.title}</h2>
        <button type="button" class="button round quiet" aria-label={useEditorWords().form.close} onClick={cancel}>
          <Icon name="cross" />
        </button>
      </header>
      {props.children}
    </dialog>
  );
}

interface FormProps {
  readonly title: string;
  readonly initial: SettingTree;
  /** The edit that turns what was shown into what was typed. */
  readonly editOf: (from: SettingTree, to: SettingTree) => Edit;
  readonly removalOf?: ((from: SettingTree) => Edit) | undefined;
  readonly onClose: (isSaved: boolean) => void;
  readonly children: ComponentChildren;
}

export function Form({ title, initial, editOf, removalOf, onClose, children }: FormProps): JSX.Element {
  const [words, { save, isBusy, failure }] = [useEditorWords().form, useSaver()];
  const [{ from, to, conflicts }, setVersions] = useState({ from: initial, to: initial, conflicts: 0 });
  const [isLeaving, setLeaving] = useState(false);
  const [isMarked, setMarked] = useState(false);
  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const marked = fields.current?.querySelector('.editor-fault');
    marked?.closest('details')?.setAttribute('open', '');
    marked?.scrollIntoView({ block: 'center' });
    setMarked(Boolean(marked));
  }, [failure]);

  const run = async (edit: Edit): Promise<void> => {
    setLeaving(false);
    const outcome = await save(edit);
    if (outcome?.kind === 'saved') onClose(true);
    if (outcome?.kind !== 'conflict' || !outcome.now) return;
    const now = outcome.now as SettingTree;
    const theirs = Object.keys({ ...from, ...now }).filter((key) => !isSame(from[key], now[key]));
    const merged = { ...to, ...Object.fromEntries(theirs.map((key) => [key, now[key] ?? ''])) };
    setVersions({ from: now, to: merged, conflicts: conflicts + 1 });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const edit = editOf(from, to);
    if (edit.kind !== 'add' && isSame(from, to)) onClose(false);
    else void run(edit);
  };
  const form: FormState = {
    get: (path) => valueAt(to, keysOf(path)),
    text: (path) => String(valueAt(to, keysOf(path))),
    set: (path, value) => setVersions((old) => ({ ...old, to: withValue(old.to, keysOf(path), value) as SettingTree })),
    problems: failure?.kind === 'refused' ? failure.problems : [],
  };
  const note = failure?.kind === 'conflict' && failure.now ? words.conflict : isMarked && words.refused;

  return (
    <Screen title={title} onClose={() => (isSame(from, to) || isLeaving ? onClose(false) : setLeaving(true))}>
      <form
        onSubmit={submit}
        onInvalidCapture={({ target }) => (target as Element).closest('details')?.setAttribute('open', '')}
      >
        <div class="editor-fields" ref={fields} key={conflicts}>
          <FormContext.Provider value={form}>{children}</FormContext.Provider>
          {removalOf && (
            <button type="button" class="button danger" onClick={() => run(removalOf(from))}>
              {words.delete}
            </button>
          )}
        </div>
        <footer>
          {isLeaving && (
            <p class="editor-note editor-pair" role="alert">
              {words.unsaved}
              <button type="button" class="button danger" onClick={() => onClose(false)}>
                {words.discard}
              </button>
            </p>
          )}
          {note ? (
            <p class="editor-note bad" role="alert">
              {note}
            </p>
          ) : (
            <FailureNote failure={failure} />
          )}
          <button class="button primary" aria-busy={isBusy}>
            {isBusy ? words.saving : words.save}
          </button>
        </footer>
      </form>
    </Screen>
  );
}
