import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect } from 'chai';
import { encoderFrom, loadedEncoder } from '../../../bot/encoder.js';
import { similarity } from '../../../judge/meaning/encoder.js';
import { realEncoder } from '../../support/encoder.js';
import { scratchFolder, startBot } from '../../support/running-bot.js';

const WEIGHTS = 'w'.repeat(1000);

function recordingLog() {
  const lines: string[] = [];
  const add = (fields: object, message: string) => void lines.push(`${message} ${JSON.stringify(fields)}`);
  return { info: add, warn: add, error: add, text: () => lines.join('\n') };
}

describe('the sentence encoder', () => {
  let server: Server | undefined;
  afterEach(() => server?.close().closeAllConnections());

  /** A stand-in for the hub, whose model has real names and no real weights. */
  async function hub(sendWeights: RequestListener) {
    server = createServer((req, res) =>
      req.url?.endsWith('.json') ? res.end('{"model_type":"bert"}') : sendWeights(req, res),
    ).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const HF_ENDPOINT = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const env = { ENCODER: 'some/model', HF_HOME: scratchFolder(), HF_ENDPOINT };
    return { env, folder: join(env.HF_HOME, 'continuum/some/model') };
  }

  it('puts a Thai question nearer its English than to another question', async function () {
    const encoder = await realEncoder(this);
    const texts = ['ร้านปิดกี่โมง', 'What time does the shop close?', 'Is the soup spicy?'];
    const [thai, same, other] = await Promise.all(texts.map((text) => encoder.encode(text)));
    expect(similarity(thai!, same!)).to.be.above(0.7);
    expect(similarity(thai!, other!)).to.be.below(0.3);
  });

  it('gives the same vector fresh or kept, takes any text, and lets messages go first', async function () {
    const encoder = await realEncoder(this);
    const fresh = await encoder.encode('Is there a lift?');
    for (let time = 0; time < 2; time++)
      expect(await encoder.encodeWhenIdle('Is there a lift?', { keep: true })).to.deep.equal(fresh);
    for (const text of ['', '\ud83d', '你好', 'ก'.repeat(5000)]) expect(await encoder.encode(text)).to.have.length(384);

    const done: string[] = [];
    const waiting = ['one', 'two', 'three'].map((text) => encoder.encodeWhenIdle(text).then(() => done.push(text)));
    await Promise.all([...waiting, encoder.encode('message').then(() => done.push('message'))]);
    expect(done).to.deep.equal(['one', 'message', 'two', 'three']);
  });

  it('reads a message once, though a turn asks for it twice', async function () {
    const encoder = await realEncoder(this);
    expect(await encoder.encode('Is the lift working?')).to.equal(await encoder.encode('Is the lift working?'));
  });

  it('keeps nothing of an interrupted download, and shows the progress of the next', async () => {
    let attempts = 0;
    const { env, folder } = await hub((_, res) => {
      res.setHeader('content-length', WEIGHTS.length);
      if (attempts++ > 0) res.end(WEIGHTS);
      else res.write(WEIGHTS.slice(500), () => res.destroy());
    });
    const log = recordingLog();
    expect(await loadedEncoder(env, log)).to.equal(undefined);
    expect(log.text()).to.include('goes by words alone');
    expect(readdirSync(folder).filter((name) => !name.endsWith('.json'))).to.deep.equal([]);

    await loadedEncoder(env, log);
    expect(readFileSync(join(folder, 'model.safetensors'), 'utf8')).to.equal(WEIGHTS);
    expect(log.text()).to.include('100%').and.include('is not a safetensors file');
  });

  it('does not take a sign-in page for the model', async () => {
    const { env } = await hub((_, res) => res.setHeader('content-type', 'text/html').end('<h1>Sign in</h1>'));
    const log = recordingLog();
    await loadedEncoder(env, log);
    expect(log.text()).to.include('A web page came in place of model.safetensors');
  });

  it('does not hold up the bot’s start or stop', async () => {
    let asked: () => void;
    const downloading = new Promise<void>((resolve) => (asked = resolve));
    const { env } = await hub(() => asked());
    const bot = await startBot({ env });
    await downloading;
    expect(await bot.engine.isReady()).to.equal(true);
    await bot.close();
  });

  it('says what is wrong with the setting', async () => {
    const log = recordingLog();
    expect(() => encoderFrom({ ENCODER: './no/such/folder' }, log)).to.throw(
      'ENCODER must be off, a folder that exists',
    );
    expect(await loadedEncoder({ ENCODER: 'OFF' }, log)).to.equal(undefined);
    expect(await loadedEncoder({ ENCODER: scratchFolder() }, log)).to.equal(undefined);
    expect(await loadedEncoder({ HF_HOME: scratchFolder(), HF_HUB_OFFLINE: '1' }, log)).to.equal(undefined);
    expect(log.text()).to.include('is off').and.include('has no config.json').and.include('HF_HUB_OFFLINE is set');
  });
});
