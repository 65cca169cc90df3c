import { Stepper, sumAt } from '../chain/stepper.js';
import { CHANCES, SLIVER, spreadOf, sumOf, type Arithmetic, type Spread } from './arithmetic.js';
import type { SoloGame } from './solo-game.js';
import {
  Fate,
  FATES,
  roundAfter,
  ends,
  leavesSurvivor,
  Meeting,
  atStartOfGo,
  type Round,
  type Ending,
  type ByFate,
} from './meeting.js';

/** Plays a solo game round by round, keeping the chance of each position apart by how many turns it took. */
export class Racer {
  readonly solo: SoloGame;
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
  /** By fate. A spread over all the rounds so far grows with each, so none is kept that the end cannot turn on. */
  readonly #remembered: readonly boolean[];
  readonly #traps: Int32Array;
  readonly #freeWaits: Int32Array;
  /** The place of each rest's merit in `merits`. */
  readonly #levels: Int32Array;
  /** The chances after `#fewest` turns, after one more, and so on. */
  readonly #layers: Float64Array[];
  readonly #spare: Float64Array[] = [];
  #fewest: number = 0;

  /** `merits` are all that any seat can have, rising. `atEnd` is what `byTurns` is for. */
  constructor(solo: SoloGame, merits: readonly number[], spreads: Arithmetic<Spread>, atEnd: Meeting) {
    const { graph, survey, rests } = solo;
    const levels = new Map(merits.map((merit, level) => [merit, level]));
    const atStart = <Measure>(measure?: Measure): Round<Measure> => ({ before: [], during: [], after: [measure] });
    this.solo = solo;
    this.#stepper = new Stepper(graph, survey.midTurn);
    this.#spreads = spreads;
    this.#remembered = FATES.map((fate) => atEnd.looksBackAt(fate));
    this.#traps = rests[Fate.going]!.filter((position) => survey.canEnd[position] === 0);
    this.#freeWaits = rests[Fate.going]!.filter((position) => survey.canEnd[position] === 1);
    this.#levels = Int32Array.from(solo.merits, (merit) => levels.get(merit) ?? 0);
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
      stepper.pass(this.solo.rests[Fate.going]!, layers[index]!, waited);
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
    for (const fate of this.solo.fates) {
      const byTurns: number[] = [];
      for (let index = 0; index < layers.length; index++) byTurns.push(this.#collect(layers[index]!, fate, byMerit));
      totals[fate] = sumOf(byTurns);
      spreads[fate] = spreadOf(this.#fewest, byTurns);
      if (fate === Fate.going) going = byTurns;
    }
    const before = [this.byTurns.after[Fate.going]];
    for (let fate = 1; fate < FATES.length; fate++) if (this.#remembered[fate]) before[fate] = this.byTurns.after[fate];
    this.byTurns = roundAfter(this.#spreads, before, spreads);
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
    const positions = this.solo.rests[fate]!;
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
    return this.#spare.pop() ?? new Float64Array(this.solo.graph.size);
  }
}

/** A moment at which a winner is found, with the fates that a winner may then have. */
interface Verdict {
  readonly meeting: Meeting;
  readonly fates: readonly Fate[];
}

/** Adds up, round by round, each seat's chance to have more merit than all the others when the game ends. */
export class Winners {
  readonly wins: number[];
  readonly #seats: readonly Racer[];
  readonly #verdicts: Verdict[];

  constructor(seats: readonly Racer[], { atFirstFinish, byMerit, mustFinish }: Ending) {
    // By order of finishing, the first to finish has won, however long the others play on.
    const ending = { atFirstFinish: atFirstFinish || !byMerit, byMerit, mustFinish };
    const possible = seats.map(({ solo }) => solo.fates);
    const playing = [Fate.going, Fate.stuck];
    const atEnd = new Meeting(possible, ends(ending));
    const verdicts =
      byMerit && !mustFinish
        ? [{ meeting: atEnd, fates: [Fate.finished, ...playing] }]
        : [
            { meeting: atEnd, fates: [Fate.finished] },
            { meeting: new Meeting(possible, leavesSurvivor(ending)), fates: playing },
          ];
    this.wins = seats.map(() => 0);
    this.#seats = seats;
    this.#verdicts = verdicts.filter(({ meeting }) => meeting.work > 0);
  }

  /** Gives the work done. */
  addRound(): number {
    const seats = this.#seats;
    let work = 0;
    // Level 0 is that of players who are out.
    const below: Round<number>[] = [];
    for (let level = 1; level < seats[0]!.byMerit.length; level++) {
      for (let seat = 0; seat < seats.length; seat++) {
        const lower = seats[seat]!.byMerit[level - 1]!;
        const twin = seats.indexOf(seats[seat]!);
        below[seat] = level === 1 ? lower : twin < seat ? below[twin]! : together(below[seat]!, lower);
      }
      for (const verdict of this.#verdicts) work += this.#addWins(verdict, level, below);
    }
    return work;
  }

  /** Adds the chance that a seat ends at this level of merit, with all the others below it. */
  #addWins({ meeting, fates }: Verdict, level: number, below: Round<number>[]): number {
    let work = 0;
    for (let seat = 0; seat < below.length; seat++) {
      const ahead = only(fates, this.#seats[seat]!.byMerit[level]!);
      if (!ahead) continue;
      const behind = below[seat]!;
      below[seat] = ahead;
      this.wins[seat]! += meeting.measure(CHANCES, below) ?? 0;
      below[seat] = behind;
      work += meeting.work;
    }
    return work;
  }
}

function together(a: Round<number>, b: Round<number>): Round<number> {
  return { before: sum(a.before, b.before), during: sum(a.during, b.during), after: sum(a.after, b.after) };
}

function sum(a: ByFate<number>, b: ByFate<number>): number[] {
  const sums = [0, 0, 0, 0];
  for (let fate = 0; fate < sums.length; fate++) sums[fate] = (a[fate] ?? 0) + (b[fate] ?? 0);
  return sums;
}

/** None where the round has none of these fates. */
function only(fates: readonly Fate[], { before, during, after }: Round<number>): Round<number> | undefined {
  let kept: Record<keyof Round<number>, number[]> | undefined;
  for (let index = 0; index < fates.length; index++) {
    const fate = fates[index]!;
    if (!before[fate] && !during[fate] && !after[fate]) continue;
    kept ??= { before: [0, 0, 0, 0], during: [0, 0, 0, 0], after: [0, 0, 0, 0] };
    kept.before[fate] = before[fate] ?? 0;
    kept.during[fate] = during[fate] ?? 0;
    kept.after[fate] = after[fate] ?? 0;
  }
  return kept;
}

/** Adds up, round by round, the visits to each solo game's positions, as far as the others let the game last. */
export class Visits {
  readonly byLane = new Map<SoloGame, Float64Array>();
  readonly #seats: readonly Racer[];
  readonly #atGo: Meeting;
  readonly #rounds: Round<number>[] = [];

  constructor(seats: readonly Racer[], atGo: Meeting) {
    this.#seats = seats;
    this.#atGo = atGo;
    for (const { solo } of seats) this.byLane.set(solo, new Float64Array(solo.graph.size));
  }

  /** Gives the expected number of goes by players who are not trapped. */
  addRound(): number {
    const seats = this.#seats;
    const rounds = this.#rounds;
    for (let seat = 0; seat < seats.length; seat++) rounds[seat] = atStartOfGo(seats[seat]!.chances, undefined);
    let goes = 0;
    for (let seat = 0; seat < seats.length; seat++) {
      const racer = seats[seat]!;
      const notMoving = rounds[seat]!;
      rounds[seat] = atStartOfGo(racer.chances, 1);
      const lasts = this.#atGo.measure(CHANCES, rounds) ?? 0;
      rounds[seat] = notMoving;
      // A trapped player's visits count only while somebody else can still end the game.
      addVisits(this.byLane.get(racer.solo)!, racer, lasts, Math.max(0, lasts - this.#othersTrapped(seat)));
      goes += lasts * racer.free;
    }
    return goes;
  }

  #othersTrapped(seat: number): number {
    let chance = 1;
    for (let other = 0; other < this.#seats.length; other++) {
      const { trapped } = this.#seats[other]!;
      if (other !== seat) chance *= other < seat ? trapped.after : trapped.before;
    }
    return chance;
  }
}

function addVisits(total: Float64Array, { visits, solo }: Racer, free: number, trapped: number): void {
  const { canEnd } = solo.survey;
  for (let position = 0; position < total.length; position++)
    total[position]! += visits[position]! * (canEnd[position] ? free : trapped);
}
