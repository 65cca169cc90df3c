// A file whose name ends in .json is to hold JSON, though the games that the studio offers are YAML.

import { Refusal, Report } from '../file/format/diagnostics/report.js';
import { inline, isJsonText } from '../file/format/rewrite.js';
import { GAME_SHAPE } from '../file/format/schema/shape.js';
import { tidy } from '../file/format/schema/tidy.js';
import { Budget } from '../file/format/tree/budget.js';
import { treeOfSource } from '../file/format/load.js';
import type { Tree } from '../file/format/tree/tree.js';

const SHORT_LINE = 70;

/** The text as a file of this name holds it. One that cannot be read stays as it was typed. */
export function inFormatOf(name: string, text: string): string {
  if (!/\.json$/i.test(name) || isJsonText(text)) return text;
  const budget = new Budget(new Report(name));
  try {
    const tree = treeOfSource({ name, content: text }, budget);
    // So that an answer such as 1.50 keeps its spelling.
    tidy(tree, GAME_SHAPE, budget.report);
    return budget.report.hasErrors ? text : `${jsonOf(tree, '')}\n`;
  } catch (error) {
    if (error instanceof Refusal) return text;
    throw error;
  }
}

/** From the tree, as an object would put keys that are numbers in another order. */
function jsonOf(tree: Tree, indent: string): string {
  if (tree.kind === 'scalar') return inline(tree.value, true);
  const inner = `${indent}  `;
  const parts =
    tree.kind === 'list'
      ? tree.items.map((item) => jsonOf(item, inner))
      : [...tree.entries].map(([key, value]) => `${inline(key, true)}: ${jsonOf(value, inner)}`);
  const [open, close, gap] = tree.kind === 'list' ? ['[', ']', ''] : ['{', '}', parts.length > 0 ? ' ' : ''];
  const line = parts.join(', ');
  if (indent !== '' && line.length <= SHORT_LINE) return open + gap + line + gap + close;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}
