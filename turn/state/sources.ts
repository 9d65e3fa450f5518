import type { SourcesSlice } from '../../memory/thread-state.js';

const UNSENT_KEPT = 10;
const ECHOES_KEPT = 20;
const DETAILS_KEPT = 40;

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

  noteDetails(messageId: string, digests: readonly string[]): void {
    if (digests.length === 0) return;
    const others = this.slice.details?.filter((one) => one.messageId !== messageId || !digests.includes(one.digest));
    this.slice.details = [...(others ?? []), ...digests.map((digest) => ({ messageId, digest }))].slice(-DETAILS_KEPT);
  }

  /** The messages that said the first have a part in the second. */
  extendDetail(digest: string, longer: string): void {
    for (const one of this.slice.details ?? []) if (one.digest === digest) this.noteDetails(one.messageId, [longer]);
  }

  knowsDetail(digest: string): boolean {
    return this.slice.details?.some((one) => one.digest === digest) ?? false;
  }

  /** The digests of what that message said. */
  takeDetails(messageId: string): string[] {
    const { details = [] } = this.slice;
    this.slice.details &&= details.filter((one) => one.messageId !== messageId);
    return details.flatMap((one) => (one.messageId === messageId ? one.digest : []));
  }
}
