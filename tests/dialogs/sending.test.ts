import { expect } from 'chai';
import { HOUR, LABEL, openSeller } from '../support/sellers.js';

const pin = (kilometres: number) =>
  ({ kind: 'location', latitude: 18.79 + kilometres / 111.2, longitude: 98.98 }) as const;

describe('an address that is put right', () => {
  const ADDRESS = '7/3 ม.2 ต.ท่าศาลา อ.เมือง เชียงใหม่ 50000';
  const addressAfter = async (seller: 'orchard' | 'kitchen', ...texts: [string, ...string[]]) => {
    const { ann } = await openSeller(seller, seller === 'kitchen' ? { delivery: { fee: 10 } } : {});
    await ann.say(...texts);
    const { draft, orders } = await ann.standing();
    return (draft ?? orders[0])?.address;
  };

  for (const [correction, expected] of Object.entries({
    'เลขที่ผิดค่ะ 7/35': ADDRESS.replace('7/3', '7/35'),
    'เอ้ย หมู่ 9 ไม่ใช่หมู่ 2': ADDRESS.replace('ม.2', 'หมู่ 9'),
    'ลืมบอก ซอย 4 ด้วยค่ะ': ADDRESS.replace('ม.2', 'ม.2 ซอย 4'),
    'รหัสไปรษณีย์ 50100 ค่ะ': ADDRESS.replace('50000', '50100'),
    'แก้เป็น 15 ถ.ท่าแพ ต.ช้างม่อย อ.เมือง เชียงใหม่ 50300': '15 ถ.ท่าแพ ต.ช้างม่อย อ.เมือง เชียงใหม่ 50300',
  }))
    it(`changes just what "${correction}" names`, async () => {
      const label = `มาลี สุขใจ ${ADDRESS} 0899999999`;
      expect(await addressAfter('orchard', 'น้ำผึ้ง 1 ขวด', label, correction)).to.equal(expected);
    });

  it('changes a room or a number, before and after the order is placed', async () => {
    const order = '2 lemon tea, deliver to 10 Nimman Road room 4';
    expect(await addressAfter('kitchen', order, 'oops, room 14')).to.equal('10 Nimman Road room 14');
    expect(await addressAfter('kitchen', order, 'yes', '16 not 10', 'yes')).to.equal('16 Nimman Road room 4');
  });

  it('leaves the address alone when the number is also a count', async () => {
    const order = '2 lemon tea, deliver to 10 Nimman Road room 2';
    expect(await addressAfter('kitchen', order, '3 not 2')).to.equal('10 Nimman Road room 2');
  });

  it('gathers a label that comes a line at a time', async () => {
    const { ann } = await openSeller('orchard');
    await ann.say('น้ำผึ้ง 1 ขวด', 'มาลี 0899999999', '7/3 ม.2', 'ต.ท่าศาลา อ.เมือง', 'เชียงใหม่ 50000', 'ยืนยัน');
    expect((await ann.standing()).orders[0]).to.include({ address: ADDRESS, recipient: 'มาลี', status: 'placed' });
  });

  for (const text of ['เดี๋ยวส่งที่อยู่ให้ค่ะ', 'ยังหาบ้านเลขที่ไม่เจอ', 'my sister has it somewhere', '7/3 ม.2'])
    it(`posts nothing to "${text}"`, async () => {
      const { ann } = await openSeller('orchard');
      await ann.say('1 honey', text, 'Ann Lee 0899999999', 'yes');
      expect(await ann.statuses()).to.be.empty;
    });
});

describe('delivery by zone', () => {
  for (const [kilometres, total] of [
    [1.9, 65],
    [2.1, 95],
  ] as const) {
    it(`charges the first zone that holds a pin at ${kilometres} km`, async () => {
      const { ann } = await openSeller('kitchen');
      await ann.say('2 lemon tea, delivered please');
      await ann.send(pin(kilometres));
      await ann.say('yes');
      expect((await ann.standing()).orders[0]).to.include({ status: 'placed', total });
    });
  }

  it('places nothing beyond the last zone, and offers pickup', async () => {
    const { ann } = await openSeller('kitchen');
    await ann.say('2 lemon tea, delivered please');
    expect((await ann.send(pin(6.5))).answer)
      .to.include('within 6 km')
      .and.include('pick it up');
    await ann.say('yes');
    expect(await ann.standing()).to.deep.nested.include({ orders: [], 'draft.address': null, 'draft.total': 50 });
  });

  it('keeps a typed address beside the pin that it asks for', async () => {
    const { ann } = await openSeller('kitchen');
    expect((await ann.say('2 lemon tea, deliver to 10 Nimman Road room 4')).answer).to.include('share that location');
    await ann.send(pin(1));
    expect((await ann.standing()).draft?.address)
      .to.include('10 Nimman Road room 4')
      .and.include('maps.google.com');
  });

  it('joins the door that is typed after a pin to that pin, and keeps the fee', async () => {
    const { ann } = await openSeller('kitchen');
    await ann.say('2 lemon tea, delivered please');
    await ann.send(pin(2.1));
    await ann.say('10 Nimman Road room 4');
    const { draft } = await ann.standing();
    expect(draft?.address).to.include('10 Nimman Road room 4').and.include('maps.google.com');
    expect(draft?.total).to.equal(95);
  });

  it('drops the pin when the place is changed', async () => {
    const { ann } = await openSeller('kitchen');
    await ann.say('2 lemon tea, delivered please');
    await ann.send(pin(1));
    await ann.say('deliver to 10 Nimman Road instead');
    expect((await ann.standing()).draft?.address).to.equal('10 Nimman Road');
  });

  it('tells the fee for a pin that comes before any order', async () => {
    const { ann } = await openSeller('kitchen');
    expect((await ann.send(pin(2.1))).answer).to.include('45 baht');
  });

  it('leaves the fee to the owner when no pin comes, and tells the customer of it', async () => {
    const { ann, owner, codes } = await openSeller('kitchen');
    const asked = await ann.say('2 lemon tea, deliver to 10 Nimman Road', 'no', 'yes');
    expect(asked.answer).to.include('before delivery');
    expect(asked.toOwner).to.include('[OK, fee 45 baht]');
    await owner.say('/approve 1');
    expect(await ann.statuses()).to.eql(['awaiting_owner']);
    expect((await owner.say('/approve 1 30')).to('ann'))
      .to.include('80 baht')
      .and.include('30 baht for delivery');
    expect(codes).to.eql([80]);
  });

  it('offers the post to a customer who is too far, where the shop has both', async () => {
    const { ann } = await openSeller('kitchen', { post: { fee: 70 } });
    await ann.say('2 lemon tea, delivered please');
    await ann.send(pin(40));
    await ann.say('by post then', LABEL, 'yes');
    expect((await ann.standing()).orders[0]).to.include({ total: 120, recipient: 'Ann Lee' });
  });
});

describe('a parcel', () => {
  it('needs a recipient, an address and a phone number, which may come one by one', async () => {
    const { ann } = await openSeller('orchard');
    await ann.say('ลิ้นจี่โลครึ่ง', '45/2 ม.3 ต.สุเทพ อ.เมือง จ.เชียงใหม่ 50200', 'ยืนยัน');
    expect(await ann.statuses()).to.eql([]);
    // Her name is also that of something on sale.
    expect((await ann.say('น้ำผึ้ง ใจดีค่ะ')).answer).to.include('เบอร์โทร');
    expect((await ann.say('0891112222')).answer).to.include('ลิ้นจี่ 1.5 กก.');
    await ann.say('ยืนยัน');
    expect((await ann.standing()).orders[0]).to.include({ recipient: 'น้ำผึ้ง ใจดี', phone: '0891112222', total: 180 });
  });

  it('can be ordered at night, has no time of day, and is free from a total', async () => {
    const { ann, wait, stock } = await openSeller('orchard');
    await wait(13 * HOUR);
    await ann.say('7 kg of lychee', LABEL, 'send it at 3pm', 'yes');
    expect((await ann.standing()).orders[0]).to.include({ status: 'placed', due: null, total: 630 });
    expect(await stock('lychee')).to.equal(0.5);
  });

  it('cannot be picked up where there is no pickup', async () => {
    const { ann } = await openSeller('orchard');
    expect((await ann.say('1 honey, I’ll pick it up')).answer).to.include('don’t offer pickup');
    await ann.say('yes', 'yes');
    expect(await ann.statuses()).to.eql([]);
  });

  it('goes to the last label in one tap', async () => {
    const { ann, owner, wait } = await openSeller('orchard');
    await ann.say('1 honey', LABEL, 'yes');
    await owner.say('/paid 1', '/done 1');
    await wait(48 * HOUR);
    await ann.say('1 honey');
    await ann.tap('Same address');
    expect((await ann.standing()).draft).to.include({ recipient: 'Ann Lee', phone: '0899999999' });
  });

  it('is tracked, and never spoken of as a kitchen would', async () => {
    const { ann, owner } = await openSeller('orchard');
    const said: string[] = [];
    for (const text of ['สวัสดีค่ะ', 'มีอะไรขายบ้าง', 'น้ำผึ้ง 1', LABEL, 'ยืนยัน']) said.push((await ann.say(text)).answer);
    said.push((await owner.say('/ready 1 EMS ED123456789TH')).to('ann'), (await ann.say('พัสดุถึงไหนแล้วคะ')).answer);
    for (const answer of said.slice(-2)) expect(answer).to.include('ED123456789TH');
    expect(said.join()).to.not.match(/เมนู|ครัว|มารับ|menu|kitchen/i);
  });
});

describe('a first answer', () => {
  it('returns the hello first and has the privacy notice last, which does not get in the way of a yes', async () => {
    const { ann } = await openSeller('kitchen');
    const texts = (await ann.say('Hello, 2 lemon tea please')).replies.map(({ text }) => text);
    expect(texts.map((text) => text.slice(0, 6))).to.eql(['Hello!', 'Your o', 'I’m th']);
    await ann.say('yes');
    expect(await ann.statuses()).to.eql(['placed']);
  });
});
