// Learns the order reader's weights from its examples and from corpus/. After changing the reader, run both in turn:
//
//   npx tsx bench/reader/fit.ts clauses      writes judge/lang/*/order/weights.json
//   npx tsx bench/reader/fit.ts certainty    writes judge/order/certainty.json
import { fitCertainty } from './fit-certainty.js';
import { fitClauses } from './fit-clauses.js';
import { shopsUnder } from './shops.js';

const what = process.argv[2];
if (what === 'clauses') await fitClauses(await shopsUnder('corpus/train'));
else if (what === 'certainty') await fitCertainty(await shopsUnder('corpus/train'), await shopsUnder('corpus/dev'));
else throw new Error('Say what to learn: clauses or certainty.');
