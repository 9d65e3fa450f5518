import type { Interpreter } from '../judge/interpreter.js';
import type { Language } from '../judge/vocabulary.js';
import type { CommitOperation, Effect } from '../memory/commit.js';
import { CustomerOrders } from '../memory/customer-orders.js';
import { decodeForm, dueNow, type Form, type MessageForm } from '../memory/form.js';
import { TELEPHONE_CHANNEL, type Address, type FreeReply, type Reply } from '../memory/messages.js';
import type { Action } from '../memory/provenance.js';
import type { Claim } from '../memory/claim.js';
import type { CommitRecord } from '../memory/store/entities/record.js';
import type { OutboxRow, ParcelRow, PersonRow } from '../memory/store/rows.js';
import { isAlert, type Urgency } from '../memory/urgency.js';
import type { ShopState } from '../memory/store/shop-state.js';
import type { ThreadState } from '../memory/thread-state.js';
import { asideOf } from '../memory/thread.js';
import { CustomerMemories } from '../memory/tiers/customer-memories.js';
import { outlookOf } from '../memory/tiers/outlook.js';
import type { Shop } from '../shop/shop.js';
import { stockOn } from '../shop/stock-counts.js';
import type { Stock } from '../shop/stock.js';
import { tradingDay } from '../shop/trading-day.js';
import type { ResolverContext } from './context.js';
import type { Manifest } from './manifest.js';
import { observeOutbox } from './observations.js';
import type { Parcel } from './parcel.js';
import { CARRIED_PER_REPLY, carrying, PendingReplies } from './pending-replies.js';
import { newProvenanceDraft, receiptFor, recordOf, type ProvenanceDraft } from './provenance-draft.js';
import { Arrivals } from './state/arrivals.js';
import { Conversation } from './state/conversation.js';
import { Drafts } from './state/drafts.js';
import { Health } from './state/health.js';
import { HeldNews } from './state/held-news.js';
import { Hold } from './state/hold.js';
import { Questions } from './state/questions.js';
import { Requests } from './state/requests.js';
import { Sources } from './state/sources.js';
import { Transfers } from './state/transfers.js';
import { resetTimer } from './timer.js';

/** Where a Turn is kept in a TurnContext's `turnState`. */
export const TURN = Symbol('Continuum turn');

/**
 * One Thread's working copy while its Parcels are resolved. Gates and Resolvers read and change it;
 * nothing is written or sent until it becomes a CommitOperation.
 */
export class Turn {
  readonly now: number;
  readonly shop: Shop;
  readonly shopState: ShopState;
  /** For reading. Each slice is changed through its owner, below. */
  readonly state: Readonly<ThreadState>;
  readonly questions: Questions;
  readonly drafts: Drafts;
  readonly transfers: Transfers;
  readonly requests: Requests;
  readonly hold: Hold;
  readonly heldNews: HeldNews;
  readonly conversation: Conversation;
  readonly health: Health;
  readonly sources: Sources;
  readonly arrivals: Arrivals;
  readonly address: Address;
  readonly customerMemories: CustomerMemories;
  readonly customerOrders: CustomerOrders;
  readonly pendingReplies = new PendingReplies();

  private inHand:
    { parcel: Parcel; form: Form; message: MessageForm | undefined; provenanceDraft: ProvenanceDraft } | undefined;
  private personRow: PersonRow;
  private personChanged = false;
  private freeReply: FreeReply | undefined;
  private lastMessage: string | undefined;
  private readonly finished: string[] = [];
  private readonly records: CommitRecord[] = [];
  private readonly effects: Effect[] = [];
  private readonly receipts: ParcelRow[] = [];
  private undelivered: readonly OutboxRow[];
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
    this.questions = new Questions(thread.state);
    this.drafts = new Drafts(thread.state, this.now);
    this.transfers = new Transfers(thread.state, this.now);
    this.requests = new Requests(thread.state, this.now);
    this.hold = new Hold(thread.state, thread.heldUntil, this.now);
    this.heldNews = new HeldNews(thread.state, this.now);
    this.conversation = new Conversation(thread.state, this.now);
    this.health = new Health(thread.state, this.shop, this.now, !!(thread.state.order ?? thread.state.booking));
    this.sources = new Sources(thread.state);
    this.arrivals = new Arrivals(thread.state, this.now);
    this.freeReply = thread.state.freeReply;
    this.personRow = person;
    // Alerts that wait are the courier's to send.
    this.undelivered = claim.undelivered.filter((row) => !isAlert(row));
    this.address = { threadId: thread.id, personId: person.id, channel: thread.channel, route: thread.route };
    const outlook = outlookOf(
      this.shop,
      { judges: shopState.judges, taste: shopState.taste, tuning: shopState.tuning, tools: context.tools },
      this.now,
    );
    this.customerMemories = new CustomerMemories(person.id, memories, this.shop, outlook);
    this.customerOrders = new CustomerOrders(context.store, person.id, this.shop, this.now);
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

  get provenanceDraft(): ProvenanceDraft {
    return this.current.provenanceDraft;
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

  get hasChat(): boolean {
    return this.address.channel !== TELEPHONE_CHANNEL;
  }

  get isHeld(): boolean {
    return (this.hold.until ?? 0) > this.now;
  }

  get language(): Language {
    const paired = this.isGroup ? undefined : this.shopState.pairings.get(this.person.id);
    return paired?.language ?? this.state.language ?? this.shop.languages[0];
  }

  /** What is for sale today. */
  get stock(): Stock {
    return stockOn(this.shopState.stockCounts, tradingDay(this.shop, this.now).date);
  }

  get interpreter(): Interpreter {
    return this.context.interpreter(this.shop, this.shopState.teachings);
  }

  /** Runs `work` with the Parcel in hand, then adds its record to the Thread's chain. A proposal names its `parent`. */
  async handle(parcel: Parcel, work: () => Promise<void>, parent?: Parcel): Promise<Parcel> {
    const form = decodeForm(parcel.form);
    const origin = parent ? decodeForm(parent.form) : form;
    const message = origin.kind === 'message' ? origin : undefined;
    this.inHand = { parcel, form, message, provenanceDraft: newProvenanceDraft(form) };
    if (form.kind === 'message') [this.freeReply, this.lastMessage] = [form.freeReply ?? this.freeReply, parcel.id];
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
    this.inHand = undefined;
    const provenance = [...parcel.provenance, record];
    // Those that have none yet are this Parcel's children.
    this.followUps = this.followUps.map((child) => (child.provenance ? child : { ...child, provenance }));
    return { ...parcel, provenance };
  }

  /** To this Thread's sender. */
  say(reply: Reply, urgency: Urgency = 'answer', slot?: string): void {
    if (!this.hasChat) return;
    this.pendingReplies.add({
      to: this.address,
      reply,
      urgency,
      slot,
      freeReply: this.freeReply,
      answers: this.lastMessage,
    });
  }

  /** Uses the free reply for what was not delivered before, though the bot itself keeps quiet. */
  sendUndelivered(): void {
    const { address: to, freeReply, lastMessage: answers } = this;
    if (this.undelivered.length > 0) this.pendingReplies.add({ to, urgency: 'answer', freeReply, answers });
  }

  /** Of what waits for this Thread's next reply. */
  dropUndelivered(isMeant: (row: OutboxRow) => boolean): void {
    for (const { id } of this.undelivered.filter(isMeant))
      this.change({ kind: 'remove', table: 'outbox', where: { id } });
    this.undelivered = this.undelivered.filter((row) => !isMeant(row));
  }

  /** Gives up the free reply, so that a follow-up in another Thread can answer with it. */
  lendFreeReply(): FreeReply | undefined {
    const { freeReply } = this;
    this.freeReply = undefined;
    return freeReply;
  }

  change(effect: Effect): void {
    this.effects.push(effect);
  }

  /** Puts an action in provenance, on the authority of whoever sent the Parcel unless `by` says otherwise. */
  did(did: Action['did'], number?: number, by?: Action['by']): void {
    const { form } = this;
    const sender = form.kind === 'decision' ? form.by.role : form.kind === 'timer' ? 'timer' : 'mandate';
    this.provenanceDraft.actions.push({ did, number, by: by ?? sender });
  }

  changePerson(change: Partial<Pick<PersonRow, 'name' | 'blocked' | 'profile'>>): void {
    this.personRow = { ...this.personRow, ...change, profile: { ...this.personRow.profile, ...change.profile } };
    this.personChanged = true;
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

  /** Work that may be slow runs aside, so that no reply waits for it. */
  followUpAside(form: Form): void {
    const aside = asideOf(this.address);
    this.change({ kind: 'ensure', table: 'thread', row: aside });
    this.followUp(form, aside.id);
  }

  /** Call it once, when every Parcel has been handled. */
  toOperation(): CommitOperation {
    const { head, now } = this;
    const { thread } = this.claim;
    const [state, heldUntil] = [thread.state, this.hold.until];
    state.freeReply = this.pendingReplies.hasAnyFor(thread.id) ? undefined : this.freeReply;
    const timer = resetTimer({ id: thread.id, state, heldUntil }, this.finished, now);
    const outbox = this.sealReplies();
    const personal = [...this.customerMemories.changes, ...this.customerOrders.changes];
    const activeAt = this.lastMessage ? now : thread.activeAt;
    return {
      thread: { ...thread, state, heldUntil, activeAt, headSeq: head.seq, headHash: head.hash },
      person: this.personChanged || personal.length > 0 ? this.personRow : undefined,
      finished: this.finished,
      records: this.records,
      effects: [...personal, ...this.effects],
      outbox,
      followUps: timer ? [...this.followUps, timer] : this.followUps,
      receipts: this.receipts,
    };
  }

  /** What could not be delivered rides with the next reply that costs nothing. */
  private sealReplies(): OutboxRow[] {
    const rows = this.pendingReplies.seal(this.now);
    observeOutbox(this, rows, this.records);
    return rows.map((row) => {
      const isFree = row.threadId === this.address.threadId && this.lastMessage !== undefined;
      const carried = isFree && row.urgency !== 'farewell' ? this.undelivered.slice(0, CARRIED_PER_REPLY) : [];
      this.dropUndelivered((one) => carried.includes(one));
      return carrying(row, carried);
    });
  }

  private get head(): Pick<CommitRecord, 'seq' | 'hash'> {
    const { headSeq, headHash } = this.claim.thread;
    return this.records.at(-1) ?? { seq: headSeq, hash: headHash };
  }

  private get current(): NonNullable<Turn['inHand']> {
    if (!this.inHand) throw new Error('No Parcel is in hand.');
    return this.inHand;
  }
}
