import { parseOption } from '../../line.js';
import type { Menu } from '../menu.js';
import type { Term } from '../terms.js';
import type { Row } from './rows.js';

/** The "dressing" of "dressing, Caesar" is part of another dressing's name, but does not choose it. */
export function isOutspoken({ ids, whole, modifier }: Term, siblings: readonly Term[], menu: Menu): boolean {
  const named = siblings.filter((other) => other.whole && !other.modifier && other.ids.length === 1);
  return (
    !whole &&
    !modifier &&
    ids.every((id) =>
      named.some((other) => menu.groupOf(id) === menu.groupOf(other.ids[0] ?? '') && menu.isExclusive(id)),
    )
  );
}

/** What an option's word may mean for this row. */
export function meaningsOf(option: Term, row: Row, siblings: readonly Term[], menu: Menu): readonly string[] {
  const ids = option.ids.filter((id) => menu.takes(row.item, id));
  if (ids.length === 1) return ids;
  const step = option.entry?.step;
  if (step) {
    const now = ids.findIndex((id) => row.options.includes(id));
    const at = now >= 0 ? now : ids.findIndex((id) => menu.isDefault(id));
    const next = at < 0 && Math.abs(step) === 1 ? undefined : ids[Math.max(0, Math.min(at + step, ids.length - 1))];
    return next ? [next] : ids;
  }
  const isSpokenFor = (id: string): boolean => siblings.some((other) => other.ids.length === 1 && other.ids[0] === id);
  if (option.whole && ids.filter((id) => !isSpokenFor(id)).length === 1) return ids.filter((id) => !isSpokenFor(id));
  const present = ids.filter((id) => row.options.some((chosen) => parseOption(chosen).id === id));
  if (present.length > 0 && (row.fresh || option.modifier)) return present.slice(0, 1);
  // The same word may be in two groups. Prefer one that nothing else in the phrase speaks for, then one that is needed.
  const open = ids.filter(
    (id) => !siblings.some((other) => other.ids.length === 1 && other.ids.some((chosen) => menu.clash(id, chosen))),
  );
  const needed = open.filter((id) => menu.isEssential(id) && !row.options.some((chosen) => menu.clash(id, chosen)));
  const likeliest = [needed, open, ids].find((some) => some.length > 0) ?? [];
  return option.whole || option.modifier === 'no' ? likeliest : menu.plainest(likeliest);
}
