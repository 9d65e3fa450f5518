import type { DeskNotification } from '../../../web-push/notification.js';

/** Shows alerts while the desk is closed. It caches nothing, so no customer's data rests on the phone. */

interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: WorkerEvent;
  push: WorkerEvent & { readonly data: { json(): DeskNotification } | null };
  notificationclick: WorkerEvent & { readonly notification: Notification };
}

// TypeScript's own types for workers cannot share a project with the pages'.
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    matchAll(options: {
      type: 'window';
      includeUncontrolled: true;
    }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
};

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener('push', (event) => {
  if (!event.data) return;
  const { title, body, tag, urgent } = event.data.json();
  const options = { body, tag, icon: 'assets/icon-192.png', requireInteraction: urgent };
  event.waitUntil(self.registration.showNotification(title, options));
});

// Opening the desk is what tells the bot that the alert was seen.
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showDesk());
});

async function showDesk(): Promise<void> {
  const { scope } = self.registration;
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (windows.find(({ url }) => url.startsWith(scope))?.focus() ?? self.clients.openWindow(scope));
}
