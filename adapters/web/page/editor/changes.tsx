import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Change } from '../../../../shop/editing/edit.js';
import { useResource } from '../desk/resource.js';
import { FailureNote } from './problems.js';
import { useSaver } from './saver.js';
import { useEditorWords } from './wording.js';

const MOST_SHOWN = 5;

interface ChangesProps {
  /** How many saves this page has made. */
  readonly saves: number;
  readonly onUndone?: () => void;
}

/** Says what was just saved, and offers to take it back. */
export function SavedBar({ saves, onUndone }: ChangesProps): JSX.Element | null {
  return saves > 0 ? <LatestChange key={saves} onUndone={onUndone} /> : null;
}

function LatestChange({ onUndone }: { onUndone: (() => void) | undefined }): JSX.Element | null {
  const [words, saver] = [useEditorWords().changes, useSaver()];
  const [change] = useResource<Change[]>('editor/changes').value ?? [];
  const [isUndone, setUndone] = useState(false);
  if (!change) return null;
  const undo = async (): Promise<void> => {
    if ((await saver.send('undo', { change: change.id }))?.kind !== 'saved') return;
    setUndone(true);
    onUndone?.();
  };
  return (
    <div class="editor-saved">
      <FailureNote failure={saver.failure} />
      <p class="editor-pair" role="status">
        {isUndone ? words.undone : words[change.kind](change.name)}
        {!isUndone && (
          <button type="button" class="button" onClick={undo}>
            {words.undo}
          </button>
        )}
      </p>
    </div>
  );
}

/** They are undone from the latest back. */
export function RecentChanges(): JSX.Element | null {
  const [words, saver] = [useEditorWords().changes, useSaver()];
  const { value: changes = [], reload } = useResource<Change[]>('editor/changes');
  if (changes.length === 0) return null;
  return (
    <section class="section" aria-label={words.title}>
      <h2>{words.title}</h2>
      <div class="card list">
        {changes.slice(0, MOST_SHOWN).map((change, at) => (
          <div key={change.id} class="list-row">
            <div>{words[change.kind](change.name)}</div>
            {at === 0 && (
              <button
                type="button"
                class="button"
                onClick={() => saver.send('undo', { change: change.id }).then((outcome) => outcome && reload())}
              >
                {words.undo}
              </button>
            )}
          </div>
        ))}
      </div>
      <FailureNote failure={saver.failure} />
    </section>
  );
}
