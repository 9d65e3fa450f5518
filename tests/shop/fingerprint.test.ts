import { expect } from 'chai';
import { meaningOf } from '../../shop/fingerprint.js';
import { shopWith } from './folders.js';

const FILES = {
  'menu.csv': 'id,name,aliases,price,allergens,stock\ntea,Tea,cha,50,milk|soy,9\npie,Pie,,70,none,',
  'options.csv': 'group,id,name,price,choose,default\ntemp,hot,Hot,0,one,yes\ntemp,iced,Iced,10,,',
  'faq.csv': 'id,questions,answer\nwifi,Wifi?,Ask us',
};
const TOOLS = ['item:tea', 'item:pie', 'option:hot', 'option:iced', 'group:temp', 'faq:wifi'];

async function changedBy(from: string | RegExp, to: string) {
  const edited = Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, text.replace(from, to)]));
  expect(edited).not.to.deep.equal(FILES);
  const [before, after] = [await shopWith(FILES), await shopWith(edited)];
  return TOOLS.filter((tool) => meaningOf(before, tool) !== meaningOf(after, tool));
}

describe('the meaning of a tool', () => {
  it('outlives new prices, stock, aliases, defaults, questions and row order', async () => {
    expect(await changedBy('cha,50,milk|soy,9', 'chai,55,soy|milk,2')).to.deep.equal([]);
    expect(await changedBy('0,one,yes', '5,one,')).to.deep.equal([]);
    expect(await changedBy('Wifi?', 'Internet?')).to.deep.equal([]);
    expect(await changedBy(/\n(.*)\n(.*)/, '\n$2\n$1')).to.deep.equal([]);
  });

  it('changes for exactly what now means something else', async () => {
    expect(await changedBy('Tea', 'Coffee')).to.deep.equal(['item:tea']);
    expect(await changedBy('none', '')).to.deep.equal(['item:pie']);
    expect(await changedBy('Iced', 'Frozen')).to.deep.equal(['option:iced', 'group:temp']);
    expect(await changedBy(',one,', ',optional,')).to.deep.equal(['group:temp']);
    expect(await changedBy('Ask us', 'No')).to.deep.equal(['faq:wifi']);
  });

  it('is undefined for what the shop does not have', async () => {
    const shop = await shopWith(FILES);
    for (const tool of ['item:hot', 'group:size', 'tea', 'judge:embedded'])
      expect(meaningOf(shop, tool)).to.equal(undefined);
  });
});
