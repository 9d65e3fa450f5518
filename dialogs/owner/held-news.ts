import type { Turn } from '../../turn/turn.js';
import type { Resolution } from '../resolver.js';

/** The timer sends what is due. Anything else that speaks to the customer sends it all first, to keep things in order. */
export function tellHeldNews(turn: Turn): Resolution {
  const due = turn.heldNews.take(({ tellAt }) => turn.form.kind !== 'timer' || tellAt <= turn.now);
  for (const { reply, urgency } of due) turn.say(reply, urgency);
  return {};
}
