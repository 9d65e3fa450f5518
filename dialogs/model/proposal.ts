import { z } from 'zod';
import { findPhone } from '../../judge/facts/phone.js';
import { includedOptions, parseOption, type Line } from '../../judge/line.js';
import type { When } from '../../judge/when.js';
import { stillOnMenu } from '../../shop/draft.js';
import { MAX_LINES, MAX_QUANTITY } from '../../shop/obstacles.js';
import type { Shop } from '../../shop/shop.js';
import { orderOf } from '../../turn/hearing/hear.js';
import { isAct, type Task } from '../../turn/task.js';
import type { Turn } from '../../turn/turn.js';
import type { Answer } from './answer.js';
import type { Words } from './words.js';

const MAX_WISHES = 3;
const MAX_FAQS = 3;
/** Enough scraps of a message could be made to spell anything. */
const MAX_QUOTES = 3;

const count = z.int().min(1).max(MAX_QUANTITY);
const whenSchema = z.object({ date: z.iso.date().or(z.literal('')), time: z.iso.time().or(z.literal('')) });

export interface Proposal {
  readonly tasks: readonly Task[];
  /** False when something was left out, so that a person must still read the message (P3). */
  readonly isComplete: boolean;
}

/** Keeps of a model's answer only what the shop's files and the customer's own words bear out. */
export function proposalOf(turn: Turn, words: Words, answer: Answer): Proposal {
  const kinds = [...new Set(answer.wishes.map(({ kind }) => kind))];
  const idsOf = (kind: string): string[] => [
    ...new Set(answer.wishes.flatMap((wish) => (wish.kind === kind ? wish.ids : []))),
  ];
  const found = kinds.slice(0, MAX_WISHES).map((kind) => tasksFor(turn, words, answer, kind, idsOf(kind)));
  const allQuoted = [answer.notes, answer.unlisted, [answer.address]].every(
    (texts) => quotesIn(words, texts).length === new Set(texts.filter(Boolean)).size,
  );
  return {
    // What code has answered in this message is not answered twice.
    tasks: found
      .flat()
      .filter((task) => !turn.manifest.tasks.some((done) => JSON.stringify(done) === JSON.stringify(task))),
    isComplete: allQuoted && kinds.length <= MAX_WISHES && found.every((tasks) => tasks.length > 0),
  };
}

function tasksFor(
  turn: Turn,
  words: Words,
  answer: Answer,
  kind: Answer['wishes'][number]['kind'],
  ids: string[],
): Task[] {
  const { shop, shopState, manifest } = turn;
  const items = ids.filter((id) => shop.items.has(id));
  const ifItems = (task: Task): Task[] => (items.length > 0 ? [task] : []);
  const when = whenOf(answer);
  // Code has read an order or booking from this message already, and a second reading would double it.
  const mayAct = !manifest.tasks.some(isAct);
  switch (kind) {
    case 'ask_owner':
      return [];
    case 'faq':
      return ids
        .filter((id) => shop.faqs.has(id) || shopState.teachings.faqs.some((faq) => faq.id === id))
        .slice(0, MAX_FAQS)
        .map((id) => ({ kind, id }));
    case 'suggest':
      return ifItems({ kind, items });
    case 'price':
      return ifItems({ kind, lines: items.map((item) => ({ item, quantity: 1, options: [] })), options: [] });
    case 'availability':
      return ifItems({ kind, items, options: [] });
    case 'allergens':
      return ifItems({ kind, items, about: [] });
    case 'menu':
      return [{ kind, category: shop.items.get(items[0] ?? '')?.category }];
    case 'hours':
      return when ? [{ kind, date: when.date }] : [];
    case 'order':
      return mayAct && when ? order(turn, words, answer, when) : [];
    case 'booking': {
      const people = count.safeParse(answer.people).data;
      return mayAct && when ? [{ kind, when: unlessEmpty(when), people, change: false }] : [];
    }
    // Cancelling what was placed asks for a yes. A draft would go without one.
    case 'cancel':
      return manifest.draft || manifest.booking || kindsBeside(answer, kind) ? [] : [{ kind }];
    // With no subject, a model's reading puts no memory in doubt.
    case 'complaint':
      return [{ kind, about: 'service', subjects: [] }];
    default:
      return [{ kind }];
  }
}

function kindsBeside({ wishes }: Answer, kind: string): boolean {
  return wishes.some((wish) => wish.kind !== kind);
}

/** Lines that the answer does not name stay, and the draft is never emptied: the customer sees it before any yes. */
function order({ shop, manifest }: Turn, words: Words, answer: Answer, when: When): Task[] {
  const before = manifest.draft?.lines ?? [];
  const added = answer.add.map((line) => ({ ...line, options: [...new Set(line.options)] }));
  const lines = [...before.filter((_, index) => !answer.remove.includes(index + 1)), ...added];
  const [notes, unlisted] = [quotesIn(words, answer.notes), quotesIn(words, answer.unlisted)];
  const address = words.quoted(answer.address);

  if (lines.length > MAX_LINES || !added.every((line) => isOnMenu(shop, line))) return [];
  if (lines.length === 0)
    return before.length === 0 && unlisted.length > 0 ? [{ kind: 'unlisted', words: unlisted }] : [];
  const details = { notes, unlisted, address, when: unlessEmpty(when), phone: findPhone(words.text)?.phone };
  const edits = added.length > 0 || lines.length < before.length || notes.length + unlisted.length > 0;
  return edits || address || details.when ? [orderOf(lines, details)] : [];
}

function quotesIn(words: Words, texts: readonly string[]): string[] {
  return [...new Set(texts.flatMap((text) => words.quoted(text) ?? []))].slice(0, MAX_QUOTES);
}

function isOnMenu(shop: Shop, line: Line): boolean {
  const included = includedOptions(line);
  const named = new Set(line.options.map((option) => parseOption(option).id));
  const groups = shop.items.get(line.item)?.groups ?? [];
  return (
    count.safeParse(line.quantity).success &&
    stillOnMenu(shop, [line])[0]?.options.length === line.options.length &&
    named.size === line.options.length &&
    groups.every(
      ({ choose, options }) => choose === 'any' || options.filter(({ id }) => included.includes(id)).length < 2,
    )
  );
}

/** Undefined when it is no real date or time. */
function whenOf(answer: Answer): When | undefined {
  const { data } = whenSchema.safeParse(answer);
  if (!data) return undefined;
  const [hour = 0, minute = 0] = data.time.split(':').map(Number);
  return { ...(data.date && { date: data.date }), ...(data.time && { minutes: [hour * 60 + minute] }) };
}

function unlessEmpty(when: When): When | undefined {
  return (when.date ?? when.minutes) ? when : undefined;
}
