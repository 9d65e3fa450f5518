import { expect } from 'chai';
import { NO_ENCODER } from '../../../judge/meaning/encoder.js';
import { Safety } from '../../../judge/safety/safety.js';
import { secondLook } from '../../../judge/safety/second-look.js';
import { realEncoder } from '../../support/encoder.js';

const safety = new Safety({ items: [], groups: [], faqs: [], allergens: [] });

describe('the second look for danger', () => {
  it('hears an emergency and an illness told in none of our words', async function () {
    const encoder = await realEncoder(this);
    const look = (text: string) => secondLook(safety.read(text), text, true, encoder);
    const emergency = 'grandpa touched the fuse box and flew backwards';
    expect(safety.read(emergency).emergency).to.equal(false);
    expect(await look(emergency)).to.include({ emergency: true });
    expect(await look('my pancreas is failing')).to.include({ health: true });
    expect(await look('do you sell gift cards')).to.include({ emergency: false, health: false });
  });

  it('hears one by its words alone when there is no encoder', async () => {
    const look = (text: string) => secondLook(safety.read(text), text, true, NO_ENCODER);
    const emergency = 'พี่ชายโดนปลั๊กไฟแล้วกระเด็น นอนตัวแข็งอยู่';
    expect(safety.read(emergency).emergency).to.equal(false);
    expect(await look(emergency)).to.include({ emergency: true });
    for (const text of ['the tea was odd', 'แม่ลืมกระเป๋าไว้ที่ร้านค่ะ'])
      expect(await look(text), text).to.include({ emergency: false });
  });

  it('is taken for a message about a person or a body, even one that seemed understood', async () => {
    const texts = ['my husband just folded up at the table', 'it hurts so badly', 'หลานเป็นอะไรไม่รู้'];
    const asked: string[] = [];
    const encode = (text: string) => Promise.resolve(void asked.push(text));
    for (const text of texts)
      await secondLook(safety.read(text), text, false, { ...NO_ENCODER, isStandard: true, encode });
    expect(asked).to.eql(texts);
  });

  it('is not taken for an ordinary order, nor ahead of an alarm', async () => {
    const encoder = { ...NO_ENCODER, isStandard: true, encode: () => expect.fail('The encoder was asked.') };
    await secondLook(safety.read('two iced lattes'), 'two iced lattes', false, encoder);
    expect(await secondLook(safety.read('I am choking'), 'I am choking', true, encoder)).to.include({
      emergency: true,
    });
  });
});

describe('an allergy to something that is not eaten', () => {
  it('counts only in a shop whose goods bring it', () => {
    const items = [{ id: 'lilies', names: ['Lily bouquet'], price: 900, category: undefined, groups: [] }];
    const florist = new Safety({ items, groups: [], faqs: [], allergens: [] });
    expect(florist.read('I am allergic to pollen').allergies).to.containSubset([{ word: 'pollen' }]);
    expect(safety.read('I am allergic to pollen').allergies).to.eql([]);
  });
});
