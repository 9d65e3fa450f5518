import {
  INVOKE_RESPONSE_KEY,
  type BotAdapter,
  type InvokeResponse,
  type Middleware,
  type TurnContext,
} from 'botbuilder';
import type { Answer, Inbox } from '../../turn/channel.js';
import { activitiesFor, preview, traceOf } from './activities.js';
import { messagesIn } from './inbound.js';

export interface MiddlewareOptions {
  /** Whether a user's message, edit or delete is for the shop. Taps on the shop's own buttons always are. */
  readonly claims?: (context: TurnContext) => boolean | Promise<boolean>;
  /** Told of the adapter on every turn, so that proactive messages can leave through it. */
  readonly onAdapter?: (adapter: BotAdapter) => void;
}

/** The one middleware that a host installs. What it does not claim goes on untouched. */
export function botFrameworkMiddleware(inbox: Inbox, { claims, onAdapter }: MiddlewareOptions = {}): Middleware {
  return {
    async onTurn(context, next) {
      onAdapter?.(context.adapter);
      const messages = messagesIn(context.activity);
      const [first] = messages;
      if (!first || (first.content.kind !== 'tap' && claims && !(await claims(context)))) return next();

      let notice = '';
      try {
        for (const message of messages) {
          await inbox.converse(message, (answer) => {
            notice = preview(answer.replies);
            return respond(context, answer);
          });
        }
      } catch (error) {
        askForRedelivery(context);
        throw error;
      }
      if (context.activity.type === 'invoke') acknowledgeTap(context, notice);
    },
  };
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
