import { expect } from 'chai';
import { closeAll, openCafe, PUZZLE } from './cafe.js';

describe('statements about health', () => {
  afterEach(closeAll);

  it('reach no outside model, in their own turn or as history', async () => {
    const { say, llm } = await openCafe();
    const statements = {
      diabetic: 'my mother is diabetic, what would you suggest',
      pancreatitis: 'zorblat since the pancreatitis?',
      ฟอกไต: 'พ่อต้องฟอกไต แนะนำอะไรดีคะ',
      kiwi: 'kiwi',
    };
    for (const [word, text] of Object.entries(statements)) {
      if (word === 'kiwi') await say('I have an allergy', word);
      await say(text, word);
      await say(PUZZLE, word);
    }
    expect(llm.calls).not.to.be.empty;
    for (const word of Object.keys(statements)) expect(JSON.stringify(llm.calls)).not.to.include(word);
  });
});
