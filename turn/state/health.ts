import type { HealthSlice } from '../../memory/thread-state.js';
import { stillFresh } from '../timing.js';

/** What this conversation has said of emergencies, and of other people's allergies. */
export class Health {
  constructor(
    private readonly slice: HealthSlice,
    private readonly now: number,
  ) {}

  get companionAllergies(): readonly string[] {
    return stillFresh(this.slice.companions, this.now)?.allergies ?? [];
  }

  get msSinceEmergency(): number {
    return this.now - (this.slice.emergencyAt ?? 0);
  }

  keepCompanionAllergies(allergies: readonly string[]): void {
    this.slice.companions = { allergies, at: this.now };
  }

  noteEmergency(): void {
    this.slice.emergencyAt = this.now;
  }
}
