import type { Definition } from '../../../model/definition.js';
import { printable } from '../../../base/printable.js';
import { badge } from '../pieces.js';
import type { TextStyle } from '../../../base/style.js';
import { padEnd, widest, wrap } from '../../../base/width.js';
import { DIE, diceLines } from './dice.js';
import type { Size, TableView } from './view.js';

const LONGEST_TRACK = 60;

/** What stands in for the board in a game without one: the race to the goal, and the dice as they lie. */
export function scoreboardLines(view: TableView, room: Size, style: TextStyle): string[] {
  const { description } = view.setting.definition;
  const dice = diceLines(view, { width: room.width - 1, height: DIE.height }, style).map((line) => ` ${line}`);
  const about = description === undefined ? [] : wrap(printable(description), room.width).map(style.colors.dim);
  const track = trackLines(view, room.width, style);
  const drawings = [[about, track, dice], [track, dice], [track], [dice]].map((blocks) =>
    blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ['', ...block] : block)),
  );
  return drawings.find((lines) => lines.length > 0 && lines.length <= room.height) ?? [];
}

function trackLines({ setting, scene, pieces }: TableView, width: number, style: TextStyle): string[] {
  const race = raceOf(setting.definition);
  if (!race) return [];
  const badges = pieces.map((piece) => badge(piece, style));
  const badgeWidth = widest(badges);
  const goal = `${style.glyphs.star} ${race.target}`;
  const length = Math.min(LONGEST_TRACK, width - badgeWidth - goal.length - 3);
  if (length < 1) return [];
  return scene.players.map(({ stats }, index) => {
    const share = (stats[race.id]! - race.start) / (race.target - race.start);
    const run = Math.floor(length * Math.max(0, Math.min(1, share)));
    const { colour } = pieces[index]!;
    const behind = style.color ? style.paint(' '.repeat(run), colour, colour) : '='.repeat(run);
    const ahead = style.colors.dim(style.glyphs.dot.repeat(length - run));
    return ` ${behind}${padEnd(badges[index]!, badgeWidth)}${ahead} ${goal}`;
  });
}

/** A goal of the form "this stat reaches that number". */
function raceOf({ win: { goal }, stats }: Definition): { id: string; start: number; target: number } | undefined {
  if (goal?.kind !== 'compare' || (goal.operator !== '>=' && goal.operator !== '==')) return undefined;
  const { left, right } = goal;
  const stat = left.kind === 'variable' && left.variable.kind === 'stat' ? stats.get(left.variable.id) : undefined;
  const target = right.kind === 'literal' || right.kind === 'constant' ? Number(right.value) : undefined;
  if (!stat || stat.hidden || target === undefined || target === stat.start) return undefined;
  return { id: stat.id, start: stat.start, target };
}
