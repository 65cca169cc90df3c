import { Stepper, sumAt } from '../chain/stepper.js';
import { CHANCES, SLIVER, spreadOf, sumOf, type Arithmetic, type Spread } from './arithmetic.js';
import type { Lane } from './lane.js';
import { Fate, roundAfter, type Round } from './round.js';

/** Plays a lane round by round, keeping the chance of each position apart by how many turns it took. */
export class LaneRun {
  readonly lane: Lane;
  /** The latest round: by turns played; by merit, from the lowest; and as plain chances. */
  byTurns: Round<Spread>;
  readonly byMerit: Round<number>[];
  chances: Round<number>;
  /** The chance of being where no end can be reached, before and after it. */
  trapped: { before: number; after: number };
  /** The chance of having begun it going, and not trapped. */
  free: number = 1;
  /** The visits to each position in the latest round, were the game to last. */
  readonly visits: Float64Array;
  readonly #stepper: Stepper;
  readonly #spreads: Arithmetic<Spread>;
  readonly #traps: Int32Array;
  readonly #freeWaits: Int32Array;
  /** The place of each rest's merit in `merits`. */
  readonly #levels: Int32Array;
  /** The chances after `#fewest` turns, after one more, and so on. */
  readonly #layers: Float64Array[];
  readonly #spare: Float64Array[] = [];
  #fewest: number = 0;

  /** `merits` are all that any seat can have, rising. */
  constructor(lane: Lane, merits: readonly number[], spreads: Arithmetic<Spread>) {
    const { graph, survey, rests } = lane;
    const levels = new Map(merits.map((merit, level) => [merit, level]));
    const atStart = <Measure>(measure?: Measure): Round<Measure> => ({ before: [], during: [], after: [measure] });
    this.lane = lane;
    this.#stepper = new Stepper(graph, survey.midTurn);
    this.#spreads = spreads;
    this.#traps = rests[Fate.going]!.filter((position) => survey.canEnd[position] === 0);
    this.#freeWaits = rests[Fate.going]!.filter((position) => survey.canEnd[position] === 1);
    this.#levels = Int32Array.from(lane.merits, (merit) => levels.get(merit) ?? 0);
    this.#layers = [this.#emptyLayer()];
    this.#layers[0]![0] = 1;
    this.visits = new Float64Array(graph.size);
    this.byTurns = atStart(spreads.one);
    this.byMerit = merits.map((_, level) => atStart(level === this.#levels[0] ? 1 : undefined));
    this.chances = atStart(1);
    this.trapped = { before: 0, after: 1 - survey.canEnd[0]! };
  }

  /** `spend` is told of the work done, and gives false to stop a go that has not come to an end. */
  playRound(spend: (work: number) => boolean): void {
    const layers = this.#layers;
    const stepper = this.#stepper;
    this.visits.fill(0);
    this.free = this.#chanceAt(this.#freeWaits);
    for (let index = 0; index < layers.length; index++) {
      const waited = this.#emptyLayer();
      stepper.pass(this.lane.rests[Fate.going]!, layers[index]!, waited);
      this.#spare.push(layers[index]!);
      layers[index] = waited;
    }
    for (let index = 0, goesOn = true; goesOn; index++) {
      const isLast = index === layers.length - 1;
      if (isLast) layers.push(this.#emptyLayer());
      const played = stepper.playTurn(layers[index]!, layers[index + 1]!, this.visits);
      goesOn = spend(stepper.work + this.visits.length) && (played > 0 || !isLast);
      stepper.work = 0;
    }
    this.#takeStock();
  }

  #takeStock(): void {
    const layers = this.#layers;
    const spreads: (Spread | undefined)[] = [undefined, undefined, undefined, undefined];
    const byMerit: number[][] = [];
    while (byMerit.length < this.byMerit.length) byMerit.push([0, 0, 0, 0]);
    const totals = [0, 0, 0, 0];
    let going: number[] = [];
    for (const fate of this.lane.fates) {
      const byTurns: number[] = [];
      for (let index = 0; index < layers.length; index++) byTurns.push(this.#collect(layers[index]!, fate, byMerit));
      totals[fate] = sumOf(byTurns);
      spreads[fate] = spreadOf(this.#fewest, byTurns);
      if (fate === Fate.going) going = byTurns;
    }
    this.byTurns = roundAfter(this.#spreads, this.byTurns.after, spreads);
    for (let level = 0; level < byMerit.length; level++)
      this.byMerit[level] = roundAfter(CHANCES, this.byMerit[level]!.after, byMerit[level]!);
    this.chances = roundAfter(CHANCES, this.chances.after, totals);
    this.trapped = { before: this.trapped.after, after: this.#chanceAt(this.#traps) };

    while (layers.length > 1 && going[layers.length - 1]! < SLIVER) this.#spare.push(layers.pop()!.fill(0));
    for (let index = 0; layers.length > 1 && going[index]! < SLIVER; index++, this.#fewest++)
      this.#spare.push(layers.shift()!.fill(0));
  }

  /** Gives a layer's chance of this fate, and adds it up by merit. What has come to an end leaves the layer. */
  #collect(layer: Float64Array, fate: Fate, byMerit: number[][]): number {
    const positions = this.lane.rests[fate]!;
    let total = 0;
    for (let index = 0; index < positions.length; index++) {
      const position = positions[index]!;
      const chance = layer[position]!;
      if (chance === 0) continue;
      total += chance;
      byMerit[this.#levels[position]!]![fate]! += chance;
      if (fate !== Fate.going) layer[position] = 0;
    }
    return total;
  }

  #chanceAt(positions: Int32Array): number {
    let sum = 0;
    for (let index = 0; index < this.#layers.length; index++) sum += sumAt(this.#layers[index]!, positions);
    return sum;
  }

  #emptyLayer(): Float64Array {
    return this.#spare.pop() ?? new Float64Array(this.lane.graph.size);
  }
}
