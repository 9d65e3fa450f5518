import { titleOf, type Values } from '../../../../shop/editing/edit.js';
import type { Tab } from '../desk/tab.js';
import type { IconName } from '../parts/icon.js';
import { useLanguage } from '../wording/language.js';
import { type EditorWording, en } from './wording-en.js';
import { th } from './wording-th.js';

export function useEditorWords(): EditorWording {
  return { en, th }[useLanguage()];
}

/** Names a row in the reader's language, where it has such a name. */
export function useTitleOf(): (values: Values) => string {
  const isEnglish = useLanguage() === 'en';
  return (values) => (isEnglish && values.name_en) || titleOf(values);
}

/** One of the editor's pages, as a row on the page above it. */
export function editorTab(id: keyof EditorWording['pages'], icon: IconName, above: string, Panel: Tab['Panel']): Tab {
  const [[enTitle, enHint], [thTitle, thHint]] = [en.pages[id], th.pages[id]];
  const under = { tab: above, hint: { en: enHint, th: thHint } };
  return { id, icon, title: { en: enTitle, th: thTitle }, under, isForOwners: true, Panel };
}
