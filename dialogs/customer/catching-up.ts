import type { MessageForm } from '../../memory/form.js';
import { DAY_MS } from '../../memory/tiers/belief.js';
import { standing } from '../../turn/buttons.js';
import type { Turn } from '../../turn/turn.js';
import type { Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';

/** P3: once a pause is over, what was written during it goes through the gates again, as if it had just come. */
export async function catchUp(turn: Turn, voice: Voice): Promise<Resolution> {
  turn.hold.noteRechecked();
  if (turn.shopState.paused || turn.isHeld) return {};
  const missed = turn.hold.takeMissed();
  if (turn.person.blocked) return {};
  const kept = await turn.context.store.read((db) =>
    Promise.all(missed.map(({ parcelId }) => db.observations.byId(parcelId, turn.person.id))),
  );
  const readable = kept.flatMap((said) => (said && turn.now - said.at < DAY_MS ? said : []));
  for (const { id, text, messageId, at } of readable) {
    const again: MessageForm = {
      kind: 'message',
      content: { kind: 'text', text },
      messageId,
      addressed: true,
      receivedAt: at,
    };
    turn.change({ kind: 'remove', table: 'observation', where: { id } });
    turn.followUp(again);
  }
  // A tap, a pin or last week's words are not acted on so late. Their sender is asked instead.
  return readable.length < missed.length ? backUnanswered(voice) : {};
}

/** The shop may have answered in LINE's own screen, which the bot cannot see, so this does not say that it has not. */
export function backUnanswered({ words, delivery }: Voice): Resolution {
  const choices = [standing(words.buttons.menu, 'menu'), standing(words.buttons.person, 'person')];
  return { say: { text: delivery.backUnanswered, choices } };
}
