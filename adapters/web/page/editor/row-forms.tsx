import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  type Edit,
  type Entry,
  type Listing,
  listIn,
  type SettingTree,
  type TableName,
  type Values,
} from '../../../../shop/editing/edit.js';
import { Segments } from '../parts/controls.js';
import { Allergens } from './allergens.js';
import { Chips, Choice, Group, More, Spans, Text, Toggle } from './fields.js';
import { Form, useForm } from './form.js';
import { Picture } from './picture.js';
import { Picker } from './search.js';
import { useEditorWords, useTitleOf } from './wording.js';

const DAY_KEYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const MOST_SUGGESTED = 40;

type Offered = Pick<Listing, 'categories' | 'groups' | 'items' | 'isExport'>;
const NOTHING: Offered = { categories: [], groups: [], items: [], isExport: false };

function Names(): JSX.Element {
  const { columns } = useEditorWords();
  return (
    <>
      <Text path="name" label={columns.name} required />
      <Text path="name_en" label={columns.name_en} />
    </>
  );
}

function Aliases(): JSX.Element {
  const { columns, row } = useEditorWords();
  return <Text path="aliases" kind="lines" label={columns.aliases} hint={row.aliasesHint} />;
}

function Hours(): JSX.Element {
  const form = useForm();
  return (
    <Group path="hours" label={useEditorWords().columns.hours}>
      <Spans value={form.text('hours')} onText={(text) => form.set('hours', text)} />
    </Group>
  );
}

function ItemFields({ categories, groups }: Offered): JSX.Element {
  const [form, titleOf, { columns, row }] = [useForm(), useTitleOf(), useEditorWords()];
  const takeEnglishName = (name: string): void =>
    form.set('category_en', categories.find((category) => category.name === name)?.name_en ?? '');
  const chosenGroups = listIn(form.text('options'));
  return (
    <>
      <div class="card">
        <Names />
        <div class="editor-halves">
          <Text path="price" kind="number" label={columns.price} required />
          <Text
            path="category"
            label={columns.category}
            suggestions={categories.map(({ name = '' }) => name)}
            onText={takeEnglishName}
          />
        </div>
        <Picture />
      </div>
      <div class="card">
        <Allergens />
        {groups.length + chosenGroups.length > 0 && (
          <Group path="options" label={columns.options}>
            <Chips
              options={groups.map(({ name, options }) => [
                name,
                options.slice(0, 3).map(titleOf).join(' / ') + (options.length > 3 ? '…' : ''),
              ])}
              chosen={chosenGroups}
              onChange={(names) => form.set('options', names.join('|'))}
            />
          </Group>
        )}
        <Aliases />
      </div>
      <More>
        <Text path="stock" kind="number" label={columns.stock} hint={row.stockHint} />
        <Text path="lead_hours" kind="number" label={columns.lead_hours} />
        <Text path="category_en" label={columns.category_en} />
        <Toggle path="unit" label={columns.unit} hint={row.unitHint} on="kg" off="" />
        <Hours />
      </More>
    </>
  );
}

function OptionFields({ groups }: Offered): JSX.Element {
  const [form, { columns, row }] = [useForm(), useEditorWords()];
  const takeRule = (name: string): void => {
    const group = groups.find((one) => one.name.toLowerCase() === name.trim().toLowerCase());
    if (group) form.set('choose', group.choose);
  };
  return (
    <>
      <div class="card">
        <Names />
        <Text path="price" label={row.extraPrice} hint={row.extraPriceHint} />
        <Toggle path="default" label={columns.default} off="" />
      </div>
      <div class="card">
        <Text
          path="group"
          label={columns.group}
          hint={row.groupHint}
          suggestions={groups.map(({ name }) => name)}
          onText={takeRule}
          required
        />
        <Choice path="choose" label={columns.choose} options={row.choose} />
      </div>
      <div class="card">
        <Allergens />
        <Aliases />
      </div>
    </>
  );
}

function FaqFields(): JSX.Element {
  const { columns, row } = useEditorWords();
  return (
    <div class="card">
      <Text path="questions" kind="lines" label={columns.questions} hint={row.questionsHint} required />
      <Text path="answer" kind="paragraph" label={columns.answer} required />
      <Text path="answer_en" kind="paragraph" label={columns.answer_en} />
    </div>
  );
}

function PromotionFields({ categories, items }: Offered): JSX.Element {
  const [form, titleOf, { columns, row, days }] = [useForm(), useTitleOf(), useEditorWords()];
  const [offer, setOffer] = useState(form.text('percent') ? 'percent' : 'bundle');
  const [picked, setPicked] = useState(items);
  const covered = listIn(form.text('items'));
  const chooseOffer = (kind: string): void => {
    if (kind !== offer) for (const column of ['quantity', 'price', 'percent']) form.set(column, '');
    setOffer(kind);
  };
  const cover = (entry: Entry): void => {
    setPicked([...picked.filter(({ key }) => key !== entry.key), entry]);
    form.set('items', [...new Set([...covered, entry.key])].join('|'));
  };
  return (
    <>
      <div class="card">
        <Names />
        <Segments label={row.offer} options={Object.entries(row.offers)} value={offer} onChoose={chooseOffer} />
        {offer === 'percent' ? (
          <Text path="percent" kind="number" label={columns.percent} required />
        ) : (
          <div class="editor-halves">
            <Text path="quantity" kind="number" label={columns.quantity} required />
            <Text path="price" kind="number" label={row.bundlePrice} required />
          </div>
        )}
      </div>
      <div class="card">
        <Group path="items" label={columns.items}>
          <Chips
            options={[
              ['all', row.everything],
              ...categories
                .slice(0, MOST_SUGGESTED)
                .map((category) => [category.name ?? '', titleOf(category)] as const),
              ...picked
                .filter(({ key }) => covered.includes(key))
                .map(({ key, values }) => [key, titleOf(values)] as const),
            ]}
            chosen={covered}
            onChange={(names) => form.set('items', names.join('|'))}
          />
          <Picker table="menu" label={row.findItem} waits onPick={cover} />
        </Group>
      </div>
      <div class="card">
        <div class="editor-halves">
          <Text path="from" kind="date" label={columns.from} />
          <Text path="until" kind="date" label={columns.until} />
        </div>
        <Group path="days" label={columns.days}>
          <Chips
            options={DAY_KEYS.map((day, at) => [day, days[at] ?? day])}
            chosen={form.text('days').split(', ').filter(Boolean)}
            onChange={(chosen) => form.set('days', chosen.join(', '))}
          />
        </Group>
        <Hours />
      </div>
    </>
  );
}

const FIELDS = { menu: ItemFields, options: OptionFields, faq: FaqFields, promotions: PromotionFields };

interface RowFormProps {
  readonly table: TableName;
  /** With no key it is a new row, which starts with these values. */
  readonly entry: Pick<Entry, 'values'> & Partial<Entry>;
  readonly offered?: Offered;
  readonly onClose: (isSaved: boolean) => void;
}

export function RowForm({ table, entry: { key, values }, offered = NOTHING, onClose }: RowFormProps): JSX.Element {
  const [words, titleOf, Fields] = [useEditorWords().list, useTitleOf(), FIELDS[table]];
  const editOf = (from: SettingTree, typed: SettingTree): Edit =>
    key === undefined
      ? { kind: 'add', table, to: tidied(typed) }
      : { kind: 'change', table, key, from: from as Values, to: tidied(typed) };
  return (
    <Form
      title={key === undefined ? words.add[table] : titleOf(values)}
      initial={values as SettingTree}
      editOf={editOf}
      removalOf={key === undefined ? undefined : (from) => ({ kind: 'remove', table, key, from: from as Values })}
      onClose={onClose}
    >
      {offered.isExport && <p class="editor-note">{words.isExport}</p>}
      <Fields {...offered} />
    </Form>
  );
}

/** Without the blank lines of a list. */
function tidied(typed: SettingTree): Values {
  const cells = Object.entries(typed as Values).map(([column, cell = '']) => {
    const parts = column === 'aliases' || column === 'questions' ? listIn(cell) : [cell];
    return [column, parts.flatMap((part) => part.trim() || []).join('|')];
  });
  return Object.fromEntries(cells);
}
