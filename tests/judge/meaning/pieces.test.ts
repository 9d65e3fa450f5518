import { expect } from 'chai';
import { echoesOf, NO_PIECES, numbersOf, piecesOf } from '../../../judge/meaning/pieces.js';
import { realEncoder } from '../../support/encoder.js';

/** A state whose first `negative` values are below 0. */
const state = (negative: number) => Array.from({ length: 384 }, (_, at) => (at < negative ? -1 : 1));

describe('A text’s pieces', () => {
  it('are each as well echoed as the signs of the likest other piece agree', () => {
    const text = piecesOf([7, 8, 9], Float32Array.from([0, 96, 384].flatMap(state)));
    const others = [48, 0].map((negative) => piecesOf([1], Float32Array.from(state(negative))));
    expect(numbersOf(text)).to.deep.equal([7, 8, 9]);
    expect(echoesOf(text, others)).to.deep.equal([1, 0.75, 0]);
    expect(echoesOf(text, [NO_PIECES])).to.deep.equal([0, 0, 0]);
  });

  it('show which word another text lacks, fresh or kept', async function () {
    const encoder = await realEncoder(this);
    const message = await encoder.encode('is the soup cold');
    for (let time = 0; time < 2; time++) {
      const row = await encoder.encodeWhenIdle('is the soup free', { keep: true });
      const echoes = echoesOf(message?.pieces ?? NO_PIECES, [row?.pieces ?? NO_PIECES]);
      // The last piece marks the end.
      expect(echoes.indexOf(Math.min(...echoes))).to.equal(echoes.length - 2);
    }
  });
});
