// On a large menu one word may fit thousands of items. What is worked out about such a list is kept with the list.

const SHORT = 8;
const sets = new WeakMap<readonly string[], Set<string>>();
const overlaps = new WeakMap<readonly string[], WeakMap<readonly string[], readonly string[]>>();

export function kept<Key extends object, Value>(cache: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key)!;
}

export function holds(ids: readonly string[], id: string): boolean {
  return ids.length <= SHORT ? ids.includes(id) : kept(sets, ids, () => new Set(ids)).has(id);
}

export function addOnce(ids: string[], id: string): void {
  if (holds(ids, id)) return;
  ids.push(id);
  sets.get(ids)?.add(id);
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
