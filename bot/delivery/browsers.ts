import { plainText } from '../../adapters/fitting.js';
import type { DeskNotification } from '../../adapters/web-push/notification.js';
import type { WebPushSender } from '../../adapters/web-push/sender.js';
import type { DeskAlerts, Subscribing } from '../../adapters/web/alert-routes.js';
import { Voice } from '../../dialogs/wording/voice.js';
import type { BrowserSubscription, PushKeys } from '../../memory/browser-subscription.js';
import type { OutboxRow } from '../../memory/store/rows.js';
import { SESSION_MS } from '../../memory/store/tokens.js';
import { faultOf } from '../../turn/log.js';
import type { DeliveryServices } from './services.js';

/** A push service takes 4 KB, and a Thai letter is three bytes. */
const MAX_LENGTH = { title: 60, body: 600 };

/**
 * The browsers in which the team have turned alerts on. A subscription is kept on its desk session, so it ends with
 * that: at sign-out, on revoking or erasure, and when the desk has not been opened for as long as a session lasts.
 */
export class Browsers implements DeskAlerts {
  constructor(
    private readonly services: DeliveryServices,
    private readonly sender: WebPushSender,
  ) {}

  async publicKey(): Promise<string> {
    return (await this.keys()).publicKey;
  }

  async subscribe(secret: string, subscription: BrowserSubscription): Promise<Subscribing> {
    const { store, context } = this.services;
    const now = context.clock();
    if (!this.sender.trusts(subscription.endpoint)) return 'unknown_service';
    const session = await store.read((db) => db.tokens.valid(secret, ['session'], now));
    const member = (await store.shopState()).pairings.get(session?.personId ?? '');
    if (!session || !member) return 'refused';
    // The first notification shows its owner, and us, that the way works.
    if (JSON.stringify(session.subscription) !== JSON.stringify(subscription)) {
      const hello = this.notification('alerts-on', new Voice(context.shop(), member.language, now).delivery.alertsOn);
      if ((await this.sender.send(subscription, hello, await this.keys())) !== 'accepted') return 'refused';
    }
    await store.write((db) => db.tokens.subscribe(session.id, subscription, now + SESSION_MS));
    return 'subscribed';
  }

  async unsubscribe(secret: string): Promise<void> {
    await this.services.store.write((db) => db.tokens.unsubscribeSession(secret));
  }

  /** Gives whether a push service took it for any of the recipient's browsers. Never rejects. */
  ring(alert: OutboxRow): Promise<boolean> {
    return this.notify(alert).catch((error: unknown) => {
      this.services.log.error(faultOf(error), 'No browser was notified');
      return false;
    });
  }

  private async notify({ id, recipientId = '', replies, urgency }: OutboxRow): Promise<boolean> {
    const { store, context, log } = this.services;
    const subscriptions = await store.read((db) => db.tokens.subscriptionsOf(recipientId, context.clock()));
    if (subscriptions.length === 0) return false;
    // A lock screen shows the first lines, so the news comes before its ticket.
    const lines = replies.flatMap(({ text, card }) => [text, card && plainText({ text: '', card })]);
    const notification = this.notification(id, lines.filter(Boolean).join('\n'), urgency === 'alarm');
    const keys = await this.keys();
    const outcomes = await Promise.all(
      subscriptions.map(async (subscription) => {
        const outcome = await this.sender.send(subscription, notification, keys);
        if (outcome === 'gone') await store.write((db) => db.tokens.unsubscribe(subscription.endpoint));
        if (outcome === 'failed') log.warn({ reason: 'its push service failed' }, 'A browser was not notified');
        return outcome;
      }),
    );
    return outcomes.includes('accepted');
  }

  private notification(tag: string, text: string, urgent = false): DeskNotification {
    const title = this.services.context.shop().name.slice(0, MAX_LENGTH.title).toWellFormed();
    return { title, body: text.slice(0, MAX_LENGTH.body).toWellFormed(), tag, urgent };
  }

  /** Made on first use. Of replicas that race, the first to write wins. */
  private async keys(): Promise<PushKeys> {
    const { store } = this.services;
    const kept = await store.read((db) => db.settings.pushKeys());
    if (kept) return kept;
    const made = await this.sender.makeKeys();
    return store.write((db) => db.settings.keepFirstPushKeys(made));
  }
}
