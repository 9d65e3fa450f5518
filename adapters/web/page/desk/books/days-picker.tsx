import type { JSX } from 'preact';
import type { Period } from '../../../../../shop/books/period.js';
import { useWords } from '../../wording/language.js';

interface DaysPickerProps {
  /** Each as the bot reads it, and its label. */
  readonly presets: readonly (readonly [days: string, label: string])[];
  readonly days: string;
  /** What the bot made of `days`. */
  readonly period: Period | undefined;
  readonly onChoose: (days: string) => void;
}

export function DaysPicker({ presets, days, period, onChoose }: DaysPickerProps): JSX.Element {
  const words = useWords().books;
  const pick = (end: keyof Period, { value, validity }: HTMLInputElement): void => {
    if (!period || !value || !validity.valid) return;
    const { from, to }: Period = { ...period, [end]: value };
    onChoose(from <= to ? `${from}..${to}` : value);
  };
  return (
    <div class="days">
      <div class="choices" data-repeats>
        {presets.map(([preset, label]) => (
          <button type="button" class="chip" aria-pressed={preset === days} onClick={() => onChoose(preset)}>
            {label}
          </button>
        ))}
      </div>
      {(['from', 'to'] as const).map((end) => (
        <label>
          <small>{words[end]}</small>
          <input
            type="date"
            min="2000-01-01"
            max="2199-12-31"
            key={period?.[end]}
            defaultValue={period?.[end]}
            onChange={({ currentTarget }) => pick(end, currentTarget)}
          />
        </label>
      ))}
    </div>
  );
}
