import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { TranscriptEntry, Utterance } from '../../transcript.js';
import { Empty } from '../parts/controls.js';
import { Entry } from '../parts/entry.js';
import { Icon } from '../parts/icon.js';
import { ReplyView } from '../parts/reply.js';
import { get } from '../server.js';
import { useWords } from '../wording/language.js';
import type { Conversation } from './conversation.js';
import { Pips } from './gates.js';

function isHeld(entry: TranscriptEntry | undefined): boolean {
  return entry?.from === 'customer' && entry.verdicts?.at(-1)?.gate === 'thread';
}

function Said({ said }: { said: Utterance }): JSX.Element {
  const words = useWords().tryIt;
  if (said.kind === 'image') return <img src={`try/photos/${said.source}`} alt={words.photo} />;
  return <p class="bubble mine">{said.kind === 'tap' ? said.label : said.text}</p>;
}

function Samples({ onChoose }: { onChoose: (text: string) => void }): JSX.Element {
  const words = useWords().tryIt;
  const [samples, setSamples] = useState<readonly string[]>([]);
  useEffect(() => {
    void get<string[]>('try/samples').then((outcome) => outcome.ok && setSamples(outcome.value));
  }, []);
  return (
    <div class="samples" role="group" aria-label={words.samples}>
      {samples.map((text) => (
        <button type="button" class="chip" onClick={() => onChoose(text)}>
          {text}
        </button>
      ))}
    </div>
  );
}

function PhotoButton({ onPick }: { onPick: (photo: File) => void }): JSX.Element {
  const words = useWords().tryIt;
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) onPick(input.files[0]);
    // Or choosing the same file again would be no change.
    input.value = '';
  };
  return (
    <label class="button round quiet photo" title={words.sendPhoto}>
      <Icon name="photo" />
      <input type="file" accept="image/jpeg,image/png" aria-label={words.sendPhoto} onChange={pick} />
    </label>
  );
}

interface ChatProps {
  readonly shopName: string;
  readonly conversation: Conversation;
  /** The id of the message whose verdicts are on show. */
  readonly inspected: string | undefined;
  readonly onInspect: (id: string) => void;
}

export function Chat({ shopName, conversation, inspected, onInspect }: ChatProps): JSX.Element {
  const { tryIt: words, noAnswer } = useWords();
  const { entries, working, problem, say, sendPhoto, restart } = conversation;
  const type = (text: string): Promise<boolean> => say({ kind: 'text', text });
  const log = useRef<HTMLDivElement>(null);
  // The log is laid out from its end, so 0 is the newest message.
  useEffect(() => {
    log.current?.scrollTo(0, 0);
  }, [entries.at(-1)?.id]);

  return (
    <div class={entries.length === 0 ? 'chat fresh' : 'chat'}>
      <header class="bar">
        <h2 class="who">{shopName}</h2>
        <button type="button" class="button quiet" onClick={restart}>
          <Icon name="restart" />
          {words.restart}
        </button>
      </header>
      <div class="talk" role="log" tabIndex={0} ref={log}>
        {entries.length === 0 && (
          <Empty icon="inbox" title={words.welcome}>
            <p>{words.welcomeHint}</p>
          </Empty>
        )}
        <div>
          {entries.map((entry) =>
            entry.from === 'shop' ? (
              <div key={entry.id} class="from-shop">
                {entry.replies.map((reply) => (
                  <ReplyView reply={reply}>
                    <div class="choices">
                      {reply.choices?.map((choice) => (
                        <button type="button" class="chip" onClick={() => say({ kind: 'tap', ...choice })}>
                          {choice.label}
                        </button>
                      ))}
                    </div>
                  </ReplyView>
                ))}
              </div>
            ) : (
              <div key={entry.id} class="from-customer">
                <Said said={entry.said} />
                {entry.verdicts && (
                  <Pips
                    verdicts={entry.verdicts}
                    selected={entry.id === inspected}
                    onSelect={() => onInspect(entry.id)}
                  />
                )}
              </div>
            ),
          )}
          {isHeld(entries.at(-1)) && <p class="hint silence">{words.held}</p>}
          {working && (
            <p class="bubble working" role="img" aria-label={words.working}>
              •••
            </p>
          )}
        </div>
      </div>
      {problem && (
        <p class="banner bad" role="alert">
          {problem === 'notSent' ? noAnswer : words.badPhoto}
        </p>
      )}
      <Samples onChoose={type} />
      <div class="composer">
        <PhotoButton onPick={sendPhoto} />
        <Entry label={words.message} keptAs="customer" onSubmit={type} />
      </div>
    </div>
  );
}
