import { extname, join } from 'node:path';
import { fitsLimit, openPart, type Part, PARTS, type ShopFile } from '../files/folder.js';
import { say } from '../files/phrase.js';
import { Findings, type Problem, problemAt } from '../files/problems.js';
import { type Settings, USUAL_CURRENCY } from '../files/settings.js';
import { isSample } from '../files/starter.js';
import { inspectShop, settingsIn } from '../load.js';
import { digestOf, readIfThere, type Replacement, replaceFiles } from './atomic.js';
import { type NamedProblem, NotSaved, TABLES, type TableName, titleOf } from './edit.js';
import { emptyFile, readStoredTable, type StoredTable } from './stored-table.js';
import { TableRevision } from './table-revision.js';

const MOST_PROBLEMS = 50;

/** The tables that were last read, since a search asks for one at every keystroke. */
const recent = new Map<TableName, { currency: string; table: StoredTable }>();

/** A shop's folder as it was read once, with changes that are not yet in it. */
export class Revision {
  readonly #tables = new Map<TableName, TableRevision>();
  readonly #replaced = new Map<Part, ShopFile | undefined>();
  readonly #copies: Replacement[] = [];

  private constructor(
    readonly dir: string,
    private readonly parts: ReadonlyMap<Part, { file: ShopFile | undefined; problems: readonly Problem[] }>,
  ) {}

  static async open(dir: string): Promise<Revision> {
    const parts = PARTS.map(async (part) => {
      const findings = new Findings();
      return [part, { file: await openPart(dir, part, findings), problems: findings.errors }] as const;
    });
    return new Revision(dir, new Map(await Promise.all(parts)));
  }

  /** Changes whenever any of the files does. */
  get version(): string {
    return digestOf(Buffer.from(PARTS.map((part) => digestOf(this.parts.get(part)?.file?.bytes)).join())) ?? '';
  }

  get currency(): string {
    return settingsIn(this.parts.get('shop')?.file, new Findings())?.currency ?? USUAL_CURRENCY;
  }

  hasFile(part: Part): boolean {
    return this.parts.get(part)?.file !== undefined;
  }

  /** This and the two below throw NotSaved for a file that cannot be read at all. */
  file(part: Part): ShopFile | undefined {
    const { file, problems = [] } = this.parts.get(part) ?? {};
    if (problems.length > 0) throw new NotSaved({ kind: 'refused', problems });
    return file;
  }

  settings(): { file: ShopFile; settings: Settings } {
    const [file, findings] = [this.file('shop'), new Findings()];
    const settings = settingsIn(file, findings);
    if (!file || !settings) throw new NotSaved({ kind: 'refused', problems: findings.errors });
    return { file, settings };
  }

  async stored(name: TableName, file = this.file(name) ?? emptyFile(name)): Promise<StoredTable> {
    const [known, { currency }] = [recent.get(name), this];
    const isSame = known?.table.file.name === file.name && known.table.file.bytes.equals(file.bytes);
    const table = isSame && known.currency === currency ? known.table : await readStoredTable(name, file, { currency });
    recent.set(name, { currency, table });
    return table;
  }

  async table(name: TableName): Promise<TableRevision> {
    const known = this.#tables.get(name);
    if (known) return known;
    const stored = await this.stored(name);
    if (!stored.isExport) return this.#revise(stored);
    // The export has columns and rows that a menu has not, so it stays in the folder under another name.
    const copy = `loyverse-export-${digestOf(stored.file.bytes)?.slice(0, 6)}${extname(stored.file.name)}`;
    if (!(await readIfThere(join(this.dir, copy))))
      this.#copies.push({ name: copy, before: undefined, after: stored.file.bytes });
    const table = await this.startAfresh(name);
    for (const { values } of stored.entries) table.add(values);
    return table;
  }

  /** An empty table, to take the place of the file. */
  async startAfresh(name: TableName): Promise<TableRevision> {
    return this.#revise(await readStoredTable(name, emptyFile(name), this));
  }

  revised(name: TableName): TableRevision | undefined {
    return this.#tables.get(name);
  }

  replace(part: Part, file: ShopFile | undefined): void {
    this.#replaced.set(part, file);
  }

  /** Takes in whole files by their names. */
  including(replacements: readonly Replacement[]): this {
    for (const part of PARTS) {
      const own = replacements.filter(({ name }) => name.toLowerCase().startsWith(`${part}.`));
      const [file] = own.flatMap(({ name, after }) => (after ? { name, bytes: after, savedAt: 0 } : []));
      if (own.length > 0) this.replace(part, file);
    }
    return this;
  }

  /**
   * The files to write, once `check`'s own code has passed them. In a shop that is broken already, only a new error in
   * one of these files stops them, so that it can be mended a row at a time.
   */
  async checked(): Promise<Replacement[]> {
    await refuseSample(this.dir);
    for (const [name, table] of this.#tables) if (table.isChanged) this.replace(name, await table.file());
    const findings = new Findings();
    for (const [part, file] of this.#replaced) if (file) fitsLimit(part, file.name, file.bytes.length, findings);
    const { errors } = await inspectShop(this.dir, { files: Object.fromEntries(this.#replaced) });
    const problems = [...findings.errors, ...(errors.length > 0 ? await this.#newAmong(errors) : [])];
    if (problems.length > 0) throw new NotSaved({ kind: 'refused', problems: await this.named(problems) });

    const replacements = [...this.#replaced].flatMap(([part, after]): Replacement[] => {
      const before = this.parts.get(part)?.file;
      return [...new Set([after?.name, before?.name])]
        .filter((name) => name !== undefined)
        .map((name) => ({
          name,
          before: before?.name === name ? before.bytes : undefined,
          after: after?.name === name ? after.bytes : undefined,
        }));
    });
    return [...this.#copies, ...replacements].filter(({ before, after }) => digestOf(before) !== digestOf(after));
  }

  /** The first of the problems, each with the name of its row. */
  async named(problems: readonly Problem[]): Promise<NamedProblem[]> {
    const named: NamedProblem[] = problems.slice(0, MOST_PROBLEMS);
    for (const name of TABLES) {
      const file = this.#replaced.get(name) ?? this.parts.get(name)?.file;
      if (!named.some((problem) => problem.file === file?.name && problem.row)) continue;
      const entries = (await this.stored(name, file).catch(() => undefined))?.entries ?? [];
      named.forEach((problem, at) => {
        const entry = problem.file === file?.name && entries.find(({ index }) => index + 1 === problem.row);
        if (entry) named[at] = { ...problem, about: titleOf(entry.values) };
      });
    }
    return named;
  }

  #revise(stored: StoredTable): TableRevision {
    const table = new TableRevision(stored);
    this.#tables.set(stored.name, table);
    return table;
  }

  async #newAmong(errors: readonly Problem[]): Promise<readonly Problem[]> {
    const before = (await inspectShop(this.dir)).errors;
    if (before.length === 0) return errors;
    // Rows move, and a cause may name one.
    const likeness = ({ file, cause }: Problem): string => `${file} ${cause.replace(/row \d+/g, '')}`;
    const old = new Map<string, number>();
    for (const key of before.map(likeness)) old.set(key, (old.get(key) ?? 0) + 1);
    const written = [...this.#replaced.values()].map((file) => file?.name);
    return errors.filter((error) => {
      const left = old.get(likeness(error)) ?? 0;
      old.set(likeness(error), left - 1);
      return left <= 0 && written.includes(error.file);
    });
  }
}

/** A folder that cannot be written, as when Excel has a file open, is a problem to tell the owner of. */
export async function write(dir: string, replacements: readonly Replacement[]): Promise<void> {
  await replaceFiles(dir, replacements).catch((error: unknown) => refuseToWrite(replacements[0]?.name ?? '', error));
}

export async function refuseSample(dir: string): Promise<void> {
  if (!(await isSample(dir))) return;
  const problem = problemAt(
    { file: '' },
    say`the sample café cannot be changed`,
    say`Set up a shop of your own first.`,
  );
  throw new NotSaved({ kind: 'refused', problems: [problem] });
}

export function refuseToWrite(file: string, error: unknown): never {
  const { code } = error as NodeJS.ErrnoException;
  if (!code) throw error;
  const fix = say`Close it in Excel, and check that the disk has room and that the bot may write there.`;
  throw new NotSaved({ kind: 'refused', problems: [problemAt({ file }, say`it cannot be saved (${code})`, fix)] });
}
