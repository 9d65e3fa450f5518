import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Vocabulary } from '../../vocabulary.js';
import type { Work } from './entry.js';
import { Lexicon } from './lexicon.js';

const LONGEST_PAUSE_MS = 10;

interface Prepared {
  readonly groups: Vocabulary['groups'];
  readonly lexicon: Lexicon;
}

const prepared = new WeakMap<Vocabulary['items'], Prepared>();
/** Most saves of a menu change prices or stock and no name, and keep their lexicon. */
let latest: { readonly digest: string; readonly lexicon: WeakRef<Lexicon> } | undefined;

export function lexiconOf(vocabulary: Vocabulary): Lexicon {
  for (const work = building(vocabulary); ;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export async function prepareLexicon(vocabulary: Vocabulary): Promise<void> {
  let pauseAt = 0;
  for (const work = building(vocabulary); !work.next().done;) {
    if (performance.now() < pauseAt) continue;
    await setImmediate();
    pauseAt = performance.now() + LONGEST_PAUSE_MS;
  }
}

function* building(vocabulary: Vocabulary): Work<Lexicon> {
  const { items, groups } = vocabulary;
  const ready = prepared.get(items);
  if (ready?.groups === groups) return ready.lexicon;
  const hash = createHash('sha256').update(JSON.stringify(groups));
  for (const { id, names, category } of items) yield void hash.update(JSON.stringify([id, names, category]));
  const digest = hash.digest('hex');
  const lexicon =
    (latest?.digest === digest ? latest.lexicon.deref() : undefined) ?? (yield* Lexicon.build(vocabulary));
  latest = { digest, lexicon: new WeakRef(lexicon) };
  prepared.set(items, { groups, lexicon });
  return lexicon;
}
