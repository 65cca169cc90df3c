import { CHANCES } from './arithmetic.js';
import type { LaneRun } from './lane-run.js';
import type { Lane } from './lane.js';
import type { Meeting } from './meeting.js';
import { atStartOfGo, type Round } from './round.js';

/** Adds up, round by round, the visits to each lane's positions, as far as the others let the game last. */
export class Visits {
  readonly byLane = new Map<Lane, Float64Array>();
  readonly #seats: readonly LaneRun[];
  readonly #atGo: Meeting;
  readonly #rounds: Round<number>[] = [];

  constructor(seats: readonly LaneRun[], atGo: Meeting) {
    this.#seats = seats;
    this.#atGo = atGo;
    for (const { lane } of seats) this.byLane.set(lane, new Float64Array(lane.graph.size));
  }

  /** Gives the expected number of goes by players who are not trapped. */
  addRound(): number {
    const seats = this.#seats;
    const rounds = this.#rounds;
    for (let seat = 0; seat < seats.length; seat++) rounds[seat] = atStartOfGo(seats[seat]!.chances, undefined);
    let goes = 0;
    for (let seat = 0; seat < seats.length; seat++) {
      const run = seats[seat]!;
      const notMoving = rounds[seat]!;
      rounds[seat] = atStartOfGo(run.chances, 1);
      const lasts = this.#atGo.measure(CHANCES, rounds) ?? 0;
      rounds[seat] = notMoving;
      // A trapped player's visits count only while somebody else can still end the game.
      addVisits(this.byLane.get(run.lane)!, run, lasts, Math.max(0, lasts - this.#othersTrapped(seat)));
      goes += lasts * run.free;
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

function addVisits(total: Float64Array, { visits, lane }: LaneRun, free: number, trapped: number): void {
  const { canEnd } = lane.survey;
  for (let position = 0; position < total.length; position++)
    total[position]! += visits[position]! * (canEnd[position] ? free : trapped);
}
