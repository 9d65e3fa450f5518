import { setTimeout as sleep } from 'node:timers/promises';
import { Conflict } from '../../memory/commit.js';
import { within } from '../../memory/deadline.js';
import { decodeForm } from '../../memory/form.js';
import { newId } from '../../memory/ids.js';
import { LEASE_MS, type Claim, type ClaimResult } from '../../memory/claim.js';
import { StoreError } from '../../memory/store/faults.js';
import type { ParcelRow } from '../../memory/store/rows.js';
import type { Store } from '../../memory/store/store.js';
import type { ResolverContext } from '../../turn/context.js';
import { faultOf, unwrapped, type Logger } from '../../turn/log.js';
import type { Caller } from './caller.js';
import type { Courier } from './courier.js';
import { Lanes } from './lanes.js';
import type { Meter } from './meter.js';
import { Pacer } from './pacer.js';
import type { Photos } from './photos.js';
import { runTurn, type Resolved } from './run-turn.js';

const MESSAGES_PER_TURN = 20;
/** A turn that loses this many races in a row is not losing them by chance. */
const CONFLICTS = 10;
const POLL_MS = { first: 5, longest: 250 };
/** How long an owner stays on the line for a decision that waits behind a slow turn. */
const DECISION_WAIT_MS = 3000;
/** How long an emergency lets the turn before it finish. */
const GRACE_MS = 200;

/** Takes each Thread's Parcels through their turns, in order. Threads run side by side. */
export class Workers {
  /** By Parcel id. */
  readonly callers = new Map<string, Caller>();
  readonly lanes = new Lanes();
  /** Set when shutting down: a Thread that another worker holds is then left to it. */
  stopping = false;
  /** By Thread id: the turn under way here, whose end frees that Thread's lease. */
  private readonly turning = new Map<string, Promise<unknown>>();
  private readonly pacer = new Pacer();

  constructor(
    private readonly context: ResolverContext,
    private readonly store: Store,
    private readonly courier: Courier,
    private readonly photos: Photos,
    private readonly log: Logger,
    private readonly meter: Meter,
  ) {}

  /** Resolves when the Thread has nothing due. It never rejects: what it cannot finish, a later sweep finds. */
  drain(threadId: string, claimed?: ClaimResult): Promise<void> {
    let rest: Promise<void> | undefined;
    // The wait for a photo has a lane of its own, so that the Thread's next message does not queue behind it.
    const resumeAfter = (photo: Promise<unknown>): void =>
      void (rest = this.lanes.run(newId(), () => photo.then(() => this.drain(threadId))));
    const work = (): Promise<void> => this.workThrough(threadId, claimed, resumeAfter).catch(this.postpone(threadId));
    // The lease is what keeps order, so a turn that already holds it need not queue behind one that does not.
    const lane = typeof claimed === 'object' ? `${threadId} ${claimed.thread.lease}` : threadId;
    return this.lanes.run(lane, work).then(() => rest);
  }

  /** For an emergency in a Thread that is busy, here or on another replica: a slow turn loses its lease, and runs again after. */
  rush(threadId: string): Promise<void> {
    const takeOver = async (): Promise<void> => {
      await sleep(GRACE_MS);
      let claim = await this.store.claim(threadId, this.context.clock());
      if (claim === 'busy' && (await this.store.read((db) => db.parcels.unfinishedIn(threadId))).some(isUrgent)) {
        await this.store.write((db) => db.threads.breakLease(threadId));
        claim = await this.store.claim(threadId, this.context.clock());
      }
      await this.drain(threadId, claim);
    };
    return this.lanes.run(newId(), () => takeOver().catch(this.postpone(threadId)));
  }

  private postpone(threadId: string): (error: unknown) => void {
    return (error) => this.log.error({ threadId, ...faultOf(error) }, 'A Thread must wait');
  }

  private async workThrough(
    threadId: string,
    claimed: ClaimResult | undefined,
    resumeAfter: (photo: Promise<unknown>) => void,
  ): Promise<void> {
    let [conflicts, waited, pause] = [0, 0, POLL_MS.first];
    for (let claim = claimed; ; claim = undefined) {
      claim ??= await this.store.claim(threadId, this.context.clock());
      if (claim === 'idle') return;
      if (claim === 'busy') {
        if (this.stopping || waited > LEASE_MS) return;
        await (this.turning.get(threadId)?.catch(() => undefined) ?? sleep(pause));
        [waited, pause] = [waited + pause, Math.min(2 * pause, POLL_MS.longest)];
        continue;
      }
      const urgent = claim.shopState.pairings.has(claim.person.id) ? [] : claim.parcels.filter(isUrgent);
      const unread = urgent.length > 0 ? undefined : await this.photos.unreadIn(claim);
      const ready = unread ? claim.parcels.filter((row) => !unread.parcels.includes(row)) : urgent;
      if (ready.length === 0 && unread?.next) {
        await this.store.release(claim);
        return resumeAfter(unread.next);
      }
      const parcels = nextParcels({ ...claim, parcels: ready }, conflicts > 0);
      const startedAt = performance.now();
      try {
        const committed = this.runAndCommit(claim, parcels, urgent.length > 0);
        this.turning.set(threadId, committed);
        const resolved = await committed.finally(() => this.turning.delete(threadId));
        this.send(resolved);
        this.photos.forget(claim.thread.channel, parcels);
        this.meter.committed(resolved.operation, performance.now() - startedAt);
        const followsUp = resolved.operation.followUps.some(
          (next) => next.threadId === threadId && (next.dueAt ?? Infinity) <= this.context.clock(),
        );
        if (!followsUp && parcels.length === claim.parcels.length) return;
        [conflicts, waited, pause] = [0, 0, POLL_MS.first];
      } catch (thrown) {
        const error = unwrapped(thrown);
        if (error instanceof StoreError && error.isPassing) {
          this.meter.turnFailed('store');
          await this.store.release(claim);
          throw error;
        }
        const raced = error instanceof Conflict && ++conflicts <= CONFLICTS;
        this.meter.turnFailed(raced ? 'conflict' : 'error');
        if (!raced) this.log.error({ threadId, parcel: parcels[0]?.id, ...faultOf(error) }, 'A turn failed');
        // With several in the turn, none is blamed yet: they now run one at a time.
        conflicts ||= 1;
        await this.store.release(claim, raced || parcels.length > 1 ? [] : parcels);
        if (!raced && (parcels[0]?.attempts ?? 0) > CONFLICTS) return;
      }
    }
  }

  private async runAndCommit(claim: Claim, parcels: readonly ParcelRow[], isRushed: boolean): Promise<Resolved> {
    if (!isRushed) await this.pacer.mayStart();
    const resolved = await runTurn(this.context, claim, parcels);
    // The turns that are about to run can share this one's sync to disk.
    await this.store.commit(resolved.operation, this.pacer.isBehind && !isRushed ? 'lazily' : 'now');
    return resolved;
  }

  /** Replies leave after the commit: to a caller who is still on the line, or else through their Channel. */
  private send(resolved: Resolved): void {
    const { operation, parcels } = resolved;
    this.courier.sendTurn(resolved, (row) => this.callers.get(row.answers ?? '')?.rows.push(row) !== undefined);
    const elsewhere = operation.followUps
      .filter(({ threadId }) => threadId !== operation.thread.id)
      .map(({ threadId }) => this.drain(threadId));
    for (const { id, manifest } of parcels) {
      const caller = this.callers.get(id);
      if (!caller) continue;
      caller.verdicts = manifest.verdicts;
      // An owner's command is answered from the customer's Thread.
      if (elsewhere.length === 0 || manifest.role === 'customer') caller.answer();
      else void within(DECISION_WAIT_MS, Promise.all(elsewhere), () => []).then(caller.answer);
    }
  }
}

function isUrgent(row: ParcelRow): boolean {
  const form = row.form && decodeForm(row.form);
  return form?.kind === 'message' && form.isUrgent === true;
}

/** A customer's messages that are waiting together get one answer. Everything else goes one at a time. */
function nextParcels({ parcels, person, shopState }: Claim, singly: boolean): ParcelRow[] {
  if (parcels.length === 1) return [...parcels];
  const forms = new Map(parcels.map((row) => [row, row.form && decodeForm(row.form)]));
  const sentAt = (row: ParcelRow): number | undefined => {
    const form = forms.get(row);
    return form?.kind === 'message' ? (form.sentAt ?? form.receivedAt) : undefined;
  };
  const end = parcels.findIndex((row) => sentAt(row) === undefined);
  if (end === 0) return parcels.slice(0, 1);
  // A channel may deliver out of order, but its timestamps stay true.
  const messages = parcels.slice(0, end < 0 ? undefined : end).sort((a, b) => (sentAt(a) ?? 0) - (sentAt(b) ?? 0));
  const alone = singly || shopState.pairings.has(person.id) || messages.some(({ attempts }) => attempts > 0);
  return messages.slice(0, alone ? 1 : MESSAGES_PER_TURN);
}
