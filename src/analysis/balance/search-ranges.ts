import { BoardwrightError } from '../../base/errors.js';
import type { Random } from '../../base/random.js';
import { Forecast, type Guess, type Place } from './forecast.js';
import type { Range } from './ranges.js';
import { isMeasured, type Measured, type Trials, type Variant, type Work } from './trials.js';
import { missOf, type Reading } from './wishes.js';

/** An index into each range. */
type Point = readonly number[];

interface Prospect {
  readonly point: Point;
  readonly variant: Variant | undefined;
  readonly distance: number;
  readonly guesses: readonly Guess[];
  /** Low beside a variant that cannot be played. */
  readonly trust: number;
}

/** So many variants are looked at side by side, however many threads there are. */
const WIDTH = 4;
/** A smaller grid is weighed whole at each step; of a larger one, about so many points. */
const POOL = 1200;
const MOST_STEPS = 45;
const MOST_LEARNT = 130;
/** A variant that is this likely to meet the wishes is taken to. */
const SURE = 0.85;
/** A chance, and a chance times the distance to be gained, that are not worth more games. */
const HOPELESS = 0.02;
const TRIFLE = 0.002;
/** Readings far out are drawn in from about here, so that they do not drown those that matter. */
const KNEE = 12;

const drawnIn = (value: number): number => KNEE * Math.asinh(value / KNEE);
/** Nearly the normal distribution, with tails that allow for a forecast's being wrong. */
const below = (errors: number): number => 1 / (1 + Math.exp(-1.7 * errors));

/**
 * Searches the ranges for the variant nearest the file that meets the wishes. Each step forecasts the untried from the
 * tried, and looks at those where the chance of meeting the wishes, times the distance to be gained, is greatest.
 */
export class RangeSearch {
  readonly #tried = new Map<string, { point: Point; variant: Variant }>();
  readonly #forecasts: Forecast[] = [];
  readonly #size: number;
  readonly #nearest: Point;
  #readings: readonly Reading[] = [];
  #bands: readonly number[] = [];

  constructor(
    private readonly trials: Trials,
    private readonly ranges: readonly Range[],
    private readonly spell: (set: Variant['set']) => Variant['set'],
    private readonly random: Random,
  ) {
    this.#size = ranges.reduce((size, { values }) => size * values.length, 1);
    this.#nearest = ranges.map(({ distances }) => distances.indexOf(Math.min(...distances)));
  }

  /** Goes on until the effort has come to `limit`, at most. Gives none if no variant could be played. */
  *choose(limit: number): Work<Measured | undefined> {
    const { trials } = this;
    if (this.#tried.size === 0) {
      yield* this.#look([this.#nearest]);
      const [own] = this.#measured();
      if (own && trials.meets(own.variant.evidence)) return own.variant;
    }
    if (this.#tried.size === 1) yield* this.#look(this.#spread(3 + 3 * this.ranges.length));
    if (this.#measured().length === 0) yield* this.#look(this.#size <= 100 ? this.#grid() : this.#spread(100));
    if (this.#measured().length === 0) return undefined;
    for (let step = 0; step < MOST_STEPS && trials.effort < limit; step++) {
      const points = this.#worthALook(this.#prospects());
      if (points.length === 0) break;
      yield* this.#look(points);
    }
    if (this.#measured().every(({ variant }) => variant.evidence.exact)) yield* this.#closeGaps(limit);
    return this.#best(this.#prospects());
  }

  /** The ends of ranges towards which the wishes that this variant fails come nearer, yet not near enough. The best first. */
  tooNarrow(variant: Variant): { path: string; end: 'low' | 'high' }[] {
    const point = [...this.#tried.values()].find((each) => each.variant === variant)?.point;
    if (!point || this.#forecasts.length === 0) return [];
    const misses = this.#guesses(point).map((guess, index) => this.#missOf(guess, index));
    const failed = [...misses.keys()].filter((index) => misses[index]! >= Math.min(1, Math.max(...misses)));
    const ends = this.ranges.flatMap(({ path, hasOrder, values: { length } }, range) =>
      (hasOrder && length > 1 ? (['low', 'high'] as const) : []).flatMap((end) => {
        const from = (steps: number): number => (end === 'low' ? steps : length - 1 - steps);
        const [outer, inner] = [0, Math.floor(length / 2)].map((steps) =>
          this.#guesses(point.with(range, from(steps))),
        );
        const isThere = Math.abs(point[range]! - from(0)) <= length / 10;
        const gains = failed.map((index) => {
          const [atEnd, within] = [outer![index]!, inner![index]!];
          const fallsShort = isThere || (this.#missOf(atEnd, index) > 1 && atEnd.value * within.value > 0);
          return fallsShort
            ? this.#missOf(within, index) - this.#missOf(atEnd, index) - Math.min(atEnd.error, within.error)
            : 0;
        });
        return { path, end, gain: Math.max(...gains) };
      }),
    );
    const enough = Math.max(1e-3, ...ends.map(({ gain }) => gain / 4));
    return ends
      .filter(({ gain }) => gain > enough)
      .sort((a, b) => b.gain - a.gain)
      .map(({ path, end }) => ({ path, end }));
  }

  *#look(points: readonly Point[]): Work<void> {
    yield* this.trials.look(points.map((point) => this.#variantAt(point)));
  }

  #variantAt(point: Point): Variant {
    const key = point.join();
    if (!this.#tried.has(key)) {
      const set = Object.fromEntries(this.ranges.map(({ path, values }, range) => [path, values[point[range]!]!]));
      let variant: Variant;
      try {
        variant = this.trials.variant(this.spell(set), this.#distanceOf(point));
      } catch (error) {
        if (!(error instanceof BoardwrightError)) throw error;
        variant = Object.assign(this.trials.variant(set, Infinity), {
          failure: { problem: error.fault ?? error.message },
        });
      }
      this.#tried.set(key, { point, variant });
    }
    return this.#tried.get(key)!.variant;
  }

  #measured(): { point: Point; variant: Measured }[] {
    return [...this.#tried.values()].flatMap(({ point, variant }) => (isMeasured(variant) ? { point, variant } : []));
  }

  #distanceOf(point: Point): number {
    // Rounded, so that equal distances are equal.
    return (
      Math.round(1e9 * this.ranges.reduce((sum, { distances }, range) => sum + distances[point[range]!]!, 0)) / 1e9
    );
  }

  #placeOf(point: Point): Place {
    return this.ranges.map(({ places }, range) => places[point[range]!]!);
  }

  #grid(): Point[] {
    return this.ranges.reduce<Point[]>(
      (points, { values }) => points.flatMap((point) => values.map((_, index) => [...point, index])),
      [[]],
    );
  }

  /** A Latin hypercube: the points cover each range evenly, ends and all. */
  #spread(count: number): Point[] {
    const columns = this.ranges.map(({ values }) => {
      const left = Array.from({ length: count }, (_, index) => Math.round((index * (values.length - 1)) / (count - 1)));
      return Array.from({ length: count }, () => left.splice(this.random.below(left.length), 1)[0]!);
    });
    return Array.from({ length: count }, (_, index) => columns.map((column) => column[index]!));
  }

  /** All that was tried, and points around the most promising of that, around the file, and anywhere. */
  #pool(): Point[] {
    if (this.#size <= POOL) return this.#grid();
    const { random, trials } = this;
    const rank = ({ variant }: { variant: Measured }): number => Math.max(1, trials.miss(variant)) + variant.distance;
    const centres = [
      this.#nearest,
      ...this.#measured()
        .sort((a, b) => rank(a) - rank(b))
        .slice(0, 5)
        .map(({ point }) => point),
    ];
    const near = Array.from({ length: POOL }, (_, index): Point => {
      const scale = 2 ** -random.below(7);
      return centres[index % centres.length]!.map((at, range) => {
        const { values, hasOrder } = this.ranges[range]!;
        const reach = Math.max(1, Math.round(scale * values.length));
        const way = random.below(8);
        if (way < 3) return way === 0 ? this.#nearest[range]! : at;
        return hasOrder
          ? Math.max(0, Math.min(values.length - 1, at + random.between(-reach, reach)))
          : random.below(values.length);
      });
    });
    const all = [...[...this.#tried.values()].map(({ point }) => point), ...near, ...this.#spread(POOL / 6)];
    return [...new Map(all.map((point) => [point.join(), point])).values()];
  }

  #learn(): void {
    const { trials } = this;
    const measured = this.#measured().sort((a, b) => trials.miss(a.variant) - trials.miss(b.variant));
    const seen = measured
      .slice(0, MOST_LEARNT)
      .map(({ point, variant }) => ({ point, readings: trials.readings(variant) }));
    this.#readings = seen.reduce(
      (most, { readings }) => (readings.length > most.length ? readings : most),
      [] as Reading[],
    );
    this.#bands = trials.bands(measured[0]!.variant);
    for (const index of this.#readings.keys()) {
      // A variant for fewer players has no reading for the last seats.
      const observations = seen.map(
        ({ point, readings: { [index]: { value, error } = { value: 0, error: 0.1 } } }) => ({
          place: this.#placeOf(point),
          value: drawnIn(value),
          error: error / Math.hypot(1, value / KNEE),
        }),
      );
      (this.#forecasts[index] ??= new Forecast()).learn(observations);
    }
  }

  #guesses(point: Point): Guess[] {
    const variant = this.#tried.get(point.join())?.variant;
    if (variant && isMeasured(variant) && variant.evidence.exact)
      return this.trials.readings(variant).map(({ value }) => ({ value: drawnIn(value), error: 1e-9 }));
    const place = this.#placeOf(point);
    return this.#readings.map((_, index) => this.#forecasts[index]!.at(place));
  }

  #prospects(): Prospect[] {
    this.#learn();
    const tried = [...this.#tried.values()].map(({ point, variant }) => ({ place: this.#placeOf(point), variant }));
    const hasFailures = tried.some(({ variant }) => variant.failure);
    const isBesideFailure = (place: Place): boolean => {
      const apart = tried.map((other) => other.place.reduce((sum, at, range) => sum + Math.abs(at - place[range]!), 0));
      return tried[apart.indexOf(Math.min(...apart))]!.variant.failure !== undefined;
    };
    return this.#pool().flatMap((point) => {
      const variant = this.#tried.get(point.join())?.variant;
      if (variant?.failure) return [];
      const trust = hasFailures && isBesideFailure(this.#placeOf(point)) ? 0.1 : 1;
      return { point, variant, distance: this.#distanceOf(point), guesses: this.#guesses(point), trust };
    });
  }

  #missOf({ value }: Guess, index: number): number {
    return missOf({ value, isCeiling: this.#readings[index]?.isCeiling ?? false });
  }

  /** How far it is from meeting the wishes, allowing so many errors. Each that fails costs something, however nearly. */
  #strainOf({ guesses }: Prospect, errors: number): number {
    return guesses.reduce((sum, guess, index) => {
      const miss = Math.max(0, this.#missOf(guess, index) + errors * guess.error);
      return sum + (miss > 1 ? miss : miss / 100);
    }, 0);
  }

  /** That every reading is within its band. */
  #chanceOf({ variant, guesses, trust }: Prospect): number {
    if (variant?.isRejected) return 0;
    if (variant?.evidence?.exact) return Number(this.trials.meets(variant.evidence));
    return guesses.reduce((chance, { value, error }, index) => {
      const band = this.#bands[index] ?? this.#bands.at(-1)!;
      const tooLow = this.#readings[index]?.isCeiling ? 0 : below((-band - value) / error);
      return chance * (below((band - value) / error) - tooLow);
    }, trust);
  }

  /** The nearest that has been tried and is at least so likely to do; of equals, the furthest inside the wishes. */
  #holder(prospects: readonly Prospect[], chance: number): Prospect | undefined {
    return prospects
      .filter((prospect) => prospect.variant && this.#chanceOf(prospect) >= chance)
      .sort((a, b) => a.distance - b.distance || this.#strainOf(a, 0) - this.#strainOf(b, 0))[0];
  }

  #worthALook(prospects: readonly Prospect[]): Point[] {
    const holder = this.#holder(prospects, SURE);
    const open = prospects.filter(({ variant }) => !variant || this.trials.isOpen(variant));
    const top = (worthOf: (prospect: Prospect) => number, least: number): Point[] => {
      const ranked = open
        .map((prospect) => ({ point: prospect.point, worth: worthOf(prospect) }))
        .sort((a, b) => b.worth - a.worth);
      const enough = Math.max(least, (ranked[0]?.worth ?? 0) / 4);
      return ranked.slice(0, WIDTH).flatMap(({ point, worth }) => (worth > enough ? [point] : []));
    };
    if (holder) {
      return top((prospect) => {
        const chance = this.#chanceOf(prospect);
        return chance > HOPELESS ? chance * (holder.distance - prospect.distance) : 0;
      }, TRIFLE);
    }
    const least = this.#distanceOf(this.#nearest);
    const likely = top((prospect) => this.#chanceOf(prospect) / (1 + prospect.distance - least), HOPELESS / 2);
    if (likely.length > 0) return likely;
    // Nothing seems to meet the wishes, so it looks for what comes nearer to them.
    const level = Math.min(...prospects.flatMap((prospect) => (prospect.variant ? this.#strainOf(prospect, 0) : [])));
    return top((prospect) => prospect.trust * (level - this.#strainOf(prospect, -1.5)), 0.2);
  }

  /** Solving is quick, and a forecast can be wrong: so every nearer variant is solved too, while the effort lasts. */
  *#closeGaps(limit: number): Work<void> {
    const { trials } = this;
    const bound = (): number =>
      Math.min(...this.#measured().flatMap(({ variant }) => (trials.meets(variant.evidence) ? variant.distance : [])));
    const left = this.#prospects()
      .filter(({ variant }) => !variant)
      .sort((a, b) => this.#chanceOf(b) - this.#chanceOf(a));
    for (const most = Math.min(limit, trials.effort + 0.5); trials.effort < most;) {
      const nearest = bound();
      const next = left.filter(({ point, distance }) => distance < nearest && !this.#tried.has(point.join()));
      if (next.length === 0) return;
      yield* this.#look(next.slice(0, 4 * WIDTH).map(({ point }) => point));
    }
  }

  #best(prospects: readonly Prospect[]): Measured | undefined {
    const tried = prospects.filter(({ variant }) => variant);
    const likeliest = Math.max(...tried.map((prospect) => this.#chanceOf(prospect)));
    // Among those that miss alike, as where no range bears on a wish, the nearest to the file is the best.
    const strain = (prospect: Prospect): number => this.#strainOf(prospect, 0.5) + prospect.distance / 20;
    const best =
      likeliest > 10 * HOPELESS
        ? this.#holder(tried, Math.min(SURE, likeliest))
        : tried.sort((a, b) => strain(a) - strain(b))[0];
    return best?.variant && isMeasured(best.variant) ? best.variant : undefined;
  }
}
