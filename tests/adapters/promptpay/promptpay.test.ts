import { expect } from 'chai';
import jsQR from 'jsqr';
import { parse } from 'promptparse';
import { slipVerify, trueMoneySlipVerify } from 'promptparse/generate';
import qrcode from 'qrcode';
import sharp from 'sharp';
import { paymentQr } from '../../../adapters/promptpay/qr.js';
import { MAX_JPEG_BYTES, readPhoto } from '../../../adapters/promptpay/slip.js';

describe('the payment QR', () => {
  async function fields(id: string, satang: number) {
    const png = sharp(await paymentQr(id, satang));
    expect((await png.metadata()).format).to.equal('png');
    const { data, info } = await png.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    return parse(jsQR(new Uint8ClampedArray(data), info.width, info.height)!.data, true)!;
  }

  for (const [id, tag, target, satang, amount] of [
    ['080-000-0000', '01', '0066800000000', 12000, '120.00'],
    ['+66 80 000 0000', '01', '0066800000000', 1, '0.01'],
    ['1 0000 00000 00 0', '02', '1000000000000', 1999, '19.99'],
    ['100000000000000', '03', '100000000000000', 123456789, '1234567.89'],
  ] as const) {
    it(`pays ${amount} to ${id}`, async () => {
      const code = await fields(id, satang);
      expect([code.getTagValue('29', tag), code.getTagValue('54'), code.getTagValue('53')]).to.eql([
        target,
        amount,
        '764',
      ]);
    });
  }

  it('refuses an id or an amount that could pay wrongly', async () => {
    for (const id of ['800000000', '8000000000', '08000000OO', '']) {
      expect(await paymentQr(id, 100).catch(String)).to.contain('shop.yaml');
    }
    for (const satang of [0, -1, 0.5, NaN, 1e15]) {
      expect(await paymentQr('0800000000', satang).catch(String)).to.contain('whole satang');
    }
  });
});

describe('a photo', () => {
  const KEY = '004:TEST00000000000REF01';
  const SLIP = slipVerify({ sendingBank: '004', transRef: 'TEST00000000000REF01' });
  const blank = (width: number, height: number) =>
    sharp({ create: { width, height, channels: 3, background: '#dcefe4' } });

  /** A phone's screenshot: rows of marks that stand for text, and codes down the right. */
  async function screenshot(side: number, ...codes: string[]) {
    const marks = Array.from(
      { length: 600 },
      (_, i) =>
        `<rect x="${60 + (i % 30) * 22}" y="${200 + Math.floor(i / 30) * 90}" width="${6 + ((i * 7) % 11)}" height="28"/>`,
    );
    const drawn = codes.map(async (code, i) => ({
      input: await sharp(await qrcode.toBuffer(code, { margin: 2, scale: 8 }))
        .resize(side)
        .toBuffer(),
      left: 790,
      top: 1500 - i * 800,
    }));
    const text = { input: Buffer.from(`<svg width="1080" height="2340">${marks.join('')}</svg>`) };
    return sharp(
      await blank(1080, 2340)
        .composite([text, ...(await Promise.all(drawn))])
        .png()
        .toBuffer(),
    );
  }
  const keyOf = async (image: ReturnType<typeof sharp>) => (await readPhoto(await image.toBuffer(), 25_000))!.slipKey;

  it('gives one key however the slip was saved, shrunk or turned', async () => {
    const slip = await screenshot(180, SLIP);
    expect(await keyOf(slip.clone().png())).to.equal(KEY);
    expect(await keyOf(slip.clone().rotate(90).webp({ quality: 50, effort: 0 }))).to.equal(KEY);
    expect(await keyOf(slip.clone().resize(600).jpeg({ quality: 40 }))).to.equal(KEY);
    expect(await keyOf(slip.clone().rotate(17, { background: '#765' }).jpeg())).to.equal(KEY);
  });

  it('finds a small code, and one beside an advertisement', async () => {
    expect(await keyOf((await screenshot(84, SLIP)).jpeg({ quality: 70 }))).to.equal(KEY);
    expect(await keyOf((await screenshot(180, 'https://example.com/offer', SLIP)).jpeg())).to.equal(KEY);
  });

  it('is known by its reference when it is from TrueMoney, whose checksum is in lower case', async () => {
    for (const transactionId of ['50000000000001', '50000000000002', '50000000000003']) {
      const code = trueMoneySlipVerify({ eventType: 'P2P', transactionId, date: '04012027' });
      expect(await keyOf(sharp(await qrcode.toBuffer(code)))).to.equal(`truemoney:${transactionId}`);
    }
  });

  it('has no key for another code, a wrong checksum or a reference that is not plain', async () => {
    for (const code of [
      'hello',
      SLIP.replace('REF01', 'REF02'),
      slipVerify({ sendingBank: '004', transRef: '<b>\n' }),
    ]) {
      expect(await keyOf(sharp(await qrcode.toBuffer(code)))).to.equal(undefined);
    }
  });

  it('comes back upright, small and without metadata', async () => {
    const taken = blank(3000, 1000)
      .withExif({ IFD0: { Artist: 'somebody' } })
      .withMetadata({ orientation: 6 });
    const { jpeg } = (await readPhoto(await taken.jpeg().toBuffer()))!;
    const { format, width, height, exif } = await sharp(jpeg).metadata();
    expect({ format, width, height, exif }).to.eql({ format: 'jpeg', width: 533, height: 1600, exif: undefined });
    expect(jpeg.length).to.be.at.most(MAX_JPEG_BYTES);
  });

  it('may be a single pixel or a sliver', async () => {
    expect(await keyOf(blank(1, 1).png())).to.equal(undefined);
    expect(await keyOf(blank(2500, 1).png())).to.equal(undefined);
  });

  it('is refused when it is another format, damaged or too large', async () => {
    const png = await blank(300, 300).png().toBuffer();
    for (const bytes of [
      new Uint8Array(),
      Buffer.from('<svg width="9" height="9"/>'),
      await blank(9, 9).gif().toBuffer(),
      png.subarray(0, 60),
      await blank(7300, 7300).jpeg({ optimiseCoding: false }).toBuffer(),
    ]) {
      expect(await readPhoto(bytes)).to.equal(undefined);
    }
  });
});
