import type { Language } from '../vocabulary.js';

const WORDS: Record<Language, string> = { th: 'นั่งโต๊ะ', en: 'Table' };
const MARK = new RegExp(`^\\(((?:${WORDS.th}|${WORDS.en}) [^()]{1,12})\\)$`);

/** What a table's QR code puts in the customer's message box. */
export function tableMark(language: Language, table: string): string {
  return `(${WORDS[language]} ${table.replace(/[()]/g, '')}) `;
}

/** The note that a mark makes when it is sent with no order after it. It is not a wish to book. */
export function noteOfTableMark(text: string): string | undefined {
  return MARK.exec(text.trim())?.[1];
}
