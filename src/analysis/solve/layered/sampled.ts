// The figures of a game that is too large to follow: its chances come from the table, and the rest from playing it.

import { Random } from '../../../base/random.js';
import { teamOf } from '../../../file/model/seating.js';
import { meanInterval, shareInterval } from '../../odds/intervals.js';
import { lengthOf } from '../../odds/length.js';
import type { Estimates } from '../../odds/odds.js';
import { MAX_TURNS, type Machine } from '../../../engine/vm/machine.js';
import type { Effort } from '../effort.js';
import type { Figures, SolvedBot } from '../figures.js';
import type { Policy } from './policy.js';
import { Node } from './tree.js';
import { TurnTree } from './turn-tree.js';

/** Unless told how many games to play, it plays thousands until it has had this many turns for each position. */
const TURNS_A_POSITION = 0.1;
const UNFINISHED = 3;

export interface Sampling {
  readonly games: number | undefined;
  readonly seed: number;
}

export function sampledFigures(
  machine: Machine,
  policy: Policy,
  bots: readonly SolvedBot[],
  { games: asked, seed }: Sampling,
  effort: Effort,
): Figures & { readonly estimated: Estimates } {
  const { positionIndex, values } = policy.table;
  const { definition, start } = machine.program;
  const tree = new TurnTree(machine, positionIndex.keys, { counts: true });
  const random = new Random(seed);
  const tally = new Float64Array(machine.tally.length + 1);
  const outcomes = [0, 0, 0, 0];
  const counts: number[] = [];

  /** Plays the turn in the tree, and gives the node at which it stops. */
  function stopOf(seat: number): number {
    for (let node = 0; ;) {
      tree.tallyTo(node, tally, 1);
      const [kind, end] = [tree.nodes[node * tree.stride]!, tree.after(node)];
      if (kind < Node.chance) return node;
      if (kind === Node.choice && bots[seat] !== 'random') {
        node = bots[seat] === 'first' ? node + 1 : policy.pick(tree, node);
        continue;
      }
      let rest = (random.word() >>> 0) / 2 ** 32;
      for (node++; (rest -= tree.chances[node]!) >= 0 && tree.after(node) < end;) node = tree.after(node);
    }
  }

  /** Gives how many turns it took. */
  function playGame(): number {
    const key = positionIndex.keys.of(start);
    for (let turns = 1, seat = 0; turns <= MAX_TURNS; turns++) {
      tree.grow(seat, key);
      const node = stopOf(seat);
      const at = node * tree.stride;
      if (tree.nodes[at] === Node.end) {
        outcomes[tree.outcomeAt(node, seat)]!++;
        while (counts.length <= turns) counts.push(0);
        counts[turns]!++;
        return turns;
      }
      for (let word = 0; word < key.length; word++) key[word] = tree.nodes[at + 2 + word]!;
      seat = (seat + (tree.nodes[at + 1]! >> 1)) % bots.length;
    }
    outcomes[UNFINISHED]!++;
    return MAX_TURNS;
  }

  effort.begin('lengths');
  const budget = TURNS_A_POSITION * positionIndex.size;
  let games = 0;
  for (let turns = 0; asked ? games < asked : turns < budget || (games % 1000 > 0 && turns < 10 * budget); games++) {
    const length = playGame();
    turns += length;
    effort.spend(100 * length, asked ? games / asked : turns / budget);
  }

  // A value is one side's wins less the other's, so it gives both only where no game is drawn between two.
  const sides = definition.teams ?? bots.length;
  const isKnown = bots.every((bot) => bot === 'perfect') && (sides === 1 || !positionIndex.canDraw);
  const value = values[positionIndex.find(positionIndex.keys.of(start), 0)]!;
  const known = sides === 1 ? [1 - value, value, 0, 0] : [0, (1 + value) / 2, (1 - value) / 2, 0];
  const shares = isKnown ? known : outcomes.map((count) => count / games);
  const bySeat = <T>(of: (outcome: number) => T): T[] => bots.map((_, seat) => of(teamOf(definition, seat + 1)));
  const interval = (outcome: number): [number, number] => shareInterval(outcomes[outcome]!, games);
  const ended = games - outcomes[UNFINISHED]!;
  const length = lengthOf(counts);
  return {
    wins: bySeat((outcome) => shares[outcome]!),
    draw: shares[0]!,
    unfinished: shares[UNFINISHED]!,
    mean: length.mean ?? 0,
    rounds: 1 + tally.at(-1)! / games,
    min: length.min,
    max: length.max,
    lengths: length.distribution.map((share) => share * (1 - shares[UNFINISHED]!)),
    tally: tally.map((count) => count / games),
    estimated: {
      figures: isKnown ? ['turns', 'usage'] : ['wins', 'draw', 'unfinished', 'turns', 'usage'],
      games,
      seed,
      intervals: {
        ...(isKnown ? {} : { wins: bySeat(interval), draw: interval(0), unfinished: interval(UNFINISHED) }),
        meanTurns: meanInterval(length, ended),
      },
    },
  };
}
