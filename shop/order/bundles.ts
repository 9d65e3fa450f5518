/**
 * Chooses which bundles to make. An item gains its `worth` by going into one, and each bundle costs its `price`.
 * Items that fit the same bundles are a pool, from which the most worthy always go first.
 */
import { groupBy } from '../group-by.js';

export interface Bundle {
  readonly size: number;
  readonly price: number;
}

/** So many items that are alike, and the bundles that they fit. */
export interface Goods {
  readonly count: number;
  readonly worth: number;
  readonly bundles: readonly Bundle[];
}

/** How many items go into each bundle. */
export type Packing = Map<Bundle, number>;

export interface Packed {
  readonly packings: ReadonlyMap<Goods, Packing>;
  /** False if some bundles had to be left out of the search. */
  readonly isBest: boolean;
}

/** A few milliseconds' work, so that no order can stall a turn. */
const MOST_STEPS = 600_000;
/** Above this many, bundles are left out by halves, and then one by one. */
const FEW_BUNDLES = 12;

export function pack(goods: readonly Goods[]): Packed {
  let clusters = clustersOf(goods, promising(goods));
  let isBest = true;
  while (clusters.reduce((sum, { steps }) => sum + steps, 0) > MOST_STEPS) {
    const [hardest] = clusters.filter(({ bundles }) => bundles.length > 1).sort((a, b) => b.steps - a.steps);
    if (!hardest) break;
    const { length } = hardest.bundles;
    const kept = hardest.bundles.slice(0, length > FEW_BUNDLES ? Math.max(FEW_BUNDLES, length >> 1) : -1);
    const items = hardest.pools.flatMap((pool) => pool.items);
    clusters = [...clusters.filter((cluster) => cluster !== hardest), ...clustersOf(items, kept)];
    isBest = false;
  }
  return { packings: new Map(clusters.flatMap(({ pools }) => search(pools)).flatMap(shareOut)), isBest };
}

function costEach({ price, size }: Bundle): number {
  return price / size;
}

function countOf(items: readonly Goods[]): number {
  return items.reduce((sum, { count }) => sum + count, 0);
}

/** The bundles that can be filled at a gain, by how much their best items would gain. */
function promising(goods: readonly Goods[]): Bundle[] {
  const tallies = new Map<Bundle, { room: number; gain: number }>();
  for (const { count, worth, bundles } of goods.toSorted((a, b) => b.worth - a.worth)) {
    for (const bundle of bundles) {
      const tally = tallies.get(bundle) ?? { room: bundle.size, gain: 0 };
      const taken = Math.min(count, tally.room);
      tally.room -= taken;
      tally.gain += (taken * (worth - costEach(bundle))) / bundle.size;
      tallies.set(bundle, tally);
    }
  }
  return [...tallies]
    .filter(([, { room, gain }]) => room === 0 && gain > 0)
    .sort(([, a], [, b]) => b.gain - a.gain)
    .map(([bundle]) => bundle);
}

interface Pool {
  /** The most worthy first. */
  readonly items: readonly Goods[];
  /** The bundles that no other pool's items fit, and the others. */
  readonly own: readonly Bundle[];
  readonly shared: readonly Bundle[];
  /** So many of its first items surely go into the bundle that costs least for each. */
  readonly cheapest: Bundle;
  readonly settled: number;
  /** How many of the next might go into any. */
  readonly open: number;
}

/** Pools that are linked by bundles. Each cluster is searched apart, which keeps the searches small. */
interface Cluster {
  readonly pools: readonly Pool[];
  /** The most promising first. */
  readonly bundles: readonly Bundle[];
  readonly steps: number;
}

function clustersOf(goods: readonly Goods[], ranked: readonly Bundle[]): Cluster[] {
  let linked: { pools: Pool[]; bundles: Set<Bundle> }[] = [];
  for (const pool of poolsOf(goods, ranked)) {
    const joined = linked.filter(({ bundles }) => pool.shared.some((bundle) => bundles.has(bundle)));
    linked = linked.filter((one) => !joined.includes(one));
    const [first = { pools: [], bundles: new Set<Bundle>() }, ...others] = joined;
    for (const member of [...others.flatMap(({ pools }) => pools), pool]) {
      first.pools.push(member);
      for (const bundle of [...member.own, ...member.shared]) first.bundles.add(bundle);
    }
    linked.push(first);
  }
  return linked.map(({ pools, bundles }) => ({
    pools,
    bundles: ranked.filter((bundle) => bundles.has(bundle)),
    steps: stepsFor(pools),
  }));
}

function poolsOf(goods: readonly Goods[], ranked: readonly Bundle[]): Pool[] {
  const ranks = new Map(ranked.map((bundle, rank) => [bundle, rank]));
  const keptFor = ({ bundles }: Goods): Bundle[] => bundles.filter((bundle) => ranks.has(bundle));
  const keyOf = (one: Goods): string =>
    Uint16Array.from(keptFor(one), (bundle) => ranks.get(bundle)!)
      .sort()
      .join();
  const alike = [...groupBy(goods, keyOf).values()]
    .map((items) => ({ items: items.sort((a, b) => b.worth - a.worth), bundles: keptFor(items[0]!) }))
    .filter(({ bundles }) => bundles.length > 0);
  const uses = new Map<Bundle, number>();
  for (const { bundles } of alike) for (const bundle of bundles) uses.set(bundle, (uses.get(bundle) ?? 0) + 1);
  return alike.map(({ items, bundles }) => ({
    items,
    own: bundles.filter((bundle) => uses.get(bundle) === 1),
    shared: bundles.filter((bundle) => uses.get(bundle) !== 1),
    ...bulkOf(items, bundles),
  }));
}

/** Fills a pool's places from its most worthy items. */
function shareOut([{ items }, packing]: [Pool, Packing]): [Goods, Packing][] {
  return items.map((goods) => {
    const own: Packing = new Map();
    let loose = goods.count;
    for (const [bundle, places] of packing) {
      const count = Math.min(loose, places);
      if (count > 0) own.set(bundle, count);
      packing.set(bundle, places - count);
      loose -= count;
    }
    return [goods, own];
  });
}

/** Only a few items can be better off elsewhere: any more would fill some of the cheapest bundles, for less. */
function bulkOf(items: readonly Goods[], bundles: readonly Bundle[]): Pick<Pool, 'cheapest' | 'settled' | 'open'> {
  const cheapest = bundles.reduce((best, one) => (costEach(one) < costEach(best) ? one : best));
  const { size } = cheapest;
  const sizes = bundles.reduce((sum, one) => sum + one.size, 0);
  // Either a common multiple's worth in one bundle, or `size` whole bundles of any kinds, could be repacked.
  const elsewhere = Math.min(
    bundles.reduce((sum, one) => sum + leastCommonMultiple(one.size, size), 0),
    size * Math.max(...bundles.map((one) => one.size)) + sizes,
  );
  const gaining = countOf(items.filter(({ worth }) => worth > costEach(cheapest)));
  const settled = Math.floor(Math.max(0, gaining - elsewhere) / size) * size;
  // An item that gains nothing goes in only to fill a bundle up.
  return { cheapest, settled, open: Math.min(countOf(items), gaining + sizes) - settled };
}

function leastCommonMultiple(a: number, b: number): number {
  let [divisor, rest] = [a, b];
  while (rest > 0) [divisor, rest] = [rest, divisor % rest];
  return (a * b) / divisor;
}

function sharedIn(pools: readonly Pool[]): Bundle[] {
  return [...new Set(pools.flatMap(({ shared }) => shared))];
}

function statesOf(bundles: readonly Bundle[]): number {
  return bundles.reduce((product, { size }) => product * size, 1);
}

function stepsFor(pools: readonly Pool[]): number {
  const states = statesOf(sharedIn(pools));
  return pools.reduce(
    (steps, { own, shared, open }) =>
      steps + open * (own.length + (shared.length > 0 ? states * (shared.length + 1) + (own.length && open / 2) : 0)),
    0,
  );
}

/**
 * Pool by pool, keeps the best gain for each state. A state's digits say how full each shared bundle is, and all must
 * end full. Then it walks back from that state.
 */
function search(pools: readonly Pool[]): [Pool, Packing][] {
  const shared = sharedIn(pools);
  const states = statesOf(shared);
  const before = new Map(
    shared.map((bundle, at) => [bundle, statesBefore(bundle, statesOf(shared.slice(0, at)), states)]),
  );
  let gains: Float64Array = new Float64Array(states).fill(-Infinity, 1);
  const steps = pools.map((pool) => {
    const step = addPool(pool, gains, before);
    gains = step.gains;
    return step;
  });
  let state = 0;
  return steps.reverse().map(({ pool, walkBack }) => {
    const packing: Packing = new Map([[pool.cheapest, pool.settled]]);
    state = walkBack(state, (bundle, count) => packing.set(bundle, (packing.get(bundle) ?? 0) + count));
    return [pool, packing];
  });
}

/** For each state, the one with an item fewer in that bundle, whose digit counts `place`. */
function statesBefore({ size }: Bundle, place: number, states: number): Int32Array {
  const before = new Int32Array(states);
  for (let state = 0; state < states; state++)
    before[state] = state + (Math.floor(state / place) % size === 0 ? size - 1 : -1) * place;
  return before;
}

type Put = (bundle: Bundle, count: number) => void;

interface Step {
  readonly pool: Pool;
  readonly gains: Float64Array;
  /** Says what went where on the best way to a state, and gives the state that it came from. */
  readonly walkBack: (state: number, put: Put) => number;
}

function addPool(pool: Pool, earlier: Float64Array, before: ReadonlyMap<Bundle, Int32Array>): Step {
  const { shared, open } = pool;
  const states = earlier.length;
  const most = shared.length > 0 ? open : 0;
  const own = new OwnBundles(pool);
  const gains = new Float64Array(states).fill(-Infinity);
  /** For each state, how many items were shared; and for each number of those, which bundle took the last. */
  const [sharedCount, lastBundle] = [new Int32Array(states), new Uint16Array((most + 1) * states)];
  let [layer, next] = [earlier.slice(), new Float64Array(states)];
  for (let count = 0; count <= most; count++) {
    if (count > 0) {
      next.fill(-Infinity);
      for (const [at, bundle] of shared.entries()) {
        const [from, cost] = [before.get(bundle)!, costEach(bundle)];
        for (let state = 0; state < states; state++) {
          const gain = layer[from[state]!]! - cost;
          if (gain <= next[state]!) continue;
          next[state] = gain;
          lastBundle[count * states + state] = at;
        }
      }
      [layer, next] = [next, layer];
    }
    const { gain } = own.beside(count);
    for (let state = 0; state < states; state++) {
      if (layer[state]! + gain <= gains[state]!) continue;
      gains[state] = layer[state]! + gain;
      sharedCount[state] = count;
    }
  }
  const walkBack = (last: number, put: Put): number => {
    let state = last;
    own.fill(own.beside(sharedCount[last]!).count, put);
    for (let count = sharedCount[last]!; count > 0; count--) {
      const bundle = shared[lastBundle[count * states + state]!]!;
      put(bundle, 1);
      state = before.get(bundle)![state]!;
    }
    return state;
  };
  return { pool, gains, walkBack };
}

/** The cheapest way to put each number of a pool's items into its own bundles. */
class OwnBundles {
  /** By number of items: what the first so many are worth, what so many cost, and the last bundle that they fill. */
  private readonly worth: Float64Array;
  private readonly cost: Float64Array;
  private readonly last: Bundle[] = [];

  constructor({ items, own, settled, open }: Pool) {
    this.worth = new Float64Array(open + 1);
    let count = -settled;
    for (const goods of items) {
      const end = count + goods.count;
      for (let at = Math.max(0, count); at < Math.min(end, open); at++)
        this.worth[at + 1] = this.worth[at]! + goods.worth;
      count = end;
    }
    this.cost = new Float64Array(own.length > 0 ? open + 1 : 1).fill(Infinity, 1);
    for (const bundle of own) {
      for (let at = bundle.size; at <= open; at++) {
        const cost = this.cost[at - bundle.size]! + bundle.price;
        if (cost >= this.cost[at]!) continue;
        this.cost[at] = cost;
        this.last[at] = bundle;
      }
    }
  }

  /** With that many in shared bundles: how many more to put in its own, and what all of them gain but for the shared cost. */
  beside(shared: number): { count: number; gain: number } {
    const best = { count: 0, gain: -Infinity };
    for (let count = 0; count < this.cost.length && shared + count < this.worth.length; count++) {
      const gain = this.worth[shared + count]! - this.cost[count]!;
      if (gain > best.gain) [best.count, best.gain] = [count, gain];
    }
    return best;
  }

  fill(count: number, put: Put): void {
    for (let bundle = this.last[count]; bundle; bundle = this.last[(count -= bundle.size)]) put(bundle, bundle.size);
  }
}
