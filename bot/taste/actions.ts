import { createInterface } from 'node:readline/promises';
import { findCustomers } from '../../dialogs/owner/targets.js';
import { Interpreter } from '../../judge/interpreter.js';
import type { Repositories } from '../../memory/store/repositories/index.js';
import type { PersonRow } from '../../memory/store/rows.js';
import { customerTaste, FEWEST_CUSTOMERS, shopTaste } from '../../memory/taste/export.js';
import { anticipateLearning, importForCustomer, importForShop, planImport } from '../../memory/taste/import.js';
import { readPackage, writePackage, type Entry, type Package } from '../../memory/taste/package.js';
import { CustomerMemories } from '../../memory/tiers/customer-memories.js';
import { outlookOf } from '../../memory/tiers/outlook.js';
import type { Shop } from '../../shop/shop.js';
import { vocabularyOf } from '../../shop/vocabulary.js';
import { withStore } from '../commands/store.js';
import { shopAt } from '../default-shop.js';
import { describeProblem, previewOf, printable } from './preview.js';
import { pull, push, remoteOf } from './remote.js';

export interface TasteOptions {
  readonly shop?: string;
  readonly customer?: string;
  readonly yes?: boolean;
  readonly force?: boolean;
}

export async function exportTaste(dir: string, options: TasteOptions): Promise<void> {
  const entries = await gather(options);
  await writePackage(dir, options.customer === undefined ? 'shop' : 'customer', entries, options.force);
  const note =
    options.customer === undefined
      ? `Each is shared by at least ${FEWEST_CUSTOMERS} customers.`
      : 'This is personal data: erasing the customer will not reach this folder.';
  console.log(`Entries written to ${dir}: ${entries.length}. ${note}`);
}

/** There is no way to name a customer here: only the shop's aggregate ever leaves (P11). */
export async function pushTaste(given: string, { shop, force = false }: TasteOptions): Promise<void> {
  const remote = remoteOf(given);
  const entries = await gather({ shop });
  if (entries.length === 0)
    throw new Error(`Nothing was pushed: no taste is shared by ${FEWEST_CUSTOMERS} or more customers yet.`);
  console.log(
    (await push(remote, entries, force)) ? `Entries pushed: ${entries.length}.` : 'The remote is up to date.',
  );
}

export async function importTaste(path: string, options: TasteOptions): Promise<void> {
  await adopt(await readPackage(path), options);
}

export async function pullTaste(given: string, options: TasteOptions): Promise<void> {
  await adopt(await pull(remoteOf(given)), options);
}

async function gather({ shop: folder, customer }: TasteOptions): Promise<Entry[]> {
  const shop = await shopAt(folder);
  return withStore({ shop: folder }, (store) =>
    store.read(async (db) => {
      if (customer === undefined) return shopTaste(db, shop, outlookNow(shop));
      const { all, outlook } = await ledgerOf(db, shop, await theCustomer(db, customer));
      return customerTaste(all, shop, outlook);
    }),
  );
}

async function adopt({ scope, entries, problems }: Package, options: TasteOptions): Promise<void> {
  const { customer, yes } = options;
  if (scope === 'customer' && customer === undefined)
    throw new Error('This is one customer’s taste, so it cannot be the whole shop’s. Name them with --customer.');
  const shop = await shopAt(options.shop);
  for (const problem of problems) console.error(describeProblem(problem));
  if (entries.length === 0 && problems.length > 0) throw new Error('No entry could be read. Nothing has changed.');

  await withStore(options, async (store) => {
    const person = customer === undefined ? undefined : await store.read((db) => theCustomer(db, customer));
    if (person?.profile.optedOut) throw new Error('This customer asked not to be remembered. Nothing has changed.');
    const customerMemories = person && (await store.read((db) => ledgerOf(db, shop, person)));
    const plan = planImport(entries, shop, new Interpreter(vocabularyOf(shop)), customerMemories);
    const leanings = plan.flatMap((planned) => ('leaning' in planned ? planned.leaning : []));
    for (const line of previewOf(plan, shop)) console.log(line);
    if (leanings.length === 0) return console.log('There is nothing to import.');
    console.log(
      person
        ? 'Each line marked + would be weak evidence about this customer.'
        : 'The lines marked + would order the choices that customers see, in place of any earlier import.',
    );
    if (!yes && !(await approved())) return console.log('Nothing has changed. Add --yes to import it.');

    await store.write(async (db) => {
      if (!person) return importForShop(db, leanings);
      const threadId = await db.threads.mainIdOf(person.id);
      if (!threadId) throw new Error('The customer has just been erased. Nothing has changed.');
      await importForCustomer(db, threadId, leanings, Date.now());
    });
    console.log(
      person
        ? 'Saved, but not learnt yet: the bot does that within seconds if it is running, and otherwise when it next starts.'
        : 'Imported.',
    );
  });
}

async function approved(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question('Import? [y/N] ').catch(() => '');
  terminal.close();
  return /^y(?:es)?$/i.test(answer.trim());
}

/** Part of a name is not enough: one customer's taste must never be taken for another's (P11). */
async function theCustomer(db: Repositories, who: string): Promise<PersonRow> {
  const { people, exact } = who ? await findCustomers(db, who) : { people: [], exact: false };
  const [only, other] = people;
  if (only && exact && !other) return only;
  const near = people.map(({ id, name, channel }) => printable(`  @${id}  ${name ?? ''} (${channel})`));
  throw new Error(
    near.length > 0
      ? ['Which customer? Give --customer one of these ids:', ...near].join('\n')
      : 'There is no such customer. Give --customer their name, their user id, or an order’s number as #12.',
  );
}

/** An import that a stopped bot has yet to learn is counted, so that no export lacks it and no preview repeats it. */
async function ledgerOf(db: Repositories, shop: Shop, { id }: PersonRow): Promise<CustomerMemories> {
  const customerMemories = new CustomerMemories(id, await db.memories.of(id), shop, outlookNow(shop));
  await anticipateLearning(db, id, customerMemories, shop);
  return customerMemories;
}

function outlookNow(shop: Shop): CustomerMemories['outlook'] {
  return outlookOf(shop, { judges: {}, tools: new Map() }, Date.now());
}
