import express, { Router } from 'express';
import { z } from 'zod';
import { type Edit, type SettingValue, TABLES } from '../../shop/editing/edit.js';
import type { ShopEditor } from './editor-contract.js';
import { pageId } from './requests.js';

const table = z.enum(TABLES);
const text = z.string().max(50_000);
const values = z.record(z.string().max(32), text);
const nested = (inner: z.ZodType<SettingValue>): z.ZodType<SettingValue> =>
  z.union([text, z.array(inner), z.record(z.string(), inner)]);
/** As deep as a delivery zone's fee. */
const settings = z.record(z.string(), nested(nested(nested(text))));

const edit: z.ZodType<Edit> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('add'), table, to: values }),
  z.object({ kind: z.literal('change'), table, key: text, from: values, to: values }),
  z.object({ kind: z.literal('remove'), table, key: text, from: values }),
  z.object({ kind: z.literal('renameGroup'), from: text, to: text }),
  z.object({ kind: z.literal('settings'), from: settings, to: settings }),
]);

const withId = z.object({ id: pageId });
const search = z.object({ words: z.string().max(200).default(''), most: z.coerce.number().int().min(1).default(50) });
const upload = z.object({
  name: z.string().min(1).max(255),
  store: z.string().optional(),
  version: z.string().optional(),
  removesOthers: z.stringbool().optional(),
});

const json = express.json({ limit: '512kb' });
/** As large as a picture may be. A spreadsheet's own limit is lower, and comes with its own message. */
const file = express.raw({ type: () => true, limit: '20mb' });
const bytesOf = (body: unknown): Buffer => (Buffer.isBuffer(body) ? body : Buffer.alloc(0));

/** A save that is refused is an answer like any other, with its reasons. */
export function editorRoutes(editor: ShopEditor): Router {
  return Router()
    .get('/problems', (_req, res) => void res.json(editor.problems()))
    .get('/tables/:table', async (req, res) => {
      const { words, most } = search.parse(req.query);
      res.json(await editor.list(table.parse(req.params.table), words, most));
    })
    .get('/settings', async (_req, res) => void res.json(await editor.settings()))
    .get('/changes', async (_req, res) => void res.json(await editor.changes()))
    .post('/changes', json, async (req, res) => {
      const body = withId.extend({ edit }).parse(req.body);
      res.json(await editor.save(body.id, body.edit));
    })
    .post('/undo', json, async (req, res) => {
      res.json(await editor.undo(z.object({ change: pageId }).parse(req.body).change));
    })
    .post('/restore', json, async (req, res) => void res.json(await editor.restore(withId.parse(req.body).id)))
    .post('/preview', file, async (req, res) => {
      const { name, ...choices } = upload.parse(req.query);
      res.json(await editor.preview({ name, bytes: bytesOf(req.body) }, choices));
    })
    .post('/upload', file, async (req, res) => {
      const { id, name, ...choices } = upload.extend(withId.shape).parse(req.query);
      res.json(await editor.upload(id, { name, bytes: bytesOf(req.body) }, choices));
    })
    .post('/pictures', file, async (req, res) => void res.json(await editor.savePicture(bytesOf(req.body))))
    .get('/thumbnail', async (req, res) => {
      res.json({ url: await editor.thumbnail(z.object({ file: text }).parse(req.query).file) });
    })
    .get('/questions', async (_req, res) => void res.json(await editor.questions()))
    .post('/questions/dismiss', json, async (req, res) => {
      await editor.dismissQuestions(z.object({ ids: z.array(z.string().max(64)).max(1000) }).parse(req.body).ids);
      res.json({});
    });
}
