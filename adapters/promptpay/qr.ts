const ID_TYPES = new Map<number, 'MSISDN' | 'NATID' | 'EWALLETID'>([
  [10, 'MSISDN'],
  [13, 'NATID'],
  [15, 'EWALLETID'],
]);

/** The amount's field holds thirteen characters. */
const MAX_SATANG = 999_999_999_999;

/** A PNG that any Thai bank's app scans to pay this amount. The id may be written with spaces, dashes or +66. */
export async function paymentQr(promptpayId: string, satang: number): Promise<Uint8Array> {
  const target = promptpayId.replace(/[\s-]/g, '').replace(/^\+660?/, '0');
  const type = /^(?:0\d{9}|\d{13,})$/.test(target) ? ID_TYPES.get(target.length) : undefined;
  if (!type) {
    throw new Error(
      'The PromptPay id must be a phone number (10 digits, starting with 0), a national or tax id (13) or an e-wallet id (15). Correct "promptpay" in shop.yaml, in quotes.',
    );
  }
  // A code without an amount would let the payer type any.
  if (!Number.isInteger(satang) || satang < 1 || satang > MAX_SATANG) {
    throw new RangeError(`A PromptPay amount must be whole satang from 1 to ${MAX_SATANG}, not ${satang}.`);
  }
  const [{ anyId }, { default: qrcode }, { default: sharp }] = await Promise.all([
    import('promptparse/generate'),
    import('qrcode'),
    import('sharp'),
  ]);
  // sharp draws off the event loop, which qrcode's own PNG writer does not.
  const svg = await qrcode.toString(anyId({ type, target, amount: satang / 100 }), { type: 'svg', width: 600 });
  return sharp(Buffer.from(svg)).png({ colours: 2 }).toBuffer();
}
