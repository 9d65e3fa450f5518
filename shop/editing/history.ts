import { rm } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import { digestOf, readIfThere, type Replacement, writeWhole } from './atomic.js';
import type { Change } from './edit.js';

const MOST_KEPT = 20;

/** The latest saves, newest first, each with the files as they were before and after it. */
export class History {
  constructor(private readonly keptAs: string) {}

  async changes(): Promise<Change[]> {
    const index = await readIfThere(`${this.keptAs}.changes.json`);
    return index ? (JSON.parse(index.toString()) as Change[]) : [];
  }

  /** The old files are put by before `save` runs, and the change is listed once it has. */
  async record(change: Change, replacements: readonly Replacement[], save: () => Promise<void>): Promise<void> {
    await writeWhole(this.#pathOf(change), serialize(replacements));
    await save().catch(async (error: unknown) => {
      await rm(this.#pathOf(change));
      throw error;
    });
    const changes = [change, ...(await this.changes())];
    await this.#keep(changes.slice(0, MOST_KEPT), changes.slice(MOST_KEPT));
  }

  /** What would take the change back. */
  async reversal(change: Change): Promise<Replacement[]> {
    const kept = await readIfThere(this.#pathOf(change));
    const replacements = kept ? (deserialize(kept) as Replacement[]) : [];
    return replacements.map(({ name, before, after }) => ({ name, before: after, after: before })).reverse();
  }

  async forget(change: Change): Promise<void> {
    await this.#keep(
      (await this.changes()).filter(({ id }) => id !== change.id),
      [change],
    );
  }

  async #keep(changes: readonly Change[], dropped: readonly Change[]): Promise<void> {
    await writeWhole(`${this.keptAs}.changes.json`, Buffer.from(JSON.stringify(changes)));
    for (const change of dropped) await rm(this.#pathOf(change), { force: true });
  }

  #pathOf({ id }: Change): string {
    return `${this.keptAs}.${digestOf(Buffer.from(id))?.slice(0, 16)}.undo`;
  }
}
