import { expect } from 'chai';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { inspectShop } from '../../../shop/load.js';
import { errorIn, folderWith, shopWith, warningsIn, workbook } from '../folders.js';

const CLEAN = 'name,price,allergens,stock\nชาเย็น,65,นม|ไข่,\nCake,1200.50,none,3\n';
const menu = (text: string | Uint8Array) => ({ 'menu.csv': text });

describe('a CSV file as owners keep it', () => {
  const forms = {
    'a byte-order mark and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
    'Thai Excel’s Windows-874': iconv.encode(CLEAN, 'cp874'),
    'Excel’s Unicode text': iconv.encode(CLEAN.replaceAll(',', '\t'), 'utf-16le', { addBOM: true }),
    'UTF-16 with the high byte first': iconv.encode(CLEAN, 'utf-16be', { addBOM: true }),
    'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
    tabs: CLEAN.replaceAll(',', '\t'),
    'semicolons and decimal commas': `sep=;\n${CLEAN.replaceAll(',', ';').replace('1200.50', '1.200,50')}`,
    'a title and blank rows': `เมนู,,,\nPrices; from May\n\n${CLEAN.replaceAll('\n', '\n,,,\n\n')}`,
    'stray and invisible spaces': CLEAN.replaceAll(',', '\u00a0 , ').replace('ชา', 'ชา\u200b'),
    'headings in capitals': CLEAN.replace('name,price', 'NAME,Price (THB)'),
    'headings in Thai': CLEAN.replace(/.*/, 'ชื่อเมนู,ราคา (บาท),สารก่อภูมิแพ้,สต๊อก'),
    'headings in both languages': CLEAN.replace('name,price', 'ชื่อ / Name,ราคา (price)'),
    'the header repeated': CLEAN.replace('Cake', 'name,price,allergens,stock\nCake'),
    'baht signs and thousands': CLEAN.replace('65', '฿65').replace('1200.50', '"1,200.50 บาท"'),
    'Thai digits and .-': CLEAN.replace('65', '๖๕.-').replace(',3', ',๓'),
    'Thai words': CLEAN.replace('นม|ไข่,', 'นม ไข่,ไม่จำกัด').replace('none', 'ไม่มี'),
    'commas in a list': CLEAN.replace('นม|ไข่', '"นม, ไข่"'),
  };
  for (const [form, text] of Object.entries(forms)) {
    it(`gives the same shop with ${form}`, async () => {
      expect(await shopWith(menu(text))).to.deep.equal(await shopWith(menu(CLEAN)));
    });
  }

  const refusals: [string | Uint8Array, string][] = [
    ['name,price,stock\nCake,1,200,', 'row 2: the row has 4 cells and the header has 3'],
    ['name,price\nCake,1.200', 'row 2: price "1.200" is not one clear amount'],
    ['name,price\nTea,"50,60"', 'row 2: price "50,60" is not one clear amount'],
    ['name,price\nTea,5\n"Cake,6\nPie,7', 'row 3: a quotation mark'],
    ['name,price\n"Cake,6\n"Pie",7', 'row 2: a quotation mark'],
    ['name,price\n?????,5', 'row 2: name "?????" has lost or garbled letters'],
    [iconv.encode('name,price\nCafé,5', 'cp1252'), 'has lost or garbled letters'],
    ['name,price,allergens\nTea,5,#REF!', `row 2: allergens "#REF!" is a spreadsheet's error`],
    ['name,price\nTea,5\nTotal,5', 'row 3: "Total" looks like a sum'],
    ['name,price,ราคา\nTea,5,6', 'row 1: "price" and "ราคา" both name the price column'],
    ['name,pirce\nTea,5', 'row 1: the column "pirce" is not known. Did you mean "price"?'],
    ['name,price,alergens\nTea,5,milk', 'Did you mean "allergens"?'],
    ['name,price (large)\nTea,5', 'row 1: the price column is missing'],
    ['Tea,5\nCake,6', 'no header row'],
    ['', 'no header row'],
    [`name,price\n${'a,1\n'.repeat(50_000)}`, 'more than 50,000 rows'],
    [`name,price${','.repeat(20_000)}`, 'row 1: the row has more than 16,384 cells'],
    [Buffer.alloc(11 * 2 ** 20), 'larger than 10 MB'],
  ];
  for (const [text, message] of refusals) {
    it(`refuses with: ${message}`, async () => expect(await errorIn(menu(text))).to.include(message));
  }

  it('keeps a bare inch mark', async () => {
    expect((await shopWith(menu('name,price\n12" pizza,5'))).items.get('12-pizza')!.name).to.equal('12" pizza');
  });

  it('warns of whatever it passes over', async () => {
    const warnings = await warningsIn(menu('Soup,9\nname,price,cost,,prices\nTea,5,2,spare,\nPie'.concat(',7')));
    expect(warnings).to.include('row 1: this row is above the header');
    expect(warnings).to.include('the column "cost" is not known');
    expect(warnings).to.include('"prices" is not known, so it is not read. Did you mean "price"?');
    expect(warnings).to.include('row 3: "spare" has no heading');
  });

  it('reads back any names and prices, however they are parted and quoted', async () => {
    const name = fc.stringMatching(/^[a-zก-ฮ][a-zก-ฮ,;"'|=]{0,12}$/);
    const rows = fc.array(fc.tuple(name, fc.nat(9_999_999)), { maxLength: 8 });
    const style = fc.record({ delimiter: fc.constantFrom(',', ';', '\t'), quoted: fc.boolean(), bom: fc.boolean() });
    await fc.assert(
      fc.asyncProperty(rows, style, async (items, options) => {
        const cells = items.map(([text, satang], id) => [id, text, (satang / 100).toFixed(2)]);
        const shop = await shopWith(menu(stringify([['id', 'name', 'price'], ...cells], options)));
        expect([...shop.items.values()].map((item) => [item.name, item.price])).to.deep.equal(items);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('gives a shop or its problems for any mangled file, and never crashes', async () => {
    const originals = {
      'menu.csv': CLEAN,
      'shop.yaml': 'name: T\nhours:\n  mon: [7-12]\nmandate: { order: { up_to: 5 } }',
    };
    const noise = fc.string({ unit: fc.constantFrom(...'",;\n\t:-[]{}*&?!|#ก1 '), maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.entries(originals)),
        fc.nat(70),
        fc.nat(5),
        noise,
        async ([name, text], at, cut, added) => {
          const { shop, errors } = await inspectShop(
            folderWith({ [name]: text.slice(0, at) + added + text.slice(at + cut) }),
          );
          expect(errors.length > 0).to.equal(shop === undefined);
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('a workbook', () => {
  const TABLE = [
    ['name', 'price', 'allergens', 'stock'],
    ['ชาเย็น', 65.00000000000001, 'นม|ไข่', null],
    ['Cake', 1200.5, 'none', 3],
  ];

  /** The table with its last cell written as the writer library cannot. */
  async function withLastCell(xml: string) {
    const parts = unzipSync(await workbook(TABLE));
    const path = 'xl/worksheets/sheet1.xml';
    parts[path] = strToU8(strFromU8(parts[path]).replace(/<c r="D3".*?<\/c>/, xml));
    return { 'menu.xlsx': zipSync(parts) };
  }

  it('gives the same shop as CSV, from the sheet that holds the table', async () => {
    const bytes = await workbook([['Notes']], [[{ value: 'Our menu', columnSpan: 2 }, null], [], ...TABLE]);
    expect(await shopWith({ 'menu.xlsx': bytes })).to.deep.equal(await shopWith(menu(CLEAN)));
  });

  it('warns of a sheet that it passes over', async () => {
    const bytes = await workbook(TABLE, [['questions', 'answer']], []);
    expect(await warningsIn({ 'menu.xlsx': bytes })).to.match(/^menu.xlsx: the sheet "Tab 2" is not read.*$/);
  });

  it('reads a percentage as it is shown, so that it is a name and never a price', async () => {
    const options = (name: object, price: object | number) =>
      workbook([
        ['group', 'name', 'price'],
        ['sweetness', name, price],
      ]);
    for (const [value, format, name] of [
      [0.5, '0%', '50%'],
      [0.07, '0.00%', '7%'],
      [25, '0"%"', '25'],
    ]) {
      const shop = await shopWith({ 'options.xlsx': await options({ value, format }, 5) });
      expect([...shop.options.values()]).to.have.nested.property('[0].name', name);
    }
    const surcharge = await options({ value: 'Large' }, { value: 0.1, format: '0%' });
    expect(await errorIn({ 'options.xlsx': surcharge })).to.include('row 2: price "10%" is not one clear amount');
  });

  it("takes a formula's result", async () => {
    const shop = await shopWith(await withLastCell('<c r="D3"><f>3+4</f><v>7</v></c>'));
    expect(shop.items.get('cake')!.stock).to.equal(7);
  });

  it('does not take a failed formula for an empty cell', async () => {
    for (const cell of ['<c r="D3" t="e"><f>Z9</f><v>#N/A</v></c>', '<c r="D3"><f>3+4</f><v/></c>']) {
      expect(await errorIn(await withLastCell(cell))).to.include(`row 3: stock "#N/A" is a spreadsheet's error`);
    }
  });

  it('names a value that became a date, by the row that Excel shows', async () => {
    const bytes = await workbook([[], ['name', 'price'], [], [{ value: new Date(0), format: 'd/m' }, 5]]);
    expect(await errorIn({ 'menu.xlsx': bytes })).to.include('menu.xlsx row 4: name has been turned into a date');
  });

  it('refuses merged rows, rival sheets and what is no workbook', async () => {
    const merged = await workbook([
      ['name', 'price'],
      ['Tea', { value: 5, rowSpan: 2 }],
      ['Pie', null],
    ]);
    expect(await errorIn({ 'menu.xlsx': merged })).to.include('the cells B2:B3 are merged');
    expect(await errorIn({ 'menu.xlsx': await workbook(TABLE, TABLE) })).to.include('"Tab 1", "Tab 2"');
    expect(await errorIn({ 'menu.xlsx': CLEAN })).to.include('not a workbook');
  });

  it('refuses a block of merged cells, which would empty the allergens of its lower row', async () => {
    const block = await workbook([
      ['name', 'price', 'allergens', 'category'],
      ['Cookie', 5, { value: 'peanut', rowSpan: 2, columnSpan: 2 }, null],
      ['Brownie', 6, null, null],
    ]);
    expect(await errorIn({ 'menu.xlsx': block })).to.include('the cells C2:D3 are merged');
  });

  it('refuses one that is small on disk and huge in memory', async () => {
    const stray = await withLastCell('</row><row r="9000"><c r="XFD9000"><v>1</v></c>');
    expect(await errorIn(stray)).to.include('by cell XFD9000');
    const padded = zipSync({ 'xl/styles.xml': new Uint8Array(51 * 2 ** 20) }, { level: 1 });
    expect(await errorIn({ 'menu.xlsx': padded })).to.include('unpacks to more than 50 MB');
  });
});
