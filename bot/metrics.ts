import type { RequestHandler } from 'express';
import type { CounterConfiguration } from 'prom-client';
import { within } from '../memory/deadline.js';
import { digestOf } from '../memory/ids.js';
import type { Engine } from './engine.js';
import type { Meter } from './turns/meter.js';

export interface Metrics {
  readonly meter: Meter;
  /** Serves Prometheus's text format to whoever sends the token. */
  handlerFor(engine: Engine): RequestHandler;
}

type Description = Omit<CounterConfiguration<string>, 'collect'>;

const TURN_SECONDS = [0.005, 0.02, 0.1, 0.5, 2, 10];
const SCRAPE_MS = 2000;

export async function openMetrics(token: string): Promise<Metrics> {
  const { Counter, Gauge, Histogram, Registry, collectDefaultMetrics } = await import('prom-client');
  // A registry of our own leaves a host's alone.
  const register = new Registry();
  collectDefaultMetrics({ register });
  const about = (name: string, help: string, ...labelNames: string[]): Description => ({
    name: `continuum_${name}`,
    help,
    labelNames,
    registers: [register],
  });
  const messages = new Counter(about('messages_total', 'Messages handed in, by what became of them.', 'outcome'));
  const parcels = new Counter(about('parcels_total', 'Parcels committed.', 'kind', 'resolver'));
  const actions = new Counter(about('actions_total', 'Orders placed, bookings made and other actions.', 'action'));
  const modelCalls = new Counter(about('llm_calls_total', 'Calls to a language model.'));
  const failures = new Counter(about('turn_failures_total', 'Turns that did not commit.', 'cause'));
  const deliveries = new Counter(about('deliveries_total', 'Attempts to send replies.', 'outcome'));
  const turns = new Histogram({ ...about('turn_seconds', 'From a lease to its commit.'), buckets: TURN_SECONDS });
  const inHand = new Gauge(about('work_in_hand', 'Turns, writes and replies under way in this process.'));
  const storeUp = new Gauge(about('store_up', '1 if the database answered this scrape.'));
  const waiting = new Gauge(about('waiting', 'Rows that wait in the database, for all replicas.', 'queue'));

  const meter: Meter = {
    received: (outcome) => messages.inc({ outcome }),
    committed({ records }, ms) {
      turns.observe(ms / 1000);
      for (const { kind, resolver, llmCalls, detail } of records) {
        parcels.inc({ kind, resolver });
        if (llmCalls > 0) modelCalls.inc(llmCalls);
        for (const { did } of detail.actions ?? []) actions.inc({ action: did });
      }
    },
    turnFailed: (cause) => failures.inc({ cause }),
    delivered: (outcome) => deliveries.inc({ outcome }),
  };

  const handlerFor =
    (engine: Engine): RequestHandler =>
    async (req, res) => {
      // Digests are compared, so the time taken says nothing of the token.
      if (digestOf(req.get('authorization') ?? '') !== digestOf(`Bearer ${token}`)) {
        res.status(401).set('www-authenticate', 'Bearer').type('text').send('Send METRICS_TOKEN as a bearer token.');
        return;
      }
      const queues = await within(SCRAPE_MS, queuesOf(engine), () => undefined).catch(() => undefined);
      storeUp.set(queues ? 1 : 0);
      for (const [queue, rows] of Object.entries(queues ?? {})) waiting.set({ queue }, rows);
      inHand.set(engine.inbox.inHand);
      res.type(register.contentType).send(await register.metrics());
    };
  return { meter, handlerFor };
}

function queuesOf({ store, context }: Engine): Promise<Record<string, number>> {
  return store.read(async (db) => ({
    inbox: await db.parcels.countDue(context.clock()),
    ...(await db.outbox.counts()),
  }));
}
