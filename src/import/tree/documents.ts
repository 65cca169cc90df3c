import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { LIMITS } from '../../model/limits.js';
import { isBlank, isComment, refusal, type BoardFile, type Line } from '../source.js';
import { treeOf, type Entry, type Tree } from './tree.js';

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
    return { format: 'JSON', tree: treeOf(json, 'JSON') };
  }
  if (/^\s*<[?!\p{L}]/u.test(first.text)) return { format: 'XML', tree: xmlTree(lines.slice(first.number - 1)) };
  if (content.every(({ text }) => PROPERTY.test(text))) return { format: 'properties', tree: propertyTree(content) };
  return isYaml(content, name) ? { format: 'YAML', tree: treeOf(bare, 'YAML') } : undefined;
}

/** Pairs under a heading such as `Snakes:` look much like YAML, so something must be nested or the name must say so. */
function isYaml(content: readonly Line[], name: string): boolean {
  const text = content.map((line) => line.text).join('\n');
  const nests = /^\p{L}[\w ]*:( *\n( +[\w"']+:\s| *- )| +(\{|\[[[{]))/mu.test(text);
  return (nests || /\.ya?ml$/i.test(name)) && content.every((line) => /^(\s|-|[^:]+:(\s|$))/.test(line.text));
}

/** Attributes and child elements alike become keys. */
function xmlTree(lines: readonly Line[]): Tree {
  const text = lines.map((line) => line.text).join('\n');
  const ends = [...text.matchAll(/\n|$/g)].map(({ index }) => index);
  let row = 0;
  const convert = (element: XmlElement, depth: number): Tree => {
    while (ends[row]! < element.start) row++;
    const line = lines[row]!;
    if (depth > LIMITS.nesting) throw new RangeError();
    const leaf = (key: string, value: string): Entry => ({ key, line, value: { kind: 'value', text: value, line } });
    const attributes = Object.entries(element.attributes).filter(([key]) => !/^(xmlns|xsi:)/.test(key));
    const entries = attributes.map(([key, value]) => leaf(key, value));
    let own = '';
    for (const child of element.children) {
      if (child instanceof XmlElement) {
        const value = convert(child, depth + 1);
        entries.push({ key: child.name.replace(/.*:/, ''), line: value.line, value });
      } else if ('text' in child) own += child.text;
    }
    if (entries.length === 0) return { kind: 'value', text: own.trim(), line };
    return { kind: 'map', entries: own.trim() ? [...entries, leaf('value', own.trim())] : entries, line };
  };
  try {
    return convert(parseXml(text, { includeOffsets: true }).root!, 0);
  } catch (error) {
    if (error instanceof RangeError)
      throw refusal(lines[row]!, `this is nested over ${LIMITS.nesting} deep`, 'A board needs two or three levels.');
    if (!(error instanceof XmlError)) throw error;
    const cure = 'Look for a tag or a quote that is not closed, here or just before.';
    throw refusal(lines[error.line - 1] ?? lines[0]!, 'this is not valid XML', cure);
  }
}

/** `snake.1.head=16` nests by its dots. */
function propertyTree(lines: readonly Line[]): Tree {
  const root: Entry[] = [];
  const groups = new Map<string, Entry[]>();
  for (const line of lines) {
    const [, name = '', text = ''] = PROPERTY.exec(line.text)!;
    const path = name.split(/[.[\]]+/, LIMITS.nesting).filter(Boolean);
    let entries = root;
    path.slice(0, -1).forEach((key, depth) => {
      const id = path.slice(0, depth + 1).join('.');
      if (!groups.has(id)) {
        groups.set(id, []);
        entries.push({ key, line, value: { kind: 'map', entries: groups.get(id)!, line } });
      }
      entries = groups.get(id)!;
    });
    entries.push({ key: path.at(-1)!, line, value: { kind: 'value', text: text.replace(/\s#.*/, '').trim(), line } });
  }
  return { kind: 'map', entries: root, line: lines[0]! };
}
