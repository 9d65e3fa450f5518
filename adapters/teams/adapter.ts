import {
  CloudAdapter,
  type Activity,
  type ConversationReference,
  type InvokeResponse,
  type Request,
  type ResourceResponse,
  type Response,
  type TurnContext,
} from 'botbuilder';
import type { AppCredentials, AuthenticateRequestResult } from 'botframework-connector';
import { Authentication, type Authority, type BotFrameworkSettings } from './authentication.js';
import { Connector, isLoopback, type ConnectorCall } from './connector.js';

type Logic = (context: TurnContext) => Promise<void>;

const NOT_LOOPBACK =
  'With no MicrosoftAppId the bot answers only a serviceUrl on this machine. Set the app id and password to go further.';

export interface AdapterOptions {
  /** Told why a request was answered 503. Default: `console.error`. */
  readonly onError?: (error: unknown) => void;
  readonly authority?: Authority;
  /** The wait before the first of three retries. Default: 1,000. */
  readonly retryWaitMs?: number;
}

/** A CloudAdapter for HTTP that is safe without credentials and does little work per turn. */
export function createCloudAdapter(settings: BotFrameworkSettings, options: AdapterOptions = {}): CloudAdapter {
  return new LeanAdapter(settings, options);
}

class LeanAdapter extends CloudAdapter {
  private readonly anonymous: boolean;
  private readonly connector: Connector;
  private readonly onError: (error: unknown) => void;

  constructor(settings: BotFrameworkSettings, { authority, retryWaitMs, onError = console.error }: AdapterOptions) {
    super(new Authentication(settings, authority));
    this.anonymous = !settings.appId;
    this.connector = new Connector(retryWaitMs);
    this.onError = onError;
  }

  override async process(req: Request, res: unknown, logic: unknown): Promise<void> {
    if (typeof logic !== 'function') throw new TypeError('This adapter serves HTTP only. Use CloudAdapter to stream.');
    const { status, body } = await this.answer(req, logic as Logic);
    const response = res as Response;
    response.status(status);
    if (body) response.send(body);
    response.end();
  }

  override async sendActivities(context: TurnContext, activities: Partial<Activity>[]): Promise<ResourceResponse[]> {
    const responses: ResourceResponse[] = [];
    for (const activity of activities) {
      if (isPosted(activity)) responses.push({ id: await this.call(context, 'POST', activity.replyToId, activity) });
      else responses.push(...(await super.sendActivities(context, [activity])));
    }
    return responses;
  }

  override async updateActivity(context: TurnContext, activity: Partial<Activity>): Promise<ResourceResponse> {
    return { id: await this.call(context, 'PUT', activity.id, activity) };
  }

  override async deleteActivity(context: TurnContext, reference: Partial<ConversationReference>): Promise<void> {
    await this.call(context, 'DELETE', reference.activityId);
  }

  private async answer({ method, body, headers }: Request, logic: Logic): Promise<InvokeResponse> {
    if (method !== 'POST') return refusal(405, 'Activities are sent with POST.');
    if (typeof body?.type !== 'string' || !body.type) return refusal(400, 'The body is not an activity with a type.');
    const activity = withDates(body as unknown as Activity);
    const missing = activity.type === 'message' ? missingFrom(activity) : undefined;
    if (missing) return refusal(400, `The message has no ${missing}.`);

    const needsNoService = activity.deliveryMode === 'expectReplies' && !activity.serviceUrl;
    if (this.anonymous && !needsNoService && !isLoopback(URL.parse(activity.serviceUrl))) {
      return refusal(403, NOT_LOOPBACK);
    }

    let identity: AuthenticateRequestResult | undefined;
    try {
      identity = await this.botFrameworkAuthentication.authenticateRequest(
        activity,
        String(headers.authorization ?? ''),
      );
      return (await this.processActivity(identity, activity, logic)) ?? { status: 200 };
    } catch (error) {
      if (!identity && !isOutage(error)) return refusal(401, 'The request has no valid token for this bot.');
      this.onError(error);
      return refusal(503, 'The activity could not be taken in. Send it again.');
    }
  }

  private async call(
    { activity: { serviceUrl, conversation }, turnState }: TurnContext,
    method: ConnectorCall['method'],
    activityId: string | undefined,
    activity?: Partial<Activity>,
  ): Promise<string> {
    const path = ['v3', 'conversations', conversation.id, 'activities', ...(activityId ? [activityId] : [])];
    const url = new URL(`${serviceUrl.replace(/\/$/, '')}/${path.map(encodeURIComponent).join('/')}`);
    // A stored conversation may date from a time when the bot had credentials.
    if (this.anonymous && !isLoopback(url)) throw new Error(NOT_LOOPBACK);
    const { credentials } = turnState.get<{ credentials: AppCredentials }>(this.ConnectorClientKey);
    const token = this.anonymous ? undefined : await credentials.getToken();
    return this.connector.call({ method, url, token, body: activity && JSON.stringify(activity) });
  }
}

function isPosted({ type, channelId }: Partial<Activity>): boolean {
  return type === 'trace' ? channelId === 'emulator' : type !== 'delay' && type !== 'invokeResponse';
}

function missingFrom({ channelId, conversation, from }: Partial<Activity>): string | undefined {
  const needed = { channelId, 'conversation.id': conversation?.id, 'from.id': from?.id };
  return Object.entries(needed).find(([, value]) => typeof value !== 'string' || value === '')?.[0];
}

function withDates(activity: Activity): Activity {
  for (const field of ['timestamp', 'localTimestamp', 'expiration'] as const) {
    if (typeof activity[field] === 'string') activity[field] = new Date(activity[field]);
  }
  return activity;
}

/** The signing keys could not be fetched, which is no fault of the token. */
function isOutage(error: unknown): boolean {
  const { name, statusCode } = error as { name?: string; statusCode?: number };
  return name === 'FetchError' || statusCode === 500;
}

function refusal(status: number, message: string): InvokeResponse {
  return { status, body: { error: { message } } };
}
