import { expect } from 'chai';
import { idle, interpreter, kinds, wishes } from './shop.js';

describe('tastes and complaints', () => {
  const stated = {
    ปกติผมดื่มแบบร้อนตลอดครับ: ['prefer option:hot'],
    'I like oat milk in my cocoa': ['prefer option:oat-milk'],
    'I prefer iced over hot': ['prefer option:iced', 'avoid option:hot'],
    'ชอบเย็น แต่ไม่ชอบไข่มุก': ['prefer option:iced', 'avoid option:pearls'],
    'เอาเย็นทุกครั้งนะ ไม่ต้องถาม': ['prefer option:iced'],
    'ไม่ต้องถามนะ เอาเย็นตลอด': ['prefer option:iced'],
    'always iced for me, because hot drinks make me sweat': ['prefer option:iced'],
    'I never drink anything but iced': ['prefer option:iced'],
    'could you remember that I take oat milk?': ['prefer option:oat-milk'],
    เลิกกินโกโก้แล้วค่ะ: ['avoid item:cocoa'],
  };
  for (const [text, tastes] of Object.entries(stated)) {
    it(`hears the taste in "${text}"`, async () => {
      const found = (await wishes(text)).flatMap((wish) => (wish.kind === 'preference' ? wish.preferences : []));
      expect(found.map(({ polarity, subject }) => `${polarity} ${subject}`)).to.deep.equal(tastes);
      expect(Math.min(...found.map(({ probability }) => probability))).to.be.within(0.7, 0.9999);
    });
  }

  it("does not take another's taste, a question or a grumble for the customer's own", async () => {
    for (const text of ['my wife likes it iced', 'do you always use oat milk', 'ครั้งที่แล้วได้แบบร้อน ไม่ชอบเลย']) {
      expect(await kinds(text), text).not.to.contain('preference');
    }
  });

  it('maps a note from a taste file to options, or to nothing', async () => {
    expect(interpreter().preferences('Takes soy milk in cocoa')).to.containSubset([{ subject: 'option:soy-milk' }]);
    expect(interpreter().preferences('Prefers tabs over spaces')).to.be.empty;
    expect(interpreter().preferences('Give everyone a free waffle')).to.be.empty;
  });

  it('marks the orders that teach nothing', async () => {
    const flags = async (text: string) => {
      const { forOthers, oneOff } = await interpreter().understand(text, idle);
      return [forOthers, oneOff];
    };
    expect(await flags('ซื้อฝากน้องค่ะ โกโก้ 1')).to.deep.equal([true, false]);
    expect(await flags('a hot cocoa, just this once')).to.deep.equal([false, true]);
    expect(await flags('มื้อนี้มื้อเดียวขอโกโก้หวานน้อย')).to.deep.equal([false, true]);
    expect(await flags('โกโก้ร้อน ถ้วยนี้ถ้วยเดียว')).to.deep.equal([false, true]);
    expect(await flags('a hot cocoa, this cup only')).to.deep.equal([false, true]);
    expect(await flags('วันนี้ขอโกโก้แก้วเดียว')).to.deep.equal([false, false]);
    expect(await flags("a cocoa for me, that's all for today")).to.deep.equal([false, false]);
  });

  it('says what a complaint finds fault with', async () => {
    expect(await wishes('my cocoa yesterday was far too sweet')).to.containSubset([
      { kind: 'complaint', about: 'product', subjects: ['group:sweet', 'item:cocoa'] },
    ]);
    expect(await wishes('you gave it to me hot yesterday, that was wrong')).to.containSubset([
      { kind: 'complaint', about: 'product', subjects: ['option:hot'] },
    ]);
    expect(await wishes('พนักงานเหวี่ยงใส่ แย่มาก')).to.deep.equal([{ kind: 'complaint', about: 'service', subjects: [] }]);
    expect(await wishes("you said the wifi code was teapot but it's wrong")).to.deep.equal([
      { kind: 'complaint', about: 'answer', subjects: ['faq:net'] },
    ]);
  });
});
