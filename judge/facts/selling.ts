import { Passage } from '../text/passage.js';
import { Scan } from './scan.js';

const MOST_NAME_LENGTH = 60;

/** True for "by EMS" and false for "with your own rider". The last to be said counts. */
export function findByPost(text: string): boolean | undefined {
  const scan = Scan.of(text);
  const ways = scan.find({ 'by post': () => true, 'by rider': () => false });
  const passage = ways.length > 0 ? new Passage(text) : undefined;
  return ways.findLast(({ from }) => !passage?.isNegated(from))?.meaning;
}

/** A way of paying that is plainly stated, and neither asked about, supposed nor refused. */
export function findCash(text: string): 'on_delivery' | 'cash' | undefined {
  const scan = Scan.of(text);
  const said = scan
    .find({ 'pay on delivery': () => 'on_delivery' as const, 'pay in cash': () => 'cash' as const })
    .at(-1);
  if (!said || isQuestion(text)) return undefined;
  const passage = new Passage(text);
  return passage.isNegated(said.from) || passage.isSupposed(said.from) ? undefined : said.meaning;
}

export function isQuestion(text: string): boolean {
  return Scan.of(text).all('question').length > 0;
}

/** "Not Sunday" and "วันอาทิตย์ไม่สะดวก" name a day without choosing it. */
export function isRefusal(text: string): boolean {
  const passage = new Passage(text);
  return passage.tokens.some((_, index) => passage.isNegated(index));
}

export function asksForTheFirst(text: string): boolean {
  return Scan.of(text).all('the first time').length > 0 && !isQuestion(text) && !isRefusal(text);
}

export function opensWithHello(text: string): boolean {
  return Scan.of(text).at('hello', 0) !== undefined;
}

/** Nothing is left but polite words. */
export function isOnlyPolite(text: string): boolean {
  return endOfAnswer(Scan.of(text)) === 0;
}

/** The answer to "what name?", without the words around it. Undefined for what cannot be a name. */
export function nameAnswered(text: string): string | undefined {
  const scan = Scan.of(text);
  const [from, to] = [scan.at('before a name', 0)?.to ?? 0, endOfAnswer(scan)];
  if (from >= to || isQuestion(text)) return undefined;
  const name = scan.quote(scan.range(from, to));
  return name.length <= MOST_NAME_LENGTH && /^\p{L}[\p{L}\p{M}\s.'’()-]*$/u.test(name) ? name : undefined;
}

function endOfAnswer(scan: Scan, to = scan.tokens.length): number {
  const from = scan.startBefore('after an answer', to) ?? to;
  return from < to ? endOfAnswer(scan, from) : to;
}
