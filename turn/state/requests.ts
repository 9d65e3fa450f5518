import { isAside } from '../../memory/matter.js';
import type { OpenRequest, RequestsSlice } from '../../memory/thread-state.js';
import { TIMING } from '../timing.js';

type Reminders = Pick<OpenRequest, 'openedAt' | 'lapsesAt' | 'next'>;

/** What this Thread has asked of the owner, and the number by which the owner knows it. */
export class Requests {
  constructor(
    private readonly slice: RequestsSlice,
    private readonly now: number,
  ) {}

  open(request: Omit<OpenRequest, keyof Reminders>, lapsesAt?: number): void {
    this.slice.request = { ...request, openedAt: this.now, lapsesAt, next: 'remindOwner' };
  }

  /** Opens a request without putting it in front of the one that is open. */
  openBehind(request: Omit<OpenRequest, keyof Reminders>): void {
    this.line(...this.all, { ...request, openedAt: this.now, next: 'remindOwner' });
  }

  /** The open request, and those behind it. */
  get all(): OpenRequest[] {
    const { request, behind = [] } = this.slice;
    return request ? [request, ...behind] : [];
  }

  /** The owner has left the open request for so long that another may step in front of it. */
  get isNeglected(): boolean {
    return this.now - (this.slice.request?.openedAt ?? this.now) > TIMING.requestBlocks;
  }

  /** Call it just before another is opened. */
  stepBack(): void {
    this.slice.behind = this.all;
    this.slice.request = undefined;
  }

  /** Makes one of those behind the open request, so that it can be decided or closed. */
  bringForward(number: number): void {
    const { all } = this;
    const wanted = all.find((one) => one.number === number);
    if (wanted) this.line(wanted, ...all.filter((one) => one !== wanted));
  }

  update(change: Partial<Pick<OpenRequest, 'about' | 'next' | 'keepable'>>): void {
    this.slice.request &&= { ...this.slice.request, ...change };
  }

  moveDeadline(number: number, lapsesAt: number | undefined): void {
    this.line(...this.all.map((one) => (one.number === number ? { ...one, lapsesAt } : one)));
  }

  /** The next in line takes its place. A parked request opens once the customer waits on no other. Gives the parked one if it has opened. */
  close(): RequestsSlice['parked'] {
    this.line(...this.all.slice(1));
    const { request, parked } = this.slice;
    if (!parked || !this.all.every(isAside)) return undefined;
    this.dropParked();
    if (request) this.stepBack();
    this.open(parked);
    return parked;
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

  private line(...[first, ...rest]: OpenRequest[]): void {
    this.slice.request = first;
    this.slice.behind = rest.length > 0 ? rest : undefined;
  }
}
