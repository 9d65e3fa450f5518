import { meaningOf } from '../../shop/fingerprint.js';
import type { Shop } from '../../shop/shop.js';
import { splitKey } from '../../shop/stock.js';
import type { Tool } from '../../shop/tool.js';
import type { Outlook } from './belief.js';
import { settingsWith, SHIPPED_PRIOR, type Tuned } from './prior.js';

/** Its version rises when its labels come to mean something else, not when it learns more phrases. */
export const EMBEDDED_JUDGE = { by: 'embedded', version: '1' } as const;

/** Among a memory's tools, it marks that a taste file has been counted. */
export const TASTE_IMPORT = { tool: 'import:taste', meaning: '1' } as const;

export function outlookOf(
  shop: Shop,
  known: {
    readonly judges: Readonly<Record<string, string>>;
    readonly tools: ReadonlyMap<string, Tool>;
    readonly taste?: Outlook['shopTaste'];
    readonly tuning?: Tuned;
  },
  now: number,
): Outlook {
  return {
    now,
    settings: known.tuning ? settingsWith(shop.memory, known.tuning) : shop.memory,
    prior: known.tuning?.prior ?? SHIPPED_PRIOR,
    shopTaste: known.taste,
    meaningOf: (tool) => {
      if (tool === TASTE_IMPORT.tool) return TASTE_IMPORT.meaning;
      const [kind, name] = splitKey(tool);
      if (kind === 'judge') return name === EMBEDDED_JUDGE.by ? EMBEDDED_JUDGE.version : known.judges[name];
      return kind === 'tool' ? known.tools.get(name)?.fingerprint : meaningOf(shop, tool);
    },
  };
}
