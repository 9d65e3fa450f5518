import { parseOption } from '../judge/line.js';
import { isUnnamed } from '../judge/safety/allergens.js';
import type { Allergy } from '../judge/understanding.js';
import { newId } from '../memory/ids.js';
import type { OrderRow } from '../memory/store/rows.js';
import { allergensIn, companionsAfter, unretracted } from '../memory/tiers/allergies.js';
import { isAllergy } from '../memory/tiers/belief.js';
import { resurfaceDoubts } from '../memory/tiers/doubts.js';
import { habitsOf } from '../memory/tiers/filling.js';
import { usualOf, withoutOverruled } from '../memory/tiers/recall.js';
import { allAllergies } from '../shop/allergy-check.js';
import { stockForDraft } from '../shop/obstacles.js';
import { newDraft, stillOnMenu } from '../shop/draft.js';
import { fillGaps, NO_HABITS, type Habits, type Recall } from '../shop/quote.js';
import { leftOf, splitKey } from '../shop/stock.js';
import { knownAllergies } from '../turn/open-work.js';
import type { Task } from '../turn/task.js';
import type { Turn } from '../turn/turn.js';
import { Gate, pass } from './gate.js';

/** Gate 6. What do we know that fills a gap or forbids something? */
export const memory = new Gate('memory', async (turn) => {
  const { manifest, customerMemories, shop } = turn;
  if (manifest.tasks.some(({ kind }) => kind === 'usual')) {
    const others = manifest.tasks.filter(({ kind }) => kind !== 'usual' && kind !== 'draft');
    manifest.tasks = [...others, ...(await theUsual(turn))];
  }
  resurfaceDoubts(customerMemories);
  const said = manifest.tasks.flatMap((task) => (task.kind === 'note_allergies' ? task.allergies : []));
  manifest.allergies = ownAllergies(
    turn,
    said.filter((allergy) => allergy.own && !isUnnamed(allergy)),
  );
  manifest.companionAllergies = [...new Set(companionsAfter(turn.health.companions, said).map(({ name }) => name))];

  const { draft } = manifest;
  if (!draft || !manifest.tasks.some(({ kind }) => kind === 'draft')) return pass();
  // A group would see what was filled in, and an order for somebody else is not to the customer's taste.
  // A placed order has had its defaults, and one that is taken out of it must stay out.
  const unaided = turn.isGroup || draft.forOthers || draft.replaces !== undefined;
  const recall: Recall = unaided
    ? NO_HABITS
    : (line) => withStatements(turn, line.item, habitsOf(customerMemories, shop, line));
  const placed = await turn.customerOrders.order(draft.replaces);
  const stock = stockForDraft(shop, turn.shopState, draft, turn.now, placed);
  manifest.filled = fillGaps(shop, draft, recall, (option) => leftOf(stock, `option:${option}`) === 0);
  manifest.recalled = manifest.filled.recalled.flatMap((option) => {
    const { id, modifier } = parseOption(option);
    return customerMemories.find(`option:${id}`, modifier === 'no' ? 'avoid' : 'prefer')?.id ?? [];
  });
  if (placed) inheritAllergies(turn, placed);
  return pass(manifest.recalled.length > 0 ? 'recalled' : undefined);
});

async function theUsual(turn: Turn): Promise<Task[]> {
  const { manifest, isGroup } = turn;
  const usual =
    isGroup || turn.person.profile.optedOut ? undefined : usualOf(await turn.customerOrders.orders(), turn.now);
  const lines = stillOnMenu(turn.shop, usual ?? []).map((line) =>
    withoutOverruled(turn.customerMemories, turn.shop, line),
  );
  if (lines.length === 0) {
    const notice: Task = { kind: 'notice', about: isGroup ? 'private_only' : 'no_usual' };
    return manifest.draft ? [notice, { kind: 'draft' }] : [notice];
  }
  const draft = manifest.draft ?? newDraft(turn.shop, newId());
  // Asking twice does not order it twice.
  manifest.draft = { ...draft, lines: [...lines, ...(draft.repeated ? [] : draft.lines)], repeated: true };
  return [{ kind: 'draft' }];
}

/** Learning follows the reply, but a preference counts for the draft in the message that states it. */
function withStatements({ manifest }: Turn, item: string, habits: Habits): Habits {
  const stated = manifest.tasks.flatMap((task) => (task.kind === 'preference' ? task.preferences : []));
  const ids = (polarity: 'prefer' | 'avoid'): string[] =>
    stated
      .filter((one) => one.polarity === polarity && (one.item ?? item) === item && one.subject.startsWith('option:'))
      .map(({ subject }) => splitKey(subject)[1]);
  return {
    prefer: [...new Set([...ids('prefer'), ...habits.prefer.filter((id) => !ids('avoid').includes(id))])],
    avoid: [...new Set([...ids('avoid'), ...habits.avoid.filter((id) => !ids('prefer').includes(id))])],
  };
}

/** P9: what this very message states or retracts counts already. */
function ownAllergies({ manifest, customerMemories, state }: Turn, said: readonly Allergy[]): string[] {
  // Declining to have one kept is no retraction, so it still holds for the draft in hand.
  const removedAt = state.order
    ? []
    : manifest.tasks.flatMap((task) => (task.kind === 'remove_allergies' ? task.statedAt : []));
  const kept = customerMemories.all.filter((one) => isAllergy(one) && !removedAt.includes(one.usedAt));
  const known = [...kept.map(({ subject }) => splitKey(subject)[1]), ...(state.order?.allergies ?? [])];
  const stated = said.filter(({ retracted }) => !retracted).flatMap(allergensIn);
  return [...new Set([...unretracted(known, said), ...stated])];
}

/** P9: a change is checked against every allergy on its order's ticket, however long ago it was mentioned. */
function inheritAllergies(turn: Turn, { allergies, draft }: OrderRow): void {
  const { manifest } = turn;
  // Those that were known before this message, and are no longer, have just been retracted.
  const accounted = [...allAllergies(manifest), ...allAllergies(knownAllergies(turn))];
  const forgotten = allergies.filter((name) => !accounted.includes(name));
  // Whose they were is no longer known, so they can be waived only in an order in which some already were.
  const whose = draft.waived?.length ? 'allergies' : 'companionAllergies';
  manifest[whose] = [...manifest[whose], ...forgotten];
}
