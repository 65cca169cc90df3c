// A Gaussian process: from a figure at the variants that were tried, what it is likely to be at any other.
// It lets every game that was played count for its neighbours too.

/** A place on each range, from 0 to 1. Values without an order have whole numbers, and are all equally far apart. */
export type Place = readonly number[];

export interface Observation extends Guess {
  readonly place: Place;
}

export interface Guess {
  readonly value: number;
  readonly error: number;
}

/** The size of the smooth part, that of the part which is a variant's own, then how far each range stays alike. */
type Shape = readonly number[];

const USUAL_SPAN = 0.8;

export class Forecast {
  #shape: Shape | undefined;
  #tunedAt: number = 0;
  #fit: Fit | undefined;

  learn(observations: readonly Observation[]): void {
    const mean = observations.reduce((sum, { value }) => sum + value, 0) / observations.length;
    const size = Math.max(
      1,
      Math.hypot(...observations.map(({ value }) => value - mean)) / Math.sqrt(observations.length),
    );
    const usual = [1.5 * size, 0.03 * size, ...observations[0]!.place.map(() => USUAL_SPAN)];
    const fitOf = (shape: Shape): Fit => new Fit(observations, mean, shape);
    // A few observations must not talk it into a shape far from the usual, nor so into false certainty.
    const merit = ({ likelihood, shape }: Fit): number =>
      shape.reduce((sum, part, index) => sum - Math.log(part / usual[index]!) ** 2 / 2, likelihood);
    let best = fitOf(this.#shape ?? usual);
    if (observations.length > 1.15 * this.#tunedAt) {
      this.#tunedAt = observations.length;
      for (const factor of [3, 1 / 3, 1.6, 1 / 1.6]) {
        for (const index of usual.keys()) {
          const other = fitOf(best.shape.with(index, best.shape[index]! * factor));
          if (merit(other) > merit(best)) best = other;
        }
      }
    }
    [this.#fit, this.#shape] = [best, best.shape];
  }

  at(place: Place): Guess {
    return this.#fit!.at(place);
  }
}

class Fit {
  readonly likelihood: number;
  /** The rows of the Cholesky factor of the observations' covariance, and their values divided by it. */
  readonly #rows: Float64Array[] = [];
  readonly #whitened: Float64Array;

  constructor(
    private readonly observations: readonly Observation[],
    private readonly mean: number,
    readonly shape: Shape,
  ) {
    for (const [index, { place, error }] of observations.entries()) {
      const row = this.#divided(this.#covariances(place, index + 1), index);
      const own = row[index]!;
      row[index] = 0;
      row[index] = Math.sqrt(Math.max(own + error ** 2 - dot(row, row), own * 1e-10));
      this.#rows.push(row);
    }
    this.#whitened = this.#divided(Float64Array.from(observations, ({ value }) => value - mean));
    this.likelihood = this.#rows.reduce(
      (sum, row, index) => sum - Math.log(row[index]!),
      -dot(this.#whitened, this.#whitened) / 2,
    );
  }

  at(place: Place): Guess {
    const weights = this.#divided(this.#covariances(place, this.#rows.length));
    const variance = this.#covariance(place, place) - dot(weights, weights);
    return { value: this.mean + dot(weights, this.#whitened), error: Math.sqrt(Math.max(variance, 1e-12)) };
  }

  #covariances(place: Place, count: number): Float64Array {
    const row = new Float64Array(count);
    for (let index = 0; index < count; index++) row[index] = this.#covariance(place, this.observations[index]!.place);
    return row;
  }

  /** Matérn's 5/2, with a level that all share. */
  #covariance(one: Place, other: Place): number {
    const { shape } = this;
    let squared = 0;
    for (let range = 0; range < one.length; range++)
      squared += (Math.min(1, Math.abs(one[range]! - other[range]!)) / shape[range + 2]!) ** 2;
    const apart = Math.sqrt(5 * squared);
    return (
      shape[0]! ** 2 * (1 + (1 + apart + apart ** 2 / 3) * Math.exp(-apart)) + (squared === 0 ? shape[1]! ** 2 : 0)
    );
  }

  /** Forward substitution, in place, through the first `count` rows. */
  #divided(vector: Float64Array, count: number = vector.length): Float64Array {
    for (let index = 0; index < count; index++) {
      const row = this.#rows[index]!;
      let rest = vector[index]!;
      for (let column = 0; column < index; column++) rest -= row[column]! * vector[column]!;
      vector[index] = rest / row[index]!;
    }
    return vector;
  }
}

function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) sum += one[index]! * other[index]!;
  return sum;
}
