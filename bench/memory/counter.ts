import { OWNER, Rehearsal, type Outcome } from '../../bot/replay/rehearsal.js';
import { personLookup } from '../../memory/person.js';
import { DAY_MS, type Memory } from '../../memory/tiers/belief.js';
import type { Shop } from '../../shop/shop.js';

const OPENING_DAY = Date.parse('2027-01-04T09:00:00+07:00');

/** The real bot, spoken to in text. */
export class Counter {
  private constructor(readonly rehearsal: Rehearsal) {}

  static async open(shop: Shop): Promise<Counter> {
    return new Counter(await Rehearsal.start({ shop, now: OPENING_DAY }));
  }

  goTo(day: number): Promise<void> {
    return this.rehearsal.advanceTo(OPENING_DAY + Math.round(day * DAY_MS));
  }

  say(from: string, text: string): Promise<Outcome> {
    return this.rehearsal.send(from, { kind: 'text', text });
  }

  async confirm(from: string): Promise<void> {
    const { replies } = await this.say(from, 'yes');
    if (!replies.some(({ to }) => to === OWNER) || (await this.look(from)).options.length > 0)
      throw new Error(`${from} could not place an order.`);
  }

  async look(from: string): Promise<{ options: readonly string[]; memories: Memory[] }> {
    return this.rehearsal.engine.store.read(async (sql) => {
      const id = (await sql.one('person', 'WHERE lookup = ?', personLookup('replay', from)))?.id ?? '';
      const thread = await sql.one('thread', 'WHERE personId = ? AND isGroup = 0', id);
      const options = thread?.state.order?.quote.lines[0]?.options ?? [];
      return { options, memories: await sql.all('memory', 'WHERE personId = ?', id) };
    });
  }
}
