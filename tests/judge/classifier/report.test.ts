import { expect } from 'chai';
import { report } from '../../../judge/classifier/report.js';

const outcome = (confidence, expected) => ({ label: 'a', confidence, expected });

describe("a judge's report", () => {
  const result = report([
    outcome(1, 'a'),
    outcome(0.96, 'a'),
    outcome(0.7, 'a'),
    outcome(0.7, 'b'),
    outcome(0.75, null),
    outcome(0.1, null),
  ]);

  it('measures accuracy and calibration on the rows in scope', () => {
    expect(result).to.include({ inScope: 4, outOfScope: 2, accuracy: 0.75 });
    expect(result.bins.map(({ rows, accuracy }) => [rows, accuracy])).to.deep.equal([
      [2, 0.5],
      [2, 1],
    ]);
    expect(result.calibrationError).to.be.closeTo((0.2 + 0.02) / 2, 1e-9);
  });

  it('says what abstaining costs and saves', () => {
    expect(result.coverage).to.deep.include.members([
      { threshold: 0.7, answered: 1, accuracy: 0.75, outOfScopeAnswered: 0.5 },
      { threshold: 0.8, answered: 0.5, accuracy: 1, outOfScopeAnswered: 0 },
    ]);
  });

  it('gives no figure where there are no rows', () => {
    expect(report([outcome(0.1, 'a')]).coverage[0]).to.include({ accuracy: null, outOfScopeAnswered: null });
    expect(() => report([outcome(0.5, null)])).to.throw('nothing to report on');
  });
});
