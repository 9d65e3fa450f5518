import { setImmediate as nextPass } from 'node:timers/promises';
import { type Encoder, NO_ENCODER } from './encoder.js';
import { Evidence } from './evidence.js';
import { faqModel } from './faq-model.js';
import { matchesIn } from './faqs.js';
import { Wording } from './wording.js';

/** A wrong merge hides a question from the owner, so the bar is that for answering one. */
const SAME_QUESTION = 0.5;
const MOST_COMPARED_IN_A_GROUP = 4;

/**
 * Groups the things whose texts one answer would do for: the largest group first, and otherwise in the order given.
 * It gives way to other work as it goes, and goes by words alone while there is no encoder.
 */
export async function groupByMeaning<Thing>(
  things: readonly Thing[],
  textOf: (thing: Thing) => string,
  encoder: Encoder = NO_ENCODER,
): Promise<Thing[][]> {
  const { subjects } = faqModel();
  const read: { thing: Thing; wording: Wording }[] = [];
  for (const thing of things) {
    const text = textOf(thing);
    read.push({ thing, wording: new Wording(text, subjects).setVector(await encoder.encode(text)) });
    await nextPass();
  }
  if (read.some(({ wording }) => !wording.meaning)) for (const { wording } of read) wording.meaning = undefined;

  const groups: { id: string; questions: Wording[]; answers: []; things: Thing[] }[] = [];
  const evidence = new Evidence(groups, subjects.rarity);
  for (const { thing, wording } of read) {
    const [best] = matchesIn(evidence, wording);
    const twin = groups.find(({ questions }) => questions.some(({ text }) => text === wording.text));
    const group = twin ?? (best && best.probability >= SAME_QUESTION ? groups[Number(best.id)] : undefined);
    if (!group) groups.push({ id: String(groups.length), questions: [wording], answers: [], things: [thing] });
    else if (group.things.push(thing) <= MOST_COMPARED_IN_A_GROUP) group.questions.push(wording);
    await nextPass();
  }
  return groups.map((group) => group.things).sort((a, b) => b.length - a.length);
}
