import { z } from 'zod';
import type { Deployment, DeploymentSettings } from '../adapters/azure-openai/deployment.js';
import type { JevJudge } from '../adapters/jev/judge.js';
import type { Clock, ResolverContext } from '../memory/context.js';
import { MODEL_DEADLINE_MS, type ModelTask } from '../memory/models.js';
import type { Logger } from './log.js';
import type { Environment } from './settings.js';

const ENTRA_SCOPE = 'https://cognitiveservices.azure.com/.default';
/** The machine's Entra ID token is sent to these alone. */
const TRUSTED_HOST = /\.(azure\.com|azure-api\.net)$|^(localhost|127\.0\.0\.1|\[::1\])$/;
const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high'] as const;

const address = z.url({ protocol: /^https?$/, error: 'must be an address, starting with https://' }).optional();
const key = z
  .string()
  .regex(/^[!-~]+$/, 'must be the key alone, with no spaces')
  .optional();
const price = z
  .string()
  .regex(/^\d+(\.\d+)? ?\/ ?\d+(\.\d+)?$/, 'must be US dollars for a million input/output tokens, such as 0.40/1.60')
  .transform((text) => text.split('/').map(Number) as [number, number])
  .optional();
const timeoutError = `must be a whole number from 100 to ${MODEL_DEADLINE_MS}`;

const schema = z.object({
  AZURE_OPENAI_ENDPOINT: address,
  AZURE_OPENAI_API_KEY: key,
  AZURE_OPENAI_DEPLOYMENT: z.string().optional(),
  AZURE_OPENAI_PRICE: price,
  AZURE_OPENAI_REASONING_EFFORT: z.enum(EFFORTS, `must be ${EFFORTS.join(', ')} or empty`).optional(),
  AZURE_OPENAI_EXTRACT_DEPLOYMENT: z.string().optional(),
  AZURE_OPENAI_EXTRACT_PRICE: price,
  AZURE_OPENAI_WORD_DEPLOYMENT: z.string().optional(),
  AZURE_OPENAI_WORD_PRICE: price,
  TYPESAFE_API_KEY: key,
  TYPESAFE_BASE_URL: address,
  TYPESAFE_DEFAULT_MODEL: z.string().optional(),
  MODEL_TIMEOUT_MS: z.coerce
    .number(timeoutError)
    .pipe(z.int(timeoutError).min(100, timeoutError).max(MODEL_DEADLINE_MS, timeoutError))
    .default(MODEL_DEADLINE_MS),
});

type ModelSettings = z.infer<typeof schema>;

export interface ModelServices {
  readonly log: Logger;
  readonly clock: Clock;
  /** Default: the identity that @azure/identity finds on this machine. */
  readonly entraToken?: () => Promise<string>;
}

/** The models that the settings name. No SDK is loaded for one that they do not. */
export async function modelsFrom(
  environment: Environment,
  services: ModelServices,
): Promise<Pick<ResolverContext, 'model' | 'remoteJudge'>> {
  const { deployments, jev } = await outsideServices(environment, services);
  if (deployments.size === 0) return { remoteJudge: jev };
  const { AzureOpenAiModel } = await import('../adapters/azure-openai/model.js');
  return { model: new AzureOpenAiModel(deployments, services.clock, services.log), remoteJudge: jev };
}

export async function outsideServices(
  environment: Environment,
  services: ModelServices,
): Promise<{ deployments: ReadonlyMap<ModelTask, Deployment>; jev: JevJudge | undefined }> {
  const settings = readModelSettings(environment);
  return { deployments: await deploymentsOf(settings, services), jev: await jevOf(settings, services) };
}

/** Throws an error that names each bad setting and its fix, and never its value. */
function readModelSettings(environment: Environment): ModelSettings {
  const names = Object.keys(schema.shape);
  const { data, error } = schema.safeParse(
    Object.fromEntries(names.map((name) => [name, environment[name]?.trim() || undefined])),
  );
  const problems = data ? mismatches(data) : error.issues.map(({ path, message }) => `${path.join()} ${message}.`);
  if (data && problems.length === 0) return data;
  throw new Error(['Check these settings, in the environment or in .env:', ...problems].join('\n  '));
}

function mismatches(settings: ModelSettings): string[] {
  const { AZURE_OPENAI_ENDPOINT: endpoint, AZURE_OPENAI_API_KEY: apiKey } = settings;
  const hasDeployment = namedDeployments(settings).length > 0;
  if (!endpoint)
    return hasDeployment || apiKey ? ['AZURE_OPENAI_ENDPOINT is missing, and a key or a deployment needs it.'] : [];
  if (!hasDeployment) return ['AZURE_OPENAI_DEPLOYMENT is missing, and AZURE_OPENAI_ENDPOINT needs it.'];
  if (apiKey || TRUSTED_HOST.test(new URL(endpoint).hostname)) return [];
  return ['AZURE_OPENAI_API_KEY is missing, and Entra ID is only for Azure. If the server needs no key, set any text.'];
}

function namedDeployments(settings: ModelSettings): [ModelTask, DeploymentSettings][] {
  const reasoningEffort = settings.AZURE_OPENAI_REASONING_EFFORT;
  const answer = { name: settings.AZURE_OPENAI_DEPLOYMENT, price: settings.AZURE_OPENAI_PRICE, reasoningEffort };
  const steps = [
    ['answer', answer.name, answer.price],
    ['extract', settings.AZURE_OPENAI_EXTRACT_DEPLOYMENT, settings.AZURE_OPENAI_EXTRACT_PRICE],
    ['word', settings.AZURE_OPENAI_WORD_DEPLOYMENT, settings.AZURE_OPENAI_WORD_PRICE],
  ] as const;
  return steps.flatMap(([task, name, price]): [ModelTask, DeploymentSettings][] =>
    name ? [[task, { ...(name === answer.name && answer), name, ...(price && { price }) }]] : [],
  );
}

async function deploymentsOf(settings: ModelSettings, services: ModelServices): Promise<Map<ModelTask, Deployment>> {
  if (!settings.AZURE_OPENAI_ENDPOINT) return new Map();
  const { Deployment } = await import('../adapters/azure-openai/deployment.js');
  const connection = {
    baseUrl: baseUrlOf(settings.AZURE_OPENAI_ENDPOINT),
    credential: settings.AZURE_OPENAI_API_KEY ?? services.entraToken ?? (await machineIdentity()),
    deadlineMs: settings.MODEL_TIMEOUT_MS,
  };
  return new Map(namedDeployments(settings).map(([task, named]) => [task, new Deployment(connection, named)]));
}

/** A bare host, or any of the addresses that Azure's portal shows, means its v1 API. Another path is a base URL. */
function baseUrlOf(endpoint: string): string {
  const { origin, pathname } = new URL(endpoint);
  return origin + (/^\/(openai(\/.*)?)?$/.test(pathname) ? '/openai/v1' : pathname);
}

async function machineIdentity(): Promise<() => Promise<string>> {
  const { DefaultAzureCredential, getBearerTokenProvider } = await import('@azure/identity');
  return getBearerTokenProvider(new DefaultAzureCredential(), ENTRA_SCOPE);
}

async function jevOf(settings: ModelSettings, { clock, log }: ModelServices): Promise<JevJudge | undefined> {
  const {
    TYPESAFE_API_KEY: apiKey,
    TYPESAFE_BASE_URL: baseUrl = 'https://api.typesafe.ai',
    TYPESAFE_DEFAULT_MODEL: model = 'jev-latest',
    MODEL_TIMEOUT_MS: deadlineMs,
  } = settings;
  if (!apiKey) return undefined;
  const { JevJudge } = await import('../adapters/jev/judge.js');
  return new JevJudge({ apiKey, baseUrl, model, deadlineMs }, clock, log);
}
