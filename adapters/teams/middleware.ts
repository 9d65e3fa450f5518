import { INVOKE_RESPONSE_KEY, TurnContext, type BotAdapter, type InvokeResponse, type Middleware } from 'botbuilder';
import { within } from '../../memory/deadline.js';
import type { Inbound } from '../../memory/messages.js';
import type { Answer, Inbox } from '../../turn/channel.js';
import { activitiesFor, preview, traceOf } from './activities.js';
import { messagesIn } from './inbound.js';

export interface MiddlewareOptions {
  /** Whether a user's message, edit or delete is for the shop. Taps on the shop's own buttons always are. */
  readonly claims?: (context: TurnContext) => boolean | Promise<boolean>;
  /** Told of the adapter on every turn, so that proactive messages can leave through it. */
  readonly onAdapter?: (adapter: BotAdapter) => void;
}

/** Teams shows an error for a tap that is not answered in about five seconds. Storing it is refused sooner than this. */
const TAP_DEADLINE_MS = 3500;

/** The one middleware that a host installs. What it does not claim goes on untouched. */
export function botFrameworkMiddleware(inbox: Inbox, { claims, onAdapter }: MiddlewareOptions = {}): Middleware {
  return {
    async onTurn(context, next) {
      onAdapter?.(context.adapter);
      const messages = messagesIn(context.activity);
      const kind = messages[0]?.content.kind;
      // A host that shares the bot with the shop has a greeting of its own.
      const isOurs = kind && (kind === 'tap' || !claims || (kind !== 'follow' && (await claims(context))));
      if (!isOurs) return next();

      try {
        if (context.activity.type === 'invoke') await answerTap(inbox, context, messages);
        else await converse(inbox, context, messages);
      } catch (error) {
        askForRedelivery(context);
        throw error;
      }
      if (kind === 'follow') await next();
    },
  };
}

/** Gives a line that stands for the answer. */
async function converse(inbox: Inbox, context: TurnContext, messages: readonly Inbound[]): Promise<string> {
  let notice = '';
  for (const message of messages) {
    await inbox.converse(message, (answer) => {
      notice = preview(answer.replies);
      return respond(context, answer);
    });
  }
  return notice;
}

/** Past the deadline the tap is acknowledged, and its answer follows when it can. */
async function answerTap(inbox: Inbox, context: TurnContext, messages: readonly Inbound[]): Promise<void> {
  if (context.activity.deliveryMode === 'expectReplies')
    return acknowledgeTap(context, await converse(inbox, context, messages));
  // The SDK revokes a context when its turn ends, and a copy outlives that.
  const lasting = new TurnContext(context);
  for (const [key, value] of context.turnState) lasting.turnState.set(key, value);
  const notice = await within(TAP_DEADLINE_MS, converse(inbox, lasting, messages), () => '');
  acknowledgeTap(context, notice);
}

/** Gives the ids by which the answer can be quoted. */
async function respond(context: TurnContext, { replies, verdicts }: Answer): Promise<string[]> {
  const { channelId } = context.activity;
  const activities = activitiesFor(replies, channelId);
  const sent = activities.length > 0 ? await context.sendActivities(activities) : [];
  // The answer has arrived, and a lost trace must not make it count as undelivered.
  if (channelId === 'emulator' && verdicts.length > 0)
    await context.sendActivities(verdicts.map(traceOf)).catch(() => undefined);
  return replies.some(({ quotable }) => quotable) ? sent.flatMap(({ id }) => id || []) : [];
}

/** A passing notice. Answering with a card would replace the one that was tapped, and the chat would lose it. */
function acknowledgeTap(context: TurnContext, notice: string): void {
  const body = { statusCode: 200, type: 'application/vnd.microsoft.activity.message', value: notice || '✓' };
  setResponse(context, { status: 200, body });
}

/**
 * A host's `onTurnError` swallows the error, after which the adapter answers 200 and the message is lost (P4).
 * An invoke is the only turn that may choose its status, so the failed turn becomes one.
 */
function askForRedelivery(context: TurnContext): void {
  Object.assign(context.activity, { type: 'invoke', deliveryMode: 'normal' });
  setResponse(context, { status: 503 });
}

function setResponse(context: TurnContext, value: InvokeResponse): void {
  context.turnState.set(INVOKE_RESPONSE_KEY, { type: 'invokeResponse', value });
}
