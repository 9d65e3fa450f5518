import { expect } from 'chai';
import { useStall, wordsOf } from './stall.js';

for (const channel of ['line', 'msteams'] as const) {
  describe(`a quote on ${channel}`, () => {
    const openStall = useStall();

    async function start() {
      const stall = await openStall();
      const lastIn = (chat: string) => stall[channel].seenIn(chat).at(-1)!.id;
      const quoting = (who: string, id: string, text: string) =>
        stall.person(channel, who).send(
          channel === 'line'
            ? stall.line.message(who, { type: 'text', text, quotedMessageId: id })
            : {
                ...stall.msteams.text(who, `<quoted messageId="${id}"/>\n${text}`),
                entities: [{ type: 'quotedReply', quotedReply: { messageId: id } }],
              },
        );
      return {
        stall,
        lastIn,
        quoting,
        owner: await stall.owner(channel),
        nok: stall.person('line', 'nok'),
        pim: stall.person('line', 'pim'),
      };
    }

    it('tells which item a customer means', async () => {
      const { stall, lastIn, quoting } = await start();
      const sam = stall.person(channel, 'sam');
      await sam.say('how much is the longan juice');
      const answer = lastIn('sam');
      await sam.say('how much is the roti');
      expect(wordsOf(await quoting('sam', answer, 'I will take two'))).to.match(/2 × Longan/);
    });

    it('of an alert answers its customer, and nobody else', async () => {
      const { lastIn, quoting, nok, pim } = await start();
      await nok.say('I want to talk to a person');
      const aboutNok = lastIn('owner');
      await pim.say('I want to talk to a person');
      await quoting('owner', aboutNok, '2 minutes, Nok');
      expect(nok.seen().at(-1)!.text).to.equal('2 minutes, Nok');
      await quoting('owner', lastIn('owner'), 'Here I am');
      expect(nok.seen().at(-1)!.text).to.equal('Here I am');
      expect(wordsOf(pim.seen())).not.to.match(/2 minutes|Here I am/);
    });

    it('binds a command to the alert’s customer', async () => {
      const { stall, lastIn, quoting, owner, nok, pim } = await start();
      for (const text of ['2 roti', 'yes']) await nok.say(text);
      const aboutNok = lastIn('owner');
      await owner.say('/ready');
      for (const text of ['1 roti', 'yes', 'I want to talk to a person']) await pim.say(text);
      await quoting('owner', aboutNok, '/cancel');
      await quoting('owner', 'unknown', '/cancel');
      expect(await stall.totals()).to.eql(['cancelled 50', 'placed 25']);
      await quoting('owner', aboutNok, '/reply 2 roti are on their way');
      expect(nok.seen().at(-1)!.text).to.equal('2 roti are on their way');
    });

    it('of anything else, or by anybody else, sends nothing', async () => {
      const { lastIn, quoting, owner, nok } = await start();
      await nok.say('I want to talk to a person');
      const [alert, known] = [lastIn('owner'), nok.seen().length];
      await owner.say('/orders');
      expect(wordsOf(await quoting('owner', lastIn('owner'), 'Hello'))).to.include('Nothing has been sent');
      await quoting('sam', alert, 'Hello');
      expect(nok.seen()).to.have.length(known);
    });

    it('of the alert for a discount gives the amount that was asked for', async () => {
      const { lastIn, quoting, owner, nok } = await start();
      await nok.say('4 roti');
      await nok.say('can I have a discount?');
      const alert = lastIn('owner');
      await owner.tap(/Approve/);
      await quoting('owner', alert, '10');
      expect(wordsOf(nok.seen())).to.include('takes 10 baht off');
    });
  });
}
