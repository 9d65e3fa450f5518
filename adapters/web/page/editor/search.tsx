import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry, Listing, Refused, TableName } from '../../../../shop/editing/edit.js';
import { type Resource, useResource } from '../desk/resource.js';
import { Icon } from '../parts/icon.js';
import { useEditorWords, useTitleOf } from './wording.js';

const MOST_OFFERED = 8;

export function useListing(table: TableName, words: string, most: number): Resource<Listing | Refused> {
  return useResource(`editor/tables/${table}?${new URLSearchParams({ words, most: String(most) })}`);
}

export function SearchBox(props: { label: string; value: string; onText: (text: string) => void }): JSX.Element {
  return (
    <div class="search">
      <Icon name="search" />
      <input
        type="search"
        maxLength={200}
        aria-label={props.label}
        placeholder={props.label}
        value={props.value}
        onInput={({ currentTarget }) => props.onText(currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
    </div>
  );
}

interface PickerProps {
  readonly table: TableName;
  readonly label: string;
  /** Offers rows only once something is typed. */
  readonly waits?: boolean;
  readonly onPick: (entry: Entry) => void;
}

/** Finds one row of a table, however long that is. */
export function Picker({ table, label, waits, onPick }: PickerProps): JSX.Element {
  const [words, titleOf] = [useEditorWords().list, useTitleOf()];
  const [typed, setTyped] = useState('');
  const { value } = useListing(table, typed, MOST_OFFERED);
  const found = value?.kind === 'listing' ? value.rows.first : [];
  return (
    <>
      <SearchBox label={label} value={typed} onText={setTyped} />
      {value && (typed || !waits) && (
        <div class="card list">
          {found.map((entry) => (
            <button
              key={entry.key}
              type="button"
              class="list-row"
              onClick={() => (waits && setTyped(''), onPick(entry))}
            >
              {titleOf(entry.values)}
            </button>
          ))}
          {found.length === 0 && <p class="list-row hint">{words.nothingFound}</p>}
        </div>
      )}
    </>
  );
}
