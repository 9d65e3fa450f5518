import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { Language } from '../../../../judge/vocabulary.js';
import { en, type Wording } from './en.js';
import { th } from './th.js';

const wordings: Record<Language, Wording> = { th, en };
const browserLanguage: Language = navigator.language.startsWith('th') ? 'th' : 'en';
const Words = createContext(wordings[browserLanguage]);

export function useWords(): Wording {
  return useContext(Words);
}

/** Until the bot has said which language this person reads, the browser's serves. */
export function InLanguage({
  language = browserLanguage,
  children,
}: {
  language?: Language;
  children: ComponentChildren;
}): JSX.Element {
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return <Words.Provider value={wordings[language]}>{children}</Words.Provider>;
}
