import type {
  Change,
  Edit,
  Listing,
  PictureOutcome,
  Refused,
  SaveOutcome,
  SettingsPage,
  ShopProblems,
  TableName,
  UploadChoices,
  UploadOutcome,
} from '../../shop/editing/edit.js';

/** Messages that one answer would do for. */
export interface QuestionGroup {
  readonly ids: readonly string[];
  readonly people: number;
  /** The commonest first, without phone numbers or addresses. */
  readonly wordings: readonly string[];
  /** Something was ordered that is not on the menu. */
  readonly isOrder: boolean;
  /** The words to offer as another name for an item. */
  readonly alias: string;
  /** What the owner replied to one of them. */
  readonly answer: string | undefined;
}

interface Spreadsheet {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** What the desk may do with the shop's files. The same `id` saves once. */
export interface ShopEditor {
  problems(): ShopProblems;
  list(table: TableName, words: string, most: number): Promise<Listing | Refused>;
  settings(): Promise<SettingsPage | Refused>;
  save(id: string, edit: Edit): Promise<SaveOutcome>;
  preview(file: Spreadsheet, choices: UploadChoices): Promise<UploadOutcome>;
  upload(id: string, file: Spreadsheet, choices: UploadChoices): Promise<SaveOutcome>;
  /** Puts the last good files back. */
  restore(id: string): Promise<SaveOutcome>;
  /** Takes back the latest change, which `id` names. */
  undo(id: string): Promise<SaveOutcome>;
  /** Newest first. */
  changes(): Promise<Change[]>;
  savePicture(bytes: Uint8Array): Promise<PictureOutcome>;
  /** A data URL. */
  thumbnail(file: string): Promise<string | undefined>;
  questions(): Promise<QuestionGroup[]>;
  dismissQuestions(ids: readonly string[]): Promise<void>;
}
