import { now } from '../order/shops.js';
import { idle, reads } from './shop.js';

describe('a yes to a table that names a day', () => {
  reads(
    {
      booking: ['Nearly right. I want it on the 27th.', 'yes, but tomorrow'],
      yes: ["Yes, thanks, you've been a great help today"],
    },
    { ...idle, asked: { about: 'booking' }, yesWould: 'agree', table: { ...now, date: '2031-05-20', people: 2 } },
  );
});
