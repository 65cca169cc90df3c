// Who wins a long race of many pieces is mostly luck, so it takes thousands of games to tell two moves apart. Who is
// ahead a few rounds later is far steadier. The games that are played out show what such a lead is worth, if anything.

import type { Program } from '../../engine/ir/program.js';
import { teamOf } from '../../file/model/seating.js';

/** How far the chances of two moves usually lie apart, beyond what the lead explains. */
const UNEXPLAINED = 0.015;
/** In a race to get home, the lead is taken to go this closely with winning, as surely as if so many games showed it. */
const IN_A_RACE = { correlation: 0.2, games: 100 };
/** In any other game, the lead counts if its worth is this many times its error. */
const SIGNIFICANT = 2;

/** Gives by how many steps a side's players are ahead of the others, on average; alone, how few they have to go. */
export function leadOf({ course, definition, memory, players }: Program, side: number): (state: Int32Array) => number {
  const { enter, entry } = definition.rules;
  const { count } = definition.pieces;
  // A piece that needs a certain throw to enter is that throw further behind.
  const wait = enter || entry ? Math.max(0, memory.roll.high) : 0;
  const isOurs = Array.from({ length: players }, (_, seat) => teamOf(definition, seat + 1) === side);
  const ours = isOurs.filter(Boolean).length;
  return (state) => {
    let lead = 0;
    for (let seat = 0; seat < players; seat++) {
      let togo = 0;
      for (let piece = 0; piece < count; piece++) {
        const step = state[memory.position.base + seat * count + piece]!;
        togo += course.togo(seat, step) + (step === course.start ? wait : 0);
      }
      lead += isOurs[seat] ? -togo / ours : togo / (players - ours);
    }
    return lead;
  };
}

/** Games played out after one option: the lead that each had early on, and what its end was worth. */
export class Trials {
  count = 0;
  #lead = 0;
  #worth = 0;
  #leadSquared = 0;
  #worthSquared = 0;
  #product = 0;

  add(lead: number, worth: number): void {
    this.count++;
    this.#lead += lead;
    this.#worth += worth;
    this.#leadSquared += lead * lead;
    this.#worthSquared += worth * worth;
    this.#product += lead * worth;
  }

  /** The mean worth that a lead of this worth a step leaves unexplained. */
  rest(slope: number): number {
    return (this.#worth - slope * this.#lead) / this.count;
  }

  /** What a step of lead is worth, by least squares, and how far to trust `rest`. None if the lead tells nothing. */
  static fit(options: readonly Trials[], isRace: boolean): { slope: number; trust: number } | undefined {
    const total = (part: (each: Trials) => number): number => options.reduce((sum, each) => sum + part(each), 0);
    const leads = total((each) => each.#leadSquared - (each.#lead * each.#lead) / each.count);
    const worths = total((each) => each.#worthSquared - (each.#worth * each.#worth) / each.count);
    const both = total((each) => each.#product - (each.#lead * each.#worth) / each.count);
    const games = total((each) => each.count);
    if (leads < 1e-6 || worths < 1e-6) return undefined;
    const seen = both / Math.sqrt(leads * worths);
    const correlation = isRace
      ? (seen * games + IN_A_RACE.correlation * IN_A_RACE.games) / (games + IN_A_RACE.games)
      : seen;
    if (!isRace && seen * seen * games <= SIGNIFICANT * SIGNIFICANT) return undefined;
    const slope = correlation * Math.sqrt(worths / leads);
    const noise = (Math.max(0, 1 - correlation * correlation) * worths) / games;
    const prior = UNEXPLAINED * UNEXPLAINED;
    return { slope, trust: prior / (prior + noise / options[0]!.count) };
  }
}
