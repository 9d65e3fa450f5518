import type { Customer, Visit } from './customers.js';

/** What a policy did with the gaps that customers left. */
export class Tally {
  gaps = 0;
  right = 0;
  wrong = 0;

  count({ names, wants }: Visit, filled: string | undefined): void {
    if (names) return;
    this.gaps++;
    if (filled === wants) this.right++;
    else if (filled !== undefined) this.wrong++;
  }
}

/** What ends up in the order when `filled` is the default. */
function ordered({ names, corrects, wants }: Visit, filled: string | undefined): string {
  return names || corrects ? wants : (filled ?? wants);
}

export const BASELINES: Record<string, (customer: Customer, tally: Tally) => void> = {
  'repeat the last choice'({ visits }, tally) {
    let last: string | undefined;
    for (const visit of visits) {
      tally.count(visit, last);
      last = ordered(visit, last);
    }
  },

  // As a perfect extractor would keep it: it hears statements, and leaves alone an order said to be for others.
  'overwrite a note'({ visits }, tally) {
    let note: string | undefined;
    for (const visit of visits) {
      if (visit.states) note = visit.habit;
      const own = visit.forOthers !== 'said';
      tally.count(visit, own ? note : undefined);
      if (own) note = ordered(visit, note);
    }
  },
};
