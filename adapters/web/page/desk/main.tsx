import { type JSX, render } from 'preact';
import { useEffect } from 'preact/hooks';
import { Empty } from '../parts/controls.js';
import { post } from '../server.js';
import '../styles/desk.css';
import { InLanguage, useWords } from '../wording/language.js';
import { Desk } from './desk.js';
import { useDeskSession } from './session.js';

const RETRY_MS = 2000;

function SignedOut({ linkRefused }: { linkRefused: boolean }): JSX.Element {
  const words = useWords().signIn;
  return (
    <Empty icon="shop" title={words.title}>
      {linkRefused && <p role="alert">{words.spent}</p>}
      <p>{words.how}</p>
      <code>/desk</code>
    </Empty>
  );
}

function DeskPage({ linkRefused }: { linkRefused: boolean }): JSX.Element {
  const session = useDeskSession('api');
  const shopName = session.view?.shop.name;
  useEffect(() => {
    document.title = shopName ?? 'Continuum';
  }, [shopName]);
  const signOut = async (): Promise<void> => {
    await post('sign-out');
    await session.refresh();
  };
  return (
    <InLanguage language={session.view?.language}>
      <main class="desk-frame">
        {session.connection === 'signedOut' ? (
          <SignedOut linkRefused={linkRefused} />
        ) : (
          <Desk session={session} onSignOut={signOut} />
        )}
      </main>
    </InLanguage>
  );
}

/** Resolves to whether the link was good. A link that was not still opens the desk for one who is signed in. */
async function signIn(token: string): Promise<boolean> {
  const outcome = await post('sign-in', { token });
  if (outcome.ok || (outcome.status >= 400 && outcome.status < 500)) return outcome.ok;
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return signIn(token);
}

const token = location.hash.slice(1);
const linkRefused = token !== '' && !(await signIn(token));
history.replaceState(null, '', './');
render(<DeskPage linkRefused={linkRefused} />, document.body);
