import type { DialogContext, DialogTurnResult } from 'botbuilder-dialogs';
import { Dialog } from 'botbuilder-dialogs/lib/dialog.js';
import { asReply, type Reply } from '../memory/messages.js';
import type { Urgency } from '../memory/urgency.js';
import { choicesOf, standingTask } from '../turn/buttons.js';
import type { OpenQuestion, Waiting } from '../turn/open-question.js';
import type { Task, TaskOf } from '../turn/task.js';
import { TURN, type Turn } from '../turn/turn.js';
import { shortcutsFor } from './shortcuts.js';
import { SHORTCUT_WORDS } from './wording/shortcuts.js';
import { sentences, Voice } from './wording/voice.js';

/** What a Resolver says to its Thread's sender, and what it then waits for. */
export interface Resolution {
  readonly say?: string | Reply;
  readonly urgency?: Urgency;
  /** Its offers become the reply's buttons. With neither this nor `close`, an open question stays open. */
  readonly ask?: Omit<OpenQuestion, 'askedAt'>;
  readonly close?: true;
  /** Sent through gates 4 to 10 as a child Parcel. */
  readonly propose?: readonly Task[];
}

export type Resolve<Kind extends Task['kind']> = (
  task: TaskOf<Kind>,
  turn: Turn,
  voice: Voice,
) => Resolution | Promise<Resolution>;

/** What the inner adapter finds in an activity's `value`. */
export interface Said {
  readonly reply: Reply;
  readonly urgency?: Urgency;
  readonly slot?: string;
}

/** Where `continueDialog` finds the Task that the gates made of the message, in a TurnContext's `turnState`. */
export const TASK = Symbol('Continuum task');

/** A dialog's result, whether it waits or ends. */
export interface Resolved {
  readonly proposals: readonly Task[];
  readonly hasAsked: boolean;
}

/**
 * A Dialog over plain functions, one for each kind of Task. It begins with its first Task, waits while its question
 * is open, continues with each later Task, and ends when it has nothing left to ask.
 */
export class Resolver<Kind extends Task['kind']> extends Dialog<Task> {
  constructor(
    id: string,
    readonly resolves: { readonly [Own in Kind]: Resolve<Own> },
  ) {
    super(id);
  }

  override beginDialog(dc: DialogContext, task: Task): Promise<DialogTurnResult<Resolved>> {
    return this.step(dc, task);
  }

  override continueDialog(dc: DialogContext): Promise<DialogTurnResult<Resolved>> {
    return this.step(dc, dc.context.turnState.get<Task>(TASK));
  }

  private async step(dc: DialogContext, task: Task): Promise<DialogTurnResult<Resolved>> {
    const turn = dc.context.turnState.get<Turn>(TURN);
    const waiting: Waiting = dc.activeDialog?.state ?? {};
    const resolve = this.resolves[task.kind as Kind] as unknown as Resolve<Task['kind']>;
    const voice = new Voice(turn.shop, turn.language, turn.now);
    const resolution = await resolve(task, turn, voice);
    const { say, urgency, ask, close, propose = [] } = resolution;

    if (close) turn.pendingReplies.withdraw(({ slot }) => slot === this.id);
    const question = ask && asked(turn, ask, waiting.question);
    const opensInGroup = turn.isGroup && !!question && !waiting.question;
    if (question || close) waiting.question = question && asStored(turn, question);
    if (say) {
      const reply = question ? withHelp(voice, asReply(say), question, opensInGroup) : asReply(say);
      turn.questions.talkOver(this.id);
      turn.questions.keepButtons(reply.choices?.filter(({ value }) => standingTask(value)) ?? []);
      const choices = question?.offers.length ? choicesOf(question) : reply.choices;
      const said: Said = { reply: { ...reply, choices }, urgency, slot: question?.lasting ? this.id : undefined };
      await dc.context.sendActivity({ type: 'message', value: said });
    }
    const result: Resolved = { proposals: propose, hasAsked: question !== undefined };
    return waiting.question ? { ...Dialog.EndOfTurn, result } : dc.endDialog(result);
  }
}

/** Adds what makes the question easier to answer. In a group the bot hears only what mentions it. */
function withHelp(voice: Voice, reply: Reply, { asked, awaits }: OpenQuestion, opensInGroup: boolean): Reply {
  const shortcuts = [...(reply.shortcuts ?? []), ...shortcutsFor(voice, asked)];
  return {
    ...reply,
    text: sentences(reply.text, opensInGroup && SHORTCUT_WORDS[voice.language].howToAnswerInGroup),
    ...(awaits && { awaitsWords: true }),
    ...(shortcuts.length > 0 && { shortcuts }),
  };
}

/** A question that is only repeated keeps its time, so an answer that crossed the repetition still counts. */
function asked(turn: Turn, ask: Omit<OpenQuestion, 'askedAt'>, earlier: OpenQuestion | undefined): OpenQuestion {
  if (earlier?.id === ask.id) return { ...ask, askedAt: earlier.askedAt };
  turn.questions.unseen.add(ask.id);
  return { ...ask, askedAt: turn.now };
}

/** The team's buttons name customers, and erasure does not reach the team's Threads (P11). */
function asStored({ manifest }: Turn, question: OpenQuestion): OpenQuestion {
  if (manifest.role === 'customer') return question;
  return { ...question, offers: question.offers.map((offer) => ({ ...offer, label: '' })) };
}
