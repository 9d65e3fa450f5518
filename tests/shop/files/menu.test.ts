import { expect } from 'chai';
import { summaryOf } from '../../../shop/files/summary.js';
import { errorIn, type Files, shopWith, warningsIn } from '../folders.js';

const options = (rows: string) => ({ 'options.csv': `group,id,name,price,choose,default\n${rows}` });
const allergens = (cell: string) => ({ 'menu.csv': `name,price,allergens\nTea,5,${cell}` });

describe('menu and options', () => {
  it('makes a missing id from the English name, or else the name, wherever the row stands', async () => {
    const rows = ['ชาเย็น,Thai Tea (L),5', 'ข้าว ผัด,,5', 'ข่าว ผัด,,5'];
    const idsOf = async (lines: string[]) => [
      ...(await shopWith({ 'menu.csv': ['name,name_en,price', ...lines].join('\n') })).items.keys(),
    ];
    expect(await idsOf(rows)).to.deep.equal(['thai-tea-l', 'ข้าว-ผัด', 'ข่าว-ผัด']);
    expect(await idsOf(rows.toReversed())).to.deep.equal(['ข่าว-ผัด', 'ข้าว-ผัด', 'thai-tea-l']);
  });

  it('lets an item and an option share an id and an alias', async () => {
    const shop = await shopWith({
      'menu.csv': 'id,name,aliases,price,options\nguacamole,Guacamole,guac,50,topping',
      'options.csv': 'group,id,name,aliases\ntopping,guacamole,Guacamole,guac',
    });
    expect(shop.items.get('guacamole')!.groups[0].options[0]).to.equal(shop.options.get('guacamole'));
  });

  it('takes a rule from any row of its group, and signed prices', async () => {
    const shop = await shopWith({
      ...options('Cup,own,Own cup,-5,,\ncup,paper,Paper,-,ONE,ใช่\ncup,glass,Glass,+10,,FALSE'),
      'menu.csv': 'name,price,options\nTea,5,CUP|cup',
    });
    const [group, ...others] = shop.items.get('tea')!.groups;
    expect([group.id, group.choose, others]).to.deep.equal(['Cup', 'one', []]);
    expect(group.options.map(({ price, isDefault }) => [price, isDefault])).to.deep.equal([
      [-500, false],
      [0, true],
      [1000, false],
    ]);
  });

  it('holds allergens in doubt as unknown, never as none', async () => {
    for (const cell of [
      '',
      '-',
      '?',
      'none?',
      'N/A',
      'ไม่ทราบ',
      'ask staff',
      'TBC',
      'milk|etc.',
      'milk?',
      'สอบถามร้าน',
    ]) {
      expect((await shopWith(allergens(cell))).items.get('tea')!.allergens, cell).to.equal(undefined);
    }
    expect(await warningsIn(allergens('-'))).to.include('read as unknown');
    for (const cell of ['none|milk', 'yes', 'no nuts', 'gluten-free', 'ไม่มีถั่ว', 'x', '5|7', 'GF']) {
      expect(await errorIn(allergens(cell))).to.include('is not a list of allergens');
    }
  });

  it('finds each allergen in a phrase', async () => {
    const cells = {
      'milk egg': ['milk', 'egg'],
      'peanut butter|oyster sauce': ['peanut butter', 'oyster sauce'],
      'Contains: soy|may contain sesame': ['soy', 'sesame'],
      'มีนม อาจมีถั่วลิสง': ['นม', 'ถั่วลิสง'],
    };
    for (const [cell, names] of Object.entries(cells)) {
      expect((await shopWith(allergens(cell))).items.get('tea')!.allergens, cell).to.deep.equal(names);
    }
  });

  it('shows the owner the allergens that it does not know', async () => {
    const summary = summaryOf(await shopWith(allergens('dried shrimp|tree_nuts|seseme')));
    expect(summary).to.match(/that I do not know.*: seseme$/m);
  });

  it('warns once of a group that no item takes', async () => {
    const warnings = await warningsIn({
      ...options('Size,l,Large,5,,\ntopping,j,Jelly,5,,\ntopping,p,Pearls,5,,'),
      'menu.csv': 'name,price,options\nTea,5,size',
    });
    expect(warnings).to.match(/^options.csv row 3: no item takes the group "topping".*$/);
  });

  const refusals: [Files, string][] = [
    [options('g,no:ice,No ice,,,'), 'options.csv row 2: id "no:ice" starts with "no:"'],
    [options('a,x,X,,,\nb,x,Y,,,'), 'row 3: the id "x" is also that of row 2'],
    [{ 'menu.csv': 'name,price\nTea,5\ntea,6' }, 'row 3: the id "tea", made from its name, is also that of row 2'],
    [options('g,a,A,,one,yes\ng,b,B,,one,yes'), 'row 3: the group "g" takes one option, and has a default already'],
    [options('g,a,A,,one,\ng,b,B,,any,'), 'row 3: choose is any here, and one in row 2'],
    [options('g,a,A,,two,'), 'choose "two" is not a rule'],
    [options('g,a,A,,,maybe'), 'default "maybe" is neither yes nor no'],
    [
      { ...options('size,a,A,,,'), 'menu.csv': 'name,price,options\nTea,5,sise' },
      'no option group "sise". Did you mean "size"?',
    ],
    [{ ...options('g,a,A,-6,,'), 'menu.csv': 'name,price,options\nTea,5,g' }, 'can take the price below zero'],
    [{ 'options.csv': 'nonsense', 'menu.csv': 'name,price,options\nTea,5,g' }, 'options.csv: no header row'],
    [{ 'menu.csv': 'name,price\nTea,-5' }, 'price "-5" is not one clear amount'],
    [{ 'menu.csv': 'name,price,stock\nTea,5,-' }, 'stock "-" is not a whole number'],
    [{ 'menu.csv': 'name,price,stock\nTea,5,1.5' }, 'stock "1.5" is not a whole number'],
    [{ 'faq.csv': 'questions,answer\n|,Yes' }, 'holds no question'],
  ];
  for (const [files, message] of refusals) {
    it(`refuses with: ${message}`, async () => expect(await errorIn(files)).to.include(message));
  }
});
