export interface KeptAnswer {
  readonly id: string;
  /** Empty once the customer who asked it has taken it back, or been erased. */
  readonly question: string;
  readonly answer: string;
}

/** With an `id` it rewords that one. `askedIn` is the message that the question came from, by which erasure finds it. */
export type AnswerToKeep = Omit<KeptAnswer, 'id'> & { readonly id?: string; readonly askedIn?: string };

/** `gone`: the answer, or the message, has been removed meanwhile. `full`: no more can be kept. */
export type Keeping = 'kept' | 'names_customer' | 'gone' | 'full';

export interface DeskKeptAnswers {
  /** Newest first. */
  all(): Promise<readonly KeptAnswer[]>;
  /** Doing it twice is the same as doing it once. */
  keep(answer: AnswerToKeep): Promise<Keeping>;
  remove(id: string): Promise<void>;
}
