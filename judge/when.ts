/** A day on the shop's own calendar: `2027-01-04`. */
export type LocalDate = string;

/** A moment on the shop's own clock. */
export interface LocalTime {
  readonly date: LocalDate;
  /** Since midnight. */
  readonly minutes: number;
}

/** A day, a time of day or both, as far as the customer said them. The shop's hours settle the rest. */
export interface When {
  readonly date?: LocalDate;
  /** Minutes since midnight, likeliest first: "at 7" gives two. 1440 and more is past midnight ("tonight at one"). None takes a time back. */
  readonly minutes?: readonly number[];
  /** The middle of a part of the day that came with no time: after "tomorrow evening", "8" is 20:00. */
  readonly around?: number;
}
