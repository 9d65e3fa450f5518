import { readFile } from 'node:fs/promises';
import { plainText } from '../../adapters/fitting.js';
import type { GateVerdict } from '../../memory/gate-verdict.js';
import type { Choice, Content, Inbound, Reply } from '../../memory/messages.js';
import type { CommitRecord } from '../../memory/store/entities/record.js';
import { Store } from '../../memory/store/store.js';
import { confidenceOf, statusOf } from '../../memory/tiers/belief.js';
import { isoTime } from '../../shop/calendar.js';
import type { Channel } from '../../turn/channel.js';
import { Engine, type EngineOptions } from '../engine.js';
import { draftJson, orderJson, type DraftJson, type OrderJson } from '../order-json.js';
import { Upkeep } from '../upkeep.js';

export const OWNER = 'owner';
const CHANNEL = 'replay';

export interface Sent {
  readonly to: string;
  readonly text: string;
  readonly choices: readonly string[];
}

/** What one step caused. */
export interface Outcome {
  readonly resolver: CommitRecord['resolver'];
  readonly llmCalls: number;
  readonly gates: readonly GateVerdict[];
  readonly replies: readonly Sent[];
}

/** One customer, as things stand. */
export interface Standing {
  readonly draft: DraftJson | null;
  readonly orders: readonly OrderJson[];
  readonly bookings: readonly { readonly at: string; readonly people: number; readonly status: string }[];
  readonly memories: readonly Readonly<{
    subject: string;
    polarity: string;
    tier: string;
    confidence: number;
    status: string;
  }>[];
}

export type RehearsalOptions = Omit<EngineOptions, 'store' | 'clock' | 'channelOf'> & {
  readonly now: number;
  readonly database?: string;
};

/** The real gates, dialogs and store, on a clock that moves only when told, with the owner already paired. */
export class Rehearsal {
  private events = 0;
  private lastRecord = 0;
  private readonly upkeep: Upkeep;

  private constructor(
    readonly engine: Engine,
    private readonly stage: Stage,
  ) {
    this.upkeep = new Upkeep(engine);
  }

  static async start({ now, database = 'sqlite::memory:', ...options }: RehearsalOptions): Promise<Rehearsal> {
    const stage = new Stage(now);
    const engine = await Engine.open({
      ...options,
      store: await Store.open(database),
      clock: () => stage.now,
      channelOf: () => stage,
    });
    await engine.pairOwner(senderOf(OWNER));
    const rehearsal = new Rehearsal(engine, stage);
    await rehearsal.outcome();
    return rehearsal;
  }

  get now(): number {
    return this.stage.now;
  }

  /** Timers and upkeep that come due on the way run at their own times. */
  async advanceTo(time: number): Promise<void> {
    const { engine, stage } = this;
    for (
      let last = -1, due;
      (due = await engine.store.nextDue()) !== undefined && due <= time && due !== last;
      last = due
    ) {
      stage.now = Math.max(stage.now, due);
      await engine.sweep();
      await engine.idle();
    }
    stage.now = time;
    await this.upkeep.run();
  }

  async send(from: string, content: Content, more: Partial<Inbound> = {}): Promise<Outcome> {
    const id = String(++this.events);
    let gates: readonly GateVerdict[] = [];
    await this.engine.inbox.converse(
      { ...senderOf(from), eventId: id, messageId: id, content, ...more },
      async ({ replies, verdicts }) => {
        gates = verdicts;
        this.stage.show(from, replies);
      },
    );
    return this.outcome(gates);
  }

  /** The newest button with that label that this person has been shown. */
  button(from: string, label: string): Choice | undefined {
    const shown = this.stage.buttons.get(from) ?? [];
    return (
      shown.findLast((choice) => choice.label === label) ??
      shown.findLast((choice) => choice.label.toLowerCase().includes(label.toLowerCase()))
    );
  }

  /** Everything since the last outcome, once it has settled. */
  async outcome(gates: readonly GateVerdict[] = []): Promise<Outcome> {
    await this.engine.idle();
    const records = await this.engine.store.read((db) => db.provenance.after(this.lastRecord));
    this.lastRecord = records.at(-1)?.id ?? this.lastRecord;
    const resolver = records.findLast(({ kind }) => kind === 'message' || kind === 'command')?.resolver ?? 'code';
    return {
      resolver,
      llmCalls: records.reduce((sum, { llmCalls }) => sum + llmCalls, 0),
      gates,
      replies: this.stage.sent.splice(0),
    };
  }

  async standing(customer: string | undefined): Promise<Standing> {
    const shop = this.engine.context.shop();
    const outlook = await this.engine.outlook();
    return this.engine.store.read(async (db) => {
      const id = (await db.people.onChannel(CHANNEL, customer ?? ''))?.id ?? '';
      const open = (await db.threads.ofPeople([id]))[0]?.state.order;
      const memories = (await db.memories.of(id)).map((memory) => {
        const { subject, polarity, tier } = memory;
        return {
          subject,
          polarity,
          tier,
          confidence: Number(confidenceOf(memory).toFixed(4)),
          status: statusOf(memory, outlook),
        };
      });
      const bookings = await db.bookings.ofPerson(id);
      return {
        draft: open ? draftJson(open, shop) : null,
        orders: (await db.orders.ofPerson(id)).map(orderJson),
        bookings: bookings.map(({ at, people, status }) => ({ at: isoTime(shop.timezone, at), people, status })),
        // Evidence that has not yet earned any trust is not a belief.
        memories: memories.filter(({ status }) => status !== 'forming'),
      };
    });
  }

  close(): Promise<void> {
    return this.engine.close();
  }
}

function senderOf(id: string): Omit<Inbound, 'content' | 'eventId'> {
  return {
    channel: CHANNEL,
    conversation: id,
    sender: id,
    senderName: id,
    group: false,
    addressed: true,
    route: { to: id },
  };
}

/** The clock, and a Channel that writes down what it is given. An image's source is a file. */
class Stage implements Channel {
  readonly settleMs = 0;
  readonly sent: Sent[] = [];
  readonly buttons = new Map<string, Choice[]>();

  constructor(public now: number) {}

  send: Channel['send'] = async ({ route, replies }) => {
    this.show(String(route.to), replies);
    return { kind: 'sent' };
  };

  fetchImage(source: string): Promise<Uint8Array> {
    return readFile(source);
  }

  show(to: string, replies: readonly Reply[]): void {
    for (const reply of replies) {
      const choices = reply.choices ?? [];
      this.sent.push({ to, text: plainText(reply), choices: choices.map(({ label }) => label) });
      this.buttons.set(to, [...(this.buttons.get(to) ?? []), ...choices].slice(-200));
    }
  }
}
