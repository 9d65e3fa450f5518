import type { JSX } from 'preact';
import type { SettingsPage } from '../../../../shop/editing/edit.js';
import { Segments } from '../parts/controls.js';
import { Box, Chips, Choice, Group, More, Rows, SwitchRow, Text, Toggle } from './fields.js';
import { useForm } from './form.js';
import { useEditorWords, useTitleOf } from './wording.js';

type Zone = { readonly up_to_km: string; readonly fee: string };
const NEW_ZONE: Zone = { up_to_km: '', fee: '' };
const MOST_CATEGORIES = 100;

export function DeliveryFields(): JSX.Element {
  const [form, words] = [useForm(), useEditorWords().settings];
  const hasPost = form.get('post') !== '';
  const togglePost = (): void => {
    form.set('post', hasPost ? '' : { fee: '', free_from: '' });
    form.set('payment.cash_on_delivery_fee', '');
  };
  return (
    <>
      <div class="card">
        <Toggle path="pickup" label={words.pickup} />
      </div>
      <div class="card">
        <Toggle path="delivery" label={words.delivery} on={{ fee: '', zones: [] }} off="" />
        {form.get('delivery') && <DeliveryFees />}
      </div>
      <div class="card">
        <SwitchRow label={words.post} on={hasPost} onToggle={togglePost} />
        {hasPost && (
          <>
            <div class="editor-halves">
              <Text path="post.fee" kind="number" label={words.postage} required />
              <Text path="post.free_from" kind="number" label={words.freePostageFrom} />
            </div>
            <Text
              path="payment.cash_on_delivery_fee"
              kind="number"
              label={words.cashOnDelivery[0]}
              hint={words.cashOnDelivery[1]}
            />
          </>
        )}
      </div>
      <div class="card">
        <Group path="rounds" label={words.rounds[0]} hint={words.rounds[1]}>
          <Rows
            rows={form.get('rounds') as string[]}
            fresh=""
            addLabel={words.addRound}
            onChange={(rounds) => form.set('rounds', rounds)}
          >
            {(time, change) => <Box type="time" label={words.rounds[0]} value={time} onText={change} />}
          </Rows>
        </Group>
      </div>
    </>
  );
}

function DeliveryFees(): JSX.Element {
  const [form, words] = [useForm(), useEditorWords().settings];
  const zones = form.get('delivery.zones') as readonly Zone[];
  const hasZones = zones.length > 0;
  const chooseKind = (wantsZones: boolean): void => {
    if (wantsZones === hasZones) return;
    form.set('delivery.zones', wantsZones ? [{ ...NEW_ZONE, fee: form.text('delivery.fee') }] : []);
    form.set('delivery.fee', zones[0]?.fee ?? '');
  };
  return (
    <>
      <Segments
        label={words.feeKind}
        options={[
          [false, words.flatFee],
          [true, words.byDistance],
        ]}
        value={hasZones}
        onChoose={chooseKind}
      />
      {hasZones ? (
        <>
          <Group path="delivery.zones" label={words.byDistance}>
            <Rows
              rows={zones}
              fresh={NEW_ZONE}
              addLabel={words.addZone}
              onChange={(all) => form.set('delivery.zones', all)}
            >
              {(zone, change) => (
                <>
                  <Box
                    type="number"
                    label={words.upToKm}
                    value={zone.up_to_km}
                    onText={(km) => change({ ...zone, up_to_km: km })}
                  />
                  <Box type="number" label={words.fee} value={zone.fee} onText={(fee) => change({ ...zone, fee })} />
                </>
              )}
            </Rows>
          </Group>
          <Text path="location" label={words.location[0]} hint={words.location[1]} required />
        </>
      ) : (
        <Text path="delivery.fee" kind="number" label={words.fee} required />
      )}
      <div class="editor-halves">
        <Text path="delivery.free_from" kind="number" label={words.freeFrom} />
        <Text path="delivery.minimum" kind="number" label={words.minimum} />
      </div>
    </>
  );
}

export function PaymentFields(): JSX.Element {
  const [form, words] = [useForm(), useEditorWords().settings];
  return (
    <>
      <div class="card">
        <Text path="promptpay" kind="number" label={words.promptpay[0]} hint={words.promptpay[1]} />
        <Choice path="payment.cash" label={words.cash} options={words.cashChoices} />
        <Toggle path="pay_first" label={words.payFirst} />
      </div>
      <div class="card">
        <Text
          path="payment.deposit_percent"
          kind="number"
          label={words.deposit[0]}
          hint={words.deposit[1]}
          required={form.text('payment.deposit_from') !== ''}
        />
        <Text path="payment.deposit_from" kind="number" label={words.depositFrom} />
        <Text path="payment.unpaid_hours" kind="number" label={words.unpaidHours} />
      </div>
    </>
  );
}

export function DetailsFields({ tree, categories }: SettingsPage): JSX.Element {
  const [form, titleOf, words] = [useForm(), useTitleOf(), useEditorWords().settings];
  // The file may name a category in either language, or one that the menu no longer has.
  const limited = Object.keys(tree.capacity ?? {});
  const capacities = new Map(limited.map((name) => [name, name]));
  for (const category of categories.slice(0, MOST_CATEGORIES)) {
    const names = [category.name, category.name_en].map((name) => name?.toLowerCase());
    capacities.set(
      limited.find((name) => names.includes(name.toLowerCase())) ?? category.name ?? '',
      titleOf(category),
    );
  }
  const languages = form.text('languages');
  return (
    <>
      <div class="card">
        <Text path="name" label={words.name} required />
        <Group path="languages" label={words.languages}>
          <Chips
            options={Object.entries(words.languageChoices)}
            chosen={[languages]}
            onChange={(chosen) => form.set('languages', (chosen.at(-1) ?? languages).split(','))}
          />
        </Group>
        <Toggle path="ask_phone" label={words.askPhone} />
        <Toggle path="daily_stock" label={words.dailyStock} />
      </div>
      <div class="card">
        <Toggle path="booking" label={words.booking} on={{ seats: '', minutes: '90' }} off="" />
        {form.get('booking') && (
          <>
            <Text path="booking.seats" kind="number" label={words.seats} required />
            <Text path="booking.minutes" kind="number" label={words.minutes} />
          </>
        )}
      </div>
      {capacities.size > 0 && (
        <div class="card">
          <Group path={[]} label={words.capacity[0]} hint={words.capacity[1]}>
            <div class="editor-halves">
              {[...capacities].map(([name, label]) => (
                <Text path={['capacity', name]} kind="number" label={label} />
              ))}
            </div>
          </Group>
        </div>
      )}
      <More>
        <Text path="timezone" label={words.timezone} suggestions={Intl.supportedValuesOf('timeZone')} />
        <Text
          path="currency"
          label={words.currency[0]}
          hint={words.currency[1]}
          suggestions={Intl.supportedValuesOf('currency')}
          required
        />
        <Text path="emergency_number" kind="number" label={words.emergencyNumber} />
        <Text path="pushes_per_month" kind="number" label={words.pushes} />
        <Text path="memory.reviews_per_day" kind="number" label={words.reviews[0]} hint={words.reviews[1]} />
      </More>
    </>
  );
}
