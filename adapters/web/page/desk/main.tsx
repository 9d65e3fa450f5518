import { type ComponentChildren, type JSX, render } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Language } from '../../../../judge/vocabulary.js';
import { Empty } from '../parts/controls.js';
import { forgetAllTyped } from '../parts/typed.js';
import { isRefusal, post } from '../server.js';
import '../styles/desk.css';
import { InLanguage, useWords } from '../wording/language.js';
import { Desk } from './desk.js';
import { useDeskSession } from './session.js';

const RETRY_MS = 2000;
/** Set from the tap on Sign out until the bot has heard of it, which may be days later if the phone is offline. */
const LEAVING = 'continuum-signing-out';

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

async function signOut(): Promise<void> {
  localStorage.setItem(LEAVING, 'yes');
  forgetAllTyped();
  const language = document.documentElement.lang === 'th' ? 'th' : undefined;
  document.title = 'Continuum';
  render(
    <Page language={language}>
      <SignedOut linkRefused={false} />
    </Page>,
    document.body,
  );
  // Another tab may have signed in again meanwhile.
  while (localStorage.getItem(LEAVING) && !(await post('sign-out')).ok) await pause();
  localStorage.removeItem(LEAVING);
}

function Page({ language, children }: { language?: Language; children: ComponentChildren }): JSX.Element {
  return (
    <InLanguage language={language}>
      <main class="desk-frame">{children}</main>
    </InLanguage>
  );
}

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
  return (
    <Page language={session.view?.language}>
      {session.connection === 'signedOut' ? (
        <SignedOut linkRefused={linkRefused} />
      ) : (
        <Desk session={session} onSignOut={signOut} />
      )}
    </Page>
  );
}

/** Resolves to whether the link was good. A link that was not still opens the desk for one who is signed in. */
async function signIn(token: string): Promise<boolean> {
  if (localStorage.getItem(LEAVING)) await signOut();
  const outcome = await post('sign-in', { token });
  if (outcome.ok || isRefusal(outcome.status)) return outcome.ok;
  await pause();
  return signIn(token);
}

const token = location.hash.slice(1);
const linkRefused = token !== '' && !(await signIn(token));
history.replaceState(null, '', './');
if (localStorage.getItem(LEAVING)) void signOut();
else render(<DeskPage linkRefused={linkRefused} />, document.body);
