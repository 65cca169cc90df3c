// Puts one turn into words. Its events are first gathered into groups (see `groupEvents`), and each group is then
// worded once, in order, so that nothing which has been written is ever changed. A group gives a sentence of its own,
// or a deed: one player's deeds run together, as in "Ann rolled 4 and moved from 8 to 12."

import { printable } from '../../../base/printable.js';
import type { Expression } from '../../../file/model/expression.js';
import { senseOfNumber } from '../../../file/model/reasons.js';
import { isCommon, sharesFirstPlace } from '../../../file/model/traits.js';
import { allEffects } from '../../../file/model/walk.js';
import type { SquareName } from '../../../words/en/play.js';
import { capitalised } from '../../../words/english.js';
import { plainCardName } from '../card-words.js';
import {
  groupEvents,
  isPurchase,
  rollOf,
  type Deal,
  type EventGroup,
  type EventOf,
  type Keeps,
  type Sweep,
  type TurnEvent,
} from './event-groups.js';
import { cardsOf, MOST_NAMED } from './cards.js';
import { enterRule, narrowedSentences, refusalSentences, ruleBehind, unmetSentences } from './reasons.js';
import {
  cardOf,
  cardText,
  labelOf,
  nounIn,
  nameOf,
  placeOf,
  squareName,
  titleOf,
  verdictOf,
  type Setting,
} from './setting.js';
import { jumpWords } from '../jump-words.js';

/** In one sentence. */
const MOST_DEEDS = 3;
/** These change nothing. */
const ANNOUNCEMENTS = new Set<EventGroup['type']>([
  'rolls',
  'said',
  'detail',
  'square',
  'met',
  'drew',
  'chose',
  'unmet',
  'narrowed',
]);

export interface Turn {
  readonly seat: number;
  /** The seat that plays this turn for the mover. */
  readonly helper?: number | undefined;
  readonly events: TurnEvent[];
  /** The events are those of a turn from its beginning, not a part of one or what happens between two. */
  readonly isWhole: boolean;
}

/** `complete`: the turn is known to have ended. */
export function tellTurn(
  { seat, helper, events, isWhole }: Turn,
  complete: boolean,
  setting: Setting,
): readonly string[] {
  const teller = new TurnTeller(seat, setting);
  const groups = groupEvents(events, setting.definition);
  for (const group of groups) teller.tell(group);
  if (complete) teller.tellWhatDidNotHappen(groups, isWhole);
  if (helper === undefined || teller.sentences().length === 0) return teller.sentences();
  return [
    setting.words.story.helps({ player: nameOf(helper, setting), other: nameOf(seat, setting) }),
    ...teller.sentences(),
  ];
}

/** Words each group in the light of those before it. */
class TurnTeller {
  readonly #sentences: string[] = [];
  /** The deeds that are to make the next sentence. */
  #run: { readonly seat: number; readonly deeds: string[] } | undefined;
  readonly #setting: Setting;
  /** Where the mover's piece was last said to be. */
  #square: number | undefined;
  /** Where its first move began. */
  #origin: number | undefined;
  /** The snake or ladder that the mover has met and not yet followed. */
  #jump: EventOf<'snake' | 'ladder'> | undefined;
  /** Nothing has come of the turn yet, or of its last landing. */
  #isIdle = true;
  /** The author's own words have been heard since the last landing. */
  #isExplained = false;
  #hasAnotherDecided = false;

  constructor(
    readonly seat: number,
    setting: Setting,
  ) {
    this.#setting = setting;
  }

  sentences(): readonly string[] {
    this.#endRun();
    return this.#sentences;
  }

  /** At the end of a turn: a snake that was not followed, a throw of 0, a roll of which nothing came. */
  tellWhatDidNotHappen(groups: readonly EventGroup[], isWhole: boolean): void {
    const { definition, words } = this.#setting;
    const last = groups.at(-1);
    if (this.#jump) this.#deed(this.seat, words.deeds.stayed({ to: this.#place(this.#jump.from) }));
    if (last?.type === 'rolls' && last.rolls.at(-1)!.total === 0 && definition.pieces.count > 1)
      return this.#deed(this.seat, words.deeds.couldNotMove);
    if (!isWhole) return;
    if (!this.#run && this.#sentences.length === 0) this.#deed(this.seat, words.deeds.passed);
    else if (groups.every(({ type }) => type === 'rolls')) this.#say(words.story.nothing);
  }

  tell(event: EventGroup): void {
    const { definition, words, names } = this.#setting;
    const { deeds, story } = words;
    const { seat } = event;
    if (event.type === 'landed' || event.type === 'drew' || event.type === 'chose')
      this.#isExplained = event.type !== 'landed';
    this.#hasAnotherDecided ||= seat !== this.seat && ['chose', 'pickedNumber', 'played'].includes(event.type);
    this.#isIdle = event.type === 'landed' || (this.#isIdle && ANNOUNCEMENTS.has(event.type));
    const player = this.#name(seat);
    const object = (id: string): { label: string } => ({ label: nounIn(definition.objects.get(id)!, words) });
    const exclaimed = (thing: { label: string }): string => story.met({ label: capitalised(labelOf(thing)) });
    switch (event.type) {
      case 'rolls': {
        const rolls = event.rolls.map((roll) => rollOf(roll, definition));
        return this.#deed(seat, rolls.length > 1 ? deeds.rolledInTurn({ rolls }) : deeds.rolled({ roll: rolls[0]! }));
      }
      case 'keeps':
        return this.#tellKeeps(event);
      case 'captures': {
        const deed = deeds.captured({ player, count: event.count });
        // A capture belongs in one sentence with the move that made it, even in a full one.
        if (this.#deedsOf(event.other) === MOST_DEEDS) return void this.#run!.deeds.push(deed);
        return this.#deed(event.other, deed);
      }
      case 'disowned':
        return this.#say(
          story.disowned({ player, squares: event.squares.map((each) => titleOf(each, this.#setting)) }),
        );
      case 'deal':
        return this.#tellDeal(event);
      case 'moved':
        this.#tellMove(event);
        return event.blockade && this.#say(story.blockade);
      case 'swap':
        return this.#tellSwap(event.moves);
      case 'sweep':
        return this.#tellSweep(event);
      case 'refused':
        return this.#tellRefusal(event);
      case 'unmet':
        // A piece that was put somewhere has made no move, but does not look it.
        if (this.#square !== undefined && !this.#isIdle) return;
        return this.#say(...unmetSentences(event, this.#isIdle, this.#setting));
      case 'passed': {
        const label = definition.details.get(event.square)?.label ?? definition.squares.get(event.kind)!.label;
        const deed = event.square === this.#square ? deeds.reached : deeds.wentPast;
        return this.#deed(
          seat,
          deed({ label: printable(label), square: squareName(event.square, this.#setting.board, words) }),
        );
      }
      case 'lapped':
        return this.#deed(seat, deeds.lapped);
      case 'square': {
        const kind = definition.squares.get(event.kind)!;
        const isNamed = definition.details.get(event.square)?.label !== undefined;
        const matters = !isNamed && (kind.points !== 0 || kind.do.length > 0 || kind.stop);
        return this.#quote(event.text ?? (matters ? exclaimed(kind) : ''));
      }
      case 'took':
        this.#deed(seat, deeds.took(object(event.object)));
        return this.#quote(event.text ?? '');
      case 'left':
        return this.#deed(seat, deeds.left(object(event.object)));
      case 'met':
        return this.#quote(event.text ?? exclaimed(object(event.object)));
      case 'snake':
      case 'ladder':
        this.#jump = event;
        return this.#say(jumpWords(definition, words)[event.type].met);
      case 'removed':
        return this.#say(jumpWords(definition, words)[event.jump].removed);
      case 'changed':
        return this.#tellChange(event);
      case 'paid':
        return this.#tellPayment(event);
      case 'squareChanged':
        return this.#tellSquareChange(event);
      case 'answered':
        return this.#say(verdictOf(event, this.#setting));
      case 'narrowed':
        return this.#say(...narrowedSentences(event, this.#setting));
      // What is done with the piece says which it was.
      case 'pickedPiece':
        return event.piece ? undefined : this.#deed(seat, deeds.passed);
      case 'pickedSquare':
        if (event.square === null) return;
        return this.#deed(seat, deeds.pickedSquare({ square: titleOf(event.square, this.#setting) }));
      case 'gained':
      case 'spent':
        if (event.count > 0) this.#deed(seat, deeds[event.type]({ ...object(event.object), count: event.count }));
        return;
      case 'skips': {
        const { turns, node } = event;
        if (turns !== 'forever' && turns <= 0) return;
        const loss = turns === 'forever' ? story.stuck({ player }) : story.mustMiss({ player, count: turns });
        return this.#say(loss, ...(this.#isExplained ? [] : ruleBehind(node, this.#setting)));
      }
      case 'released':
      case 'again':
        return this.#say(story[event.type]({ player }));
      case 'out':
        return this.#endsForAll(definition.win.out) ? undefined : this.#say(story.out({ player }));
      case 'reshuffled':
        return this.#say(story.reshuffled);
      case 'drew': {
        const card = cardOf(event.deck, event.card, this.#setting);
        const { answer } = card;
        if (answer !== undefined && event.isRepeated) return this.#deed(seat, deeds.sameQuestion);
        const text = cardText(event.text ?? plainCardName(card, this.#setting), answer !== undefined, this.#setting);
        return this.#deed(seat, deeds.drew({ text: unstopped(text) }));
      }
      case 'played': {
        const text = event.text ?? plainCardName(cardOf(event.deck, event.card, this.#setting), this.#setting);
        return this.#deed(seat, deeds.played({ text: unstopped(printable(text)) }));
      }
      case 'pickedNumber':
        this.#deed(seat, this.#numberDeed(event));
        // The same player may be asked next, and "passed and bid 40" would puzzle.
        return event.number === null ? this.#endRun() : undefined;
      case 'dealing':
        return this.#tellDealing(event.dealt);
      case 'discarded':
        return this.#deed(seat, deeds.discarded(cardsOf(event.deck, event.cards, true, this.#setting)));
      case 'gave': {
        const cards = cardsOf(event.deck, [event.card], false, this.#setting);
        return this.#deed(seat, deeds.gave({ ...cards, player: this.#name(event.to) }));
      }
      case 'playedNone':
        return this.#deed(seat, event.asked ? deeds.playedNone : deeds.couldNotPlay);
      case 'received':
      case 'handedIn':
        return;
      case 'chose':
        return this.#deed(seat, deeds.chose({ label: unstopped(printable(event.label)) }));
      case 'picked':
        return this.#deed(seat, deeds.picked({ player: this.#name(event.opponent) }));
      case 'said':
      case 'detail':
        return this.#quote(event.text);
      case 'bumped':
        return this.#deed(event.other, deeds.bumped({ player, to: this.#place(event.to) }));
      case 'swapped':
        if (definition.pieces.count > 1) return this.#say(story.pieceSwapped({ player, to: this.#place(event.to) }));
        return this.#say(story.swapped({ player, other: this.#name(event.other), to: this.#place(event.to) }));
      case 'returned':
        this.#jump = undefined;
        this.#say(story.occupied({ player: this.#name(event.other) }));
        return this.#deed(seat, deeds.wentBack({ to: this.#place(event.to) }));
      case 'finished': {
        if (this.#endsForAll(definition.win.goal)) return;
        const isRace = names.length > 1 && definition.teams !== 1 && !sharesFirstPlace(definition);
        return this.#say(story[isRace ? 'finished' : 'finishedAlone']({ player, place: event.place }));
      }
      case 'landed':
        return;
    }
  }

  /** The ending tells it once, for all who play together. */
  #endsForAll(test: Expression | undefined): boolean {
    return this.#setting.definition.teams === 1 && test !== undefined && isCommon(test);
  }

  #tellMove(event: EventOf<'moved'>): void {
    const { seat, by, from, to, fromStep = from, toStep = to, steps, bounced } = event;
    const { definition, board, words } = this.#setting;
    const several = definition.pieces.count > 1;
    const hasHome = several || definition.routes.length > 0;
    const { deeds, story } = words;
    const isMover = seat === this.seat;
    const goesOn = isMover && this.#square === from && !(several && by === 'move');
    const jump = by === 'snake' || by === 'ladder' || (isMover && this.#jump?.from === from && this.#jump.to === to);
    if (isMover) {
      this.#origin ??= from;
      this.#square = to;
      this.#jump = undefined;
    }
    const way = {
      ...(!goesOn && { from: this.#place(from) }),
      to: this.#place(to),
      pieces: several ? (event.pieces ?? 1) : undefined,
      branches: event.branches?.map(printable).map(unstopped),
    };
    if (jump) return this.#say(to < from ? story.down(way) : story.up(way));
    if (hasHome && event.home && fromStep !== toStep) return this.#deed(seat, deeds.cameHome(way));
    if (hasHome && bounced) return this.#deed(seat, deeds.bouncedHome(way));
    if (several && from === 0 && to !== 0) return this.#deed(seat, deeds.entered(way));
    if (bounced) return this.#deed(seat, deeds.moved({ ...way, to: this.#place(board.last) }), deeds.bounced(way));
    if (fromStep === toStep)
      return this.#deed(seat, by === 'move' && steps > 0 ? deeds.cameRound(way) : deeds.stayed(way));
    const backwards = by === 'move' ? steps < 0 : toStep < fromStep || (goesOn && to === this.#origin);
    this.#deed(seat, backwards ? deeds.wentBack(way) : deeds.moved(way));
  }

  #tellSwap(moves: readonly EventOf<'moved'>[]): void {
    const [own, other] = moves[1]!.seat === this.seat ? [moves[1]!, moves[0]!] : [moves[0]!, moves[1]!];
    if (own.seat === this.seat) this.#square = own.to;
    const places = { from: this.#place(own.from), to: this.#place(own.to) };
    this.#say(
      this.#setting.words.story.changePlaces({
        player: this.#name(own.seat),
        other: this.#name(other.seat),
        ...places,
      }),
    );
  }

  #tellSweep({ swept, move }: Sweep): void {
    const { story } = this.#setting.words;
    const count = (seat: number): number => swept.filter((each) => each === seat).length;
    const list = [...new Set(swept)].map((seat) => story.piecesOf({ player: this.#name(seat), count: count(seat) }));
    if (!move) return this.#say(story.swept({ player: this.#name(this.seat), list }));
    if (move.seat === this.seat) this.#square = move.to;
    this.#say(story.slid({ player: this.#name(move.seat), to: this.#place(move.to), list }));
  }

  #tellChange({ seat, id, shared, from, to }: EventOf<'changed'>): void {
    const { definition, words } = this.#setting;
    const stat = (shared ? definition.shared : definition.stats).get(id)!;
    if (stat.hidden) return;
    const change = { label: labelOf(stat), by: to - from, now: to };
    // What happens between turns happens to each player, and is nobody's own turn.
    const mayBeBetweenTurns = definition.on.start.length + definition.on.round.length > 0;
    if (!shared && (seat !== this.seat || mayBeBetweenTurns || this.#hasAnotherDecided))
      return this.#say(words.story.changedFor({ ...change, player: this.#name(seat) }));
    // A pot that is emptied has mostly gone to somebody, and a minus would read as a loss.
    const message = shared && to === 0 ? words.story.emptied : words.story.changed;
    this.#say(message({ ...change, label: capitalised(change.label) }));
  }

  #numberDeed({ node, number, label }: EventOf<'pickedNumber'>): string {
    const { definition, words } = this.#setting;
    const { deeds } = words;
    if (number === null) return deeds.passed;
    const sense = senseOfNumber(
      allEffects(definition).find((effect) => effect.node === node),
      definition,
    );
    if (sense) return deeds[sense === 'bid' ? 'bid' : 'offered']({ count: number });
    return label === undefined
      ? deeds.choseNumber({ count: number })
      : deeds.chose({ label: unstopped(printable(label)) });
  }

  #tellDealing(dealt: readonly EventOf<'dealt'>[]): void {
    const { deeds, story } = this.#setting.words;
    const shares = [...new Set(dealt.map(({ seat }) => seat))].map((seat) => {
      const own = dealt.filter((each) => each.seat === seat);
      const names = own.flatMap(({ deck, card }) => cardsOf(deck, [card], false, this.#setting).names);
      return { seat, count: own.length, names: names.length === own.length && own.length <= MOST_NAMED ? names : [] };
    });
    const { count } = shares[0]!;
    if (shares.length > 1 && shares.every((share) => share.count === count && share.names.length === 0))
      return this.#say(story.dealtEach({ players: shares.map(({ seat }) => this.#name(seat)), count }));
    for (const share of shares) this.#deed(share.seat, deeds.dealt(share));
  }

  #tellKeeps({ seat, amounts, rolled }: Keeps): void {
    const { deeds } = this.#setting.words;
    // A list of throws does not trail at the end of a full sentence, but begins the next.
    if (rolled && this.#deedsOf(seat) === MOST_DEEDS - 1 && amounts.length > 1) this.#endRun();
    this.#deed(seat, deeds[rolled ? 'rolledAndKept' : 'kept']({ amounts }));
  }

  #tellRefusal(event: EventOf<'refused'>): void {
    const { seat, rule, rules = [rule], square, kept } = event;
    const { definition, words } = this.#setting;
    const { deeds, story } = words;
    if (rule === 'declined') return this.#deed(seat, deeds.declined);
    if (definition.pieces.count === 1 && rules.length === 1 && !kept) {
      if (rule === 'enter') {
        this.#deed(seat, deeds.couldNotStart);
        return this.#say(...enterRule(this.#setting));
      }
      if (rule === 'overshoot') {
        this.#say(story.tooFar);
        return this.#deed(seat, deeds.stayed({ to: this.#place(square) }));
      }
    }
    this.#say(...refusalSentences(event, this.#setting));
  }

  #tellPayment({ seat, id, amount, to }: EventOf<'paid'>): void {
    const { definition, words } = this.#setting;
    const stat = definition.stats.get(id)!;
    if (!stat.hidden) this.#say(words.story.pays({ ...this.#parties(seat, to), label: labelOf(stat), count: amount }));
  }

  #tellSquareChange({ square, id, from, to }: EventOf<'squareChanged'>): void {
    const { definition, words } = this.#setting;
    const title = titleOf(square, this.#setting);
    if (id === 'owner') return this.#say(words.story.owns({ ...this.#parties(to, from), square: title }));
    const stat = definition.squareStats.get(id)!;
    if (!stat.hidden) this.#say(words.story.changedOn({ label: labelOf(stat), by: to - from, now: to, square: title }));
  }

  #tellDeal(deal: Deal): void {
    if (!isPurchase(deal)) return deal.events.forEach((event) => this.tell(event));
    const cost = deal.cost.map(({ stat, count }) => ({ label: labelOf(stat), count }));
    const square = titleOf(deal.square, this.#setting);
    this.#say(this.#setting.words.story.buys({ ...this.#parties(deal.seat, deal.other), square, cost }));
  }

  #parties(seat: number, other: number | null): { player: string; other: string | undefined } {
    return { player: this.#name(seat), other: other ? this.#name(other) : undefined };
  }

  /** How many deeds of this player wait for their sentence. */
  #deedsOf(seat: number): number {
    return this.#run?.seat === seat ? this.#run.deeds.length : 0;
  }

  #deed(seat: number, ...deeds: string[]): void {
    if (this.#run?.seat !== seat || this.#run.deeds.length + deeds.length > MOST_DEEDS) this.#endRun();
    this.#run ??= { seat, deeds: [] };
    this.#run.deeds.push(...deeds);
  }

  #endRun(): void {
    const run = this.#run;
    if (run) this.#sentences.push(this.#setting.words.deeds.sentence({ ...run, player: this.#name(run.seat) }));
    this.#run = undefined;
  }

  #say(...sentences: string[]): void {
    this.#endRun();
    this.#sentences.push(...sentences);
  }

  /** An author's text, which may be blank. */
  #quote(written: string): void {
    const text = printable(written).trim();
    this.#isExplained ||= text !== '';
    if (text !== '') this.#say(this.#setting.words.story.said({ text }));
  }

  #name(seat: number): string {
    return nameOf(seat, this.#setting);
  }

  #place(square: number): SquareName {
    return placeOf(square, this.#setting);
  }
}

function unstopped(text: string): string {
  return text.trim().replace(/(?<!\.)\.$/, '');
}
