import type { JSX } from 'preact';
import type { GateVerdict } from '../../../../memory/gate-verdict.js';
import type { CustomerEntry } from '../../transcript.js';
import { Icon } from '../parts/icon.js';
import { en, type Wording } from '../wording/en.js';
import { useWords } from '../wording/language.js';

type Gate = keyof Wording['tryIt']['gates'];
type Verdicts = readonly GateVerdict[];
const gates = Object.keys(en.tryIt.gates) as Gate[];

/** All ten, whether or not the message got that far. */
function outcomes(
  verdicts: Verdicts | undefined,
): { gate: Gate; outcome: keyof Wording['tryIt']['verdicts']; reason?: string; probability?: number }[] {
  return gates.map((gate) => {
    const given = verdicts?.find((verdict) => verdict.gate === gate);
    return {
      gate,
      outcome: given?.verdict ?? (verdicts ? 'skipped' : 'idle'),
      reason: given?.reason,
      probability: given?.probability,
    };
  });
}

/** The ten verdicts at a glance, under a message. */
export function Pips({
  verdicts,
  selected,
  onSelect,
}: {
  verdicts: Verdicts;
  selected: boolean;
  onSelect: () => void;
}): JSX.Element {
  const words = useWords().tryIt;
  const stop = verdicts.find(({ verdict }) => verdict === 'stop');
  const summary = stop ? words.stoppedAt(stop.gate) : words.passedAll;
  return (
    <button type="button" class="pips" aria-label={summary} title={summary} aria-pressed={selected} onClick={onSelect}>
      {stop && <span>{summary}</span>}
      {outcomes(verdicts).map(({ outcome }) => (
        <i class={outcome} />
      ))}
    </button>
  );
}

export function Gates({ message }: { message: CustomerEntry | undefined }): JSX.Element {
  const words = useWords().tryIt;
  const said = message?.said;
  return (
    <div class="gates">
      {said ? (
        <blockquote>{said.kind === 'text' ? said.text : said.kind === 'tap' ? said.label : words.photo}</blockquote>
      ) : (
        <p class="hint">{words.gatesHint}</p>
      )}
      <ol key={message?.id}>
        {outcomes(message?.verdicts).map(({ gate, outcome, reason, probability }, index) => (
          <li class={outcome} style={{ '--step': index }}>
            <span class="mark" aria-hidden="true">
              {outcome === 'pass' || outcome === 'stop' ? (
                <Icon name={outcome === 'pass' ? 'check' : 'cross'} />
              ) : (
                index + 1
              )}
            </span>
            <div>
              <p class="verdict">
                <b lang="en">{gate}</b> <span>{words.verdicts[outcome]}</span> {reason && <code>{reason}</code>}{' '}
                {probability !== undefined && <span>{words.sure(Math.round(probability * 100))}</span>}
              </p>
              <p class="hint">{words.gates[gate]}</p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
