import { expect } from 'chai';
import { Store } from '../../../memory/store/store.js';
import { onEachDatabase } from './replicas.js';

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

onEachDatabase('the series of numbers', (site) => {
  it('has no gap and no repeat, across replicas, failed writes, retention and a restart', async () => {
    const stores = [await Store.open(site.url), await Store.open(site.url)];
    const drawn = await Promise.all(
      upTo(20).map((index) => {
        const store = stores[index % 2]!;
        store.write(() => Promise.reject(new Error('It shares a transaction.'))).catch(() => undefined);
        return store.drawNumber();
      }),
    );
    expect(drawn).to.have.members(upTo(20));
    await stores[0]!.prune(0);
    await Promise.all(stores.map((store) => store.close()));

    const { store, rows } = await site.start();
    expect([await rows('number'), await store.drawNumber()]).to.eql([[{ value: 20 }], 21]);
  });

  if (site.name !== 'MySQL') return;
  it("does not wait for another replica's open transaction", async () => {
    const [slow, quick] = [(await site.start()).store, (await site.start()).store];
    const numbers = await slow.database.write(async (sql) => [await sql.append('number'), await quick.drawNumber()]);
    expect(numbers).to.eql([1, 2]);
  });
});
