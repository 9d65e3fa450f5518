import type { Problem } from '../files/problems.js';

export const TABLES = ['menu', 'options', 'faq', 'promotions'] as const;
export type TableName = (typeof TABLES)[number];

/** A row's cells by column, each in its plainest spelling. Empty cells are left out, and `|` parts a list. */
export type Values = Readonly<Partial<Record<string, string>>>;

export interface Entry {
  /** Finds the row again after others have been added or moved. */
  readonly key: string;
  readonly values: Values;
}

/** A setting as shop.yaml would spell it. The empty string is one that is absent. */
export type SettingValue = string | readonly SettingValue[] | SettingTree;
export interface SettingTree {
  readonly [key: string]: SettingValue;
}

/** `from` is what the owner saw. An edit is refused if what it would replace has changed since. */
export type Edit =
  | { readonly kind: 'add'; readonly table: TableName; readonly to: Values }
  | {
      readonly kind: 'change';
      readonly table: TableName;
      readonly key: string;
      readonly from: Values;
      readonly to: Values;
    }
  | { readonly kind: 'remove'; readonly table: TableName; readonly key: string; readonly from: Values }
  | { readonly kind: 'renameGroup'; readonly from: string; readonly to: string }
  | { readonly kind: 'settings'; readonly from: SettingTree; readonly to: SettingTree };

/** `about` names the row, for an owner who never sees the file. */
export type NamedProblem = Problem & { readonly about?: string | undefined };

export type Refused =
  | { readonly kind: 'refused'; readonly problems: readonly NamedProblem[] }
  /** `now`: the row or the settings as they stand, unless they are gone. */
  | { readonly kind: 'conflict'; readonly now?: Values | SettingTree | undefined };

export type SaveOutcome = { readonly kind: 'saved' } | Refused;

/** Ends a save, with nothing written. */
export class NotSaved extends Error {
  constructor(readonly outcome: Refused) {
    super(`The edit was not saved: ${outcome.kind}.`);
  }
}

export async function unlessRefused<T>(work: () => Promise<T>): Promise<T | Refused> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof NotSaved) return error.outcome;
    throw error;
  }
}

/** A save, as the list of recent changes shows it. */
export interface Change {
  readonly id: string;
  readonly at: number;
  readonly kind: Edit['kind'] | 'upload' | 'restore';
  readonly name: string;
}

export interface UploadChoices {
  /** Rows that the upload does not have are deleted. */
  readonly removesOthers?: boolean | undefined;
  /** Whose prices to take from a Loyverse export of several stores. */
  readonly store?: string | undefined;
  /** From the preview. The upload is refused if the shop's files have changed since. */
  readonly version?: string | undefined;
}

/** Long lists are cut short, and `count` is their whole length. */
export interface Sample<T> {
  readonly count: number;
  readonly first: readonly T[];
}

export interface UploadPreview {
  readonly kind: 'preview';
  readonly table: TableName;
  readonly version: string;
  readonly added: Sample<Values>;
  readonly changed: Sample<{ readonly from: Values; readonly to: Values }>;
  /** In the shop, and not in the upload. */
  readonly others: Sample<Values>;
  readonly unchanged: number;
  readonly warnings: Sample<Problem>;
}

export type UploadOutcome = UploadPreview | Refused | { readonly kind: 'stores'; readonly stores: readonly string[] };

export function sample<T>(all: readonly T[], most = 50): Sample<T> {
  return { count: all.length, first: all.slice(0, most) };
}

export function listIn(cell: string | undefined): string[] {
  return cell ? cell.split('|') : [];
}

export function titleOf({ name, questions }: Values): string {
  return name ?? listIn(questions)[0] ?? '';
}

export interface Listing {
  readonly kind: 'listing';
  readonly rows: Sample<Entry>;
  /** The menu is a Loyverse export, which the first save turns into a menu file. */
  readonly isExport: boolean;
  readonly currency: string;
  /** The rest is what a row's form offers or refers to. */
  readonly categories: readonly Values[];
  readonly groups: readonly { readonly name: string; readonly choose: string; readonly options: readonly Values[] }[];
  readonly items: readonly Entry[];
}

export interface SettingsPage {
  readonly kind: 'settings';
  readonly tree: SettingTree;
  readonly currency: string;
  readonly categories: readonly Values[];
}

export type PictureOutcome = { readonly kind: 'picture'; readonly file: string } | Refused;

export interface ShopProblems {
  readonly errors: Sample<NamedProblem>;
  readonly warnings: Sample<NamedProblem>;
}
