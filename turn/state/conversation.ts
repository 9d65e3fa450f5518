import type { Line } from '../../judge/line.js';
import type { Language } from '../../judge/vocabulary.js';
import type { ConversationSlice } from '../../memory/thread-state.js';
import { stillFresh } from '../timing.js';

/** The language, the topic, and what the bot has failed to understand. */
export class Conversation {
  constructor(
    private readonly slice: ConversationSlice,
    private readonly now: number,
  ) {}

  /** Items that the last answer was about. */
  get topic(): readonly string[] | undefined {
    return stillFresh(this.slice.topic, this.now)?.items;
  }

  /** The same, with the options that they were asked about with. */
  get dishes(): readonly Line[] {
    return stillFresh(this.slice.topic, this.now)?.dishes ?? [];
  }

  /** Whether the topic, fresh or not, holds any of the customer's own words. */
  get hasNotes(): boolean {
    return this.slice.topic?.dishes?.some(({ note }) => note) ?? false;
  }

  speak(language: Language): void {
    this.slice.language = language;
  }

  /** With no `dishes`, as after a question about allergens, an item that is still the topic keeps its options. */
  turnTo(items: readonly string[], dishes = this.dishes.filter(({ item }) => items.includes(item))): void {
    this.slice.topic = { items, dishes, at: this.now };
  }

  forgetTopic(): void {
    this.slice.topic = undefined;
  }

  /** Gives how many messages in a row have now been missed. */
  addMisses(more: number): number {
    const count = (stillFresh(this.slice.misses, this.now)?.count ?? 0) + more;
    this.slice.misses = { count, at: this.now };
    return count;
  }

  clearMisses(): void {
    this.slice.misses = undefined;
  }

  /** The words were answered with guesses, which counts as the first miss. */
  awaitGuess(text: string, messageId: string | undefined): void {
    this.slice.misses = { count: 1, at: this.now };
    this.slice.unanswered = { text, messageId, at: this.now };
  }

  takeUnanswered(): ConversationSlice['unanswered'] {
    const { unanswered } = this.slice;
    this.slice.unanswered = undefined;
    return unanswered;
  }
}
