import { mayInterrupt, wishToActOn } from '../judge/intent/bars.js';
import type { Wish } from '../judge/understanding.js';
import { localTime } from '../shop/calendar.js';
import { buttonTyped, offerOf, standingTask } from '../turn/buttons.js';
import { parseCommand } from '../turn/commands.js';
import type { Task } from '../turn/task.js';
import type { Turn } from '../turn/turn.js';

/** What gate 3 makes of a customer's message while a person holds the chat, or the bot is paused. */

/** A customer's rights over their data do not wait for the bot to be let back in. */
const ABOUT_DATA: ReadonlySet<Task['kind']> = new Set(['my_data', 'erase', 'stop_remembering', 'remember_again']);
const PLEASANTRIES: ReadonlySet<Task['kind']> = new Set(['thanks', 'praise', 'chat']);

/** `past`: the bot deals with it as usual. Otherwise it goes to the shop, and the bot does only `tasks`. */
export type HeldMessage = 'past' | { readonly tasks: readonly Task[]; readonly wantsAnswer: boolean };

export async function readHeld(turn: Turn): Promise<HeldMessage> {
  const content = turn.manifest.typedTap ?? turn.message?.content;
  if (content?.kind === 'unfollow' || content?.kind === 'unsend') return 'past';
  if (content?.kind === 'tap') return tapGetsPast(turn, content.value) ? 'past' : { tasks: [], wantsAnswer: true };
  if (!turn.text) return { tasks: [], wantsAnswer: content?.kind !== 'sticker' };
  if (parseCommand(turn.text)?.name === 'pair') return 'past';

  const [question] = turn.questions.open;
  const isErasing = question !== undefined && question === turn.questions.askedBy('privacy') && !question.talkedOver;
  const now = localTime(turn.shop.timezone, turn.now);
  const { findings, language } = await turn.interpreter.understand(turn.text, {
    lines: [],
    now,
    asked: isErasing ? question.asked : undefined,
    yesWould: isErasing ? 'undo' : undefined,
  });
  const wishes = findings.map(wishToActOn);
  if (isErasing && (wishes.every(isYesOrNo) || buttonTyped(question.offers, turn.text))) return 'past';

  if (language && turn.shop.languages.includes(language)) turn.conversation.speak(language);
  const tasks = findings.filter(mayInterrupt).flatMap(({ wish }) => (ABOUT_DATA.has(wish.kind) ? wish : []));
  const isSettled = (wish: Wish): boolean => PLEASANTRIES.has(wish.kind) || (isYesOrNo(wish) && !question?.lasting);
  return { tasks, wantsAnswer: tasks.length === 0 && !wishes.every(isSettled) };
}

function isYesOrNo({ kind }: Wish): boolean {
  return kind === 'yes' || kind === 'no';
}

function tapGetsPast({ questions, state, shopState }: Turn, value: string): boolean {
  const kind = standingTask(value)?.kind;
  const erasing = questions.askedBy('privacy');
  if ((kind && ABOUT_DATA.has(kind)) || (erasing && offerOf([erasing], value))) return true;
  if (kind === 'keep_allergies' || kind === 'remove_allergies') return true;
  // A customer may stop waiting for a person who has not come, but not walk out on one who has.
  return kind === 'back_to_bot' && state.request !== undefined && !shopState.paused;
}
