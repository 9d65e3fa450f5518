import { unpackVerdict } from '../../memory/gate-verdict.js';
import { awaitsDecision } from '../../memory/matter.js';
import type { CardRow } from '../../memory/messages.js';
import type { CommitRecord } from '../../memory/store/entities/record.js';
import type { Repositories } from '../../memory/store/repositories/index.js';
import type { Memory } from '../../memory/tiers/belief.js';
import { leadingNumber } from '../../turn/commands.js';
import type { Voice } from '../wording/voice.js';
import { beliefOf } from './beliefs.js';
import type { Handler } from './handler.js';

const RECORDS_SEARCHED = 1000;
const STEPS_SHOWN = 20;

/** P5: provenance, in plain words. */
export const why: Handler = async (argument, turn, voice) => {
  const story = await turn.context.store.read((db) => storyOf(db, leadingNumber(argument).number));
  if (!story?.records.length) return { say: voice.owner.why.nothing };
  const memories = turn.manifest.role === 'owner' ? story.memories : undefined;
  const records = story.records.slice(-STEPS_SHOWN);
  const rows = records
    .map((record): CardRow => ({ label: voice.moment(record.at), detail: tell(voice, record, memories).join(' ') }))
    .filter((row, index, all) => row.detail && row.detail !== all[index - 1]?.detail);
  const plain = records.every(
    ({ detail }) => !detail.models && !detail.gates?.some((gate) => unpackVerdict(gate).verdict === 'stop'),
  );
  // An order that the owner entered has no message of a customer's behind it.
  const wasRead = plain && records.some(({ kind }) => kind !== 'decision');
  return {
    say: { text: wasRead ? voice.owner.why.read : '', card: { title: voice.owner.why.title(story.number), rows } },
  };
};

async function storyOf(
  db: Repositories,
  asked: number | undefined,
): Promise<{ number: number; records: CommitRecord[]; memories: Memory[] } | undefined> {
  const number = asked ?? (await db.numbers.latest());
  const target = await db.numbers.find(number);
  if (!target) return undefined;
  const chain = await db.provenance.latest(target.threadId, { limit: RECORDS_SEARCHED });
  const acted = chain.filter(({ detail }) => detail.actions?.some((action) => action.number === number));
  // A question may be filed in the same turn as a draft that has nothing to do with it.
  const drafts =
    target.matter && !awaitsDecision(target.matter) ? [] : acted.flatMap(({ detail }) => detail.draft ?? []);
  const direct = chain.filter((record) => acted.includes(record) || drafts.includes(record.detail.draft ?? ''));
  // A model's part is on the record of the message whose proposal it was.
  const parents = direct.flatMap(({ kind, detail }) => (kind === 'proposal' ? (detail.parent ?? []) : []));
  const records = chain.filter((record) => direct.includes(record) || parents.includes(record.detail.parcel)).reverse();
  return { number, records, memories: await db.memories.of(target.personId ?? '') };
}

/** `memories` is undefined for staff, who do not see them. */
function tell(voice: Voice, { kind, detail }: CommitRecord, memories: readonly Memory[] | undefined): string[] {
  const words = voice.owner.why;
  const verdicts = (detail.gates ?? []).map(unpackVerdict);
  const stop = verdicts.find(({ verdict }) => verdict === 'stop');
  const consent = verdicts.find(({ gate }) => gate === 'consent')?.reason;
  const { reason, probability } = verdicts.find(({ gate }) => gate === 'clarity') ?? {};
  const sureness = reason?.includes('unknown') ? words.unsure : words.sure;
  const recalled = memories?.filter(({ id }) => detail.memories?.includes(id)).map((memory) => beliefOf(voice, memory));
  return [
    ...(stop ? [words.stopped(stop.gate, stop.reason ?? '')] : []),
    ...(probability === undefined ? [] : [sureness(Math.round(probability * 100))]),
    ...(detail.models ?? []).map(({ model }) => words.model(model)),
    ...(detail.memories && consent === 'customer'
      ? [recalled?.length ? words.recalled(recalled.join(', ')) : words.recalledHidden]
      : []),
    ...(detail.draft && consent && kind !== 'decision' ? [consent === 'customer' ? words.shown : words.agreed] : []),
    ...(detail.limit === undefined ? [] : [words.limit(voice.money(detail.limit))]),
    ...(detail.actions ?? []).map(({ did, by }) =>
      did === 'asked' ? words.asked : words.action(words.did[did], words.by[by]),
    ),
  ];
}
