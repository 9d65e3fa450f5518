import { nextGap } from '../shop/quote.js';
import { bookingRevision, draftRevision, withdrawalRevision } from '../turn/revisions.js';
import { isAct, type Act } from '../turn/task.js';
import type { Turn } from '../turn/turn.js';
import { Gate, pass } from './gate.js';

/** Gate 8. Whose yes does it need: nobody's, the customer's, the owner's? (P2) */
export const consent = new Gate('consent', (turn) => {
  const { manifest } = turn;
  let asking = false;
  manifest.tasks = manifest.tasks.map((task) => {
    if (!isAct(task)) return task;
    if (!hasAgreed(turn, task)) return { ...task, needs: 'customer' };
    if (task.ruling === 'auto') return { ...task, needs: 'nobody' };
    if (asking) return { kind: 'refuse', act: task, obstacle: { why: 'already_waiting' } };
    asking = true;
    return { ...task, needs: 'owner' };
  });
  return pass(manifest.tasks.find(isAct)?.needs ?? 'nobody');
});

/** A yes counts only for exactly what was shown, so a changed price or draft is shown again. */
function hasAgreed({ manifest: { draft, quote, booking }, shop }: Turn, act: Act): boolean {
  switch (act.kind) {
    case 'draft':
      return !!draft && !!quote && !nextGap(shop, draft, quote) && act.agreedTo === draftRevision(draft, quote);
    case 'reserve':
      return booking?.at !== undefined && !!booking.people && act.agreedTo === bookingRevision(booking);
    case 'withdraw':
      return act.agreedTo === withdrawalRevision(act.number);
    // Asking for these is consent enough.
    case 'give_discount':
    case 'give_refund':
    case 'use_tool':
      return true;
  }
}
