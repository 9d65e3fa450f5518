import { defineTool } from 'botbuilder-continuum';
import { z } from 'zod';

/** Runs when a customer asks about their stamps. */
export const loyalty = (stamps) =>
  defineTool({
    name: 'loyalty',
    fingerprint: '1',
    phrases: ['how many stamps do I have', 'my loyalty points', 'มีกี่แต้มแล้ว', 'เช็กแต้มสะสม'],
    input: z.object({}),
    read: () => ({}),
    async run(_input, { customer, language }) {
      const count = await stamps.countBy({ customer: customer.id });
      return { reply: language === 'th' ? `ตอนนี้มี ${count} แต้มค่ะ` : `Stamps so far: ${count}.` };
    },
  });

/** Runs for each order that is placed. Keyed by the order's number, it is safe to run twice. */
export const till = (stamps) =>
  defineTool({
    name: 'till',
    fingerprint: '1',
    onOrder: true,
    input: z.object({ number: z.number(), total: z.number() }),
    read: ({ order }) => order,
    size: ({ total }) => total,
    async run({ number }, { customer }) {
      await stamps.upsert({ orderNumber: number, customer: customer.id }, ['orderNumber']);
      return {};
    },
  });
