import { expect } from 'chai';
import { z } from 'zod';
import { confidenceOf } from '../../../memory/tiers/belief.js';
import { defineTool } from '../../../shop/tool.js';
import { FILES, OWNER, teaHouse, teaHouses, textTo } from './tea-house.js';

const loyalty = (fingerprint: string) =>
  defineTool({
    name: 'loyalty',
    fingerprint,
    onOrder: true,
    input: z.null(),
    read: () => null,
    run: async () => ({ preferences: [{ subject: 'option:iced', polarity: 'prefer' }] }),
  });

describe('what memory learns', () => {
  const open = teaHouses();

  describe('the worked values', () => {
    it('lets a certain judge with no evidence reach 0.75 and no more', () => {
      expect(confidenceOf({ positive: 0, negative: 0, judged: 1, strength: 1 })).to.equal(0.75);
      expect(confidenceOf({ positive: 0, negative: 0, judged: 1, strength: 0 })).to.equal(0.5);
    });

    it('counts the judge once, and each statement as 1', async () => {
      const shop = await open();
      await shop.say('mali', 'I always have my drinks hot');
      expect((await shop.memory('mali', 'option:hot'))!.confidence).to.be.closeTo(4 / 5, 0.01);
      await shop.say('mali', 'I always take it hot');
      expect((await shop.memory('mali', 'option:hot'))!.confidence).to.be.closeTo(5 / 6, 0.01);
    });

    it('lets 50 hot orders give way to iced after three', async () => {
      const shop = await open();
      await shop.orderTimes(50, 'mali', '1 hot latte');
      expect(await shop.filled('mali')).to.include('hot');
      await shop.order('mali', '1 iced latte');
      expect(await shop.filled('mali')).not.to.include('iced');
      await shop.orderTimes(2, 'mali', '1 iced latte');
      expect(await shop.filled('mali')).to.include('iced');
    });

    it('holds a statement after 90 quiet days, and not after a year, however often it was read', async () => {
      const shop = await open();
      await shop.say('mali', 'I always have my drinks hot');
      await shop.wait(90);
      expect(await shop.filled('mali')).to.include('hot');
      await shop.wait(275);
      expect(await shop.filled('mali')).not.to.include('hot');
      expect(await shop.memory('mali', 'option:hot')).to.include({ status: 'doubtful' });
    });
  });

  describe('choices', () => {
    it('goes back to a habit that was long given up', async () => {
      const shop = await open();
      await shop.order('mali', '1 iced latte');
      await shop.orderTimes(12, 'mali', '1 hot latte');
      await shop.orderTimes(3, 'mali', '1 iced latte');
      expect(await shop.filled('mali')).to.include('iced');
    });

    for (const text of ['1 iced latte for my sister', '1 iced latte just this once', '1 iced latte and 1 hot cocoa']) {
      it(`learns no temperature from "${text}"`, async () => {
        const shop = await open();
        await shop.orderTimes(4, 'mali', text);
        expect(await shop.evidence('option:iced')).to.deep.equal([]);
      });
    }

    it('puts the customer’s words before memory, and memory before the shop’s default', async () => {
      const shop = await open();
      await shop.say('mali', 'ปกติกินหวานน้อยตลอดค่ะ');
      expect(await shop.filled('mali', '1 hot latte')).to.have.members(['hot', 'less-sweet']);
      expect(await shop.filled('mali', '1 hot latte very sweet')).to.have.members(['hot', 'very-sweet']);
      expect(await shop.filled('mali', '1 hot latte for my sister')).to.have.members(['hot', 'regular']);
    });

    it('adds a topping only on the customer’s word', async () => {
      const shop = await open();
      await shop.orderTimes(4, 'mali', '1 hot latte with pearls');
      expect(await shop.filled('mali')).not.to.include('pearls');
      await shop.say('mali', 'I always want pearls');
      expect(await shop.filled('mali')).to.include('pearls');
    });

    it('counts an undone default as reverted, asks next time, and is settled by a matching choice', async () => {
      const shop = await open();
      await shop.say('mali', 'I always have my drinks hot');
      await shop.order('mali', '1 latte', 'make it iced');
      expect(await shop.memory('mali', 'option:hot')).to.include({ status: 'conflicted' });
      expect(await shop.filled('mali')).to.deep.equal(['regular']);
      await shop.order('mali', '1 hot latte');
      expect(await shop.filled('mali')).to.include('hot');
      expect(await shop.evidence('option:hot')).to.deep.equal(['stated', 'reverted', 'accepted']);
    });

    it('counts a default that is undone in a placed order as reverted, once the change is agreed', async () => {
      const shop = await open();
      await shop.say('mali', 'I always have my drinks hot');
      await shop.say('mali', 'I always take it less sweet');
      for (const text of ['1 latte', 'yes', 'make that iced']) await shop.say('mali', text);
      expect(await shop.evidence('option:hot')).not.to.include('reverted');
      await shop.say('mali', 'yes');
      expect(await shop.evidence('option:hot')).to.deep.equal(['stated', 'not_reverted', 'reverted']);
      expect(await shop.evidence('option:iced')).to.deep.equal(['accepted']);
      expect(await shop.evidence('option:less-sweet')).to.deep.equal(['stated', 'not_reverted']);
      expect(await shop.evidence('item:latte')).to.deep.equal(['accepted']);
    });

    it('leaves out a remembered extra that is taken out of a placed order', async () => {
      const shop = await open();
      for (const text of ['I always take oat milk', '1 hot latte', 'yes', 'actually no oat milk', 'yes'])
        await shop.say('mali', text);
      const { orders } = await shop.rehearsal.standing('mali');
      expect(orders.map(({ lines }) => lines[0]!.options.includes('oat'))).to.deep.equal([false]);
      expect(await shop.evidence('option:oat')).to.include('reverted');
    });

    it('repeats the most frequent own order as the usual, which is no fresh choice', async () => {
      const shop = await open();
      expect(await shop.ask('mali', 'the usual')).to.include('earlier order');
      await shop.orderTimes(2, 'mali', '1 iced cocoa');
      await shop.orderTimes(3, 'mali', '1 cookie for my sister');
      await shop.order('mali', '1 hot latte');
      await shop.order('mali', 'the usual');
      const { orders } = await shop.rehearsal.standing('mali');
      expect(orders.at(-1)!.lines).to.deep.equal(orders[0]!.lines);
      expect(await shop.evidence('option:iced')).to.deep.equal(['accepted', 'accepted']);
    });
  });

  describe('tiers', () => {
    it('drops the words from L1 after a week, and keeps what they taught', async () => {
      const shop = await open();
      await shop.say('mali', 'I always have my drinks hot');
      expect((await shop.rows('observation')).map(({ text }) => text)).to.include('I always have my drinks hot');
      await shop.wait(8);
      expect(await shop.rows('observation')).to.deep.equal([]);
      expect(await shop.memory('mali', 'option:hot')).to.include({ tier: 'L2', status: 'active' });
    });

    it('promotes a long-confirmed habit to L3, where it does not fade, and demotes it when it is wrong', async () => {
      const shop = await open();
      await shop.orderTimes(6, 'hasty', '1 hot latte');
      expect(await shop.memory('hasty', 'option:hot')).to.include({ tier: 'L2' });
      await shop.orderTimes(6, 'mali', '1 hot latte', 14);
      await shop.wait(600);
      expect(await shop.memory('mali', 'option:hot')).to.include({ tier: 'L3', status: 'active' });
      await shop.order('mali', '1 iced latte');
      expect(await shop.memory('mali', 'option:hot')).to.include({ tier: 'L2', status: 'conflicted' });
    });
  });

  describe('tool change', () => {
    async function regular() {
      const shop = await open();
      for (const text of ['I always have my drinks hot', 'I always take it less sweet', 'I am allergic to shrimp'])
        await shop.say('mali', text);
      return shop;
    }

    it('puts exactly the bound memories in doubt, until the customer chooses again', async () => {
      const shop = await regular();
      const options = FILES['options.csv'].replace('หวานน้อย,Less sweet', 'หวาน 30%,Less sweet');
      await shop.rehearsal.engine.useShop(await teaHouse({ 'options.csv': options }));
      expect(await shop.statuses('mali')).to.include({
        'option:hot': 'active',
        'option:less-sweet': 'doubtful',
        'allergen:กุ้ง': 'active',
      });
      expect(await shop.filled('mali')).to.have.members(['hot', 'regular']);
      expect(await shop.ask(OWNER, '/review'))
        .to.include('Less sweet')
        .and.include('has changed');
      await shop.order('mali', '1 latte less sweet');
      expect(await shop.filled('mali')).to.include('less-sweet');
    });

    it('is not troubled by a new price', async () => {
      const shop = await regular();
      const options = FILES['options.csv'].replace('Hot,0', 'Hot,7');
      const menu = FILES['menu.csv'].replace('Latte,60', 'Latte,70');
      await shop.rehearsal.engine.useShop(await teaHouse({ 'options.csv': options, 'menu.csv': menu }));
      expect(new Set(Object.values(await shop.statuses('mali')))).to.deep.equal(new Set(['active']));
      expect(await shop.ask(OWNER, '/review')).to.include('no doubts');
    });

    it('doubts what a plugin’s tool taught when its fingerprint changes', async () => {
      const tool = { ...loyalty('v1') };
      const shop = await open({ tools: [tool] });
      await shop.say('mali', 'I always take it less sweet');
      await shop.orderTimes(4, 'mali', '1 cookie');
      expect(await shop.statuses('mali')).to.include({ 'option:iced': 'active' });
      tool.fingerprint = 'v2';
      expect(await shop.statuses('mali')).to.include({ 'option:iced': 'doubtful', 'option:less-sweet': 'active' });
    });
  });

  it('P6: an inference fills the order and sorts the choices, and is never said', async () => {
    const shop = await open();
    await shop.orderTimes(3, 'mali', '1 blended latte');
    await shop.say('stranger', 'hello');
    for (const text of ['hello', 'what do you recommend?', 'thanks', 'what time do you close?'])
      expect(await shop.ask('mali', text), text).not.to.match(/blended/i);
    expect(await shop.ask('mali', '1 latte')).to.equal(await shop.ask('stranger', '1 blended latte'));

    await shop.order('noi', '1 blended latte');
    expect(await shop.offered('noi')).to.deep.equal(['Blended', 'Hot', 'Iced']);
  });

  it('P6: a model that answers a customer is given no inference', async () => {
    const prompts: string[] = [];
    const complete = async ({ task, instructions, input }: { task: string; instructions: string; input: string }) => {
      if (task === 'answer') prompts.push(instructions + input);
      return { kind: 'failed', reason: 'unavailable' } as const;
    };
    const mandate = 'name: Tea House\nlanguages: [en]\nmandate: { order: auto, llm: { calls_per_day: 99 } }';
    const model = { offers: (task: string) => task === 'answer', complete };
    const shop = await open({ model, shop: await teaHouse({ 'shop.yaml': mandate }) });
    await shop.orderTimes(3, 'mali', '1 blended latte');
    await shop.wait(10);
    for (const who of ['mali', 'stranger']) await shop.say(who, 'who painted the heron above your door?');
    expect(prompts).to.have.length(2);
    expect(prompts[0]!.match(/blended/gi)?.length).to.equal(prompts[1]!.match(/blended/gi)?.length);
  });

  it('P7: contrary evidence is added and flagged, and overwrites nothing', async () => {
    const shop = await open();
    await shop.say('mali', 'I always have my drinks hot');
    const before = await shop.rows('evidence');
    await shop.say('mali', 'from now on I always want it iced');
    expect(await shop.statuses('mali')).to.deep.equal({ 'option:hot': 'conflicted', 'option:iced': 'active' });
    expect(await shop.rows('evidence')).to.deep.include.members(before);
    expect(await shop.evidence('option:hot')).to.deep.equal(['stated', 'contradicted']);
    expect(await shop.filled('mali')).to.include('iced');
  });

  it('P8: a year of defaults left standing adds 0.8 in all, and never reaches L3', async () => {
    const shop = await open();
    await shop.orderTimes(3, 'mali', '1 hot latte');
    await shop.orderTimes(20, 'mali', '1 latte', 18);
    const memory = await shop.memory('mali', 'option:hot');
    expect(memory).to.include({ tier: 'L2', status: 'active' });
    const positive = 0.8 + 0.64 + 0.512 + 0.8;
    expect(memory!.confidence).to.be.closeTo((1 + positive) / (2 + positive), 0.001);
    expect(await shop.evidence('option:regular')).to.deep.equal([]);
  });

  it('P8: neither reading a memory nor a tool’s echo makes it certain', async () => {
    const shop = await open({ tools: [loyalty('v1')] });
    await shop.orderTimes(12, 'mali', '1 cookie', 10);
    expect(await shop.memory('mali', 'option:iced')).to.include({ tier: 'L2', confidence: 0.75 });
    await shop.say('noi', 'I always have my drinks hot');
    const before = await shop.rows('memory');
    expect(textTo('noi', await shop.say('noi', '1 latte'))).to.match(/hot/i);
    expect(await shop.rows('memory')).to.deep.equal(before);
  });
});
