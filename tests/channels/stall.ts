import { expect } from 'chai';
import type { ContinuumOptions } from '../../bot/continuum.js';
import type { Json, Seen } from '../stand-ins/channel.js';
import { ConnectorStandIn, type Who } from '../stand-ins/connector.js';
import { LineStandIn } from '../stand-ins/line.js';
import { MONDAY, shopFolder, startBot, type RunningBot } from '../support/running-bot.js';

export const CHANNELS = ['line', 'msteams', 'emulator'] as const;
export type ChannelId = (typeof CHANNELS)[number];

const MENU = `id,name,name_en,category,price,options,allergens
roti,โรตี,Roti,Food,25,,wheat
longan,น้ำลำไย,Longan juice,Drinks,30,,none
pancake,แพนเค้ก,Pancake,Food,40,filling,egg
`;
const OPTIONS = `group,id,name,name_en,price,choose,allergens
filling,banana,กล้วย,Banana,0,one,none
filling,corn,ข้าวโพด,Corn,0,one,none
filling,taro,เผือก,Taro,0,one,none
filling,raisin,ลูกเกด,Raisin,5,one,none
filling,cheese,ชีส,Cheese,10,one,milk
`;

export const wordsOf = (seen: readonly Seen[]) => seen.map(({ text }) => text).join('\n');

interface Options extends Partial<ContinuumOptions> {
  /** More lines for shop.yaml. */
  yaml?: string;
  pushStandIn?: string;
}

/** A roti stall on the real server, with a stand-in for each channel. Closed after each test. */
export function useStall() {
  const open: { close(): Promise<unknown> }[] = [];
  afterEach(async () => {
    for (const server of open.splice(0).reverse()) await server.close();
  });

  return async ({ yaml = '', env, ...options }: Options = {}) => {
    let bot: RunningBot;
    let offset = MONDAY - Date.now();
    const clock = () => Date.now() + offset;
    const line = await LineStandIn.start(clock);
    const [msteams, emulator] = [
      await ConnectorStandIn.start('msteams', clock),
      await ConnectorStandIn.start('emulator', clock),
    ];
    const platforms = { line, msteams, emulator };
    open.push(line, msteams, emulator, { close: async () => bot?.close() });
    const shop = shopFolder({
      'shop.yaml': `name: Roti Corner\nlanguages: [en, th]\ntimezone: Asia/Bangkok\ncurrency: THB\nmandate:\n  order: { up_to: 300 }\n${yaml}`,
      'menu.csv': MENU,
      'options.csv': OPTIONS,
    });

    async function start(settings: Options['env']) {
      bot = await startBot({ ...options, shop, clock, env: settings });
      line.webhookUrl = `${bot.url}/line/webhook`;
      // Once LINE is set up, only the local port takes activities without a token.
      msteams.botUrl = emulator.botUrl = `${bot.localUrl}/api/messages`;
    }
    await start({ ...line.env, LOCAL_PORT: '0', ...env });

    /** Somebody on a channel. What they do resolves to the messages that it brought to their chat. */
    function person(channel: ChannelId, who: Who) {
      const platform = platforms[channel];
      const chat = typeof who === 'string' ? who : who.group;
      const seen = (): readonly Seen<Json>[] => platform.seenIn(chat);
      async function send(event: Json) {
        const known = seen().length;
        const answer = await platform.post(event);
        expect(typeof answer === 'number' ? answer : answer.status).to.equal(200);
        await bot.idle();
        return seen().slice(known);
      }
      function button(label: RegExp) {
        const found = seen()
          .flatMap(({ buttons }) => buttons)
          .findLast((one) => label.test(one.label));
        return found ?? expect.fail(`No ${label} button among ${JSON.stringify(seen().map(({ text }) => text))}`);
      }
      return {
        seen,
        send,
        button,
        say: (text: string) => send(platform.text(who, text)),
        mention: (text: string) => send(platform.mention(who, text)),
        tap: (label: RegExp) => send(platform.tap(who, button(label))),
      };
    }

    return {
      ...platforms,
      person,
      bot: () => bot,
      /** Moves the clock without running anything. */
      skip: (ms: number) => void (offset += ms),
      totals: async () => (await bot.orders()).map(({ quote, status }) => `${status} ${quote.total / 100}`),
      async owner(channel: ChannelId) {
        const owner = person(channel, 'owner');
        await owner.say(`/pair ${await bot.continuum.pairingCode()}`);
        return owner;
      },
      async desk() {
        const [personId] = (await bot.engine.store.shopState()).pairings.keys();
        return bot.desk.view({ personId: personId! });
      },
      async restart() {
        await bot.close();
        await start(bot.env);
      },
    };
  };
}
