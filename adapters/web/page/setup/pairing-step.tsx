import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Setup } from '../../setup-contract.js';
import { TroubleNote, useAttempt } from '../line/failures.js';
import { post } from '../server.js';
import { useSetupWords } from './wording.js';

/** Give it the owners as its key, so that a code goes from the screen once it is spent. */
export function PairingStep({ owners }: { owners: readonly string[] }): JSX.Element {
  const words = useSetupWords().pairing;
  const { value: code, trouble, isBusy, run } = useAttempt<Awaited<ReturnType<Setup['pairingCode']>>>();
  const ask = (): void => void run(post('api/pairing'));
  useEffect(() => {
    if (owners.length === 0) ask();
  }, []);
  return (
    <>
      {owners.length > 0 && <p>{words.paired(owners.join(', '))}</p>}
      {code && (
        <div class="pairing">
          <img src={code.picture} alt={words.title} />
          <div class="stack">
            <p>{words.scan}</p>
            <code>{code.words}</code>
            <small>{words.private(code.minutes)}</small>
          </div>
        </div>
      )}
      <TroubleNote trouble={trouble} />
      <div class="button-row">
        <button type="button" class="button quiet" disabled={isBusy} onClick={ask}>
          {words.another}
        </button>
      </div>
    </>
  );
}
