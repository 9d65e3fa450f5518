import type { Store } from '../../memory/store/store.js';
import { groupBy } from '../../shop/group-by.js';
import { everything, POISON } from '../memory/store/replicas.js';
import type { Crowd } from './crowd.js';

export interface Capacity {
  readonly stock: Readonly<Record<string, number>>;
  readonly seats: number;
}

/** Compares the database with what the customers sent and heard. `violations` is empty when P4 held. */
export async function audit(store: Store, crowd: Crowd, capacity: Capacity) {
  const { record, order, booking, stock, outbox, person } = await everything(store);
  const violations: string[] = [];
  const check = (holds: unknown, otherwise: string) => holds || violations.push(otherwise);
  const recordsOf = groupBy(record, ({ detail }) => detail.parcel);
  const people = new Map(person.map(({ id, userId }) => [userId, id]));
  const sold = groupBy([...order, ...booking], ({ personId }) => personId);
  const undelivered = groupBy(outbox, ({ recipientId }) => recipientId);
  const outcomes = {
    orders: order.length,
    bookings: booking.length,
    poisoned: 0,
    otherApologies: 0,
    putBackInOrder: 0,
  };

  for (const customer of crowd.customers) {
    const personId = people.get(customer.id);
    const kept = (undelivered.get(personId) ?? []).map(({ replies }) => JSON.stringify(replies));
    const told = [...crowd.heardBy(customer), ...kept].join('\n');
    const agreed: number[] = [];
    let [latest, overtaken] = [0, 0];
    check(told || customer.messages.length === 0, `${customer.id} was never answered.`);

    for (const [index, message] of customer.messages.entries()) {
      const name = `Message ${index} of ${customer.id}`;
      const [outcome, ...repeats] = recordsOf.get(message.parcelId) ?? [];
      check(outcome, `${name} was acknowledged and has no outcome.`);
      check(repeats.length === 0, `${name} was handled more than once.`);
      if (!outcome) continue;

      check(outcome.seq > latest, `${name} was handled before an earlier one.`);
      // Of a pair that arrived the wrong way round, the second may be under way before the first is stored.
      if (overtaken > 0 && outcome.seq > overtaken) outcomes.putBackInOrder++;
      [latest, overtaken] = message.overtaken ? [latest, outcome.seq] : [Math.max(outcome.seq, overtaken), 0];

      const apologised = outcome.detail.gates === undefined;
      if (apologised) outcomes[message.text === POISON ? 'poisoned' : 'otherApologies']++;
      check(apologised || message.text !== POISON, `${name} should have thrown.`);
      check(
        !apologised || (outcome.resolver === 'person' && /sorry|ขออภัย|ขอโทษ/i.test(told)),
        `${name} failed in silence.`,
      );

      const made = (outcome.detail.actions ?? []).filter(({ did }) => did === 'placed' || did === 'booked');
      check(made.length <= (message.text === 'yes' ? 1 : 0), `${name} ordered too much.`);
      agreed.push(...made.map(({ number }) => number!));
    }

    const numbers = (sold.get(personId) ?? []).map(({ number }) => number);
    check(String(numbers.sort()) === String(agreed.sort()), `${customer.id} agreed to ${agreed}, and has ${numbers}.`);
    for (const number of numbers)
      check(new RegExp(`#${number}\\b`).test(told), `${customer.id} was not told of #${number}.`);
  }

  const lines = order.filter(({ status }) => status === 'placed').flatMap(({ quote }) => quote.lines);
  for (const [item, start] of Object.entries(capacity.stock)) {
    const count = stock.find(({ id }) => id === `item:${item}`);
    const left = (count?.counted ?? NaN) - (count?.taken ?? NaN);
    const taken = lines.reduce((sum, line) => sum + (line.item === item ? line.quantity : 0), 0);
    check(left >= 0 && left + taken === start, `${item}: ${start} at the start, ${taken} sold, ${left} left.`);
  }
  const tables = booking.filter(({ status }) => status === 'placed');
  for (const { at, number } of tables) {
    const seated = tables.reduce((sum, other) => sum + (other.at <= at && at < other.endsAt ? other.people : 0), 0);
    check(seated <= capacity.seats, `${seated} people are seated when booking ${number} starts.`);
  }
  return { violations, ...outcomes, undelivered: outbox.length };
}
