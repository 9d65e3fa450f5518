import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'chai';
import express from 'express';
import { checkLive } from '../../bot/live-check.js';
import { starterDir } from '../../shop/files/starter.js';
import { listen } from '../stand-ins/channel.js';
import { JevStandIn } from '../stand-ins/jev.js';
import { LineStandIn } from '../stand-ins/line.js';
import { erring, OpenAiStandIn, saying, wishing } from '../stand-ins/openai.js';
import { scratchFolder } from '../support/running-bot.js';
import { closeAll, closedLater, PUZZLE } from './cafe.js';

const APP = {
  MicrosoftAppId: 'app',
  MicrosoftAppPassword: 'right-secret',
  MicrosoftAppType: 'SingleTenant',
  MicrosoftAppTenantId: 'tenant',
};

/** A stand-in for Entra ID's token endpoint. */
function signInService() {
  return listen(
    express().post('/:tenant/oauth2/v2.0/token', express.urlencoded(), ({ params, body }, res) => {
      const isSound =
        body.grant_type === 'client_credentials' && body.scope === 'https://api.botframework.com/.default';
      const code =
        (!isSound && 900144) ||
        (params.tenant !== 'tenant' && 90002) ||
        (body.client_secret !== 'right-secret' && 7000215);
      res.status(code ? 400 : 200).json(code ? { error_codes: [code] } : { access_token: 'token' });
    }),
  );
}

/** The real command, in an empty folder and with no settings but these. */
function continuum(env: Record<string, string>, ...args: string[]) {
  const cli = ['--import', import.meta.resolve('tsx'), fileURLToPath(new URL('../../bot/cli.ts', import.meta.url))];
  return new Promise<{ failed: boolean; stdout: string; stderr: string }>((resolve) =>
    execFile(process.execPath, [...cli, ...args], { env, cwd: scratchFolder() }, (error, stdout, stderr) =>
      resolve({ failed: error !== null, stdout, stderr }),
    ),
  );
}

describe('commands that use the configured services', () => {
  let [line, llm, jev]: [LineStandIn, OpenAiStandIn, JevStandIn] = [] as never;
  let authorityUrl: string;

  beforeEach(async () => {
    line = closedLater(await LineStandIn.start());
    llm = closedLater(await OpenAiStandIn.start());
    jev = closedLater(await JevStandIn.start());
    authorityUrl = closedLater(await signInService()).url;
  });
  afterEach(closeAll);

  const check = (change = {}) =>
    checkLive({ ...line.env, ...APP, ...llm.env, ...jev.env, ...change }, { authorityUrl });

  it('check --live makes one harmless request of each', async () => {
    llm.next('answer', saying({ ok: true }));
    const findings = await check({ AZURE_OPENAI_WORD_DEPLOYMENT: 'plain' });
    expect(findings.map(({ service, status }) => `${service} ${status}`)).to.deep.equal([
      'LINE ok',
      'Bot Framework ok',
      'Azure OpenAI (plain) ok',
      'Jev ok',
    ]);
    expect([line.calls.map(({ endpoint }) => endpoint), llm.calls.length, jev.calls.length]).to.deep.equal([
      ['quota'],
      1,
      1,
    ]);
  });

  for (const [setting, value, remedy] of [
    ['LINE_CHANNEL_ACCESS_TOKEN', 'wrong-secret', 'Issue a new LINE_CHANNEL_ACCESS_TOKEN'],
    ['MicrosoftAppPassword', 'wrong-secret', 'MicrosoftAppPassword is wrong'],
    ['MicrosoftAppTenantId', 'other', 'Check MicrosoftAppTenantId'],
    ['AZURE_OPENAI_API_KEY', 'wrong-secret', 'AZURE_OPENAI_API_KEY belongs to this endpoint'],
    ['AZURE_OPENAI_DEPLOYMENT', 'gone', 'No such deployment'],
    ['TYPESAFE_API_KEY', 'wrong-secret', 'Check TYPESAFE_API_KEY'],
    ['TYPESAFE_DEFAULT_MODEL', 'typesafe/jev', 'Check TYPESAFE_DEFAULT_MODEL'],
  ] as const) {
    it(`check --live explains a wrong ${setting}`, async () => {
      llm.next('answer', saying({ ok: true }));
      const failures = (await check({ [setting]: value })).filter(({ status }) => status === 'failed');
      expect(failures).to.have.length(1);
      expect(failures[0]!.detail).to.include(remedy).and.not.include('wrong-secret');
    });
  }

  it('check --live explains services that cannot be reached', async () => {
    const { url } = closedLater(await listen((_req, res) => res.destroy()));
    authorityUrl = url;
    const findings = await check({ LINE_API_BASE_URL: url, AZURE_OPENAI_ENDPOINT: url, TYPESAFE_BASE_URL: url });
    expect(findings.filter(({ detail }) => detail.includes('could not be reached'))).to.have.length(4);
  });

  it('check --live explains a managed identity that gives no token', async () => {
    const env = { ...APP, MicrosoftAppType: 'UserAssignedMsi', MicrosoftAppPassword: '' };
    const findings = await checkLive(env, { managedToken: () => Promise.reject(new Error('None')) });
    expect(findings.map(({ status }) => status)).to.deep.equal(['off', 'failed', 'off', 'off']);
  });

  it('check --live needs no folder, and exits with 1 on a failure', async () => {
    llm.next('answer', erring(429));
    const { failed, stdout, stderr } = await continuum({ ...line.env, ...llm.env }, 'check', '--live');
    expect(stdout).to.include('LINE: ok').and.include('over its quota').and.include('Jev: off');
    expect({ failed, stderr }).to.deep.equal({ failed: true, stderr: 'Not working: Azure OpenAI (plain).\n' });
  });

  it('replay calls the model', async () => {
    const script = join(scratchFolder(), 'script.jsonl');
    writeFileSync(script, JSON.stringify({ text: PUZZLE }));
    llm.next('answer', wishing('faq', ['pets']));
    const { stdout } = await continuum(llm.env, 'replay', script, '--shop', starterDir(), '--json');
    expect(JSON.parse(stdout)).to.include({ resolver: 'llm', llmCalls: 1 });
    expect(stdout).to.include('Pets are welcome');
  });
});
