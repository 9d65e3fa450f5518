import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon.js';

export function Switch({ label, on, onToggle }: { label: string; on: boolean; onToggle: () => void }): JSX.Element {
  return <button type="button" role="switch" class="switch" aria-label={label} aria-checked={on} onClick={onToggle} />;
}

interface SegmentsProps<T> {
  readonly label: string;
  readonly options: readonly (readonly [value: T, label: ComponentChildren])[];
  readonly value: T;
  readonly onChoose: (value: T) => void;
}

export function Segments<T>({ label, options, value, onChoose }: SegmentsProps<T>): JSX.Element {
  return (
    <div class="segments" role="group" data-repeats aria-label={label}>
      {options.map(([option, name]) => (
        <button type="button" aria-pressed={option === value} onClick={() => onChoose(option)}>
          {name}
        </button>
      ))}
    </div>
  );
}

export function Badge({ count }: { count: number }): JSX.Element | null {
  return count > 0 ? <span class="badge">{count}</span> : null;
}

export function Empty({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** A titled list that is left out while it has nothing in it. */
export function Section({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: string;
  children: readonly JSX.Element[];
}): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <section class="section" aria-label={title}>
      <h2>
        {title} <span>{children.length}</span>
      </h2>
      {hint && <p class="hint">{hint}</p>}
      <div class="cards">{children}</div>
    </section>
  );
}

export function Caption({ title, hint }: { title: string; hint: string }): JSX.Element {
  return (
    <div>
      <h2>{title}</h2>
      <p class="hint">{hint}</p>
    </div>
  );
}
