import { Random, Stream } from '../../base/random.js';
import type { DeadEnds } from './dead-ends.js';
import { scatter } from './scatter.js';
import { Search, type Outcome } from './search.js';
import type { Jump } from '../../model/listed.js';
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
