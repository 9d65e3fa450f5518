import { expect } from 'chai';
import { confirming, idle, justPlaced, kinds, reads, wishes } from './shop.js';

describe('the interpreter', () => {
  describe('with nothing under way', () => {
    reads({
      order: [
        'อู่หลงเย็น 2',
        'สวัสดีค่ะ อากาศร้อนมาก ขอโกโก้เย็นแก้วนึงได้ไหมคะ',
        "hi, how are you, could I please get a hot rose tea which has oat milk and I'd also like a waffle thanks",
        'a waffle, write "will you marry me?"',
      ],
      price: ['โกโก้เย็น ราคาเท่าไรอะ', 'what would two waffles cost'],
      availability: ['วาฟเฟิลหมดรึยัง', 'got any waffles left?'],
      allergens: ['วาฟเฟิลใส่ไข่ป่าว', 'is the waffle gluten free'],
      menu: ['ขอดูเมนูทีค่ะ', 'what do you sell?'],
      hours: ['วันพุธเปิดมั้ย', 'r u open tomorrow'],
      praise: ['วาฟเฟิลวันก่อนอร่อยสุดๆ', 'that cocoa was wonderful'],
      chat: ['5555', '😊', 'ไว้คราวหน้านะคะ'],
      usual: ['เอาแบบเดิมจ้า', 'my usual, please'],
      person: ['อยากคุยกับคนจริงๆ', 'get me a human'],
      refund: ['วาฟเฟิลขึ้นรา ขอตังค์คืน', 'I want my money back', 'ได้ของผิด ขอค่าอาหารคืนด้วย'],
      my_data: ['ข้อมูลของฉัน', 'my data'],
      stop_remembering: ['อย่าเก็บประวัติหนูนะ', 'stop remembering my orders'],
      erase: ['ลบข้อมูลผมให้หมดเลย', 'I want all my personal data erased'],
      unknown: [
        'อู่หลงขมไหม',
        'ขอส้มตำจานนึง',
        'how much is a pizza',
        'do you sell rose perfume',
        'how many calories are in the waffle',
        'ลืมบัตรเครดิตไว้ที่ร้านค่ะ',
        'any summer jobs going?',
      ],
    });
  });

  describe('with words that only sound like another request', () => {
    reads({
      order: ['hot cocoa made with soy milk', 'รอบก่อนกินวาฟเฟิลไปแล้ว รอบนี้ขอทาร์ตเลมอน'],
      preference: ['oat milk every time, okay?'],
      unknown: ['ไวไฟที่หอพัง ทำไงดี', 'วาฟเฟิลหนักเท่าไหร่'],
    });
    reads({ discount: ['could you do 200?', '180 ได้ไหมคะ'], order: ['มากันสามคน เปลี่ยนเป็นร้อนดีกว่า'] }, confirming);
  });

  describe('with an item that is named and not ordered', () => {
    it('starts no draft', async () => {
      for (const text of [
        'วาฟเฟิลขอถามที่บ้านก่อนนะ',
        'let me think about the waffle',
        'sent you 90 for the waffle',
        'สั่งวาฟเฟิล 3 แต่ได้มาแค่ 2',
        'what actually is oolong?',
        'หลานแพ้นม ทานวาฟเฟิลได้ไหม',
      ]) {
        expect(await kinds(text), text).not.to.contain('order');
      }
    });
  });

  describe('with an order among words that sound like something else', () => {
    reads({
      order: ['a waffle for our manager', 'วาฟเฟิลของพี่ข้างห้อง 1', 'a hot cocoa, as a one-off', 'วาฟเฟิลสำหรับ 2 คน'],
    });
    reads({ order: ['I need 4 waffles altogether', 'ลดอู่หลงลง 1 แก้ว'] }, confirming);
  });

  describe('about privacy', () => {
    reads({
      my_data: ['what have you saved about me so far'],
      stop_remembering: ['please stop profiling me'],
      erase: ['get rid of all my personal details', 'เอาประวัติเราออกจากระบบให้หมด'],
    });

    it('erases nothing unless asked to', async () => {
      for (const text of ["don't forget me!", 'did you erase my data?', 'ลืมแจ้งข้อมูลเบอร์โทร']) {
        expect(await kinds(text), text).not.to.equal('erase');
      }
    });
  });

  describe('with two requests in a message', () => {
    reads({
      'order + faq:net': ['โกโก้ร้อน1แก้ว ไวไฟรหัสอะไรคะ', "one waffle please and what's the wifi code"],
      'order + hours': ['วาฟเฟิล 2 ร้านปิดกี่โมงคะ', 'two waffles, when do you close?'],
      'order + price': ['1 hot cocoa, and how much is the waffle?'],
      'allergy + order': ['แพ้ไข่นะคะ ขอโกโก้ร้อน 1'],
      'faq:net + unknown': ['มีไวไฟไหม แล้วมีห้องน้ำไหมคะ'],
      'faq:net + faq:cars': ['do you have wifi and is there parking?'],
    });

    it('does not order what it is only asked about', async () => {
      expect(await wishes('เอาโกโก้ร้อน 1 วาฟเฟิลราคาเท่าไหร่')).to.containSubset([
        { kind: 'order', reading: { lines: { length: 1, 0: { item: 'cocoa' } } } },
        { kind: 'price', lines: [{ item: 'waffle' }] },
      ]);
    });

    it('lets a stated taste count for the order beside it', async () => {
      expect(await wishes('I always take oat milk. One hot cocoa please')).to.containSubset([
        { kind: 'preference' },
        { kind: 'order', reading: { lines: [{ item: 'cocoa', options: ['hot', 'oat-milk'] }] } },
      ]);
    });
  });

  describe('after a summary', () => {
    reads(
      {
        yes: ['ครับผม', 'ค่าาา', 'cf', '👍🏻', 'โอเค ตามนั้นเลยค่ะ', 'looks right, thank you', "ok that's all"],
        no: ['ไม่ใช่ค่ะ', 'nope', 'not ok'],
        order: ['yes but hot', 'ได้ค่ะ แต่ขอหวานน้อย', 'ยกเลิกวาฟเฟิล', 'ใส่แก้วกระดาษได้ไหม', "that's all"],
        cancel: ['ไม่เอาละ', 'never mind'],
        total: ['กี่บาท', "what's the total"],
      },
      confirming,
    );

    it('takes nothing for a yes that is more than a yes (P2)', async () => {
      for (const text of ['ok?', 'ใช่ไหม', 'yes, is there parking?', 'โอเค แต่ขอคิดก่อน', 'ok wait', 'thanks', 'คะ']) {
        expect(await kinds(text, confirming), text).not.to.contain('yes');
      }
    });

    it('tells a time from an offer by what the draft comes to', async () => {
      const offered = async (text: string, total: number) => (await wishes(text, { ...confirming, total }))[0];
      expect(await offered('could you do 815?', 180)).to.containSubset({
        reading: { when: { minutes: [8 * 60 + 15] } },
      });
      expect(await offered('could you do 815?', 860)).to.deep.equal({ kind: 'discount', to: 815 });
      expect((await offered('815 บาทได้ไหม', 860))?.kind).to.equal('discount');
    });

    it('reads the amount of a discount, and does not take it for a quantity', async () => {
      expect(await wishes('ลดเหลือ 120 ได้ป่าว', confirming)).to.deep.equal([{ kind: 'discount', to: 120 }]);
      expect(await wishes('ขอส่วนลด 20 บาท', confirming)).to.deep.equal([{ kind: 'discount', off: 20 }]);
      expect(await wishes('take 15 off', confirming)).to.deep.equal([{ kind: 'discount', off: 15 }]);
      expect(await wishes('could I get 10% off', confirming)).to.deep.equal([{ kind: 'discount', percent: 10 }]);
    });
  });

  describe('after an order was placed', () => {
    reads(
      {
        change: ['make those hot', 'ลืมบอก หวานน้อยนะคะ', 'ขอแก้ออเดอร์หน่อย'],
        order: ['โกโก้ร้อน 1', "I'd like a cocoa and make it iced"],
        status: [
          'is our reservation still ok?',
          'did you forget my order?',
          'อู่หลง 2 แก้วเสร็จยังคะ',
          "I'm still waiting for my 2 oolongs",
        ],
        paid: ['โอนค่าอู่หลง 2 แก้วแล้วนะ', 'just transferred 130'],
        cancel: ['ขอแคนเซิลนะคะ', 'please cancel it', "if it's not too late, cancel that"],
      },
      justPlaced,
    );

    it('does not act on a request that is denied or only supposed', async () => {
      for (const text of ["don't cancel it", 'ถ้ายกเลิกเสียเงินไหม', 'ยังไม่ได้โอนนะ', "don't delete my data"]) {
        expect(await kinds(text, justPlaced), text).to.be.oneOf(['no', 'chat', 'unknown']);
      }
    });
  });

  describe('after a question', () => {
    it('fills in a booking from short answers', async () => {
      const booking = { ...idle, asked: { about: 'booking' } } as const;
      expect(await wishes('three of us', booking)).to.deep.equal([{ kind: 'booking', people: 3, change: false }]);
      expect(await wishes('พรุ่งนี้ค่ะ', booking)).to.containSubset([{ when: { date: '2027-03-04' } }]);
    });

    it('takes a bare number for the party when that was asked', async () => {
      const counting = { ...idle, asked: { about: 'booking', wants: 'people' } } as const;
      expect(await wishes('my parents too, so 3', counting)).to.deep.equal([
        { kind: 'booking', people: 3, change: false },
      ]);
    });

    it('takes a bare number for the hour when that was asked', async () => {
      const [wish] = await wishes('6', { ...idle, asked: { about: 'booking', wants: 'time' } });
      expect(wish).to.have.property('when');
      expect(wish).not.to.have.property('people');
    });

    it('takes a suggested time, and any words for an address', async () => {
      expect(
        await wishes('how about 5pm?', { ...confirming, yesWould: undefined, asked: { about: 'time' } }),
      ).to.containSubset([{ reading: { when: { minutes: [17 * 60] } } }]);
      expect(
        await wishes('บ้านสีฟ้าท้ายซอย', { ...confirming, yesWould: undefined, asked: { about: 'address' } }),
      ).to.containSubset([{ reading: { address: 'บ้านสีฟ้าท้ายซอย' } }]);
    });

    it('knows what "it" is', async () => {
      const aboutWaffles = { ...idle, topic: ['waffle'] };
      expect(await wishes('how much is it?', aboutWaffles)).to.containSubset([{ lines: [{ item: 'waffle' }] }]);
      expect(await wishes('มีนมผสมไหม', aboutWaffles)).to.deep.equal([
        { kind: 'allergens', items: ['waffle'], about: ['นม'] },
      ]);
    });
  });
});
