import type { ReliabilityBin, Report } from '../../judge/classifier/report.js';

const percent = (share: number | null): string => (share === null ? '-' : `${(share * 100).toFixed(1)}%`);

export function reportTable({ inScope, outOfScope, accuracy, calibrationError, coverage }: Report): string {
  const headings = ['Confidence from', 'Answered', 'Of those, right', 'Out of scope, answered'];
  const rows = coverage.map((row) => [
    row.threshold.toFixed(2),
    ...[row.answered, row.accuracy, row.outOfScopeAnswered].map(percent),
  ]);
  const columns = outOfScope > 0 ? headings : headings.slice(0, -1);
  return [
    `Examples           ${inScope} in scope, ${outOfScope} out of scope`,
    `Accuracy           ${percent(accuracy)}`,
    `Calibration error  ${percent(calibrationError)}`,
    '',
    ...[headings, ...rows].map((cells) => columns.map(({ length }, at) => cells[at]?.padStart(length)).join('   ')),
  ].join('\n');
}

// The plot is a square of accuracy against confidence, above a strip that shows where the examples fall.
const [LEFT, TOP, SIDE] = [70, 70, 420];
const [STRIP_BOTTOM, STRIP_HEIGHT] = [TOP + SIDE + 95, 60];
const [WIDTH, HEIGHT] = [LEFT + SIDE + 30, STRIP_BOTTOM + 55];
const INK = '#1d6fb8';

const x = (confidence: number): number => Math.round(LEFT + confidence * SIDE);
const y = (accuracy: number): number => Math.round(TOP + (1 - accuracy) * SIDE);

/** An SVG image. A calibrated judge's dots lie on the diagonal; dots below it are overconfident. */
export function reliabilityPlot({ inScope, accuracy, calibrationError, bins }: Report): string {
  const fullest = Math.max(...bins.map(({ rows }) => rows));
  const middle = x(0.5);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}"
  font-family="sans-serif" font-size="12" text-anchor="middle" fill="#333">
<title>Reliability plot</title>
<rect width="100%" height="100%" fill="white"/>
<text x="${middle}" y="28" font-size="16" font-weight="bold">Is the judge right as often as it says?</text>
<text x="${middle}" y="48">${inScope} examples, accuracy ${percent(accuracy)}, calibration error ${percent(calibrationError)}</text>
${[0, 0.2, 0.4, 0.6, 0.8, 1].map(gridLines).join('\n')}
<path d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}" stroke="#888" stroke-dasharray="5 4"/>
<text x="${x(0.2)}" y="${y(0.89)}" fill="#777">too modest</text>
<text x="${x(0.8)}" y="${y(0.09)}" fill="#777">too sure</text>
${bins.map((bin) => dotAndBar(bin, fullest)).join('\n')}
<text transform="translate(20 ${y(0.5)}) rotate(-90)">Accuracy</text>
<text transform="translate(20 ${STRIP_BOTTOM - STRIP_HEIGHT / 2}) rotate(-90)">Examples</text>
<text x="${middle}" y="${STRIP_BOTTOM + 40}">Confidence</text>
</svg>
`;
}

function gridLines(share: number): string {
  const label = `${Math.round(share * 100)}%`;
  return `<path d="M${x(0)} ${y(share)}H${x(1)}M${x(share)} ${y(0)}V${y(1)}" stroke="#e4e4e4"/>
<text x="${LEFT - 8}" y="${y(share) + 4}" text-anchor="end">${label}</text>
<text x="${x(share)}" y="${STRIP_BOTTOM + 18}">${label}</text>`;
}

function dotAndBar({ from, to, rows, confidence, accuracy }: ReliabilityBin, fullest: number): string {
  const height = Math.ceil((rows / fullest) * STRIP_HEIGHT);
  // A bin of a few examples says little, so its dot is small.
  const radius = 1.5 + 7 * Math.sqrt(rows / fullest);
  return `<circle cx="${x(confidence)}" cy="${y(accuracy)}" r="${radius.toFixed(1)}" fill="${INK}"/>
<rect x="${x(from) + 1}" y="${STRIP_BOTTOM - height}" width="${x(to) - x(from) - 2}" height="${height}" fill="${INK}"/>
<text x="${x((from + to) / 2)}" y="${STRIP_BOTTOM - height - 4}" font-size="9">${rows}</text>`;
}
