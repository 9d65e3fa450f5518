import { expect } from 'chai';
import { modelsFrom } from '../../bot/models.js';
import { OWNER, Rehearsal, type Outcome } from '../../bot/replay/rehearsal.js';
import type { Sql } from '../../memory/store/batched/sql.js';
import { starterDir } from '../../shop/files/starter.js';
import { loadShop } from '../../shop/load.js';
import type { Shop } from '../../shop/shop.js';
import { JevStandIn } from '../stand-ins/jev.js';
import { OpenAiStandIn } from '../stand-ins/openai.js';
import { MONDAY } from '../support/running-bot.js';

export const starter = await loadShop(starterDir());

/** Words that the embedded judge can make nothing of, however much it learns. */
export const PUZZLES = [
  'zorblat quinx vremp?',
  'plimbo drazzle fwenk?',
  'grulm skevvy throon?',
  'yarvix molp dweezil?',
] as const;
export const [PUZZLE] = PUZZLES;

const opened: { close(): Promise<void> }[] = [];

/** For `afterEach`. */
export async function closeAll() {
  for (const thing of opened.splice(0).reverse()) await thing.close();
}

export function closedLater<T extends { close(): Promise<void> }>(thing: T) {
  opened.push(thing);
  return thing;
}

/** The real engine for the starter café, with its models set up against stand-ins over HTTP. */
export async function openCafe(options: { env?: Record<string, string>; shop?: Shop; withJev?: boolean } = {}) {
  const [llm, jev] = [closedLater(await OpenAiStandIn.start()), closedLater(await JevStandIn.start())];
  const logged: string[] = [];
  const write = (fields: object, message: string) => void logged.push(`${message} ${JSON.stringify(fields)}`);
  const log = { info() {}, warn: write, error: write };
  const env = { ...llm.env, ...(options.withJev && jev.env), ...options.env };
  const models = await modelsFrom(env, { log, clock: (): number => bot.now });
  const bot: Rehearsal = closedLater(
    await Rehearsal.start({ shop: options.shop ?? starter, now: MONDAY, log, ...models }),
  );
  let events = 0;
  return {
    bot,
    llm,
    jev,
    logged,
    async say(text: string, from = 'nok', messageId?: string) {
      await bot.advanceTo(bot.now + 5000);
      const outcome = await bot.send(from, { kind: 'text', text }, messageId ? { messageId } : {});
      expect(llm.rejections).to.deep.equal([]);
      return { ...outcome, heard: textTo(outcome, from), owner: textTo(outcome, OWNER) };
    },
    /** Unlike `say`, it does not wait for the bot to be idle, so it can happen during a call. */
    meanwhile(from: string, content: Parameters<Rehearsal['send']>[1], messageId?: string) {
      const sender = { channel: 'replay', conversation: from, sender: from, route: { to: from } };
      const inbound = {
        ...sender,
        group: false,
        addressed: true,
        eventId: `meanwhile-${++events}`,
        messageId,
        content,
      };
      return bot.engine.inbox.converse(inbound, async () => undefined);
    },
    standing: (customer = 'nok') => bot.standing(customer),
    rows: ((table, clause) => bot.engine.store.read((sql) => sql.all(table, clause))) as Sql['all'],
  };
}

function textTo({ replies }: Outcome, person: string) {
  return replies.flatMap(({ to, text, choices }) => (to === person ? [text, ...choices] : [])).join('\n');
}
