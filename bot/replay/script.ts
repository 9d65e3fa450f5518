import { access } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Content } from '../../memory/messages.js';
import { loadShop } from '../../shop/load.js';
import type { Shop } from '../../shop/shop.js';
import { readJsonLines } from '../json-lines.js';
import { OWNER, Rehearsal, type Outcome, type RehearsalOptions, type Standing } from './rehearsal.js';

const STEP_MS = 30_000;

const name = z.union([z.string(), z.number()]).transform(String);

const stepSchema = z.object({
  case: name.nullish(),
  at: z
    .string()
    .refine((at) => DateTime.fromISO(at).isValid, 'must be an ISO time, such as 2027-01-04T12:30:00+07:00')
    .nullish(),
  from: name.nullish(),
  text: z.string().nullish(),
  tap: name.nullish(),
  sticker: z.boolean().nullish(),
  image: z.string().nullish(),
  location: z.object({ latitude: z.number(), longitude: z.number(), address: z.string().optional() }).nullish(),
  shop: z.string().nullish(),
});

export type Step = z.infer<typeof stepSchema>;

export interface Played {
  readonly step: Step;
  readonly from: string;
  readonly result: Outcome & Standing;
}

/** Plays a script a step at a time. */
export async function* play(script: string, options: Omit<RehearsalOptions, 'now'>): AsyncGenerator<Played> {
  const steps = await readJsonLines(script, stepSchema);
  const shops = new Map<string, Shop>();
  const beside = (path: string): string => resolve(dirname(script), path);
  let rehearsal: Rehearsal | undefined;
  let [from, customer, currentCase]: [string, string?, string?] = ['customer'];
  try {
    for (const step of steps) {
      const stated = step.at && DateTime.fromISO(step.at, { zone: options.shop.timezone }).toMillis();
      const at = stated || (rehearsal ? rehearsal.now + STEP_MS : Date.now());
      if (!rehearsal || (step.case && step.case !== currentCase)) {
        await rehearsal?.close();
        [rehearsal, customer, currentCase] = [undefined, undefined, step.case ?? undefined];
        rehearsal = await Rehearsal.start({ ...options, now: at });
      }
      await rehearsal.advanceTo(at);
      if (step.shop) {
        const shop = shops.get(step.shop) ?? (await loadShop(beside(step.shop)));
        shops.set(step.shop, shop);
        await rehearsal.engine.useShop(shop);
      }
      from = step.from ?? from;
      const content = await contentOf(step, beside, (label) => rehearsal?.button(from, label)?.value);
      if (content && from !== OWNER) customer = from;
      if (options.encoder) await faqsEncoded(rehearsal);
      const outcome = await (content ? rehearsal.send(from, content) : rehearsal.outcome());
      yield { step, from, result: { ...outcome, ...(await rehearsal.standing(customer)) } };
    }
  } finally {
    await rehearsal?.close();
  }
}

async function faqsEncoded({ engine: { context, store } }: Rehearsal): Promise<void> {
  await context.interpreter(context.shop(), (await store.shopState()).teachings).faqs.encoded();
}

async function contentOf(
  step: Step,
  beside: (path: string) => string,
  valueOf: (label: string) => string | undefined,
): Promise<Content | undefined> {
  if (typeof step.text === 'string') return { kind: 'text', text: step.text };
  if (step.tap) {
    const value = valueOf(step.tap);
    // With no such button on screen, a person would type the words.
    return value === undefined ? { kind: 'text', text: step.tap } : { kind: 'tap', value };
  }
  if (step.sticker) return { kind: 'sticker', keywords: [] };
  if (step.location) return { kind: 'location', ...step.location };
  if (!step.image) return undefined;
  const source = beside(step.image);
  await access(source).catch((cause: unknown) => {
    throw new Error(`Cannot read the image ${source}. Its path is taken from the script's folder.`, { cause });
  });
  return { kind: 'image', source };
}
