// Writes settings into a game file's text, and leaves every other character as its author put it. To print the YAML
// afresh would lose its layout, so the text is edited in place: compare what it means with what it should mean, splice
// in the first difference, and read it again, until none is left.

import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  stringify,
  type Pair,
  type ParsedNode,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { isFields, valueAt, type Fields } from '../../base/data.js';
import { BoardwrightError } from '../../base/errors.js';
import { Refusal, Report } from './diagnostics/report.js';
import { GameFileError } from './checked-game.js';
import { merged, treeOfSource, type LoadOptions, type Source } from './load.js';
import { GAME_SHAPE, holdsEffects } from './schema/shape.js';
import { tidy } from './schema/tidy.js';
import { decode } from './text/decode.js';
import { textOfBytes } from './text/encoding.js';
import { hasUnseen, wantsQuotedLists, withUnseenEscaped } from './text/write-yaml.js';
import { Budget } from './tree/budget.js';
import { shapeAtPath } from './tree/settings.js';
import { canonicalKey, dataOf } from './tree/tree.js';

type Path = readonly string[];

type Entry = Pair<ParsedNode, ParsedNode | null>;

/** The paths at which two files differ. Lists of one length are looked into only if `entersLists`. */
function differences(one: unknown, other: unknown, entersLists: boolean): Path[] {
  const areLists = entersLists && Array.isArray(one) && Array.isArray(other) && one.length === other.length;
  if (!areLists && !(isFields(one) && isFields(other)))
    return JSON.stringify(one) === JSON.stringify(other) ? [] : [[]];
  return [...new Set([...Object.keys(one), ...Object.keys(other)])].flatMap((key) =>
    differences(valueAt(one, [key]), valueAt(other, [key]), entersLists).map((path) => [key, ...path]),
  );
}

/** What `--set` must say, by path, to make one file of another that has the same effects. */
export function settingsBetween(from: Fields, to: Fields): Record<string, string> {
  return Object.fromEntries(
    differences(from, to, false).map((path) => [path.join('.'), inline(valueAt(to, path), false)]),
  );
}

/**
 * The text of a file that means by itself what this one means with `set`. It mends one difference at a time and reads
 * the file again, which also finds what an alias or a base makes of a change.
 */
export function rewrite(source: Source, { set, resolve }: LoadOptions): string {
  const read = (content: Source['content'], settings: readonly string[] = []): unknown => {
    const budget = new Budget(new Report(source.name));
    try {
      const tree = merged(treeOfSource({ ...source, content }, budget), { resolve, set: settings }, budget);
      tidy(tree, GAME_SHAPE, budget.report);
      if (!budget.report.hasErrors) return dataOf(tree, 'null');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    throw new GameFileError(budget.report.diagnostics);
  };
  const wanted = read(source.content, set);
  let text = textOf(source);
  const isJson = isJsonText(text);
  for (const seen = new Set<string>(); !seen.has(text);) {
    seen.add(text);
    const now = read(text);
    const paths = differences(now, wanted, true);
    // What goes comes first, so that a key that is new can take its place.
    const path = paths.find((each) => valueAt(wanted, each) === undefined) ?? paths[0];
    if (!path) return text;
    const newKeys = paths.filter(
      (each) => valueAt(now, each) === undefined && each.slice(0, -1).join() === path.slice(0, -1).join(),
    );
    text = new YamlEditor(text, isJson, wanted).withChange(path, newKeys);
  }
  throw new BoardwrightError(`these changes cannot be written into ${source.name}. Make them by hand.`);
}

export function isJsonText(text: string): boolean {
  try {
    return isFields(JSON.parse(text.replace(/^\ufeff/, '')));
  } catch {
    return false;
  }
}

/** With its own line ends and blanks, unless only the loader's tidying makes it the YAML that it is read as. */
function textOf(source: Source): string {
  const { content } = source;
  const tidied = decode(source, new Report(source.name)).text;
  // Only a byte order mark begins a game file with such a byte, and Windows needs it back.
  const own = typeof content === 'string' ? content : (content[0]! >= 0xef ? '\ufeff' : '') + textOfBytes(content);
  const keysOf = (text: string): string | undefined => {
    const { errors, contents } = parseDocument(text, { uniqueKeys: false });
    return errors.length === 0 && isMap(contents) ? contents.items.map(({ key }) => String(key)).join() : undefined;
  };
  return keysOf(own) === keysOf(tidied) ? own : tidied;
}

/** A value on one line, as it may stand anywhere. */
export function inline(value: unknown, isJson: boolean): string {
  if (Array.isArray(value)) return `[${value.map((item) => inline(item, isJson)).join(', ')}]`;
  if (isFields(value)) {
    const isQuoted = (inner: unknown): boolean => isJson || (Array.isArray(inner) && wantsQuotedLists(value['answer']));
    const entries = Object.entries(value).map(
      ([key, inner]) => `${keyText(key, isJson)}: ${inline(inner, isQuoted(inner))}`,
    );
    return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
  }
  const isPlain =
    !isJson &&
    typeof value === 'string' &&
    !/[,[\]{}\n]/.test(value) &&
    !hasUnseen(value) &&
    stringify(value, { lineWidth: 0 }) === `${value}\n`;
  return isPlain ? value : withUnseenEscaped(JSON.stringify(value ?? null));
}

function keyText(key: string, isJson: boolean): string {
  return !isJson && /^\d+$/.test(key) ? key : inline(key, isJson);
}

const SHORT_LINE = 60;

/** An entry of a block. A long map of maps has a line for each, as have cards and details, which will grow. */
function linesOf(key: string, value: unknown): string[] {
  const [head, whole] = [`${keyText(key, false)}:`, inline(value, false)];
  if (
    !isFields(value) ||
    (whole.length <= SHORT_LINE && !['cards', 'details'].includes(key)) ||
    !Object.values(value).some(isFields)
  )
    return [`${head} ${whole}`];
  return [head, ...Object.entries(value).flatMap(([inner, each]) => linesOf(inner, each).map((line) => `  ${line}`))];
}

/** One reading of the text, for one change. */
class YamlEditor {
  constructor(
    private readonly text: string,
    private readonly isJson: boolean,
    private readonly wanted: unknown,
  ) {}

  /** `newKeys` are the keys that the same map is yet to gain. */
  withChange(path: Path, newKeys: readonly Path[]): string {
    let node = parseDocument(this.text, { uniqueKeys: false }).contents as ParsedNode;
    for (const [depth, step] of path.entries()) {
      const reached = path.slice(0, depth + 1);
      if (isSeq(node)) node = node.items[Number(step)]!;
      else if (!isMap(node)) return this.#replaced(node, path.slice(0, depth));
      else {
        const entry = node.items.find(({ key }) => isScalar(key) && canonicalKey(String(key.value)) === step);
        if (!entry)
          return this.#added(node, depth === path.length - 1 && newKeys.includes(path) ? newKeys : [path], depth);
        if (valueAt(this.wanted, reached) === undefined) return this.#removed(node, entry, path, newKeys);
        if (!entry.value) return this.#spliced(entry.key.range[1], entry.key.range[1], `: ${this.#valueText(reached)}`);
        node = entry.value;
      }
    }
    return (isSeq(node) && this.#withOneItemChanged(node, valueAt(this.wanted, path))) || this.#replaced(node, path);
  }

  /** A list of several lines gains or loses one item at a time, as the others may have comments. */
  #withOneItemChanged(list: YAMLSeq.Parsed, wanted: unknown): string | undefined {
    const { items, flow, range } = list;
    if (!Array.isArray(wanted) || !this.text.slice(range[0], this.#endOf(list)).includes('\n')) return undefined;
    if (items.length === 0 || wanted.length === items.length || (wanted.length === 0 && !flow)) return undefined;
    const differing = items.findIndex((item, index) => JSON.stringify(item) !== JSON.stringify(wanted[index]));
    const item = items.at(differing)!;
    const [start, end] = [item.range[0], this.#endOf(item)];
    const lead = this.text.slice(this.text.lastIndexOf('\n', start - 1) + 1, start);
    if (!flow && !/^ *- +$/.test(lead)) return undefined;
    if (wanted.length < items.length) {
      if (!flow) return this.#withoutLine(start - lead.trimStart().length, end);
      return this.#withoutLine(start, end + (/^\s*, */.exec(this.text.slice(end))?.[0].length ?? 0));
    }
    const added = inline(wanted[differing < 0 ? items.length : differing], this.isJson);
    const between = flow ? ', ' : this.#lineEnd + lead;
    const last = flow ? end : this.#endOfLine(end);
    return differing < 0 ? this.#spliced(last, last, between + added) : this.#spliced(start, start, added + between);
  }

  get #lineEnd(): string {
    return this.text.includes('\r\n') ? '\r\n' : '\n';
  }

  #endOfLine(offset: number): number {
    return offset + /^[^\r\n]*/.exec(this.text.slice(offset))![0].length;
  }

  #valueText(path: Path): string {
    return inline(valueAt(this.wanted, path), this.isJson);
  }

  #spliced(start: number, end: number, middle: string): string {
    return this.text.slice(0, start) + middle + this.text.slice(end);
  }

  /** Where its last value ends, before any comment or line end. */
  #endOf(node: ParsedNode | Entry): number {
    if (!isNode(node)) return this.#endOf(node.value ?? node.key);
    if ((isMap(node) || isSeq(node)) && !node.flow) return this.#endOf(node.items.at(-1)!);
    return Math.max(node.range[0], this.text.slice(0, node.range[1]).trimEnd().length);
  }

  #replaced(node: ParsedNode, path: Path): string {
    const [start] = node.range;
    // A list of dashes may stand as far left as its key, which nothing else may.
    const lead = isSeq(node) && !node.flow ? '  ' : this.text[start - 1] === ':' && !this.isJson ? ' ' : '';
    return this.#spliced(start, this.#endOf(node), lead + this.#valueText(path));
  }

  #removed(map: YAMLMap.Parsed, entry: Entry, path: Path, newKeys: readonly Path[]): string {
    const [start, end] = [entry.key.range[0], this.#endOf(entry)];
    // A snake that moves keeps its place and its comment: it is the one with the same tail, or else the nearest head.
    const gap = (newKey: Path): number =>
      isScalar(entry.value) && entry.value.value === valueAt(this.wanted, newKey)
        ? 0
        : Math.abs(Number(newKey.at(-1)) - Number(path.at(-1)));
    const [newKey] = newKeys.filter((each) => gap(each) >= 0).sort((one, other) => gap(one) - gap(other));
    if (newKey) return this.#spliced(start, end, `${keyText(newKey.at(-1)!, this.isJson)}: ${this.#valueText(newKey)}`);
    const index = map.items.indexOf(entry);
    const [before, after] = [map.items[index - 1], map.items[index + 1]];
    if (!before && !after) return this.#spliced(start, end, map.flow ? '' : '{}');
    if (map.flow) {
      const comma = /^\s*, */.exec(this.text.slice(end))?.[0];
      return comma || !before
        ? this.#spliced(start, end + (comma ?? '').length, '')
        : this.#spliced(this.#endOf(before), end, '');
    }
    return this.#withoutLine(start, end);
  }

  /** Takes a stretch out, and its line too if nothing else is on it. */
  #withoutLine(start: number, end: number): string {
    const lineStart = this.text.lastIndexOf('\n', start - 1) + 1;
    const rest = /^[ \t]*(\r?\n|$)/.exec(this.text.slice(end))?.[0];
    const isAlone = rest !== undefined && this.text.slice(lineStart, start).trim() === '';
    return isAlone ? this.#spliced(lineStart, end + rest.length, '') : this.#spliced(start, end, '');
  }

  /** Each key at `depth` is new to this file. A base's lists and effects are replaced whole, so they are copied. */
  #added(map: YAMLMap.Parsed, paths: readonly Path[], depth: number): string {
    const valueOf = (path: Path, length = depth + 1): unknown => {
      const [value, step] = [valueAt(this.wanted, path.slice(0, length)), path[length]];
      if (step === undefined || !isFields(value) || holdsEffects(shapeAtPath(path.slice(0, length))))
        return value ?? null;
      return { [step]: valueOf(path, length + 1) };
    };
    const entries = paths.map((path) => `${keyText(path[depth]!, this.isJson)}: ${inline(valueOf(path), this.isJson)}`);
    const last = map.items.at(-1);
    if (!last) return this.#spliced(map.range[0] + 1, map.range[0] + 1, ` ${entries.join(', ')} `);
    const lead = this.text
      .slice(this.text.lastIndexOf('\n', last.key.range[0] - 1) + 1, last.key.range[0])
      .replace('\ufeff', '');
    const newLine = this.#lineEnd + lead.replace(/\S/g, ' ');
    const end = this.#endOf(last);
    if (map.flow) return this.#spliced(end, end, ['', ...entries].join(`,${lead.trim() === '' ? newLine : ' '}`));
    // Comments that are indented further belong to the last entry.
    const inner = new RegExp(`^(\\r?\\n {${lead.length + 1},}#[^\\r\\n]*)*`);
    const after = this.#endOfLine(end) + inner.exec(this.text.slice(this.#endOfLine(end)))![0].length;
    return this.#spliced(
      after,
      after,
      ['', ...paths.flatMap((path) => linesOf(path[depth]!, valueOf(path)))].join(newLine),
    );
  }
}
