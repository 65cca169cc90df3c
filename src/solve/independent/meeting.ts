import { either, type Arithmetic } from './arithmetic.js';
import { NOBODY, withPlayer, type Census, type Moment } from './ending.js';
import type { Fate, Round } from './round.js';

/** How the seats so far stand. Until one of them is taken for the mover, they have all had their go of this round. */
interface Stage {
  readonly others: Census;
  readonly mover: Fate | undefined;
}

/** One way in which a seat takes one stage to the next. */
interface Link {
  readonly seat: number;
  readonly part: keyof Round<unknown>;
  readonly fate: Fate;
  readonly from: number;
  readonly to: number;
}

/** Puts the players' separate rounds together, going round the table once, to measure one kind of moment. */
export class Meeting {
  /** Only those that can lead to such a moment, in seat order. Stage 0 is before the first seat. */
  readonly #links: Link[] = [];
  readonly #moments: number[] = [];
  readonly #stages: number;

  /** `fates` are those that each seat can come to. */
  constructor(fates: readonly (readonly Fate[])[], moment: Moment) {
    const stages: Stage[] = [{ others: NOBODY, mover: undefined }];
    const links: Link[] = [];
    let first = 0;
    fates.forEach((possible, seat) => {
      const numbers = new Map<string, number>();
      const link = (from: number, part: Link['part'], fate: Fate, stage: Stage): void => {
        const key = JSON.stringify(stage);
        if (!numbers.has(key)) numbers.set(key, stages.push(stage) - 1);
        links.push({ seat, part, fate, from, to: numbers.get(key)! });
      };
      for (const end = stages.length; first < end; first++) {
        const { others, mover } = stages[first]!;
        for (const fate of possible) {
          link(first, mover === undefined ? 'after' : 'before', fate, { others: withPlayer(others, fate), mover });
          if (mover === undefined) link(first, 'during', fate, { others, mover: fate });
        }
      }
    });

    this.#stages = stages.length;
    stages.forEach(({ others, mover }, stage) => {
      if (stage >= first && mover !== undefined && moment(others, mover)) this.#moments.push(stage);
    });
    const useful = new Set(this.#moments);
    for (const link of links.reverse()) {
      if (!useful.has(link.to)) continue;
      useful.add(link.from);
      this.#links.unshift(link);
    }
  }

  get work(): number {
    return this.#links.length;
  }

  /** Over all such moments of one round, given each seat's part in it. None if there is no such moment. */
  measure<Measure>(arithmetic: Arithmetic<Measure>, rounds: readonly Round<Measure>[]): Measure | undefined {
    const measures = new Array<Measure | undefined>(this.#stages);
    measures[0] = arithmetic.one;
    for (let index = 0; index < this.#links.length; index++) {
      const { seat, part, fate, from, to } = this.#links[index]!;
      const soFar = measures[from];
      const own = rounds[seat]![part][fate];
      if (soFar !== undefined && own !== undefined)
        measures[to] = either(arithmetic, measures[to], arithmetic.times(soFar, own));
    }
    let sum: Measure | undefined;
    for (let index = 0; index < this.#moments.length; index++)
      sum = either(arithmetic, sum, measures[this.#moments[index]!]);
    return sum;
  }
}
