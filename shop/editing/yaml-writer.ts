import { isDeepStrictEqual } from 'node:util';
import { type Document, isMap, isNode, isScalar, type Node, type Pair, visit, YAMLMap } from 'yaml';
import { documentOf, keyOf } from '../files/setting.js';
import { decode, encode } from '../files/text.js';
import { NotSaved, type SettingTree, type SettingValue } from './edit.js';
import { weekAsWritten } from './settings-tree.js';

interface Versions<T = SettingValue | undefined> {
  /** What the owner saw, what they want, and what the file says by now. */
  readonly from: T;
  readonly to: T;
  readonly now: T;
}

const isTree = (value: SettingValue | undefined): value is SettingTree =>
  typeof value === 'object' && !Array.isArray(value);

/** Writes the settings that the owner changed. Every comment stays, and so does the spelling of the other lines. */
export function rewriteYaml(bytes: Buffer, versions: Versions<SettingTree>): Buffer {
  const { text, encoding } = decode(bytes);
  const document = documentOf(text);
  // A value that an anchor shares must change in one place only.
  visit(document, { Alias: (_, alias) => withoutAnchor(alias.resolve(document)) });
  const root = isMap(document.contents) ? document.contents : (document.contents = new YAMLMap());
  const untouched = new Set(linesOf(document));
  const wanted = merge(versions, () => {
    throw new NotSaved({ kind: 'conflict', now: versions.now });
  }) as SettingTree;

  for (const [key, value] of Object.entries(wanted)) {
    const old = versions.now[key];
    if (old === undefined || isDeepStrictEqual(old, value)) continue;
    const [comments, position] = [commentsIn(document), root.items.findIndex((pair) => names(pair, key))];
    if (key === 'hours' && Array.isArray(value)) put(document, root, key, weekAsWritten(value));
    else put(document, root, key, value, old);
    keepComments(document, comments, root.items[position]?.key);
  }

  const asTyped = new Map(text.split(/\r\n?|\n/).map((line) => [squeezed(line), line]));
  const lines = linesOf(document).map((line) => (untouched.has(line) && asTyped.get(squeezed(line))) || line);
  return encode({ text: lines.join(/\r\n/.exec(text)?.[0] ?? '\n'), encoding });
}

function merge({ from, to, now }: Versions, refuse: () => never): SettingValue | undefined {
  if (isDeepStrictEqual(from, to) || isDeepStrictEqual(now, to)) return now;
  if (!isTree(from) || !isTree(to) || !isTree(now)) return isDeepStrictEqual(from, now) ? to : refuse();
  const entries = Object.keys({ ...now, ...to }).map((key) => {
    const value = merge({ from: from[key], to: to[key], now: now[key] }, refuse);
    return [key, value ?? ''] as const;
  });
  return Object.fromEntries(entries);
}

function names(pair: Pair, key: string): boolean {
  return keyOf(String(pair.key).trim()) === keyOf(key);
}

/** Given the `old` value, it leaves alone the parts that are the same. */
function put(document: Document, parent: YAMLMap, key: string, value: SettingValue, old?: SettingValue): void {
  const pair = parent.items.find((one) => names(one, key));
  const isKept = (part: string): boolean => isTree(old) && isTree(value) && isDeepStrictEqual(old[part], value[part]);
  if (isEmpty(value)) {
    parent.items = parent.items.filter((one) => one !== pair);
  } else if (isTree(value)) {
    const map = isMap(pair?.value) ? pair.value : new YAMLMap();
    if (!isTree(old)) map.items = map.items.filter((one) => Object.keys(value).some((part) => names(one, part)));
    for (const [part, inner] of Object.entries(value))
      if (map !== pair?.value || !isKept(part)) put(document, map, part, inner, isTree(old) ? old[part] : undefined);
    if (key === 'hours') {
      const days = Object.keys(value);
      const rank = (one: Pair): number => days.findIndex((day) => names(one, day));
      map.items.sort((a, b) => rank(a) - rank(b));
    } else if (map !== pair?.value) map.flow = map.items.length === 1 && isScalar(map.items[0]?.value);
    replace(map);
  } else if (typeof value === 'string' && isScalar(pair?.value)) {
    pair.value.value = value;
  } else {
    replace(document.createNode(value, { flow: typeof value !== 'string' && !value.some(isTree) }));
  }

  function replace(node: Node): void {
    if (!pair) return void parent.items.push(document.createPair(key, node));
    if (isNode(pair.value) && pair.value.comment) node.comment = pair.value.comment;
    pair.value = node;
  }
}

function isEmpty(value: SettingValue): boolean {
  return typeof value === 'string' ? value.trim() === '' : Object.values(value).every(isEmpty);
}

function withoutAnchor(node: Node | undefined): Node | undefined {
  return node && Object.assign(node.clone() as Node, { anchor: undefined, comment: undefined });
}

function commentsIn(document: Document): string[] {
  const comments: (string | null | undefined)[] = [];
  visit(document, { Node: (_, node) => void comments.push(node.commentBefore, node.comment) });
  return comments.flatMap((comment) => comment?.split('\n') ?? []);
}

/** Those whose line has gone move above the key that stands in its place, or else to the end. */
function keepComments(document: Document, before: readonly string[], key: unknown): void {
  const left = new Set(commentsIn(document));
  const lost = before.filter((comment) => !left.has(comment));
  if (lost.length === 0) return;
  if (isNode(key)) key.commentBefore = [...lost, key.commentBefore ?? []].flat().join('\n');
  else document.comment = [...lost, document.comment ?? []].flat().join('\n');
}

function linesOf(document: Document): string[] {
  return document.toString({ lineWidth: 0 }).split('\n');
}

/** A line without the spacing that the YAML library does not keep. */
function squeezed(line: string): string {
  return line.replace(/(?<=[[{,:]) +|(?<=\S) +(?=[\]},#]|$)/g, '');
}
