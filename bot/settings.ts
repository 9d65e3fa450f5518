import { z } from 'zod';

export const url = (what: string): z.ZodURL =>
  z.url({ protocol: /^https?$/, error: `must be ${what}, starting with https://` });
export const whole = (least: number, most: number): z.ZodCoercedNumber => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
};

const APP_TYPES = ['SingleTenant', 'UserAssignedMsi', 'MultiTenant'] as const;

const schema = z.object({
  PORT: whole(0, 65_535).default(3978),
  HOST: z.string().optional(),
  LOCAL_PORT: whole(0, 65_535).optional(),
  SETUP_PORT: whole(0, 65_535).optional(),
  PUBLIC_URL: url('the address at which the bot is reached').optional(),
  DATABASE_URL: z
    .string()
    .regex(/^(mysql:\/\/.+\/.+|sqlite:.+)$/, 'must be mysql://USER:PASSWORD@HOST/DATABASE or sqlite:PATH')
    .optional(),
  LOG_LEVEL: z.enum(['info', 'warn', 'error', 'silent'], 'must be info, warn, error or silent').default('info'),
  MESSAGES_PER_MINUTE: whole(1, 1_000_000).optional(),
  METRICS_TOKEN: z.string().min(16, 'must be at least 16 characters').optional(),
  LINE_CHANNEL_SECRET: z.string().optional(),
  LINE_CHANNEL_ACCESS_TOKEN: z.string().optional(),
  LINE_API_BASE_URL: url('an address').optional(),
  MicrosoftAppId: z.string().optional(),
  MicrosoftAppPassword: z.string().optional(),
  MicrosoftAppType: z
    .string()
    .transform((type) => APP_TYPES.find((known) => known.toLowerCase() === type.toLowerCase()))
    .pipe(z.enum(APP_TYPES, `must be ${APP_TYPES.join(', ')} or empty`))
    .optional(),
  MicrosoftAppTenantId: z.string().optional(),
});

export type Settings = z.infer<typeof schema>;
export type Environment = Readonly<Record<string, string | undefined>>;

export function readSettings(environment: Environment): Settings {
  return parseSettings(environment, schema, missingPartners);
}

/** Throws an error that names each bad setting and its fix, and never its value. A blank setting is an absent one. */
export function parseSettings<Parsed>(
  environment: Environment,
  shape: z.ZodType<Parsed>,
  mismatches: (settings: Parsed) => string[],
): Parsed {
  const set = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = shape.safeParse(Object.fromEntries(set));
  const problems = parsed.success
    ? mismatches(parsed.data)
    : parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
  if (parsed.success && problems.length === 0) return parsed.data;
  throw new Error(
    `Check these settings, in the environment or in .env:\n${problems.map((problem) => `  ${problem}`).join('\n')}`,
  );
}

function missingPartners(settings: Settings): string[] {
  const { MicrosoftAppId: appId, MicrosoftAppType: type } = settings;
  const needs: [when: unknown, because: string, name: keyof Settings][] = [
    [settings.LINE_CHANNEL_SECRET, 'LINE_CHANNEL_SECRET', 'LINE_CHANNEL_ACCESS_TOKEN'],
    [settings.MicrosoftAppPassword, 'MicrosoftAppPassword', 'MicrosoftAppId'],
    [appId && type !== 'UserAssignedMsi', 'MicrosoftAppId', 'MicrosoftAppPassword'],
    [appId && type && type !== 'MultiTenant', `MicrosoftAppType ${type}`, 'MicrosoftAppTenantId'],
  ];
  return needs
    .filter(([when, , name]) => when && !settings[name])
    .map(([, because, name]) => `${name} is missing, and ${because} needs it. Set both or neither.`);
}

/** Strangers can reach the bot through a real channel, so whatever trusts the local machine must be off. */
export function hasRealChannel(settings: Settings): boolean {
  return Boolean(settings.LINE_CHANNEL_SECRET ?? settings.MicrosoftAppId);
}
