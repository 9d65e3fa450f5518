import type { OpenRequest, RequestsSlice } from '../../memory/thread-state.js';
import { TIMING } from '../timing.js';

type Reminders = Pick<OpenRequest, 'openedAt' | 'lapsesAt' | 'next'>;

/** What this Thread has asked of the owner, and the number by which the owner knows it. */
export class Requests {
  constructor(
    private readonly slice: RequestsSlice,
    private readonly now: number,
  ) {}

  open(request: Omit<OpenRequest, keyof Reminders>, lapsesAt = Infinity): void {
    const reminders: Reminders = {
      openedAt: this.now,
      lapsesAt: Math.min(lapsesAt, this.now + TIMING.requestLapses),
      next: 'remindOwner',
    };
    this.slice.request = { ...request, ...reminders };
  }

  update(change: Partial<Pick<OpenRequest, 'about' | 'next' | 'keepable'>>): void {
    this.slice.request &&= { ...this.slice.request, ...change };
  }

  /** A parked request opens in its place. */
  close(): void {
    const { parked } = this.slice;
    this.slice.request = this.slice.parked = undefined;
    if (parked) this.open(parked);
  }

  park({ number, kind }: Pick<OpenRequest, 'number' | 'kind'>): void {
    this.slice.parked = { number, kind };
  }

  dropParked(): void {
    this.slice.parked = undefined;
  }

  knowAs(number: number): void {
    this.slice.number = number;
  }
}
