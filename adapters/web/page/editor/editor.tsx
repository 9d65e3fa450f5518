import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Refused, SettingsPage } from '../../../../shop/editing/edit.js';
import { PagesUnder } from '../desk/navigation.js';
import { useResource } from '../desk/resource.js';
import type { Tab } from '../desk/tab.js';
import { Caption } from '../parts/controls.js';
import { Icon, type IconName } from '../parts/icon.js';
import { RecentChanges, SavedBar } from './changes.js';
import './editor.css';
import { Form, Screen } from './form.js';
import { HoursFields } from './hours-form.js';
import { MandateFields } from './mandate-form.js';
import { FailureNote, ProblemCards } from './problems.js';
import { QuestionsPage } from './questions-page.js';
import { DeliveryFields, DetailsFields, PaymentFields } from './selling-forms.js';
import { TablePage } from './table-page.js';
import { UploadPage } from './upload-page.js';
import type { EditorWording } from './wording-en.js';
import { editorTab, useEditorWords } from './wording.js';

type Section = keyof EditorWording['sections'];

const SECTIONS: Readonly<Record<Section, { icon: IconName; Fields: ComponentType<SettingsPage> }>> = {
  hours: { icon: 'hours', Fields: HoursFields },
  delivery: { icon: 'stock', Fields: DeliveryFields },
  payment: { icon: 'banknote', Fields: PaymentFields },
  mandate: { icon: 'check', Fields: MandateFields },
  details: { icon: 'shop', Fields: DetailsFields },
};

function EditorHome(): JSX.Element {
  const words = useEditorWords().sections;
  const [opened, setOpened] = useState<Section>();
  const [saves, setSaves] = useState(0);
  const [undos, setUndos] = useState(0);
  const close = (isSaved: boolean): void => {
    setOpened(undefined);
    if (isSaved) setSaves(saves + 1);
  };
  return (
    <div class="column editor">
      <ProblemCards onRestored={() => setSaves(saves + 1)} />
      <PagesUnder tab="edit" />
      <div class="card list">
        {(Object.keys(SECTIONS) as Section[]).map((section) => (
          <button key={section} type="button" class="list-row" onClick={() => setOpened(section)}>
            <Icon name={SECTIONS[section].icon} />
            <Caption title={words[section][0]} hint={words[section][1]} />
            <Icon name="next" />
          </button>
        ))}
      </div>
      <RecentChanges key={saves + undos} />
      <SavedBar saves={saves} onUndone={() => setUndos(undos + 1)} />
      {opened && <SettingsForm section={opened} onClose={close} />}
    </div>
  );
}

function SettingsForm({ section, onClose }: { section: Section; onClose: (isSaved: boolean) => void }): JSX.Element {
  const [[title], { Fields }] = [useEditorWords().sections[section], SECTIONS[section]];
  const page = useResource<SettingsPage | Refused>('editor/settings').value;
  if (page?.kind !== 'settings') {
    return (
      <Screen title={title} onClose={() => onClose(false)}>
        <div class="editor-fields">
          <FailureNote failure={page} />
        </div>
      </Screen>
    );
  }
  return (
    <Form title={title} initial={page.tree} editOf={(from, to) => ({ kind: 'settings', from, to })} onClose={onClose}>
      <Fields {...page} />
    </Form>
  );
}

export const editorTabs: readonly Tab[] = [
  editorTab('edit', 'edit', 'shop', EditorHome),
  editorTab('questions', 'question', 'shop', QuestionsPage),
  editorTab('menu', 'board', 'edit', () => <TablePage table="menu" />),
  editorTab('options', 'sliders', 'edit', () => <TablePage table="options" />),
  editorTab('promotions', 'percent', 'edit', () => <TablePage table="promotions" />),
  editorTab('faq', 'inbox', 'edit', () => <TablePage table="faq" />),
  editorTab('upload', 'upload', 'edit', UploadPage),
];
