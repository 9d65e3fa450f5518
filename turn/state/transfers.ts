import type { AwaitedTransfer, TransfersSlice } from '../../memory/thread-state.js';

/** The orders of this Thread that will lapse unless they are paid for. */
export class Transfers {
  constructor(
    private readonly slice: TransfersSlice,
    private readonly now: number,
  ) {}

  /** Those whose reminder or deadline has come. */
  get due(): AwaitedTransfer[] {
    return this.slice.transfers?.filter(({ remindAt, lapsesAt }) => (remindAt ?? lapsesAt) <= this.now) ?? [];
  }

  of(number: number): AwaitedTransfer | undefined {
    return this.slice.transfers?.find((one) => one.number === number);
  }

  /** The reminder comes half way. Changing an order does not buy it more time. */
  expect(number: number, withinMs: number): void {
    if (!this.of(number)) this.put({ number, remindAt: this.now + withinMs / 2, lapsesAt: this.now + withinMs });
  }

  put(transfer: AwaitedTransfer): void {
    this.forget(transfer.number);
    this.slice.transfers = [...(this.slice.transfers ?? []), transfer];
  }

  /** A slip or a word may be for any of them, so none lapses until the owner has looked. */
  noteClaim(): void {
    this.slice.transfers &&= this.slice.transfers.map((one) => ({ ...one, isClaimed: true }));
  }

  forget(number: number): void {
    const others = this.slice.transfers?.filter((one) => one.number !== number);
    this.slice.transfers = others?.length ? others : undefined;
  }
}
