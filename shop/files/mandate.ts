import type { Mandate, Permission } from '../shop.js';
import { say } from './phrase.js';
import { type Parser, Refusal } from './problems.js';
import type { Setting } from './setting.js';
import { amount, decimal, lookup, wholeNumber } from './values.js';

export const MANDATE_KEYS = ['order', 'booking', 'cancel', 'change', 'discount', 'refund', 'llm', 'tools'] as const;

const USUAL_CALLS: Mandate['llm'] = { callsPerDay: 200, callsPerCustomer: 20 };

export function readMandate(setting: Setting, currency: string): Mandate {
  const { order, booking, cancel, change, discount, refund, llm, tools } = setting.section(MANDATE_KEYS);
  return {
    order: permission(order, 'up_to', amount(currency)),
    booking: permission(booking, 'up_to_people', wholeNumber(0)),
    cancel: permission(cancel, 'within_minutes', wholeNumber(0)),
    change: permission(change, 'within_minutes', wholeNumber(0)),
    discount: permission(discount, 'up_to', amount(currency)),
    refund: permission(refund, 'up_to', amount(currency)),
    llm: llmCalls(llm),
    tools: new Map(tools.entries('TOOL').map(([name, tool]) => [name, permission(tool, 'up_to', decimal)])),
  };
}

function permission<Key extends string>(setting: Setting, key: Key, parser: Parser<number>): Permission {
  if (!setting.isSection) return { mode: setting.read(mode(key)) ?? 'ask' };
  const given = setting.section([key])[key];
  // A limit that was left blank must not turn into no limit.
  if (given.isEmpty && setting.entries(key).length === Number(given.isNamed)) {
    setting.error(say`${setting.path} has no limit`, say`Write { ${key}: NUMBER }, auto, ask or never.`);
  }
  return { mode: 'auto', limit: given.read(parser) ?? 0 };
}

function llmCalls(setting: Setting): Mandate['llm'] {
  if (!setting.isSection) {
    const isAllowed = (setting.read(mode('calls_per_day')) ?? 'auto') === 'auto';
    return isAllowed ? USUAL_CALLS : { callsPerDay: 0, callsPerCustomer: 0 };
  }
  const calls = setting.section(['calls_per_day', 'calls_per_customer']);
  return {
    callsPerDay: calls.calls_per_day.read(wholeNumber(0)) ?? USUAL_CALLS.callsPerDay,
    callsPerCustomer: calls.calls_per_customer.read(wholeNumber(0)) ?? USUAL_CALLS.callsPerCustomer,
  };
}

const modeOf = lookup<Permission['mode']>([
  ['auto', 'auto|อัตโนมัติ'],
  ['ask', 'ask|ถาม|ถามก่อน'],
  ['never', 'never|ห้าม|ไม่อนุญาต'],
]);

function mode(limitKey: string): Parser<Permission['mode']> {
  return (text) =>
    modeOf(text) ?? new Refusal(say`is not a rule`, say`Write auto, ask, never or { ${limitKey}: NUMBER }.`);
}
