import { GOODS } from './topics/goods.js';
import { MONEY } from './topics/money.js';
import { PLACE } from './topics/place.js';
import { SERVICE } from './topics/service.js';
import type { Topics } from './topics/topic.js';

export const TOPICS: Topics = { ...PLACE, ...MONEY, ...SERVICE, ...GOODS };
