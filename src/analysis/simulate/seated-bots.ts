import { BoardwrightError, cited } from '../../base/errors.js';
import type { Random } from '../../base/random.js';
import { strategyOf, type Bot } from '../bots/built-in-bots.js';
import type { Strategy } from '../bots/strategy.js';
import { Game } from '../../engine/game/game.js';
import type { LayoutPlan } from '../../engine/game/plan.js';
import { seatingsOf } from '../odds/watching.js';
import { MAX_TURNS, type Machine } from '../../engine/vm/machine.js';
import { botNames, type OpenRun } from './run.js';
import { seatingFor, type Watcher } from './watcher.js';

/** Gives what plays the game of a seed a question at a time, for bots that think, or for a watcher. */
export function playWithBots(
  run: OpenRun,
  plan: LayoutPlan,
  machine: Machine,
  state: Int32Array,
  random: Random,
  watcher: Watcher | undefined,
): (seed: number) => void {
  const { definition, memory } = machine.program;
  const { bots, seats } = run;
  const { outcome, turns } = memory;
  const names = botNames(run);
  const seatings = run.rotate ? seatingsOf(names) : [names];
  const hasOwn = bots.some((bot) => typeof bot === 'function');
  const reader = machine.reader(state);
  return (seed) => {
    // A bot of the caller's own looks at a `Game`, which is kept in step.
    const game = hasOwn
      ? new Game(definition, { players: seats, seed, layout: plan.kind, board: plan.place(seed) })
      : undefined;
    const seating = seatingFor(seatings, seed);
    const strategies = seating
      .map((name) => bots[names.indexOf(name)]!)
      .map((bot) =>
        typeof bot === 'function' ? strategyAt(game!, bot) : bot === 'random' ? undefined : strategyOf(bot),
      );
    for (let inputs = 0; state[outcome.at] === 0 && state[turns.at]! < MAX_TURNS;) {
      for (let ask = machine.run(state); ask; inputs++) {
        const drawn = machine.draw(state, ask, random);
        const seat = machine.deciderOf(state, ask);
        const strategy = ask.kind === 'choice' ? strategies[seat] : undefined;
        const index = strategy ? strategy({ machine, state, ask, seed, inputs }) : drawn;
        if (index === drawn) game?.answerByChance();
        else game?.answer(ask.answer(index, reader).id);
        if (ask.kind === 'choice') watcher?.chose({ machine, state, ask, seed, inputs }, index, seating[seat]!);
        ask = machine.answer(state, ask, index);
      }
      watcher?.turnEnded(state, machine.table);
    }
    watcher?.gameEnded(state, seating);
  };
}

function strategyAt(game: Game, bot: Bot): Strategy {
  return ({ machine, state, ask, seed, inputs }) => {
    const place = `in the game with seed ${seed}, the bot of seat ${game.decider.seat}`;
    const id = bot(game);
    if (game.inputCount !== inputs)
      throw new BoardwrightError(
        `${place} moved the game on. Return an option's id, and leave the answering to simulate.`,
      );
    const offered = machine.offered(state, ask);
    const reader = machine.reader(state);
    const ids = offered.map((index) => ask.answer(index, reader).id);
    if (ids.includes(id)) return offered[ids.indexOf(id)]!;
    throw new BoardwrightError(`${place} gave ${cited(id)}, which is not on offer. Return one of ${ids.join(', ')}.`);
  };
}
