import { expect } from 'chai';
import { describeAtTheDesk } from './at-the-desk.js';
import { openTab, person, see } from './shop.js';

describeAtTheDesk('How memory did', ({ bot, signIn, tabs, pick }) => {
  it('says how often it was right, and how many questions it saved', async () => {
    const regular = person(bot());
    for (const text of ['I always have my drinks hot', '1 cocoa', 'yes']) await regular.say(text);
    const page = await signIn();
    await openTab(page, tabs.customers);
    const results = page.getByRole('region', { name: pick('How memory did', 'ผลของความจำ') });
    await see(page, '(100%)');
    expect(await results.innerText()).to.include(pick('saved your customers 1 question.', 'ไม่ต้องตอบคำถามไป 1 ข้อ'));
  });
});
