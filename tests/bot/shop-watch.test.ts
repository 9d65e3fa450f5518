import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { starterDir } from '../../shop/files/starter.js';
import { deskLink, person, post, startStall } from '../adapters/web/shop.js';
import { type RunningBot, shopFolder, startBot } from '../support/running-bot.js';

const DAY = 24 * 60 * 60_000;

describe('The shop’s files, while it runs', () => {
  let bot: RunningBot;
  afterEach(() => bot.close());

  const menuPath = () => join(bot.shop, 'menu.csv');
  const waffle = () => bot.engine.context.shop().items.get('waffle')?.price;
  const notices = async () =>
    (await bot.engine.store.read((db) => db.notices.latestFor('owner', 50))).filter(({ reply }) =>
      reply.text?.includes('menu.csv'),
    );
  async function write(text: string) {
    writeFileSync(menuPath(), text);
    for (let beats = 0; beats < 2; beats++) await bot.advance(1000);
  }

  async function editorAs(role: 'owner' | 'staff') {
    const token = (await deskLink(bot, role)).split('#')[1];
    const cookie = (await post(`${bot.url}/desk/sign-in`, { token })).headers.get('set-cookie')!.split(';')[0];
    return (path: string, body?: object) => {
      const url = `${bot.url}/desk/api/editor/${path}`;
      return body ? post(url, body, { cookie }) : fetch(url, { headers: { cookie, 'x-continuum-page': '1' } });
    };
  }
  const addPie = { id: 'add-a-pie', edit: { kind: 'add', table: 'menu', to: { name: 'Pie', price: '5' } } };

  it('serves the last good shop after a restart with a broken file, and says so', async () => {
    bot = await startStall();
    const good = readFileSync(menuPath(), 'utf8');
    await write(good.replace(',30,', ',33,'));
    await bot.close();
    writeFileSync(menuPath(), 'name,price\n"Waffle,1');
    bot = await startBot({ shop: bot.shop, env: bot.env });
    await bot.advance(1000);
    expect(waffle()).to.equal(3300);
    expect(await notices()).to.have.length(1);
    await write(good);
    expect(waffle()).to.equal(3000);
  });

  it('does not start with files that have never been good', async () => {
    bot = await startStall();
    const shop = shopFolder({ 'shop.yaml': 'name: Other', 'menu.csv': 'name,price\nTea,x' });
    expect(await startBot({ shop, env: bot.env }).catch(String)).to.include('price "x"');
  });

  it('tells the owner each time that the same slip is made, in their language', async () => {
    bot = await startStall();
    const owner = person(bot);
    await owner.say(`/pair ${await bot.continuum.pairingCode()}`, '/language th');
    const good = readFileSync(menuPath(), 'utf8');
    const broken = good.replace(',30,', ',x,');
    for (const text of [broken, `${broken}\n`, good, broken]) await write(text);
    expect(await notices()).to.have.length(2);
    expect(await owner.heard())
      .to.include('แถว 3')
      .and.include('ไม่ใช่จำนวนเงิน');
  });

  it('are for owners only', async () => {
    bot = await startStall();
    const staff = await editorAs('staff');
    const answers = [await staff('changes', addPie), await staff('settings'), await staff('questions')];
    expect(answers.map(({ status }) => status)).to.deep.equal([403, 403, 403]);
    expect((await post(`${bot.url}/desk/api/editor/changes`, addPie)).status).to.equal(401);
    expect(bot.engine.context.shop().items.size).to.equal(2);
  });

  it('take saves that arrive together, one after another', async () => {
    bot = await startStall();
    const owner = await editorAs('owner');
    const add = (name: string) =>
      owner('changes', { id: `add-a-${name}`, edit: { ...addPie.edit, to: { name, price: '5' } } });
    await Promise.all(['pie', 'bun', 'tart'].map(add));
    expect(bot.engine.context.shop().items.size).to.equal(5);
  });

  it('are not written in the package’s own sample', async () => {
    bot = await startBot({ shop: starterDir() });
    const answer = await (await editorAs('owner'))('changes', addPie);
    expect(await answer.text()).to.include('the sample café cannot be changed');
  });

  it('list an unanswered question without its phone number, until its writer is erased or a week passes', async () => {
    bot = await startStall();
    const owner = await editorAs('owner');
    const listed = async () => (await owner('questions')).text();
    const [ann, bo] = [person(bot), person(bot)];
    await ann.say('do you sell gift vouchers? I am on 081-234-5678');
    await bo.say('can I bring my parrot along?');
    expect(await listed())
      .to.include('vouchers')
      .and.include('parrot')
      .and.not.include('5678');
    await ann.say('delete my data', 'yes');
    expect(await listed())
      .to.include('parrot')
      .and.not.include('vouchers');
    await bot.advance(7 * DAY + 1000);
    expect(await listed()).to.equal('[]');
  });
});
