// On a large menu one word may fit thousands of items. What is worked out about such a list is kept with the list.

const SHORT = 16;
const sets = new WeakMap<readonly string[], Set<string>>();
const overlaps = new WeakMap<readonly string[], WeakMap<readonly string[], readonly string[]>>();

export function kept<Key extends object, Value>(cache: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

export function holds(ids: readonly string[], id: string): boolean {
  return ids.length <= SHORT ? ids.includes(id) : kept(sets, ids, () => new Set(ids)).has(id);
}

/** Most lists stay short, and a copy has no room to spare. A long one grows in place. */
export function withId(ids: readonly string[], id: string): readonly string[] {
  if (holds(ids, id)) return ids;
  if (ids.length < SHORT) return ids.concat(id);
  (ids as string[]).push(id);
  sets.get(ids)?.add(id);
  return ids;
}

/** A list that has stopped growing, without what was kept for it. */
export function settled(ids: readonly string[]): readonly string[] {
  return ids.length > SHORT ? ids.slice() : ids;
}

export function common(first: readonly string[], second: readonly string[]): readonly string[] {
  const [fewer, more] = first.length <= second.length ? [first, second] : [second, first];
  const overlap = (): string[] => fewer.filter((id) => holds(more, id));
  if (fewer.length <= SHORT) return overlap();
  const withFewer = kept(overlaps, fewer, () => new WeakMap<readonly string[], readonly string[]>());
  return kept(withFewer, more, overlap);
}

export function overlap(first: readonly string[], second: readonly string[]): boolean {
  return common(first, second).length > 0;
}
