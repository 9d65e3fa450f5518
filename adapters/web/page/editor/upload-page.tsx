import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Sample, UploadChoices, UploadOutcome, UploadPreview, Values } from '../../../../shop/editing/edit.js';
import { SavedBar } from './changes.js';
import { SwitchRow } from './fields.js';
import { FileButton } from './file-button.js';
import { FailureNote, ProblemList } from './problems.js';
import { useSaver } from './saver.js';
import { useEditorWords, useTitleOf } from './wording.js';

interface Shown {
  readonly file: File;
  readonly choices: UploadChoices;
  readonly outcome: Extract<UploadOutcome, { kind: 'preview' | 'stores' }>;
  readonly isRenewed: boolean;
}

function queryOf(file: File, parts: object): URLSearchParams {
  return new URLSearchParams(Object.entries({ name: file.name, ...parts }).map(([key, value]) => [key, String(value)]));
}

export function UploadPage(): JSX.Element {
  const [{ upload: words, form }, saver] = [useEditorWords(), useSaver()];
  const [shown, setShown] = useState<Shown>();
  const [saves, setSaves] = useState(0);

  const preview = async (file: File, choices: UploadChoices = {}, isRenewed = false): Promise<void> => {
    const outcome = await saver.send<UploadOutcome>(`preview?${queryOf(file, choices)}`, file);
    if (outcome?.kind === 'preview' || outcome?.kind === 'stores') setShown({ file, choices, outcome, isRenewed });
    else if (outcome && file !== shown?.file) setShown(undefined);
  };
  const apply = async ({ file, choices }: Shown, { version }: UploadPreview): Promise<void> => {
    const id = saver.idFor([file.name, file.lastModified, choices, version]);
    const outcome = await saver.send(`upload?${queryOf(file, { ...choices, version, id })}`, file);
    if (outcome?.kind === 'conflict') await preview(file, choices, true);
    if (outcome?.kind !== 'saved') return;
    setShown(undefined);
    setSaves(saves + 1);
  };

  const outcome = shown?.outcome;
  const removesOthers = shown?.choices.removesOthers ?? false;
  return (
    <div class="column editor">
      <div class="card">
        {shown ? <b>{shown.file.name}</b> : <p class="hint">{words.how}</p>}
        <FileButton
          label={saver.isBusy && !shown ? words.reading : words.choose}
          isBusy={saver.isBusy}
          onFile={preview}
        />
      </div>
      {shown && outcome?.kind === 'stores' && (
        <section class="card">
          <h2>{words.whichStore}</h2>
          {outcome.stores.map((store) => (
            <button type="button" class="button" onClick={() => preview(shown.file, { store })}>
              {store}
            </button>
          ))}
        </section>
      )}
      {shown && outcome?.kind === 'preview' && <Differences preview={outcome} />}
      <FailureNote failure={saver.failure} />
      {shown && outcome?.kind === 'preview' && (
        <div class="card">
          {shown.isRenewed && <p class="editor-note">{words.stale}</p>}
          {outcome.others.count > 0 && (
            <SwitchRow
              label={words.removeOthers}
              on={removesOthers}
              onToggle={() => preview(shown.file, { ...shown.choices, removesOthers: !removesOthers })}
            />
          )}
          <button
            type="button"
            class="button primary"
            disabled={outcome.added.count + outcome.changed.count === 0 && !removesOthers}
            onClick={() => apply(shown, outcome)}
          >
            {saver.isBusy ? form.saving : words.apply}
          </button>
        </div>
      )}
      {!shown && <SavedBar saves={saves} />}
    </div>
  );
}

function Differences({ preview }: { preview: UploadPreview }): JSX.Element {
  const [{ upload: words, columns, pages }, titleOf] = [useEditorWords(), useTitleOf()];
  const labels: Readonly<Record<string, string>> = columns;
  const shown = (cell: string | undefined): string => cell?.replaceAll('|', ', ') ?? '–';
  const plain = (values: Values): JSX.Element => (
    <li class="editor-pair">
      {titleOf(values)} <span>{values.price}</span>
    </li>
  );
  const compared = ({ from, to }: { from: Values; to: Values }): JSX.Element => (
    <li>
      {titleOf(from)}
      {Object.keys(labels)
        .filter((column) => from[column] !== to[column])
        .map((column) => (
          <small>
            {labels[column]}: <del>{shown(from[column])}</del> → <ins>{shown(to[column])}</ins>
          </small>
        ))}
    </li>
  );
  return (
    <>
      <p class="hint">
        {pages[preview.table][0]} · {words.unchanged(preview.unchanged)}
      </p>
      {preview.warnings.count > 0 && (
        <section class="card editor-warnings" aria-label={words.warnings}>
          <h2>{words.warnings}</h2>
          <ProblemList problems={preview.warnings} />
        </section>
      )}
      <Part title={words.changed} rows={preview.changed} show={compared} />
      <Part title={words.added} rows={preview.added} show={plain} />
      <Part title={words.others} rows={preview.others} show={plain} />
    </>
  );
}

const MOST_UNFOLDED = 10;

function Part<T>({
  title,
  rows,
  show,
}: {
  title: string;
  rows: Sample<T>;
  show: (row: T) => JSX.Element;
}): JSX.Element | null {
  const words = useEditorWords().problems;
  if (rows.count === 0) return null;
  return (
    <details class="card editor-part" aria-label={title} open={rows.count <= MOST_UNFOLDED}>
      <summary>
        {title} <span class="tag">{rows.count.toLocaleString('en')}</span>
      </summary>
      <ul>
        {rows.first.map(show)}
        {rows.count > rows.first.length && <li class="hint">{words.andMore(rows.count - rows.first.length)}</li>}
      </ul>
    </details>
  );
}
