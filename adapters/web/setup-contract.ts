import type { Problem } from '../../shop/files/problems.js';
import type { LineFailure, WebhookFailure } from '../line/fault.js';
import type { AccountInfo, ChatCode, Failed, LineDesk } from './line-contract.js';

export type Trade = 'cafe' | 'kitchen' | 'bakery' | 'parcels';

export type Sample = 'menu' | 'options' | 'faq' | 'promotions' | 'location';

/** Nothing here ever holds the channel secret or the token. */
export interface SetupState {
  readonly folder: string;
  /** Absent while the starter café is shown. `samples`: what is still a starter's own. */
  readonly shop?: { readonly name: string; readonly items: number; readonly samples: readonly Sample[] };
  readonly tryItUrl: string | undefined;
  /** What a tunnel must lead to. */
  readonly port: number;
  readonly address: string | undefined;
  readonly isOnLine: boolean;
  /** The names of those who are paired on LINE. */
  readonly owners: readonly string[];
  readonly latestOrder: number | undefined;
}

export interface NewShop {
  readonly name: string;
  readonly promptpay: string;
  readonly from:
    | { readonly trade: Trade }
    | {
        readonly files: readonly { readonly name: string; readonly base64: string }[];
        /** Of a Loyverse export with several. */
        readonly store?: string;
      };
}

/** A blank secret or token keeps the saved one. */
export interface LineKeys {
  readonly secret: string;
  readonly token: string;
  readonly address: string;
  readonly sellsSamples: boolean;
  readonly replacesWebhook: boolean;
}

export type SetupFailure =
  | LineFailure
  | WebhookFailure
  | 'off'
  | 'has-shop'
  | 'no-shop'
  | 'no-items'
  | 'samples'
  | 'secret-shape'
  | 'token-shape'
  | 'other-webhook'
  | 'webhook-moved'
  | 'set-elsewhere'
  | 'cannot-write'
  | 'cannot-start';

export interface SetupRefusal extends Failed<SetupFailure | 'problems' | 'stores'> {
  /** The file, setting or address that it is about. */
  readonly detail?: string;
  readonly problems?: readonly Problem[];
  readonly stores?: readonly string[];
}

export interface Connection extends AccountInfo {
  readonly webhook: string;
  /** "Use webhook" in LINE's console. */
  readonly isActive: boolean;
}

/** What the set-up page does. A step that cannot be done rejects with a Refused or a LineFault. */
export interface Setup {
  state(): Promise<SetupState>;
  createShop(shop: NewShop): Promise<void>;
  connect(keys: LineKeys): Promise<void>;
  connection(): Promise<Connection>;
  pairingCode(): Promise<ChatCode & { readonly words: string; readonly minutes: number }>;
  line(): LineDesk | undefined;
}

export class Refused extends Error {
  constructor(readonly refusal: SetupRefusal) {
    super(`Set-up was refused: ${refusal.failure}.`);
  }
}
