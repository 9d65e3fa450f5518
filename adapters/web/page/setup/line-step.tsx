import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Connection, LineKeys, SetupState } from '../../setup-contract.js';
import { type Attempt, TroubleNote, useAttempt } from '../line/failures.js';
import { post } from '../server.js';
import { Consent, submitting, TextField } from './fields.js';
import { useSetupWords } from './wording.js';

interface Props {
  readonly state: SetupState;
  readonly connection: Attempt<Connection>;
  readonly onCheck: () => void;
  /** Also after a failure, which may have come half way. */
  readonly onTried: (isConnected: boolean) => void;
}

function KeysForm({ state, onTried }: Pick<Props, 'state' | 'onTried'>): JSX.Element {
  const words = useSetupWords().line;
  const blank = { secret: '', token: '', sellsSamples: false, replacesWebhook: false };
  const [keys, setKeys] = useState<LineKeys>({ ...blank, address: state.address ?? '' });
  const { trouble, isBusy, run } = useAttempt();
  const set =
    <Name extends keyof LineKeys>(name: Name) =>
    (value: LineKeys[Name]): void =>
      setKeys((others) => ({ ...others, [name]: value }));
  const connect = async (): Promise<void> => {
    const isConnected = (await run(post('api/connection', keys))) !== undefined;
    if (isConnected) setKeys({ ...keys, ...blank });
    onTried(isConnected);
  };
  const hidden = { type: 'password', required: !state.isOnLine, placeholder: state.isOnLine ? words.saved : '' };
  const samples = state.isOnLine ? '' : state.shop?.samples.map((one) => words.sampleNames[one]).join(', ');
  return (
    <form class="stack" onSubmit={submitting(connect)}>
      <p>
        {words.manager} <Link to="https://manager.line.biz/" name="LINE Official Account Manager" />
      </p>
      <p>
        {words.console} <Link to="https://developers.line.biz/console/" name="LINE Developers Console" />
      </p>
      <TextField {...hidden} label={words.secret} hint={words.secretHint} value={keys.secret} onType={set('secret')} />
      <TextField {...hidden} label={words.token} hint={words.tokenHint} value={keys.token} onType={set('token')} />
      <TextField
        label={words.address}
        hint={words.addressHint(state.port)}
        placeholder="https://shop.example"
        inputMode="url"
        required
        value={keys.address}
        onType={set('address')}
      />
      {samples && <Consent label={words.samples(samples)} onChange={set('sellsSamples')} />}
      <TroubleNote trouble={trouble} />
      {(trouble?.failure === 'other-webhook' || keys.replacesWebhook) && (
        <Consent label={words.replace} onChange={set('replacesWebhook')} />
      )}
      <button class="button primary" disabled={isBusy}>
        {isBusy ? words.connecting : words.connect}
      </button>
    </form>
  );
}

function Link({ to, name }: { to: string; name: string }): JSX.Element {
  return (
    <a href={to} target="_blank" rel="noreferrer">
      {name}
    </a>
  );
}

export function LineStep({ state, connection, onCheck, onTried }: Props): JSX.Element {
  const words = useSetupWords().line;
  const account = connection.trouble ? undefined : connection.value;
  if (!account) {
    return (
      <>
        <TroubleNote trouble={connection.trouble} />
        <KeysForm state={state} onTried={onTried} />
      </>
    );
  }
  return (
    <>
      <p>{words.connected(account.name, account.id)}</p>
      {!account.isActive && (
        <div class="trouble" role="alert">
          {words.inactive}
          <button type="button" class="button primary" disabled={connection.isBusy} onClick={onCheck}>
            {words.check}
          </button>
        </div>
      )}
      <b>{words.byHand}</b>
      <ul class="points">
        {[...words.switches, account.hasChat ? words.chatOn : words.chatOff].map((point) => (
          <li>{point}</li>
        ))}
      </ul>
      <details>
        <summary>{words.change}</summary>
        <KeysForm state={state} onTried={onTried} />
      </details>
    </>
  );
}
