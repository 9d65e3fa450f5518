import { setTimeout as sleep } from 'node:timers/promises';
import {
  ActivityHandler,
  CardFactory,
  ConversationState,
  MemoryStorage,
  MessageFactory,
  TurnContext,
  type Activity,
} from 'botbuilder';
import { ChoicePrompt, ComponentDialog, runDialog, WaterfallDialog } from 'botbuilder-dialogs';
import { expect } from 'chai';
import { LineAdapter } from '../../../adapters/line/adapter.js';
import { listen, type Json, type Listening } from '../../stand-ins/channel.js';
import { LineStandIn, RATE_LIMIT } from '../../stand-ins/line.js';

describe('LineAdapter with a plain bot', () => {
  let line: LineStandIn;
  let server: Listening;
  let adapter: LineAdapter;
  let bot: (context: TurnContext) => Promise<unknown>;
  let turns: Promise<void>[];
  let errors: string[];
  let mayPush: boolean;

  const texts = () => line.seenIn('Unok').map(({ text }) => text);
  async function deliver(...events: Json[]) {
    expect(await line.post(...events)).to.equal(200);
    await Promise.all(turns);
  }

  beforeEach(async () => {
    line = await LineStandIn.start();
    [turns, errors, mayPush] = [[], [], true];
    adapter = new LineAdapter({ ...line.settings, mayPush: () => mayPush });
    adapter.onTurnError = async (context, error) => {
      errors.push(error.message);
      await context.sendActivity('Sorry');
    };
    bot = (context) => context.sendActivity(`Echo ${context.activity.text}`);
    server = await listen((req, res) => turns.push(adapter.process(req, res, async (turn) => void (await bot(turn)))));
    line.webhookUrl = server.url;
  });
  afterEach(() => Promise.all([line.close(), server.close()]));

  it('runs a waterfall with a choice prompt', async () => {
    const state = new ConversationState(new MemoryStorage());
    const steps = new WaterfallDialog('size', [
      (step) => step.prompt('choice', 'Size?', ['Small', 'Large']),
      async (step) => (await step.context.sendActivity(`${step.result.value} it is`), step.endDialog()),
    ]);
    const dialog = new ComponentDialog('root').addDialog(steps).addDialog(new ChoicePrompt('choice'));
    bot = async (context) => {
      await runDialog(dialog, context, state.createProperty('dialog'));
      await state.saveChanges(context);
    };
    await deliver(line.text('Unok', 'tea'));
    await deliver(line.tap('Unok', line.seenIn('Unok')[0]!.buttons[1]!));
    expect(texts()).to.deep.equal(['Size?', 'Large it is']);
  });

  it("sends a turn's messages as one reply, shows typing, and drops traces", async () => {
    bot = async (context) => {
      await context.sendActivity({ type: 'typing' });
      await context.sendTraceActivity('secret');
      for (let n = 1; n <= 7; n++) await context.sendActivity(String(n));
    };
    await deliver(line.text('Unok', 'count'));
    expect(line.calls.map(({ endpoint }) => endpoint)).to.deep.equal(['loading', 'reply']);
    expect(texts()).to.deep.equal(['1\n\n2\n\n3\n\n4\n\n5\n\n6\n\n7']);
  });

  it('draws hero cards and images, passes channelData through, and returns an object as it was given', async () => {
    const picture = 'https://shop.example/tea.png';
    const buy = { type: 'postBack', title: 'Buy', value: { sku: 7 } };
    const hero = CardFactory.heroCard(
      'Tea',
      'Hot',
      [picture],
      [buy, { type: 'openUrl', title: 'See', value: picture }],
    );
    const sticker = { type: 'sticker', packageId: '1', stickerId: '2' };
    const sent = [MessageFactory.carousel([hero, hero]), MessageFactory.contentUrl(picture, 'image/png')];
    bot = (context) => context.sendActivities([...sent, { channelData: sticker }]);
    await deliver(line.text('Unok', 'show'));
    const [carousel, image, passed] = line.seenIn('Unok');
    expect(carousel).to.deep.include({ text: 'Tea\nHot\nTea\nHot', images: [picture, picture] });
    expect([image!.images, passed!.raw]).to.deep.equal([[picture], sticker]);

    bot = (context) => context.sendActivity(`Sold ${context.activity.value.sku}`);
    await deliver(line.tap('Unok', carousel!.buttons[0]!));
    expect(texts().at(-1)).to.equal('Sold 7');
  });

  it('gives an ActivityHandler the activities that it expects', async () => {
    const heard: string[] = [];
    const handler = new ActivityHandler()
      .onMembersAdded(async ({ activity }) => void heard.push(`added ${activity.membersAdded![0]!.id}`))
      .onMessageDelete(async ({ activity }) => void heard.push(`deleted ${activity.id}`))
      .onEvent(async ({ activity }) => void heard.push(activity.name!))
      .onMessage(async ({ activity }) => {
        heard.push(String(await adapter.fetchContent(activity.attachments![0]!.content.messageId, 10)));
      });
    bot = (context) => handler.run(context);
    line.contents.set('9', Buffer.from([1, 2]));
    await deliver(
      line.event('Unok', 'follow'),
      line.message('Unok', { type: 'image', id: '9' }),
      line.event('Unok', 'unsend', { unsend: { messageId: '9' } }),
      line.event('Unok', 'beacon'),
      line.event('Unok', 'beacon', { mode: 'standby' }),
    );
    expect(heard).to.deep.equal(['added Unok', '1,2', 'deleted 9', 'beacon']);
  });

  it('acknowledges at once, keeps a conversation in order, and lets others pass', async () => {
    let release!: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    bot = async (context) => {
      await (context.activity.text === 'slow' ? held : sleep(0));
      await context.sendActivity(context.activity.text);
    };
    await line.post(line.text('Unok', 'slow'));
    await line.post(line.text('Unok', 'quick'), line.text('Upim', 'other'));
    await line.nextIn('Upim', 0);
    expect(texts()).to.be.empty;
    release();
    await Promise.all(turns);
    expect(texts()).to.deep.equal(['slow', 'quick']);
  });

  it('runs a redelivered event once, and retries a rate limit', async () => {
    const event = line.text('Unok', 'once');
    line.fail('reply', RATE_LIMIT);
    await deliver(event);
    await deliver(line.redelivered(event));
    expect(texts()).to.deep.equal(['Echo once']);
  });

  it('tells onTurnError of what LINE cannot show, and sends its apology in the same reply', async () => {
    bot = async (context) => {
      await context.sendActivity('Here');
      await context.sendActivity(MessageFactory.attachment(CardFactory.adaptiveCard({})));
    };
    await deliver(line.text('Unok', 'card'));
    expect(errors[0]).to.include('LINE cannot show application/vnd.microsoft.card.adaptive');
    expect(texts()).to.deep.equal(['Here\n\nSorry']);
  });

  it('continues a conversation by push, and says when it may not', async () => {
    let activity!: Activity;
    bot = async (context) => (activity = context.activity);
    await deliver(line.text('Unok', 'remember me'));
    const remind = () =>
      adapter.continueConversationAsync('', TurnContext.getConversationReference(activity), async (context) => {
        await context.sendActivity('Ready');
      });
    await remind();
    mayPush = false;
    await remind();
    expect(line.seenIn('Unok').map(({ via, text }) => `${via} ${text}`)).to.deep.equal(['push Ready']);
    expect(errors).to.deep.equal(["The turn's messages were not delivered: the push budget has no room."]);
  });
});
