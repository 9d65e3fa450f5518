/** US dollars for a million tokens, which is also millionths of a dollar for one. */
export type Price = readonly [input: number, output: number];

/** OpenAI's list prices. Azure's may differ, so a setting overrides them. */
const LIST_PRICES = new Map<string, Price>([
  ['gpt-4.1', [2, 8]],
  ['gpt-4.1-mini', [0.4, 1.6]],
  ['gpt-5', [1.25, 10]],
  ['gpt-5-mini', [0.25, 2]],
  ['gpt-5.4', [2.5, 15]],
  ['gpt-5.4-mini', [0.75, 4.5]],
]);

/** `model` is as the service names it, perhaps with a date: `gpt-4.1-mini-2025-04-14`. */
export function listPriceOf(model: string): Price | undefined {
  return LIST_PRICES.get(model.replace(/-\d{4}-\d\d-\d\d$/, ''));
}
