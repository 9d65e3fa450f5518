import type { JSX } from 'preact';
import { Segments } from '../parts/controls.js';
import { More, Text } from './fields.js';
import { useForm } from './form.js';
import { useEditorWords } from './wording.js';

const LIMIT_KEYS = {
  order: 'up_to',
  booking: 'up_to_people',
  cancel: 'within_minutes',
  change: 'within_minutes',
  discount: 'up_to',
  refund: 'up_to',
} as const;

export function MandateFields(): JSX.Element {
  const [form, words] = [useForm(), useEditorWords().mandate];
  const actions = (Object.keys(LIMIT_KEYS) as (keyof typeof LIMIT_KEYS)[]).filter(
    (action) => action !== 'booking' || form.get('booking'),
  );
  return (
    <>
      {actions.map((action) => (
        <Permission path={['mandate', action]} limitKey={LIMIT_KEYS[action]} labels={words[action]} />
      ))}
      {Object.keys(form.get('mandate.tools')).map((tool) => (
        <Permission path={['mandate', 'tools', tool]} limitKey="up_to" labels={[tool, words.toolLimit]} />
      ))}
      <More>
        <Text path="mandate.llm.calls_per_day" kind="number" label={words.callsPerDay} required />
        <Text path="mandate.llm.calls_per_customer" kind="number" label={words.callsPerCustomer} required />
      </More>
    </>
  );
}

interface PermissionProps {
  readonly path: readonly string[];
  readonly limitKey: string;
  readonly labels: readonly [action: string, limit: string];
}

function Permission({ path, limitKey, labels: [action, limit] }: PermissionProps): JSX.Element {
  const [form, words] = [useForm(), useEditorWords().mandate];
  const value = form.get(path);
  const mode = typeof value === 'string' ? value : 'limit';
  // The bot gives no discount by itself without a limit.
  const modes = Object.entries(words.modes).filter(([one]) => one !== 'auto' || mode === one || path[1] !== 'discount');
  const choose = (chosen: string): void => {
    if (chosen !== mode) form.set(path, chosen === 'limit' ? { [limitKey]: '' } : chosen);
  };
  return (
    <section class="card" aria-label={action}>
      <h3>{action}</h3>
      <Segments label={action} options={modes} value={mode} onChoose={choose} />
      {mode === 'limit' && <Text path={[...path, limitKey]} kind="number" label={limit} hint={words.beyond} required />}
    </section>
  );
}
