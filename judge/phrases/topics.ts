import { BUSINESS } from './topics/business.js';
import { DELIVERY } from './topics/delivery.js';
import { DIET } from './topics/diet.js';
import { GOODS } from './topics/goods.js';
import { MONEY } from './topics/money.js';
import { OCCASIONS } from './topics/occasions.js';
import { PLACE } from './topics/place.js';
import { SERVICE } from './topics/service.js';
import type { Topics } from './topics/topic.js';
import { TRADES } from './topics/trades.js';

export const TOPICS: Topics = {
  ...PLACE,
  ...MONEY,
  ...DELIVERY,
  ...OCCASIONS,
  ...SERVICE,
  ...BUSINESS,
  ...GOODS,
  ...DIET,
  ...TRADES,
};
