/** Words with which an owner ends a command, and which add nothing to it. */
const COURTESY = /(?:แล้ว|เลย|ด้วย|หน่อย|นะ|ค่ะ|คะ|ค่า|ครับ|คับ|จ้า|จ้ะ|\b(?:please|pls|now|thanks))$/i;

export function withoutCourtesies(words: string): string {
  let rest = words.trim();
  for (let last = ''; rest !== last;)
    [last, rest] = [
      rest,
      rest
        .replace(/[,.!]$/, '')
        .replace(COURTESY, '')
        .trim(),
    ];
  return rest;
}

/** For words that are passed on as they were typed, unless they say nothing. */
export function unlessOnlyCourtesy(words: string): string {
  return withoutCourtesies(words) === '' ? '' : words.trim();
}
