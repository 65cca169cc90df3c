import { mostTurns } from '../chain/survey.js';
import type { Effort } from '../effort.js';
import { isCycle, membersOf } from '../graph/components.js';
import { Kind, type Chain } from '../graph/graph.js';
import { either, SPANS, type Span } from './arithmetic.js';
import type { SoloGame } from './solo-game.js';
import { atStartOfGo, Fate, roundAfter, type Meeting, type Round } from './meeting.js';

/** What these cost here, in moves followed elsewhere. */
const WORK_A_POSITION = 8;
const WORK_A_MOVE = 4;

/**
 * The shortest and the longest game, which may be far too unlikely for their chances to show.
 * `most` is infinite where there is no longest; there is no span where no game ends.
 */
export function extremesOf(
  seats: readonly SoloGame[],
  atEnd: Meeting,
  atGo: Meeting,
  effort: Effort,
): Span | undefined {
  const racers = new Map([...new Set(seats)].map((solo) => [solo, new SpanRacer(solo)]));
  if (!seats.some(({ survey }) => survey.canEnd[0] === 1)) return undefined;
  // A game of more rounds than a solo game has waits has gone in circles, and could have gone in more or fewer.
  const waits = Math.max(...seats.map(({ rests }) => rests[Fate.going]!.length));
  let endless = [...racers.keys()].every(({ survey }) => survey.canEnd[0] === 1 && mostTurns(survey) === null);
  let span: Span | undefined;
  for (let round = 1; round <= 2 * waits + 1; round++) {
    for (const racer of racers.values()) effort.spend(racer.playRound(), 1);
    const rounds = seats.map((solo) => racers.get(solo)!.round);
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

/** Positions in the order in which they are passed on, each with those of its targets that the one before it lacks. */
type Relay = readonly { readonly position: number; readonly all: Int32Array; readonly fresh: Int32Array }[];

function relayOf(
  { size, firstMove, targets }: Chain,
  positions: Int32Array,
  follows: (target: number) => boolean,
): Relay {
  const lastFrom = new Int32Array(size).fill(-2);
  return Array.from(positions, (position, index) => {
    const all = targets.subarray(firstMove[position], firstMove[position + 1]).filter(follows);
    const fresh = all.filter((target) => lastFrom[target] !== index - 1);
    for (const target of all) lastFrom[target] = index;
    return { position, all, fresh };
  });
}

/** The fewest and the most turns by which each position is reached. The fewest are infinite where it is not. */
interface Spans {
  readonly fewest: Float64Array;
  readonly most: Float64Array;
}

/** Plays a solo game round by round, keeping the span of each position. */
class SpanRacer {
  round: Round<Span> = { before: [], during: [], after: [SPANS.one] };
  readonly #solo: SoloGame;
  readonly #waits: Relay;
  readonly #inGo: Relay;
  readonly #toRests: Relay;
  /** 1 where a go can come back, with turns taken, to where it was. */
  readonly #circles: Uint8Array;
  /** Unless a go can come back at all, one pass settles it. */
  #goesRound: boolean = false;
  #spans: Spans;
  #spare: Spans;
  #work: number = 0;

  constructor(solo: SoloGame) {
    const { graph, withinGo, rests } = solo;
    const spans = (): Spans => ({ fewest: new Float64Array(graph.size), most: new Float64Array(graph.size) });
    this.#solo = solo;
    this.#waits = relayOf(graph, rests[Fate.going]!, () => true);
    this.#inGo = relayOf(graph, withinGo.order.toReversed(), (target) => withinGo.of[target]! >= 0);
    // The furthest first, as it has mostly taken the most turns.
    this.#toRests = relayOf(graph, withinGo.order.toSorted().reverse(), (target) => withinGo.of[target]! < 0);
    this.#circles = new Uint8Array(graph.size);
    this.#spans = spans();
    this.#spare = spans();
    this.#spans.fewest.fill(Infinity, 1);
    for (let component = 0; component < withinGo.count; component++) {
      if (!isCycle(graph, withinGo, component)) continue;
      this.#goesRound = true;
      for (const position of membersOf(withinGo, component))
        this.#circles[position] = graph.kinds[position] === Kind.turn ? 1 : 0;
    }
  }

  /** Gives the work done. */
  playRound(): number {
    const [before, spans] = [this.#spans, this.#spare];
    [this.#spans, this.#spare] = [spans, before];
    spans.fewest.fill(Infinity);
    spans.most.fill(0);
    this.#work = 0;
    this.#pass(this.#waits, before);
    while (this.#pass(this.#inGo, spans) && this.#goesRound);
    this.#pass(this.#toRests, spans);
    const during = this.#solo.rests.map((positions) => spanOver(positions, spans));
    this.round = roundAfter(SPANS, this.round.after, during);
    return this.#work;
  }

  /**
   * Gives whether that widened any span. With a die of many faces, neighbours lead to nearly the same positions:
   * what the one before has passed on already is not passed on again.
   */
  #pass(relay: Relay, from: Spans): boolean {
    const { kinds } = this.#solo.graph;
    const into = this.#spans;
    let [widened, lastFewest, lastMost] = [false, Infinity, 0];
    for (const { position, all, fresh } of relay) {
      const turns = kinds[position] === Kind.turn ? 1 : 0;
      const fewest = from.fewest[position]! + turns;
      const most = this.#circles[position] ? Infinity : from.most[position]! + turns;
      const targets = lastFewest <= fewest && lastMost >= most ? fresh : all;
      lastFewest = fewest;
      lastMost = most;
      this.#work += WORK_A_POSITION;
      if (fewest === Infinity) continue;
      this.#work += WORK_A_MOVE * targets.length;
      for (let index = 0; index < targets.length; index++) {
        const target = targets[index]!;
        if (into.fewest[target]! <= fewest && into.most[target]! >= most) continue;
        into.fewest[target] = Math.min(into.fewest[target]!, fewest);
        into.most[target] = Math.max(into.most[target]!, most);
        widened = true;
      }
    }
    return widened;
  }
}

function spanOver(positions: Int32Array, spans: Spans): Span | undefined {
  let [fewest, most] = [Infinity, 0];
  for (let index = 0; index < positions.length; index++) {
    fewest = Math.min(fewest, spans.fewest[positions[index]!]!);
    most = Math.max(most, spans.most[positions[index]!]!);
  }
  return fewest === Infinity ? undefined : { fewest, most };
}
