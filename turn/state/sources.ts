import type { SourcesSlice } from '../../memory/thread-state.js';

const UNSENT_KEPT = 10;
const ECHOES_KEPT = 20;

/** Which messages the bot's copies came from, so that an unsend finds them all. */
export class Sources {
  constructor(private readonly slice: SourcesSlice) {}

  noteUnsent(messageId: string): void {
    this.slice.unsent = [...(this.slice.unsent ?? []), messageId].slice(-UNSENT_KEPT);
  }

  noteEchoes(sources: readonly string[], under: string): void {
    const echoes = sources.map((source) => ({ source, under }));
    this.slice.echoes = [...(this.slice.echoes ?? []), ...echoes].slice(-ECHOES_KEPT);
  }

  noteContact(sources: readonly string[] | undefined): void {
    this.slice.contactSources = sources;
  }
}
