import { mostTurns } from '../chain/survey.js';
import type { Effort } from '../effort.js';
import { isCycle, membersOf } from '../graph/components.js';
import { Kind } from '../graph/graph.js';
import { either, SPANS, type Span } from './arithmetic.js';
import type { Lane } from './lane.js';
import type { Meeting } from './meeting.js';
import { atStartOfGo, Fate, FATES, roundAfter, type Round } from './round.js';

/**
 * The shortest and the longest game, which may be far too unlikely for their chances to show.
 * `most` is infinite where there is no longest; there is no span where no game ends.
 */
export function extremesOf(seats: readonly Lane[], atEnd: Meeting, atGo: Meeting, effort: Effort): Span | undefined {
  const runs = new Map(seats.map((lane) => [lane, new SpanRun(lane)]));
  if (!seats.some(({ survey }) => survey.canEnd[0] === 1)) return undefined;
  // A game of more rounds than a lane has waits has gone in circles, and could have gone in more or fewer.
  const waits = Math.max(...seats.map(({ rests }) => rests[Fate.going]!.length));
  let endless = [...runs.keys()].every(({ survey }) => survey.canEnd[0] === 1 && mostTurns(survey) === null);
  let span: Span | undefined;
  for (let round = 1; round <= 2 * waits + 1; round++) {
    for (const run of runs.values()) effort.spend(run.playRound(), 1);
    const rounds = seats.map((lane) => runs.get(lane)!.round);
    const ended = atEnd.measure(SPANS, rounds);
    span = either(SPANS, span, ended);
    endless ||= ended !== undefined && (round > waits || ended.most === Infinity);
    const going = atGo.measure(
      SPANS,
      rounds.map((each) => atStartOfGo(each, each.before[Fate.going])),
    );
    if (!going || (endless && span && going.fewest >= span.fewest)) break;
    if (!effort.exhausted) continue;
    effort.converged = false;
    break;
  }
  return span && endless ? { ...span, most: Infinity } : span;
}

/** Plays a lane round by round, keeping the fewest and the most turns by which each position is reached. */
class SpanRun {
  round: Round<Span> = { before: [], during: [], after: [SPANS.one] };
  readonly #lane: Lane;
  readonly #inGo: Int32Array;
  /** 1 where a go can come back, with turns taken, to where it was. */
  readonly #circles: Uint8Array;
  #spans: (Span | undefined)[] = [SPANS.one];

  constructor(lane: Lane) {
    const { graph, withinGo } = lane;
    this.#lane = lane;
    this.#inGo = withinGo.order.toReversed();
    this.#circles = new Uint8Array(graph.size);
    for (let component = 0; component < withinGo.count; component++) {
      if (!isCycle(graph, withinGo, component)) continue;
      for (const position of membersOf(withinGo, component))
        this.#circles[position] = graph.kinds[position] === Kind.turn ? 1 : 0;
    }
  }

  /** Gives the work done. */
  playRound(): number {
    const { graph, rests } = this.#lane;
    const before = this.#spans;
    const spans = (this.#spans = new Array<Span | undefined>(graph.size));
    this.#pass(rests[Fate.going]!, before);
    let passes = 1;
    while (this.#pass(this.#inGo, spans)) passes++;
    const during = FATES.map((fate) =>
      rests[fate]!.reduce<Span | undefined>((span, position) => either(SPANS, span, spans[position]), undefined),
    );
    this.round = roundAfter(SPANS, this.round.after, during);
    return passes * graph.size;
  }

  /** Gives whether that widened any span. */
  #pass(positions: Int32Array, from: readonly (Span | undefined)[]): boolean {
    const { kinds, firstMove, targets } = this.#lane.graph;
    let widened = false;
    for (const position of positions) {
      const here = from[position];
      if (!here) continue;
      const turns = kinds[position] === Kind.turn ? 1 : 0;
      const span = { fewest: here.fewest + turns, most: this.#circles[position] ? Infinity : here.most + turns };
      for (let move = firstMove[position]!; move < firstMove[position + 1]!; move++) {
        const known = this.#spans[targets[move]!];
        if (known && known.fewest <= span.fewest && known.most >= span.most) continue;
        this.#spans[targets[move]!] = either(SPANS, known, span);
        widened = true;
      }
    }
    return widened;
  }
}
