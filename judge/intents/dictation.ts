const WRITE = 'เขียน|ข้อความ|การ์ด|ป้าย|\\b(?:write|written|writing|card|(?<!make a |take a |please )note|message|tag)\\b';
const QUOTED = `(?<=(?:${WRITE})[^"“\\n]{0,30}["“])[^"”\\n]{1,300}`;
const TO_THE_LINE_END = `(?<=(?:(?:${WRITE})[^\\s]{0,12}ว่า|(?:${WRITE})(?: \\w+){0,2} (?:says?|saying|reads?):?|(?:${WRITE}):) ?)[^"“\\n]{1,300}`;
const HAS_DICTATION = new RegExp(WRITE, 'i');
const DICTATION = new RegExp(`${QUOTED}|${TO_THE_LINE_END}`, 'gi');

/** Covers what is to be written on a card or a cake, which asks nothing of the shop. Offsets stay as they are. */
export function withDictationCovered(text: string): string {
  return HAS_DICTATION.test(text) ? text.replace(DICTATION, (words) => 'x'.repeat(words.length)) : text;
}
