// Learns the order reader's weights from its examples and from corpus/. Run both after changing either, in this order:
//
//   npx tsx bench/reader/fit.ts clauses      judge/lang/*/order/weights.json
//   npx tsx bench/reader/fit.ts certainty    judge/order/certainty.json
import { fitClauses } from './fit-clauses.js';
import { shopsUnder } from './shops.js';

const train = await shopsUnder('corpus/train');
await fitClauses(train);
