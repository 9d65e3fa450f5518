import type { JSX } from 'preact';

type TextFieldProps = { label: string; hint?: string; value: string; onType: (text: string) => void } & Pick<
  JSX.InputHTMLAttributes,
  'type' | 'required' | 'placeholder' | 'maxLength' | 'inputMode'
>;

export function TextField({ label, hint, onType, ...input }: TextFieldProps): JSX.Element {
  return (
    <div class="labelled">
      <label class="labelled">
        <b>{label}</b>
        <input
          {...input}
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => onType(event.currentTarget.value)}
        />
      </label>
      {hint && <small>{hint}</small>}
    </div>
  );
}

export function Consent({ label, onChange }: { label: string; onChange: (isGiven: boolean) => void }): JSX.Element {
  return (
    <label class="consent">
      <input type="checkbox" onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function submitting(submit: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    submit();
  };
}
