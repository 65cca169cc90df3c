import { quoted } from '../../../base/printable.js';
import { didYouMean } from '../../../base/suggest.js';
import type { Color } from '../../model/color.js';
import type { Definition, Detail, Stat } from '../../model/definition.js';
import { meaningOf } from '../expression/names.js';
import { keysOf, shapeAt } from '../schema/shape.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { readText } from './effects.js';
import { enter, type GameScope, type Scope } from './routine.js';
import type { SquareReader } from './square-numbers.js';
import { readIcon } from './ids.js';

type Bounds = Pick<Definition, 'squareStats' | 'players'>;

export function readDetails(
  written: GameFile['details'],
  place: Place,
  reader: SquareReader,
  game: GameScope,
  bounds: Bounds,
): Map<number, Detail> {
  const scope = enter(game, place);
  const details = new Map<number, Detail>();
  for (const [key, { label, text, color, icon, image, ...others }] of Object.entries(written ?? {})) {
    const at = place.at(key);
    const square = reader.key(at, 'Write one square, a colon and its details, as in 2: { label: Mill Lane }.');
    // A square stat may be called image too.
    const starts = typeof image === 'number' ? { ...others, image } : others;
    const values = Object.entries(starts).filter(([id, value]) => {
      const stat = statAt(at.at(id), scope, bounds);
      if (stat) checkStart(value, stat, at.at(id), bounds);
      return value !== stat?.start;
    });
    const detail = {
      label,
      text: readText(text, at.at('text'), scope),
      color: color as Color | undefined,
      icon: readIcon({ icon }, at),
      image: at.at('image').image,
      values: new Map(values),
    };
    if (square !== undefined) details.set(square, detail);
  }
  return details;
}

function statAt(place: Place, scope: Scope, { squareStats }: Bounds): Stat | undefined {
  const { key } = place;
  const meaning = meaningOf(key, scope);
  if (meaning === 'squareStat') return squareStats.get(key);
  if (meaning !== 'unsure' && scope.names.isComplete && !scope.game.lacksBoard) {
    const known = [...squareStats.keys(), ...keysOf(shapeAt(place.parent!))];
    const cure = meaning
      ? 'That name is declared as another sort of value. Only those under squareStats differ from square to square.'
      : 'Declare it under squareStats, or check its spelling.';
    place.complain('unknown-name', `there is no square stat ${quoted(key)}${didYouMean(key, known)}`, cure, 'key');
  }
  return undefined;
}

function checkStart(value: number, { id, min, max }: Stat, place: Place, { players }: Bounds): void {
  const most = id === 'owner' ? Math.min(max, players.max) : max;
  if (value >= min && value <= most) return;
  const bound = value < min ? `below its min of ${min}` : `above its max of ${most}`;
  const cure =
    id === 'owner'
      ? 'An owner is a seat, or 0 for nobody.'
      : 'Write a value within its bounds, or widen them under squareStats.';
  place.complain('conflict', `${quoted(id)} starts at ${value} here, ${bound}`, cure, 'entry');
}
