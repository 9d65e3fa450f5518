import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { SettingValue } from '../../../../shop/editing/edit.js';
import { Segments, Switch } from '../parts/controls.js';
import { Icon } from '../parts/icon.js';
import { keysOf, type Path, useForm } from './form.js';
import { useProblemText } from './problems.js';
import { useEditorWords } from './wording.js';

export interface FieldProps {
  readonly path: Path;
  readonly label: string;
  readonly hint?: string | undefined;
}

/** What the check said of this field, or of anything within it. */
export function Faults({ path }: { path: Path }): JSX.Element {
  const [{ problems }, textOf, name] = [useForm(), useProblemText(), keysOf(path).join('.')];
  const own = problems.filter(({ field }) => field === name || field?.startsWith(`${name}.`));
  return (
    <>
      {own.map((problem) => (
        <p class="editor-fault">{textOf(problem, true)}</p>
      ))}
    </>
  );
}

/** Several controls under one label. */
export function Group({ path, label, hint, children }: FieldProps & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="editor-field" role="group" aria-label={label}>
      <h3>{label}</h3>
      {children}
      {hint && <p class="hint">{hint}</p>}
      <Faults path={path} />
    </div>
  );
}

interface TextProps extends FieldProps {
  /** `lines`: a list, one on each line. */
  readonly kind?: 'text' | 'number' | 'date' | 'paragraph' | 'lines';
  readonly required?: boolean;
  readonly suggestions?: readonly string[];
  readonly onText?: (text: string) => void;
}

export function Text({ path, label, hint, kind = 'text', required, suggestions, onText }: TextProps): JSX.Element {
  const [form, id] = [useForm(), useId()];
  const common = {
    id,
    required,
    value: kind === 'lines' ? form.text(path).replaceAll('|', '\n') : form.text(path),
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) => {
      form.set(path, kind === 'lines' ? value.replaceAll('\n', '|') : value);
      onText?.(value);
    },
  };
  return (
    <div class="editor-field">
      <label for={id}>{label}</label>
      {kind === 'paragraph' || kind === 'lines' ? (
        <textarea {...common} rows={3} />
      ) : (
        <input
          {...common}
          type={kind === 'date' ? 'date' : 'text'}
          inputMode={kind === 'number' ? 'decimal' : undefined}
          list={suggestions && `${id}-list`}
          autocomplete="off"
        />
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((value) => (
            <option value={value} />
          ))}
        </datalist>
      )}
      {hint && <p class="hint">{hint}</p>}
      <Faults path={path} />
    </div>
  );
}

export function SwitchRow(props: {
  label: string;
  hint?: string | undefined;
  on: boolean;
  onToggle: () => void;
}): JSX.Element {
  return (
    <div class="editor-pair">
      <div>
        <h3>{props.label}</h3>
        {props.hint && <p class="hint">{props.hint}</p>}
      </div>
      <Switch label={props.label} on={props.on} onToggle={props.onToggle} />
    </div>
  );
}

export function Toggle(props: FieldProps & { on?: SettingValue; off?: string }): JSX.Element {
  const { path, label, hint, on = 'yes', off = 'no' } = props;
  const form = useForm();
  const isOn = form.get(path) !== off;
  return <SwitchRow label={label} hint={hint} on={isOn} onToggle={() => form.set(path, isOn ? off : on)} />;
}

export function Choice(props: FieldProps & { options: Readonly<Record<string, string>> }): JSX.Element {
  const form = useForm();
  return (
    <Group {...props}>
      <Segments
        label=""
        options={Object.entries(props.options)}
        value={form.text(props.path)}
        onChoose={(value) => form.set(props.path, value)}
      />
    </Group>
  );
}

interface ChipsProps {
  readonly options: readonly (readonly [value: string, label: string])[];
  readonly chosen: readonly string[];
  readonly onChange: (chosen: string[]) => void;
}

/** What is chosen and is not among the options is shown too, so that it can be taken off. */
export function Chips({ options, chosen, onChange }: ChipsProps): JSX.Element {
  const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  const others = chosen.filter((one) => !options.some(([value]) => isSame(value, one)));
  return (
    <div class="editor-chips">
      {[...options, ...others.map((one) => [one, one] as const)].map(([value, label]) => {
        const rest = chosen.filter((one) => !isSame(one, value));
        const isChosen = rest.length < chosen.length;
        return (
          <button
            key={value}
            type="button"
            class="chip"
            aria-pressed={isChosen}
            onClick={() => onChange(isChosen ? rest : [...rest, value])}
          >
            {label}
          </button>
        );
      })}
    </div>
  );
}

interface RowsProps<T> {
  readonly rows: readonly T[];
  readonly onChange: (rows: T[]) => void;
  readonly fresh: T;
  readonly addLabel: string;
  readonly children: (row: T, change: (row: T) => void) => ComponentChildren;
}

/** A list that grows and shrinks. */
export function Rows<T>({ rows, onChange, fresh, addLabel, children }: RowsProps<T>): JSX.Element {
  const words = useEditorWords().form;
  return (
    <>
      {rows.map((row, at) => (
        <div class="editor-row">
          {children(row, (changed) => onChange(rows.with(at, changed)))}
          <button
            type="button"
            class="button round quiet"
            aria-label={words.remove}
            onClick={() => onChange(rows.toSpliced(at, 1))}
          >
            <Icon name="cross" />
          </button>
        </div>
      ))}
      <button type="button" class="editor-link" onClick={() => onChange([...rows, fresh])}>
        + {addLabel}
      </button>
    </>
  );
}

interface BoxProps {
  readonly type: 'time' | 'date' | 'number';
  readonly label: string;
  readonly value: string;
  readonly onText: (text: string) => void;
}

/** One input in a row of a list. */
export function Box({ type, label, value, onText }: BoxProps): JSX.Element {
  const isNumber = type === 'number';
  return (
    <label>
      {isNumber && <small>{label}</small>}
      <input
        required
        type={isNumber ? 'text' : type}
        inputMode={isNumber ? 'decimal' : undefined}
        aria-label={label}
        value={value}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
      />
    </label>
  );
}

/** Hours such as `08:00-12:00, 13:00-17:00`. */
export function Spans({ value, onText }: { value: string; onText: (text: string) => void }): JSX.Element {
  const words = useEditorWords().form;
  const spans = value ? value.split(', ').map((span) => span.split('-')) : [];
  const fresh = spans.length > 0 ? ['', ''] : ['09:00', '17:00'];
  return (
    <Rows
      rows={spans}
      fresh={fresh}
      addLabel={words.addSpan}
      onChange={(all) => onText(all.map((span) => span.join('-')).join(', '))}
    >
      {([from = '', until = ''], change) => (
        <>
          <Box type="time" label={words.from} value={from} onText={(time) => change([time, until])} />
          <Box type="time" label={words.until} value={until} onText={(time) => change([from, time])} />
        </>
      )}
    </Rows>
  );
}

export function More({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <details class="editor-more">
      <summary>{useEditorWords().form.more}</summary>
      <div class="card">{children}</div>
    </details>
  );
}
