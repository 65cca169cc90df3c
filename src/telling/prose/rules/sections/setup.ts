import { orderFor, type Batch, type Count } from '../../../../file/layout/random/order.js';
import type { Geometry, Stat, Term } from '../../../../file/model/definition.js';
import { MAX_VALUE } from '../../../../file/model/expression.js';
import { featuresOf } from '../../../../file/model/features.js';
import { fold } from '../../../../file/model/fold.js';
import { sameDice } from '../../../../file/model/patterns.js';
import { hasSeveralPieces, isIdleScore, usesPieces } from '../../../../file/model/traits.js';
import { tallied } from '../../../../words/grammar.js';
import { labelOf, nounIn } from '../../narration/setting.js';
import type { RuleContext } from '../context.js';
import { effectParagraphs } from '../effects.js';
import { diceInWords, formulaInWords, templateInWords } from '../expressions.js';
import type { Paragraph } from '../leaflet.js';
import { firstSquare, markOn, statLabel } from '../names.js';
import { paragraphOf } from '../steps.js';
import { jumpWords } from '../../jump-words.js';

/** A layout that is yet to be made at random, on the smallest to the largest of these boards. */
export interface Unplaced {
  readonly geometries: readonly Geometry[];
  readonly players: number;
}

export function setupParagraphs(context: RuleContext, unplaced: Unplaced | undefined): Paragraph[] {
  const { definition } = context;
  const { players, teams = 0, dice } = definition;
  const say = context.say.setUp;
  const usesDice = featuresOf(definition).dice.some((rolled) => sameDice(rolled, dice));
  return [
    ...paragraphOf(
      context,
      say.players({ ...players, dice: usesDice ? diceInWords(dice, context) : undefined }),
      teams > 0 && players.max > teams && (teams === 1 ? say.together : say.teams({ count: teams })),
      ...(definition.board ? [...boardSentences(context, unplaced), ...pieceSentences(context)] : [say.noBoard]),
    ),
    ...(unplaced ? recipeParagraphs(context, unplaced) : []),
    ...paragraphOf(context, ...statSentences(context)),
    ...paragraphOf(context, ...[...definition.terms.values()].map((term) => shownSentence(term, context))),
    ...effectParagraphs(context.say.leads.start, definition.on.start, context),
  ];
}

function boardSentences(
  { definition, geometry, say: { setUp } }: RuleContext,
  unplaced: Unplaced | undefined,
): (string | false)[] {
  const board = definition.board!;
  const path = board.path === 'map' || geometry?.rows === 1 ? undefined : board.path;
  return [
    geometry
      ? setUp.board({ count: geometry.last, path })
      : setUp.pickBoard({ min: unplaced!.geometries[0]!.rows, max: unplaced!.geometries.at(-1)!.rows, path }),
    board.labels === 'coordinates' && setUp.coordinates,
  ];
}

function pieceSentences(context: RuleContext): (string | false)[] {
  const { definition, geometry } = context;
  const { pieces, board, routes, rules, players } = definition;
  if (!usesPieces(definition)) return [];
  const say = context.say.setUp;
  const [several, onRoute] = [hasSeveralPieces(definition), routes.length > 0];
  const square = board!.start === 0 ? undefined : firstSquare(context);
  const home =
    several && !onRoute && rules.overshoot !== 'wrap' && say.home({ name: geometry && markOn(geometry.last, context) });
  if (!pieces.starts) return [say.start({ count: pieces.count, square }), home];
  const starts = pieces.starts.slice(0, players.max).map((steps) => [...steps].sort((one, other) => one - other));
  const seats = runsOf(starts.map(String)).map(({ min, max }) => {
    const steps = starts[min - 1]!;
    const placed = tallied(
      steps.filter((step) => step > 0).map((step) => (onRoute ? `${step}` : markOn(step, context))),
    );
    const list = placed.map(([name, count]) => (count > 1 ? say.stack({ name, count }) : name));
    const player = context.say.players.seats({ min, max, all: min === 1 && max === starts.length && max > 1 });
    return say.seatStarts({ player, list, onRoute, count: steps.filter((step) => step === 0).length, square });
  });
  return [several && say.pieces(pieces), ...seats, home];
}

/** The seats that follow one another with the same start. */
function runsOf(starts: readonly string[]): { min: number; max: number }[] {
  const firsts = starts.flatMap((start, index) => (start === starts[index - 1] ? [] : index + 1));
  return firsts.map((min, index) => ({ min, max: (firsts[index + 1] ?? starts.length + 1) - 1 }));
}

function recipeParagraphs(context: RuleContext, { geometries, players }: Unplaced): Paragraph[] {
  const { definition } = context;
  const say = context.say.setUp;
  const range = ({ low, high }: Count): { min: number; max: number } => ({ min: low, max: high });
  const said = jumpWords(definition, context.words);
  const contents = (geometry: Geometry): string => {
    const order = orderFor(definition, geometry, players);
    const batches = order.batches.filter(({ high }) => high > 0);
    const more = batches.some(({ sort, ids }) => sort === 'objects' && ids.length === 1);
    const batchInWords = (batch: Batch): string => {
      if (batch.sort === 'objects' && batch.ids.length > 1) return say.some.objects({ ...range(batch), more });
      const label = nounIn(definition[batch.sort].get(batch.ids[0]!)!, context.words);
      return say.some[batch.sort === 'squares' ? 'squares' : 'named']({ ...range(batch), label });
    };
    const jumps = (['snake', 'ladder'] as const).flatMap((sort) => {
      const count = order[`${sort}s`];
      return count.high > 0 ? say.some.jumps({ ...range(count), label: said[sort].noun(count.high) }) : [];
    });
    return say.contents({ list: [...jumps, ...batches.map(batchInWords)] });
  };
  const [left, right] = [contents(geometries[0]!), contents(geometries.at(-1)!)];
  const lengths = definition.random?.lengths ?? 'any';
  return paragraphOf(
    context,
    say.random({ left, right: right === left ? undefined : right }),
    lengths !== 'any' && said.both[lengths],
  );
}

function statSentences(context: RuleContext): string[] {
  const { stats, shared, players } = context.definition;
  const say = context.say.setUp;
  const noted = (text: string, stat: Stat): string => {
    const { start, starts: written = [start] } = stat;
    const starts = Array.from({ length: players.max }, (_, index) => `${written[index] ?? written.at(-1)}`);
    const list = runsOf(starts)
      .filter(({ min }) => starts[min - 1] !== starts[0])
      .map((run) =>
        say.forSeats({ amount: starts[run.min - 1]!, player: context.say.players.seats({ ...run, all: false }) }),
      );
    const later = list.length > 0 ? say.laterSeats({ list }) : '';
    return withBounds(context.words.marks.noted(text, later), stat, context);
  };
  const start = (stat: Stat): { label: string; amount: string } => ({
    label: statLabel(stat),
    amount: noted(`${stat.start}`, stat),
  });
  const list = [...stats.values()].flatMap((stat) =>
    stat.hidden || isIdleScore(stat, context.definition)
      ? []
      : noted(say.value({ label: labelOf(stat), count: stat.start, ofPlayer: true }), stat),
  );
  const tallies = [...stats.values(), ...shared.values()].filter(
    ({ id, hidden }) => hidden && !context.purposes.has(id),
  );
  return [
    ...(list.length > 0 ? [say.own({ list })] : []),
    ...[...shared.values()].flatMap((stat) => (stat.hidden ? [] : say.shared(start(stat)))),
    ...tallies.map((stat) => say.tally({ ...start(stat), shared: shared.has(stat.id) })),
  ];
}

/** What a term that the table shows comes to. */
function shownSentence({ show, label, text, is }: Term, outer: RuleContext): string | undefined {
  if (!show) return undefined;
  const context = show === 'squares' ? { ...outer, visited: outer.say.squares.each } : outer;
  const amount = text ? templateInWords(text, context) : formulaInWords(fold(is), context);
  return context.say.setUp.shown({ label: labelOf({ label }), amount, ofPlayer: show === 'players' });
}

export function withBounds(text: string, stat: Stat, { words, say }: RuleContext): string {
  const [min, max] = [stat.min, stat.max].map((bound) => (Math.abs(bound) < MAX_VALUE ? bound : undefined));
  return words.marks.noted(text, (min ?? max) === undefined ? '' : say.setUp.bounds({ min, max }));
}
