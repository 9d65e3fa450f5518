import { seededShuffle } from '../../judge/classifier/shuffle.js';
import { probabilityOf } from '../../judge/order/talk/model.js';

export interface Row {
  readonly features: readonly string[];
  readonly isTrue: boolean;
  readonly weight: number;
}

const EPOCHS = 30;
const RATE = 0.3;

/** AdaGrad on the log loss. Each weight but the bias is pulled towards 0 by `pull`, and the smallest are left out. */
export function fitLogistic(rows: readonly Row[], pull: number): Record<string, number> {
  const [weights, squares] = [Object.create(null) as Record<string, number>, new Map<string, number>()];
  const seen = new Map<string, number>();
  for (const feature of rows.flatMap(({ features }) => features)) seen.set(feature, (seen.get(feature) ?? 0) + 1);
  const shuffle = seededShuffle();
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { features, isTrue, weight } of shuffle([...rows.keys()]).map((at) => rows[at]!)) {
      const error = weight * (probabilityOf(weights, features) - Number(isTrue));
      for (const feature of features.filter((one) => seen.get(one)! > 1)) {
        const now = weights[feature] ?? 0;
        const slope = error + (feature === 'bias' ? 0 : (pull * now) / seen.get(feature)!);
        squares.set(feature, (squares.get(feature) ?? 0.1) + slope ** 2);
        weights[feature] = now - (RATE * slope) / Math.sqrt(squares.get(feature)!);
      }
    }
  }
  const rounded = Object.entries(weights).map(([feature, weight]) => [feature, Number(weight.toFixed(2))] as const);
  return Object.fromEntries(
    rounded.filter(([, weight]) => Math.abs(weight) >= 0.05).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}
