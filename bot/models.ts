import type { Deployment } from '../adapters/azure-openai/deployment.js';
import type { JevJudge } from '../adapters/jev/judge.js';
import type { Clock, ResolverContext } from '../turn/context.js';
import type { Logger } from '../turn/log.js';
import type { ModelTask } from '../turn/models.js';
import { namedDeployments, readModelSettings, type ModelSettings } from './model-settings.js';
import type { Environment } from './settings.js';

const ENTRA_SCOPE = 'https://ai.azure.com/.default';
/** What Azure's portals show after the host: nothing, an Azure OpenAI path, or a Foundry project or its models. */
const AZURE_PATH = /^\/((openai|models|api\/projects)(\/.*)?)?$/;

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
  return origin + (AZURE_PATH.test(pathname) ? '/openai/v1' : pathname);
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
