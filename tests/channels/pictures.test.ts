import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import sharp from 'sharp';
import { batchOf, callsFor } from '../../adapters/line/messages.js';
import { activitiesFor } from '../../adapters/teams/activities.js';
import type { Reply } from '../../memory/messages.js';
import { inbound } from '../memory/store/replicas.js';
import { nodesIn, type Json } from '../stand-ins/channel.js';
import { brokenRules } from '../stand-ins/line-rules.js';
import { shopFolder, startBot, type RunningBot } from '../support/running-bot.js';

const PUBLIC_URL = 'https://shop.example';

describe('the menu’s pictures', () => {
  let bot: RunningBot;
  before(async () => {
    const shop = shopFolder({
      'shop.yaml': 'name: Test',
      'menu.csv': 'name,price,image\nบราวนี่,50,brownie.jpg\nทาร์ต,60,tart.png\nคุกกี้,30,\nสโคน,40,scone.jpg',
      'scone.jpg': 'not a picture',
    });
    const blank = (width: number, height: number) =>
      sharp({ create: { width, height, channels: 3, background: 'brown' } });
    const photo = blank(3000, 2000)
      .withExif({ IFD0: { Make: 'A phone' } })
      .withMetadata({ orientation: 6 });
    writeFileSync(join(shop, 'brownie.jpg'), await photo.jpeg().toBuffer());
    writeFileSync(join(shop, 'tart.png'), await blank(300, 300).png().toBuffer());
    bot = await startBot({ shop, env: { PUBLIC_URL } });
  });
  after(() => bot.close());

  async function repliesTo(text: string) {
    const all: Reply[] = [];
    await bot.engine.inbox.converse(inbound(text, text), async ({ replies }) => void all.push(...replies));
    return all;
  }
  const get = (url = '') => fetch(url.replace(PUBLIC_URL, bot.url));

  it('are shown when asked for: upright, small enough for a card, and with nothing of the camera', async () => {
    const [reply] = await repliesTo('ขอดูรูปบราวนี่หน่อยค่ะ');
    expect(reply?.text).to.include('บราวนี่ 50 บาท');
    const image = await sharp(Buffer.from(await (await get(reply?.imageUrl)).arrayBuffer())).metadata();
    expect([image.format, image.width, image.height, image.exif]).to.eql(['jpeg', 683, 1024, undefined]);
  });

  it('are asked of the shop where there is none', async () => {
    const [reply] = await repliesTo('ขอดูรูปคุกกี้หน่อยค่ะ');
    expect([reply?.imageUrl, reply?.text.includes('ยังไม่มีรูป')]).to.eql([undefined, true]);
  });

  it('are all that can be fetched from the folder', async () => {
    const [broken] = await repliesTo('ขอดูรูปสโคนหน่อยค่ะ');
    const others = ['brownie.jpg', '..%2Fshop.yaml', `${'0'.repeat(16)}.jpg`].map(
      (name) => `${PUBLIC_URL}/picture/${name}`,
    );
    for (const url of [broken?.imageUrl, ...others]) expect((await get(url)).status, url).to.equal(404);
  });

  it('make the menu a carousel on LINE and Teams, beside a list that has the rest', async () => {
    const replies = await repliesTo('เมนู');
    const [messages = [], ...more] = callsFor(batchOf(replies)) as Json[][];
    expect([brokenRules(messages), more]).to.eql([[], []]);
    expect(messages[0].contents.contents.map(({ hero }: Json) => hero.type)).to.eql(['image', 'image', 'image']);
    expect(JSON.stringify(messages[1])).to.include('คุกกี้');

    const [carousel, list] = activitiesFor(replies, 'msteams');
    expect(carousel?.attachmentLayout).to.equal('carousel');
    expect(nodesIn(carousel).filter(({ type }: Json) => type === 'Image')).to.have.length(3);
    expect(JSON.stringify(list)).to.include('คุกกี้');
  });
});
