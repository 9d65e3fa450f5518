import {
  CallerIdConstants,
  ConfigurationBotFrameworkAuthentication,
  ConfigurationServiceClientCredentialFactory,
  type Activity,
} from 'botbuilder';
import {
  AuthenticationConstants,
  type AuthenticateRequestResult,
  type ClaimsIdentity,
  type ConnectorClient,
  type ConnectorFactory,
  type ServiceClientCredentialsFactory,
  type UserTokenClient,
} from 'botframework-connector';
import { LRUCache } from 'lru-cache';

const APP_TYPES = ['SingleTenant', 'UserAssignedMsi', 'MultiTenant'];
const REMEMBERED = 500;
/** A token is checked again this often, and in any case when it expires. */
const VERIFIED_FOR_MS = 5 * 60_000;

export interface BotFrameworkSettings {
  readonly appId?: string;
  readonly appPassword?: string;
  /** `SingleTenant`, `UserAssignedMsi` or, by default, `MultiTenant`. */
  readonly appType?: string;
  readonly tenantId?: string;
}

/** What takes the place of Microsoft's sign-in services, for a test. */
export interface Authority {
  readonly openIdMetadataUrl: string;
  readonly credentials?: ServiceClientCredentialsFactory;
}

/** The SDK's authentication, remembering what it would otherwise verify or build again on every turn. */
export class Authentication extends ConfigurationBotFrameworkAuthentication {
  private readonly verified = new LRUCache<string, AuthenticateRequestResult>({ max: REMEMBERED });
  private readonly connectors = new LRUCache<string, ConnectorClient>({ max: REMEMBERED });
  private userTokens?: UserTokenClient;

  constructor(settings: BotFrameworkSettings, authority?: Authority) {
    const configuration = configurationFrom(settings);
    super(
      { ...configuration, ...(authority && endpointsOf(authority)) },
      authority?.credentials ?? new ConfigurationServiceClientCredentialFactory(configuration),
    );
  }

  override async authenticateRequest(activity: Activity, authHeader: string): Promise<AuthenticateRequestResult> {
    // Everything that the SDK's verdict depends on.
    const key = JSON.stringify([authHeader, activity.channelId, activity.serviceUrl, activity.recipient?.role]);
    const known = this.verified.get(key);
    if (known) return known;

    const fresh = await super.authenticateRequest(activity, authHeader);
    const result = { ...fresh, connectorFactory: this.createConnectorFactory(fresh.claimsIdentity) };
    const expiresAt = Number(fresh.claimsIdentity.getClaimValue('exp') ?? Infinity) * 1000;
    const ttl = Math.min(VERIFIED_FOR_MS, Math.floor(expiresAt - Date.now()));
    if (ttl > 0) this.verified.set(key, result, { ttl });
    return result;
  }

  // The bot has one app id, so its clients are the same for every identity that passed.
  override createConnectorFactory(identity: ClaimsIdentity): ConnectorFactory {
    return {
      create: async (serviceUrl, audience) => {
        const key = `${audience} ${serviceUrl}`;
        const known = this.connectors.get(key);
        if (known) return known;
        const client = await super.createConnectorFactory(identity).create(serviceUrl, audience);
        this.connectors.set(key, client);
        return client;
      },
    };
  }

  override async createUserTokenClient(identity: ClaimsIdentity): Promise<UserTokenClient> {
    return (this.userTokens ??= await super.createUserTokenClient(identity));
  }
}

function configurationFrom({ appId, appPassword, appType, tenantId }: BotFrameworkSettings): Record<string, string> {
  const type = APP_TYPES.find((known) => known.toLowerCase() === (appType || 'MultiTenant').toLowerCase());
  if (!type) throw new Error(`MicrosoftAppType is "${appType}". Set it to one of ${APP_TYPES.join(', ')}.`);
  if (!appId) {
    // A template may name a type and leave the rest blank; a stray password means that sign-in was intended.
    if (!appPassword) return {};
    throw new Error('MicrosoftAppPassword is set without MicrosoftAppId. Set both, or neither to work locally.');
  }
  if (type !== 'MultiTenant' && !tenantId) {
    throw new Error(
      `MicrosoftAppTenantId is missing, and ${type} needs it. Copy it from the bot's Configuration page.`,
    );
  }
  if (type === 'UserAssignedMsi' && appPassword) {
    throw new Error('MicrosoftAppPassword is set, but a managed identity has no password. Remove it.');
  }
  if (type !== 'UserAssignedMsi' && !appPassword) {
    throw new Error("MicrosoftAppPassword is missing. Create a client secret in the app's registration.");
  }
  return {
    MicrosoftAppType: type,
    MicrosoftAppId: appId,
    MicrosoftAppPassword: appPassword ?? '',
    MicrosoftAppTenantId: tenantId ?? '',
  };
}

/** The SDK takes all of its endpoints or none. */
function endpointsOf({ openIdMetadataUrl }: Authority): Record<string, string> {
  return {
    ToBotFromChannelOpenIdMetadataUrl: openIdMetadataUrl,
    ToBotFromEmulatorOpenIdMetadataUrl: openIdMetadataUrl,
    ToBotFromChannelTokenIssuer: AuthenticationConstants.ToBotFromChannelTokenIssuer,
    ToChannelFromBotLoginUrl: AuthenticationConstants.ToChannelFromBotLoginUrl,
    ToChannelFromBotOAuthScope: AuthenticationConstants.ToChannelFromBotOAuthScope,
    OAuthUrl: AuthenticationConstants.OAuthUrl,
    CallerId: CallerIdConstants.PublicAzureChannel,
  };
}
