import { expect } from 'chai';
import { SHAPES } from '../../../judge/facts/shapes.js';
import { readWords } from '../../../judge/text/language-data.js';

const sections = ['numbers', 'time', 'party', 'delivery', 'references'].flatMap((file) => [
  ...readWords(`facts/${file}`),
]);

function quotedBy(name: string) {
  const forms = sections.flatMap(([section, forms]) => (section === name ? forms : []));
  const slots = forms.flatMap((form) => [...form.matchAll(/\{((?:not )?(?:before|after) )?([^}]+)\}/g)]);
  return new Set(
    slots.filter(([, guard, slot]) => guard ?? !(slot! in SHAPES || slot === 'comma')).map((slot) => slot[2]!),
  );
}

describe('the forms for facts', () => {
  const quotes = new Map(sections.map(([name]) => [name, quotedBy(name)]));

  it('quote only sections that exist', () => {
    expect([...quotes.values()].flatMap((quoted) => [...quoted]).filter((name) => !quotes.has(name))).to.eql([]);
  });

  it('never lead back to themselves, so that a search ends', () => {
    const checked = new Set<string>();
    const follow = (name: string, path: string[]) => {
      expect(path, path.join(' > ')).not.to.include(name);
      if (!checked.has(name)) for (const next of quotes.get(name) ?? []) follow(next, [...path, name]);
      checked.add(name);
    };
    for (const name of quotes.keys()) follow(name, []);
  });
});
