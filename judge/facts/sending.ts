import { Scan } from './scan.js';

const MOST_NAME_LENGTH = 60;

/** True for "by EMS" and false for "with your own rider". The last to be said counts. */
export function findByPost(text: string): boolean | undefined {
  const scan = Scan.of(text);
  const last = (section: string): number => scan.all(section).at(-1)?.start ?? -1;
  const [post, rider] = [last('by post'), last('by rider')];
  return post === rider ? undefined : post > rider;
}

/** The answer to "what name?", without the words around it. Undefined for what cannot be a name. */
export function nameAnswered(text: string): string | undefined {
  const scan = Scan.of(text);
  const { length } = scan.tokens;
  const from = scan.at('before a name', 0)?.to ?? 0;
  const to = scan.withLeadIn('after a name', scan.range(length, length)).from;
  if (from >= to || scan.all('question').length > 0) return undefined;
  const name = scan.quote(scan.range(from, to));
  return name.length <= MOST_NAME_LENGTH && /^\p{L}[\p{L}\p{M}\s.'’()-]*$/u.test(name) ? name : undefined;
}
