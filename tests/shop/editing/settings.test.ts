import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import * as jobs from '../../../shop/editing/jobs.js';
import { STARTER_KINDS, starterDir } from '../../../shop/files/starter.js';
import { editable, refusal, saved } from './shop.js';

const YAML = `# Our shop
name: Test   # shown to customers
languages: [th, en]
address: 1 Soi 2
hours:
  mon-fri: 7am-5pm # school days
  sat: 08:00-12:00 # market
Pay first: no
delivery: {fee: 30, minimum: 100} # our rider
mandate:
  # Careful here
  order: { up_to: 1000 } # a guess
  refund: ask
`;

describe('Saving the settings', () => {
  it('changes one line, and no other', async () => {
    const shop = editable({ 'shop.yaml': YAML });
    await saved(shop.set((tree) => Object.assign(tree, { pay_first: 'yes' })));
    await saved(shop.set((tree) => (tree.mandate.order.up_to = '1500')));
    expect(shop.text('shop.yaml')).to.equal(YAML.replace('first: no', 'first: yes').replace('1000', '1500'));
  });

  it('sets the currency, and how often memory asks, without fixing what memory tunes', async () => {
    const shop = editable({ 'shop.yaml': YAML });
    await saved(shop.set((tree) => Object.assign(tree, { currency: 'GBP', memory: { reviews_per_day: '0' } })));
    const { currency, memory, delivery } = await shop.load();
    expect([currency, delivery?.fee, memory.reviewsPerDay, memory.written]).to.eql(['GBP', 3000, 0, []]);
  });

  it('writes the week as people do, and keeps the comments of lines that go', async () => {
    const shop = editable({ 'shop.yaml': YAML });
    await saved(
      shop.set((tree) => {
        tree.hours[2] = '08:00-12:00, 18:00-01:00';
        tree.delivery = '';
        tree.mandate.order = 'never';
      }),
    );
    const text = shop.text('shop.yaml');
    expect(text).to.include('  mon-tue: 07:00-17:00\n  wed: 08:00-12:00, 18:00-01:00\n  thu-fri: 07:00-17:00\n  sat:');
    for (const comment of YAML.match(/#.*/g)!) expect(text).to.include(comment);
    expect(await shop.load()).to.nested.include({ delivery: undefined, 'mandate.order.mode': 'never' });
  });

  it('keeps an edit made elsewhere, and refuses to overwrite one', async () => {
    const shop = editable({ 'shop.yaml': YAML });
    const save = await shop.openSettings();
    shop.write('shop.yaml', YAML.replace('refund: ask', 'refund: never'));
    expect(await save((tree) => (tree.mandate.refund = 'auto'))).to.include({ kind: 'conflict' });
    await saved(save((tree) => (tree.mandate.cancel = { within_minutes: '5' })));
    expect((await shop.load()).mandate).to.deep.include({
      refund: { mode: 'never' },
      cancel: { mode: 'auto', limit: 5 },
    });
  });

  it('refuses what `check` refuses, a blank limit included', async () => {
    const shop = editable({ 'shop.yaml': YAML });
    expect(await refusal(shop.set((tree) => (tree.promptpay = '12345')))).to.include('is not a PromptPay id');
    expect(await refusal(shop.set((tree) => ((tree.pickup = 'no'), (tree.delivery = ''))))).to.include(
      'no way to reach',
    );
    expect(shop.text('shop.yaml')).to.equal(YAML);
  });

  it('changes a value that an anchor shares in one place only', async () => {
    const shop = editable({ 'shop.yaml': 'name: A\nmandate:\n  order: &most { up_to: 5 }\n  refund: *most\n' });
    await saved(shop.set((tree) => (tree.mandate.order.up_to = '900')));
    expect((await shop.load()).mandate).to.nested.include({ 'order.limit': 90000, 'refund.limit': 500 });
  });

  const everything = {
    name: '#1: "Café" *',
    languages: ['en'],
    hours: Array(7).fill('00:00-00:00'),
    closed: ['2027-04-13 to 2027-04-15', '2027-05-01'],
    promptpay: '0812345678',
    location: '13.78, 100.54',
    delivery: { fee: '', zones: [{ up_to_km: '3', fee: '20' }], free_from: '1200', minimum: '' },
    post: { fee: '0', free_from: '' },
    payment: { cash: 'no', cash_on_delivery_fee: '20', deposit_percent: '30', deposit_from: '', unpaid_hours: '2' },
    rounds: ['10:00'],
    capacity: {},
    booking: { seats: '8', minutes: '60' },
  };
  for (const kind of STARTER_KINDS) {
    it(`reads back every setting from the ${kind} starter, with its comments`, async () => {
      const yaml = readFileSync(join(starterDir(kind), 'shop.yaml'), 'utf8');
      const shop = editable({ 'shop.yaml': yaml, 'menu.csv': 'name,price\nTea,5' });
      await saved(shop.set((tree) => Object.assign(tree, everything)));
      expect(((await jobs.settings(shop)) as { tree: object }).tree).to.deep.include(everything);
      for (const comment of yaml.match(/(^| )# .*/gm)!) expect(shop.text('shop.yaml')).to.include(comment.trim());
    });
  }
});
