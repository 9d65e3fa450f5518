import type { Attachment } from 'botbuilder';
import type { Route } from '../../memory/messages.js';

/** Hosts that serve a pasted image only to the bot's token. */
const TOKEN_HOSTS = /^smba\.trafficmanager\.net$|\.asm\.skype\.com$/;
/** Hosts whose links carry their own authority. Anybody can rent a SharePoint name, so these never see the token. */
const OPEN_HOSTS = /\.(sharepoint|botframework)\.com$/;

const TEAMS_FILE = 'application/vnd.microsoft.teams.file.download.info';

/** An image's `source`, as JSON. */
export interface ImageSource {
  readonly url: string;
  readonly route: Route;
}

export type Access = 'inline' | 'with-token' | 'open';

export function imageUrlOf({ contentType, contentUrl, content }: Attachment): string | undefined {
  const isImageFile = contentType === TEAMS_FILE && /^(png|jpe?g|gif|webp)$/i.test(content?.fileType);
  const url: unknown = isImageFile ? content.downloadUrl : contentType.startsWith('image/') && contentUrl;
  return typeof url === 'string' ? url : undefined;
}

/** How the image may be fetched; undefined when its sender could be pointing the bot at anything. */
export function accessTo({ url, route }: ImageSource): Access | undefined {
  const target = URL.parse(url);
  if (target?.protocol === 'data:') return 'inline';
  if (!target || !/^https?:$/.test(target.protocol)) return undefined;
  if (target.origin === URL.parse(String(route.serviceUrl))?.origin) return 'with-token';
  if (target.protocol !== 'https:' || target.port) return undefined;
  if (TOKEN_HOSTS.test(target.hostname)) return 'with-token';
  return OPEN_HOSTS.test(target.hostname) ? 'open' : undefined;
}
