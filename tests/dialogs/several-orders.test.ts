import { expect } from 'chai';
import { openCounter } from '../support/counter.js';

describe('a customer with two open orders', () => {
  async function withTwo() {
    const counter = await openCounter();
    await counter.ann.say('2 mataba and 1 satay', 'yes', '1 longan juice for 6pm', 'yes');
    const items = async () =>
      (await counter.ann.standing()).orders.map(({ lines }) =>
        lines.map(({ item, quantity }) => `${quantity} ${item}`),
      );
    return { ...counter, items };
  }

  it('changes the earlier one by naming its goods', async () => {
    const { ann, items } = await withTwo();
    await ann.say('cancel the satay', 'yes');
    expect(await items()).to.eql([['2 mataba'], ['1 longan']]);
  });

  it('changes the earlier one by its number, in one message', async () => {
    const { ann, items } = await withTwo();
    await ann.say('change order #1 to 3 mataba', 'yes');
    expect((await items())[0]).to.include('3 mataba');
  });

  it('is asked about cancelling the one whose goods they name', async () => {
    const { ann } = await openCounter();
    await ann.say('1 satay', 'yes', '1 longan juice for 6pm', 'yes');
    expect((await ann.say('please cancel my satay order')).answer).to.include('Cancel order #1?');
  });

  it('adds to the latest, though the earlier one holds the same', async () => {
    const { ann, items } = await withTwo();
    await ann.say('add 1 satay to my order', 'yes');
    expect((await items())[1]).to.eql(['1 longan', '1 satay']);
  });
});
