import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry, Listing, Refused, TableName } from '../../../../shop/editing/edit.js';
import { type Resource, useResource } from '../desk/resource.js';
import { SearchBox, useQuery } from '../parts/search-box.js';
import { useEditorWords, useTitleOf } from './wording.js';

const MOST_OFFERED = 8;

export function useListing(table: TableName, typed: string, most: number): Resource<Listing | Refused> {
  return useResource(`editor/tables/${table}?words=${useQuery(typed)}&most=${most}`);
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
      {/* Enter would save the form around it. */}
      <div onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}>
        <SearchBox label={label} text={typed} onType={setTyped} />
      </div>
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
