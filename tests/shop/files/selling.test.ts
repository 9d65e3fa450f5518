import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { STARTER_KINDS, writeStarter } from '../../../shop/files/starter.js';
import { summaryOf } from '../../../shop/files/summary.js';
import { inspectShop } from '../../../shop/load.js';
import { sellerShop } from '../../support/sellers.js';
import { emptyFolder, errorIn, folderWith, shopWith, warningsIn, workbook, yaml } from '../folders.js';

const MENU = { 'menu.csv': 'id,name,category,price\npie,Pie,Pies,300\ntea,Tea,Drinks,30' };
const ZONE = '- { up_to_km: 3, fee: 20 }';
const cell = (column: string, value: string) => ({ 'menu.csv': `name,price,${column}\nPie,300,${value}` });
const promotion = (row: string) => ({
  ...MENU,
  'promotions.csv': `name,items,quantity,price,percent,from,until\n${row}`,
});

describe('the rules of sale', () => {
  for (const kind of STARTER_KINDS) {
    it(`are in order in the ${kind} starter`, async () => {
      const dir = emptyFolder();
      await writeStarter(dir, kind);
      expect(await inspectShop(dir)).to.deep.include({ errors: [], warnings: [] });
    });
  }

  it('are shown in plain words', async () => {
    const shown = await Promise.all(
      (['bakery', 'kitchen', 'orchard'] as const).map(async (one) => summaryOf(await sellerShop(one))),
    );
    for (const words of [
      '48 hours of notice',
      'only at 11:00, 17:00',
      'at most 3 a day of Pies',
      'deposit of 40%',
      '3 for 110 baht',
      '45 baht up to 6 km',
      'sold only 11:00-13:00',
      'no pickup',
      'sold by weight',
      'lapses after 24 hours',
    ])
      expect(shown.join()).to.include(words);
  });

  it('are the same under Thai headings, with units, and from a workbook', async () => {
    const clean = await shopWith({
      'menu.csv': 'name,price,lead_hours,hours,unit\nPie,300,48,10:00-14:00,kg',
      'promotions.csv': 'name,items,percent,until\nSale,pie,10,2027-01-31',
    });
    const menu = { 'menu.csv': 'ชื่อ,ราคา,สั่งล่วงหน้า (ชม.),เวลาขาย,หน่วย\nPie,300,2 วัน,10.00-14.00 น.,กก.' };
    expect(await shopWith({ ...menu, 'promotions.csv': 'ชื่อโปร,สินค้า,ลด (%),ถึงวันที่\nSale,Pie,๑๐%,31 ม.ค. 2570' })).to.eql(
      clean,
    );
    const row = ['Sale', 'pie', { value: 0.1, format: '0%' }, { value: new Date('2027-01-31'), format: 'd/m/yyyy' }];
    expect(
      await shopWith({ ...menu, 'promotions.xlsx': await workbook([['name', 'items', 'percent', 'until'], row]) }),
    ).to.eql(clean);
  });

  it('take a decimal comma in a file with semicolons', async () => {
    const { items, promotions } = await shopWith({
      'menu.csv': 'name;price;lead_hours;unit;stock\nPlum;90;1,5;kg;7,5',
      'promotions.csv': 'name;items;percent\nSale;all;12,5',
    });
    expect(items.get('plum')).to.include({ leadHours: 1.5, stock: 7.5 });
    expect(promotions[0]?.offer).to.include({ percent: 12.5 });
  });

  const mistakes: [Record<string, string | Uint8Array>, RegExp][] = [
    [yaml('pickup: no'), /line 2: .*Add delivery or post/],
    [yaml(`delivery:\n  zones:\n    ${ZONE}`), /line 2: .*location, which is missing/],
    [yaml('location: [100.54, 13.78]'), /line 2: .*latitude first/],
    [yaml(`location: 13.7, 100.5\ndelivery:\n  fee: 5\n  zones:\n    ${ZONE}`), /line 4: .*both a fee and zones/],
    [yaml(`location: 13.7, 100.5\ndelivery:\n  zones:\n    ${ZONE}\n    ${ZONE}`), /line 6: .*nearest first/],
    [yaml('payment: { deposit_percent: 0.5 }'), /line 2: .*from 1 to 100/],
    [yaml('payment: { deposit_from: 500 }'), /no deposit_percent/],
    [yaml('payment: { unpaid_hour: 24 }'), /Did you mean "unpaid_hours"/],
    [yaml('payment: { cash_on_delivery_fee: 20 }'), /the shop sends none/],
    [yaml('deposit_percent: 50'), /belongs under another key/],
    [yaml('rounds: [10, 3]'), /"3" can be read in two ways/],
    [yaml('hours: 09:00-17:00\nrounds: ["18:00"]'), /line 3: .*never open/],
    [{ ...MENU, ...yaml('capacity: { Pise: 2 }') }, /line 2: .*Did you mean "pies"/],
    [cell('lead_hours', 'soon'), /menu.csv row 2: lead_hours .*48 for two days/],
    [cell('hours', '2-5'), /row 2: hours .*24-hour clock/],
    [cell('unit', 'kgg'), /row 2: unit .*Write kg/],
    [cell('unit', 'ขีด'), /price of a kilo/],
    [cell('image', 'pie.jpg'), /row 2: image .*not in the shop's folder/],
    [cell('image', '../pie.jpg'), /outside the shop's folder/],
    [cell('image', 'shop.yaml'), /not a picture/],
    [promotion('Sale,drink,,,10,,'), /promotions.csv row 2: .*Did you mean "drinks"/],
    [promotion('Sale,tea,3,,,,'), /neither a bundle nor a percentage/],
    [promotion('Sale,tea,3,80,10,,'), /neither a bundle nor a percentage/],
    [promotion('Sale,tea,,,10,2027-02-01,2027-01-01'), /ends before it starts/],
    [promotion('Sale,tea,,,10,01/02/2027,'), /two ways/],
  ];
  for (const [files, error] of mistakes)
    it(`refuse ${error.source}`, async () => expect(await errorIn(files)).to.match(error));

  it('refuse a picture that is a link to a file elsewhere', async () => {
    const dir = folderWith(cell('image', 'pie.jpg'));
    symlinkSync(join(folderWith({ 'other.jpg': 'x' }), 'other.jpg'), join(dir, 'pie.jpg'));
    expect((await inspectShop(dir)).errors).to.have.length(1);
  });

  it('only warn of a street address kept under location, and of a bundle that saves nothing', async () => {
    expect(await warningsIn(yaml('location: 12 Silom Road\npost_code: 10500')))
      .to.include('location')
      .and.include('post_code');
    expect(await warningsIn(promotion('Sale,tea,3,100,,,'))).to.include('saves nothing');
  });
});
