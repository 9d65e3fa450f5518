import { Interpreter } from '../judge/interpreter.js';
import { type Encoder, NO_ENCODER } from '../judge/meaning/encoder.js';
import type { Teachings } from '../memory/store/shop-state.js';
import type { Shop } from '../shop/shop.js';
import { TOOL_FAQ_PREFIX, type Tool } from '../shop/tool.js';
import { vocabularyOf } from '../shop/vocabulary.js';

/** Most shops have been taught nothing yet, and `replay` starts afresh for every case: those share one. */
const untaught = new WeakMap<Shop, Interpreter>();

/** Gives the judge for a shop and what it has been taught, and builds a new one only when either changes. */
export function interpreters(
  tools: readonly Tool[],
  encoder = NO_ENCODER,
): (shop: Shop, teachings: Teachings) => Interpreter {
  let last: { shop: Shop; teachings: Teachings; interpreter: Interpreter } | undefined;
  return (shop, teachings) => {
    if (last?.shop !== shop || last.teachings !== teachings)
      last = { shop, teachings, interpreter: build(shop, teachings, tools, encoder) };
    return last.interpreter;
  };
}

function build(shop: Shop, { faqs, lessons }: Teachings, tools: readonly Tool[], encoder: Encoder): Interpreter {
  const extra = [
    ...faqs.map(({ id, question, answer }) => ({ id, questions: question ? [question] : [], answers: [answer] })),
    ...tools.flatMap(({ name, phrases }) =>
      phrases?.length ? { id: TOOL_FAQ_PREFIX + name, questions: phrases, answers: [] } : [],
    ),
  ];
  const plain = extra.length === 0 && lessons.length === 0;
  const known = plain ? untaught.get(shop) : undefined;
  if (known) return known;
  const vocabulary = vocabularyOf(shop);
  const interpreter = new Interpreter({ ...vocabulary, faqs: [...vocabulary.faqs, ...extra] }, lessons, encoder);
  if (plain) untaught.set(shop, interpreter);
  return interpreter;
}
