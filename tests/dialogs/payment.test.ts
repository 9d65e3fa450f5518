import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { generate } from 'promptparse';
import { toBuffer } from 'qrcode';
import { openCounter } from '../support/counter.js';
import { scratchFolder } from '../support/running-bot.js';

async function slip(reference: string, scale: number) {
  const source = join(scratchFolder(), 'slip.png');
  writeFileSync(source, await toBuffer(generate.slipVerify({ sendingBank: '004', transRef: reference }), { scale }));
  return { kind: 'image', source } as const;
}

describe('payment', () => {
  it('puts a slip beside its order, and leaves it to the owner to mark it paid', async () => {
    const { ann, owner } = await openCounter();
    await ann.say('two roti', 'yes');
    const sent = await ann.send(await slip('TEST0001', 6));
    expect(sent.toOwner).to.include('2 × โรตี').and.include('สลิป').and.not.include('เคยถูกส่ง');
    await ann.say('I have paid already');
    expect((await ann.standing()).orders[0]?.paid).to.equal(false);
    await owner.tap('จ่ายแล้ว');
    expect((await ann.standing()).orders[0]?.paid).to.equal(true);
  });

  it('flags a slip that was seen before, even as another picture from another customer', async () => {
    const { ann, bob } = await openCounter();
    await ann.say('two roti', 'yes');
    await ann.send(await slip('TEST0002', 6));
    await bob.say('two roti', 'yes');
    expect((await bob.send(await slip('TEST0002', 9))).toOwner).to.include('เคยถูกส่ง');
  });

  it('reminds the owner of an unchecked slip when its order is cancelled', async () => {
    const { ann, bob } = await openCounter({ languages: ['en', 'th'] });
    await ann.say('two roti', 'yes');
    await ann.send(await slip('TEST0003', 6));
    expect((await ann.say('cancel my order', 'yes')).toOwner).to.include('had sent a slip');
    expect((await bob.say('two roti', 'yes', 'cancel my order', 'yes')).toOwner).not.to.include('slip');
  });

  it('says so when a picture cannot be opened', async () => {
    const { ann } = await openCounter();
    const source = join(scratchFolder(), 'broken.png');
    writeFileSync(source, 'not a picture');
    await ann.say('hello there');
    expect((await ann.send({ kind: 'image', source })).answer).to.include('couldn’t open');
  });

  it('with pay_first, is needed before an order is ready', async () => {
    const { ann, owner } = await openCounter({ pay_first: true });
    expect((await ann.say('two roti', 'yes')).answer).to.include('once it’s paid');
    await owner.say('/ready');
    expect(await ann.statuses()).to.eql(['placed']);
    await owner.say('/paid', '/ready');
    expect(await ann.statuses()).to.eql(['ready']);
  });
});
