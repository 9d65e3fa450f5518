/** Something that customers ask many shops about. */
export interface Topic {
  /** Synonyms in both languages, as a pattern. English ones match from a word's start; line breaks only lay it out. */
  readonly words: string;
  /** Words that often come with the topic, but do not settle it. */
  readonly hints?: string;
  /** Templates of ways to ask, as in `Phrases`. */
  readonly phrases: string;
}

export type Topics = Readonly<Record<string, Topic>>;
