import type { Viewer } from './desk-contract.js';

export interface DeskCustomer {
  /** For `/memory @ID`, `/forget @ID` and `/find @ID`. */
  readonly id: string;
  /** For `/reply @THREAD` and `/block @THREAD`. One who ordered by telephone has no chat. */
  readonly threadId: string | undefined;
  readonly name: string;
  readonly wroteAt: number;
  readonly isBlocked: boolean;
}

export interface DeskCustomers {
  /** Whoever wrote last comes first. */
  readonly customers: readonly DeskCustomer[];
  readonly hasMore: boolean;
}

export interface TeamMember {
  /** For `/revoke @ID`. */
  readonly id: string;
  readonly name: string;
  readonly role: Viewer['role'];
  readonly channel: string;
  readonly isViewer: boolean;
}

export interface DeskPeople {
  customers(viewer: Viewer, partOfName: string, count: number): Promise<DeskCustomers>;
  team(viewer: Viewer): Promise<readonly TeamMember[]>;
}
