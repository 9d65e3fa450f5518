import { expect } from 'chai';
import { onEachDatabase } from '../memory/store/replicas.js';
import { runTrial } from './harness.js';

onEachDatabase('server processes under faults', (site) => {
  it('P4: lose no acknowledged message, and double no order', async function () {
    this.timeout(180_000);
    const replicas = site.name === 'MySQL' ? 3 : 2;
    const load = { customersAtOnce: 16, messages: 300, kills: 2, repeats: 1, speed: 10 };
    const { violations, orders, duplicates } = await runTrial({ seed: 'short', url: site.url, replicas, ...load });
    expect(violations).to.eql([]);
    expect(orders).to.be.above(0);
    expect(duplicates).to.be.above(0);
  });
});
