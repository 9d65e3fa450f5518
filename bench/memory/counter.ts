import { OWNER, Rehearsal, type Outcome } from '../../bot/replay/rehearsal.js';
import type { Encoder } from '../../judge/meaning/encoder.js';
import { DAY_MS, type Memory } from '../../memory/tiers/belief.js';
import type { Shop } from '../../shop/shop.js';

const OPENING_DAY = Date.parse('2027-01-04T09:00:00+07:00');

/** The real bot, spoken to in text. */
export class Counter {
  private constructor(readonly rehearsal: Rehearsal) {}

  static async open(shop: Shop, encoder?: Encoder): Promise<Counter> {
    return new Counter(await Rehearsal.start({ shop, encoder, now: OPENING_DAY }));
  }

  goTo(day: number): Promise<void> {
    return this.rehearsal.advanceTo(OPENING_DAY + Math.round(day * DAY_MS));
  }

  say(from: string, text: string): Promise<Outcome> {
    return this.rehearsal.send(from, { kind: 'text', text });
  }

  async confirm(from: string): Promise<void> {
    const { replies } = await this.say(from, 'yes');
    if (!replies.some(({ to }) => to === OWNER) || (await this.drafted(from)).length > 0)
      throw new Error(`${from} could not place an order.`);
  }

  /** The options of the first line in their draft. */
  async drafted(from: string): Promise<readonly string[]> {
    return this.rehearsal.engine.store.read(async (db) => {
      const [thread] = await db.threads.ofPeople([(await db.people.onChannel('replay', from))?.id ?? '']);
      return thread?.state.order?.quote.lines[0]?.options ?? [];
    });
  }

  memories(from: string): Promise<Memory[]> {
    return this.rehearsal.engine.store.read(async (db) =>
      db.memories.of((await db.people.onChannel('replay', from))?.id ?? ''),
    );
  }
}
