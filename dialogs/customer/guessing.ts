import { newId } from '../../memory/ids.js';
import type { Task } from '../../turn/task.js';
import type { Turn } from '../../turn/turn.js';
import { Resolver } from '../resolver.js';
import type { Voice } from '../wording/voice.js';
import { askOwner, passToOwner } from './hand-over.js';
import { noteEchoes } from './unsending.js';

/** The bot's best guesses, as buttons. Words whose guesses nobody picks still reach a person (P3). */
export const guessing = new Resolver('guesses', {
  guess: ({ text, guesses }, turn, voice) => {
    const offers = guesses.flatMap((guess) => {
      const label = labelOf(turn, voice, guess.wish);
      return label ? { label, task: { kind: 'guessed', guess, text } satisfies Task } : [];
    });
    if (offers.length === 0) return askOwner(turn, voice, text);
    turn.conversation.awaitGuess(text, turn.message?.messageId);
    const toOwner = { label: voice.words.buttons.askShop, task: { kind: 'ask_owner', text: '' } } as const;
    const yes = offers.length === 1 ? offers[0]?.task : undefined;
    return { say: voice.words.guess, ask: { id: newId(), yes, no: toOwner.task, offers: [...offers, toOwner] } };
  },

  /** The tap is a label for the judge. What was guessed is resolved next, as its own Task. */
  guessed: ({ guess, text }, turn) => {
    const messageId = turn.conversation.takeUnanswered()?.messageId;
    if (messageId) noteEchoes(turn, [messageId]);
    if (!turn.person.profile.optedOut) {
      turn.change({
        kind: 'add',
        table: 'lesson',
        row: { id: newId(), text, label: guess.label, at: turn.now, personId: turn.person.id, messageId },
      });
    }
    return {};
  },

  unanswered: async (_, turn) => {
    await passToOwner(turn, '');
    return {};
  },
});

function labelOf({ shop, shopState }: Turn, { words, language }: Voice, wish: Task): string | undefined {
  if (wish.kind === 'booking' && !shop.booking) return undefined;
  if (wish.kind !== 'faq') return (words.guesses as Partial<Record<Task['kind'], string>>)[wish.kind];
  // A kept FAQ's question is another customer's words, so its answer labels it (P11).
  const questions =
    shop.faqs.get(wish.id)?.questions ??
    shopState.teachings.faqs.flatMap(({ id, answer }) => (id === wish.id ? answer.slice(0, 40) : []));
  return questions.find((question) => /\p{Script=Thai}/u.test(question) === (language === 'th')) ?? questions[0];
}
