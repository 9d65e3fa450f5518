import { MAX_CHOICES, type Choice } from '../../memory/messages.js';
import type { Repositories } from '../../memory/store/repositories/index.js';
import type { PersonRow } from '../../memory/store/rows.js';
import { DAY_MS } from '../../memory/tiers/belief.js';
import { leadingNumber, type CommandName } from '../../turn/commands.js';
import { quotedBy, quotedId } from '../../turn/observations.js';
import type { Turn } from '../../turn/turn.js';
import { nameOf } from '../alerts.js';
import { command } from '../cards.js';
import type { Resolution } from '../resolver.js';
import { withoutCourtesies } from './courtesies.js';
import { lookUpMissingNames } from './customer-names.js';
import { offer, type Call, type CommandOffer } from './handler.js';

const NAMED_WITHIN_MS = 30 * DAY_MS;
const MOST_NAMESAKES = 200;

/** What a command is about. A conversation that has no number yet goes by `@` and its Thread's id. */
export interface Target {
  readonly number?: number;
  readonly threadId: string;
  readonly personId?: string;
}

export function handleOf({ number, threadId }: Target): string {
  return number === undefined ? `@${threadId}` : `#${number}`;
}

/** A command that quotes an alert is about that alert's customer. One that quotes something unknown may be about anybody. */
export async function asQuoted<T extends Target>(
  turn: Turn,
  all: readonly T[],
): Promise<{ candidates: readonly T[]; isSure: boolean }> {
  const quoted = await quotedBy(turn);
  if (quoted === undefined) return { candidates: all, isSure: quotedId(turn) === undefined };
  return { candidates: all.filter(({ threadId }) => threadId === quoted), isSure: true };
}

/** How a command's argument starts: with a number, with a customer's name, or with neither. */
export interface Aim {
  readonly number?: number;
  /** The ids of those whose name it starts with. Where words follow, that may be chance, so it stays in `rest`. */
  readonly named?: readonly string[];
  readonly rest: string;
}

export async function aimOf({ context, now }: Turn, argument: string): Promise<Aim> {
  const { number, rest } = leadingNumber(argument);
  if (number !== undefined || rest === '') return { number, rest };
  const typed = withoutCourtesies(rest.toLowerCase().replace(/^(?:คุณ ?|khun )/, '')) || rest.toLowerCase();
  const [first] = wordsIn(typed);
  if (!first) return { rest };
  const people = (await context.store.read((db) => db.people.latestCustomers(MOST_NAMESAKES, first))).filter(
    ({ name = '', activeAt }) => now - activeAt < NAMED_WITHIN_MS && wordsIn(name).includes(first),
  );
  const inFull = people.filter(({ name = '' }) => wordsIn(typed).every((word) => wordsIn(name).includes(word)));
  if (inFull.length > 0) return { named: inFull.map(({ id }) => id), rest: '' };
  return people.length > 0 ? { named: people.map(({ id }) => id), rest } : { rest };
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** `12 13`, `#12, #13`, `12-14`: the numbers, if the argument is nothing but two or more of those that are `open`. */
export function severalOf(argument: string, open: readonly { readonly number: number }[]): number[] | undefined {
  const parts = withoutCourtesies(argument).split(/(?:[\s,&–-]|and|และ|กับ)+/);
  const numbers = parts.map((part) => leadingNumber(part).number ?? NaN);
  const isOpen = (number: number): boolean => open.some((one) => one.number === number);
  return new Set(numbers).size > 1 && !numbers.some(Number.isNaN) && numbers.slice(1).every(isOpen)
    ? numbers
    : undefined;
}

/** A second number would otherwise be taken for an amount, or for words to pass on. */
export function oneAtATime(
  { voice, name }: Call,
  numbers: readonly number[],
  more: readonly Choice[] = [],
): Resolution {
  const each = numbers.slice(0, MAX_CHOICES - more.length).map((number) => command(`#${number}`, name, number));
  return { say: { text: voice.owner.oneAtATime, choices: [...each, ...more] } };
}

/** Runs `act` on the only candidate. With several, offers the command again as a button for each. */
export async function theOnly<T extends Target>(
  { turn, voice, name, rest, named, isUnclear }: Call & Aim & { readonly isUnclear?: boolean },
  all: readonly T[],
  act: (target: T) => Resolution | Promise<Resolution>,
): Promise<Resolution> {
  const { candidates: quoted, isSure } = await asQuoted(turn, all);
  const isNamed = ({ personId = '' }: T): boolean => named?.includes(personId) ?? true;
  const candidates = [...quoted.filter(isNamed), ...quoted.filter((one) => rest !== '' && !isNamed(one))];
  const [first, second] = candidates;
  if (!first) return { say: voice.owner.nothingFits };
  if (!second && isSure && isNamed(first) && !isUnclear) return act(first);
  const offers = await offersFor({ turn, voice, name, rest }, candidates);
  // A long text does not fit in a button, so it waits in the question.
  if (rest.length > 200) return { say: voice.owner.which, ask: { id: turn.parcel.id, offers } };
  return {
    say: {
      text: voice.owner.which,
      choices: offers.map(({ label: text, task }) => command(text, name, task.argument)),
    },
  };
}

/** The command for each of the first few targets, labelled with their number and name. */
export async function offersFor(
  { turn, voice, name, rest }: Call & { rest: string },
  targets: readonly Target[],
): Promise<CommandOffer[]> {
  const shown = targets.slice(0, MAX_CHOICES);
  const people = await turn.context.store.read((db) => db.people.namedBy(shown));
  return shown.map((target) => {
    const who = nameOf(voice, people.get(target.personId ?? ''));
    return offer(
      target.number === undefined ? who : `#${target.number} ${who}`,
      name,
      `${handleOf(target)} ${rest}`.trim(),
    );
  });
}

/** Conversations in which a customer wrote in the last hour, newest first. */
export async function recentConversations(turn: Turn): Promise<Target[]> {
  const rows = await turn.context.store.read((db) =>
    db.observations.fromCustomers({ after: turn.now - 60 * 60_000, limit: 200 }),
  );
  return distinctThreads(rows.map(({ threadId, personId }) => ({ threadId, personId })));
}

export function distinctThreads<T extends Target>(targets: readonly T[]): T[] {
  return targets.filter((target, index) => targets.findIndex(({ threadId }) => threadId === target.threadId) === index);
}

/** By `@ID`, the channel's user id, a name or part of one, or the number of one of their orders. */
export async function findCustomers(db: Repositories, who: string): Promise<{ people: PersonRow[]; exact: boolean }> {
  const number = /^#\d{1,9}$/.test(who) ? Number(who.slice(1)) : undefined;
  const id = number === undefined ? who.replace(/^@/, '') : ((await db.numbers.find(number))?.personId ?? '');
  const name = who.toLowerCase();
  const found = await db.people.search({ id, userId: who, partOfName: name });
  const exact = found.filter(
    (person) => person.id === id || person.userId === who || person.name?.toLowerCase() === name,
  );
  return { people: (exact.length > 0 ? exact : found).slice(0, MAX_CHOICES), exact: exact.length > 0 };
}

/** Those whom a command's argument names or, with no argument, those whom it most likely means. */
export async function customersMeant(turn: Turn, command: CommandName, who: string): Promise<PersonRow[]> {
  const { context } = turn;
  if (!who && command === 'unblock') return context.store.read((db) => db.people.blocked(MAX_CHOICES));
  const known = await context.store.read(async (db) =>
    who ? (await findCustomers(db, who)).people : db.people.latestCustomers(MAX_CHOICES),
  );
  if (/^[@#]/.test(who)) return known;
  const names = await lookUpMissingNames(context);
  for (const [id, name] of names) turn.change({ kind: 'update', table: 'person', where: { id }, set: { name } });
  const fitting = [...names].filter(
    ([id, name]) => who && name.toLowerCase().includes(who.toLowerCase()) && !known.some((one) => one.id === id),
  );
  const others = await context.store.read((db) => db.people.namedBy(fitting.map(([personId]) => ({ personId }))));
  return [...known, ...others.values()].map((person) => ({ ...person, name: names.get(person.id) ?? person.name }));
}
