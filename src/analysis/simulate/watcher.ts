import { isSettled } from '../bots/smart.js';
import type { Decision } from '../bots/strategy.js';
import type { Program } from '../../engine/ir/program.js';
import { teamOf } from '../../file/model/seating.js';
import type { Interval } from '../odds/odds.js';
import { seatingsOf, winsByBot, type Habit, type Rotation, type Suspense } from '../odds/watching.js';
import { shareInterval, Z_95 } from '../odds/intervals.js';
import { Lead, measureOf } from './lead.js';
import { botNames, type OpenRun } from './run.js';

/** Whole numbers by name, which add up the same in any order. */
export type Counts = Record<string, number>;

type Offer = Pick<Habit, 'sort' | 'of' | 'id'>;

/** The bots of the game with this seed. */
export function seatingFor<Kind>(seatings: readonly Kind[][], seed: number): Kind[] {
  return seatings[seed % seatings.length]!;
}

/** Follows games that are played a question at a time, for the measures that a run may ask for. */
export class Watcher {
  readonly #lead: Lead | undefined;
  readonly #rotates: boolean;
  #counts: Counts = {};
  /** The leader at the end of each round so far. */
  #leaders: number[] = [];

  constructor(
    private readonly program: Program,
    run: OpenRun,
  ) {
    this.#lead = run.suspense ? new Lead(program) : undefined;
    this.#rotates = run.rotate;
  }

  take(): Counts {
    const counts = this.#counts;
    this.#counts = {};
    return counts;
  }

  chose(decision: Decision, index: number, bot: string): void {
    if (!this.#rotates || bot === 'random') return;
    const { machine, state, ask } = decision;
    const read = machine.reader(state);
    const topic = ask.topic(read);
    const offersOf = (answer: number): Offer[] => {
      if (ask.node) return [{ sort: 'option', of: ask.node, id: ask.answer(answer, read).id }];
      if (topic.kind === 'choice' && topic.object)
        return [{ sort: 'object', of: topic.object, id: ask.answer(answer, read).id }];
      const branches = this.program.definition.links.size > 0 ? ask.answer(answer, read).way?.branches : undefined;
      return (branches ?? []).map((id) => ({ sort: 'branch', of: '', id }));
    };
    const keysOf = (answer: number): string[] =>
      offersOf(answer).map(({ sort, of, id }) => JSON.stringify([bot, sort, of, id]));
    const offered = machine.offered(state, ask).map(keysOf);
    // Once a game is won or lost, even the best bot takes anything.
    if (offered.flat().length === 0 || isSettled(decision)) return;
    for (const key of new Set(offered.flat()))
      if (!offered.every((keys) => keys.includes(key))) {
        this.#add(`offered ${key}`);
        if (keysOf(index).includes(key)) this.#add(`taken ${key}`);
      }
  }

  turnEnded(state: Int32Array, table: Int32Array): void {
    const over = state[this.program.memory.round.at]! - 1;
    if (!this.#lead || this.#leaders.length >= over) return;
    const leader = this.#lead.leader(state, table);
    while (this.#leaders.length < over) this.#leaders.push(leader);
  }

  gameEnded(state: Int32Array, bots: readonly string[]): void {
    const outcome = state[this.program.memory.outcome.at]!;
    const leaders = this.#leaders;
    this.#leaders = [];
    if (this.#rotates) {
      this.#add(`games ${bots.join()}`);
      this.#add(`won ${bots.join()} ${outcome}`);
    }
    if (!this.#lead || outcome === 0) return;
    const atHalfTime = leaders[Math.floor((leaders.length + 1) / 2) - 1] ?? 0;
    const ledBy = [...leaders, outcome].filter((side) => side > 0);
    const changes = ledBy.filter((side, index) => index > 0 && side !== ledBy[index - 1]).length;
    this.#add('ended');
    this.#add('changes', changes);
    this.#add('changes squared', changes ** 2);
    if (atHalfTime > 0) this.#add('led');
    if (atHalfTime === outcome) this.#add('led and won');
  }

  #add(name: string, amount: number = 1): void {
    this.#counts[name] = (this.#counts[name] ?? 0) + amount;
  }
}

export function suspenseOf({ definition }: Program, counts: Counts): Suspense {
  const { ended = 0, changes = 0, 'changes squared': squares = 0, led = 0, 'led and won': won = 0 } = counts;
  const mean = changes / Math.max(1, ended);
  const reach = Z_95 * Math.sqrt(Math.max(0, squares / Math.max(1, ended) - mean ** 2) / Math.max(1, ended - 1));
  const leadChanges: Interval = [Math.max(0, mean - reach), mean + reach];
  return {
    games: ended,
    measure: measureOf(definition),
    leadChanges: mean,
    halfTimeLed: led / Math.max(1, ended),
    halfTimeLeaderWins: led > 0 ? won / led : null,
    intervals: { leadChanges, halfTimeLeaderWins: shareInterval(won, led) },
  };
}

export function rotationOf({ definition }: Program, run: OpenRun, counts: Counts, games: number): Rotation {
  const gamesOf = (bots: readonly string[]): number => counts[`games ${bots.join()}`] ?? 0;
  const seatings = seatingsOf(botNames(run)).map((bots) => ({
    bots,
    wins: bots.map(
      (_, seat) => (counts[`won ${bots.join()} ${teamOf(definition, seat + 1)}`] ?? 0) / Math.max(1, gamesOf(bots)),
    ),
  }));
  const weights = seatings.map(({ bots }) => gamesOf(bots) / Math.max(1, games));
  const habits = Object.keys(counts)
    .sort()
    .flatMap((name): Habit[] => {
      const key = /^offered (.*)/s.exec(name)?.[1];
      if (key === undefined) return [];
      const [bot, sort, of, id] = JSON.parse(key) as [string, Habit['sort'], string, string];
      return [{ bot, sort, of, id, offered: counts[name]!, taken: counts[`taken ${key}`] ?? 0 }];
    });
  const bots = winsByBot(definition, seatings, weights).map((bot) => ({
    ...bot,
    interval: shareInterval(Math.round(bot.wins * games), games),
  }));
  return { bots, seatings, habits, games };
}
