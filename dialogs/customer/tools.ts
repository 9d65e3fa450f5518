import { timeout, TimeoutStrategy } from 'cockatiel';
import { rule } from '../../shop/mandate.js';
import type { Tool } from '../../shop/tool.js';
import type { Turn } from '../../turn/turn.js';
import { alertOwner } from '../alerts.js';
import { askBehind, openRequest } from '../requests.js';
import { Resolver, type Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';
import { askOwner } from './hand-over.js';
import { teach } from './preferences.js';

const DEADLINE_MS = 8000;
const deadline = timeout(DEADLINE_MS, { strategy: TimeoutStrategy.Aggressive, abortOnReturn: false });

/** A host's tools, each under its entry in the Mandate (P2). */
export const tools = new Resolver('tools', {
  use_tool: async ({ needs, name, input }, turn, voice) => {
    const tool = turn.context.tools.get(name);
    if (tool && needs === 'nobody') return run(turn, voice, tool, input, true);
    if (needs !== 'owner') return askOwner(turn, voice, turn.text);
    await openRequest(turn, { kind: 'tool', name, input }, { text: turn.text });
    return { say: voice.words.askedOwner };
  },

  run_tool: async (_, turn, voice) => {
    const { form, shop } = turn;
    const tool = form.kind === 'tool' ? turn.context.tools.get(form.name) : undefined;
    if (form.kind !== 'tool' || !tool) return {};
    if ('input' in form.call) return run(turn, voice, tool, form.call.input, false);

    const input = tool.input.parse(tool.read(form.call.trigger));
    const ruling = rule(shop.mandate.tools.get(tool.name), tool.size?.(input));
    if (ruling === 'auto') return run(turn, voice, tool, input, false);
    if (ruling === 'ask') await askBehind(turn, { kind: 'tool', name: tool.name, input });
    return {};
  },
});

async function run(
  turn: Turn,
  { words, language }: Voice,
  tool: Tool,
  input: unknown,
  awaited: boolean,
): Promise<Resolution> {
  const { person, address, context } = turn;
  if (awaited) context.channels.showWorking(address.channel, address.route);

  const customer = { channel: person.channel, id: person.userId };
  const result = await deadline
    .execute(({ signal }) => tool.run(tool.input.parse(input), { customer, language, key: turn.parcel.id, signal }))
    .catch(() => undefined);
  if (!result) {
    await reportFailure(turn, tool);
    return awaited ? { say: words.toolFailed } : {};
  }
  turn.provenanceDraft.tools.push(`tool:${tool.name}`);
  turn.did('ran_tool', turn.state.number);
  const through = { name: tool.name, fingerprint: tool.fingerprint };
  teach(
    turn,
    (result.preferences ?? []).map(({ subject, polarity }) => ({
      kind: 'claim',
      subject,
      polarity,
      evidence: 'tool_result',
      tool: through,
    })),
  );
  return { say: turn.isHeld ? undefined : (result.reply ?? (awaited ? words.done : undefined)) };
}

function reportFailure(turn: Turn, { name }: Tool): Promise<void> {
  return alertOwner(turn, ({ owner }, who) => ({ text: owner.toolFailed(name, who) }));
}
