export interface LineSettings {
  readonly channelSecret: string;
  readonly channelAccessToken: string;
  /** Replaces both api.line.me and api-data.line.me. */
  readonly apiBaseUrl?: string;
  /** How long to wait for LINE to answer a call. Default: 10,000. */
  readonly timeoutMs?: number;
  /** Epoch milliseconds. */
  readonly now?: () => number;
}
