/** Thai as it is spelt in Latin letters, by its English. `legume` is as wide as ถั่ว. */
const ALLERGENS: Readonly<Record<string, string>> = {
  peanut: 'th?ua ?li ?song',
  soy: 'th?ua ?l(?:ue|eu|u)ang',
  legume: 'th?uah?',
  shrimp: '[kg](?:u|oo)ng|[kg]a ?pi',
  seafood: '(?:ah?[ -]?haa?[nr]n? ?)?th?a ?l(?:ay|ae|eh?)',
  squid: '(?:plaa? ?)?m(?:ue|eu|u)k',
  fish: 'plaa?',
  crab: 'p(?:oo|uu?)',
  mollusc: 'hoi|hoy',
  milk: 'nom(?: ?[wv]ua)?',
  egg: 'kh?ai(?: ?[kg]ai)?',
  wheat: 'p(?:ae|a)ng(?: ?saa?l(?:ee|i))?',
  sesame: 'ngaa?',
  coconut: 'ma ?ph?rao|[kg]a ?th?i',
  mushroom: 'he[dt]',
};

const SPELLINGS = Object.entries(ALLERGENS).map(([name, spelt]) => [name, new RegExp(`^(?:${spelt})$`, 'i')] as const);
const ROMANISED = `(?:${Object.values(ALLERGENS).join('|')})\\b`;
const NAME = `(?:${ROMANISED}|(?:${Object.keys(ALLERGENS).join('|')}|nut|prawn|gluten|dairy|shellfish)s?\\b)`;
const AND = '(?:,? (?:[kg]a[bp]|lae|and) |,? )';
const ONESELF = "(?:ph?om|(?:di)?chan|noo|nu|rao|i(?:'?m| am)?)";
const ANOTHER = '(?:lu+k|loo[kg]|fae?n|ph?(?:ue|eu)an)(?: (?:sao|chai))?';
const STATEMENT = new RegExp(
  `(?:\\b(?<another>${ANOTHER}) )?(?:\\b${ONESELF} )?\\bph?a{1,2}e{1,2}h? ?(?<list>${NAME}(?:${AND}${NAME}){0,4})`,
  'gi',
);
const EACH = new RegExp(`\\b${NAME}`, 'gi');
/** "Mai" also ends a question, so it denies only where a sentence starts. */
const DENIAL = new RegExp(`(?:^|[,.] |\\b${ONESELF} )mai (?:dai )?$`, 'i');

/** Puts "pae kung" into English, in which it is noticed as any allergy is (P9). A denial is left for a person. */
export function withAllergiesInEnglish(text: string): string {
  return text.replace(STATEMENT, (words: string, another: string | undefined, list: string, at: number) => {
    if (DENIAL.test(text.slice(Math.max(0, at - 20), at))) return words;
    const names = (list.match(EACH) ?? []).map((said) => SPELLINGS.find(([, spelt]) => spelt.test(said))?.[0] ?? said);
    return `${another ? 'my friend is' : 'I am'} allergic to ${names.join(' and ')}`;
  });
}
