import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NewShop, SetupRefusal, Trade } from '../../setup-contract.js';
import { type Trouble, TroubleNote, useAttempt } from '../line/failures.js';
import { type Outcome, post } from '../server.js';
import { submitting, TextField } from './fields.js';
import { useSetupWords } from './wording.js';

const MAX_FILE_BYTES = 10 * 2 ** 20;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.readAsDataURL(file);
  });
}

export function ShopForm({ onMade }: { onMade: () => void }): JSX.Element {
  const words = useSetupWords().shop;
  const [name, setName] = useState('');
  const [promptpay, setPromptpay] = useState('');
  const [trade, setTrade] = useState<Trade | 'upload'>('cafe');
  const [files, setFiles] = useState<File[]>([]);
  const [store, setStore] = useState<string>();
  const { trouble, isBusy, run } = useAttempt();
  const stores = (trouble as SetupRefusal | undefined)?.stores;

  const send = async (): Promise<Outcome<object | Trouble>> => {
    if (trade !== 'upload') return post('api/shop', { name, promptpay, from: { trade } } satisfies NewShop);
    if (files.some(({ size }) => size > MAX_FILE_BYTES)) return { ok: true, value: { failure: 'too-large' } };
    const read = await Promise.all(files.map(async (file) => ({ name: file.name, base64: await base64Of(file) })));
    return post('api/shop', { name, promptpay, from: { files: read, store } } satisfies NewShop);
  };

  return (
    <form class="stack" onSubmit={submitting(async () => (await run(send())) && onMade())}>
      <TextField label={words.name} required maxLength={100} value={name} onType={setName} />
      <TextField
        label={words.promptpay}
        hint={words.promptpayHint}
        inputMode="tel"
        maxLength={40}
        value={promptpay}
        onType={setPromptpay}
      />
      <b>{words.from}</b>
      <div class="trades" role="radiogroup" aria-label={words.from}>
        {Object.entries(words.trades).map(([kind, [title, hint]]) => (
          <label key={kind}>
            <input type="radio" name="trade" checked={kind === trade} onChange={() => setTrade(kind as typeof trade)} />
            <span>
              <b>{title}</b>
              <small>{hint}</small>
            </span>
          </label>
        ))}
      </div>
      {trade === 'upload' && (
        <label class="labelled">
          <b>{words.file}</b>
          <input
            type="file"
            accept=".csv,.xlsx"
            multiple
            required
            onChange={({ currentTarget }) => setFiles([...(currentTarget.files ?? [])])}
          />
          <small>{words.fileHint}</small>
        </label>
      )}
      <TroubleNote trouble={trouble} />
      {stores && (
        <div class="trades" role="radiogroup" aria-label={words.store}>
          {stores.map((one) => (
            <label key={one}>
              <input type="radio" name="store" required onChange={() => setStore(one)} />
              {one}
            </label>
          ))}
        </div>
      )}
      <button class="button primary" disabled={isBusy || !name.trim()}>
        {words.create}
      </button>
    </form>
  );
}
