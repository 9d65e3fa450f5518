/** Returns a function that gives numbers from 0 up to 1, and the same ones in every run. */
export function seededRandom(): () => number {
  let state = 1;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Returns a function that shuffles in place, and does so the same way in every run. */
export function seededShuffle(): <T>(items: T[]) => T[] {
  const random = seededRandom();
  return (items) => {
    for (let last = items.length - 1; last > 0; last--) {
      const other = Math.floor(random() * (last + 1));
      const item = items[last]!;
      items[last] = items[other]!;
      items[other] = item;
    }
    return items;
  };
}
