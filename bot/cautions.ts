import { PLACEHOLDER_PROMPTPAY } from '../shop/promptpay.js';
import type { Shop } from '../shop/shop.js';
import { hasRealChannel, type Settings } from './settings.js';

/** What will not work for real customers, though the bot can start. */
export function cautionsFor(settings: Settings, shop: Shop): string[] {
  if (!hasRealChannel(settings)) return [];
  return [
    settings.PUBLIC_URL === undefined &&
      'PUBLIC_URL is not set, so the owner gets no link to the desk or to slips, and customers no payment code. Set it to the https address of this bot.',
    settings.MicrosoftAppTenantId !== undefined &&
      settings.MicrosoftAppType === undefined &&
      'MicrosoftAppTenantId is ignored without MicrosoftAppType. For a single-tenant bot, set MicrosoftAppType=SingleTenant.',
    shop.promptpay === PLACEHOLDER_PROMPTPAY &&
      'The PromptPay id in shop.yaml is still the placeholder, so customers are asked to pay at the counter. Put yours there.',
  ].filter((caution) => caution !== false);
}
