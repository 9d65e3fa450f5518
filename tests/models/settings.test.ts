import { expect } from 'chai';
import { z } from 'zod';
import { modelsFrom } from '../../bot/models.js';
import { SILENT } from '../../turn/log.js';
import { OpenAiStandIn, saying } from '../stand-ins/openai.js';
import { closeAll, closedLater } from './cafe.js';

const services = { log: SILENT, clock: Date.now };
const prompt = {
  task: 'answer',
  instructions: 'Count.',
  input: 'One',
  schema: z.object({ count: z.number() }),
} as const;

describe('model settings', () => {
  let llm: OpenAiStandIn;
  beforeEach(async () => (llm = closedLater(await OpenAiStandIn.start())));
  afterEach(closeAll);

  async function complete(env: Record<string, string>, entraToken?: () => Promise<string>) {
    llm.next('answer', saying({ count: 1 }));
    const { model } = await modelsFrom({ ...llm.env, ...env }, { ...services, entraToken });
    return model!.complete(prompt);
  }

  it('give no model when none is set, or all are blank', async () => {
    const { model, remoteJudge } = await modelsFrom({ AZURE_OPENAI_ENDPOINT: ' ', TYPESAFE_API_KEY: '' }, services);
    expect([model, remoteJudge]).to.deep.equal([undefined, undefined]);
  });

  for (const path of [
    '',
    '/',
    '/openai/v1/',
    '/openai/deployments/plain/chat/completions?api-version=2024-10-21',
    '/api/projects/my-project',
    '/api/projects/my-project/openai/v1/',
    '/models',
    '/models/chat/completions?api-version=2024-05-01-preview',
    '/v1',
  ]) {
    it(`take an endpoint that ends in "${path}"`, async () => {
      expect(await complete({ AZURE_OPENAI_ENDPOINT: llm.url + path })).to.deep.include({ value: { count: 1 } });
    });
  }

  it('use Entra ID when there is no key, within the same deadline', async () => {
    const env = { AZURE_OPENAI_API_KEY: '' };
    expect(await complete(env, async () => llm.entraToken)).to.include({ kind: 'done' });
    expect(await complete(env, () => Promise.reject(new Error('No identity')))).to.include({ reason: 'unavailable' });
    expect(await complete({ ...env, MODEL_TIMEOUT_MS: '100' }, () => new Promise(() => {}))).to.include({
      reason: 'timeout',
    });
    expect(llm.calls).to.have.length(1);
  });

  it('pass on a reasoning effort, which only a reasoning deployment takes', async () => {
    const env = { AZURE_OPENAI_REASONING_EFFORT: 'low' };
    expect(await complete(env)).to.include({ kind: 'failed' });
    expect(await complete({ ...env, AZURE_OPENAI_DEPLOYMENT: 'reasoning' })).to.include({ kind: 'done' });
    expect(llm.calls[0]!.body.reasoning_effort).to.equal('low');
  });

  it('price an unknown model only when told its price', async () => {
    const env = { AZURE_OPENAI_DEPLOYMENT: 'own' };
    expect((await complete(env)).usage!.microUsd).to.equal(0);
    expect((await complete({ ...env, AZURE_OPENAI_PRICE: '0.5 / 2' })).usage!.microUsd).to.equal(500);
  });

  for (const [change, complaint] of [
    [{ AZURE_OPENAI_ENDPOINT: 'secret.example' }, 'AZURE_OPENAI_ENDPOINT must be an address'],
    [{ AZURE_OPENAI_ENDPOINT: '' }, 'AZURE_OPENAI_ENDPOINT is missing'],
    [{ AZURE_OPENAI_DEPLOYMENT: '' }, 'AZURE_OPENAI_DEPLOYMENT is missing'],
    [{ AZURE_OPENAI_ENDPOINT: 'https://secret.invalid/v1', AZURE_OPENAI_API_KEY: '' }, 'Entra ID is only for Azure'],
    [{ AZURE_OPENAI_API_KEY: 'Bearer secret' }, 'AZURE_OPENAI_API_KEY must be the key alone'],
    [{ AZURE_OPENAI_WORD_PRICE: 'secret' }, 'such as 0.40/1.60'],
    [{ MODEL_TIMEOUT_MS: '60000' }, 'MODEL_TIMEOUT_MS must be a whole number from 100 to 8000'],
  ] as const) {
    it(`are refused at start-up with "${complaint}", and no value`, async () => {
      const message = await modelsFrom({ ...llm.env, ...change }, services).catch((error) => error.message);
      expect(message).to.include(complaint).and.not.include('secret');
    });
  }
});
