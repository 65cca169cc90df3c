// Recognises a file of keys and values, and reads it into the tree that a game file has. JSON and YAML go through the
// game file's own reader; XML and properties are built here.

import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { Refusal, Report } from '../../format/diagnostics/report.js';
import { SourceText, type Spot } from '../../format/diagnostics/source-text.js';
import { readForeignYaml } from '../../format/text/read-yaml.js';
import { Budget, TOO_DEEP } from '../../format/tree/budget.js';
import { addEntry, type MapTree, type Tree } from '../../format/tree/tree.js';
import { LIMITS } from '../../model/limits.js';
import { isBlank, isComment, refusal, type BoardFile, type Line } from '../source.js';
import { lineAt } from './entries.js';

/** A file that has keys and values, whatever its syntax. */
export interface Document {
  readonly format: 'JSON' | 'YAML' | 'XML' | 'properties';
  readonly tree: Tree;
}

const JSON_OPENING = /^\s*(?:(?:Input:\s*)?\w+\s*=\s*(?=\[\s*(?:\[|$)))?(?=\{|\[\s*(?:[[{]|$))/;
const PROPERTY = /^\s*(\p{L}[\p{L}\d_.[\]-]*)\s*=(.*)$/u;

/** Undefined for a file of rows. */
export function documentOf({ name, lines }: BoardFile): Document | undefined {
  const content = lines.filter((line) => !isBlank(line) && !isComment(line));
  const [first] = content;
  if (!first) return undefined;
  const bare = lines.map((line) => (isComment(line) ? { ...line, text: '' } : line));
  if (JSON_OPENING.test(first.text)) {
    const json = bare.with(lines.indexOf(first), { ...first, text: first.text.replace(JSON_OPENING, '') });
    return { format: 'JSON', tree: yamlTree(json, 'JSON') };
  }
  if (/^\s*<[?!\p{L}]/u.test(first.text)) return { format: 'XML', tree: xmlTree(lines, first) };
  if (content.every(({ text }) => PROPERTY.test(text))) return { format: 'properties', tree: propertyTree(bare) };
  return isYaml(content, name) ? { format: 'YAML', tree: yamlTree(bare, 'YAML') } : undefined;
}

/** Pairs under a heading such as `Snakes:` look much like YAML, so something must be nested or the name must say so. */
function isYaml(content: readonly Line[], name: string): boolean {
  const text = content.map((line) => line.text).join('\n');
  const nests = /^\p{L}[\w ]*:( *\n( +[\w"']+:\s| *- )| +(\{|\[[[{]))/mu.test(text);
  return (nests || /\.ya?ml$/i.test(name)) && content.every((line) => /^(\s|-|[^:]+:(\s|$))/.test(line.text));
}

function sourceOf(lines: readonly Line[]): SourceText {
  return new SourceText(lines[0]!.file, lines.map((line) => line.text).join('\n'));
}

function tooDeep(line: Line): Error {
  return refusal(line, `this is nested over ${LIMITS.nesting} deep`, 'A board needs two or three levels.');
}

function tooMany(line: Line): Error {
  return refusal(line, 'this has over 50,000 values', 'Take out what is not the board.');
}

const MOST_VALUES = 50_000;

/** JSON too is read as YAML, which gives positions, and forgives the bare keys and last commas of hand-written JSON. */
function yamlTree(lines: readonly Line[], format: 'JSON' | 'YAML'): Tree {
  let values = 0;
  const crowded = lines.find(({ text }) => (values += text.split(',').length - 1) > MOST_VALUES);
  if (crowded) throw tooMany(crowded);
  const source = sourceOf(lines);
  const cure = `Look for a missing comma, quote or bracket${format === 'YAML' ? ', or a wrong indent,' : ''} here or just before.`;
  const invalid = (line: Line): Error => refusal(line, `this is not valid ${format}`, cure);
  const report = new Report(source.name);
  try {
    const tree = readForeignYaml(source, new Budget(report));
    if (typeof tree === 'number')
      throw invalid(lineAt(source.spot(Math.min(tree, source.text.trimEnd().length - 1), tree)));
    if (!report.hasErrors) return tree;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  const { code, message, line } = report.diagnostics[0]!;
  throw (message === TOO_DEEP.message ? tooDeep : code === 'limit' ? tooMany : invalid)(lines[line - 1]!);
}

/** Attributes and child elements alike become keys. */
function xmlTree(lines: readonly Line[], first: Line): Tree {
  const source = sourceOf(lines);
  const offset = lines.slice(0, first.number - 1).reduce((sum, { text }) => sum + text.length + 1, 0);
  let spot = source.spot(offset, offset);
  const convert = (element: XmlElement, depth: number): Tree => {
    spot = source.spot(offset + element.start, offset + element.end);
    if (depth > LIMITS.nesting) throw new RangeError();
    const map = emptyMap(spot);
    const scalar = (value: string): Tree => ({ kind: 'scalar', value, spot: map.spot });
    for (const [key, value] of Object.entries(element.attributes)) {
      if (!/^(xmlns|xsi:)/.test(key)) addEntry(map, key, scalar(value));
    }
    let own = '';
    for (const child of element.children) {
      if (child instanceof XmlElement) addEntry(map, child.name.replace(/.*:/, ''), convert(child, depth + 1));
      else if ('text' in child) own += child.text;
    }
    if (map.entries.size === 0) return scalar(own.trim());
    if (own.trim()) addEntry(map, 'value', scalar(own.trim()));
    return map;
  };
  try {
    return convert(parseXml(source.text.slice(offset), { includeOffsets: true }).root!, 0);
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep(lineAt(spot));
    if (!(error instanceof XmlError)) throw error;
    const cure = 'Look for a tag or a quote that is not closed, here or just before.';
    throw refusal(lines[first.number + error.line - 2] ?? first, 'this is not valid XML', cure);
  }
}

/** `snake.1.head=16` nests by its dots. */
function propertyTree(lines: readonly Line[]): Tree {
  const source = sourceOf(lines);
  const groups = new Map<string, MapTree>();
  let root: MapTree | undefined;
  let end = -1;
  for (const line of lines) {
    const spot = source.spot(end + 1, (end += line.text.length + 1));
    const [, name, text = ''] = PROPERTY.exec(line.text) ?? [];
    if (!name) continue;
    const path = name.split(/[.[\]]+/, LIMITS.nesting).filter(Boolean);
    let map = (root ??= emptyMap(spot));
    path.slice(0, -1).forEach((key, depth) => {
      const id = path.slice(0, depth + 1).join('.');
      if (!groups.has(id)) addEntry(map, key, groups.set(id, emptyMap(spot)).get(id)!);
      map = groups.get(id)!;
    });
    addEntry(map, path.at(-1)!, { kind: 'scalar', value: text.replace(/\s#.*/, '').trim(), spot });
  }
  return root!;
}

function emptyMap(spot: Spot): MapTree {
  return { kind: 'map', entries: new Map(), spot };
}
