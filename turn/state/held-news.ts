import type { HeldNewsSlice, NewsForCustomer } from '../../memory/thread-state.js';
import { TIMING } from '../timing.js';

/** What the customer is to be told of a tap at the desk. It waits a few seconds, so that an undo can stop it. */
export class HeldNews {
  constructor(
    private readonly slice: HeldNewsSlice,
    private readonly now: number,
  ) {}

  hold(news: Omit<NewsForCustomer, 'tellAt'>): void {
    this.slice.heldNews = [...(this.slice.heldNews ?? []), { ...news, tellAt: this.now + TIMING.undo }];
  }

  /** Takes out what fits, oldest first, for the caller to say or to drop. */
  take(fits: (news: NewsForCustomer) => boolean): NewsForCustomer[] {
    const all = this.slice.heldNews ?? [];
    const rest = all.filter((news) => !fits(news));
    this.slice.heldNews = rest.length > 0 ? rest : undefined;
    return all.filter(fits);
  }
}
