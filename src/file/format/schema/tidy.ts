import { quoted } from '../../../base/printable.js';
import { inQuotes } from '../diagnostics/diagnostic.js';
import type { Report } from '../diagnostics/report.js';
import type { MapTree, Scalar, ScalarTree, Tree } from '../tree/tree.js';
import { warnOfCutLists, warnOfCutOperand } from './cut-at-comma.js';
import { allows, shapeOfItem, shapeOfKey, type Shape } from './shape.js';

/** Rewrites each value that has only one possible meaning where it stands (`"4"`, `2D6`, `Bounce`) as the schema spells it. */
export function tidy(tree: Tree, shape: Shape | undefined, report: Report): void {
  if (!shape || tree.broken) return;
  if (tree.kind === 'map') {
    dropOrphans(tree, shape);
    for (const [key, value] of tree.entries) tidy(value, shapeOfKey(shape, key), report);
    warnOfCutLists(tree, shape, report);
  } else if (tree.kind === 'list') for (const item of tree.items) tidy(item, shapeOfItem(shape), report);
  else if (tree.cutAt && tree.value !== null && shape.title === 'Text') reportCut(tree, report);
  else {
    tree.value = tidied(tree, shape);
    warnOfThousandsDot(tree, report);
    if (shape.title !== 'Text') warnOfCutOperand(tree, report);
  }
}

/** Much of the world writes a thousand as 1.000, which YAML reads as 1. */
function warnOfThousandsDot({ value, spelling = '', spot }: ScalarTree, report: Report): void {
  if (typeof value !== 'number' || !/^[+-]?[1-9]\d*\.(000)+$/.test(spelling)) return;
  const meant = spelling.replace('.', '');
  const cure = `Write ${meant} without the dot, or just ${value} if you mean that.`;
  report.add({ code: 'thousands-dot', message: `${spelling} is read as ${value}, not as ${meant}`, cure }, spot);
}

/** Keys that were meant to be indented under an id are left beside it, and its lack of a value has been told. */
function dropOrphans({ entries }: MapTree, { additionalProperties: inner }: Shape): void {
  let isAfterEmptyId = false;
  for (const [key, value] of entries) {
    if (isAfterEmptyId && inner && Object.hasOwn(inner.properties ?? {}, key)) entries.delete(key);
    else isAfterEmptyId = value.broken === true;
  }
}

function tidied({ value, spelling }: ScalarTree, shape: Shape): Scalar {
  if (value === null) return null;
  if (shape.title === 'Text') return spelling ?? String(value);
  if (typeof value === 'number') return value === 0 ? 0 : value; // JSON has no -0.
  if (typeof value === 'boolean') return shape.title === 'Id' ? (spelling ?? String(value)) : value;
  const trimmed = value.trim();
  const word = trimmed.toLowerCase();
  if (allows(shape, 'integer') && /^[+-]?\d+$/.test(word)) return Number(word) || 0;
  if (allows(shape, 'boolean')) {
    // Where an expression may stand, yes and no could be the names of constants.
    const [yes, no] = allows(shape, 'string') ? [/^true$/, /^false$/] : [/^(true|yes|on)$/, /^(false|no|off)$/];
    if (yes.test(word) || no.test(word)) return yes.test(word);
  }
  if (shape.enum?.includes(word) || (shape.pattern && new RegExp(shape.pattern).test(word))) return word;
  return shape.title === 'Id' ? trimmed : value;
}

function reportCut(tree: ScalarTree, report: Report): void {
  const { source, start, end } = tree.cutAt!;
  const message = `YAML cuts this text short: it takes ${quoted(source.text.slice(start, end))} for a comment`;
  const whole = inQuotes(source.text.slice(tree.spot!.start, end));
  report.add(
    {
      code: 'cut-text',
      message,
      cure: `Put the text in quotes: ${whole}. If it is a comment, end the quotes before the #.`,
    },
    tree.cutAt,
  );
  tree.broken = true;
}
