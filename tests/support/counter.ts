import { OWNER, Rehearsal, type Outcome, type RehearsalOptions } from '../../bot/replay/rehearsal.js';
import type { Content, Inbound } from '../../memory/messages.js';
import { stockOn } from '../../shop/stock-counts.js';
import { tradingDay } from '../../shop/trading-day.js';
import { rotiShop } from './roti-shop.js';
import { MONDAY } from './running-bot.js';

export const MINUTE = 60_000;

const opened: Rehearsal[] = [];

afterEach(() => Promise.all(opened.splice(0).map((rehearsal) => rehearsal.close())));

/** The roti stall, open for conversations on the real engine. It closes after the test. */
export async function openCounter(settings?: Parameters<typeof rotiShop>[0], options: Partial<RehearsalOptions> = {}) {
  const rehearsal = await Rehearsal.start({
    shop: options.shop ?? (await rotiShop(settings)),
    now: MONDAY,
    ...options,
  });
  opened.push(rehearsal);

  const told = (outcome: Outcome, from: string) => {
    const to = (who: string) =>
      outcome.replies
        .filter((reply) => reply.to === who)
        .flatMap(({ text, choices }) => [text, ...choices.map((choice) => `[${choice}]`)])
        .join('\n');
    return { ...outcome, to, answer: to(from), toOwner: to(OWNER) };
  };

  const person = (id: string, more: Partial<Inbound> = {}) => {
    const send = async (content: Content) => {
      await rehearsal.advanceTo(rehearsal.now + 5000);
      return told(await rehearsal.send(id, content, more), id);
    };
    const button = (label: string) => {
      const choice = rehearsal.button(id, label);
      if (!choice) throw new Error(`${id} has been shown no button "${label}".`);
      return choice.value;
    };
    return {
      send,
      button,
      tap: (label: string) => send({ kind: 'tap', value: button(label) }),
      /** Says each in turn, and gives what the last one caused. */
      async say(first: string, ...rest: string[]) {
        let outcome = await send({ kind: 'text', text: first });
        for (const text of rest) outcome = await send({ kind: 'text', text });
        return outcome;
      },
      standing: () => rehearsal.standing(id),
      statuses: async () => (await rehearsal.standing(id)).orders.map(({ status }) => status),
    };
  };

  return {
    rehearsal,
    engine: rehearsal.engine,
    person,
    owner: person(OWNER),
    ann: person('ann'),
    bob: person('bob'),
    async wait(ms: number) {
      await rehearsal.advanceTo(rehearsal.now + ms);
      return told(await rehearsal.outcome(), OWNER);
    },
    stock: async (id: string) => {
      const { store, context } = rehearsal.engine;
      const today = tradingDay(context.shop(), rehearsal.now).date;
      return stockOn((await store.shopState()).stockCounts, today).get(`item:${id}`)?.remaining;
    },
  };
}
