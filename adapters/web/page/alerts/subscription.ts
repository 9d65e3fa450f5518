import { get, post } from '../server.js';

/** `needsHomeScreen`: an iPhone or iPad offers notifications only to a page that was opened from there. */
export type AlertState = 'on' | 'off' | 'failed' | 'denied' | 'needsHomeScreen' | 'unsupported';

const WORKER = 'service-worker.js';

declare const trustedTypes: { createPolicy(name: string, rules: object): { createScriptURL(url: string): string } };

// The desk's content security policy lets no plain string name a script.
const workerUrl =
  'trustedTypes' in window
    ? trustedTypes.createPolicy('desk-worker', { createScriptURL: () => WORKER }).createScriptURL(WORKER)
    : WORKER;

function obstacle(): AlertState | undefined {
  if ('serviceWorker' in navigator && 'PushManager' in window)
    return Notification.permission === 'denied' ? 'denied' : undefined;
  // Only Safari on a phone or tablet has this property, and it is false outside the home screen.
  return 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0
    ? 'needsHomeScreen'
    : 'unsupported';
}

async function pushManager(): Promise<PushManager> {
  await navigator.serviceWorker.register(workerUrl);
  return (await navigator.serviceWorker.ready).pushManager;
}

async function tellServer(subscription: PushSubscription): Promise<AlertState> {
  return (await post('alerts/subscribe', subscription.toJSON())).ok ? 'on' : 'failed';
}

/** How things stand. A subscription that this browser holds is renewed with the bot, which may have lost it. */
export async function renewAlerts(): Promise<AlertState> {
  try {
    const subscription = !obstacle() && (await (await pushManager()).getSubscription());
    return subscription ? await tellServer(subscription) : (obstacle() ?? 'off');
  } catch {
    return 'failed';
  }
}

/** Call it from a tap: browsers ask for permission only then. */
export async function turnAlertsOn(): Promise<AlertState> {
  try {
    if ((await Notification.requestPermission()) !== 'granted') return obstacle() ?? 'off';
    const [manager, key] = await Promise.all([pushManager(), get<{ publicKey: string }>('alerts/key')]);
    if (!key.ok) return 'failed';
    // One that is left over may be for another key, or one that its push service has ended.
    await (await manager.getSubscription())?.unsubscribe();
    return await tellServer(
      await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key.value.publicKey }),
    );
  } catch {
    return 'failed';
  }
}

export async function turnAlertsOff(): Promise<AlertState> {
  if (!(await post('alerts/unsubscribe')).ok) return 'on';
  await (await (await pushManager()).getSubscription())?.unsubscribe();
  return 'off';
}
