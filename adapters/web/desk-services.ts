import type { Reply } from '../../memory/messages.js';
import type { DeskBooks } from './books-contract.js';
import type { DeskKeptAnswers } from './kept-answers-contract.js';
import type { DeskPeople } from './people-contract.js';
import type { ShopEditor } from './editor-contract.js';
import type { LineDesk } from './line-contract.js';
import type { DeskCommand, DeskStock, DeskView, MemoryResults, ShelfSizes, Viewer } from './desk-contract.js';

/** All that the desk's routes ask of the bot. */
export interface Desk {
  /** Absent while the shop is not on LINE. */
  readonly line?: LineDesk;
  readonly editor: ShopEditor;
  /** Spends a sign-in link's token. Gives the session's secret, or undefined when used, expired or unknown. */
  signIn(token: string): Promise<string | undefined>;
  signOut(session: string): Promise<void>;
  viewerOf(session: string): Promise<Viewer | undefined>;
  /** Undefined unless they are paired. */
  viewerWithId(personId: string): Promise<Viewer | undefined>;
  /** Also marks the desk as open for the next few seconds, so that this person's alerts spend no pushes. */
  view(viewer: Viewer, shown?: ShelfSizes): Promise<DeskView>;
  /** The same `id` twice runs it once, and gives the same answer. */
  command(viewer: Viewer, command: DeskCommand): Promise<readonly Reply[]>;
  /** The first `count` items and options that the words find. */
  stock(viewer: Viewer, words: string, count: number): Promise<DeskStock>;
  readonly books: DeskBooks;
  readonly people: DeskPeople;
  readonly keptAnswers: DeskKeptAnswers;
  memoryResults(): Promise<MemoryResults>;
  /** A JPEG or PNG that a customer sent. */
  image(id: string): Promise<{ readonly bytes: Uint8Array; readonly type: string } | undefined>;
}
