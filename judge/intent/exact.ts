import { isDeepStrictEqual } from 'node:util';
import { factsIn } from '../facts/facts.js';
import { asAskedAbout } from '../line.js';
import { type Token, tokenise } from '../text/tokens.js';
import type { Situation, Wish } from '../understanding.js';
import { REPLIES } from './consent.js';
import { type Intent, INTENTS } from './labels.js';
import type { Request } from './request.js';
import { noteOfTableMark } from './table-mark.js';
import { wishFor } from './wishes/wishes.js';
import { respelt, WordLists } from './words.js';

const SET_PHRASES = new WordLists('intent/set-phrases');

const LONGEST = 80;
const SHORTEST_ADDRESS = 20;
/** Laughter, a comma and an emoji's skin tone say nothing. */
const IDLE = /^(?:5{3,}|[+,\n]|\p{Emoji_Modifier})$/u;
const PUNCTUATION = /^[".,!]$/;

/** The wish of a message that needs no judge: a button's words, a bare yes, no or hello, or nothing but the details asked for. */
export function exactWishOf(request: Request): Wish | undefined {
  const { text } = request.said;
  const table = noteOfTableMark(text);
  if (table) return { kind: 'order', reading: { lines: request.situation.lines, notes: [table], unlisted: [] } };
  const tokens = text.length > LONGEST ? [] : tokenise(text);
  const label = setPhraseIn(tokens) ?? (answersWithAnOption(request) ? undefined : replyIn(tokens, request.situation));
  if (label === 'edit') return { kind: 'change' };
  if (!label) return addressIn(request) ?? bookingAnswerIn(request) ?? yesWithCountIn(tokens, request);
  return (label === 'yes' ? itemTakenBy(tokens, request) : undefined) ?? wishFor(label, request, 1);
}

function setPhraseIn(tokens: readonly Token[]): Intent | undefined {
  const words = tokenise(respelt(tokens)).filter(({ text }) => !PUNCTUATION.test(text));
  const [{ from, to, meanings: [label = ''] = [] } = {}] = SET_PHRASES.find(words);
  const isCourteous =
    to !== undefined && kindsOf(words.slice(to))?.every((kind) => kind === 'courtesy' || kind === 'thanks');
  return from === 0 && isCourteous ? INTENTS.find((intent) => intent === label) : undefined;
}

function replyIn(tokens: readonly Token[], { asked, yesWould, topic }: Situation): Intent | undefined {
  const isOnOffer = asked ? asked.about === 'confirm' && yesWould === 'agree' : !!topic?.length;
  const kinds = (kindsOf(tokens) ?? kindsOf(withoutDrawl(tokens)))?.map((kind) =>
    kind !== 'buy' ? kind : isOnOffer ? 'yes' : 'look-alike',
  );
  if (!kinds || kinds.includes('look-alike')) return undefined;
  // "No, it's fine" could mean either, and "no, that's all" closes the list.
  if (kinds.includes('enough') && [kinds[0], kinds.at(-1)].includes('yes')) return 'yes';
  if (kinds.includes('no')) return kinds.includes('enough') ? 'enough' : kinds.includes('yes') ? undefined : 'no';
  if (kinds.includes('yes')) return 'yes';
  // A polite particle agrees when it comes first. After a name, it only calls.
  if (kinds[0] === 'assent') return 'yes';
  return (['enough', 'thanks', 'greeting'] as const).find((kind) => kinds.includes(kind));
}

/** "Yes, four boxes" agrees to a draft of just four boxes. */
function yesWithCountIn(tokens: readonly Token[], { said, situation, readers }: Request): Wish | undefined {
  const [line, another] = situation.lines;
  if (!line || another || situation.asked?.about !== 'confirm' || said.namesAnything) return undefined;
  const end = REPLIES.find(tokens).reduce((next, { from, to }) => (from === next ? to : next), 0);
  if (end === 0 || replyIn(tokens.slice(0, end), situation) !== 'yes') return undefined;
  // Read against another count, the rest must give just this line.
  const lines = [{ ...line, quantity: line.quantity + 1 }];
  const count = said.text.slice(tokens[end]?.start);
  const { certainty, ...reading } = readers.orders.read(count, { ...situation, lines }) ?? {};
  const isSame = isDeepStrictEqual(reading, { lines: [line], notes: [], unlisted: [] });
  return isSame && certainty?.explained === 1 && !said.has('question', 'edit') ? { kind: 'yes' } : undefined;
}

/** A Thai word is drawn out by typing its last letter again. */
function withoutDrawl(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ script, text, spaced }, at) => {
    const endsWord = tokens[at + 1]?.spaced ?? true;
    return !(script === 'thai' && !spaced && endsWord && tokens[at - 1]?.text === text);
  });
}

/** The kind of each word. Undefined if some word is of none. */
function kindsOf(tokens: readonly Token[]): string[] | undefined {
  const words = tokens.filter(({ text }) => !IDLE.test(text));
  const found = REPLIES.find(words);
  const covered = found.reduce((sum, { from, to }) => sum + to - from, 0);
  return covered === words.length ? found.map(({ meanings }) => meanings[0] ?? '') : undefined;
}

/** After "we have it", "I'll take it" orders one. If several were spoken of, the customer is asked which. */
function itemTakenBy(tokens: readonly Token[], { said, situation }: Request): Wish | undefined {
  const { topic = [], lines, asked, yesWould } = situation;
  const kinds = new Set(REPLIES.find(tokens).flatMap(({ meanings }) => meanings));
  const isTaken = kinds.has('take-anyway') ? yesWould !== 'undo' : kinds.has('take') && !asked && !yesWould;
  const offered = topic.filter((item) => !lines.some((line) => line.item === item));
  if (!isTaken || offered.length === 0 || asked?.about === 'booking') return undefined;
  const readings = offered
    .flatMap((item) => asAskedAbout(item, situation.dishes))
    .map((line) => ({ line, lines: [...lines, line] }));
  const [only, another] = readings;
  const draft = only && !another ? { lines: only.lines } : { lines, ambiguity: { phrase: said.text.trim(), readings } };
  return { kind: 'order', reading: { ...draft, notes: [], unlisted: [] } };
}

/** An option's name may sound like a yes. */
function answersWithAnOption({ said, situation: { asked }, readers }: Request): boolean {
  const group = asked?.about === 'option' ? readers.vocabulary.groups.find(({ id }) => id === asked.group) : undefined;
  return group?.options.some((option) => said.spellsOut(option)) ?? false;
}

function bookingAnswerIn(request: Request): Wish | undefined {
  if (request.situation.asked?.about !== 'booking') return undefined;
  const { details, rest } = request.booking;
  const isAll = Object.keys(details).length > 0 && !/[\p{L}\p{N}]/u.test(respelt(tokenise(rest)));
  return isAll ? { kind: 'booking', ...details, change: false } : undefined;
}

/** A place's name may hold any word, so an address for the draft is never put to the judge. */
function addressIn(request: Request): Wish | undefined {
  const { said, situation } = request;
  const { lines, asked } = situation;
  if (lines.length === 0 || (asked?.about !== 'address' && said.text.length < SHORTEST_ADDRESS)) return undefined;
  const { details, isOnlyAddress } = factsIn(said.text, situation);
  // An item that is counted before the address is ordered, and no part of it.
  const isAll =
    isOnlyAddress &&
    !(asked?.about !== 'address' && said.has('counted') && request.reading?.lines.length !== lines.length);
  return isAll ? { kind: 'order', reading: { lines, notes: [], unlisted: [], ...details } } : undefined;
}
