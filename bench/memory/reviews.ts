import { doubtOf, type Memory } from '../../memory/tiers/belief.js';
import { valueOfAnswer } from '../../memory/tiers/doubts.js';
import { itemsMeant, review, type Review } from '../../memory/tiers/review.js';
import { Dice } from './dice.js';
import type { Simulation } from './simulation.js';

const ANSWERS_A_DAY = 3;

type Morning = (simulation: Simulation) => void;

/** By how the day's doubts are picked. */
export const OWNERS: Readonly<Record<string, (seed: number) => Morning | undefined>> = {
  'no answers': () => undefined,
  'at random': (seed) => {
    const dice = new Dice(seed);
    return answering(() => dice.next());
  },
  'chosen by value': () =>
    answering((memory, { memories, shop, outlook }) =>
      valueOfAnswer(memory, memories.get(memory.personId)!, shop, outlook),
    ),
};

function answering(rank: (memory: Memory, simulation: Simulation) => number): Morning {
  return (simulation) => {
    const { outlook, shop, memories } = simulation;
    const isOpen = (memory: Memory): boolean =>
      (memory.doubtAt ?? Infinity) <= outlook.now && !!doubtOf(memory, outlook);
    const ranked = [...memories.values()]
      .flat()
      .filter(isOpen)
      .map((memory) => ({ memory, rank: rank(memory, simulation) }))
      .sort((a, b) => b.rank - a.rank);
    for (const { memory } of ranked.slice(0, ANSWERS_A_DAY)) {
      const answer = { memoryId: memory.id, shown: memory.answers, ...truthAbout(memory, simulation) };
      simulation.change(memory.personId, (known) => void review(known, shop, answer, { parcelId: '' }));
    }
  };
}

/** The owner knows what each regular has liked up to their last visit, and answers about the items that are named. */
function truthAbout(memory: Memory, { seen, memories, shop, outlook }: Simulation): Pick<Review, 'verdict' | 'option'> {
  const items = itemsMeant({ all: memories.get(memory.personId)!, outlook }, shop, memory);
  const visits = seen.get(memory.personId)!;
  const asked = visits.filter(({ item }) => items?.includes(item) ?? true);
  const habits = new Set(asked.map(({ habit }) => habit));
  const { kind, habit } = visits.at(-1)!;
  if (kind === 'by item' && habits.size > 1) return { verdict: 'later' };
  const truth = kind === 'by item' ? [...habits][0] : habit;
  if (!truth) return { verdict: 'forget' };
  return memory.subject === `option:${truth}`
    ? { verdict: 'confirm' }
    : { verdict: 'correct', option: `option:${truth}` };
}
