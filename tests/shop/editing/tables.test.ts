import { lstatSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { digestOf, finishSave } from '../../../shop/editing/atomic.js';
import * as jobs from '../../../shop/editing/jobs.js';
import { tidy } from '../../../shop/files/values.js';
import { workbook } from '../folders.js';
import { editable, refusal, saved } from './shop.js';

const MENU = 'Prices from May\r\n\r\nname, price ,cost\r\nTea, ฿30 ,"9,5"\r\nCake,55,20\r\n';
const stall = () => editable({ 'menu.csv': MENU });

describe('Saving a row', () => {
  it('changes that cell, and leaves titles, unknown columns and other rows as they were', async () => {
    const shop = stall();
    await saved(shop.change('menu', 'cake', { price: '60' }));
    expect(shop.text('menu.csv')).to.equal(MENU.replace('55', '60'));
  });

  it('adds, deletes, and undoes each to the very bytes', async () => {
    const shop = stall();
    await saved(shop.add('menu', { name: 'Pie', price: '40', allergens: 'egg' }));
    await saved(shop.remove('menu', 'tea'));
    await saved(shop.add('faq', { questions: 'Parking?', answer: 'Behind,\n"left"' }));
    expect(shop.text('menu.csv')).to.equal(
      'Prices from May\r\n\r\nname,price,cost,allergens\r\nCake,55,20,\r\nPie,40,,egg\r\n',
    );
    expect((await shop.load()).faqs.get('parking')!.answer).to.equal('Behind,\n"left"');
    for (let times = 0; times < 3; times++) await saved(shop.undo());
    expect(shop.text('menu.csv')).to.equal(MENU);
    expect(readdirSync(shop.dir)).to.deep.equal(['menu.csv', 'shop.yaml']);
  });

  it('is refused by the code that `check` runs, with the row’s name and the field', async () => {
    const shop = stall();
    const outcome = shop.change('menu', 'tea', { price: '30/40' });
    expect(await refusal(outcome)).to.include('row 4: price "30/40" is not one clear amount');
    expect(await outcome).to.nested.include({ 'problems[0].about': 'Tea', 'problems[0].field': 'price' });
    expect(shop.text('menu.csv')).to.equal(MENU);
  });

  it('keeps an item’s id when it is renamed, and heads a new column in Thai in a Thai file', async () => {
    const shop = editable({ 'menu.csv': 'ชื่อ,ราคา\nชา,30' });
    await saved(shop.change('menu', 'ชา', { name: 'ชาไทย' }));
    expect(shop.text('menu.csv')).to.equal('ชื่อ,ราคา,รหัส\nชาไทย,30,ชา\n');
  });

  it('keeps what was edited elsewhere, and refuses to overwrite it, by a save or an undo', async () => {
    const shop = stall();
    const [tea, cake] = [await shop.open('menu', 'tea'), await shop.open('menu', 'cake')];
    shop.write('menu.csv', 'name,price,stock\nPie,1,\nCake,70,\nTea,30,4\n');
    expect(await cake.change({ price: '60' })).to.deep.equal({ kind: 'conflict', now: { name: 'Cake', price: '70' } });
    expect(await tea.remove()).to.include({ kind: 'conflict' });
    await saved(tea.change({ price: '35' }));
    expect(shop.text('menu.csv')).to.equal('name,price,stock\nPie,1,\nCake,70,\nTea,35,4\n');
    shop.write('menu.csv', 'name,price\nTea,99\n');
    expect(await shop.undo()).to.include({ kind: 'conflict' });
    expect(shop.text('menu.csv')).to.equal('name,price\nTea,99\n');
  });

  it('saves once when the same save is sent again', async () => {
    const shop = stall();
    const edit = { kind: 'add', table: 'menu', to: { name: 'Pie', price: '1' } } as const;
    for (let times = 0; times < 2; times++) await saved(jobs.save({ ...shop, id: 'same', at: 0, edit }));
    expect((await shop.load()).items.size).to.equal(3);
  });

  it('mends a broken menu a row at a time, or puts the last good files back', async () => {
    const shop = stall();
    await jobs.read({ ...shop, needsItems: true });
    shop.write('menu.csv', 'name,price\nTea,3o\nCake,5o\n');
    expect(await refusal(shop.add('menu', { name: 'Pie', price: 'x' }))).not.to.include('3o');
    await saved(shop.change('menu', 'tea', { price: '30' }));
    await saved(shop.restore());
    expect(shop.text('menu.csv')).to.equal(MENU);
    await saved(shop.undo());
    expect(shop.text('menu.csv')).to.equal('name,price\nTea,30\nCake,5o\n');
  });

  it('leaves Unicode text as it is, and turns Windows-874 into UTF-8 that Excel knows', async () => {
    const text = 'ชื่อ\tราคา\r\nชาเย็น\t30\r\n';
    const unicode = editable({ 'menu.csv': iconv.encode(text, 'utf-16le', { addBOM: true }) });
    const legacy = editable({ 'menu.csv': iconv.encode(text, 'cp874') });
    for (const shop of [unicode, legacy]) await saved(shop.add('menu', { name: 'Café ☕', price: '5' }));
    expect(unicode.bytes('menu.csv').toString('utf16le')).to.equal(`\ufeff${text}Café ☕\t5\r\n`);
    expect(legacy.text('menu.csv')).to.equal(`\ufeff${text}Café ☕\t5\r\n`);
  });

  it('writes no formula for a spreadsheet to run', async () => {
    const shop = stall();
    await saved(shop.add('faq', { questions: '=1+1', answer: '@home' }));
    expect(shop.text('faq.csv')).not.to.match(/(^|,|")[=@]/m);
    expect([...(await shop.load()).faqs.values()][0]).to.deep.include({ questions: ['=1+1'], answer: '@home' });
  });

  it('gives back any answer as it was typed, and disturbs no other row', async () => {
    const unit = fc.constantFrom('a', 'ก่', '"', ',', ';', '\t', '\n', '\r\n', ' ', '=', '😀');
    const answer = fc.string({ unit, maxLength: 8 }).map((text) => `x${text}`);
    const property = fc.asyncProperty(
      fc.tuple(answer, answer, answer),
      fc.constantFrom(',', ';', '\t'),
      async ([a, b, c], delimiter) => {
        const rows = [
          ['questions', 'answer'],
          ['one', a],
          ['two', b],
          ['three', a],
        ];
        const shop = editable({ 'faq.csv': stringify(rows, { delimiter, quoted: true, record_delimiter: 'windows' }) });
        await saved(shop.change('faq', 'two', { answer: c, answer_en: b }));
        const read = [...(await shop.load()).faqs.values()].flatMap((faq) => [faq.answer, faq.answerEn ?? '']);
        expect(read).to.deep.equal([a, '', c, b, a, ''].map(tidy));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('writes through a link', async () => {
    const shop = stall();
    renameSync(join(shop.dir, 'menu.csv'), join(shop.dir, 'real.csv'));
    symlinkSync('real.csv', join(shop.dir, 'menu.csv'));
    await saved(shop.change('menu', 'cake', { price: '60' }));
    expect(lstatSync(join(shop.dir, 'menu.csv')).isSymbolicLink()).to.equal(true);
    expect(shop.text('real.csv')).to.include('Cake,60');
  });

  it('completes a save of two files that a crash cut short', async () => {
    const shop = editable({ 'menu.csv': 'new menu', 'faq.csv': 'old', '.b.saving': 'new faq' });
    const swap = (name: string, staged: string) => ({
      path: join(shop.dir, name),
      staged: join(shop.dir, staged),
      before: digestOf(Buffer.from('old')),
    });
    shop.write('.continuum-save', JSON.stringify([swap('menu.csv', '.a.saving'), swap('faq.csv', '.b.saving')]));
    await finishSave(shop.dir);
    expect(readdirSync(shop.dir).map(shop.text)).to.deep.equal(['new faq', 'new menu', 'name: Test']);
  });
});

describe('What other rows refer to', () => {
  const cafe = () =>
    editable({
      'menu.csv': 'name,price,category,options\nTea,30,Drinks,size|milk\nCake,55,Bakes,\n',
      'options.csv': 'group,name,choose,default\nsize,Small,one,yes\nsize,Large,,\nmilk,Oat,,\n',
      'promotions.csv': 'name,items,percent\nTea time,Drinks|Cake,10\nSweet,Cake,5\n',
    });

  it('follows an item into its promotions', async () => {
    const shop = cafe();
    await saved(shop.change('menu', 'tea', { category: 'Hot' }));
    await saved(shop.remove('menu', 'cake'));
    expect(shop.text('promotions.csv')).to.equal('name,items,percent\nTea time,tea,10\n');
  });

  it('follows a group into the menu, and keeps its rule and its one default', async () => {
    const shop = cafe();
    await saved(shop.remove('options', 'oat'));
    await saved(shop.save({ kind: 'renameGroup', from: 'size', to: 'Cup' }));
    await saved(shop.change('options', 'large', { default: 'yes' }));
    await saved(shop.remove('options', 'small'));
    const [group, ...others] = (await shop.load()).items.get('tea')!.groups;
    expect(others).to.deep.equal([]);
    expect(group).to.nested.include({ id: 'Cup', choose: 'one', 'options[0].isDefault': true });
  });
});

describe('Saving into a workbook', () => {
  it('keeps its other sheets, its styles and its formulas', async () => {
    const bytes = await workbook(
      [['Notes'], ['Ring the supplier']],
      [
        [{ value: 'Menu', fontWeight: 'bold' }],
        [],
        ['name', 'price', 'margin'],
        ['Tea', 30, { type: 'Formula', value: 'B4*2' }],
        ['Cake', { value: 55, format: '0.00' }],
        ['Bun', 20],
      ],
    );
    const shop = editable({ 'menu.xlsx': bytes });
    await saved(shop.change('menu', 'cake', { price: '60.5', name_en: '<Cake> & co' }));
    await saved(shop.add('menu', { name: '007', price: '9' }));
    await saved(shop.remove('menu', 'bun'));
    const items = [...(await shop.load()).items.values()].map(({ id, nameEn, price }) => [id, nameEn, price]);
    expect(items).to.deep.equal([
      ['tea', undefined, 3000],
      ['cake', '<Cake> & co', 6050],
      ['007', undefined, 900],
    ]);
    const [before, after] = [unzipSync(bytes), unzipSync(shop.bytes('menu.xlsx'))];
    for (const path of ['xl/worksheets/sheet1.xml', 'xl/styles.xml']) expect(after[path]).to.deep.equal(before[path]);
    expect(strFromU8(after['xl/worksheets/sheet2.xml'])).to.match(/B4\*2.*<c r="B5" s="\d"><v>60.5</);
  });
});
