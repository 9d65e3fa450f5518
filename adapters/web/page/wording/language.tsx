import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { Language } from '../../../../judge/vocabulary.js';
import { en, type Wording } from './en.js';
import { th } from './th.js';

export type InEachLanguage<T> = Readonly<Record<Language, T>>;

const wordings: InEachLanguage<Wording> = { th, en };
const browserLanguage: Language = navigator.language.startsWith('th') ? 'th' : 'en';
const ReadersLanguage = createContext<Language>(browserLanguage);

export function useLanguage(): Language {
  return useContext(ReadersLanguage);
}

export function useWords(): Wording {
  return wordings[useLanguage()];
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
  return <ReadersLanguage.Provider value={language}>{children}</ReadersLanguage.Provider>;
}
