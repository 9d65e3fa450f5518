import { maskPersonal } from '../../judge/facts/mask.js';
import { asksSomething } from '../../judge/meaning/wording.js';
import type { FaqRow, ObservationRow, PersonRow, RequestRow } from '../../memory/store/rows.js';
import { leadingNumber } from '../../turn/commands.js';
import { TIMING } from '../../turn/timing.js';
import type { Turn } from '../../turn/turn.js';
import { readRequest } from '../requests.js';
import type { Handler } from './handler.js';

const MESSAGES_LOOKED_AT = 20;
/** Every replica holds them all in memory. */
const MAX_KEPT_ANSWERS = 2000;

type Question = Pick<RequestRow, 'text' | 'messageId'>;

/** `/keep [n]`: the owner's latest reply in that conversation, for anybody who asks what it answered. */
export const keep: Handler = async (argument, turn, { owner }) => {
  const { number } = leadingNumber(argument);
  const request = await turn.context.store.read((db) =>
    number === undefined ? db.requests.lastAnswered() : db.requests.byNumber(number),
  );
  if (!request?.answer || !request.text) return { say: owner.nothingFits };
  const question = withoutContacts(request.text);
  const { personId, messageId, answer } = request;
  const id = idForAnswerTo(question, turn.shopState.teachings.faqs, turn.now);
  if (id === undefined) return { say: owner.tooManyKept(MAX_KEPT_ANSWERS) };
  turn.change({ kind: 'put', table: 'faq', row: { id, question, answer, personId, messageId } });
  return { say: owner.kept(question, answer) };
};

/** A new answer to a question replaces the old one. Ids grow with time. Undefined when there is no room. */
export function idForAnswerTo(question: string, kept: readonly FaqRow[], now: number): string | undefined {
  const same = kept.find((one) => one.question.toLowerCase() === question.toLowerCase());
  if (same || kept.length >= MAX_KEPT_ANSWERS) return same?.id;
  const taken = kept.map(({ id }) => Number(id.slice('kept/'.length)) || 0);
  return `kept/${Math.max(now, Math.max(...taken) + 1)}`;
}

export function withoutContacts(question: string): string {
  return maskPersonal(question).masked;
}

/** An answer that names the customer is no answer for anybody else (P11). */
export function namesCustomer(answer: string, { name = '' }: Pick<PersonRow, 'name'>): boolean {
  return name.length > 2 && answer.toLowerCase().includes(name.toLowerCase());
}

/** Of messages that are newest first. It passes over the "ok" with which a customer answers "one moment". */
export function lastQuestionIn(messages: readonly ObservationRow[]): ObservationRow | undefined {
  return messages.find(({ author, text }) => author === 'customer' && asksSomething(text));
}

/** What a reply in this conversation would answer, if that is a plain question whose answer could serve anybody. */
async function keepableQuestion(turn: Turn, number: number): Promise<Question | undefined> {
  const { context, address, state, now } = turn;
  const open = state.request;
  if (open && !open.keepable && open.kind !== 'conversation') return undefined;
  const request = await readRequest(turn, number);
  // What was asked before a request was filed has been answered, or is in the request.
  const since = Math.max(now - TIMING.conversation, request?.text ? request.openedAt : 0);
  const said = await context.store.read((db) => db.observations.byPeopleIn(address, since, MESSAGES_LOOKED_AT));
  const askedSince = lastQuestionIn(said.filter(({ text }) => !request?.text.includes(text)));
  const isInRequest = open ? open.keepable : state.answering === number;
  return askedSince ?? (isInRequest && request?.text ? request : undefined);
}

/** Gives the question, if `/keep` would now keep this reply for it. Each reply takes the place of the last. */
export async function noteReply(turn: Turn, number: number, reply: string | undefined): Promise<string | undefined> {
  const question = await keepableQuestion(turn, number);
  turn.hold.noteAnswering(question && number);
  if (reply === undefined) return undefined;
  const answer = question && !namesCustomer(reply, turn.person) ? reply : undefined;
  const asked = question && { text: question.text, messageId: question.messageId };
  turn.change({ kind: 'update', table: 'request', where: { number }, set: { ...asked, answer } });
  return answer && question?.text;
}
