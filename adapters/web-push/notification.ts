/** What the desk's service worker is sent, encrypted for its browser alone. */
export interface DeskNotification {
  readonly title: string;
  readonly body: string;
  /** A second notification with the same tag takes the first one's place. */
  readonly tag: string;
  /** It stays on screen until it is dismissed. */
  readonly urgent: boolean;
}
