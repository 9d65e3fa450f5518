import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listIn } from '../../../../shop/editing/edit.js';
import { Segments } from '../parts/controls.js';
import { useLanguage } from '../wording/language.js';
import { Chips, Group } from './fields.js';
import { useForm } from './form.js';
import { useEditorWords } from './wording.js';

/** The bot knows each of these in both languages. */
const COMMON = [
  { en: 'milk', th: 'นม' },
  { en: 'egg', th: 'ไข่' },
  { en: 'wheat', th: 'แป้งสาลี' },
  { en: 'peanut', th: 'ถั่วลิสง' },
  { en: 'tree nuts', th: 'ถั่วเปลือกแข็ง' },
  { en: 'soy', th: 'ถั่วเหลือง' },
  { en: 'shrimp', th: 'กุ้ง' },
  { en: 'fish', th: 'ปลา' },
  { en: 'sesame', th: 'งา' },
];

type Knowledge = 'unknown' | 'none' | 'some';

export function Allergens(): JSX.Element {
  const [form, language, { columns, row: words }] = [useForm(), useLanguage(), useEditorWords()];
  const [state, setState] = useState(() => {
    const cell = form.text('allergens');
    const names = cell === 'none' ? [] : listIn(cell);
    const commonFor = (name: string): string | undefined =>
      COMMON.find(({ en, th }) => [en, th].includes(name.toLowerCase()))?.[language];
    return {
      knowledge: (cell === 'none' ? 'none' : cell ? 'some' : 'unknown') as Knowledge,
      common: names.flatMap((name) => commonFor(name) ?? []),
      others: names.filter((name) => !commonFor(name)).join(', '),
    };
  });
  const update = (change: Partial<typeof state>): void => {
    const next = { ...state, ...change };
    setState(next);
    const some = [...next.common, next.others.trim()].filter(Boolean).join('|');
    form.set('allergens', { unknown: '', none: 'none', some }[next.knowledge]);
  };
  const { knowledge, common, others } = state;
  return (
    <Group path="allergens" label={columns.allergens} hint={knowledge === 'unknown' ? words.allergensHint : undefined}>
      <Segments
        label=""
        options={Object.entries(words.allergens)}
        value={knowledge}
        onChoose={(chosen) => update({ knowledge: chosen as Knowledge })}
      />
      {knowledge === 'some' && (
        <>
          <Chips
            options={COMMON.map((names) => [names[language], names[language]])}
            chosen={common}
            onChange={(chosen) => update({ common: chosen })}
          />
          <input
            aria-label={words.otherAllergens}
            placeholder={words.otherAllergens}
            required={common.length === 0}
            value={others}
            onInput={({ currentTarget }) => update({ others: currentTarget.value })}
          />
        </>
      )}
    </Group>
  );
}
