import { MAX_CHOICES } from '../../memory/messages.js';
import { mintToken, TOKEN_MINUTES } from '../../memory/store/tokens.js';
import { DAY_MS } from '../../memory/tiers/belief.js';
import type { CommandName } from '../../turn/commands.js';
import type { Turn } from '../../turn/turn.js';
import { learnName, nameOf } from '../alerts.js';
import { command } from '../cards.js';
import type { Resolution } from '../resolver.js';
import { deskLink } from '../shortcuts.js';
import { sentences, Voice } from '../wording/voice.js';
import type { Handler } from './handler.js';

const TRIES_PER_HOUR = 5;

/** Who may give commands, and how they sign in. */
export const teamCommands = {
  pair: async (argument, turn, voice) => {
    const { person, context, now } = turn;
    const tries = {
      id: `pair:${Math.floor(now / 3_600_000)}:${person.id}`,
      limit: TRIES_PER_HOUR,
      expiresAt: now + DAY_MS,
    };
    if (!(await context.store.reserve([tries]))) return { say: voice.owner.tooManyCodes };
    const code = argument.replace(/[\s-]/g, '').toUpperCase();
    const token = await context.store.read((db) => db.tokens.valid(code, ['pair_owner', 'pair_staff'], now));
    if (!token) return { say: voice.owner.badCode };

    const role = token.purpose === 'pair_owner' ? 'owner' : 'staff';
    // An owner who tries a staff invitation keeps their role, and the code stays good for whoever it was meant for.
    if (role === 'staff' && turn.manifest.role === 'owner') return { say: voice.switches.ownInvitation };
    await learnName(turn);
    const row = {
      ...turn.address,
      role,
      name: nameOf(voice, turn.person),
      language: turn.language,
      pairedAt: now,
    } as const;
    turn.change({ kind: 'remove', table: 'token', where: { id: token.id }, once: true });
    turn.change({ kind: 'put', table: 'pairing', row });
    turn.hold.release();
    const { buttons, paired, alreadyWaiting } = voice.owner;
    const waiting = (await context.store.read((db) => db.requests.open())).length;
    const choices = (['desk', 'orders', 'help'] as const).map((name) => command(buttons[name], name));
    return { say: { text: sentences(paired(role), waiting > 0 && alreadyWaiting(waiting)), choices } };
  },

  invite: (argument, turn, { owner }) => {
    const { secret, row } = mintToken(
      /^(owner|เจ้าของ)/i.test(argument) ? 'pair_owner' : 'pair_staff',
      turn.now,
      turn.person.id,
    );
    turn.change({ kind: 'add', table: 'token', row });
    return { say: owner.invitation(secret, TOKEN_MINUTES) };
  },

  pairings: (_, turn, voice) => listTeam(turn, voice),

  revoke: (argument, turn, voice) => {
    const team = [...turn.shopState.pairings.values()];
    const [member, namesake] = team.filter(
      ({ personId, name }) => argument === `@${personId}` || argument.toLowerCase() === name.toLowerCase(),
    );
    if (!member || namesake) return listTeam(turn, voice);
    if (!team.some((other) => other !== member && other.role === 'owner')) return { say: voice.owner.lastOwner };
    const { personId } = member;
    turn.change({ kind: 'remove', table: 'pairing', where: { personId } });
    turn.change({ kind: 'remove', table: 'token', where: { personId } });
    // Alerts that waited for their next message are no longer theirs to read.
    turn.change({ kind: 'remove', table: 'outbox', where: { recipientId: personId } });
    return { say: voice.owner.revoked(member.name) };
  },

  desk: (_, turn, voice) => {
    const { owner } = voice;
    const { secret, row } = mintToken('link', turn.now, turn.person.id);
    const url = turn.context.links.desk(secret, turn.address.channel);
    if (!url) return { say: owner.noDeskAddress };
    turn.change({ kind: 'add', table: 'token', row });
    return { say: { text: owner.deskLink(url, TOKEN_MINUTES), shortcuts: [deskLink(voice, url)] } };
  },

  language: (argument, turn) => {
    const asked = /^(th|ไทย)/i.test(argument) ? 'th' : /^(en|อังกฤษ)/i.test(argument) ? 'en' : undefined;
    const language = asked ?? (turn.language === 'th' ? 'en' : 'th');
    turn.change({ kind: 'update', table: 'pairing', where: { personId: turn.person.id }, set: { language } });
    return { say: new Voice(turn.shop, language, turn.now).owner.languageSet };
  },
} satisfies Partial<Record<CommandName, Handler>>;

function listTeam({ shopState, person }: Turn, { owner }: Voice): Resolution {
  const team = [...shopState.pairings.values()];
  const removable = team.filter(({ personId }) => personId !== person.id).slice(0, MAX_CHOICES);
  return {
    say: {
      text: team.map(({ name, role, channel }) => `${name} (${owner.roles[role]}, ${channel})`).join('\n'),
      choices: [
        command(owner.buttons.invite, 'invite'),
        ...removable.map(({ name, personId }) => command(owner.buttons.revoke(name), 'revoke', `@${personId}`)),
      ],
    },
  };
}
