import { type Amount, findAmount } from '../facts/amount.js';
import type { FaqMatch } from '../meaning/faqs.js';
import type { OrderReading, Situation } from '../understanding.js';
import type { Line } from '../line.js';
import { chanceOf, type Odds } from './labels.js';
import { addsNote, changesLines, givesDetails, type Request } from './request.js';
import { offerIn } from './wishes/money.js';
import { MASKS } from './words.js';

/** What is known of a message besides the judges' opinions, by name. Most values are 1, and none is far from it. */
export type Evidence = Readonly<Record<string, number>>;

type Signs = Readonly<Record<string, number | boolean | undefined>>;

/** Below this chance of a booking, its details are not looked for. */
export const CONCEIVABLE = 0.01;
const LEAST_REDUCTION = 5;
/** In tokens. */
const LONGEST_OFFER = 10;
/** Cues that weigh differently in each scene. "Fine" agrees only to something that was asked. */
const SCENE_CUES = [
  'agreement',
  'opening yes',
  'denial',
  'contrast',
  'question',
  'checking',
  'want',
  'add',
  'edit',
  'absence',
  'cancel',
  'slip',
  'table',
];

/** What the rules observe. None of it decides anything: `model/decision.json` says how much each weighs. */
export function evidenceOn(request: Request, byWords: Odds): Evidence {
  const { said, situation } = request;
  const scene = sceneOf(situation);
  const cues = Object.fromEntries([...said.cues].map((cue) => [`cue: ${cue}`, 1]));
  const read = { ...named('reader', signsOfAnOrder(request)), ...named('facts', signsOfABooking(request, byWords)) };
  const inScene = [...Object.entries(read), ...SCENE_CUES.map((cue) => [`cue: ${cue}`, cues[`cue: ${cue}`]] as const)];
  return {
    always: 1,
    ...named('scene', { [scene]: true, placed: !!situation.placed, booked: situation.booked }),
    ...named('shop', { 'no menu': request.readers.vocabulary.items.length === 0 }),
    ...cues,
    ...read,
    ...named(scene, Object.fromEntries(inScene)),
    ...named('text', signsOfForm(request, byWords)),
  };
}

/** How well the shop's best row fits. */
export function evidenceOfFaq(best: FaqMatch | undefined): Evidence {
  const probability = Math.min(Math.max(best?.probability ?? 0, 0.005), 0.995);
  return { 'faq: fit': probability, 'faq: log odds': Math.log(probability / (1 - probability)) / 3 };
}

/** The one thing that the conversation is most about. */
export function sceneOf({ lines, asked, yesWould, placed, booked, topic }: Situation): string {
  if (yesWould === 'undo') return 'undoing';
  if (asked?.about === 'booking') return yesWould ? 'confirming a booking' : 'filling in a booking';
  if (asked?.about === 'confirm' || yesWould) return 'confirming';
  if (asked || lines.length > 0) return 'filling in an order';
  if (topic?.length) return 'discussing an item';
  return booked ? 'after a booking' : placed ? 'after an order' : 'idle';
}

function signsOfAnOrder(request: Request): Signs {
  const { said, situation } = request;
  const { options, groups, leftoverShare } = said.mentions;
  const { lines, placed, topic, asked } = situation;
  const mayBeRead = said.namesAnything || said.has('want') || lines.length > 0 || !!(placed ?? topic?.length ?? asked);
  const isUnasked = said.namesItem && !said.has('want', 'add', 'edit');
  return {
    item: said.namesItem,
    'item in a question': isUnasked && said.has('question') && !said.has('favour'),
    'whole name': request.spellsOutItem,
    option: options.length > 0,
    group: groups.length > 0 && options.length === 0,
    'share explained': said.namesAnything && 1 - leftoverShare,
    'all explained': said.isExplained && (said.namesAnything || said.masked.raw.includes(MASKS.n)),
    'restates the draft': request.restatesDraft,
    ...(mayBeRead && signsOfReading(request.reading ?? request.amendment, request.reading ? lines : (placed ?? []))),
  };
}

function signsOfReading(reading: OrderReading | undefined, before: readonly Line[]): Signs {
  if (!reading) return {};
  return {
    'changes lines': changesLines(reading, before),
    'share read': reading.certainty?.explained,
    ambiguous: reading.ambiguity !== undefined,
    note: addsNote(reading, before),
    details: givesDetails(reading),
    address: reading.address !== undefined,
    unlisted: reading.unlisted.length > 0,
  };
}

function signsOfABooking(request: Request, byWords: Odds): Signs {
  const { said, situation } = request;
  const isInHand = situation.booked || situation.asked?.about === 'booking';
  if (!isInHand && chanceOf(byWords, 'booking', 'rebooking') < CONCEIVABLE) return {};
  const { details, rest } = request.booking;
  const letters = (text: string): number => text.replace(/[^\p{L}\p{N}]/gu, '').length;
  return {
    people: details.people !== undefined,
    day: details.when?.date !== undefined,
    time: details.when?.minutes !== undefined,
    step: (details.morePeople ?? details.minutesLater) !== undefined,
    'share explained': 1 - letters(rest) / Math.max(1, letters(said.text)),
  };
}

function signsOfForm(request: Request, byWords: Odds): Signs {
  const { said, readers } = request;
  const isOffer = offerIn(request) !== undefined;
  const { allergies, emergency } = readers.safety.read(said.text);
  return {
    length: Math.log2(1 + said.masked.raw.length) / 4,
    'states an allergy': allergies.length > 0,
    'asks about an allergen': said.has('question') && readers.safety.allergensAskedIn(said.text).length > 0,
    emergency,
    "another's taste": said.details.has('anothers-taste'),
    'names a reduction': said.masked.raw.includes(MASKS.n) && !said.namesAnything && isReduction(findAmount(said.text)),
    'a little under the total': isOffer,
    'only an offer': isOffer && !said.namesAnything && said.masked.tokens.length <= LONGEST_OFFER,
    'unfamiliar words': 1 - Math.max(...byWords),
    'words of a stray': chanceOf(byWords, 'stray'),
    'words of a question': chanceOf(byWords, 'question'),
  };
}

/** "Take 2 off" is likelier to mean two of the goods. */
function isReduction({ off = 0, percent }: Amount = {}): boolean {
  return off >= LEAST_REDUCTION || percent !== undefined;
}

function named(source: string, signs: Signs): Evidence {
  const present = Object.entries(signs).filter(([, value]) => value);
  return Object.fromEntries(present.map(([name, value]) => [`${source}: ${name}`, Number(value)]));
}
