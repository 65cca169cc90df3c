import { SETTINGS, wordingOf } from '../diagnostics/diagnostic.js';
import { SourceText, type Spot } from '../diagnostics/source-text.js';
import { BoardwrightError, cited, LIBRARY_TERMS } from '../../../base/errors.js';
import { LIMITS } from '../../model/limits.js';
import { shortened } from '../../../base/printable.js';
import { GAME_SHAPE, holdsEffects, shapeOfItem, shapeOfKey, type Shape } from '../schema/shape.js';
import { readYaml } from '../text/read-yaml.js';
import type { Budget } from './budget.js';
import { merge } from './merge.js';
import { Place } from './place.js';
import { canonicalKey, isNull, type ListTree, type MapTree, type Tree } from './tree.js';

/** Lays each `path=value` over the file. */
export function withSettings(file: MapTree, settings: readonly string[], budget: Budget): MapTree {
  if (typeof settings === 'string')
    throw new BoardwrightError(`set cannot be ${cited(settings)}. Give a list, such as ["dice=d8"].`);
  const source = new SourceText(SETTINGS, settings.join('\n'));
  let start = 0;
  for (const setting of settings) {
    const patch = patchOf(source.spot(start, start + setting.length), file, budget);
    if (patch) merge(file, patch, budget.report);
    start += setting.length + 1;
  }
  return file;
}

/** Undefined after a mistake, and for a path through a list, which no patch can say: that changes the file at once. */
function patchOf(spot: Spot, file: MapTree, budget: Budget): MapTree | undefined {
  const { source, start, end } = spot;
  const complain = (code: 'set-without-path' | 'set-without-value' | 'set-of-extends'): undefined => {
    budget.report.add({ code: 'bad-set', ...wordingOf({ code }, LIBRARY_TERMS) }, spot);
  };
  const [, written, value] = /^([^=]*)=(.*)$/s.exec(source.text.slice(start, end)) ?? [];
  const steps = written?.split('.') ?? [''];
  const path = steps.map((step) => canonicalKey(step.trim()));
  if (written === undefined || path.includes('')) return complain('set-without-path');
  if (!value?.trim()) return complain('set-without-value');
  if (path[0] === 'extends') return complain('set-of-extends');

  let keyEnd = start + written.length;
  const valueSpot = source.spot(keyEnd + 1, end);
  const shape = shapeAtPath(path);
  const isList = shape?.items !== undefined && /^\s*\[.*\]\s*$/s.test(value);
  const isText = shape?.title === 'Text' && !isList && !/^\s*(["']|null\s*$)/.test(value);
  // A command line has no comments, and its texts have been quoted once already, for the shell.
  let tree: Tree =
    isText || value.startsWith('#')
      ? { kind: 'scalar', value: value.normalize('NFC'), spot: valueSpot }
      : readYaml(source, budget, valueSpot, path.length);
  for (let index = path.length - 1; index >= 0; index--) {
    tree.keySpot = source.spot(keyEnd - steps[index]!.length, keyEnd);
    budget.spend(index, path[index], spot);
    keyEnd = tree.keySpot.start - 1;
    tree = { kind: 'map', entries: new Map([[path[index]!, tree]]), spot: source.spot(keyEnd + 1, end) };
  }
  const root = Place.root(file, budget.report);
  listStarts(root, path, valueSpot);
  if (entersList(file, path)) return void setInPlace(root, tree as MapTree, path.length);
  warnOfLostEffects(path, root, spot);
  return tree as MapTree;
}

const isNumber = (step: string): boolean => /^\d+$/.test(step);

/** So that `stats.cash.start.2` changes that seat's start alone, where the file gives fewer starts than that. */
function listStarts(root: Place, path: readonly string[], spot: Spot): void {
  const [, id = '', key, seat] = /^stats\.([^.]+)(\.start)?\.([1-8])$/.exec(path.join('.')) ?? [];
  if (!seat || root.tree?.kind !== 'map') return;
  const zero: Tree = { kind: 'scalar', value: 0, spot };
  // A score may be there without being declared.
  if (root.at('stats').isAbsent) root.tree.entries.set('stats', { kind: 'map', entries: new Map(), spot });
  const [stats, stat] = [root.at('stats').tree, root.at('stats').at(id).tree ?? zero];
  if (stats?.kind !== 'map' || stat.broken || isNull(stat) || (!key && stat.kind === 'map')) return;
  const start = (stat.kind === 'map' ? stat.entries.get('start') : stat) ?? zero;
  const items = start.kind === 'list' ? start.items : [start];
  if (start.kind === 'map' || items.length === 0) return;
  const seats = Number(/\d+\s*$/.exec(String(root.at('players').value))?.[0] ?? LIMITS.players);
  // The last entry serves the seats after it.
  const length =
    start.kind === 'list' && items.length >= Number(seat)
      ? 0
      : Math.max(Number(seat), Math.min(Number(seat) + 1, seats));
  while (items.length < length) items.push({ ...items.at(-1)! });
  const list: Tree = { kind: 'list', items, spot: start.spot, keySpot: start.keySpot };
  if (stat.kind === 'map') stat.entries.set('start', list);
  else stats.entries.set(id, key ? { ...list, kind: 'map', entries: new Map([['start', list]]) } : list);
}

function entersList(tree: Tree | undefined, [step, ...rest]: readonly string[]): boolean {
  if (step === undefined || !tree || tree.broken) return false;
  return tree.kind === 'list' ? isNumber(step) : tree.kind === 'map' && entersList(tree.entries.get(step), rest);
}

/** Follows the one path of a patch, and changes only what is at its end. A list's entries count from 1. */
function setInPlace(place: Place, patch: MapTree, steps: number): void {
  const [step, value] = [...patch.entries][0]!;
  const tree = place.tree as MapTree | ListTree;
  const inner = place.at(tree.kind === 'list' ? Number(step) - 1 : step);
  const goesOn = steps > 1 && value.kind === 'map';
  if (goesOn && inner.tree && inner.tree.kind !== 'scalar') return setInPlace(inner, value, steps - 1);
  if (tree.kind === 'map') {
    if (!isNull(value) || !tree.entries.delete(step)) tree.entries.set(step, value);
    return;
  }
  const { length } = tree.items;
  const isAppended = Number(step) === length + 1 && !goesOn && !isNull(value);
  if (inner.tree ?? isAppended) {
    tree.items.splice(Number(step) - 1, 1, ...(isNull(value) ? [] : [value]));
  } else {
    const message = `the list ${shortened(place.name)} has no entry ${shortened(step)}`;
    const cure = `Its entries are 1 to ${length}; a whole value for ${length + 1} adds one.`;
    place.report.add({ code: 'bad-set', message, cure }, value.keySpot);
  }
}

export function shapeAtPath(path: readonly string[]): Shape | undefined {
  return path.reduce<Shape | undefined>(
    (shape, step) => (shape?.items && isNumber(step) ? shapeOfItem(shape) : shapeOfKey(shape, step)),
    GAME_SHAPE,
  );
}

/** A path that reaches into effects looks like a small change, yet replaces them all. */
function warnOfLostEffects(path: readonly string[], root: Place, spot: Spot): void {
  const depth = path.findIndex((_, index) => holdsEffects(shapeAtPath(path.slice(0, index))));
  if (depth < 0 || (path[0] === 'actions' && path[2] === 'text')) return;
  const effects = root.along(path.slice(0, depth));
  let place = effects;
  for (const step of path.slice(depth)) {
    if (place.isAbsent) return;
    if (place.keys.length !== 1 || place.keys[0] !== step) {
      const wording = wordingOf({ code: 'set-into-effects', path: shortened(effects.id) }, LIBRARY_TERMS);
      return root.report.add({ code: 'effects-replaced', ...wording }, spot);
    }
    place = place.at(step);
  }
}
