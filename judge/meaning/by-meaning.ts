import { similarity } from './encoder.js';
import { echoesOf, type Pieces } from './pieces.js';
import { askedIn, mean, type Nearness } from './row.js';
import type { Wording } from './wording.js';

/** How well a row on something else fits, about. It stands in for a rival when there is none. */
const UNRELATED_FIT = 0.8;

export function ofVectors(message: Wording, { row, vector }: Nearness): number[] {
  if (!message.meaning) return [];
  const questions = askedIn(row);
  const toQuestions = questions.map((question) => cosine(message, question));
  const middleLength = Math.sqrt(mean(questions.flatMap((one) => questions.map((other) => cosine(one, other)))));
  return [
    2 * vector - 1,
    Math.max(...toQuestions) ** 4,
    (2 * mean(toQuestions)) / middleLength - 1,
    Math.max(0, ...row.answers.map((answer) => cosine(message, answer))),
  ];
}

/** For each row, how much of the message it echoes piece by piece. A vector of the whole blurs the one word that differs. */
export function ofPieces(message: Wording, nearest: readonly Nearness[]): number[][] {
  const { pieces, rarities } = message;
  const piecesIn = (wordings: readonly Wording[]): Pieces[] => wordings.map((one) => one.pieces);
  const rows = nearest.map(({ row, vector }) => {
    const asked = echoesOf(pieces, piecesIn(askedIn(row)));
    const mentioned = echoesOf(pieces, piecesIn(row.answers)).map((echo, at) => Math.max(echo, asked[at] ?? 0));
    const repeated = askedIn(row).map((one) => weightedMean(echoesOf(one.pieces, [pieces]), one.rarities));
    return { asked, mentioned, repeated, fit: vector + 2 * weightedMean(mentioned, rarities) };
  });
  return rows.map((one) => {
    const { asked, mentioned, repeated, fit } = one;
    const rivals = rows.filter((other) => other !== one).map((other) => other.fit);
    const missed = mentioned.map((echo, at) => (1 - echo) * (rarities[at] ?? 0));
    return [
      ...[weightedMean(asked, rarities), weightedMean(mentioned, rarities), Math.max(...repeated)].map(spread),
      spread(mean(mentioned)),
      spread(Math.max(0, ...mentioned.map((echo, at) => echo * (rarities[at] ?? 0)))),
      spread(Math.max(0, ...missed)),
      2 * (fit - Math.max(UNRELATED_FIT, ...rivals)),
      fit - mean([UNRELATED_FIT, ...rivals]),
    ];
  });
}

/** Echoes lie close together, and the scorer learns best from values that range about 0. */
function spread(echo: number): number {
  return 5 * (echo - 0.45);
}

function weightedMean(values: readonly number[], weights: readonly number[]): number {
  return mean(values.map((value, at) => value * (weights[at] ?? 0))) / (mean(weights) || 1);
}

export function cosine(a: Wording, b: Wording): number {
  return a.meaning && b.meaning ? similarity(a.meaning.vector, b.meaning.vector) : 0;
}
