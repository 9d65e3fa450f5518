import type { Choice } from '../../memory/messages.js';
import type { QuestionsSlice } from '../../memory/thread-state.js';
import type { OpenQuestion, Waiting } from '../open-question.js';

const MAX_BUTTONS_KEPT = 15;

interface WaitingDialog {
  readonly id: string;
  readonly state: Waiting;
}

/**
 * The questions that wait for the sender's answer. An order and a booking can be open side by side and be answered
 * in any order, so each Resolver has a dialog stack of its own.
 */
export class Questions {
  /** Asked in this very turn: the sender has not seen them yet. */
  readonly unseen = new Set<string>();

  constructor(private readonly slice: QuestionsSlice) {}

  /** Newest first. */
  get open(): OpenQuestion[] {
    return this.dialogs.flatMap(({ state }) => state.question ?? []).reverse();
  }

  askedBy(resolver: string): OpenQuestion | undefined {
    return this.stackOf(resolver)[0]?.state.question;
  }

  stackOf(resolver: string): WaitingDialog[] {
    return this.dialogs.filter(({ id }) => id === resolver);
  }

  /** Makes it the newest. An empty stack ends the Resolver's question. */
  keepStack(resolver: string, stack: readonly WaitingDialog[]): void {
    this.slice.dialogStack = [...this.dialogs.filter(({ id }) => id !== resolver), ...stack];
  }

  /** A passing question gets one message in which to be answered. */
  dropPassing(): void {
    this.slice.dialogStack = this.dialogs.filter(({ state }) => state.question?.lasting);
  }

  dropAll(): void {
    this.slice.dialogStack = [];
  }

  /** Marks the questions of every Resolver but `speaker` as no longer the last thing said. */
  talkOver(speaker?: string): void {
    for (const { id, state } of this.dialogs) {
      if (state.question && id !== speaker) state.question = { ...state.question, talkedOver: true };
    }
  }

  keepButtons(buttons: readonly Choice[]): void {
    if (buttons.length > 0) this.slice.buttons = [...(this.slice.buttons ?? []), ...buttons].slice(-MAX_BUTTONS_KEPT);
  }

  /** The last answer's standing buttons, whose labels count for one message. */
  takeButtons(): readonly Choice[] {
    const { buttons = [] } = this.slice;
    this.slice.buttons = undefined;
    return buttons;
  }

  private get dialogs(): WaitingDialog[] {
    return this.slice.dialogStack;
  }
}
