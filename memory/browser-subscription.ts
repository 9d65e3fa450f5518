/** Where one browser takes notifications, as its PushManager gives it. */
export interface BrowserSubscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

/** The bot's own key pair (VAPID). A subscription takes notifications only from the key that it was made for. */
export interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}
