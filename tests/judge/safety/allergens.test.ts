import { expect } from 'chai';
import fc from 'fast-check';
import { allergenName, covers } from '../../../judge/safety/allergens.js';

describe('allergens', () => {
  const forbidden = {
    ถั่ว: ['ถั่วลิสง', 'almond', 'วอลนัท', 'Cashews'],
    nuts: ['ถั่วลิสง', 'hazelnut', 'tree nuts'],
    peanut: ['nuts', 'ถั่ว', 'Peanuts'],
    seafood: ['กุ้ง', 'ปลา', 'หอย', 'squid'],
    shellfish: ['ปู', 'prawns', 'หอยนางรม'],
    lactose: ['นม', 'dairy'],
    นมวัว: ['milk'],
    gluten: ['แป้งสาลี', 'wheat'],
    กุ้ง: ['dried shrimp', 'อาหารทะเล'],
    mangoes: ['Mango'],
    ทุเรียน: ['ทุเรียนกวน'],
  };
  const allowed = {
    peanut: ['soy', 'ถั่วเหลือง', 'almond'],
    nuts: ['coconut', 'nutmeg', 'soy'],
    ปลา: ['ปลาหมึก', 'กุ้ง'],
    shellfish: ['fish'],
    milk: ['coconut milk', 'นมถั่วเหลือง'],
    egg: ['eggplant'],
    '': ['milk', 'นม'],
  };

  for (const [word, listed] of Object.entries(forbidden)) {
    it(`lets an allergy to ${word} forbid ${listed.join(', ')}`, () => {
      expect(listed.filter((name) => !covers(word, name))).to.be.empty;
    });
  }
  for (const [word, listed] of Object.entries(allowed)) {
    it(`lets an allergy to "${word}" allow ${listed.join(', ')}`, () => {
      expect(listed.filter((name) => covers(word, name))).to.be.empty;
    });
  }

  it('lets any name cover itself', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[a-zก-ฮ][a-zA-Zก-๎ ]{0,20}$/), (name) => covers(name, name)),
      { seed: 1 },
    );
  });

  it('gives one name to each allergen that it knows, and leaves the others', () => {
    expect(allergenName('ถั่วลิสง', 'en')).to.equal('peanut');
    expect(allergenName('Eggs', 'th')).to.equal('ไข่');
    expect(allergenName('นมวัว', 'th')).to.equal('นม');
    expect(allergenName('Peanuts', 'en')).to.equal(allergenName('peanut', 'en'));
    expect(allergenName('สะตอ', 'en')).to.equal('สะตอ');
  });
});
