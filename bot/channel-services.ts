import { plainText } from '../adapters/fitting.js';
import type { Channel } from '../turn/channel.js';
import type { ResolverContext } from '../turn/context.js';

export const MAX_IMAGE_BYTES = 10 * 1024 * 1024;

/** What Resolvers may ask of a Channel in the middle of a turn. A failure is just no answer. */
export function channelServices(channelOf: (id: string) => Channel | undefined): ResolverContext['channels'] {
  return {
    textOf: plainText,
    async photo(channel, source) {
      const bytes = await channelOf(channel)
        ?.fetchImage?.(source, MAX_IMAGE_BYTES)
        .catch(() => undefined);
      return bytes && (await import('../adapters/promptpay/slip.js')).readPhoto(bytes);
    },
    async nameOf(channel, userId, route) {
      return channelOf(channel)
        ?.nameOf?.(userId, route)
        .catch(() => undefined);
    },
    showWorking(channel, route) {
      channelOf(channel)
        ?.showWorking?.(route)
        .catch(() => undefined);
    },
  };
}
