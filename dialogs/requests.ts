import { awaitsDecision, isTrouble, type Matter } from '../memory/matter.js';
import { MAX_TEXT_LENGTH, type Card, type Choice } from '../memory/messages.js';
import type { RequestRow } from '../memory/store/rows.js';
import type { OpenRequest } from '../memory/thread-state.js';
import { emptyDraft } from '../shop/draft.js';
import { billOf } from '../shop/order/index.js';
import type { Turn } from '../turn/turn.js';
import { alertOwner } from './alerts.js';
import { approvalChoices, command, summaryLine } from './cards.js';
import { sentences, type Voice } from './wording/voice.js';

export interface RequestDetails {
  /** An order or a booking that needs approval lends its own. */
  readonly number?: number;
  /** The customer's words. */
  readonly text?: string;
  readonly messageId?: string;
  readonly card?: (voice: Voice) => Card;
  readonly extra?: (voice: Voice, number: number) => string | false;
  /** In place of a plain yes or no. */
  readonly choices?: (voice: Voice, number: number) => Choice[];
  readonly keepable?: boolean;
  /** When an approval would come too late. */
  readonly lapsesAt?: number;
}

/** Asks the owner, and starts the reminders. A question that was still open waits behind it. */
export async function openRequest(turn: Turn, matter: Matter, details: RequestDetails = {}): Promise<number> {
  const about = 'number' in matter && matter.kind !== 'refund' ? matter.number : details.number;
  makeWay(turn, matter, about);
  const request = await fileRequest(turn, matter, { ...details, isOpen: true });
  const { number } = request;
  turn.requests.open({ number, kind: matter.kind, about, keepable: details.keepable }, details.lapsesAt);
  turn.manifest.resolver = 'person';
  turn.did('asked', number);
  await alertOwner(turn, (voice, who) => ({
    text: sentences(requestText(voice, request, who), details.extra?.(voice, number)),
    card: details.card?.(voice),
    choices: details.choices?.(voice, number) ?? requestChoices(voice, request),
  }));
  return number;
}

/** Asks the owner what the customer did not, without displacing what they did. */
export async function askBehind(turn: Turn, matter: Matter): Promise<void> {
  const request = await fileRequest(turn, matter, { isOpen: true });
  turn.requests.openBehind({ number: request.number, kind: matter.kind, isUnasked: true });
  turn.manifest.resolver = 'person';
  turn.did('asked', request.number);
  await alertOwner(turn, (voice, who) => ({
    text: requestText(voice, request, who),
    choices: requestChoices(voice, request),
  }));
}

/** A new wish about an order takes the place of the last, but a discount is a matter apart from a change. */
function makeWay(turn: Turn, { kind }: Matter, about?: number): void {
  if (about !== undefined)
    closeWhere(turn, (one) => one.about === about && (one.kind === 'discount') === (kind === 'discount'));
  const { request } = turn.state;
  if (!request) return;
  if (awaitsDecision(request) || isTrouble(request)) return turn.requests.stepBack();
  turn.requests.park(request);
  setOpen(turn, request.number, { isOpen: false });
}

/** The number by which the owner can reach this conversation, drawn the first time that one is needed. */
export async function conversationNumber(turn: Turn): Promise<number> {
  return (
    turn.state.request?.number ??
    turn.state.number ??
    (await fileRequest(turn, { kind: 'conversation' }, { isOpen: false })).number
  );
}

async function fileRequest(
  turn: Turn,
  matter: Matter,
  details: RequestDetails & { isOpen: boolean },
): Promise<RequestRow> {
  const { threadId, personId } = turn.address;
  const { text = '', isOpen, messageId = turn.message?.messageId } = details;
  const number = details.number ?? (await turn.context.store.drawNumber());
  const row = { number, threadId, personId, messageId, matter, text, isOpen, openedAt: turn.now };
  turn.change({ kind: 'add', table: 'request', row });
  turn.requests.knowAs(number);
  return row;
}

/** Puts an emergency on the board, ahead of any question. The owner is alerted to it apart from this, and at once. */
export async function listEmergency(turn: Turn, text: string): Promise<void> {
  if (turn.requests.all.some(({ kind }) => kind === 'emergency')) return;
  const isDeciding = awaitsDecision(turn.state.request);
  if (!isDeciding) makeWay(turn, { kind: 'emergency' });
  const { number } = await fileRequest(turn, { kind: 'emergency' }, { text, isOpen: true });
  turn.requests[isDeciding ? 'openBehind' : 'open']({ number, kind: 'emergency' });
}

/** Puts a complaint on the board, and gives its number. Further ones join it while it is open. */
export async function listComplaint(turn: Turn, text: string): Promise<number> {
  const open = turn.requests.all.find(isComplaint);
  if (open) {
    await addWords(turn, open.number, text);
    return open.number;
  }
  const { number } = await fileRequest(turn, { kind: 'complaint' }, { text, isOpen: true });
  turn.requests.openBehind({ number, kind: 'complaint' });
  return number;
}

export function isComplaint({ kind }: OpenRequest): boolean {
  return kind === 'complaint';
}

/** The request stays filed under its first message, and an unsend of this one must find it too. */
async function addWords(turn: Turn, number: number, words: string): Promise<void> {
  const request = await readRequest(turn, number);
  const messageId = turn.message?.messageId;
  if (!request || request.text.length + words.length > MAX_TEXT_LENGTH) return;
  if (messageId && request.messageId) turn.sources.noteEchoes([messageId], request.messageId);
  const set = { text: sentences(request.text, words), messageId: request.messageId ?? messageId };
  turn.change({ kind: 'update', table: 'request', where: { number }, set });
}

/** Files what a customer wants of a person while a decision is open. It opens when that one closes. */
export async function parkRequest(
  turn: Turn,
  kind: 'question' | 'conversation',
  details: RequestDetails,
): Promise<void> {
  if (turn.state.parked) return;
  const { number } = await fileRequest(turn, { kind }, { ...details, isOpen: false });
  turn.requests.park({ kind, number });
}

export function closeRequest(turn: Turn): void {
  const { request } = turn.state;
  if (!request) return;
  setOpen(turn, request.number, { isOpen: false, ...withoutTerms(request) });
  const reopened = turn.requests.close();
  if (reopened) setOpen(turn, reopened.number, { isOpen: true });
}

/** A change holds a copy of its order, address and all, which nothing needs once it is decided. */
function withoutTerms({ kind, about }: OpenRequest): { matter: Matter } | undefined {
  if (kind !== 'change' || about === undefined) return undefined;
  const quote = { ...billOf([], []), gaps: [], recalled: [] };
  return { matter: { kind, number: about, draft: emptyDraft(''), quote } };
}

/** Closes those that have become moot, and says whether there were any. */
export function closeWhere(turn: Turn, isMoot: (request: OpenRequest) => boolean): boolean {
  const moot = turn.requests.all.filter(isMoot);
  for (const { number } of moot) {
    turn.requests.bringForward(number);
    closeRequest(turn);
  }
  return moot.length > 0;
}

/** An order or a booking has been changed, so what was asked for it before must not be granted now. */
export function closeOvertaken(turn: Turn, number: number, { hasShrunk = false } = {}): void {
  closeWhere(turn, ({ about, kind }) => about === number && (kind !== 'discount' || hasShrunk));
}

/** A discount that was asked for on a draft follows it into its order, and cannot land on a later draft. */
export function followDraft(turn: Turn, number: number): void {
  const { request } = turn.state;
  if (request?.kind !== 'discount' || request.about !== undefined) return;
  turn.requests.update({ about: number });
  const matter = { kind: 'discount', number } as const;
  turn.change({ kind: 'update', table: 'request', where: { number: request.number }, set: { matter } });
}

function setOpen(turn: Turn, number: number, set: { isOpen: boolean; matter?: Matter }): void {
  turn.change({ kind: 'update', table: 'request', where: { number }, set });
}

export function readRequest(turn: Turn, number: number): Promise<RequestRow | undefined> {
  return turn.context.store.read((db) => db.requests.byNumber(number));
}

export function requestText(voice: Voice, { number, matter, text }: RequestRow, who: string): string {
  return sentences(`#${number} ${describe(voice, matter, who)}`, text !== '' && `“${text}”`);
}

function describe(voice: Voice, matter: Matter, who: string): string {
  const { request } = voice.owner;
  const { subject } = voice.words;
  switch (matter.kind) {
    case 'cancel':
      return request.cancel(who, subject[matter.of](matter.number));
    case 'change':
      return request.change(who, subject.order(matter.number), summaryLine(voice, matter.draft, matter.quote));
    case 'rebook':
      return request.change(who, subject.booking(matter.number), voice.table(matter));
    case 'discount':
    case 'refund':
      return request[matter.kind](
        who,
        matter.number === undefined ? undefined : subject.order(matter.number),
        matter.amount === undefined ? undefined : voice.money(matter.amount),
      );
    case 'allergens':
      return (matter.unplaced ? request.unplacedAllergy : request.allergens)(
        who,
        voice.allergens(matter.allergies),
        voice.unvouched(matter),
        matter.unplaced ? voice.allergens(matter.unplaced) : voice.namesOf(matter.parts),
      );
    case 'tool':
      return request.tool(who, matter.name);
    default:
      return request[matter.kind](who);
  }
}

export function requestChoices(voice: Voice, { number, matter }: Pick<RequestRow, 'number' | 'matter'>): Choice[] {
  const { buttons } = voice.owner;
  const reply = command(buttons.reply, 'reply', number);
  if (awaitsDecision(matter)) return [...approvalChoices(voice, number), reply];
  if (matter.kind === 'conversation') return [reply, command(buttons.release, 'release', number)];
  const dealtWith = matter.kind === 'complaint' ? [command(buttons.dealtWith, 'done', number)] : [];
  return [reply, command(buttons.hold, 'hold', number), ...dealtWith];
}
