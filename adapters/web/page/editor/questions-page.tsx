import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Entry, listIn } from '../../../../shop/editing/edit.js';
import type { QuestionGroup } from '../../editor-contract.js';
import { useResource } from '../desk/resource.js';
import { Empty } from '../parts/controls.js';
import { useWords } from '../wording/language.js';
import { SavedBar } from './changes.js';
import { Screen } from './form.js';
import { FailureNote } from './problems.js';
import { RowForm } from './row-forms.js';
import { useSaver } from './saver.js';
import { Picker } from './search.js';
import { useEditorWords } from './wording.js';

type Lesson = 'answer' | 'menu' | 'faq';

export function QuestionsPage(): JSX.Element {
  const [words, { loading }, saver] = [useEditorWords().questions, useWords(), useSaver()];
  const { value: groups, reload } = useResource<QuestionGroup[]>('editor/questions');
  const [opened, setOpened] = useState<{ group: QuestionGroup; lesson: Lesson }>();
  const [saves, setSaves] = useState(0);
  if (!groups) return <p class="empty">{loading}</p>;

  const dismiss = async ({ ids }: QuestionGroup): Promise<void> => {
    if (await saver.send('questions/dismiss', { ids })) await reload();
  };
  const close = (isSaved: boolean): void => {
    setOpened(undefined);
    if (!isSaved || !opened) return;
    setSaves(saves + 1);
    void dismiss(opened.group);
  };
  return (
    <div class="column editor">
      <FailureNote failure={saver.failure} />
      {groups.length === 0 && (
        <Empty icon="check" title={words.none[0]}>
          <p>{words.none[1]}</p>
        </Empty>
      )}
      {groups.map((group) => {
        const [commonest, ...others] = group.wordings;
        const lessons: Lesson[] = group.isOrder ? ['menu', 'answer', 'faq'] : ['answer', 'menu', 'faq'];
        return (
          <article key={group.ids[0]} class="card editor-question" aria-label={commonest}>
            <div>
              <h2>{commonest}</h2>
              {others.map((wording) => (
                <p>{wording}</p>
              ))}
              <small>{words.asked(group.ids.length, group.people)}</small>
            </div>
            <div class="editor-halves">
              {lessons.map((lesson, at) => (
                <button
                  type="button"
                  class={at === 0 ? 'button primary' : 'button'}
                  onClick={() => setOpened({ group, lesson })}
                >
                  {words[lesson]}
                </button>
              ))}
              <button type="button" class="button quiet" onClick={() => dismiss(group)}>
                {words.dismiss}
              </button>
            </div>
          </article>
        );
      })}
      <SavedBar saves={saves} />
      {opened?.lesson === 'answer' && (
        <RowForm
          table="faq"
          entry={{ values: { questions: opened.group.wordings.join('|'), answer: opened.group.answer ?? '' } }}
          onClose={close}
        />
      )}
      {opened && opened.lesson !== 'answer' && <AddWords table={opened.lesson} group={opened.group} onClose={close} />}
    </div>
  );
}

interface AddWordsProps {
  readonly table: 'menu' | 'faq';
  readonly group: QuestionGroup;
  readonly onClose: (isSaved: boolean) => void;
}

/** Makes the customers' words another name for an item, or another way to ask an FAQ. */
function AddWords({ table, group, onClose }: AddWordsProps): JSX.Element {
  const [{ questions: words, list }, saver] = [useEditorWords(), useSaver()];
  const [alias, setAlias] = useState(group.alias);
  const add = async ({ key, values: from }: Entry): Promise<void> => {
    const [column, added] = table === 'menu' ? ['aliases', [alias.trim()]] : ['questions', group.wordings];
    const to = { ...from, [column]: [...new Set([...listIn(from[column]), ...added])].filter(Boolean).join('|') };
    if ((await saver.save({ kind: 'change', table, key, from, to }))?.kind === 'saved') onClose(true);
  };
  return (
    <Screen title={words.pick[table]} onClose={() => onClose(false)}>
      <div class="editor-fields">
        {table === 'menu' && (
          <label class="editor-field">
            <b>{words.alias}</b>
            <input value={alias} onInput={({ currentTarget }) => setAlias(currentTarget.value)} />
          </label>
        )}
        <FailureNote failure={saver.failure} />
        {(table === 'faq' || alias.trim()) && <Picker table={table} label={list.search} onPick={add} />}
      </div>
    </Screen>
  );
}
