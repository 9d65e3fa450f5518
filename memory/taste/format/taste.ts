export interface TasteEntry {
  readonly category: string;
  readonly text: string;
  /** From 0 to 1, as the file claims it. */
  readonly confidence: number;
}

export interface TasteProblem {
  /** Relative to the package, with forward slashes. */
  readonly file: string;
  /** From 1; 0 when it concerns the whole file. */
  readonly line: number;
  /** Never quotes the file. */
  readonly message: string;
}

export interface Taste {
  readonly entries: TasteEntry[];
  readonly problems: TasteProblem[];
}

export const TASTE_FILE = 'taste.md';
export const DEFAULT_CATEGORY = 'General';

/** What a package may hold. The reader reports what is past them, and the writer refuses to pass them. */
export const TASTE_LIMITS = {
  fileBytes: 1_000_000,
  packageBytes: 10_000_000,
  files: 500,
  folders: 2000,
  depth: 4,
  entries: 10_000,
  textLength: 10_000,
  categoryLength: 200,
  problems: 200,
} as const;
