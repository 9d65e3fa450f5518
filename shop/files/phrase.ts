import { THAI } from './problems-th.js';

/** Part of a problem's wording, in each language that owners read. */
export interface Phrase {
  readonly en: string;
  readonly th: string;
}

type Value = Phrase | string | number | undefined;

/** As in gettext, the English is the key to the Thai, with `{0}`, `{1}` where the values stand. */
export function say(parts: TemplateStringsArray, ...values: readonly Value[]): Phrase {
  const english = parts.reduce((text, part, at) => `${text}{${at - 1}}${part}`);
  const fill = (template: string, language: keyof Phrase): string =>
    template.replace(/\{(\d)\}/g, (_, at: string) => {
      const value = values[Number(at)];
      return typeof value === 'object' ? value[language] : String(value);
    });
  return { en: fill(english, 'en'), th: fill(THAI[english] ?? english, 'th') };
}
