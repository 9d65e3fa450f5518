import type { Label } from '../../judge/intent/labels.js';
import type { Request } from '../../judge/intent/request.js';
import type { Line } from '../../judge/line.js';
import type { Situation } from '../../judge/understanding.js';
import type { Vocabulary } from '../../judge/vocabulary.js';

export const IDLE: Situation = { lines: [], now: { date: '2027-01-06', minutes: 11 * 60 } };

type Stage = (lines: Line[], vocabulary: Vocabulary) => Partial<Situation>;

/** What may follow "@" in a heading of the examples. */
const SCENES: Record<string, Stage> = {
  idle: () => ({}),
  /** The draft's summary has been shown. */
  draft: (lines, vocabulary) => ({
    lines,
    total: totalOf(lines, vocabulary),
    asked: { about: 'confirm' },
    yesWould: 'agree',
  }),
  option: (lines, { items }) => {
    const [group = ''] = items.find(({ id }) => id === lines[0]?.item)?.groups ?? [];
    return { lines, asked: { about: 'option', line: 0, group } };
  },
  address: (lines) => ({ lines, asked: { about: 'address' } }),
  time: (lines) => ({ lines, asked: { about: 'time' } }),
  placed: (placed) => ({ placed }),
  /** The bot has just told an item's price, or that it is in stock. */
  topic: ([line]) => ({ topic: line && [line.item] }),
  /** The booking's summary has been shown. */
  booking: () => ({ asked: { about: 'booking' }, yesWould: 'agree' }),
  party: () => ({ asked: { about: 'booking', wants: 'people' } }),
  booked: () => ({ booked: true }),
  /** The bot has asked whether to cancel. */
  undo: (placed) => ({ placed, asked: { about: 'confirm' }, yesWould: 'undo' }),
};

/** Most things may be said anywhere, whatever scene their heading names. */
const ANYWHERE = 'idle idle idle idle idle idle idle draft draft placed placed topic booked option booking'.split(' ');
/** These mean something else, or nothing, outside their scenes. */
const SCENE_BOUND: Partial<Record<Label, string>> = {
  yes: 'draft draft draft booking undo',
  no: 'draft draft booking undo idle',
  enough: 'draft',
  edit: 'draft placed',
  rebooking: 'booked booked booking idle',
  cancel_booking: 'booked booked booked booking idle',
};

/** `isFirst`: an example is first said in the scene that its heading names. */
export function sceneFor(
  label: Label,
  named: string | undefined,
  isFirst: boolean,
  vocabulary: Vocabulary,
  pick: Pick,
): Situation {
  const bound = SCENE_BOUND[label]?.split(' ');
  const scene = named && (isFirst || bound || ['topic', 'option'].includes(named)) ? named : pick(bound ?? ANYWHERE);
  const stage = SCENES[scene];
  if (!stage) throw new Error(`There is no scene @${scene}. Use one of: ${Object.keys(SCENES).join(', ')}.`);
  const lines = Array.from({ length: pick([1, 1, 2]) }, () => {
    return { item: pick(vocabulary.items).id, quantity: pick([1, 1, 2]), options: [] };
  });
  return { ...IDLE, ...stage(lines, vocabulary) };
}

export type Pick = <Thing>(things: readonly Thing[]) => Thing;

/** A stand-in for the bot: the situation after a message that meant `label` and was rightly understood. */
export function situationAfter(label: Label, request: Request): Situation {
  const { situation, said, readers } = request;
  const { lines, placed, booked, asked, yesWould } = situation;
  const calm = { ...IDLE, placed, booked };
  switch (label) {
    case 'order':
    case 'edit': {
      const reading = (label === 'edit' ? request.amendment : undefined) ?? request.reading;
      if (!reading) return situation;
      const { ambiguity, handover, address } = reading;
      const drafted = { ...calm, ...SCENES.draft!([...reading.lines], readers.vocabulary) };
      const gap = ambiguity
        ? ({ about: 'which', ambiguity } as const)
        : missingOption(reading.lines, readers.vocabulary);
      const question = gap ?? (handover === 'delivery' && !address ? ({ about: 'address' } as const) : undefined);
      return question ? { ...drafted, asked: question, yesWould: undefined } : drafted;
    }
    case 'booking':
    case 'rebooking': {
      const { people, when } = request.booking.details;
      const isNew = label === 'booking' && asked?.about !== 'booking';
      const wants = isNew ? (!people && 'people') || (!when?.minutes && 'time') : undefined;
      return { ...calm, asked: { about: 'booking', ...(wants && { wants }) }, yesWould: wants ? undefined : 'agree' };
    }
    case 'yes':
      if (yesWould === 'undo') return IDLE;
      return asked?.about === 'booking'
        ? { ...calm, booked: true }
        : { ...calm, placed: lines.length > 0 ? lines : placed };
    case 'cancel':
    case 'cancel_booking':
    case 'erase':
      return asked ? calm : { ...calm, asked: { about: 'confirm' }, yesWould: 'undo' };
    case 'price':
    case 'availability':
    case 'allergens':
      return { ...situation, topic: said.mentions.items };
    default:
      return situation;
  }
}

function missingOption(lines: readonly Line[], { items, groups }: Vocabulary): Situation['asked'] {
  for (const [line, { item, options: chosen }] of lines.entries()) {
    const taken = items.find(({ id }) => id === item)?.groups ?? [];
    const open = groups.find(
      ({ id, choose, options }) =>
        taken.includes(id) && choose === 'one' && !options.some((one) => one.isDefault || chosen.includes(one.id)),
    );
    if (open) return { about: 'option', line, group: open.id };
  }
  return undefined;
}

function totalOf(lines: readonly Line[], { items }: Vocabulary): number {
  return lines.reduce(
    (sum, { item, quantity }) => sum + quantity * (items.find(({ id }) => id === item)?.price ?? 0),
    0,
  );
}
