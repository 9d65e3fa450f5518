import { expect } from 'chai';
import { openCounter } from '../support/counter.js';
import { rotiShop } from '../support/roti-shop.js';

const OPTIONS = `group,id,name,name_en,price,choose,default,allergens
topping,banana,กล้วย,Banana,10,any,,none
topping,crumble,ครัมเบิล,Crumble,15,any,,
topping,sprinkles,เกล็ดน้ำตาล,Sprinkles,5,any,,
temperature,hot,ร้อน,Hot,0,one,,none
sweetness,normal,หวานปกติ,Normal sweet,0,one,yes,none
`;

describe('P9: an option whose allergens are not listed', () => {
  async function withAllergy() {
    const counter = await openCounter({}, { shop: await rotiShop({}, { 'options.csv': OPTIONS }) });
    await counter.owner.say('/language en');
    await counter.ann.say('I am allergic to peanuts');
    return counter;
  }

  it('is named to the customer and to the owner', async () => {
    const { ann, owner } = await withAllergy();
    const { answer, toOwner } = await ann.say('one roti with banana and crumble');
    expect(answer).to.include('what allergens are in Crumble,');
    expect(toOwner).to.include('wants Roti (Crumble). No allergens are listed for Crumble.');
    expect((await owner.tap('Reject')).to('ann')).to.include('Roti (Crumble)');
  });

  it('is vouched for alone, so that the next one is asked about too', async () => {
    const { ann, owner } = await withAllergy();
    await ann.say('one roti with crumble');
    expect((await owner.tap('Approve')).to('ann')).to.include('Total 45 baht');
    expect((await ann.say('add sprinkles')).toOwner).to.include('No allergens are listed for Sprinkles.');
    await ann.say('yes');
    expect(await ann.statuses()).to.eql([]);
  });

  it('is mentioned when the customer asks about its item', async () => {
    const { bob } = await withAllergy();
    expect((await bob.say('does the roti contain peanuts?')).answer).to.include(
      'no allergen list for Crumble, Sprinkles',
    );
  });
});
