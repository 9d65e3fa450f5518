/**
 * Model-written phrases by label. Templates are parted by a new line or `;`. In a template, `(a|b|)` picks one
 * alternative, and `{name}` is a placeholder that the caller fills or one of the word lists below.
 */
export type Phrases = Readonly<Record<string, string>>;

export const WORD_LISTS: Readonly<Record<string, string>> = {
  unit: '(แก้ว|ชิ้น|กล่อง|จาน|ชาม|ถุง|อัน|ที่|ห่อ|ช่อ|ชุด|ขวด|ถ้วย|กิโล|ตัว)',
  want: "(can i get|can i have|could i get|i'd like|i would like|i want|i'll have|i'll take|i need|give me|let me get|may i have|we'll have|i will have|i wanted|gimme)",
  allergen: '(ถั่ว|นม|ไข่|กุ้ง|อาหารทะเล|กลูเตน|งา|แป้งสาลี|nuts|peanuts|dairy|gluten|egg|shellfish|soy|{option})',
};

const CHOICE = /\(([^()]*)\)/;
const OPTIONAL = /\([^()]*\|\)/g;

export function templatesOf(phrases: string): string[] {
  return phrases
    .split(/[\n;]/)
    .map((template) => template.trim())
    .filter(Boolean);
}

/**
 * Enough wordings to show each alternative about twice, and once more without the optional parts, as people type
 * briefly. The same template always gives the same ones.
 */
export function wordingsOf(template: string): string[] {
  const wordings = new Set<string>();
  for (const [form, rounds] of [
    [template, 2],
    [template.replace(OPTIONAL, ''), 1.5],
  ] as const) {
    const spelledOut = form.replace(/\{(\w+)\}/g, (placeholder, name: string) => WORD_LISTS[name] ?? placeholder);
    const widest = Math.max(2, ...(form.match(new RegExp(CHOICE, 'g')) ?? []).map((all) => all.split('|').length));
    for (let turn = 0; turn < rounds * widest; turn++) wordings.add(wording(spelledOut, turn));
  }
  wordings.delete('');
  return [...wordings];
}

/** Each choice steps through its alternatives, slipping against the other choices after every round. */
function wording(template: string, turn: number): string {
  let text = template;
  for (let choice = 0, found = CHOICE.exec(text); found; choice++, found = CHOICE.exec(text)) {
    const alternatives = (found[1] ?? '').split('|');
    const round = Math.floor(turn / alternatives.length);
    const picked = alternatives[(turn + choice * (round + 1) + template.length) % alternatives.length] ?? '';
    text = text.replace(CHOICE, () => picked);
  }
  return text.replace(/ +/g, ' ').trim();
}
