import { is, marked, opensClause, type Setting, type Term } from '../terms.js';

type Clause = readonly Term[];

/** Not every item that is named is ordered. Sets aside what a message only tells of. */
export function setAsideRemarks(terms: readonly Term[], { drafted }: Setting): Term[] {
  const clauses = clausesOf(terms);
  if (clauses.length < 2) return clauses.flat();
  const counts = terms.filter((term) => is(term, 'count'));
  const total = counts.reduce((sum, { value = 0 }) => sum + value, 0);
  const hasItem = terms.some((term) => is(term, 'item'));
  let isOrdering = false;
  return clauses.flatMap((clause, at) => {
    const following = clauses.slice(at + 1, at + 9).filter((some) => holds(some, 'item', 'count', 'want', 'option'));
    const isSum = counts.length > 2 && clause.some((term) => is(term, 'count') && term.value === total / 2);
    const isRemark = holds(clause, 'item')
      ? onlyTells(clause, following, isOrdering) || isGivenUp(clause, clauses[at + 1] ?? [], following)
      : holds(clause, 'option')
        ? isWeather(clause)
        : hasItem && countsNothing(clause, following, isSum, isOrdering);
    isOrdering ||= !isRemark && holds(clause, 'item');
    if (!isRemark) return clause;
    // An item in the draft stays, as the subject of what comes next.
    const isSubject = (term: Term): boolean => is(term, 'item') && term.ids.some((id) => drafted.includes(id));
    return clause.map((term) => (is(term, 'stop') || isSubject(term) ? term : { ...term, kind: 'chatter', ids: [] }));
  });
}

function holds(clause: Clause, ...kinds: Term['kind'][]): boolean {
  return clause.some((term) => kinds.includes(term.kind));
}

function clausesOf(terms: readonly Term[]): Clause[] {
  const clauses: Term[][] = [];
  terms.forEach((term, at) => {
    const isOwnCount = is(term, 'count') && !is(terms[at - 1], 'stop');
    const opens = (opensClause(term) && !isOwnCount) || terms[at - 1]?.text === ':';
    const turns = marked(term, 'turns') || is(term, 'becomes');
    if (at === 0 || opens || turns) clauses.push([]);
    clauses.at(-1)?.push(term);
  });
  return clauses;
}

/** "I had the mocha last time, today a latte". In "I loved the mocha, two please" the order needs the name. */
function onlyTells(clause: Clause, following: readonly Clause[], followsOrder: boolean): boolean {
  const [next] = following;
  const tells = clause.some((term) => is(term, 'chatter') && marked(term, 'tells'));
  const isCounted = clause.some((term) => is(term, 'count') && term.form !== 'article');
  if (tells && holds(clause, 'want') && isCounted && !next?.some((term) => marked(term, 'turns'))) return false;
  if (!next) return tells && followsOrder && !isCounted && !holds(clause, 'want', 'and');
  const ordered = next.find((term) => is(term, 'item'));
  if (!ordered || is(next[0], 'and')) return false;
  if (tells) return true;
  if (isCounted) return false;
  const isRepeated = clause.some((term) => is(term, 'item') && term.ids.some((id) => ordered.ids.includes(id)));
  const isTalk = holds(clause, 'unknown', 'chatter', 'question');
  if (isRepeated) return holds(clause, 'or') || (isTalk && !holds(clause, 'option') && holds(next, 'want', 'becomes'));
  return isTalk && !holds(clause, 'want', 'count') && marked(next[0], 'turns') && holds(next, 'want');
}

function isWeather(clause: Clause): boolean {
  return (
    clause.some((term) => marked(term, 'weather')) &&
    !holds(clause, 'want', 'count', 'with', 'change', 'becomes', 'instead')
  );
}

/** "I'd love a cake, but I'm on a diet, so a tea", บราวนี่หมดใช่ไหม งั้นเอาสโคน. */
function isGivenUp(clause: Clause, next: Clause, [order]: readonly Clause[]): boolean {
  if (!order || !holds(order, 'item') || is(order[0], 'and')) return false;
  const isSoldOut =
    clause.some((term, at) => marked(term, 'lacking') && is(clause[at - 1], 'item')) && holds(clause, 'question');
  const hasExcuse = next !== order && is(next[0], 'but') && holds(next, 'chatter');
  return isSoldOut || (hasExcuse && clause.some((term) => marked(term, 'wishes')));
}

/** "Three bowls: two of this, one of that", and the number in a remark before an order that has its own. */
function countsNothing(clause: Clause, following: readonly Clause[], isSum: boolean, followsOrder: boolean): boolean {
  if (!holds(clause, 'count') || holds(clause, 'oops', 'becomes', 'change', 'another', 'more', 'instead')) return false;
  if (isSum) return !followsOrder || (following.length === 0 && !holds(clause, 'and', 'want'));
  const [next = []] = following;
  const isTalk = holds(clause, 'chatter', 'question') && !holds(clause, 'want');
  return isTalk && !followsOrder && holds(next, 'item') && holds(next, 'count', 'want');
}
