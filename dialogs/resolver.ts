import type { Question, Task, TaskOf } from '../memory/manifest.js';
import { asReply, type Reply } from '../memory/messages.js';
import type { Urgency } from '../memory/store/rows.js';
import { choicesOf, standingTask } from '../memory/tasks/taps.js';
import { talkOver } from '../memory/thread.js';
import { TURN, type Turn } from '../memory/turn.js';
import { Dialog, type DialogContext, type DialogTurnResult } from './sdk.js';
import { Voice } from './wording/voice.js';

/** What a Resolver says to its Thread's sender, and what it then waits for. */
export interface Resolution {
  readonly say?: string | Reply;
  readonly urgency?: Urgency;
  /** Its offers become the reply's buttons. With neither this nor `close`, an open question stays open. */
  readonly ask?: Omit<Question, 'askedAt'>;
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
  readonly matter?: string;
}

const MAX_BUTTONS_KEPT = 15;

interface DialogState {
  question?: Question;
}

/** A Dialog over plain functions, one for each kind of Task. It stays on the stack while its question is open. */
export class Resolver<Kind extends Task['kind']> extends Dialog<Task> {
  constructor(
    id: string,
    readonly resolves: { readonly [Own in Kind]: Resolve<Own> },
  ) {
    super(id);
  }

  override async beginDialog(dc: DialogContext, task: Task): Promise<DialogTurnResult<readonly Task[]>> {
    const turn = dc.context.turnState.get<Turn>(TURN);
    const resolve = this.resolves[task.kind as Kind] as unknown as (
      task: Task,
      turn: Turn,
      voice: Voice,
    ) => Promise<Resolution>;
    const {
      say,
      urgency,
      ask,
      close,
      propose = [],
    } = await resolve(task, turn, new Voice(turn.shop, turn.language, turn.now));

    const own = dc.stack.pop();
    const index = dc.stack.findIndex(({ id }) => id === this.id);
    const earlier = (dc.stack[index]?.state as DialogState | undefined)?.question;
    if (index >= 0 && (ask || close)) dc.stack.splice(index, 1);
    if (close) turn.post.withdraw(({ matter }) => matter === this.id);

    const repeated = ask?.id === earlier?.id ? earlier : undefined;
    const question = ask && { ...ask, askedAt: repeated?.askedAt ?? turn.now };
    if (question && own) {
      if (!repeated) turn.unseen.add(question.id);
      // The team's buttons name customers, and erasure does not reach this Thread (P11).
      const offers =
        turn.manifest.role === 'customer' ? question.offers : question.offers.map((offer) => ({ ...offer, label: '' }));
      dc.stack.push({ ...own, state: { question: { ...question, offers } } satisfies DialogState });
    }
    if (say) {
      talkOver(turn.state, this.id);
      const reply = asReply(say);
      const choices = question?.offers.length ? choicesOf(question) : reply.choices;
      const standing = reply.choices?.filter(({ value }) => standingTask(value)) ?? [];
      if (standing.length > 0)
        turn.state.buttons = [...(turn.state.buttons ?? []), ...standing].slice(-MAX_BUTTONS_KEPT);
      const said: Said = { reply: { ...reply, choices }, urgency, matter: question?.lasting ? this.id : undefined };
      await dc.context.sendActivity({ type: 'message', value: said });
    }
    return { ...Dialog.EndOfTurn, result: propose };
  }
}
