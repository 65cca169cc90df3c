import { BoardwrightError } from '../../base/errors.js';
import type { Random } from '../../base/random.js';
import { plainMoves } from '../../engine/compile/plain-moves.js';
import { defineGame } from '../../file/format/load.js';
import { settingsBetween } from '../../file/format/rewrite.js';
import { planLayout } from '../../engine/game/plan.js';
import { fileWithBoard } from '../../file/layout/fixed-file.js';
import { DeadEnds } from '../../file/layout/random/dead-ends.js';
import { placesAnything } from '../../file/layout/random/order.js';
import { Site } from '../../file/layout/random/site.js';
import type { Definition } from '../../file/model/definition.js';
import type { Jump } from '../../file/model/board.js';
import type { Run } from '../simulate/run.js';
import { isMeasured, settingsOf, type Measured, type Trials, type Variant, type Work } from './trials.js';
import { missOf } from './wishes.js';

/** The settings that give the game one board whose snakes and ladders can move: its own, or else that of the seed. */
export function fixingOf(definition: Definition, { layout, size, seed, bots }: Run): Variant['set'] {
  const { name, file, placement, board } = definition;
  const refuse = (reason: string): never => {
    throw new BoardwrightError(
      `the layout of ${name} cannot vary, as ${reason}. Vary its numbers instead, such as dice=d4..d8.`,
    );
  };
  if (!board) refuse('it has no board');
  if (definition.routes.length > 0 || definition.links.size > 0)
    refuse(`its board has ${definition.links.size > 0 ? 'links' : 'routes'}`);
  const isOwn =
    layout !== 'random' && size === undefined && (definition.layout === 'fixed' || placesAnything(placement));
  const drawn = isOwn
    ? undefined
    : planLayout(definition, { layout: 'random', size, players: bots.length }).place(seed);
  const { snakes, ladders } = drawn ?? placement;
  if (snakes.size + ladders.size === 0) refuse('it has no snakes or ladders');
  if (drawn) return settingsBetween(file, fileWithBoard(definition, drawn));
  return definition.layout === 'random' ? { layout: 'fixed' } : {};
}

/** Each of the file's snakes and ladders keeps its index, wherever it moves. */
type Layout = readonly Jump[];

/** So many boards are tried at each step, each with one snake or ladder moved. */
const BROOD = { solved: 24, simulated: 12 };
const MOST_STEPS = 50;
/** After so many steps without a gain, it gives up. */
const PATIENCE = 8;
const TRIES = 400;

/**
 * Moves snakes and ladders one at a time, each time the best of many moves, until the wishes are met; then puts back
 * those that need not have moved. Every board that it makes keeps the promises of a random layout.
 */
export class LayoutSearch {
  readonly #definition: Definition;
  readonly #own: Layout;
  readonly #site: Site;
  readonly #deadEnds: DeadEnds;
  readonly #layouts = new Map<Variant, Layout>();

  constructor(
    private readonly trials: Trials,
    readonly start: Variant,
    private readonly random: Random,
  ) {
    const definition = (this.#definition = defineGame(trials.definition.file, { set: settingsOf(start.set) }));
    const { placement, details, rules } = definition;
    const geometry = definition.board!;
    this.#own = [...placement.snakes, ...placement.ladders].map(([from, to]) => ({ from, to }));
    const squares = new Map([...placement.squares, ['', [...details.keys()]]]);
    const kept = { ...placement, squares, snakes: new Map(), ladders: new Map() };
    const none = { low: 0, high: 0 };
    const lengths = definition.random?.lengths ?? 'any';
    this.#site = new Site({ geometry, kept, lengths, snakes: none, ladders: none, batches: [] }, rules.chain);
    this.#deadEnds = new DeadEnds(geometry, plainMoves(definition, geometry));
  }

  *choose(limit: number): Work<Measured | undefined> {
    const { trials, start } = this;
    if (!start.evidence) yield* trials.look([start]);
    if (yield* this.#passes(start)) return start as Measured;
    let best = this.#ranked([...this.#layouts.keys()])[0] ?? (yield* this.#race(this.#brood(() => this.#lawful())));
    if (this.#layouts.size === 0) {
      throw new BoardwrightError(
        `the snakes and ladders of ${this.#definition.name} have no room to move. Each needs two plain squares in different rows.`,
      );
    }
    for (let step = 0, idle = 0; best && step < MOST_STEPS && idle < PATIENCE && trials.effort < limit; step++) {
      if (yield* this.#passes(best)) return yield* this.#pruned(best);
      const layout: Layout = this.#layouts.get(best)!;
      const next: Measured | undefined = yield* this.#race([
        best,
        ...this.#brood(() => this.#mutated(layout, idle > 2 ? 2 : 1)),
      ]);
      idle = next === best ? idle + 1 : 0;
      best = next;
    }
    return best;
  }

  movedFor(variant: Variant): number {
    return this.#movedIn(this.#layouts.get(variant) ?? this.#own);
  }

  /** Whether it is likely to be confirmed. While that is in doubt, it plays more games. */
  *#passes(variant: Variant): Work<boolean> {
    const { trials } = this;
    while (isMeasured(variant) && !variant.isRejected) {
      if (variant.evidence.exact) return trials.meets(variant.evidence);
      const bands = trials.bands(variant);
      const isWithin = (errors: number): boolean =>
        trials.readings(variant).every((reading, index) => missOf(reading) + errors * reading.error <= bands[index]!);
      if (isWithin(1.5) || !isWithin(-0.5) || !trials.isOpen(variant)) return isWithin(0.5);
      yield* trials.look([variant]);
    }
    return false;
  }

  /** The best first. Of those that meet the wishes for certain, that is the one with the fewest moved. */
  #ranked(variants: readonly Variant[]): Measured[] {
    const { trials } = this;
    const strain = (variant: Measured): number => {
      const enough = variant.evidence.exact ? 0.9 : 0.4;
      const misses = trials
        .readings(variant)
        .map((reading) => Math.max(0.01, missOf(reading) + reading.error / 2 - enough));
      return Math.hypot(...misses) * 1.04 ** variant.distance + (variant.isRejected ? 1 : 0);
    };
    const settled = ({ evidence, distance }: Measured): number =>
      evidence.exact && trials.meets(evidence) ? distance : 1e9;
    return [...new Set(variants)].filter(isMeasured).sort((a, b) => settled(a) - settled(b) || strain(a) - strain(b));
  }

  /** Plays a few games on each board, and twice as many on the better third, until one is left. */
  *#race(variants: readonly Variant[]): Work<Measured | undefined> {
    yield* this.trials.look(variants.filter(({ evidence }) => !evidence));
    let field = this.#ranked(variants);
    while ((field = field.slice(0, Math.ceil(field.length / 3))).length > 1) {
      const fewest = Math.min(...field.map(({ evidence }) => evidence.games));
      yield* this.trials.look(field.filter(({ evidence }) => evidence.games <= 2 * fewest));
      field = this.#ranked(field);
    }
    return field[0];
  }

  *#pruned(variant: Measured): Work<Measured> {
    const layout = this.#layouts.get(variant)!;
    const simpler = layout.flatMap((_, index) => {
      const restored = layout.with(index, this.#own[index]!);
      return this.#movedIn(restored) < this.#movedIn(layout) && this.#isLawful(restored)
        ? this.#variantOf(restored)
        : [];
    });
    const best = yield* this.#race(simpler);
    return best && (yield* this.#passes(best)) ? yield* this.#pruned(best) : variant;
  }

  #brood(make: () => Layout | undefined): Variant[] {
    const length = this.start.evidence?.exact ? BROOD.solved : BROOD.simulated;
    return Array.from({ length }, make).flatMap((layout) => (layout ? this.#variantOf(layout) : []));
  }

  #movedIn(layout: Layout): number {
    return layout.filter(({ from, to }) => !this.#own.some((own) => own.from === from && own.to === to)).length;
  }

  #variantOf(layout: Layout): Variant {
    const { file } = this.trials.definition;
    const own = Object.entries(this.start.set).filter(([path]) => !/^(snakes|ladders)\b/.test(path));
    const jumps = (sort: string, goesDown: boolean): Record<string, string> => {
      const placed = layout.filter(({ from, to }) => to < from === goesDown).map(({ from, to }) => [from, to] as const);
      return settingsBetween({ [sort]: file[sort] ?? {} }, { [sort]: Object.fromEntries(placed) });
    };
    const set = { ...Object.fromEntries(own), ...jumps('snakes', true), ...jumps('ladders', false) };
    const variant = this.trials.variant(set, this.start.distance + this.#movedIn(layout));
    this.#layouts.set(variant, layout);
    return variant;
  }

  /** Lays on the site those that keep its rules, and gives the indexes of the others. */
  #lay(layout: Layout, skipped: readonly number[] = []): number[] {
    this.#site.keepFirst(0);
    return layout.flatMap((jump, index) => {
      if (skipped.includes(index) || !this.#site.allows(jump.from, jump.to)) return index;
      this.#site.lay(jump);
      return [];
    });
  }

  #isLawful(layout: Layout): boolean {
    return this.#lay(layout).length === 0 && this.#deadEnds.find(this.#site.leadsTo).length === 0;
  }

  /** The file's own layout, but for those that break a rule; and for more, where that leaves a piece stranded. */
  #lawful(): Layout | undefined {
    for (let tries = 0; tries < TRIES; tries++) {
      const layout = this.#moved(this.#own, Math.floor(tries / 20));
      if (layout) return layout;
    }
    return undefined;
  }

  #mutated(layout: Layout, count: number): Layout | undefined {
    for (let tries = 0; tries < 20; tries++) {
      const moved = this.#moved(layout, count);
      if (moved) return moved;
    }
    return undefined;
  }

  /** Moves `count` of them, by preference those that have moved already, and any that break a rule. */
  #moved(layout: Layout, count: number): Layout | undefined {
    const { random } = this;
    const moved = [...layout.keys()].filter((index) => layout[index] !== this.#own[index]);
    const picked = Array.from({ length: count }, () =>
      moved.length > 0 && random.below(2) === 0 ? moved[random.below(moved.length)]! : random.below(layout.length),
    );
    const next = [...layout];
    for (const index of this.#lay(layout, picked)) {
      const jump = this.#placeFor(layout[index]!);
      if (!jump) return undefined;
      this.#site.lay((next[index] = jump));
    }
    return this.#isLawful(next) ? next : undefined;
  }

  /** One end stays, or neither. As in a random layout, it is shapely unless no such place is found. */
  #placeFor(old: Jump): Jump | undefined {
    const { random } = this;
    const { open, x, y, geometry } = this.#site;
    const any = (): number => open[random.below(open.length)]!;
    const way = random.below(3);
    for (let tries = 0; tries < TRIES && open.length > 0; tries++) {
      const keeps = tries < TRIES / 4 ? way : 2;
      const [from, to] = [keeps === 0 ? old.from : any(), keeps === 1 ? old.to : any()];
      if (to < from !== old.to < old.from || !this.#site.allows(from, to)) continue;
      const [rise, run] = [Math.abs(y[from]! - y[to]!), Math.abs(x[from]! - x[to]!)];
      if (tries > TRIES / 2 || (run <= rise + 1 && rise <= 0.7 * geometry.rows)) return { from, to };
    }
    return undefined;
  }
}
