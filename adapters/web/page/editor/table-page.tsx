import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Entry, type Listing, listIn, type TableName, type Values } from '../../../../shop/editing/edit.js';
import { groupBy } from '../../../../shop/group-by.js';
import { Empty } from '../parts/controls.js';
import { Icon } from '../parts/icon.js';
import { SearchBox } from '../parts/search-box.js';
import { useLanguage } from '../wording/language.js';
import { SavedBar } from './changes.js';
import { Text } from './fields.js';
import { Form } from './form.js';
import { FailureNote } from './problems.js';
import { RowForm } from './row-forms.js';
import { useListing } from './search.js';
import { useEditorWords, useTitleOf } from './wording.js';

const ROWS_AT_A_TIME = 50;

export function TablePage({ table }: { table: TableName }): JSX.Element {
  const [{ list: words, columns }, isEnglish] = [useEditorWords(), useLanguage() === 'en'];
  const [{ typed, most }, setSearch] = useState({ typed: '', most: ROWS_AT_A_TIME });
  const [opened, setOpened] = useState<{ entry: Pick<Entry, 'values'> } | { group: string }>();
  const [saves, setSaves] = useState(0);
  const { value, reload } = useListing(table, typed, most);
  if (value?.kind !== 'listing') return <FailureNote failure={value} />;

  const { count, first } = value.rows;
  const close = (isSaved: boolean): void => {
    setOpened(undefined);
    if (isSaved) setSaves(saves + 1);
    void reload();
  };
  const headingOf = ({ values }: Entry): string =>
    values.group ?? (isEnglish ? values.category_en : undefined) ?? values.category ?? values.category_en ?? '';
  return (
    <div class="column editor">
      <div class="editor-row">
        <SearchBox
          label={words.search}
          text={typed}
          onType={(text) => setSearch({ typed: text, most: ROWS_AT_A_TIME })}
        />
        <button
          type="button"
          class="button primary"
          onClick={() => setOpened({ entry: { values: table === 'options' ? { choose: 'one' } : {} } })}
        >
          {words.add[table]}
        </button>
      </div>
      {count === 0 && <Empty icon={typed ? 'search' : 'edit'} title={typed ? words.nothingFound : words.nothingYet} />}
      {[...groupBy(first, headingOf)].map(([heading, entries]) => (
        <section key={heading} class="section" aria-label={heading}>
          {heading && (
            <h2 class="editor-pair">
              {heading}
              {table === 'options' && (
                <button type="button" class="editor-link" onClick={() => setOpened({ group: heading })}>
                  {words.rename}
                </button>
              )}
            </h2>
          )}
          <div class="card list">
            {entries.map((entry) => (
              <Row
                key={entry.key}
                table={table}
                values={entry.values}
                listing={value}
                onOpen={() => setOpened({ entry })}
              />
            ))}
          </div>
        </section>
      ))}
      {count > first.length && (
        <button type="button" class="button" onClick={() => setSearch({ typed, most: most + ROWS_AT_A_TIME })}>
          {words.showMore(count - first.length)}
        </button>
      )}
      <SavedBar saves={saves} onUndone={reload} />
      {opened && 'entry' in opened && <RowForm table={table} entry={opened.entry} offered={value} onClose={close} />}
      {opened && 'group' in opened && (
        <Form
          title={words.rename}
          initial={opened}
          editOf={(_, { group }) => ({ kind: 'renameGroup', from: opened.group, to: String(group).trim() })}
          onClose={close}
        >
          <div class="card">
            <Text path="group" label={columns.group} required />
          </div>
        </Form>
      )}
    </div>
  );
}

function Row(props: { table: TableName; values: Values; listing: Listing; onOpen: () => void }): JSX.Element {
  const [words, titleOf, isEnglish] = [useEditorWords().list, useTitleOf(), useLanguage() === 'en'];
  const { table, values, listing } = props;
  const { name, name_en, price = '', quantity = '', percent, unit, answer, answer_en, questions } = values;
  const money = moneyText(price, listing.currency);
  const asked = listIn(questions).find((question) => /\p{Script=Thai}/u.test(question) !== isEnglish);
  const title = asked ?? titleOf(values);
  const figures: Record<TableName, string> = {
    menu: money + (unit ? words.perKilo : ''),
    options: Number(price) > 0 ? `+${money}` : Number(price) === 0 ? '' : money,
    promotions: percent ? words.percentOff(percent.replace('%', '')) : words.bundle(quantity, money),
    faq: '',
  };
  const detail = table === 'faq' ? (isEnglish && answer_en) || answer : [name, name_en].find((one) => one !== title);
  return (
    <button type="button" class="list-row" onClick={props.onOpen}>
      <div>
        <b>{title}</b>
        <small>{detail}</small>
      </div>
      {figures[table]}
      <Icon name="next" />
    </button>
  );
}

/** A cell that is no number is shown as it was typed. */
function moneyText(price: string, currency: string): string {
  if (price === '' || Number.isNaN(Number(price))) return price;
  const style = {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    trailingZeroDisplay: 'stripIfInteger',
  } as const;
  return Number(price).toLocaleString('en', style);
}
