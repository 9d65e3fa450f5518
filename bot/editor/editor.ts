import type { ShopEditor } from '../../adapters/web/editor-contract.js';
import { History } from '../../shop/editing/history.js';
import { savePicture, thumbnailOf } from '../../shop/editing/picture-files.js';
import type { Engine } from '../engine.js';
import type { ShopWatch } from '../shop-watch.js';
import { Questions } from './questions.js';

export function createEditor(engine: Engine, watch: ShopWatch): ShopEditor {
  const { place, thread } = watch;
  const questions = new Questions(engine);
  const saveOf = (id: string): typeof place & { id: string; at: number } => ({
    ...place,
    id,
    at: engine.context.clock(),
  });
  return {
    problems: () => watch.problems,
    list: (table, words, most) => thread.run('list', { ...place, table, words, most }),
    settings: () => thread.run('settings', place),
    save: (id, edit) => watch.after(() => thread.run('save', { ...saveOf(id), edit })),
    preview: (upload, choices) => thread.run('preview', { ...place, upload, choices }),
    upload: (id, upload, choices) => watch.after(() => thread.run('upload', { ...saveOf(id), upload, choices })),
    restore: (id) => watch.after(() => thread.run('restore', saveOf(id))),
    undo: (id) => watch.after(() => thread.run('undo', { ...place, id })),
    changes: () => new History(place.keptAs).changes(),
    savePicture: (bytes) => savePicture(place.dir, bytes),
    thumbnail: (file) => thumbnailOf(place.dir, file),
    questions: () => questions.list(),
    dismissQuestions: (ids) => questions.dismiss(ids),
  };
}
