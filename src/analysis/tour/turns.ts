import { attempted, BoardwrightError } from '../../base/errors.js';
import type { Ask, Reader } from '../../engine/ir/instruction.js';
import { runWeightOf, type Program } from '../../engine/ir/program.js';
import { emitTellingRunner } from '../../engine/vm/emit/runner.js';
import { Machine } from '../../engine/vm/machine.js';
import type { Placement } from '../../file/model/definition.js';
import type { NodeId } from '../../file/model/effect.js';
import type { Random } from '../../base/random.js';
import { sightsShownBy } from './sights.js';

/** One way for a turn to go, or to begin. */
export interface Turn {
  /** Of a whole turn, only as far as the last word that outlasts it. */
  readonly state: Int32Array;
  /** Their indexes: wording an answer costs more than giving it. See `TurnFinder.inputsOf`. */
  readonly answers: readonly number[];
  readonly shows: readonly NodeId[];
  /** A real game would stop in it, as at a 33rd kept throw. A tour picks its dice, and so meets what luck never does. */
  readonly isStopped?: boolean;
}

interface Unfinished extends Turn {
  readonly ask: Ask;
}

/** A turn is tried in every way up to this many answers; of one with more, samples are taken too. */
const MOST_ANSWERS = 2_000;
const SAMPLES = 100;
/** Picked dice can keep a turn going in a way that real ones never would. */
const LONGEST_TURN = 500;

/** Finds the ways in which a turn can go, by giving the engine's questions every answer. */
export class TurnFinder {
  /** How many times the engine has been run: the measure of a search's effort. */
  runs = 0;
  readonly #machine: Machine;
  readonly #weight: number;
  readonly #random: Random;
  readonly #state: Int32Array;
  readonly #reader: Reader;
  readonly #lastingLength: number;
  #shows: readonly NodeId[] = [];
  #isStopped = false;

  constructor(program: Program, placement: Placement, random: Random) {
    this.#weight = runWeightOf(program);
    this.#random = random;
    this.#machine = new Machine(program, placement, emitTellingRunner(program));
    this.#state = program.start.slice();
    const { words, resumeAt } = program.memory;
    this.#lastingLength = 1 + words.findLastIndex(({ row }, at) => row.lifetime !== 'turn' || at === resumeAt.at);
    this.#reader = this.#machine.reader(this.#state);
    this.#machine.listen = (tell) => {
      const event = attempted(() => tell.event(this.#reader));
      if (event instanceof BoardwrightError) return void (this.#isStopped = true);
      for (const key of event ? sightsShownBy(event) : [])
        if (!this.#shows.includes(key)) this.#shows = [...this.#shows, key];
    };
  }

  /** Whole turns from a state between turns, shuffled so that the dice of a tour look like dice. */
  turnsFrom(state: Int32Array): Turn[] {
    const opening = saved(this.#advance({ state, answers: [], shows: [] }));
    if (!isUnfinished(opening)) return opening.isStopped ? [] : [opening];

    const turns: Turn[] = [];
    const waiting = [opening];
    const limit = this.runs + MOST_ANSWERS;
    while (waiting.length > 0 && this.runs < limit) {
      const partial = waiting.shift()!;
      for (const index of this.#machine.offered(partial.state, partial.ask)) {
        const next = this.#advance(partial, index);
        if (!isUnfinished(next)) turns.push(next);
        else if (next.answers.length < LONGEST_TURN) waiting.push(saved(next));
      }
    }
    if (waiting.length > 0) turns.push(...this.#samples(opening));
    return turns
      .filter(({ isStopped }) => !isStopped)
      .map((turn) => ({ turn, lot: this.#random.word() }))
      .sort((one, other) => one.lot - other.lot)
      .map(({ turn }) => turn);
  }

  /** One turn as chance has it; none if it goes on too long. */
  byChance(state: Int32Array): Turn | undefined {
    let turn = this.#advance({ state, answers: [], shows: [] });
    while (isUnfinished(turn) && turn.answers.length < LONGEST_TURN)
      turn = this.#advance(turn, this.#machine.draw(turn.state, turn.ask, this.#random));
    return isUnfinished(turn) || turn.isStopped ? undefined : turn;
  }

  /** The inputs of a game that has these turns. */
  inputsOf(turns: readonly Turn[]): string[] {
    const [machine, state] = [this.#machine, this.#state];
    state.set(machine.program.start);
    return turns.flatMap(({ answers }) => {
      let ask = machine.run(state);
      return answers.map((index) => {
        const { id } = ask!.answer(index, this.#reader);
        ask = machine.answer(state, ask!, index);
        return id;
      });
    });
  }

  /** Each sample leans its own way, from all lowest faces to all highest, as fair ones would crowd in the middle. */
  #samples(opening: Unfinished): Turn[] {
    return Array.from({ length: SAMPLES + 1 }, (_, lean) => {
      let turn: Turn = opening;
      while (isUnfinished(turn) && turn.answers.length < LONGEST_TURN) {
        const offered = this.#machine.offered(turn.state, turn.ask);
        const pull = 2 * lean - SAMPLES;
        const leans = turn.ask.kind === 'die' && this.#random.below(SAMPLES) < Math.abs(pull);
        turn = this.#advance(turn, offered.at(leans ? (pull < 0 ? 0 : -1) : this.#random.below(offered.length)));
      }
      return turn;
    }).filter((turn) => !isUnfinished(turn));
  }

  /** An unfinished turn has the finder's own state, which the next run changes unless it is `saved`. */
  #advance(from: Turn, index?: number): Turn | Unfinished {
    if (from.state !== this.#state) this.#state.set(from.state);
    let { answers } = from;
    this.runs += this.#weight;
    this.#shows = from.shows;
    this.#isStopped = from.isStopped ?? false;
    if (isUnfinished(from) && index !== undefined) {
      answers = [...answers, index];
      this.#state[from.ask.into.at] = index;
    }
    const ask = this.#machine.run(this.#state);
    const [shows, isStopped] = [this.#shows, this.#isStopped];
    if (ask) return { state: this.#state, answers, shows, isStopped, ask };
    return { state: this.#state.slice(0, this.#lastingLength), answers, shows, isStopped };
  }
}

function saved<Each extends Turn>(turn: Each): Each {
  return { ...turn, state: turn.state.slice() };
}

function isUnfinished(turn: Turn): turn is Unfinished {
  return 'ask' in turn;
}
