import { visitsOf } from '../../../bench/memory/customers.js';
import { PRACTICE, type Population } from '../../../bench/memory/populations.js';
import { Simulation } from '../../../bench/memory/simulation.js';
import type { Shop } from '../../../shop/shop.js';

/** The memories that 60 simulated regulars leave behind. */
export async function regulars(shop: Shop, changes: Partial<Population>) {
  const visits = visitsOf({ ...PRACTICE['three temperatures']!, ...changes }, 60, 7);
  return [...(await new Simulation(shop).run(visits)).memories.values()].flat();
}
