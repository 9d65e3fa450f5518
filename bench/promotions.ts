// The search for the best price on random orders, in CPU time: npx tsx bench/promotions.ts
import { bestSavings, type Deal } from '../shop/order/promotions.js';
import { Dice } from './memory/dice.js';

const ORDERS = 300;
const dice = new Dice(1);
const upTo = (most: number) => 1 + Math.floor(dice.next() * most);
const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

const kinds = {
  'usual: 3 bundles, 6 lines of up to 12': { bundles: 3, size: 6, lines: 6, quantity: 12 },
  'large: 4 bundles, 20 lines of up to 100': { bundles: 4, size: 12, lines: 20, quantity: 100 },
  'tangled: 12 bundles, 50 lines of up to 999': { bundles: 12, size: 12, lines: 50, quantity: 999 },
  'the limits: 200 bundles of up to 12': { bundles: 200, size: 12, lines: 50, quantity: 999 },
  'the limits: 200 bundles of up to 999': { bundles: 200, size: 999, lines: 50, quantity: 999 },
};

const table: Record<string, object> = {};
for (const [kind, most] of Object.entries(kinds)) {
  const runs = Array.from({ length: ORDERS }, () => {
    const deals = Array.from({ length: most.bundles }, (): Deal => {
      const quantity = 1 + upTo(most.size - 1);
      const offer = { kind: 'bundle', quantity, price: quantity * (3000 + upTo(1500)) } as const;
      return { name: '', nameEn: undefined, items: [], offer };
    });
    const share = dice.pick([0.02, 0.1, 0.5, 0.9, 1]);
    const lots = Array.from({ length: most.lines }, () => ({
      quantity: upTo(most.quantity),
      each: 3500 + upTo(2000),
      extras: 0,
      deals: deals.filter(() => dice.chance(share)),
    }));
    const start = cpuMs();
    const { isBest } = bestSavings(lots);
    return { ms: cpuMs() - start, isBest };
  }).sort((a, b) => a.ms - b.ms);
  table[kind] = {
    'median ms': Number(runs[ORDERS / 2]!.ms.toFixed(1)),
    'worst ms': Math.round(runs.at(-1)!.ms),
    'surely the lowest': `${runs.filter(({ isBest }) => isBest).length} of ${ORDERS}`,
  };
}
console.table(table);
