import { orderFor, type Batch, type Count } from '../../../layout/random/order.js';
import type { Geometry, Stat } from '../../../model/definition.js';
import { MAX_VALUE } from '../../../model/expression.js';
import { featuresOf } from '../../../model/features.js';
import { usesPieces } from '../../../model/traits.js';
import { paragraphOf, type Paragraph } from '../leaflet.js';
import { sameDice } from '../../../model/patterns.js';
import {
  counted,
  grates,
  isCountable,
  listOf,
  numeral,
  ordinal,
  tallyOf,
  withArticle,
} from '../../../words/english.js';
import { nounOf, squareName } from '../../narration/setting.js';
import { diceInWords, hookParagraphs } from '../effects.js';
import { hasSeveral } from '../pieces.js';
import { firstSquare, isAmount, type Voice } from '../voice.js';

/** A layout that is yet to be made at random, on the smallest to the largest of these boards. */
export interface Unplaced {
  readonly geometries: readonly Geometry[];
  readonly players: number;
}

export function setupParagraphs(voice: Voice, unplaced: Unplaced | undefined): Paragraph[] {
  return [
    ...paragraphOf(playersInWords(voice), teamsInWords(voice), ...boardSentences(voice, unplaced)),
    ...(unplaced ? paragraphOf(...recipeSentences(voice, unplaced)) : []),
    ...paragraphOf(...statSentences(voice)),
    ...hookParagraphs('Before the first turn, do this, each of you in order:', voice.definition.on.start, voice),
  ];
}

function playersInWords({ definition }: Voice): string {
  const { players, dice } = definition;
  const who = `For ${countInWords({ low: players.min, high: players.max }, 'player')}`;
  const usesDice = featuresOf(definition).dice.some((rolled) => sameDice(rolled, dice));
  return `${who}${usesDice ? `, with ${diceInWords(dice)}` : ''}.`;
}

function teamsInWords({ definition: { teams, players } }: Voice): string | undefined {
  if (teams === undefined || players.max < 2) return undefined;
  if (teams === 1) return 'You all play together, against the game.';
  if (players.max <= teams) return undefined;
  return `Sit in ${numeral(teams)} teams, so that the first player is with the ${ordinal(teams + 1)}, and so on round the table. Team-mates are never rivals.`;
}

function piecesInWords(voice: Voice): string[] {
  const { definition, geometry } = voice;
  const { pieces, board, routes, rules } = definition;
  if (!usesPieces(definition)) return [];
  const start = board!.start === 0 ? 'just off the board' : `on ${firstSquare(voice)}`;
  const several = hasSeveral(definition);
  const end = geometry ? `The last square, ${squareName(geometry.last, geometry)},` : 'The last square';
  const home = several && routes.length === 0 && rules.overshoot !== 'wrap' ? [`${end} is home.`] : [];
  if (!pieces.starts) {
    return [
      several ? `You have ${pieces.count} pieces each, which start ${start}.` : `Each piece starts ${start}.`,
      ...home,
    ];
  }
  const seats = pieces.starts.slice(0, definition.players.max).map((steps, seat) => {
    const placed = steps.filter((step) => step > 0).sort((one, other) => one - other);
    const squares = placed.map((step) => (routes.length > 0 ? `${step}` : squareName(step, board!)));
    const where = `on ${routes.length > 0 ? 'step' : 'square'}${squares.length > 1 ? 's' : ''} ${listOf(squares)}${routes.length > 0 ? ' of their route' : ''}`;
    const waiting = steps.length - placed.length;
    const whole = placed.length === 0 ? start : waiting > 0 ? `${where}, with ${waiting} more ${start}` : where;
    return `The ${ordinal(seat + 1)} player starts ${whole}.`;
  });
  return [...(several ? [`You have ${pieces.count} pieces each.`] : []), ...seats, ...home];
}

function boardSentences(voice: Voice, unplaced: Unplaced | undefined): string[] {
  const { definition, geometry } = voice;
  if (!definition.board) return ['There is no board.'];
  const { path, labels } = definition.board;
  const route = {
    ring: 'clockwise round the edge from the bottom left',
    map: '',
    serpentine: 'winding up from the bottom left',
    rows: 'running like the lines of a page',
    spiral: 'spiralling in from the bottom left',
  }[path];
  const sides = (board: Geometry): string => `${board.rows} by ${board.columns}`;
  const size = geometry
    ? `The board has ${counted(geometry.last, 'square')}${geometry.rows > 1 && route ? `, ${route}` : ''}.`
    : `Pick a board from ${sides(unplaced!.geometries[0]!)} to ${sides(unplaced!.geometries.at(-1)!)} squares, ${route}.`;
  return [
    size,
    ...(labels === 'coordinates' ? ['Each square is named by its row and its column.'] : []),
    ...piecesInWords(voice),
  ];
}

function recipeSentences({ definition }: Voice, { geometries, players }: Unplaced): (string | undefined)[] {
  const contents = (geometry: Geometry): string => {
    const { snakes, ladders, batches } = orderFor(definition, geometry, players);
    const namesSome = batches.some(({ sort, ids, high }) => sort === 'objects' && ids.length === 1 && high > 0);
    const batchInWords = (batch: Batch): string => {
      const [id, another] = batch.ids;
      if (batch.sort === 'squares') return countInWords(batch, `${nounOf(definition.squares.get(id!)!)} square`);
      if (another !== undefined) return countInWords(batch, namesSome ? 'more object' : 'object');
      return countInWords(batch, nounOf(definition.objects.get(id!)!), tallyOf);
    };
    const all = [countInWords(snakes, 'snake'), countInWords(ladders, 'ladder'), ...batches.map(batchInWords)];
    return listOf(all.filter(Boolean)) || 'nothing new';
  };
  const [smallest, largest] = [contents(geometries[0]!), contents(geometries.at(-1)!)];
  const counts =
    smallest === largest ? `, with ${smallest}` : `. The smallest gets ${smallest}; the largest, ${largest}`;
  const lengths = {
    any: undefined,
    distinct: 'No two snakes or ladders are the same length.',
    diagonal: 'Each snake or ladder is one row and one column long.',
  }[definition.random?.lengths ?? 'any'];
  return [`The board is laid out at random for each game${counts}.`, lengths];
}

/** "2 to 5 snakes"; empty for none. */
function countInWords({ low, high }: Count, noun: string, some = counted): string {
  if (high === 0) return '';
  return (low === high ? '' : `${low} ${high === low + 1 ? 'or' : 'to'} `) + some(high, noun);
}

function statSentences({ definition }: Voice): string[] {
  const visible = (stats: ReadonlyMap<string, Stat>): Stat[] => [...stats.values()].filter((stat) => !stat.hidden);
  const own = visible(definition.stats).map((stat) => {
    const { start, starts = [] } = stat;
    const noun = nounOf(stat);
    const some = start === 0 ? `no ${noun}` : grates(start, noun) ? `your ${noun} at ${start}` : tallyOf(start, noun);
    const later = starts.slice(1, definition.players.max).map((value, index, all) => {
      const isRest = index === all.length - 1 && starts.length < definition.players.max;
      return `${value} for the ${ordinal(index + 2)}${index === 0 ? ' player' : ''}${isRest ? ' and later ones' : ''}`;
    });
    const others = later.length > 0 ? ` (but ${listOf(later)})` : '';
    return (isAmount(stat) ? some : `${withArticle(noun)} of ${start}`) + others + boundsInWords(stat);
  });
  const shared = visible(definition.shared).map(
    (stat) =>
      `There is one ${isCountable(nounOf(stat)) ? 'count of ' : ''}${nounOf(stat)} for the whole table, starting at ${stat.start}${boundsInWords(stat)}.`,
  );
  return [...(own.length > 0 ? [`You begin with ${listOf(own)}.`] : []), ...shared];
}

export function boundsInWords({ min, max }: Stat): string {
  const bounds = [...(min > -MAX_VALUE ? [`below ${min}`] : []), ...(max < MAX_VALUE ? [`above ${max}`] : [])];
  return bounds.length > 0 ? ` (never ${listOf(bounds, 'or')})` : '';
}
