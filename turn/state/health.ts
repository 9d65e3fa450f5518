import { UNNAMED } from '../../judge/safety/allergens.js';
import type { CompanionAllergy, HealthSlice } from '../../memory/thread-state.js';
import type { Shop } from '../../shop/shop.js';
import { tradingDay } from '../../shop/trading-day.js';

/** So that what is said in the evening still holds for the next day's lunch. */
const AT_LEAST_MS = 12 * 60 * 60_000;

/** What this conversation has said of emergencies, and of other people's allergies. */
export class Health {
  /** A companion's allergy ends only with one of the shop's days, and never under an open draft. */
  constructor(
    private readonly slice: HealthSlice,
    shop: Shop,
    private readonly now: number,
    hasDraft: boolean,
  ) {
    const { companions } = slice;
    if (companions && !hasDraft && now >= tradingDay(shop, companions.at + AT_LEAST_MS).endsAt)
      slice.companions = slice.allergyInHand = undefined;
  }

  get companions(): readonly CompanionAllergy[] {
    const { allergies = [], whose = [] } = this.slice.companions ?? {};
    return allergies.map((name, at) => ({ name, companion: whose[at] ?? '' }));
  }

  get companionAllergies(): readonly string[] {
    return [...new Set(this.slice.companions?.allergies)];
  }

  /** The one that the last message spoke of. */
  get allergyInHand(): HealthSlice['allergyInHand'] {
    return this.slice.allergyInHand;
  }

  /** One that was asked about some messages ago. Only a bare allergen still counts as the answer. */
  get unnamedAllergy(): HealthSlice['allergyInHand'] {
    const unnamed = this.companions.find(({ name }) => name === UNNAMED);
    return unnamed && { companion: unnamed.companion || undefined, isAsked: false };
  }

  get emergencyAt(): number {
    return this.slice.emergencyAt ?? 0;
  }

  get msSinceEmergency(): number {
    return this.now - this.emergencyAt;
  }

  keepCompanions(companions: readonly CompanionAllergy[]): void {
    const [allergies, whose] = [companions.map(({ name }) => name), companions.map(({ companion }) => companion)];
    this.slice.companions = { allergies, whose, at: this.now };
  }

  keepAllergyInHand(allergy: HealthSlice['allergyInHand']): void {
    this.slice.allergyInHand = allergy;
  }

  noteEmergency(): void {
    this.slice.emergencyAt = this.now;
  }
}
