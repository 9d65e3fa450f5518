import type { JSX } from 'preact';
import type { TeamMember } from '../../people-contract.js';
import { Caption } from '../parts/controls.js';
import { useWords } from '../wording/language.js';
import { CommandButton } from './actions.js';
import { useResource } from './resource.js';
import { useDesk } from './session.js';
import type { Tab } from './tab.js';

function Removal({ member: { id, name } }: { member: TeamMember }): JSX.Element {
  const words = useWords().team;
  const { run } = useDesk();
  return (
    <>
      <Caption title={words.removeName(name)} hint={words.removeHint} />
      <CommandButton class="button armed" onPress={() => run(`/revoke @${id}`)}>
        {words.yesRemove}
      </CommandButton>
    </>
  );
}

function Team(): JSX.Element {
  const words = useWords().team;
  const { run, openSheet } = useDesk();
  const { value: team = [] } = useResource<TeamMember[]>('people/team');
  return (
    <div class="column">
      <section class="card">
        <Caption title={words.invite} hint={words.inviteHint} />
        <div class="actions">
          {(['staff', 'owner'] as const).map((role) => (
            <CommandButton
              class={role === 'staff' ? 'button primary' : 'button'}
              onPress={() => run(`/invite ${role}`)}
            >
              {words.inviteAs[role]}
            </CommandButton>
          ))}
        </div>
      </section>
      <ul class="card list">
        {team.map((member) => (
          <li key={member.id} class="list-row">
            <Caption
              title={member.name}
              hint={`${words.roles[member.role]} · ${member.isViewer ? words.you : member.channel}`}
            />
            {!member.isViewer && (
              <button
                type="button"
                class="button danger"
                aria-label={words.removeName(member.name)}
                onClick={() => openSheet(words.remove, <Removal member={member} />)}
              >
                {words.remove}
              </button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

export const teamTab: Tab = {
  id: 'team',
  icon: 'team',
  title: { en: 'Team', th: 'ทีม' },
  under: { tab: 'shop', hint: { en: 'Invite and remove staff and owners', th: 'เชิญหรือถอนสิทธิ์พนักงานและเจ้าของร้าน' } },
  isForOwners: true,
  Panel: Team,
};
