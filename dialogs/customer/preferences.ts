import { parseOption } from '../../judge/line.js';
import { learn } from '../../memory/tiers/learning.js';
import { EMBEDDED_JUDGE } from '../../memory/tiers/outlook.js';
import type { Claim, Signal } from '../../memory/tiers/signal.js';
import type { Draft } from '../../shop/draft.js';
import type { Quote } from '../../shop/quote.js';
import type { Turn } from '../../turn/turn.js';
import { study, studyAside } from '../model/study.js';
import { Resolver } from '../resolver.js';
import { askOwner } from './hand-over.js';

/** Learning follows the reply, in a Parcel of its own. */
export const preferences = new Resolver('learning', {
  preference: ({ preferences: stated }, turn, voice) => {
    const { words } = voice;
    if (turn.person.profile.optedOut) return { say: words.preferenceNotKept };
    const claims = stated.map(({ subject, polarity, item, probability }): Claim => ({
      kind: 'claim',
      subject,
      polarity,
      item,
      evidence: 'stated',
      judged: { probability, ...EMBEDDED_JUDGE },
      observationId: turn.parcel.id,
    }));
    const isStudied = studyAside(turn, claims);
    if (!isStudied) teach(turn, claims);
    // A taste that the menu has no word for cannot be noted, so a person hears of it (P13).
    if (!isStudied && claims.length === 0 && turn.manifest.tasks.length === 1) return askOwner(turn, voice, turn.text);
    // These are the customer's own words, so they may be said back (P6).
    const things = stated.map(({ subject, polarity }) =>
      polarity === 'avoid' ? words.modifiers.no(voice.nameOf(subject)) : voice.nameOf(subject),
    );
    return { say: things.length > 0 ? words.preferenceNoted(things.join(', ')) : words.noted };
  },

  study: async (_, turn) => {
    if (turn.form.kind === 'study') await study(turn, turn.form);
    return {};
  },

  learn: (_, turn) => {
    const { form } = turn;
    if (form.kind !== 'learning' || turn.person.profile.optedOut) return {};
    for (const signal of form.signals) learn(turn.customerMemories, turn.shop, signal, form.parent ?? turn.parcel.id);
    return {};
  },
});

export function teach(turn: Turn, signals: readonly Signal[]): void {
  if (signals.length > 0 && !turn.person.profile.optedOut)
    turn.followUp({ kind: 'learning', signals, parent: turn.parcel.id });
}

/** An order for somebody else, or "just today", teaches nothing. Nor does a change, whose order has taught already. */
export function learnFromOrder(turn: Turn, draft: Draft, quote: Quote): void {
  if (draft.forOthers || draft.oneOff || draft.replaces !== undefined) return;
  const options = [...new Set(quote.lines.flatMap((line) => line.options))];
  const chosen = draft.repeated ? [] : [...new Set(draft.lines.flatMap((line) => line.options))];
  // A default was undone only if an item that takes it is still in the order.
  const groups = draft.lines.flatMap(({ item }) => turn.shop.items.get(item)?.groups ?? []).map(({ id }) => id);
  const supplied = [...new Set([...(turn.state.order?.supplied ?? []), ...quote.recalled])].filter((option) =>
    groups.includes(turn.shop.options.get(parseOption(option).id)?.group ?? ''),
  );
  const lines = quote.lines.map(({ item, options: had }, n) => ({
    item,
    options: had,
    chosen: draft.repeated ? [] : (draft.lines[n]?.options ?? []),
  }));
  teach(turn, [
    { kind: 'order', items: [...new Set(lines.map(({ item }) => item))], chosen, options, lines, supplied },
  ]);
}
