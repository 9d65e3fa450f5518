import type { Language } from '../../judge/vocabulary.js';
import type { LineFailure } from '../line/fault.js';

export interface Failed<Failure extends string = LineFailure> {
  readonly failure: Failure;
}

export interface AccountInfo {
  readonly name: string;
  /** Such as `@123abcde`. */
  readonly id: string;
  /** Whether people can answer by hand in Official Account Manager. */
  readonly hasChat: boolean;
}

export interface ChatCode {
  readonly link: string;
  /** The link as a QR code, in a data URL. */
  readonly picture: string;
}

export interface MenusView {
  /** Whose rich menu customers see. */
  readonly shown: 'ours' | 'theirs' | 'none';
  /** The team has its own menu. */
  readonly isInstalled: boolean;
  /** As data URLs. */
  readonly pictures: Readonly<Record<'customers' | 'team', string>>;
}

export interface CounterCard extends ChatCode {
  readonly shop: string;
  readonly languages: readonly Language[];
  readonly accountId: string;
  readonly table: string | undefined;
}

/** The shop's LINE Official Account, as the desk and the set-up page manage it. */
export interface LineDesk {
  menus(): Promise<MenusView>;
  /** A menu of the shop's own stays unless `replaces`. */
  installMenus(replaces: boolean): Promise<void>;
  removeMenus(): Promise<void>;
  counterCard(table: string | undefined): Promise<CounterCard>;
}
