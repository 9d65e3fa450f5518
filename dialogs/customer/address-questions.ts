import type { OrderReading } from '../../judge/understanding.js';
import { missingFromLabel } from '../../shop/draft.js';
import type { Terms } from '../../shop/order/index.js';
import { hasZones } from '../../shop/zones.js';
import { orderOf } from '../../turn/hearing/hear.js';
import type { Offer } from '../../turn/open-question.js';
import type { Turn } from '../../turn/turn.js';
import { sentences, type Voice } from '../wording/voice.js';
import type { Asking } from './time-offers.js';

/** Where an order is to go, and to whom. */

export async function askAddress(turn: Turn, voice: Voice, { draft, quote }: Terms): Promise<Asking> {
  const { words, selling } = voice;
  const { shop } = turn;
  const last = await lastLabel(turn, draft.post);
  const again = last.address
    ? [
        {
          label: words.buttons.sameAddress,
          task: orderOf(draft.lines, { ...last, ...definedOf(draft), byPost: draft.post }),
        },
      ]
    : [];
  const question = draft.post
    ? sentences(
        selling.soFar(voice.lines(quote.lines), voice.money(quote.total)),
        selling.askLabel(missingFromLabel(draft)),
      )
    : hasZones(shop)
      ? selling.askPinOrAddress
      : words.askAddress;
  return {
    text: sentences(question, last.address && words.lastTime(Object.values(last).filter(Boolean).join(' '))),
    offers: [...again, ...otherWays(voice, draft).map(({ offer }) => offer)],
    yes: again[0]?.task,
  };
}

type Label = Pick<OrderReading, 'recipient' | 'address' | 'phone'>;

/** What the customer has said this time beats what they said last time. */
function definedOf({ recipient, phone }: Label): Label {
  return { ...(recipient && { recipient }), ...(phone && { phone }) };
}

/** What the shop has on file is not shown to a group (P11). */
async function lastLabel({ isGroup, person, customerOrders }: Turn, isParcel: boolean | undefined): Promise<Label> {
  const address = isGroup ? undefined : person.profile.address;
  if (!address || !isParcel) return { address };
  const last = (await customerOrders.orders()).find(({ draft }) => draft.address === address)?.draft;
  return { recipient: last?.recipient, address, phone: last?.phone };
}

/** It is asked once. Any answer but a pin leaves the fee to the owner. */
export function askPin({ selling }: Voice): Asking {
  const goOn = { kind: 'draft' } as const;
  return { text: selling.askPin, offers: [{ label: selling.buttons.noPin, task: goOn }], no: goOn };
}

/** The shop's ways of handing an order over, but for the one that the draft has. */
export function otherWays(voice: Voice, { lines, delivery, post }: Terms['draft']): { way: string; offer: Offer }[] {
  const { shop, words, selling } = voice;
  const ways: [unknown, string, string, Partial<OrderReading>][] = [
    [shop.pickup && delivery, selling.ways.pickup, words.buttons.pickup, { handover: 'pickup' }],
    [
      shop.delivery && (!delivery || post),
      selling.ways.delivery,
      words.buttons.deliver,
      { handover: 'delivery', byPost: false },
    ],
    [shop.post && !post, selling.ways.post, selling.buttons.post, { handover: 'delivery', byPost: true }],
  ];
  return ways.flatMap(([isOpen, way, label, reading]) =>
    isOpen ? { way, offer: { label, task: orderOf(lines, reading) } } : [],
  );
}
