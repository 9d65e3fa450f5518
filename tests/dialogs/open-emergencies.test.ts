import { expect } from 'chai';
import { HOUR, openSeller } from '../support/sellers.js';

describe('P12: an emergency stays on the board until a person answers', () => {
  const [emergency, refund] = ['my son cannot breathe', 'I want a refund'];

  for (const [name, first, second] of [
    ['when a decision is asked for after it', emergency, refund],
    ['when a decision was open before it', refund, emergency],
  ]) {
    it(name, async () => {
      const { ann, owner, wait } = await openSeller('kitchen');
      await ann.say('2 lemon teas', 'yes', first);
      await wait(HOUR);
      await ann.say(second);
      expect((await owner.say('/orders')).answer)
        .to.include('EMERGENCY')
        .and.include('refund');
      expect((await owner.say('/reply #1 Is he all right?', '/orders')).answer)
        .to.include('refund')
        .and.not.include('EMERGENCY');
    });
  }
});
