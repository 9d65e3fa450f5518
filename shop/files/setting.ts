import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { type Phrase, say } from './phrase.js';
import { type Findings, likelyMeant, type Parser, type Place, quote } from './problems.js';
import { tidy, yesOrNo } from './values.js';

interface Source {
  readonly file: string;
  readonly document: Document;
  readonly lines: LineCounter;
  readonly findings: Findings;
}

export function documentOf(text: string, lineCounter?: LineCounter): Document {
  // The failsafe schema leaves every value as typed, so 0812345678 keeps its zero and 7.10 stays ten past seven.
  const options = { schema: 'failsafe', lineCounter, prettyErrors: false };
  return parseDocument(text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' '), options);
}

/** The whole of a YAML file, or undefined once its syntax errors are noted. */
export function parseSettings(file: string, text: string, findings: Findings): Setting | undefined {
  const lines = new LineCounter();
  const document = documentOf(text, lines);
  const [error] = document.errors;
  if (!error) return new Setting({ file, document, lines, findings }, '', document.contents, undefined);
  // What follows the first syntax error is mostly its echo.
  const fix =
    error.code === 'DUPLICATE_KEY'
      ? say`Keep one of the two.`
      : say`Write "key: value", indent with spaces, and put a value that holds ":" or "#" in quotation marks.`;
  findings.error({ file, row: lines.linePos(error.pos[0]).line }, say`this is not valid YAML (${error.message})`, fix);
  return undefined;
}

/** A value in shop.yaml, present or not, which knows where it stands and reports its own problems. */
export class Setting {
  readonly #node: unknown;
  readonly #place: Place;

  constructor(
    private readonly source: Source,
    readonly path: string,
    node: unknown,
    at: Node | undefined,
  ) {
    this.#node = isAlias(node) ? (node.resolve(source.document) ?? node) : node;
    const row = at?.range ? source.lines.linePos(at.range[0]).line : undefined;
    this.#place = { file: source.file, row, field: path };
  }

  /** Its key stands in the file, with or without a value. */
  get isNamed(): boolean {
    return this.#place.row !== undefined;
  }

  get isEmpty(): boolean {
    return !this.#node || (isScalar(this.#node) && /^(|~|null)$/.test(String(this.#node.value ?? '').trim()));
  }

  get isSection(): boolean {
    return isMap(this.#node);
  }

  /** A section that is absent, or switched off with `no`. */
  get isOff(): boolean {
    return this.isEmpty || (!this.isSection && this.read((text) => yesOrNo(text) === false) !== false);
  }

  /** Undefined when it is absent or refused. */
  read<T>(parser: Parser<T>): T | undefined {
    if (this.isEmpty) return undefined;
    if (!isScalar(this.#node)) {
      this.error(
        say`${this.path} is not a single value`,
        say`Write one value, in quotation marks if it holds ":", "*" or "[".`,
      );
      return undefined;
    }
    const { value, type, comment } = this.#node;
    if (type === 'PLAIN' && /^\d/.test(comment ?? '')) {
      this.error(say`${this.path} is cut short at "#"`, say`Put the value in quotation marks, or a space after "#".`);
    }
    // TextEdit and phones curl quotation marks, and YAML then takes them for part of the value.
    const text = tidy(String(value).replace(/^[“”‘’]([^“”‘’]*)[“”‘’]$/, '$1'));
    return this.source.findings.parse(this.#place, this.path, text, parser);
  }

  require<T>(parser: Parser<T>, fix: Phrase): T | undefined {
    if (this.isEmpty) this.error(say`${this.path} is missing`, fix);
    return this.read(parser);
  }

  /** The values of a list; a single value is a list of one. */
  list(): Setting[] {
    if (!isSeq<Node>(this.#node)) return this.isEmpty ? [] : [this];
    return this.#node.items.map((item) => new Setting(this.source, this.path, item, item));
  }

  entries(example: string): [string, Setting][] {
    if (isMap<Node, Node>(this.#node)) {
      return this.#node.items.map(({ key, value }) => {
        const name = tidy(String(key));
        return [name, new Setting(this.source, this.#pathTo(name), value, key)];
      });
    }
    const fix = say`Write lines such as "${example}: VALUE", with a space after the colon.`;
    if (!this.isEmpty) this.error(say`${this.path || say`the file`} holds no keys`, fix);
    return [];
  }

  /** The settings below this one. Any other key goes to `unknown`, which by default refuses it. */
  section<Key extends string>(keys: readonly [Key, ...Key[]], unknown = refuseKey): Record<Key, Setting> {
    const given = new Map<string, Setting>();
    for (const [name, setting] of this.entries(keys[0])) {
      const key = keyOf(name);
      if (given.has(key)) setting.error(say`${setting.path} is given twice`, say`Keep one of the two.`);
      else if (keys.includes(key as Key)) given.set(key, setting);
      else unknown(setting, key, keys);
    }
    const absent = (key: string): Setting => new Setting(this.source, this.#pathTo(key), undefined, undefined);
    return Object.fromEntries(keys.map((key) => [key, given.get(key) ?? absent(key)])) as Record<Key, Setting>;
  }

  error(cause: Phrase, fix: Phrase): void {
    this.source.findings.error(this.#place, cause, fix);
  }

  warn(cause: Phrase, fix: Phrase): void {
    this.source.findings.warn(this.#place, cause, fix);
  }

  #pathTo(key: string): string {
    return this.path ? `${this.path}.${key}` : key;
  }
}

/** `Pay first` and `pay-first` both set `pay_first`. */
export function keyOf(name: string): string {
  return name.toLowerCase().replace(/[ -]/g, '_');
}

export function refuseKey(setting: Setting, key: string, keys: readonly string[]): void {
  if (/^\d{3}/.test(key)) {
    setting.error(say`a comma cuts a number in two before ${quote(key)}`, say`Between { and }, write 1200 for 1,200.`);
    return;
  }
  const meant = likelyMeant(key, keys);
  const fix = key.includes(':') ? say`Put a space after the colon.` : say`The keys here are ${keys.join(', ')}.`;
  setting.error(say`the key ${quote(setting.path)} is not known`, meant ? say`Did you mean "${meant}"?` : fix);
}
