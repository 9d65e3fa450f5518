import { issuePairingCode } from '../../../memory/store/tokens.js';
import { newId } from '../../../memory/ids.js';
import { inbound, type Replica } from './replicas.js';

export const ADDRESS = '99/1 Sukhumvit Road';
export const PHONE = '0800000000';

/** A morning's trade that leaves a row in every table, a draft in progress and a message still in the inbox. */
export async function stockEveryTable(bot: Replica) {
  const { store, say, rehearsal } = bot;
  const { now } = rehearsal;
  await bot.order('nok', `an iced latte and a brownie, deliver to ${ADDRESS}, phone ${PHONE}`);
  await bot.order('nok', 'book a table for 2 tomorrow at 6pm');
  await say('ploy', 'I am allergic to milk');
  await say('ploy', 'yes');
  await say('ton', 'I want to talk to a person');
  await say('owner', '/reply สวัสดีค่ะ 😀');
  await say('mai', 'two bagels');
  await issuePairingCode(store, 'staff', now);

  const { id: threadId, personId, channel, route } = (await bot.rows('thread')).find((one) => one.route.to === 'nok')!;
  await store.database.write(async (sql) => {
    const jpeg = Uint8Array.from({ length: 256 }, (_, byte) => byte);
    await sql.insert('photo', [{ id: newId(), seenBefore: false, jpeg, at: now, personId }]);
    await sql.insert('lesson', [{ id: newId(), text: 'ข้าว', label: 'menu', at: now, personId }]);
    await sql.insert('unanswered', [{ id: newId(), text: 'มีที่ชาร์จไหม', at: now, personId }]);
    await sql.insert('faq', [{ id: 'kept/1', question: 'Is there parking?', answer: 'ด้านหลังร้าน' }]);
    const reply = { id: newId(), threadId, recipientId: personId, channel, route, replies: [{ text: 'It is ready.' }] };
    await sql.insert('outbox', [{ ...reply, urgency: 'outcome', attempts: 1, createdAt: now }]);
  });
  await store.accept({ message: inbound('mai', 'yes'), parcelId: 'waiting', now }, { claim: false });
}
