import { z } from 'zod';
import type { DeploymentSettings } from '../adapters/azure-openai/deployment.js';
import { MODEL_DEADLINE_MS, type ModelTask } from '../turn/models.js';
import { parseSettings, url, whole, type Environment } from './settings.js';

/** The machine's Entra ID token is sent to these alone. */
const TRUSTED_HOST = /\.(azure\.com|azure-api\.net)$|^(localhost|127\.0\.0\.1|\[::1\])$/;
const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high'] as const;

const address = url('an address').optional();
const key = z
  .string()
  .regex(/^[!-~]+$/, 'must be the key alone, with no spaces')
  .optional();
const price = z
  .string()
  .regex(/^\d+(\.\d+)? ?\/ ?\d+(\.\d+)?$/, 'must be US dollars for a million input/output tokens, such as 0.40/1.60')
  .transform((text) => text.split('/').map(Number) as [number, number])
  .optional();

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
  MODEL_TIMEOUT_MS: whole(100, MODEL_DEADLINE_MS).default(MODEL_DEADLINE_MS),
});

export type ModelSettings = z.infer<typeof schema>;

export function readModelSettings(environment: Environment): ModelSettings {
  return parseSettings(environment, schema, mismatches);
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

export function namedDeployments(settings: ModelSettings): [ModelTask, DeploymentSettings][] {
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
