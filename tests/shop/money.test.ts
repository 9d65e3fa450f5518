import { expect } from 'chai';
import fc from 'fast-check';
import { formatMoney, parseMoney, toMajor, toMinor } from '../../shop/money.js';

describe('money', () => {
  it("is counted in each currency's smallest unit", () => {
    expect([toMinor(19.99, 'THB'), toMinor(1.005, 'THB'), toMinor(500, 'JPY')]).to.deep.equal([1999, 101, 500]);
  });

  it('shows satang only when there are some', () => {
    expect(formatMoney(6500, 'THB', 'th')).to.equal('65 บาท');
    expect(formatMoney(125_050, 'THB', 'en')).to.equal('1,250.50 baht');
    expect(formatMoney(450, 'USD', 'en')).to.equal('$4.50');
  });

  it('is read as people write it', () => {
    for (const text of ['65', '65.00', ' ฿ 65 ', '65฿', '65.-', '65.- บาท', '๖๕ บ.', 'THB 65', '65 Baht']) {
      expect(parseMoney(text, 'THB'), text).to.equal(6500);
    }
  });

  it('is not guessed', () => {
    for (const text of [
      '',
      '.5',
      '-5',
      '$65',
      '50-60',
      '50/60',
      '65+',
      '1.200',
      '1,20',
      '0,500',
      '6 5',
      '1e3',
      '65k',
      '5.555',
    ]) {
      expect(parseMoney(text, 'THB'), text).to.equal(undefined);
    }
    expect(parseMoney('1.5', 'JPY')).to.equal(undefined);
  });

  it('survives being shown and read again', () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom('THB', 'USD', 'JPY', 'EUR', 'KWD'), (money, currency) => {
        expect(parseMoney(formatMoney(money, currency, 'en'), currency)).to.equal(money);
        expect(toMinor(toMajor(money, currency), currency)).to.equal(money);
      }),
      { seed: 1 },
    );
  });
});
