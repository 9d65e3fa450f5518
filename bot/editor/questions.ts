import type { QuestionGroup } from '../../adapters/web/editor-contract.js';
import { maskPersonal } from '../../judge/facts/mask.js';
import type { Interpreter } from '../../judge/interpreter.js';
import { groupByMeaning } from '../../judge/meaning/grouping.js';
import { KEEP_DAYS } from '../../memory/store/lifetimes.js';
import type { UnansweredRow } from '../../memory/store/rows.js';
import { DAY_MS } from '../../memory/tiers/belief.js';
import { groupBy } from '../../shop/group-by.js';
import type { Engine } from '../engine.js';

const MOST_READ = 500;
const MOST_GROUPS = 30;
const MOST_WORDINGS = 5;
const MOST_CHARACTERS = 200;

/** What the bot could not answer this week, grouped by meaning, with what most people asked first. */
export class Questions {
  /** Grouping takes milliseconds for each text, so it is kept while no new one comes. It holds no words. */
  private last: { ids: ReadonlySet<string>; groups: Promise<string[][]> } | undefined;

  constructor(private readonly engine: Engine) {}

  async list(): Promise<QuestionGroup[]> {
    const { store, context } = this.engine;
    const since = context.clock() - KEEP_DAYS.unanswered * DAY_MS;
    const rows = await store.read((db) => db.unanswered.since(since, MOST_READ));
    const requests = await store.read((db) => db.requests.answeredSince(since));
    const answers = new Map(requests.map(({ messageId, answer }) => [messageId, answer]));
    const { teachings } = await store.shopState();
    const interpreter = context.interpreter(context.shop(), teachings);
    const kept = new Set(teachings.faqs.map(({ question }) => question));

    if (!this.last || rows.some(({ id }) => !this.last?.ids.has(id))) {
      const groups = groupByMeaning(rows, ({ text, dish }) => dish ?? text, interpreter.encoder);
      this.last = {
        ids: new Set(rows.map(({ id }) => id)),
        groups: groups.then((all) => all.map((group) => group.map(({ id }) => id))),
      };
    }
    const byId = new Map(rows.map((row) => [row.id, row]));
    const ranked = (await this.last.groups)
      .map((ids) => ids.flatMap((id) => byId.get(id) ?? []))
      .filter((group) => group.some(({ text }) => !kept.has(text)))
      .sort((a, b) => peopleIn(b) - peopleIn(a) || b.length - a.length);
    return ranked.slice(0, MOST_GROUPS).map((group) => summaryOf(group, answers, interpreter));
  }

  dismiss(ids: readonly string[]): Promise<void> {
    return this.engine.store.write((db) => db.unanswered.remove(ids));
  }
}

function peopleIn(group: readonly UnansweredRow[]): number {
  return new Set(group.map(({ personId }) => personId)).size;
}

function summaryOf(
  group: readonly UnansweredRow[],
  answers: ReadonlyMap<string | undefined, string | undefined>,
  interpreter: Interpreter,
): QuestionGroup {
  // These words may go into the shop's files, which erasure does not reach.
  const wordings = groupBy(group, ({ text }) =>
    maskPersonal(text)
      .masked.replace(/[|\s]+/g, ' ')
      .slice(0, MOST_CHARACTERS),
  );
  const commonest = [...wordings]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_WORDINGS)
    .map(([text]) => text);
  const dish = group.find((row) => row.dish)?.dish;
  return {
    ids: group.map(({ id }) => id),
    people: peopleIn(group),
    wordings: commonest,
    isOrder: dish !== undefined,
    alias: dish ?? interpreter.mentions(commonest[0] ?? '').leftover,
    answer: group.map(({ messageId }) => messageId && answers.get(messageId)).find(Boolean),
  };
}
