import type { Interpreter } from '../judge/interpreter.js';
import type { Language } from '../judge/vocabulary.js';
import type { Shop } from '../shop/shop.js';
import { Books } from './books.js';
import type { CommitOperation, Effect } from './commit.js';
import type { ResolverContext } from './context.js';
import type { Manifest } from './manifest.js';
import type { Reply, Ticket } from './messages.js';
import { decodeForm, dueNow, encodeForm, type Address, type Form, type MessageForm, type Parcel } from './parcel.js';
import { Post } from './post.js';
import type { Action, CommitRecord } from './provenance.js';
import type { Claim } from './store/claims.js';
import type { ParcelRow, PersonRow, Urgency } from './store/rows.js';
import type { ShopState } from './store/shop-state.js';
import { alarmsOf, newThread, type ThreadState } from './thread.js';
import type { Memory } from './tiers/belief.js';
import { Ledger } from './tiers/ledger.js';
import { observeOutbox } from './tiers/observations.js';
import { outlookOf } from './tiers/outlook.js';
import { newTrail, receiptFor, recordOf, type Trail } from './trail.js';

/** Where a Turn is kept in a TurnContext's `turnState`. */
export const TURN = Symbol('Continuum turn');

/** The rest ride with later replies. */
const CARRIED_PER_REPLY = 10;

/**
 * One Thread's working copy while its Parcels are resolved. Gates and Resolvers read and change it;
 * nothing is written or sent until it becomes a CommitOperation.
 */
export class Turn {
  readonly now: number;
  readonly shop: Shop;
  readonly shopState: ShopState;
  readonly state: ThreadState;
  readonly address: Address;
  readonly ledger: Ledger;
  readonly books: Books;
  readonly post = new Post();
  /** Questions asked in this very turn: the customer has not seen them yet. */
  readonly unseen = new Set<string>();
  heldUntil: number | undefined;

  private inHand: { parcel: Parcel; form: Form; message: MessageForm | undefined; trail: Trail } | undefined;
  private personRow: PersonRow;
  private personChanged = false;
  private ticket: Ticket | undefined;
  private lastMessage: string | undefined;
  private readonly finished: string[] = [];
  private readonly records: CommitRecord[] = [];
  private readonly effects: Effect[] = [];
  private readonly receipts: ParcelRow[] = [];
  private followUps: ParcelRow[] = [];

  constructor(
    readonly context: ResolverContext,
    private readonly claim: Claim,
  ) {
    const { thread, person, memories, shopState } = claim;
    this.now = context.clock();
    this.shop = context.shop();
    this.shopState = shopState;
    this.state = thread.state;
    this.heldUntil = thread.heldUntil;
    this.ticket = thread.state.ticket;
    this.personRow = person;
    this.address = { threadId: thread.id, personId: person.id, channel: thread.channel, route: thread.route };
    const outlook = outlookOf(
      this.shop,
      { judges: shopState.judges, taste: shopState.taste, tools: context.tools },
      this.now,
    );
    this.ledger = new Ledger(person.id, memories, this.shop, outlook);
    this.books = new Books(context.store, person.id, this.now);
  }

  get parcel(): Parcel {
    return this.current.parcel;
  }

  get manifest(): Manifest {
    return this.current.parcel.manifest;
  }

  get form(): Form {
    return this.current.form;
  }

  get trail(): Trail {
    return this.current.trail;
  }

  /** For a proposal, the message that it was made for: the owner gets those words, and an unsend finds them. */
  get message(): MessageForm | undefined {
    return this.current.message;
  }

  /** What was typed; empty for anything else. */
  get text(): string {
    const content = this.message?.content;
    return content && 'text' in content ? content.text : '';
  }

  get person(): PersonRow {
    return this.personRow;
  }

  get isGroup(): boolean {
    return this.claim.thread.isGroup;
  }

  get isHeld(): boolean {
    return (this.heldUntil ?? 0) > this.now;
  }

  get language(): Language {
    const paired = this.isGroup ? undefined : this.shopState.pairings.get(this.person.id);
    return paired?.language ?? this.state.language ?? this.shop.languages[0];
  }

  get interpreter(): Interpreter {
    return this.context.interpreter(this.shop, this.shopState.teachings);
  }

  /** Runs `work` with the Parcel in hand, then adds its record to the Thread's chain. A child runs inside its parent. */
  async handle(parcel: Parcel, work: () => Promise<void>): Promise<Parcel> {
    const parent = this.inHand;
    const form = decodeForm(parcel.form);
    const message = form.kind === 'message' ? form : parent?.message;
    this.inHand = { parcel, form, message, trail: newTrail(form) };
    if (form.kind === 'message') [this.ticket, this.lastMessage] = [form.ticket ?? this.ticket, parcel.id];
    await work();
    const record = recordOf(
      this.current,
      { ...this.head, threadId: this.address.threadId },
      this.person.secret,
      this.now,
    );
    this.records.push(record);
    const receipt = receiptFor(this.current);
    if (receipt) this.receipts.push(dueNow(receipt, this.address.threadId, this.now));
    if (!parent) this.finished.push(parcel.id);
    this.inHand = parent;
    return { ...parcel, provenance: [...parcel.provenance, record] };
  }

  /** To this Thread's sender. */
  say(reply: Reply, urgency: Urgency = 'answer', matter?: string): void {
    this.post.add({ to: this.address, reply, urgency, matter, ticket: this.ticket, answers: this.lastMessage });
  }

  /** Gives up the free reply, so that a follow-up in another Thread can answer with it. */
  lendTicket(): Ticket | undefined {
    const { ticket } = this;
    this.ticket = undefined;
    return ticket;
  }

  change(effect: Effect): void {
    this.effects.push(effect);
  }

  /** Puts an action in provenance, on the authority of whoever sent the Parcel unless `by` says otherwise. */
  did(did: Action['did'], number?: number, by?: Action['by']): void {
    const { form } = this;
    const sender = form.kind === 'decision' ? form.by.role : form.kind === 'timer' ? 'timer' : 'mandate';
    this.trail.actions.push({ did, number, by: by ?? sender });
  }

  changePerson(change: Partial<Pick<PersonRow, 'name' | 'blocked' | 'profile'>>): void {
    this.personRow = { ...this.personRow, ...change, profile: { ...this.personRow.profile, ...change.profile } };
    this.personChanged = true;
  }

  /** Deletes the memories and their evidence. */
  forget(memories: readonly Memory[]): void {
    for (const memory of memories) {
      this.ledger.drop(memory);
      this.personChanged = true;
      this.change({ kind: 'remove', table: 'memory', where: { id: memory.id } });
      this.change({ kind: 'remove', table: 'evidence', where: { personId: memory.personId, memoryId: memory.id } });
    }
  }

  /** Work that is due as soon as this turn has committed. */
  followUp(form: Form, threadId = this.address.threadId): void {
    this.followUps.push(dueNow(form, threadId, this.now));
  }

  /** Takes back this Thread's own follow-ups of one kind, for a caller who will handle them within this turn. */
  takeFollowUps(kind: Form['kind']): ParcelRow[] {
    const isMeant = ({ threadId, form }: ParcelRow): boolean =>
      threadId === this.address.threadId && !!form && decodeForm(form).kind === kind;
    const taken = this.followUps.filter(isMeant);
    this.followUps = this.followUps.filter((row) => !taken.includes(row));
    return taken;
  }

  /** Work that may be slow runs in a Thread of the person's that nobody writes to, so that no reply waits for it. */
  followUpAside(form: Form): void {
    const id = `${this.person.id}-aside`;
    const thread = newThread({
      id,
      personId: this.person.id,
      channel: this.address.channel,
      route: {},
      isGroup: true,
      activeAt: 0,
    });
    this.change({ kind: 'ensure', table: 'thread', row: thread });
    this.followUp(form, id);
  }

  /** Call it once, when every Parcel has been handled. */
  toOperation(): CommitOperation {
    const { thread } = this.claim;
    const answered = this.post.hasAnyFor(thread.id);
    this.state.ticket = answered ? undefined : this.ticket;
    this.setTimer();
    const { ledger, books } = this;
    const learnt = [
      ...ledger.changed.map((row): Effect => ({ kind: 'put', table: 'memory', row })),
      ...ledger.evidence.map((row): Effect => ({ kind: 'add', table: 'evidence', row })),
    ];
    const sealed = this.post.seal(this.now);
    observeOutbox(this, sealed, this.records);
    const outbox = sealed.map((row) => {
      // What could not be delivered rides with the next reply that costs nothing.
      if (row.threadId !== thread.id || this.lastMessage === undefined || row.urgency === 'farewell') return row;
      const carried = this.claim.undelivered.slice(0, CARRIED_PER_REPLY);
      for (const { id } of carried) this.change({ kind: 'remove', table: 'outbox', where: { id } });
      return { ...row, replies: [...carried.flatMap(({ replies }) => replies), ...row.replies] };
    });
    const { head } = this;
    const activeAt = this.lastMessage ? this.now : thread.activeAt;
    return {
      thread: {
        ...thread,
        state: this.state,
        heldUntil: this.heldUntil,
        activeAt,
        headSeq: head.seq,
        headHash: head.hash,
      },
      person: this.personChanged || learnt.length + books.changes.length > 0 ? this.personRow : undefined,
      finished: this.finished,
      records: this.records,
      effects: [...learnt, ...books.changes, ...this.effects],
      outbox,
      followUps: this.followUps,
      receipts: this.receipts,
    };
  }

  private get head(): Pick<CommitRecord, 'seq' | 'hash'> {
    const { headSeq, headHash } = this.claim.thread;
    return this.records.at(-1) ?? { seq: headSeq, hash: headHash };
  }

  private get current(): NonNullable<Turn['inHand']> {
    if (!this.inHand) throw new Error('No Parcel is in hand.');
    return this.inHand;
  }

  private setTimer(): void {
    const { threadId } = this.address;
    const id = `timer-${threadId}`;
    const times = alarmsOf(this.state, this.heldUntil).map(([, at]) => at);
    const wakeAt = times.length > 0 ? Math.min(...times) : undefined;
    if (wakeAt === this.state.wakeAt && !this.finished.includes(id)) return;
    this.state.wakeAt = wakeAt;
    const form = wakeAt === undefined ? undefined : encodeForm({ kind: 'timer' });
    this.followUps.push({ id, threadId, form, dueAt: wakeAt, attempts: 0, createdAt: this.now });
  }
}
