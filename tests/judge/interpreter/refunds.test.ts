import { justPlaced, reads } from './shop.js';

describe('talk of a refund', () => {
  reads(
    {
      refund: ['please refund me', 'ขอเงินคืนด้วยค่ะ', 'I want my money back'],
      unknown: ['no need to refund me', 'ไม่ต้องคืนตังค์ก็ได้ครับ', 'what if I need my money back?'],
    },
    justPlaced,
  );
});
