import { MAX_CHOICES } from '../../memory/messages.js';
import type { PersonRow } from '../../memory/store/rows.js';
import { certaintyOf, isAllergy, isRemembered, type Memory } from '../../memory/tiers/belief.js';
import type { ReviewAnswer } from '../../memory/tiers/review.js';
import { answerCounter, bestDoubt } from '../../memory/tiers/doubts.js';
import { groupOf } from '../../memory/tiers/rivals.js';
import { isPending } from '../../shop/order/index.js';
import type { CommandName } from '../../turn/commands.js';
import type { Turn } from '../../turn/turn.js';
import { nameOf } from '../alerts.js';
import { balanceLine, command, summaryLine } from '../cards.js';
import type { Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { beliefOf, groundsOf, reviewQuestion } from './beliefs.js';
import { awaiting, decide, type Call, type Handler } from './handler.js';
import { customersMeant } from './targets.js';

const VERDICTS: readonly ReviewAnswer[] = ['confirm', 'correct', 'forget', 'later'];
const MAX_ROWS = 40;
/** What follows `/forget @ID`: the button's mark, or a typed yes. Anything else erases nothing. */
const CONFIRMATION = /^(?:!|(?:yes|y|yes,? erase|confirm|ใช่|ยืนยัน|ตกลง|ลบเลย) ?(?:ค่ะ|ครับ)?\.?)$/i;

/** The owner's memory dialog: what is remembered, how sure, and on what evidence. */
export const memoryCommands = {
  review: async (argument, turn, voice) => {
    const [id = '', verdictWord, ...optionWords] = argument.split(' ');
    const { store } = turn.context;
    const { outlook } = turn.customerMemories;
    const memory = await store.read((db) => (id ? db.memories.byId(id) : bestDoubt(db, turn.shop, outlook)));
    if (!memory) return { say: id ? voice.owner.nothingFits : voice.owner.noDoubts };
    if (isAllergy(memory)) return { say: voice.owner.allergyStays };
    if (memory.flag === 'retired')
      return { say: { text: voice.owner.reviewedAlready, choices: [command(voice.owner.buttons.next, 'review')] } };
    const verdict = VERDICTS.find((one) => one === verdictWord);
    if (!verdict) return { say: (await store.read((db) => reviewQuestion(db, turn.shop, memory, outlook)))(voice) };

    const detail = optionWords.join(' ');
    const [option, shown] = detail.startsWith('=') ? ['', Number(detail.slice(1))] : [detail];
    const group = groupOf(turn.shop, memory.subject);
    if (verdict === 'correct' && !option && group && group.choose !== 'any' && memory.polarity === 'prefer') {
      const others = group.options.filter((other) => `option:${other.id}` !== memory.subject).slice(0, MAX_CHOICES);
      const choices = others.map((other) => command(voice.name(other), 'review', id, verdict, `option:${other.id}`));
      return {
        say: {
          text: voice.owner.whichInstead,
          choices: [...choices, command(voice.owner.buttons.none, 'review', id, verdict, 'none')],
        },
      };
    }
    await store.reserve([answerCounter(turn.shop, turn.now)]);
    const threadId = await store.read((db) => db.threads.mainIdOf(memory.personId));
    return threadId
      ? decide(turn, threadId, { type: 'review', memoryId: id, verdict, option, shown })
      : { say: voice.owner.nothingFits };
  },

  memory: (argument, turn, voice) =>
    onCustomer({ turn, voice, name: 'memory' }, argument, async (person) => {
      const { owner } = voice;
      const { outlook } = turn.customerMemories;
      const [memories, log] = await turn.context.store.read(
        async (db) => [await db.memories.of(person.id), await db.evidence.about(person.id)] as const,
      );
      const rank = (memory: Memory): number => (isAllergy(memory) ? 2 : certaintyOf(memory, outlook));
      const shown = memories
        .filter(isRemembered)
        .sort((a, b) => rank(b) - rank(a))
        .slice(0, MAX_ROWS);
      const rows = shown.map((memory) => ({
        label: beliefOf(voice, memory),
        detail: groundsOf(voice, memory, outlook, log),
      }));
      const reviewable = shown.filter((memory) => !isAllergy(memory)).slice(0, MAX_CHOICES);
      const choices = [
        ...reviewable.map((memory) => command(beliefOf(voice, memory), 'review', memory.id)),
        command(owner.buttons.erase, 'forget', `@${person.id}`),
      ];
      const who = nameOf(voice, person);
      return {
        say:
          rows.length > 0
            ? { text: '', card: { title: owner.memoryOf(who), rows }, choices }
            : { text: owner.noMemories(who), choices },
      };
    }),

  forget: (argument, turn, voice) => {
    const [, id, answer] = /^(@\w+) (.+)$/s.exec(argument) ?? [];
    return onCustomer({ turn, voice, name: 'forget' }, id ?? argument, (person) => {
      if (answer === undefined) return confirmErasure(turn, voice, person);
      return CONFIRMATION.test(answer)
        ? decideAbout(turn, voice, person, 'erase')
        : { say: voice.words.notices.left_as_is };
    });
  },

  unblock: (argument, turn, voice) =>
    onCustomer({ turn, voice, name: 'unblock' }, argument, (person) => decideAbout(turn, voice, person, 'unblock')),
} satisfies Partial<Record<CommandName, Handler>>;

/** It cannot be undone, so the owner always sees first what would be lost. */
async function confirmErasure(turn: Turn, voice: Voice, person: PersonRow): Promise<Resolution> {
  const { owner, words } = voice;
  const [orders, bookings] = await turn.context.store.read(
    async (db) => [await db.orders.ofPerson(person.id), await db.bookings.comingFor(person.id, turn.now)] as const,
  );
  const open = [
    ...orders
      .filter(({ isOpen }) => isOpen)
      .map((order) =>
        [
          `#${order.number} ${summaryLine(voice, order.draft, order.quote)}`,
          balanceLine(voice, order),
          voice.allergyMark(order.allergies),
        ]
          .filter(Boolean)
          .join(' · '),
      ),
    ...bookings.filter(isPending).map((booking) => `#${booking.number} ${voice.table(booking)}`),
  ];
  const text = sentences(owner.confirmErase(nameOf(voice, person)), open.length > 0 && owner.erasesOpen, ...open);
  const choices = [
    command(owner.buttons.yesErase, 'forget', `@${person.id}`, '!'),
    command(words.buttons.keep, 'forget', `@${person.id}`, 'no'),
  ];
  return awaiting({ text, choices }, 'forget', `@${person.id}`);
}

async function decideAbout(
  turn: Turn,
  voice: Voice,
  person: PersonRow,
  type: 'erase' | 'unblock',
): Promise<Resolution> {
  const threadId = await turn.context.store.read((db) => db.threads.mainIdOf(person.id));
  return threadId ? decide(turn, threadId, { type }) : { say: voice.owner.nothingFits };
}

async function onCustomer(
  { turn, voice, name }: Call,
  who: string,
  act: (person: PersonRow) => Resolution | Promise<Resolution>,
): Promise<Resolution> {
  const found = await customersMeant(turn, name, who);
  const people = found.filter(({ id }) => !turn.shopState.pairings.has(id));
  const [only, other] = people;
  if (who && !only) return { say: voice.owner.noSuchCustomer(who) };
  if (who && only && !other) return act(only);
  const shown = people.slice(0, MAX_CHOICES);
  const threads = await turn.context.store.read((db) => db.threads.ofPeople(shown.map(({ id }) => id)));
  // Namesakes are told apart by their latest number, or else by when they last wrote.
  const labelOf = (person: PersonRow): string => {
    const called = nameOf(voice, person);
    const thread = threads.find(({ personId }) => personId === person.id);
    if (!thread || !shown.some((one) => one !== person && nameOf(voice, one) === called)) return called;
    return thread.state.number ? `#${thread.state.number} ${called}` : `${called} ${voice.moment(thread.activeAt)}`;
  };
  const choices = shown.map((person) => command(labelOf(person), name, `@${person.id}`));
  return awaiting({ text: voice.owner.whichCustomer, choices }, name);
}
