import type { Activity } from 'botbuilder';
import type { Choice } from '../../memory/messages.js';

/** Marks a card action as ours, so that a host's own cards reach the host. */
export const VERB = 'continuum';

export function tapData({ value }: Choice): Record<typeof VERB, string> {
  return { [VERB]: value };
}

/** The Choice's value, if the activity is a tap on one of our buttons: Action.Execute, Action.Submit or messageBack. */
export function tappedValue({ type, name, value }: Activity): string | undefined {
  const executed = type === 'invoke' && name === 'adaptiveCard/action';
  if (!executed && type !== 'message') return undefined;
  const tapped: unknown = (executed ? value?.action?.data : value)?.[VERB];
  return typeof tapped === 'string' ? tapped : undefined;
}
