import { attempted, BoardwrightError } from '../../base/errors.js';
import type { Ask, Reader } from '../../engine/ir/instruction.js';
import { runWeightOf, type Program } from '../../engine/ir/program.js';
import { Machine } from '../../engine/vm/machine.js';
import type { Placement } from '../../file/model/definition.js';
import type { NodeId } from '../../file/model/effect.js';
import type { Random } from '../../base/random.js';
import { sightsShownBy } from './sights.js';

/** One way for a turn to go, or to begin. */
export interface Turn {
  readonly state: Int32Array;
  readonly inputs: readonly string[];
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
  #shows: readonly NodeId[] = [];
  #isStopped = false;

  constructor(program: Program, placement: Placement, random: Random) {
    this.#weight = runWeightOf(program);
    this.#random = random;
    this.#machine = new Machine(program, placement);
    this.#state = program.start.slice();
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
    const opening = this.#advance({ state, inputs: [], shows: [] });
    if (!isUnfinished(opening)) return opening.isStopped ? [] : [opening];

    const turns: Turn[] = [];
    const waiting = [opening];
    const limit = this.runs + MOST_ANSWERS;
    while (waiting.length > 0 && this.runs < limit) {
      const partial = waiting.shift()!;
      for (const index of this.#machine.offered(partial.state, partial.ask)) {
        const next = this.#advance(partial, index);
        if (!isUnfinished(next)) turns.push(next);
        else if (next.inputs.length < LONGEST_TURN) waiting.push(next);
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
    let turn = this.#advance({ state, inputs: [], shows: [] });
    while (isUnfinished(turn) && turn.inputs.length < LONGEST_TURN)
      turn = this.#advance(turn, this.#machine.draw(turn.state, turn.ask, this.#random));
    return isUnfinished(turn) || turn.isStopped ? undefined : turn;
  }

  /** Each sample leans its own way, from all lowest faces to all highest, as fair ones would crowd in the middle. */
  #samples(opening: Unfinished): Turn[] {
    return Array.from({ length: SAMPLES + 1 }, (_, lean) => {
      let turn: Turn = opening;
      while (isUnfinished(turn) && turn.inputs.length < LONGEST_TURN) {
        const offered = this.#machine.offered(turn.state, turn.ask);
        const pull = 2 * lean - SAMPLES;
        const leans = turn.ask.kind === 'die' && this.#random.below(SAMPLES) < Math.abs(pull);
        turn = this.#advance(turn, offered.at(leans ? (pull < 0 ? 0 : -1) : this.#random.below(offered.length)));
      }
      return turn;
    }).filter((turn) => !isUnfinished(turn));
  }

  #advance(from: Turn, index?: number): Turn | Unfinished {
    this.#state.set(from.state);
    let { inputs } = from;
    this.runs += this.#weight;
    this.#shows = from.shows;
    this.#isStopped = from.isStopped ?? false;
    if (isUnfinished(from) && index !== undefined) {
      inputs = [...inputs, from.ask.answer(index, this.#reader).id];
      this.#state[from.ask.into.at] = index;
    }
    const ask = this.#machine.run(this.#state);
    const state = this.#state.slice();
    const turn = { state, inputs, shows: this.#shows, isStopped: this.#isStopped };
    return ask ? { ...turn, ask } : turn;
  }
}

function isUnfinished(turn: Turn): turn is Unfinished {
  return 'ask' in turn;
}
