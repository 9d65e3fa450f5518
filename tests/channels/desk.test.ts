import { expect } from 'chai';
import { useStall, wordsOf } from './stall.js';

describe('what the desk shows', () => {
  const openStall = useStall();

  async function start(yaml?: string) {
    const stall = await openStall({ yaml });
    const owner = await stall.owner('line');
    const talk = async () => (await stall.desk()).held[0]!.messages;
    return { stall, owner, talk, nok: stall.person('line', 'nok') };
  }

  it('is in its reader’s language, notices included', async () => {
    const { stall, owner, nok } = await start();
    await nok.say('2 roti');
    await nok.say('yes');
    expect((await stall.desk()).notices[0]!.text).to.include('New order');
    await owner.say('/language th');
    const [notice] = (await stall.desk()).notices;
    expect(notice!.text).to.include('ออเดอร์ใหม่');
    expect(notice!.choices![0]!.label).to.equal('เสร็จแล้ว');
  });

  it('of a held conversation has each line once, the bot’s included', async () => {
    const { owner, nok, talk } = await start();
    await nok.say('2 roti');
    await nok.say('I want to talk to a person');
    await owner.say('/reply Hello');
    const messages = await talk();
    expect(messages.map(({ from }) => from)).to.eql(['customer', 'bot', 'customer', 'bot', 'owner']);
    expect(messages[1]!.text).to.include('2 × Roti 50 baht');
  });

  it('has no copy of a customer’s own data, or of words that they took back (P11)', async () => {
    const { stall, nok, talk } = await start('delivery: { fee: 10 }');
    const message = stall.line.text('nok', '2 roti, deliver to 88 Nimman Road');
    expect(wordsOf(await nok.send(message))).to.include('Nimman');
    await nok.send(stall.line.event('nok', 'unsend', { unsend: { messageId: message.message.id } }));
    await nok.say('hello');
    expect(wordsOf(await nok.say('my data'))).to.include('What the shop keeps');
    await nok.say('I want to talk to a person');
    expect(JSON.stringify(await talk())).not.to.include('What the shop keeps');
    const kept = await stall.bot().engine.store.read((sql) => sql.all('observation', ''));
    expect(JSON.stringify(kept)).not.to.include('Nimman');
  });

  it('repeats an answer that a page lost, until its customer is erased (P11)', async () => {
    const { stall, nok } = await start();
    stall.line.names.set('nok', 'Kanokwan');
    for (const text of ['2 roti', 'yes']) await nok.say(text);
    const { desk, engine } = stall.bot();
    const [personId] = (await engine.store.shopState()).pairings.keys();
    const viewer = (await desk.viewerWithId(personId!))!;
    const ask = async () => JSON.stringify(await desk.command(viewer, { id: 'lost', text: '/orders', isTap: true }));
    expect([await ask(), await ask()].map((answer) => answer.includes('Kanokwan'))).to.eql([true, true]);
    await nok.say('erase my data');
    await nok.tap(/erase/i);
    expect(await ask()).to.equal('[]');
  });

  it('beside a request for a discount is the draft, and beside a booking its allergies', async () => {
    const { stall, nok } = await start('booking: { seats: 8 }');
    for (const text of ['4 roti', 'can I have a discount?']) await nok.say(text);
    for (const text of ['I am allergic to egg', 'book a table for 2 tomorrow at 7pm', 'yes'])
      await stall.person('line', 'pim').say(text);
    const { requests, bookings } = await stall.desk();
    expect(requests[0]!.card!.total!.amount).to.equal('100 baht');
    expect(bookings[0]!.allergies).to.equal('ALLERGY: egg');
  });

  it('finds by name a customer who never ordered, though LINE’s messages carry no name', async () => {
    const { stall, owner, nok } = await start();
    stall.line.names.set('nok', 'Kanokwan').set('pim', 'Pimchanok');
    await nok.say('hello');
    const viewer = { personId: '', role: 'owner', language: 'en' } as const;
    expect(wordsOf(await owner.say('/memory wan'))).to.include('Kanokwan');
    await stall.person('line', 'pim').say('hello');
    const { customers } = await stall.bot().desk.people.customers(viewer, '', 30);
    expect(customers.map(({ name }) => name)).to.eql(['Pimchanok', 'Kanokwan']);
  });

  it('of a kept answer loses the question when its customer is erased (P11)', async () => {
    const { stall, owner, nok, talk } = await start();
    await nok.say('Do you have a microwave that I could use?');
    await owner.say('/reply #1 By the door.');
    const { id: askedIn, question } = (await talk()).at(-1)!.answers!;
    const { keptAnswers } = stall.bot().desk;
    for (let tries = 0; tries < 2; tries++) await keptAnswers.keep({ askedIn, question, answer: 'By the door.' });
    await owner.say('/forget #1');
    await owner.say('yes');
    expect((await keptAnswers.all()).map((kept) => [kept.question, kept.answer])).to.eql([['', 'By the door.']]);
    expect(await keptAnswers.keep({ askedIn, question, answer: 'By the door.' })).to.equal('gone');
  });

  it('as undelivered is in /orders too', async () => {
    const { owner, nok } = await start('pushes_per_month: 0');
    await nok.say('2 roti');
    await nok.say('yes');
    await owner.say('/ready 1');
    expect(wordsOf(await owner.say('/orders'))).to.match(/NOT DELIVERED[^]*#1 is ready/);
  });
});
