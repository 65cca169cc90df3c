import { Random, Stream } from '../../../base/random.js';
import type { Jump } from '../../model/board.js';
import type { DeadEnds } from './dead-ends.js';
import { scatter } from './scatter.js';
import type { Site } from './site.js';

const SCATTERS = 4;

/** Lays given numbers of snakes and ladders on a site so that no piece can be stranded, in bounded time. */
export class JumpLayer {
  /** Where pieces are stranded before anything is laid, as on the last square but one with two dice. */
  readonly bareDeadEnds: readonly number[];
  readonly #creeps: boolean;
  readonly #examples = new Map<string, readonly Jump[] | Exclude<Outcome, 'laid'>>();

  constructor(
    private readonly site: Site,
    private readonly deadEnds: DeadEnds,
  ) {
    this.bareDeadEnds = deadEnds.find(site.leadsTo);
    this.#creeps = deadEnds.alwaysCreeps(site.leadsTo);
  }

  /** On failure the site holds nothing of use. */
  lay(snakes: number, ladders: number, random: Random): Outcome {
    const { site, deadEnds } = this;
    const heads = this.bareDeadEnds.length <= snakes ? this.bareDeadEnds : [];
    for (let tries = 0; tries < SCATTERS; tries++) {
      if (!scatter(site, snakes, ladders, heads, random)) continue;
      if (this.#creeps && deadEnds.passesAll(site.jumps, site.leadsTo)) return 'laid';
      if (deadEnds.find(site.leadsTo).length === 0) return 'laid';
    }
    const example = this.#example(snakes, ladders);
    if (typeof example === 'string') return example;
    if (new Search(site, deadEnds, random).run(snakes, ladders) !== 'laid') site.replaceAll(example);
    return 'laid';
  }

  /** Hopeless counts are searched only once. The seed is fixed, so no layout depends on those made before it. */
  #example(snakes: number, ladders: number): readonly Jump[] | Exclude<Outcome, 'laid'> {
    const key = `${snakes} ${ladders}`;
    let example = this.#examples.get(key);
    if (!example) {
      const outcome = new Search(this.site, this.deadEnds, new Random(0, Stream.layout)).run(snakes, ladders);
      example = outcome === 'laid' ? [...this.site.jumps] : outcome;
      this.#examples.set(key, example);
    }
    return example;
  }
}

/** The squares and moves that one search may look at: some hundredths of a second. */
const EFFORT = 3_000_000;
const WARY_EFFORT = 4 * EFFORT;

/** `crowded`: the jumps do not fit. `stranding`: they fit, but each way tried left a dead end. */
export type Outcome = 'laid' | 'crowded' | 'stranding';

/** The slow way to lay snakes and ladders, for crowded boards and awkward dice: moves a few at a time until all is well. */
class Search {
  #work = 0;

  constructor(
    private readonly site: Site,
    private readonly deadEnds: DeadEnds,
    private readonly random: Random,
  ) {}

  run(snakes: number, ladders: number): Outcome {
    if (this.#layWarily(snakes, ladders)) return 'laid';
    this.#work = 0;
    this.deadEnds.work = 0;
    if (!scatter(this.site, snakes, ladders, [], this.random) && !this.#pack(snakes, ladders)) return 'crowded';
    return this.#mend() ? 'laid' : 'stranding';
  }

  get #tired(): boolean {
    return this.#work + this.deadEnds.work > EFFORT;
  }

  /** Checks after every jump. That serves dice, such as only even ones, with which most jumps would strand a piece. */
  #layWarily(snakes: number, ladders: number): boolean {
    const { site, deadEnds } = this;
    const isSound = (): boolean => deadEnds.work < WARY_EFFORT && deadEnds.find(site.leadsTo).length === 0;
    deadEnds.work = 0;
    site.keepFirst(0);
    return isSound() && scatter(site, snakes, ladders, [], this.random, isSound);
  }

  #pack(snakes: number, ladders: number): boolean {
    const { site, random } = this;
    const wanted = snakes + ladders;
    site.replaceAll(packing(site));
    while (site.jumps.length < wanted) {
      if (this.#tired) return false;
      if (!this.#layAnywhere(1) && site.jumps.length > 0) site.lift(random.below(site.jumps.length));
    }
    const drawn = Array.from({ length: wanted }, () => site.lift(random.below(site.jumps.length)));
    // Snakes are dealt out evenly along the path, as a run of their heads would bar the way.
    const phase = random.below(wanted);
    const isSnake = (index: number): boolean => (phase + index * snakes) % wanted < snakes;
    drawn.sort((one, other) => one.to - other.to);
    site.replaceAll(drawn.map(({ from, to }, index) => (isSnake(index) ? { from: to, to: from } : { from, to })));
    // The packing is always the same, so stir it.
    for (let moves = 4 * wanted; moves > 0 && this.#work < EFFORT / 2; moves--) this.#move(undefined, () => true);
    return true;
  }

  #mend(): boolean {
    const { site, deadEnds, random } = this;
    let stuck = deadEnds.find(site.leadsTo);
    while (stuck.length > 0 && site.jumps.length > 0 && !this.#tired) {
      this.#move(random.below(2) ? stuck[random.below(stuck.length)] : undefined, () => {
        const now = deadEnds.find(site.leadsTo);
        // A rare step for the worse gets out of a layout that no single move improves.
        if (now.length > stuck.length && random.below(64) > 0) return false;
        stuck = now;
        return true;
      });
    }
    return stuck.length === 0;
  }

  /** Lays up to three jumps anew, one from `start` if it can, and puts them back unless `keep` agrees. */
  #move(start: number | undefined, keep: () => boolean): void {
    const { site, random } = this;
    const count = Math.min(site.jumps.length, 1 + random.below(3));
    const lifted = Array.from({ length: count }, () => site.lift(random.below(site.jumps.length)));
    const others = site.jumps.length;
    const relay = ({ from, to }: Jump, index: number): boolean => {
      const direction = to > from ? 1 : -1;
      return (index === 0 && start !== undefined && this.#layFrom(start, direction)) || this.#layAnywhere(direction);
    };
    if (lifted.every(relay) && keep()) return;
    site.keepFirst(others);
    for (const jump of lifted) site.lay(jump);
  }

  #layAnywhere(direction: 1 | -1): boolean {
    return this.#someOpenSquare((from) => this.#layFrom(from, direction));
  }

  #layFrom(from: number, direction: 1 | -1): boolean {
    const { site } = this;
    const lay = (to: number): boolean => {
      if ((to - from) * direction < 0 || !site.allows(from, to)) return false;
      site.lay({ from, to });
      return true;
    };
    if (!site.isFree(from) || this.#tired) return false;
    return site.lengths === 'diagonal'
      ? lay(from + direction * (site.geometry.columns + 1))
      : this.#someOpenSquare(lay);
  }

  /** Goes round the open squares from a random one, until `accept` takes one. */
  #someOpenSquare(accept: (square: number) => boolean): boolean {
    const { open } = this.site;
    const first = this.random.below(open.length);
    for (let step = 0; step < open.length; step++) {
      this.#work++;
      if (accept(open[(first + step) % open.length]!)) return true;
    }
    return false;
  }
}

/** Ladders that fill an empty site: as many as can fit, or with distinct lengths nearly as many. */
function packing(site: Site): Jump[] {
  const { open } = site;
  const lay = (from: number, to: number | undefined): void => {
    if (to !== undefined && site.allows(from, to)) site.lay({ from, to });
  };
  site.keepFirst(0);
  switch (site.lengths) {
    case 'diagonal':
      for (const from of open) lay(from, from + site.geometry.columns + 1);
      break;
    case 'any': {
      const apart = open.length - mostPairs(site);
      for (let index = 0; index + apart < open.length; index++) lay(open[index]!, open[index + apart]);
      break;
    }
    case 'distinct':
      // Each lies inside the one before, so it is shorter.
      for (let low = 0, high = open.length - 1; low < high; high--) {
        lay(open[low]!, open[high]);
        if (!site.isFree(open[low]!)) low++;
      }
  }
  const jumps = [...site.jumps];
  site.keepFirst(0);
  return jumps;
}

/** No layout has more snakes and ladders than this. */
export function mostJumps(site: Site): number {
  return site.lengths === 'diagonal' ? packing(site).length : mostPairs(site);
}

/** Every pair has an end outside the fullest row. */
function mostPairs({ open, row, geometry }: Site): number {
  const perRow = new Int32Array(geometry.rows);
  for (const square of open) perRow[row[square]!]!++;
  return Math.min(open.length >> 1, open.length - Math.max(...perRow));
}
