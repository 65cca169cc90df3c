import { isMap, isScalar, isSeq, LineCounter, parseDocument, type ParsedNode } from 'yaml';
import { LIMITS } from '../../model/limits.js';
import { numberAt, refusal, type Line } from '../source.js';

/** A value of a document that remembers its line, and keeps a repeated key. */
export type Tree = { readonly line: Line } & (
  | { readonly kind: 'list'; readonly items: readonly Tree[] }
  | { readonly kind: 'map'; readonly entries: readonly Entry[] }
  | { readonly kind: 'value'; readonly text: string }
);

export interface Entry {
  readonly key: string;
  readonly line: Line;
  readonly value: Tree;
}

const DEEPEST = LIMITS.nesting;
const MOST_VALUES = 50_000;

/** JSON too is parsed as YAML, which gives positions, and forgives the bare keys and last commas of hand-written JSON. */
export function treeOf(lines: readonly Line[], format: 'JSON' | 'YAML'): Tree {
  checkLimits(lines);
  const lineCounter = new LineCounter();
  const text = lines.map((line) => line.text).join('\n');
  const document = parseDocument(text, { lineCounter, uniqueKeys: false, schema: 'failsafe', prettyErrors: false });
  const lineAt = (offset: number): Line => lines[Math.min(lineCounter.linePos(offset).line, lines.length) - 1]!;
  const broken = (line: Line): Error =>
    refusal(
      line,
      `this is not valid ${format}`,
      `Look for a missing comma, quote or bracket${format === 'YAML' ? ', or a wrong indent,' : ''} here or just before.`,
    );
  const [error] = document.errors;
  if (error) throw broken(lineAt(Math.min(error.pos[0], text.trimEnd().length - 1)));

  const convert = (node: ParsedNode | null, near: Line): Tree => {
    if (!node) throw broken(near);
    const line = lineAt(node.range[0]);
    if (isScalar(node)) return { kind: 'value', text: String(node.value), line };
    if (isSeq(node)) return { kind: 'list', items: node.items.map((item) => convert(item, line)), line };
    if (!isMap(node)) throw broken(line);
    const entries = node.items.map((item): Entry => {
      const key = convert(item.key, line);
      if (key.kind !== 'value') throw broken(key.line);
      return { key: key.text, line: key.line, value: convert(item.value, key.line) };
    });
    return { kind: 'map', entries, line };
  };
  return convert(document.contents, lines[0]!);
}

export function numberIn(tree: Tree): number {
  if (tree.kind === 'value') return numberAt(tree.text, tree.line);
  throw refusal(tree.line, `a ${tree.kind} stands where a whole number belongs`, 'Write the number in digits.');
}

/** The items of a list have no key. */
export function childrenOf(tree: Tree): readonly Entry[] {
  if (tree.kind === 'list') return tree.items.map((value) => ({ key: '', line: value.line, value }));
  return tree.kind === 'map' ? tree.entries : [];
}

export function isEmpty(tree: Tree): boolean {
  return tree.kind === 'value' ? /^(|~|null|none|false)$/i.test(tree.text) : childrenOf(tree).length === 0;
}

/** Before parsing, which is slow on a huge document and recurses on a deep one. */
function checkLimits(lines: readonly Line[]): void {
  let depth = 0;
  let values = 0;
  for (const line of lines) {
    for (const [mark] of line.text.matchAll(/[[\]{},]/g)) {
      if (mark === ',') values++;
      else depth = Math.max(0, depth + ('[{'.includes(mark) ? 1 : -1));
      if (depth > DEEPEST)
        throw refusal(line, `this is nested over ${DEEPEST} deep`, 'A board needs two or three levels.');
      if (values > MOST_VALUES) throw refusal(line, 'this has over 50,000 values', 'Take out what is not the board.');
    }
  }
}
