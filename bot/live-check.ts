import { z } from 'zod';
import type { Deployment } from '../adapters/azure-openai/deployment.js';
import type { JevJudge } from '../adapters/jev/judge.js';
import { SILENT } from '../turn/log.js';
import { outsideServices, type ModelServices } from './models.js';
import { readSettings, type Environment, type Settings } from './settings.js';

const PATIENCE_MS = 10_000;
const BOT_SCOPE = 'https://api.botframework.com/.default';

export interface Finding {
  readonly service: string;
  readonly status: 'ok' | 'failed' | 'off';
  /** Our own words, so never a secret. */
  readonly detail: string;
}

type Result = Omit<Finding, 'service'>;

/** What takes the place of Microsoft's sign-in services, for a test. */
export interface SignIn extends Pick<ModelServices, 'entraToken'> {
  readonly authorityUrl?: string;
  readonly managedToken?: (appId: string) => Promise<unknown>;
}

const ok = (detail: string): Result => ({ status: 'ok', detail });
const failed = (detail: string): Result => ({ status: 'failed', detail });
const off = (setting: string): Result => ({ status: 'off', detail: `${setting} is not set.` });

/** One harmless request to each configured service. No message is sent to anybody, and nothing of the shop's leaves. */
export async function checkLive(environment: Environment, signIn: SignIn = {}): Promise<Finding[]> {
  const settings = readSettings(environment);
  const { deployments, jev } = await outsideServices(environment, { log: SILENT, clock: Date.now, ...signIn });
  const distinct = [...new Map([...deployments.values()].map((one) => [one.settings.name, one]))];
  const models = distinct.map(([name, deployment]) => [`Azure OpenAI (${name})`, tryModel(deployment)] as const);
  const checks = [
    ['LINE', tryLine(settings)],
    ['Bot Framework', tryBotFramework(settings, signIn)],
    ...(models.length > 0 ? models : [['Azure OpenAI', off('AZURE_OPENAI_ENDPOINT')] as const]),
    ['Jev', jev ? tryJev(jev) : off('TYPESAFE_API_KEY')],
  ] as const;
  return Promise.all(checks.map(async ([service, result]) => ({ service, ...(await result) })));
}

const quotaSchema = z.object({ type: z.string(), value: z.number().optional() });

async function tryLine(settings: Settings): Promise<Result> {
  const { LINE_CHANNEL_ACCESS_TOKEN: token, LINE_API_BASE_URL: base = 'https://api.line.me' } = settings;
  if (!settings.LINE_CHANNEL_SECRET) return off('LINE_CHANNEL_SECRET');
  const answer = await request(new URL('/v2/bot/message/quota', base), {
    headers: { authorization: `Bearer ${token}` },
  });
  if (!answer) return failed('LINE could not be reached. Check the network, and LINE_API_BASE_URL if it is set.');
  if (answer.status === 401 || answer.status === 403)
    return failed(
      `The token was refused (${answer.status}). Issue a new LINE_CHANNEL_ACCESS_TOKEN in the LINE Developers console.`,
    );
  const { data: quota } = quotaSchema.safeParse(answer.body);
  if (!quota)
    return failed(`LINE answered ${answer.status} with no quota. Try again, and check LINE_API_BASE_URL if it is set.`);
  const plan = quota.value === undefined ? 'no monthly limit' : `${quota.value} paid messages a month`;
  return ok(
    `The token works, with ${plan}. To try the channel secret, press Verify beside the webhook in LINE's console.`,
  );
}

/** By Entra ID's AADSTS code. */
const SIGN_IN_REMEDIES: Readonly<Record<number, string>> = {
  7000215: "MicrosoftAppPassword is wrong. Copy the client secret's value, not its id.",
  7000222: "MicrosoftAppPassword has expired. Create a new client secret in the app's registration.",
  700016: 'The tenant has no such app. Check MicrosoftAppId, MicrosoftAppType and MicrosoftAppTenantId.',
  90002: 'There is no such tenant. Check MicrosoftAppTenantId.',
};
const signInSchema = z
  .object({ access_token: z.string(), error_codes: z.array(z.number()) })
  .partial()
  .catch({});

/** Asks for the token that the bot sends its replies with. */
async function tryBotFramework(settings: Settings, signIn: SignIn): Promise<Result> {
  const { MicrosoftAppId: appId, MicrosoftAppType: type, MicrosoftAppPassword: password = '' } = settings;
  const { authorityUrl = 'https://login.microsoftonline.com', managedToken = managedIdentityToken } = signIn;
  if (!appId) return off('MicrosoftAppId');
  const signedIn = ok('The bot can sign in.');
  if (type === 'UserAssignedMsi')
    return managedToken(appId).then(
      () => signedIn,
      () =>
        failed('The managed identity gave no token. Run this on the Azure host to which MicrosoftAppId is assigned.'),
    );

  const tenant = (type === 'SingleTenant' && settings.MicrosoftAppTenantId) || 'botframework.com';
  const form = { grant_type: 'client_credentials', client_id: appId, client_secret: password, scope: BOT_SCOPE };
  const url = new URL(`/${encodeURIComponent(tenant)}/oauth2/v2.0/token`, authorityUrl);
  const answer = await request(url, { method: 'POST', body: new URLSearchParams(form) });
  if (!answer) return failed("Microsoft's sign-in service could not be reached. Check the network.");
  const { access_token: token, error_codes: [code = 0] = [] } = signInSchema.parse(answer.body);
  if (token) return signedIn;
  const cause = code ? `AADSTS${code}` : answer.status;
  return failed(SIGN_IN_REMEDIES[code] ?? `The sign-in was refused (${cause}). Check the MicrosoftApp settings.`);
}

async function managedIdentityToken(clientId: string): Promise<unknown> {
  const { ManagedIdentityCredential } = await import('@azure/identity');
  const abortSignal = AbortSignal.timeout(PATIENCE_MS);
  return new ManagedIdentityCredential({ clientId }).getToken(BOT_SCOPE, { abortSignal });
}

async function tryModel(deployment: Deployment): Promise<Result> {
  const schema = z.object({ ok: z.boolean() });
  const outcome = await deployment.ask({ task: 'answer', instructions: 'Set ok to true.', input: 'Hello.', schema });
  if (outcome.kind === 'failed') return failed(outcome.remedy);
  const unpriced = outcome.usage.microUsd === 0 ? ' Its price is not known, so the desk will show no cost for it.' : '';
  return ok(`It answers with structured output.${unpriced}`);
}

async function tryJev(jev: JevJudge): Promise<Result> {
  const outcome = await jev.ask('Is this a greeting?', 'Hello.', { yes: 'It is.', no: 'It is not.' });
  return 'version' in outcome ? ok(`It answers as ${outcome.version}.`) : failed(outcome.remedy);
}

/** Undefined when nothing answers. */
function request(url: URL, init: RequestInit): Promise<{ status: number; body: unknown } | undefined> {
  return fetch(url, { ...init, redirect: 'manual', signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    async (response) => ({ status: response.status, body: await response.json().catch(() => undefined) }),
    () => undefined,
  );
}
