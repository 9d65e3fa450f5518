import { modelAllowances } from '../../memory/budget.js';
import type { Claim } from '../../memory/tiers/signal.js';
import { offeringOf } from '../../shop/stock.js';
import { namesOf } from '../../shop/vocabulary.js';
import type { Judgement } from '../../turn/models.js';
import type { Turn } from '../../turn/turn.js';
import type { Words } from './words.js';

/** Whoever fills the role, memories are bound to `judge:remote` and its version. */
const REMOTE = 'remote';

const LABELS = {
  prefer: 'They like it or want it as a rule, beyond this order.',
  avoid: 'They dislike it or refuse it as a rule, beyond this order.',
  one_off: 'It is only for this order, is about somebody else, or states no taste for it.',
};

/** Each claim with the remote judge's probability, which is only a pseudo-count. Where that fails, the embedded judge's stays. */
export async function judgedRemotely(turn: Turn, words: Words, claims: readonly Claim[]): Promise<Claim[]> {
  const judgements = await Promise.all(claims.map(({ subject }) => judgementOn(turn, words, subject)));
  const version = judgements.findLast((judgement) => judgement)?.version;
  if (version === undefined) return [...claims];
  await noteVersion(turn, version);
  return claims.map((claim, index) => {
    const judgement = judgements[index];
    const probability = judgement?.probabilities[claim.polarity] ?? 0;
    const isSound = judgement?.version === version && probability >= 0 && probability <= 1;
    return isSound ? { ...claim, judged: { probability, by: REMOTE, version } } : claim;
  });
}

async function judgementOn(turn: Turn, words: Words, subject: string): Promise<Judgement | undefined> {
  const { context, shop, person, now, provenanceDraft } = turn;
  const offering = offeringOf(shop, subject);
  if (!context.remoteJudge || !offering) return undefined;
  if (!(await context.store.reserve(modelAllowances(shop, person.id, now, 'judge')))) return undefined;
  const question = `A customer wrote this to a shop. What does it say of their own taste for ${JSON.stringify(namesOf(offering).join(' / '))}?`;
  const judgement = await context.remoteJudge.choose(question, words.masked, LABELS);
  if (judgement?.usage) provenanceDraft.usage.push(judgement.usage);
  return judgement;
}

/**
 * A new version is a tool change. It is committed before the signals that it judged are learnt,
 * so those are bound to it and only the earlier version's memories join the review queue.
 */
async function noteVersion(turn: Turn, version: string): Promise<void> {
  const { judges } = turn.shopState;
  const earlier = judges[REMOTE];
  if (earlier === version) return;
  turn.change({ kind: 'put', table: 'setting', row: { id: 'judges', value: { ...judges, [REMOTE]: version } } });
  if (earlier === undefined) return;
  const bound = await turn.context.store.read((db) => db.memories.boundTo(`judge:${REMOTE}`, earlier));
  for (const { id } of bound)
    turn.change({ kind: 'update', table: 'memory', where: { id }, set: { doubtAt: turn.now } });
}
