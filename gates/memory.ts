import { parseOption } from '../judge/line.js';
import type { Allergy } from '../judge/understanding.js';
import { newId } from '../memory/ids.js';
import type { Task } from '../memory/manifest.js';
import { draftRevision } from '../memory/tasks/revisions.js';
import { stillFresh } from '../memory/thread.js';
import { allergensIn, companionAllergiesAfter, retractedBy } from '../memory/tiers/allergies.js';
import { amendmentOf } from '../memory/tiers/amendment.js';
import { isAllergy } from '../memory/tiers/belief.js';
import { resurfaceDoubts } from '../memory/tiers/doubts.js';
import { habitsOf, usualOf } from '../memory/tiers/recall.js';
import type { Turn } from '../memory/turn.js';
import { emptyDraft, stillOnMenu, type Draft } from '../shop/draft.js';
import { NO_HABITS, quoteOf, type Habits, type Quote } from '../shop/quote.js';
import { leftOf, splitKey } from '../shop/stock.js';
import { Gate, pass } from './gate.js';

/** Gate 6. What do we know that fills a gap or forbids something? */
export const memory = new Gate('memory', async (turn) => {
  const { manifest, ledger, shop } = turn;
  if (manifest.tasks.some(({ kind }) => kind === 'usual')) {
    const others = manifest.tasks.filter(({ kind }) => kind !== 'usual' && kind !== 'draft');
    manifest.tasks = [...others, ...(await theUsual(turn))];
  }
  resurfaceDoubts(ledger);
  const said = manifest.tasks.flatMap((task) => (task.kind === 'note_allergies' ? task.allergies : []));
  const companions = stillFresh(turn.state.companions, turn.now)?.allergies ?? [];
  manifest.allergies = ownAllergies(
    turn,
    said.filter(({ own }) => own),
  );
  manifest.companionAllergies = companionAllergiesAfter(companions, said);

  const { draft } = manifest;
  if (!draft || !manifest.tasks.some(({ kind }) => kind === 'draft')) return pass();
  // A group would see what was filled in, and an order for somebody else is not to the customer's taste.
  // A placed order has had its defaults, and one that is taken out of it must stay out.
  const unaided = turn.isGroup || draft.forOthers || draft.replaces !== undefined;
  const habits = unaided ? NO_HABITS : withStatements(turn, habitsOf(ledger, shop));
  manifest.quote = quoteOf(shop, draft, habits, (option) => leftOf(turn.shopState.stock, `option:${option}`) === 0);
  manifest.recalled = manifest.quote.recalled.flatMap((option) => {
    const { id, modifier } = parseOption(option);
    return ledger.find(`option:${id}`, modifier === 'no' ? 'avoid' : 'prefer')?.id ?? [];
  });
  if (draft.replaces !== undefined) await noteAmendment(turn, draft, manifest.quote);
  return pass(manifest.recalled.length > 0 ? 'recalled' : undefined);
});

/** The customer's yes to a change shows what they wanted, whether or not the shop can still make it. */
async function noteAmendment(turn: Turn, draft: Draft, quote: Quote): Promise<void> {
  const revision = draftRevision(draft, quote);
  if (!turn.manifest.tasks.some((task) => task.kind === 'draft' && task.agreedTo === revision)) return;
  const placed = (await turn.books.orders()).find(({ number }) => number === draft.replaces);
  if (placed && !draft.forOthers && !draft.oneOff)
    turn.followUp({ kind: 'learning', signals: [amendmentOf(placed.quote, draft)], parent: turn.parcel.id });
}

async function theUsual(turn: Turn): Promise<Task[]> {
  const { manifest, isGroup } = turn;
  const usual = isGroup || turn.person.profile.optedOut ? undefined : usualOf(await turn.books.orders(), turn.now);
  const lines = stillOnMenu(turn.shop, usual ?? []);
  if (lines.length === 0) {
    const notice: Task = { kind: 'notice', about: isGroup ? 'private_only' : 'no_usual' };
    return manifest.draft ? [notice, { kind: 'draft' }] : [notice];
  }
  const draft = manifest.draft ?? emptyDraft(newId());
  // Asking twice does not order it twice.
  manifest.draft = { ...draft, lines: [...lines, ...(draft.repeated ? [] : draft.lines)], repeated: true };
  return [{ kind: 'draft' }];
}

/** Learning follows the reply, but a preference counts for the draft in the message that states it. */
function withStatements({ manifest }: Turn, habits: Habits): Habits {
  const stated = manifest.tasks.flatMap((task) => (task.kind === 'preference' ? task.preferences : []));
  const ids = (polarity: 'prefer' | 'avoid'): string[] =>
    stated
      .filter((one) => one.polarity === polarity && one.subject.startsWith('option:'))
      .map(({ subject }) => splitKey(subject)[1]);
  return {
    prefer: [...new Set([...ids('prefer'), ...habits.prefer.filter((id) => !ids('avoid').includes(id))])],
    avoid: [...new Set([...ids('avoid'), ...habits.avoid.filter((id) => !ids('prefer').includes(id))])],
  };
}

/** P9: what this very message states or retracts counts already. */
function ownAllergies({ manifest, ledger }: Turn, said: readonly Allergy[]): string[] {
  const ended = said.filter(({ retracted }) => retracted).flatMap((allergy) => retractedBy(ledger, allergy));
  const removedAt = manifest.tasks.flatMap((task) => (task.kind === 'remove_allergies' ? task.statedAt : []));
  const kept = ledger.all.filter((one) => isAllergy(one) && !ended.includes(one) && !removedAt.includes(one.usedAt));
  const stated = said.filter(({ retracted }) => !retracted).flatMap(allergensIn);
  return [...new Set([...kept.map(({ subject }) => splitKey(subject)[1]), ...stated])];
}
