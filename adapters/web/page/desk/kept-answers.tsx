import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AnswerToKeep, Keeping, KeptAnswer } from '../../kept-answers-contract.js';
import { Caption, Empty } from '../parts/controls.js';
import { LONGEST_TEXT, Problem, problemWith } from '../parts/entry.js';
import { Icon } from '../parts/icon.js';
import { postPatiently } from '../server.js';
import { useWords } from '../wording/language.js';
import { CommandButton } from './actions.js';
import { useResource } from './resource.js';
import { useDesk } from './session.js';
import type { Tab } from './tab.js';

/** The owner sees both sides of what will be kept, and may reword either. */
export function AnswerForm({ start, onSaved }: { start: AnswerToKeep; onSaved?: () => void }): JSX.Element {
  const all = useWords();
  const words = all.kept;
  const { api, toast, closeSheet } = useDesk();
  const [kept, setKept] = useState(start);
  const [problem, setProblem] = useState<string>();
  const [isRemoving, setRemoving] = useState(false);
  const finish = (news: string): void => {
    closeSheet();
    toast(news);
    onSaved?.();
  };
  const save = async (): Promise<void> => {
    const texts = [kept.question.trim(), kept.answer.trim()];
    const wrong = texts.includes('')
      ? words.needsBoth
      : texts.map((text) => problemWith(text, { longest: LONGEST_TEXT }, all)).find(Boolean);
    if (wrong) return setProblem(wrong);
    const outcome = await postPatiently<Keeping>(`${api}/kept-answers`, kept);
    if (outcome.ok && outcome.value === 'kept') finish(words.outcomes.kept);
    else setProblem(outcome.ok ? words.outcomes[outcome.value] : all.noAnswer);
  };
  const remove = async (): Promise<void> => {
    if ((await postPatiently(`${api}/kept-answers/remove`, { id: start.id })).ok) finish(words.removed);
    else setProblem(all.noAnswer);
  };
  return (
    <>
      <Caption title={start.id ? words.edit : words.keep} hint={words.hint} />
      {(['question', 'answer'] as const).map((part) => (
        <label>
          <small>{words[part]}</small>
          <textarea
            aria-label={words[part]}
            rows={part === 'answer' ? 4 : 2}
            value={kept[part]}
            onInput={({ currentTarget }) => setKept({ ...kept, [part]: currentTarget.value })}
          />
        </label>
      ))}
      <Problem>{problem}</Problem>
      <div class="actions">
        {start.id && (
          <CommandButton
            class={isRemoving ? 'button armed' : 'button danger'}
            onPress={isRemoving ? remove : () => setRemoving(true)}
          >
            {isRemoving ? words.removeForGood : words.remove}
          </CommandButton>
        )}
        <CommandButton class="button primary" onPress={save}>
          {all.save}
        </CommandButton>
      </div>
    </>
  );
}

function KeptAnswers(): JSX.Element {
  const { kept: words, loading } = useWords();
  const { openSheet } = useDesk();
  const { value: answers, reload } = useResource<KeptAnswer[]>('kept-answers');
  if (!answers) return <p class="empty">{loading}</p>;
  if (answers.length === 0)
    return (
      <Empty icon="bookmark" title={words.empty}>
        <p>{words.emptyHint}</p>
      </Empty>
    );
  return (
    <div class="column">
      <div class="card list">
        {answers.map((kept) => (
          <button
            key={kept.id}
            type="button"
            class="list-row"
            onClick={() => openSheet(words.edit, <AnswerForm start={kept} onSaved={reload} />)}
          >
            <Caption title={kept.question || words.questionErased} hint={kept.answer} />
            <Icon name="edit" />
          </button>
        ))}
      </div>
    </div>
  );
}

export const keptAnswersTab: Tab = {
  id: 'kept-answers',
  icon: 'bookmark',
  title: { en: 'Kept answers', th: 'คำตอบที่เก็บไว้' },
  under: { tab: 'shop', hint: { en: 'Your replies that the bot now gives by itself', th: 'คำตอบของคุณที่บอทใช้ตอบเองได้' } },
  isForOwners: true,
  Panel: KeptAnswers,
};
