import type { Interpreter } from '../judge/interpreter.js';
import type { Address, Reply, Route } from '../memory/messages.js';
import type { Teachings } from '../memory/store/shop-state.js';
import type { StoreReader } from '../memory/store/store.js';
import type { Money, Shop } from '../shop/shop.js';
import type { Tool } from '../shop/tool.js';
import type { LanguageModel, RemoteJudge } from './models.js';

/** Epoch milliseconds. */
export type Clock = () => number;

export interface Photo {
  /** Upright, and without the sender's metadata, such as where it was taken. */
  readonly jpeg: Uint8Array;
  /** `bank:reference` from a transfer slip's mini-QR. It shows a slip sent twice; it does not prove a payment. */
  readonly slipKey: string | undefined;
}

/** What gates and Resolvers work with. Unlike a Parcel, it never travels. */
export interface ResolverContext {
  readonly clock: Clock;
  readonly store: StoreReader;
  /** The last good reading of the shop's files. */
  shop(): Shop;
  interpreter(shop: Shop, teachings: Teachings): Interpreter;
  readonly tools: ReadonlyMap<string, Tool>;
  readonly model?: LanguageModel;
  readonly remoteJudge?: RemoteJudge;
  readonly messagesPerMinute: number;
  /** Each is undefined when the bot has no address at which that could be reached. */
  readonly links: {
    paymentQr(amount: Money, channel: string): string | undefined;
    photo(id: string, channel: string): string | undefined;
    /** Of an item on the menu. */
    picture(id: string, channel: string): string | undefined;
    desk(token: string, channel: string): string | undefined;
  };
  /**
   * Sends a reply now, for what must have arrived before the turn goes on. False if it did not leave in time.
   * `key` is the same each time that the turn runs, so that a channel which can tell sends it once.
   */
  sendAhead(to: Address, reply: Reply, key: string): Promise<boolean>;
  /** Those that wait for the network never reject. */
  readonly channels: {
    /** How a Reply reads where no card can be drawn. */
    textOf(reply: Reply): string;
    readonly photo: (channel: string, source: string) => Promise<Photo | undefined>;
    nameOf(channel: string, userId: string, route: Route): Promise<string | undefined>;
    showWorking(channel: string, route: Route): void;
  };
}
