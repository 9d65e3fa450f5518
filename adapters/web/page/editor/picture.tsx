import type { JSX } from 'preact';
import type { PictureOutcome } from '../../../../shop/editing/edit.js';
import { useResource } from '../desk/resource.js';
import { Icon } from '../parts/icon.js';
import { FileButton } from './file-button.js';
import { Group } from './fields.js';
import { useForm } from './form.js';
import { FailureNote } from './problems.js';
import { useSaver } from './saver.js';
import { useEditorWords } from './wording.js';

export function Picture(): JSX.Element {
  const [form, saver, words] = [useForm(), useSaver(), useEditorWords()];
  const file = form.text('image');
  const url = useResource<{ url?: string }>(`editor/thumbnail?${new URLSearchParams({ file })}`).value?.url;
  const upload = async (photo: File): Promise<void> => {
    const outcome = await saver.send<PictureOutcome>('pictures', photo);
    if (outcome?.kind === 'picture') form.set('image', outcome.file);
  };
  return (
    <Group path="image" label={words.columns.image}>
      <div class="editor-picture">
        {url ? <img src={url} alt={words.columns.image} /> : <Icon name="photo" />}
        <FileButton
          label={saver.isBusy ? words.upload.reading : words.row.addPicture}
          accept="image/jpeg,image/png,image/webp"
          isBusy={saver.isBusy}
          onFile={upload}
        />
        {file && (
          <button type="button" class="button quiet" onClick={() => form.set('image', '')}>
            {words.form.remove}
          </button>
        )}
      </div>
      <FailureNote failure={saver.failure} />
    </Group>
  );
}
