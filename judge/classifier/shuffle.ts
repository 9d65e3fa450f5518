/** Returns a function that shuffles in place, and does so the same way in every run. */
export function seededShuffle(): <T>(items: T[]) => T[] {
  let state = 1;
  return (items) => {
    for (let last = items.length - 1; last > 0; last--) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      const other = Math.floor((state / 2 ** 32) * (last + 1));
      const item = items[last]!;
      items[last] = items[other]!;
      items[other] = item;
    }
    return items;
  };
}
