import type { JSX } from 'preact';
import { Box, Faults, Group, Rows, Spans, SwitchRow, Text } from './fields.js';
import { useForm } from './form.js';
import { useEditorWords } from './wording.js';

const USUAL_HOURS = '09:00-17:00';
const CLOSED = 'closed';

export function HoursFields(): JSX.Element {
  const [form, { settings: words, days, form: common }] = [useForm(), useEditorWords()];
  const week = form.get('hours') as readonly string[] | '';
  const everyDay = (hours = USUAL_HOURS): void => form.set('hours', Array(days.length).fill(hours));
  const runs = (form.get('closed') as readonly string[]).map((run) => run.split(' to '));
  const setRuns = (all: string[][]): void =>
    form.set(
      'closed',
      all.map((run) => run.join(' to ')),
    );
  return (
    <>
      <div class="card">
        <SwitchRow label={words.alwaysOpen} on={!week} onToggle={() => (week ? form.set('hours', '') : everyDay())} />
        {week &&
          week.map((hours, day) => {
            const setHours = (text: string): void => form.set(`hours.${day}`, text || CLOSED);
            const isOpen = hours !== CLOSED;
            return (
              <div class="editor-day" role="group" aria-label={days[day]}>
                <SwitchRow
                  label={days[day] ?? ''}
                  hint={isOpen ? undefined : words.closed}
                  on={isOpen}
                  onToggle={() => setHours(isOpen ? CLOSED : (week.find((one) => one !== CLOSED) ?? USUAL_HOURS))}
                />
                {isOpen && <Spans value={hours} onText={setHours} />}
                {isOpen && day === 0 && (
                  <button type="button" class="button" onClick={() => everyDay(hours)}>
                    {words.copyMonday}
                  </button>
                )}
              </div>
            );
          })}
        <Faults path="hours" />
      </div>
      <div class="card">
        <Group path="closed" label={words.daysOff}>
          <Rows rows={runs} fresh={['']} addLabel={words.addDaysOff} onChange={setRuns}>
            {([first = '', last = first], change) => (
              <>
                <Box
                  type="date"
                  label={common.from}
                  value={first}
                  onText={(date) => change(date < last && first < last ? [date, last] : [date])}
                />
                <Box type="date" label={common.until} value={last} onText={(date) => change([first, date])} />
              </>
            )}
          </Rows>
        </Group>
        {week && <Text path="last_order_minutes" kind="number" label={words.lastOrder} />}
      </div>
    </>
  );
}
