import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import iconv from 'iconv-lite';
import type { NewShop, Refused } from '../../adapters/web/setup-contract.js';
import { samplesIn, writeNewShop } from '../../bot/setup/new-shop.js';
import { putTrialAside } from '../../bot/setup/trial.js';
import { STARTER_KINDS } from '../../shop/files/starter.js';
import { loadShop } from '../../shop/load.js';
import { ConnectorStandIn } from '../stand-ins/connector.js';
import { DATABASES } from '../support/databases.js';
import { rotiFolder } from '../support/roti-shop.js';
import { scratchFolder, startBot } from '../support/running-bot.js';

const file = (name: string, text: string, encoding = 'utf8') => ({
  name,
  base64: iconv.encode(text, encoding).toString('base64'),
});

describe('a new shop', () => {
  async function make(from: NewShop['from'], promptpay = '0812345678') {
    const folder = scratchFolder();
    const refusal = await writeNewShop(folder, { name: '7: yes #1', promptpay, from }).catch(
      (error: Refused) => error.refusal,
    );
    return { folder, refusal: refusal ?? undefined };
  }

  for (const trade of STARTER_KINDS) {
    it(`from the ${trade} starter has the owner’s name and PromptPay id, and is known to hold samples`, async () => {
      const { folder } = await make({ trade });
      const shop = await loadShop(folder);
      expect(shop).to.include({ name: '7: yes #1', promptpay: '0812345678' });
      expect(readFileSync(join(folder, 'shop.yaml'), 'utf8')).not.to.match(/invented|nobody's/);
      expect(await samplesIn(folder, shop)).to.include.members(['menu', 'faq', ...(shop.location ? ['location'] : [])]);
    });
  }

  it('from uploads, in any order and as Thai Excel saves them, holds nothing of a starter', async () => {
    const { folder } = await make({
      files: [
        file('ราคา.csv', 'ชื่อ,ราคา,ตัวเลือก\r\nชาเย็น,25,ความหวาน\r\nโรตีกล้วย,30,\r\n', 'windows-874'),
        file('Book2.csv', 'group,name,price,choose\nความหวาน,หวานน้อย,0,one\nความหวาน,หวานปกติ,0,one\n'),
      ],
    });
    const shop = await loadShop(folder);
    expect([shop.items.size, shop.options.size, shop.faqs.size]).to.eql([2, 2, 0]);
    expect(await samplesIn(folder, shop)).to.eql([]);
  });

  it('is not written at all from a broken or empty menu', async () => {
    for (const text of ['name,price\nRoti,cheap\n', 'name,price\n', '']) {
      const { folder, refusal } = await make({ files: [file('menu.csv', text)] });
      expect(refusal?.failure).to.be.oneOf(['problems', 'no-items']);
      expect(readdirSync(folder)).to.eql([]);
    }
  });
});

for (const { name, create } of DATABASES) {
  describe(`trial orders on ${name}`, () => {
    async function ordersLeftAfter(channel: 'emulator' | 'msteams') {
      const [database, shop, chat] = [
        await create(),
        rotiFolder({ hours: undefined }),
        await ConnectorStandIn.start(channel),
      ];
      const start = () => startBot({ shop, clock: Date.now, env: { DATABASE_URL: database.url } });
      let bot = await start();
      try {
        chat.botUrl = `${bot.url}/api/messages`;
        for (const text of ['three roti please', 'yes']) await chat.post(chat.text('ann', text));
        expect(await bot.orders()).to.have.length(1);
        await bot.close();
        await putTrialAside(database.url, shop);
        bot = await start();
        return (await bot.orders()).length;
      } finally {
        await Promise.all([bot.close(), chat.close()]);
        await database.drop();
      }
    }

    it('leave the books', async () => expect(await ordersLeftAfter('emulator')).to.equal(0));
    it('are not taken for real ones', async () => expect(await ordersLeftAfter('msteams')).to.equal(1));
  });
}
