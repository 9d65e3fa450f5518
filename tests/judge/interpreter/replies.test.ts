import { expect } from 'chai';
import { customerEn } from '../../../dialogs/wording/customer-en.js';
import { customerTh } from '../../../dialogs/wording/customer-th.js';
import { Interpreter } from '../../../judge/interpreter.js';
import { confirming, justPlaced, kinds, reads, vocabulary, wishes } from './shop.js';

describe('short replies', () => {
  describe('to a draft', () => {
    reads(
      {
        yes: ['ครับลุง', 'ถุกต้องเจ้า', 'โอเคค่ะพี่นก', 'คอนเฟิร์มจ้า หิวแล้ว', "yes, I'm starving", 'brilliant, ta'],
        cancel: ['มีธุระด่วน บ่เอาแล้วเด้อ', "too pricey, I think I'll pass"],
        order: ['อย่าเคาะประตูนะ', "please don't knock"],
      },
      confirming,
    );

    it('keeps the draft when only a trifle is dropped', async () => {
      for (const text of ['ไม่เอาหลอดแล้วนะ', "I don't want it too sweet", "I'll pass by at noon"]) {
        expect(await kinds(text, confirming), text).not.to.contain('cancel');
      }
    });

    it('hears no yes in a doubt, a wish or a call', async () => {
      const texts = [
        'ok let me think',
        'โอเค ขอคิดก่อน',
        'ok stop',
        'please correct that',
        'yes no straw',
        'ยืนยัน แยกถุง',
        'พี่ครับ',
        'ใช่เหรอ',
      ];
      for (const text of texts) expect(await kinds(text, confirming), text).not.to.contain('yes');
    });
  });

  describe('after an order', () => {
    reads({ allergy: ['อ้อ ลืมบอก แพ้อัลมอนด์ค่ะ'], cancel: ['ช่วยถอนรายการให้ที'] }, justPlaced);
  });

  describe('in the words of a button', () => {
    const meanings = {
      menu: 'menu',
      hours: 'hours',
      usual: 'usual',
      book: 'booking',
      person: 'person',
      confirm: 'yes',
      cancel: 'cancel',
      yesCancel: 'cancel',
      keep: 'no',
      dontCancel: 'no',
      askShop: 'person',
      erase: 'erase',
      stopRemembering: 'stop_remembering',
    } as const;

    for (const [language, { buttons, guesses }] of Object.entries({ English: customerEn, Thai: customerTh })) {
      it(`knows each label in ${language}`, async () => {
        for (const [button, kind] of Object.entries(meanings))
          expect(await kinds(buttons[button]), button).to.equal(kind);
        for (const kind of ['start_order', 'status', 'change', 'payment_info', 'complaint', 'recommend'])
          expect(await kinds(guesses[kind]), kind).to.equal(kind);
      });
    }

    it('lets no lesson change what the privacy notice promises', async () => {
      const taught = new Interpreter(vocabulary, [{ text: 'my data', label: 'menu' }]);
      expect(await wishes('“My data”', confirming, taught)).to.deep.equal([{ kind: 'my_data' }]);
    });
  });
});
