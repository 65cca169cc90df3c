import { printable } from '../../base/printable.js';
import type { Stat } from '../../model/definition.js';
import type { Words } from '../../words/catalogue.js';
import { labelOf, squareOf, type Setting } from './setting.js';

type Counts = Readonly<Record<string, number>>;

/** A player as a game's JSON gives one. */
export interface PlayerStatus {
  readonly position: number;
  readonly stats: Counts;
  readonly bag: Counts;
  readonly skips: number | 'forever';
  readonly place: number;
  readonly out: boolean;
}

export interface StatusStyle {
  readonly ascii?: boolean;
}

/** The pieces of `statusLine`, for a caller that aligns or shortens them. */
export function statusParts(player: PlayerStatus, setting: Setting, { ascii }: StatusStyle = {}): string[] {
  const { definition, board, words } = setting;
  const { status } = words;
  const parts = visibleValues(definition.stats, player.stats, words);
  if (board.last > 0) parts.unshift(status.at({ square: squareOf(player.position, board) }));

  const held = new Map(Object.entries(player.bag));
  const bag = [...definition.objects.values()].flatMap(({ id, label }) => {
    const count = held.get(id) ?? 0;
    return count === 0 ? [] : printable(label) + (count > 1 ? ` ${ascii ? 'x' : '×'}${count}` : '');
  });
  if (bag.length > 0) parts.push(status.bag({ things: bag }));
  else if ([...definition.objects.values()].some(({ pickup }) => pickup !== 'never')) parts.push(status.emptyBag);

  if (player.out) parts.push(status.out);
  else if (player.place > 0) parts.push(setting.names.length > 1 ? status.finished(player) : status.finishedAlone);
  else if (player.skips === 'forever') parts.push(status.stuck);
  else if (player.skips > 0) parts.push(status.misses({ count: player.skips }));
  return parts;
}

/** "square 12  points 25  bag: Key ×2  misses 2 turns", without the player's name. */
export function statusLine(player: PlayerStatus, setting: Setting, style: StatusStyle = {}): string {
  return statusParts(player, setting, style).join('  ');
}

/** The visible shared values, such as "pot 12"; empty where the game has none. */
export function sharedLine(shared: Counts, { definition, words }: Setting): string {
  return visibleValues(definition.shared, shared, words).join('  ');
}

function visibleValues(stats: ReadonlyMap<string, Stat>, counts: Counts, { status }: Words): string[] {
  const values = new Map(Object.entries(counts));
  return [...stats.values()].flatMap((stat) =>
    stat.hidden ? [] : status.value({ label: labelOf(stat), count: values.get(stat.id)! }),
  );
}
