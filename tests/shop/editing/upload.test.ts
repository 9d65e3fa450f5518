import { readdirSync } from 'node:fs';
import { expect } from 'chai';
import iconv from 'iconv-lite';
import { importSpreadsheet } from '../../../shop/editing/upload.js';
import { errorIn, shopWith, warningsIn, workbook } from '../folders.js';
import { editable, refusal, saved } from './shop.js';

const MENU = 'id,name,price,allergens,note\nt,ชาเย็น,฿30,นม,best\nc,Cake,55,egg,\nb,Bun,20,none,\n';

const EXPORT = `Handle,SKU,Name,Category,Description,Sold by weight,Option 1 name,Option 1 value,Option 2 name,Option 2 value,Cost,Barcode,SKU of included item,Quantity of included item,Track stock,Available for sale [Baan (Ari)],Price [Baan (Ari)],In stock [Baan (Ari)],Low stock [Baan (Ari)]
latte,10001,Latte,Coffee,"Mild, milky",N,Size,Small,,,18.00,,,,N,Y,55.00,0.000,
latte,10002,,,,,,Large,,,22.00,,,,,Y,70.00,0.000,
cake,10003,Cake,Bakery,,N,,,,,20.00,885000,,,Y,Y,60.00,12.000,2
pie,10004,Pie,Bakery,,N,,,,,0.00,,,,Y,Y,40.00,-3.000,
beans,10005,Beans,Coffee,,Y,,,,,300.00,,,,Y,Y,900.00,2.500,
set,10006,Set,,,N,,,,,0.00,,10001,1.000,N,Y,99.00,,
set,,,,,,,,,,,,10003,1.000,,,,,
tip,10007,Tip,,,N,,,,,0.00,,,,N,Y,variable,,
old,10008,Old,,,N,,,,,0.00,,,,N,N,10.00,,
`;
const TWO_STORES = 'Handle,SKU,Name,Price [Ari],In stock [Ari],Price [Silom],In stock [Silom]\ntea,1,Tea,30,1,45,2\n';

describe('Uploading a spreadsheet', () => {
  it('previews without writing, and then changes only the columns that it has', async () => {
    const shop = editable({ 'menu.csv': MENU });
    const bytes = iconv.encode('ชื่อ;ราคา\nชาเย็น;30\nCake;60,50\nพาย;40\n', 'cp874');
    const preview = await shop.preview(bytes);
    expect(preview).to.nested.include({ table: 'menu', unchanged: 1, 'changed.first[0].to.price': '60.5' });
    expect([preview.added.first[0].name, preview.others.first[0].name]).to.deep.equal(['พาย', 'Bun']);
    expect(shop.text('menu.csv')).to.equal(MENU);
    await saved(shop.upload(bytes, { version: preview.version, removesOthers: true }));
    expect(shop.text('menu.csv')).to.equal(MENU.replace('55', '60.5').replace('b,Bun,20,none,', 'พาย,พาย,40,,'));
  });

  it('is refused if the files changed after the preview', async () => {
    const shop = editable({ 'menu.csv': MENU });
    const { version } = await shop.preview('name,price\nCake,1');
    shop.write('menu.csv', MENU.replace('55', '57'));
    expect(await shop.upload('name,price\nCake,1', { version })).to.include({ kind: 'conflict' });
  });

  it('names the upload’s own row when it is wrong', async () => {
    const shop = editable({ 'menu.csv': MENU });
    expect(await refusal(shop.preview('name,price\nA,1\nB,two'))).to.include('upload.csv row 3: price "two"');
    expect(await refusal(shop.preview('a,b\n1,2'))).to.include('no header row');
    expect(await refusal(shop.preview('no', {}, 'menu.xlsx'))).to.include('not a workbook');
  });

  it('tells the table by its headings', async () => {
    const shop = editable({ 'menu.csv': MENU });
    await saved(
      shop.upload(
        await workbook([
          ['คำถาม', 'คำตอบ'],
          ['มีที่จอดไหม', 'มีค่ะ'],
        ]),
        {},
        'a.xlsx',
      ),
    );
    await saved(shop.upload('group,name,price\nsize,Large,5\ncup,Large,-5'));
    await saved(shop.upload('name,items,quantity,price\nPair,Cake,2,100'));
    const { faqs, options, promotions, items } = await shop.load();
    expect([faqs.size, options.size, promotions.length, items.size]).to.deep.equal([1, 2, 1, 3]);
  });

  it('starts a menu where there is none, or none that can be read', async () => {
    for (const shop of [editable({}), editable({ 'menu.csv': 'name,price\n"Tea,5' })]) {
      await importSpreadsheet(shop.dir, { name: 'a.csv', bytes: Buffer.from('name,price\nPie,4') });
      expect([...(await shop.load()).items.keys()]).to.deep.equal(['pie']);
    }
  });
});

describe('A Loyverse item export', () => {
  it('is a menu as it is', async () => {
    const { items } = await shopWith({ 'menu.csv': EXPORT });
    expect(
      [...items.values()].map((item) => [item.id, item.name, item.category, item.price, item.stock, item.unit]),
    ).to.deep.equal([
      ['latte-small', 'Latte Small', 'Coffee', 5500, undefined, undefined],
      ['latte-large', 'Latte Large', 'Coffee', 7000, undefined, undefined],
      ['cake', 'Cake', 'Bakery', 6000, 12, undefined],
      ['pie', 'Pie', 'Bakery', 4000, 0, undefined],
      ['beans', 'Beans', 'Coffee', 90000, 2.5, 'kg'],
      ['set', 'Set', undefined, 9900, undefined, undefined],
    ]);
    expect(await warningsIn({ 'menu.csv': EXPORT })).to.match(/^menu.csv row 9: "Tip" has no fixed price[^\n]*$/);
  });

  it('updates prices and leaves the allergens and aliases that the owner added', async () => {
    const shop = editable({ 'menu.csv': 'name,price,allergens,aliases\nCake,55,egg,เค้ก\n' });
    await saved(shop.upload(EXPORT));
    expect((await shop.load()).items.get('cake')).to.deep.include({
      price: 6000,
      allergens: ['egg'],
      aliases: ['เค้ก'],
    });
    expect(await shop.preview(EXPORT)).to.nested.include({ unchanged: 6, 'added.count': 0 });
  });

  it('leaves the Thai names of items that it names in English', async () => {
    const menu = 'id,name,name_en,category,category_en,price,stock\nk,เค้ก,Cake,ขนม,Bakery,55,\ns,ชุด,Set,ชุด,Sets,99,5\n';
    const shop = editable({ 'menu.csv': menu });
    await saved(shop.upload(EXPORT));
    expect(shop.text('menu.csv')).to.include('k,เค้ก,Cake,ขนม,Bakery,60,12').and.include('s,ชุด,Set,ชุด,Sets,99,5');
  });

  it('asks which store, when it has several', async () => {
    expect(await errorIn({ 'menu.csv': TWO_STORES })).to.include('several stores: Ari, Silom');
    const shop = editable({});
    expect(await shop.preview(TWO_STORES)).to.deep.equal({ kind: 'stores', stores: ['Ari', 'Silom'] });
    await saved(shop.upload(TWO_STORES, { store: 'Silom' }));
    expect((await shop.load()).items.get('tea')).to.include({ price: 4500, stock: 2 });
  });

  it('stays in the folder when an edit turns it into a menu file', async () => {
    const shop = editable({ 'menu.csv': EXPORT });
    const before = await shop.load();
    await saved(shop.change('menu', 'pie', { price: '45' }));
    const expected = new Map(before.items).set('pie', { ...before.items.get('pie')!, price: 4500 });
    expect((await shop.load()).items).to.deep.equal(expected);
    expect(shop.text(readdirSync(shop.dir).find((name) => name.startsWith('loyverse'))!)).to.equal(EXPORT);
    await saved(shop.undo());
    expect(shop.text('menu.csv')).to.equal(EXPORT);
  });
});
