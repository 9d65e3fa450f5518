import type { AlertOptions } from '../../dialogs/alerts.js';
import type { Voice } from '../../dialogs/wording/voice.js';
import type { Reply } from '../../memory/messages.js';
import type { Store } from '../../memory/store/store.js';
import type { Channel } from '../../turn/channel.js';
import type { ResolverContext } from '../../turn/context.js';
import type { Logger } from '../../turn/log.js';
import type { Meter } from '../turns/meter.js';

/** What the parts of the Courier work with. */
export interface DeliveryServices {
  readonly context: Pick<ResolverContext, 'clock' | 'shop'>;
  readonly store: Store;
  readonly channelOf: (id: string) => Channel | undefined;
  /** Tells the team of trouble with delivery itself. */
  readonly announce: (compose: (voice: Voice) => Reply, options: AlertOptions) => Promise<void>;
  readonly log: Logger;
  readonly meter: Meter;
}
