import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NamedProblem, Sample, ShopProblems } from '../../../../shop/editing/edit.js';
import { useDesk } from '../desk/session.js';
import { Icon } from '../parts/icon.js';
import { type Polled, usePolling } from '../polling.js';
import { useLanguage } from '../wording/language.js';
import { type Failure, useSaver } from './saver.js';
import { useEditorWords } from './wording.js';

const POLL_MS = 3000;
const HIDDEN_WARNINGS = 'continuum-hidden-warnings';

/** A problem as a sentence. A column goes by its name on the form; `isAtField` leaves that out. */
export function useProblemText(): (problem: NamedProblem, isAtField?: boolean) => string {
  const [language, { columns }] = [useLanguage(), useEditorWords()];
  const labels: Partial<Record<string, string>> = columns;
  return (problem, isAtField) => {
    const { field = '' } = problem;
    const { cause, fix } = language === 'th' ? problem.th : problem;
    const label = isAtField ? '' : (labels[field] ?? field);
    const plain = (cause.startsWith(field) ? label + cause.slice(field.length) : cause).trim();
    return language === 'th' ? `${plain} ${fix}` : `${plain.charAt(0).toUpperCase()}${plain.slice(1)}. ${fix}`;
  };
}

export function ProblemList({ problems: { count, first } }: { problems: Sample<NamedProblem> }): JSX.Element {
  const [words, textOf] = [useEditorWords().problems, useProblemText()];
  return (
    <ul class="editor-problems">
      {first.map((problem) => (
        <li>
          {problem.about && <b>{problem.about}: </b>}
          {textOf(problem)}
          <small>{problem.row ? words.place(problem.file, problem.row) : problem.file}</small>
        </li>
      ))}
      {count > first.length && <li class="hint">{words.andMore(count - first.length)}</li>}
    </ul>
  );
}

export function FailureNote({ failure }: { failure: Failure | undefined }): JSX.Element | null {
  const words = useEditorWords().form;
  if (!failure) return null;
  return (
    <div class="editor-note bad" role="alert">
      {failure.kind === 'refused' ? (
        <ProblemList problems={{ count: 0, first: failure.problems }} />
      ) : (
        words[failure.kind === 'conflict' ? 'changedElsewhere' : failure.kind]
      )}
    </div>
  );
}

function useProblems(): Polled<ShopProblems> {
  return usePolling<ShopProblems>(`${useDesk().api}/editor/problems`, POLL_MS);
}

/** Rows move, so the same warnings are known by their words. */
function likenessOf({ count, first }: ShopProblems['warnings']): string {
  return JSON.stringify([count, first.map(({ file, cause }) => file + cause)]);
}

export function ProblemBanner(): JSX.Element | null {
  return useDesk().view.role === 'owner' ? <OwnersBanner /> : null;
}

function OwnersBanner(): JSX.Element | null {
  const [words, { show }, { value }] = [useEditorWords().problems, useDesk(), useProblems()];
  if (!value) return null;
  const { errors, warnings } = value;
  const isBroken = errors.count > 0;
  if (!isBroken && (warnings.count === 0 || localStorage.getItem(HIDDEN_WARNINGS) === likenessOf(warnings)))
    return null;
  return (
    <button type="button" class={isBroken ? 'banner bad' : 'banner'} onClick={() => show('edit')}>
      <Icon name="warning" />
      <span>{isBroken ? words.broken : words.warnings(warnings.count)}</span>
      <b>{words.see}</b>
    </button>
  );
}

/** What the banner leads to. */
export function ProblemCards({ onRestored }: { onRestored: () => void }): JSX.Element | null {
  const [words, saver, { value, refresh }] = [useEditorWords().problems, useSaver(), useProblems()];
  const [hidden, setHidden] = useState(localStorage.getItem(HIDDEN_WARNINGS));
  if (!value) return null;
  const { errors, warnings } = value;
  const restore = async (): Promise<void> => {
    const outcome = await saver.send('restore', { id: saver.idFor('restore') });
    await refresh();
    if (outcome?.kind === 'saved') onRestored();
  };
  const hide = (): void => {
    localStorage.setItem(HIDDEN_WARNINGS, likenessOf(warnings));
    setHidden(likenessOf(warnings));
  };
  return (
    <>
      {errors.count > 0 && (
        <section class="card editor-broken">
          <ProblemList problems={errors} />
          <FailureNote failure={saver.failure} />
          <button type="button" class="button" onClick={restore}>
            {words.restore}
          </button>
        </section>
      )}
      {warnings.count > 0 && (
        <details class="card editor-warnings" open={hidden !== likenessOf(warnings)}>
          <summary>{words.warnings(warnings.count)}</summary>
          <ProblemList problems={warnings} />
          {hidden !== likenessOf(warnings) && (
            <button type="button" class="button quiet" onClick={hide}>
              {words.hide}
            </button>
          )}
        </details>
      )}
    </>
  );
}
