import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { starterDir } from '../../shop/files/starter.js';
import { summaryOf } from '../../shop/files/summary.js';
import { inspectShop, loadShop, ShopError, shopStamp } from '../../shop/load.js';
import { vocabularyOf } from '../../shop/vocabulary.js';
import { emptyFolder, errorIn, folderWith, shopWith, warningsIn, workbook } from './folders.js';

const failureOf = (dir: string) =>
  loadShop(dir).then(
    () => expect.fail('it loaded'),
    (error: ShopError) => error,
  );

describe('loading a shop folder', () => {
  it('needs only a name, and then asks the owner about everything', async () => {
    const shop = await shopWith({});
    expect(shop).to.deep.include({
      languages: ['th', 'en'],
      timezone: 'Asia/Bangkok',
      currency: 'THB',
      hours: undefined,
      promptpay: undefined,
      delivery: undefined,
      booking: undefined,
      emergencyNumber: '1669',
      pushesPerMonth: 300,
      payFirst: false,
      memory: { halfLifeDays: 180, fillAt: 0.67, useAt: 0.72, reviewBelow: 0.65, reviewsPerDay: 3, written: [] },
    });
    const { llm, tools, ...actions } = shop.mandate;
    expect(Object.values(actions)).to.deep.equal(Array(6).fill({ mode: 'ask' }));
    expect(llm).to.deep.equal({ callsPerDay: 200, callsPerCustomer: 20 });
    expect(tools.size).to.equal(0);
  });

  it('reads the starter café with no warning, from files that Excel opens in Thai', async () => {
    const { shop, warnings } = await inspectShop(starterDir());
    expect(warnings).to.deep.equal([]);
    expect(shop!.hours).to.equal(undefined);
    expect(shop!.items.get('latte')).to.deep.include({ name: 'ลาเต้', price: 6500, allergens: ['นม'] });
    for (const name of ['menu.csv', 'options.csv', 'faq.csv']) {
      expect(readFileSync(join(starterDir(), name), 'utf8')[0]).to.equal('\ufeff');
    }
  });

  it("reads the starter's commented hours once they are switched on", async () => {
    const text = readFileSync(join(starterDir(), 'shop.yaml'), 'utf8').replace(/^# (?=\w+:| {2})/gm, '');
    const shop = await shopWith({ 'shop.yaml': text });
    expect(shop.hours![0]).to.deep.equal([{ from: 420, to: 1020 }]);
    expect(shop.closed.size).to.equal(3);
  });

  it('shows the owner which emergency number was assumed', async () => {
    expect(summaryOf(await shopWith({ 'shop.yaml': 'name: T\ntimezone: America/New_York' }))).to.include('call 112');
  });

  it('reads the examples in the manual', async () => {
    const page = readFileSync(new URL('../../docs/shop-files.md', import.meta.url), 'utf8');
    const [settings, menu, options, faq] = [...page.matchAll(/```(?:yaml|csv)\n(.*?)```/gs)].map(([, text]) => text);
    const files = { 'shop.yaml': settings, 'menu.csv': menu, 'options.csv': options, 'faq.csv': faq };
    expect(await warningsIn(files)).to.equal('');
    const shop = await shopWith(files);
    expect(shop.mandate.order).to.deep.equal({ mode: 'auto', limit: 100_000 });
    expect([shop.items.size, shop.groups.size, shop.faqs.size]).to.deep.equal([2, 2, 1]);
  });

  it('lists every problem of every file at once', async () => {
    const error = await failureOf(
      folderWith({
        'shop.yaml': 'name: Test\ncurrency: doubloons',
        'menu.csv': 'Our menu\n\nname,price\nTea,cheap\n"Two\nlines",5\nCake,',
        'faq.csv': 'questions,answer\nWifi?,',
      }),
    );
    expect(error).to.be.instanceOf(ShopError);
    expect(error.problems.map(({ file, row }) => `${file} ${row}`)).to.deep.equal([
      'shop.yaml 2',
      'menu.csv 4',
      'menu.csv 6',
      'faq.csv 2',
    ]);
    expect(error.message).to.include('menu.csv row 4: price "cheap" is not one clear amount in THB. Write one number');
  });

  it('says how to start when there is no shop', async () => {
    for (const dir of [emptyFolder(), join(emptyFolder(), 'absent')]) {
      expect((await failureOf(dir)).message).to.match(/shop.yaml: the file is missing.*continuum init/);
    }
  });

  it('does not choose between two menus, nor pass over a misnamed one', async () => {
    const both = { 'menu.csv': 'name,price', 'menu.xlsx': await workbook([['name', 'price']]) };
    expect(await errorIn(both)).to.include('menu.xlsx is there too');
    for (const name of ['menu.xls', 'menu.csv.csv', 'menu (1).csv', 'option.csv']) {
      expect(await errorIn({ [name]: '' })).to.include(`${name}: a file of this name is not read`);
    }
    const shop = await shopWith({ 'Menu.CSV': 'name,price\nTea,5', '~$menu.xlsx': '', 'menu old.csv': '' });
    expect(shop.items.size).to.equal(1);
  });

  it('changes its stamp when a shop file changes, and only then', async () => {
    const dir = folderWith({ 'menu.csv': 'name,price\nTea,5' });
    const first = await shopStamp(dir);
    writeFileSync(join(dir, 'notes.txt'), 'buy milk');
    expect(await shopStamp(dir)).to.equal(first);
    writeFileSync(join(dir, 'menu.csv'), 'name,price\nTea,50');
    const edited = await shopStamp(dir);
    rmSync(join(dir, 'menu.csv'));
    expect(new Set([first, edited, await shopStamp(dir)]).size).to.equal(3);
  });

  it('gives the judge its words', async () => {
    const shop = await shopWith({
      'menu.csv': 'name,name_en,aliases,category,price,options,allergens\nชา,Tea,cha|Tea,Drinks,5,extras,milk',
      'options.csv': 'group,name,price,allergens\nextras,Egg,10,egg|milk',
      'faq.csv': 'questions,answer\nWifi?|Internet?,Yes',
    });
    expect(vocabularyOf(shop)).to.deep.equal({
      items: [{ id: 'tea', names: ['ชา', 'Tea', 'cha'], price: 5, category: 'Drinks', groups: ['extras'] }],
      groups: [{ id: 'extras', choose: 'any', options: [{ id: 'egg', names: ['Egg'], price: 10, isDefault: false }] }],
      faqs: [{ id: 'wifi', questions: ['Wifi?', 'Internet?'], answers: ['Yes'] }],
      allergens: ['milk', 'egg'],
    });
  });
});
