import type { BrowserSubscription, PushKeys } from '../../memory/browser-subscription.js';
import type { DeskNotification } from './notification.js';

/** Of Chrome and its kin, Firefox, Safari and Edge. A leading dot stands for any host under that domain. */
const PUSH_SERVICES = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  '.push.services.mozilla.com',
  '.push.apple.com',
  '.notify.windows.com',
];
const TIMEOUT_MS = 5000;
/** How long a push service keeps a notification for a phone that is off. The chat has it long before. */
const KEPT_SECONDS = 60 * 60;

export interface WebPushOptions {
  /** How a push service can reach whoever runs the bot: an https or mailto address. */
  readonly contact?: string;
  /** The origin of a test's stand-in, which is then trusted like a push service. No setting supplies it. */
  readonly standIn?: string;
}

/** `gone`: the browser has ended the subscription. */
export type WebPushOutcome = 'accepted' | 'gone' | 'failed';

/** Sends notifications to the browsers' own push services, and to no other address that a page might name. */
export class WebPushSender {
  constructor(private readonly options: WebPushOptions = {}) {}

  trusts(endpoint: string): boolean {
    const url = URL.parse(endpoint);
    if (!url || url.username || url.password) return false;
    if (url.origin === this.options.standIn) return true;
    const isKnown = (host: string): boolean => (host.startsWith('.') ? url.host.endsWith(host) : url.host === host);
    return url.protocol === 'https:' && PUSH_SERVICES.some(isKnown);
  }

  async makeKeys(): Promise<PushKeys> {
    return (await import('web-push')).generateVAPIDKeys();
  }

  /** Never rejects. */
  async send(to: BrowserSubscription, notification: DeskNotification, keys: PushKeys): Promise<WebPushOutcome> {
    if (!this.trusts(to.endpoint)) return 'gone';
    try {
      const { generateRequestDetails } = await import('web-push');
      const { method, headers, body } = generateRequestDetails(to, JSON.stringify(notification), {
        // Apple refuses a request that names no contact.
        vapidDetails: { subject: this.options.contact ?? 'mailto:owner@example.com', ...keys },
        TTL: KEPT_SECONDS,
        urgency: 'high',
      });
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch(to.endpoint, {
        method,
        // `fetch` adds its own, and two are refused.
        headers: Object.entries(headers).filter(([name]) => name !== 'Content-Length'),
        body: new Uint8Array(body),
        signal,
        redirect: 'error',
      });
      await response.body?.cancel();
      if (response.ok) return 'accepted';
      return response.status === 404 || response.status === 410 ? 'gone' : 'failed';
    } catch {
      return 'failed';
    }
  }
}
