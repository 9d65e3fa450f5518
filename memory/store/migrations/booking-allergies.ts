import { addColumn, type Migration } from './steps.js';

export const bookingAllergies: Migration = {
  name: 'BookingAllergies',
  steps: [addColumn('booking', 'allergies text?')],
};
