import { expect } from 'chai';
import { MINUTE, openCounter } from '../support/counter.js';

const ODD = 'Did anybody find a purple scarf on the bench?';
const ODDER = 'Could my nephew do his school project about your griddle?';

describe('P3: a customer always gets an answer or a person', () => {
  it('passes on what it cannot answer, and keeps taking orders', async () => {
    const { ann } = await openCounter();
    const asked = await ann.say(ODD);
    expect(asked.toOwner).to.include(ODD);
    expect(asked.resolver).to.equal('person');
    expect((await ann.say('one roti')).answer).to.include('Total 30 baht');
  });

  it('hands over after two misses in a row', async () => {
    const { ann } = await openCounter();
    await ann.say(ODD, ODDER);
    const third = await ann.say('one roti');
    expect(third.answer).to.equal('');
    expect(third.toOwner).to.include('one roti');
  });

  it('keeps quiet and forwards while a person holds that one conversation', async () => {
    const { ann, bob, owner } = await openCounter();
    await ann.say('can I talk to a human?');
    await owner.tap('ตอบลูกค้า');
    expect((await owner.say('Hello, it’s the cook')).to('ann')).to.equal('Hello, it’s the cook');
    expect((await ann.say('two roti')).answer).to.equal('');
    expect((await bob.say('two roti')).answer).to.include('Total');
    await owner.tap('คืนให้บอท');
    expect((await ann.say('two roti')).answer).to.include('Total');
  });

  it('lets the owner take over with one word, and ends the hold after an idle hour', async () => {
    const { ann, owner, wait } = await openCounter();
    await ann.say('hello');
    await owner.say('/hold');
    await wait(50 * MINUTE);
    expect((await ann.say('hello')).answer).to.equal('');
    await wait(50 * MINUTE);
    expect((await ann.say('hello')).answer).to.equal('');
    await wait(61 * MINUTE);
    expect((await ann.say('hello')).answer).to.include('welcome');
  });

  it('comes back after an hour when nobody came, however often the customer wrote', async () => {
    const { ann, wait } = await openCounter();
    await ann.say('can I talk to a human?');
    for (let count = 0; count < 2; count++) {
      await wait(25 * MINUTE);
      expect((await ann.say('hello?')).answer).to.equal('');
    }
    const ended = await wait(11 * MINUTE);
    expect(ended.to('ann')).to.include('I’m here again');
    expect(ended.toOwner).to.include('บอทจึงกลับไปตอบ');
    expect((await ann.say('one roti')).answer).to.include('Total');
  });

  it('comes back three hours after the shop’s last word, and later for each new one', async () => {
    const { ann, owner, wait } = await openCounter();
    const writeFor = async (hours: number) => {
      for (let count = 0; count < 2 * hours; count++) {
        await wait(29 * MINUTE);
        expect((await ann.say('hello?')).answer).to.equal('');
      }
    };
    await ann.say('hello');
    await owner.say('/hold');
    await writeFor(2);
    await owner.say('/reply One moment');
    await writeFor(3);
    expect((await wait(10 * MINUTE)).to('ann')).to.include('I’m here again');
  });

  it('ends a finished conversation without a word', async () => {
    const { ann, owner, wait } = await openCounter();
    await ann.say('can I talk to a human?');
    await owner.say('/reply Your scarf is here');
    await ann.say('thanks');
    expect((await wait(200 * MINUTE)).replies).to.eql([]);
  });

  it('offers to send the owner’s plain words to whoever is waiting, and sends nothing unasked', async () => {
    const { ann, owner } = await openCounter();
    await ann.say(ODD);
    expect((await owner.say('It is behind the till')).to('ann')).to.equal('');
    expect((await owner.tap('#1 ann')).to('ann')).to.equal('It is behind the till');
  });

  it('sends nothing that the owner types long after tapping Reply', async () => {
    const { ann, owner, wait } = await openCounter();
    await ann.say(ODD);
    await owner.tap('ตอบลูกค้า');
    await wait(120 * MINUTE);
    expect((await owner.say('buy more eggs')).to('ann')).to.equal('');
  });

  it('lets a customer stop waiting for a person who has not come', async () => {
    const { ann, wait } = await openCounter();
    await ann.say('can I talk to a human?');
    await wait(16 * MINUTE);
    await ann.say('back to the bot');
    expect((await ann.say('one roti')).answer).to.include('Total');
  });

  it('pauses and resumes every conversation', async () => {
    const { ann, owner } = await openCounter();
    await owner.say('/พักบอท');
    const paused = await ann.say('one roti');
    expect(paused.answer).to.equal('');
    expect(paused.toOwner).to.include('one roti');
    await owner.tap('เปิดบอท');
    expect((await ann.say('one roti')).answer).to.include('Total');
  });

  it('keeps the owner’s answer as an FAQ with one tap', async () => {
    const { ann, bob, owner } = await openCounter();
    await ann.say('Do you sell your frozen dough to take home?');
    await owner.say('/reply Yes, ten sheets to a pack.');
    await owner.tap('เก็บคำตอบนี้ไว้');
    const asked = await bob.say('do you sell frozen dough to take home');
    expect(asked.answer).to.include('ten sheets');
    expect(asked.toOwner).to.equal('');
  });

  it('sends no reply to a number that does not exist', async () => {
    const { ann, owner } = await openCounter();
    await ann.say(ODD);
    expect((await owner.say('/reply 20 minutes, we are looking')).to('ann')).to.equal('');
    expect((await owner.tap('ส่งให้ #1')).to('ann')).to.equal('20 minutes, we are looking');
  });

  it('passes on a voice message, and an item that is not on the menu', async () => {
    const { ann, bob } = await openCounter();
    expect((await ann.send({ kind: 'attachment', type: 'audio' })).toOwner).to.include('[audio]');
    expect((await bob.say('two roti and 3 lasagnes')).toOwner).to.include('lasagne');
  });
});

describe('an emergency', () => {
  const SIGNS = 'my daughter ate the satay and now her throat is swelling, she can hardly breathe';

  for (const [state, setUp] of Object.entries({
    'in a fresh conversation': [],
    'in a held conversation': ['/hold'],
    'while the bot is paused': ['/pause'],
    'from a blocked sender': ['/block'],
  })) {
    it(`gets the number and alerts the owner ${state}`, async () => {
      const { ann, owner } = await openCounter();
      await ann.say('hello');
      for (const command of setUp) await owner.say(command);
      const { answer, toOwner } = await ann.say(SIGNS);
      expect(answer).to.include('1669');
      expect(toOwner).to.include('ฉุกเฉิน').and.include(SIGNS);
    });
  }

  it('goes on the board ahead of an older question, and reaches the owner once', async () => {
    const { ann, owner, wait } = await openCounter();
    await ann.say('can I talk to a human?');
    await wait(20 * MINUTE);
    expect((await ann.say(SIGNS)).toOwner.split(SIGNS)).to.have.length(2);
    expect((await owner.say('/orders')).answer).to.include('ฉุกเฉิน');
    expect((await wait(6 * MINUTE)).toOwner).to.include('ฉุกเฉิน');
  });

  it('is answered in the language in which it was written, even while the bot is paused', async () => {
    const { ann, owner } = await openCounter();
    await owner.say('/pause');
    expect((await ann.say(SIGNS)).answer).to.include('Call 1669');
    expect((await ann.say('ช่วยด้วย หายใจไม่ออก คอบวม')).answer).to.include('โทร 1669');
  });

  it('is noticed at the end of a message that is too long', async () => {
    const { ann } = await openCounter();
    expect((await ann.say(`${'so '.repeat(2000)}. ${SIGNS}`)).answer).to.include('1669');
  });
});

describe('an allergen question', () => {
  it('is answered from the shop’s data', async () => {
    const { ann } = await openCounter();
    const { answer, toOwner } = await ann.say('does the satay contain peanuts?');
    expect(answer).to.include('Satay contains peanut');
    expect(toOwner).to.equal('');
  });

  it('goes to the owner when the data does not say', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('does the samosa contain peanuts?')).toOwner).to.include('samosa');
  });
});
