import { wishToActOn } from '../../judge/intent/bars.js';
import { besideLines, withoutLines } from '../../judge/rewording.js';
import type { OrderReading } from '../../judge/understanding.js';
import { messageKey } from '../../memory/message-ids.js';
import { localTime } from '../../shop/calendar.js';
import { writtenAt } from '../state/arrivals.js';
import type { Task } from '../task.js';
import { stillFresh } from '../timing.js';
import type { Turn } from '../turn.js';
import type { Heard } from './hear.js';

/** An edited message takes back what it ordered, from the draft or the order just placed, and orders what it says now. */
export async function hearEdit(turn: Turn): Promise<Heard | undefined> {
  const { message, manifest, state, context, address, shop, now } = turn;
  if (message?.content.kind !== 'edit' || !message.messageId || manifest.role !== 'customer') return undefined;
  const { draft } = manifest;
  if (draft && draft.replaces === undefined && !state.order?.sources.includes(message.messageId)) return undefined;

  const key = messageKey(message.messageId);
  const said = await context.store.read((db) => db.observations.sentAs(address, key));
  if (!said || !(draft ?? stillFresh(said, now))) return undefined;

  const alone = { lines: [], now: localTime(shop.timezone, writtenAt(message)) };
  const [was] = (await turn.interpreter.understand(said.text, alone)).findings.map(wishToActOn).flatMap(readingOf);
  const kept = was && withoutLines((draft ?? turn.drafts.orderInMind)?.lines ?? [], was.lines);
  const { findings, confidence, ...rest } = await turn.interpreter.understand(turn.text, alone);
  const wishes = findings.map(wishToActOn);
  if (!kept || wishes.flatMap(readingOf).length === 0) return undefined;
  if (draft) manifest.draft = { ...draft, notes: draft.notes.filter((note) => !was.notes.includes(note)) };
  const tasks = wishes.map((wish): Task =>
    wish.kind === 'order' ? { kind: draft ? 'order' : 'change', reading: besideLines(wish.reading, kept) } : wish,
  );
  return { ...rest, tasks, probability: confidence };
}

function readingOf(task: Task): OrderReading[] {
  return task.kind === 'order' ? [task.reading] : [];
}
