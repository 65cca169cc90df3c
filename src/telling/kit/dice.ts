// Paper dice. Dice whose faces can be spread over six sides become cubes to fold, and others a spinner with a sector
// for each number. Where only a throw's total matters, one spinner may stand for the whole throw, to spare the adding.

import type { Dice } from '../../file/model/effect.js';
import { partsOf } from '../../file/model/expression.js';
import { featuresOf } from '../../file/model/features.js';
import { ruleExpressions } from '../../file/model/walk.js';
import { fit, write } from '../picture/lettering.js';
import { at, element, rounded } from '../picture/markup.js';
import { INK, PAPER, PASTELS } from '../picture/palette.js';
import { signed } from '../../words/english.js';
import { headed, type Block } from './cut-outs.js';
import { CUT, FOLD, type KitContext } from './sheet.js';

/** Each number that can come up, lowest first, with its weight. */
type Chances = readonly (readonly [number, number])[];

const CUBE = { side: 19, tab: 5, most: 4 };
/** A paper clip cannot tell thinner sectors apart. */
const THINNEST = 1 / 128;
/** Places in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Something to throw for each sort of dice in the game, and the names of those that paper cannot stand in for. */
export function diceBlocks(context: KitContext): { blocks: Block[]; missing: string[] } {
  const { definition, words } = context;
  const { paper } = words;
  const sorts = [...new Map(featuresOf(definition).dice.map((dice) => [notationOf(dice), dice]))];
  const readsEach = ruleExpressions(definition)
    .flatMap(partsOf)
    .some((part) => part.kind === 'variable' && part.variable.kind === 'die');
  const missing: string[] = [];
  const blocks = sorts.flatMap(([name, dice]) => {
    const which = sorts.length > 1 ? paper.standsFor({ dice: name }) : '';
    const single = chancesOf(dice);
    const sides = sidesOf(single);
    const isSummed = dice.modifier !== 0 || (dice.count > 1 && sides?.join() !== '1,2,3,4,5,6');
    const sums = isSummed && !readsEach ? sumsOf(single, dice) : undefined;
    const spin = (chances: Chances, advice: string): Block[] =>
      headed(context, paper.spinner, [which, paper.spinning, advice].join(' '), [spinner(chances)]);
    const repeatedly = dice.count > 1 ? paper.throws(dice) : '';

    if (sums && isSpinnable(sums)) return spin(sums, paper.wholeThrow);
    if (sides) {
      const count = dice.count > CUBE.most ? 1 : dice.count;
      const advice = `${which} ${count < dice.count ? repeatedly : ''}`;
      // The dice of a smaller throw are among those of a larger.
      const isCovered = sorts.some(
        ([, other]) => other.count > dice.count && other.modifier === 0 && isOrdinary(other),
      );
      if (isCovered && isOrdinary(dice)) return [];
      return headed(context, paper.cube({ count }), advice, Array<Block>(count).fill(cube(sides)));
    }
    if (isSpinnable(single)) return spin(single, repeatedly);
    missing.push(name);
    return [];
  });
  return { blocks, missing };
}

function isOrdinary(dice: Dice): boolean {
  return sidesOf(chancesOf(dice))?.join() === '1,2,3,4,5,6';
}

/** As a file would write them. */
function notationOf({ count, faces, weights, modifier }: Dice): string {
  const isRun = !weights && faces.every((face, index) => face === faces[0]! + index);
  if (isRun && faces[0] === 1) return `${count > 1 ? count : ''}d${faces.length}${modifier ? signed(modifier) : ''}`;
  if (isRun) return `${faces[0]}..${faces.at(-1)}`;
  return weights ? `{${faces.map((face, index) => `${face}: ${weights[index]}`).join(', ')}}` : `[${faces.join(', ')}]`;
}

function gathered(pairs: Chances): Chances {
  const weights = new Map<number, number>();
  for (const [face, weight] of pairs) weights.set(face, (weights.get(face) ?? 0) + weight);
  return [...weights].sort(([one], [other]) => one - other);
}

function chancesOf({ faces, weights }: Dice): Chances {
  return gathered(faces.map((face, index) => [face, weights?.[index] ?? 1]));
}

function totalOf(chances: Chances): number {
  return chances.reduce((sum, [, weight]) => sum + weight, 0);
}

function isSpinnable(chances: Chances): boolean {
  const total = totalOf(chances);
  return chances.every(([, weight]) => weight / total >= THINNEST);
}

/** Undefined once they are too many for a spinner. */
function sumsOf(single: Chances, { count, modifier }: Dice): Chances | undefined {
  let sums: Chances = [[modifier, 1]];
  for (let die = 0; die < count; die++) {
    sums = gathered(
      sums.flatMap(([sum, ways]) => single.map(([face, weight]) => [sum + face, ways * weight] as const)),
    );
    if (!isSpinnable(sums)) return undefined;
  }
  return sums;
}

/** The six sides of a cube with these chances, if there is one. */
function sidesOf(chances: Chances): number[] | undefined {
  const total = totalOf(chances);
  if (chances.some(([, weight]) => (weight * 6) % total !== 0)) return undefined;
  return chances.flatMap(([face, weight]) => Array<number>((weight * 6) / total).fill(face));
}

/** A cross on its side, with a tab for each of the seven edges to be glued. The lowest side lies opposite the highest. */
function cube(sides: readonly number[]): Block {
  const { side, tab } = CUBE;
  const cells = [
    [0, 1],
    [1, 1],
    [1, 0],
    [1, 2],
    [3, 1],
    [2, 1],
  ] as const;
  // Each runs clockwise round the cross, from one corner to the next.
  const tabs = [
    [0, 1, 1, 1],
    [2, 1, 3, 1],
    [3, 1, 4, 1],
    [4, 1, 4, 2],
    [4, 2, 3, 2],
    [3, 2, 2, 2],
    [1, 2, 0, 2],
  ] as const;
  const flaps = tabs.map(([x, y, toX, toY]) => {
    const [dx, dy] = [toX - x, toY - y];
    const [from, to] = [`${x * side} ${y * side}`, `${toX * side} ${toY * side}`];
    const out = `l${(dx + dy) * tab} ${(dy - dx) * tab}l${dx * (side - 2 * tab)} ${dy * (side - 2 * tab)}`;
    return (
      element('path', { d: `M${from}${out}L${to}`, ...CUT, fill: '#e6e6e6' }) +
      element('path', { d: `M${from}L${to}`, ...FOLD })
    );
  });
  const [one, two, three] = [side, 2 * side, 3 * side];
  const cuts = `M0 ${one}V${two}M${one} ${one}V0H${two}V${one}M${one} ${two}V${three}H${two}V${two}`;
  const folds = `M${one} ${one}H${two}V${two}H${one}ZM${three} ${one}V${two}`;
  const hasPips = sides.every((face) => PIPS[face - 1]);
  const faces = sides.map((face, index) => {
    const pips = PIPS[face - 1]?.map((place) =>
      element('circle', { cx: ((place % 3) - 1) * 5, cy: (Math.floor(place / 3) - 1) * 5, r: 1.8 }),
    );
    const [x, y] = cells[index]!;
    const shown = element('g', { 'data-face': face }, hasPips ? pips!.join('') : numeral(face, 10, side - 3));
    return at((x + 0.5) * side, (y + 0.5) * side, shown);
  });
  const lines = element('path', { d: cuts, ...CUT }) + element('path', { d: folds, ...FOLD });
  return { width: 4 * side + tab + 6, height: 3 * side + 1, markup: flaps.join('') + lines + faces.join('') };
}

/** Centred on the origin. A 6 and a 9 are underlined, as they may be seen from any side. */
function numeral(face: number, largest: number, width: number): string {
  const lettering = fit(`${face}`, { width, largest, smallest: 1, bold: true });
  const underline = /^[69]$/.test(`${face}`) ? 'underline' : undefined;
  return write(lettering, 0, lettering.size * 0.36, { 'text-anchor': 'middle', 'text-decoration': underline });
}

/** Each sector is as wide as its number is likely. */
function spinner(chances: Chances): Block {
  const total = totalOf(chances);
  const radius = chances.some(([, weight]) => weight / total < 1 / 30) ? 62 : 42;
  const rim = (turn: number): string =>
    `${rounded(radius * Math.sin(2 * Math.PI * turn))} ${rounded(-radius * Math.cos(2 * Math.PI * turn))}`;
  let turn = 0;
  const sectors = chances.map(([face, weight], index) => {
    const [from, share] = [turn, weight / total];
    turn += share;
    const d = `M0 0L${rim(from)}A${radius} ${radius} 0 ${share > 0.5 ? 1 : 0} 1 ${rim(turn)}Z`;
    const room = 2 * Math.PI * (radius - 10) * share;
    // In a thin sector the number lies along the radius.
    const isThin = room < 9;
    const transform = `rotate(${rounded((from + share / 2) * 360)}) translate(0 ${8 - radius}) rotate(${isThin ? -90 : 0})`;
    const label = isThin ? numeral(face, Math.min(5, room * 0.85), 12) : numeral(face, 9, room * 0.9);
    return element(
      'g',
      { 'data-face': face },
      element('path', { d, fill: PASTELS[index % PASTELS.length], stroke: INK, 'stroke-width': 0.2 }),
      element('g', { transform }, label),
    );
  });
  const hub = element('circle', { r: 2.2, ...CUT, fill: PAPER }) + element('circle', { r: 0.6 });
  const markup = at(
    radius + 1,
    radius + 1,
    ...sectors,
    element('circle', { r: radius, ...CUT, 'stroke-width': 0.5 }),
    hub,
  );
  return { width: 2 * radius + 2, height: 2 * radius + 2, markup };
}
