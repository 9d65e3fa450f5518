import type { Faqs } from '../meaning/faqs.js';
import type { OrderReader } from '../order/reader.js';
import type { Safety } from '../safety/safety.js';
import type { Vocabulary } from '../vocabulary.js';

/** One shop's means of reading. */
export interface Readers {
  readonly vocabulary: Vocabulary;
  readonly orders: OrderReader;
  readonly safety: Safety;
  readonly faqs: Faqs;
}
