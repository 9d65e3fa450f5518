import { createHash } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { digestOf } from '../../memory/ids.js';
import { POISON } from '../memory/store/replicas.js';
import { listen, type Json, type Listening } from '../stand-ins/channel.js';
import { LineStandIn, RATE_LIMIT } from '../stand-ins/line.js';
import type { Fleet, Server } from './fleet.js';

export type Dice = ReturnType<typeof dice>;

/** The same seed gives the same throws. */
export function dice(seed: string) {
  let throws = 0;
  const below = (limit: number) => createHash('sha256').update(`${seed} ${throws++}`).digest().readUInt32BE() % limit;
  return {
    below,
    oneIn: (odds: number) => below(odds) === 0,
    pick: <T>(list: readonly T[]) => list[below(list.length)]!,
  };
}

export interface Message {
  readonly text: string;
  readonly parcelId: string;
  /** It was delivered after the one that follows it. */
  overtaken?: boolean;
  readonly event: Json;
}

export interface Customer {
  readonly id: string;
  readonly channel: 'line' | 'msteams';
  /** In the order in which they were written. All have been acknowledged by the end. */
  readonly messages: Message[];
}

const ANSWER_WAIT_MS = 2500;

/** Customers on LINE and on Teams, and the channels that deliver their messages until they are acknowledged. */
export class Crowd {
  readonly customers: Customer[] = [];
  readonly counts = { messages: 0, duplicates: 0, reordered: 0, unacknowledgedDeliveries: 0, channelFaults: 0 };
  private readonly heardOnTeams = new Map<string, string[]>();
  private connectorFaults = 0;
  private line!: LineStandIn;
  private connector!: Listening;
  private lastStamp = 0;

  static async gather() {
    const crowd = new Crowd();
    crowd.line = Object.assign(await LineStandIn.start(), { quota: undefined });
    crowd.connector = await listen(async (req, res) => {
      const activity = await json(req).catch(() => undefined);
      const fault = crowd.connectorFaults > 0 ? crowd.connectorFaults-- % 2 : undefined;
      if (fault === 0 || !activity) return void res.writeHead(503).end();
      if (fault === 1) await sleep(1500);
      const id = req.url!.split('/')[3]!;
      crowd.heardOnTeams.set(id, [...(crowd.heardOnTeams.get(id) ?? []), JSON.stringify(activity)]);
      res.writeHead(200, { 'content-type': 'application/json' }).end('{}');
    });
    return crowd;
  }

  get env() {
    return this.line.env;
  }

  heardBy({ id, channel }: Customer): readonly string[] {
    return channel === 'line' ? this.line.seenIn(id).map(({ text }) => text) : (this.heardOnTeams.get(id) ?? []);
  }

  /** The next replies meet errors, delays and, with `silence`, no answer at all. */
  upsetChannels(silence: boolean) {
    const faults = [{ status: 500 }, RATE_LIMIT, { status: 500, afterStoring: true }, { status: 503 }];
    const all = [...faults, ...faults, ...(silence ? [{}, { afterStoring: true }] : [])];
    this.line.fail('reply', ...all);
    this.connectorFaults += 8;
    this.counts.channelFaults += all.length + 8;
  }

  arrive(channel: Customer['channel']): Customer {
    const customer = { id: `Ucustomer${this.customers.length}`, channel, messages: [] };
    this.customers.push(customer);
    return customer;
  }

  write({ id, channel, messages }: Customer, text: string): Message {
    const timestamp = (this.lastStamp = Math.max(Date.now(), this.lastStamp + 1));
    const eventId = `${id}-${messages.length}`;
    const activity = { type: 'message', id: eventId, channelId: channel, serviceUrl: this.connector.url, text };
    const event =
      channel === 'line'
        ? { ...this.line.text(id, text), webhookEventId: eventId, timestamp }
        : { ...activity, timestamp: new Date(timestamp), conversation: { id }, from: { id }, recipient: { id: 'bot' } };
    const message = { text, event, parcelId: digestOf(channel, id, eventId) };
    messages.push(message);
    this.counts.messages++;
    return message;
  }

  /** One delivery. Gives its status, or 0 if the server did not answer. */
  async post({ url, localUrl }: Server, { channel }: Customer, messages: readonly Message[], patienceMs = 8000) {
    const events = messages.map(({ event }) => event);
    const body = JSON.stringify(channel === 'line' ? { events } : events[0]);
    const headers = { 'content-type': 'application/json', 'x-line-signature': this.line.sign(body) };
    const address = channel === 'line' ? `${url}/line/webhook` : `${localUrl}/api/messages`;
    try {
      const response = await fetch(address, { method: 'POST', headers, body, signal: AbortSignal.timeout(patienceMs) });
      await response.arrayBuffer();
      return response.status;
    } catch {
      return 0;
    }
  }

  /** Delivers to any server, again and again, until one acknowledges. */
  async deliver(fleet: Fleet, customer: Customer, messages: readonly Message[], routing: Dice) {
    for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(200)) {
      if (fleet.servers.size === 0) continue;
      if ((await this.post(routing.pick([...fleet.servers]), customer, messages)) === 200) return;
      this.counts.unacknowledgedDeliveries++;
    }
    throw new Error(`No server took a message for two minutes:\n${fleet.log.slice(-2000)}`);
  }

  /** A new customer has a few exchanges with the shop, unless `enough` says to stop sooner. */
  async visit(fleet: Fleet, seed: string, enough: () => boolean) {
    const [script, routing] = [dice(seed), dice(`${seed} routing`)];
    const customer = this.arrive(script.oneIn(3) ? 'msteams' : 'line');
    const send = async (...messages: Message[]) => {
      const heard = this.heardBy(customer).length;
      // A copy comes at the same moment, or is of a message from long before.
      const earlier = customer.messages.slice(0, -messages.length);
      const copy = earlier.length > 0 && script.oneIn(2) ? [script.pick(earlier)] : messages;
      const copies = script.oneIn(5) ? [copy] : [];
      this.counts.duplicates += copies.length;
      await Promise.all([messages, ...copies].map((some) => this.deliver(fleet, customer, some, routing)));
      const deadline = Date.now() + ANSWER_WAIT_MS;
      do await sleep(150);
      while (this.heardBy(customer).length === heard && Date.now() < deadline);
    };

    for (let exchange = 0; exchange < 5 && !enough(); exchange++) {
      const texts = exchangeOf(script);
      if (customer.channel === 'line' && script.oneIn(5)) {
        const [first, second] = [this.write(customer, 'hello'), this.write(customer, texts.shift()!)];
        first.overtaken = true;
        this.counts.reordered++;
        await send(second, first);
      }
      for (const text of texts) await send(this.write(customer, text));
    }
  }

  async close() {
    await Promise.all([this.line.close(), this.connector.close()]);
  }
}

function exchangeOf(script: Dice): string[] {
  if (script.oneIn(25)) return [POISON];
  if (script.oneIn(6)) return [script.pick(['menu', 'thanks', 'how much is a bagel', 'ขอบคุณค่ะ'])];
  if (script.oneIn(4)) return [`book a table for ${2 + script.below(3)} tomorrow at ${1 + script.below(8)}pm`, 'yes'];
  return [`${1 + script.below(3)} ${script.pick(['bagel', 'brownie', 'iced latte'])} please`, 'yes'];
}
