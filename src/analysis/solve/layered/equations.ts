// Solves the equations of one layer, and proves how far its answer can be from the truth.

/** What rounding can add to a sweep's error. */
const ROUNDING = 4e-15;
/** An option that is worse than the best by more than this stays so, whatever error is left. */
const NEAR = 1e-8;
/** No layer is given a larger bound on its error. */
export const MOST_ERROR: number = NEAR / 4;
/** So many sweeps may go into showing that play leaves a layer. */
const PATIENCE = 256;

/**
 * An equation gives one unknown as a constant plus terms, each a chance times the best of some options. An option is
 * an index into `values`, which holds each unknown for the mover's side and then for the other side. The first
 * unknowns are the layer's positions; the rest are questions that follow a choice, and values known already.
 */
export class Equations {
  readonly values: Float64Array;
  readonly unknownOf: Int32Array;
  readonly constants: Float64Array;
  readonly termsUpTo: Int32Array;
  readonly chances: Float64Array;
  readonly optionsUpTo: Int32Array;
  readonly options: Int32Array;
  /** How many of each there are. */
  readonly count = { unknowns: 0, equations: 0, terms: 0, options: 0 };

  /** Room that is never used takes no memory, while growing would hold two copies. */
  constructor(readonly room: number) {
    this.values = new Float64Array(2 * room);
    this.unknownOf = new Int32Array(room);
    this.constants = new Float64Array(room);
    this.termsUpTo = new Int32Array(room);
    this.chances = new Float64Array(room);
    this.optionsUpTo = new Int32Array(room);
    this.options = new Int32Array(room);
  }
}

export interface Demand {
  /** Sweeps are at rest once no value changes by more than this. */
  readonly atRest: number;
  /** The error that one layer may add. */
  readonly error: number;
  /** Hears of the work done, in options looked at, and says whether to give up. */
  readonly spend: (work: number) => boolean;
}

export interface Sweeper {
  /** Sweeps until the values are at rest. Gives the change in the last sweep. */
  settle(demand: Demand): number;
  /** A bound on the error that is left after that change; infinite if none is found. This spends the equations. */
  errorAfter(change: number, demand: Demand): number;
}

/** Closures, not methods: V8 treats the arrays that a closure holds as fixed, and sweeps twice as fast. */
export function sweeperOf(equations: Equations): Sweeper {
  const { values, unknownOf, constants, termsUpTo, chances, optionsUpTo, options, count, room } = equations;
  /** For each term, the option that was best in the latest full sweep. */
  const picks = new Int32Array(room);

  /** Gives the largest change. What an unknown is to the mover, `other` times that it is to the other side. */
  const sweep = (other: number): number => {
    let change = 0;
    for (let equation = 0, term = 0, option = 0, last = count.equations; equation < last; equation++) {
      let sum = constants[equation]!;
      for (const terms = termsUpTo[equation]!; term < terms; term++) {
        let pick = options[option++]!;
        for (const end = optionsUpTo[term]!; option < end; option++) {
          const rival = options[option]!;
          // Without a branch, which could not be predicted.
          pick ^= (pick ^ rival) & (0 - +(values[rival]! > values[pick]!));
        }
        picks[term] = pick;
        sum += chances[term]! * values[pick]!;
      }
      const unknown = unknownOf[equation]!;
      const difference = Math.abs(sum - values[unknown]!);
      if (difference > change) change = difference;
      values[unknown] = sum;
      values[unknown + 1] = other * sum;
    }
    return change;
  };

  /** Gives the largest change, with its sign. */
  const sweepPicks = (): number => {
    let change = 0;
    for (let equation = 0, term = 0, last = count.equations; equation < last; equation++) {
      let sum = constants[equation]!;
      for (const terms = termsUpTo[equation]!; term < terms; term++) sum += chances[term]! * values[picks[term]!]!;
      const unknown = unknownOf[equation]!;
      const difference = sum - values[unknown]!;
      if (Math.abs(difference) > Math.abs(change)) change = difference;
      values[unknown] = sum;
      values[unknown + 1] = -sum;
    }
    return change;
  };

  /** Once sweeps only shrink their changes by a steady factor, a multiple of two stands for all that would follow. */
  function keepToPicks(goal: number, spend: Demand['spend']): void {
    for (let sweeps = 0, change = NaN, factor = NaN; sweeps < 32 && !spend(2 * count.terms); sweeps++) {
      const [changeBefore, factorBefore] = [change, factor];
      if (Math.abs(sweepPicks()) <= goal || Math.abs((change = sweepPicks())) <= goal) return;
      factor = Math.abs(change / changeBefore);
      if (!(factor > 0.3 && Math.abs(factor - factorBefore) < 0.02 * (1 - factor))) continue;
      const before = values.slice(0, 2 * count.unknowns);
      sweepPicks();
      sweepPicks();
      for (let at = 0; at < before.length; at++) values[at]! += ((values[at]! - before[at]!) * factor) / (1 - factor);
      change = NaN;
    }
  }

  const keepNearlyBest = (): void => {
    let kept = 0;
    for (let term = 0, option = 0, last = count.terms; term < last; term++) {
      const least = values[picks[term]!]! - NEAR;
      for (const end = optionsUpTo[term]!; option < end; option++) {
        options[kept] = options[option]!;
        kept += +(values[options[option]!]! >= least);
      }
      optionsUpTo[term] = kept;
    }
    count.options = kept;
  };

  return {
    settle({ atRest, spend }) {
      // Sweeps that keep to the picks cost a fraction of a full one. They are given up if they lead in circles.
      for (let setbacks = 0, least = Infinity; ;) {
        const change = sweep(-1);
        if (spend(count.options) || change <= atRest || (change >= least && change < 10 * atRest)) return change;
        if (change >= least) setbacks++;
        least = Math.min(least, change);
        if (setbacks < 8) keepToPicks(Math.max(atRest / 2, change * Math.min(0.1, Math.sqrt(change))), spend);
      }
    },

    // If k sweeps leave at most a chance s of still being in the layer, whichever of the nearly best options both
    // sides take, then the values are within k / (1 - s) times the last change of the true ones.
    errorAfter(change, { error, spend }) {
      keepNearlyBest();
      constants.fill(0, 0, count.equations);
      values.fill(0, 0, 2 * count.unknowns);
      for (let equation = 0; equation < count.equations; equation++)
        values[unknownOf[equation]!] = values[unknownOf[equation]! + 1] = 1;
      let least = Infinity;
      for (let sweeps = 1; sweeps <= PATIENCE && least > error; sweeps++) {
        const hasChanged = sweep(1) > ROUNDING;
        spend(count.options);
        let staying = 0;
        for (let at = 0; at < 2 * count.unknowns; at += 2) if (values[at]! > staying) staying = values[at]!;
        const bound = staying < 1 ? ((change + ROUNDING) * sweeps) / (1 - staying) : Infinity;
        if (bound > least) break;
        least = bound;
        if (!hasChanged) break;
      }
      return least < MOST_ERROR ? least : Infinity;
    },
  };
}
