import { awaitsDecision, isTrouble, type Matter } from '../../memory/matter.js';
import type { RequestRow } from '../../memory/store/rows.js';
import { parseMoney } from '../../shop/money.js';
import { awaitsFee } from '../../shop/order/index.js';
import type { CommandName } from '../../turn/commands.js';
import type { Turn } from '../../turn/turn.js';
import { command, feeChoices } from '../cards.js';
import type { Resolution } from '../resolver.js';
import { unlessOnlyCourtesy } from './courtesies.js';
import { awaiting, decide, type Call, type Handler } from './handler.js';
import { aimOf, asQuoted, oneAtATime, severalOf, theOnly } from './targets.js';

/** Working through requests. */
export const workCommands = {
  approve: (argument, turn, voice) =>
    onRequest({ turn, voice, name: 'approve' }, argument, async ({ number, threadId, matter }, rest) => {
      const amount = rest ? parseMoney(rest, turn.shop.currency) : undefined;
      if (amount !== undefined && !takesAmount(matter) && !(await awaitsOwnersFee(turn, number, matter)))
        return { say: voice.owner.takesNoAmount(number) };
      // "But only three" must not become a plain yes.
      if (rest !== '' && amount === undefined && !takesAmount(matter)) {
        if (await awaitsOwnersFee(turn, number, matter))
          return {
            say: {
              text: voice.owner.cannotApprove(number, voice.selling.owner.setFee(number)),
              choices: feeChoices(voice, number),
            },
          };
        const { takesNoWords, buttons } = voice.owner;
        const choices = [command(buttons.approve, 'approve', number), command(buttons.reply, 'reply', number)];
        return { say: { text: takesNoWords(number), choices } };
      }
      const needsAmount = takesAmount(matter) && amount === undefined && (matter.kind === 'discount' || rest !== '');
      return needsAmount
        ? awaiting(voice.owner.typeAmount, 'approve', number)
        : decide(turn, threadId, { type: 'approve', number, amount });
    }),

  reject: (argument, turn, voice) =>
    onRequest({ turn, voice, name: 'reject' }, argument, ({ number, threadId }, reason) =>
      decide(turn, threadId, { type: 'reject', number, reason }),
    ),
} satisfies Partial<Record<CommandName, Handler>>;

function takesAmount({ kind }: Matter): boolean {
  return kind === 'discount' || kind === 'refund';
}

async function awaitsOwnersFee({ context }: Turn, number: number, matter: Matter): Promise<boolean> {
  const order = matter.kind === 'order' ? await context.store.read((db) => db.orders.byNumber(number)) : undefined;
  const quote = matter.kind === 'change' ? matter.quote : order?.quote;
  return quote !== undefined && awaitsFee(quote);
}

async function onRequest(
  call: Call,
  argument: string,
  act: (request: RequestRow, rest: string) => Resolution | Promise<Resolution>,
): Promise<Resolution> {
  const { turn, voice, name } = call;
  const { store } = turn.context;
  const open = await store.read((db) => db.requests.open());
  const several = name === 'reject' && severalOf(argument, open);
  if (several) return oneAtATime(call, several);
  const aim = await aimOf(turn, argument);
  const [number, rest] = [aim.number, unlessOnlyCourtesy(aim.rest)];
  const decidable = open.filter(({ matter }) => awaitsDecision(matter));
  if (number === undefined)
    return theOnly(
      { ...call, ...aim, rest },
      decidable.length > 0 || name === 'approve' ? decidable : open.filter(({ matter }) => !isTrouble(matter)),
      (request) => act(request, rest),
    );

  // A request to change or cancel an order also answers to that order's number.
  const request =
    (await store.read((db) => db.requests.openByNumber(number))) ??
    decidable.findLast(({ matter }) => 'number' in matter && matter.number === number);
  if (request && (awaitsDecision(request.matter) || (name === 'reject' && !isTrouble(request.matter))))
    return act(request, rest);
  if (request)
    return {
      say: { text: voice.owner.needsReply(number), choices: [command(voice.owner.buttons.reply, 'reply', number)] },
    };
  if (await store.read((db) => db.numbers.find(number))) return { say: voice.owner.alreadySettled(number) };
  // With one discount or refund waiting, "/approve 20" names the amount.
  const {
    candidates: [only, other],
    isSure,
  } = await asQuoted(turn, decidable);
  const namesAmount =
    name === 'approve' && isSure && !other && rest === '' && only !== undefined && takesAmount(only.matter);
  return namesAmount ? act(only, argument) : { say: voice.owner.noSuchNumber(number) };
}
