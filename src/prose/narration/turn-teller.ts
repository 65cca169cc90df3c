import { printable } from '../../base/printable.js';
import type { GameEvent } from '../../model/event.js';
import { isBuiltin, type Expression } from '../../model/expression.js';
import { fold, numberIn } from '../../model/fold.js';
import { isCommon, sharesFirstPlace } from '../../model/traits.js';
import type { SquareName } from '../../words/en/play.js';
import { capitalised, inWords } from '../../words/english.js';
import { cardText, labelOf, nameOf, placeOf, squareName, titleOf, verdictOf, type Setting } from './setting.js';

export type TurnEvent = Exclude<GameEvent, { type: 'turn' | 'missed' | 'over' | 'unfinished' }>;
type EventOf<Type extends TurnEvent['type']> = TurnEvent & { readonly type: Type };

/** What was last told, where the next event may add to it rather than follow it. */
type Open =
  | { readonly kind: 'roll'; readonly rolls: readonly string[]; readonly earlier: readonly number[] }
  | { readonly kind: 'chose' }
  | { readonly kind: 'kept'; readonly amounts: readonly number[]; readonly rolled: boolean }
  | { readonly kind: 'capture'; readonly victim: number; readonly count: number }
  | { readonly kind: 'disowned'; readonly owner: number; readonly squares: readonly string[] }
  | Deal;

/** The two halves of a purchase, which a file may write in either order. */
interface Deal {
  readonly kind: 'deal';
  readonly seat: number;
  readonly cost: readonly { readonly label: string; readonly count: number }[];
  /** Who was paid, or who owned the square; 0 for nobody. */
  readonly other: number;
  readonly square?: number | undefined;
  /** How many sentences there were before it. */
  readonly since: number;
  /** The last of them, without the choice that led here: a purchase tells that itself. */
  readonly unchosen?: Streak | undefined;
}

/** One player's deeds run together: "Ann rolled 4 and moved from 8 to 12." */
interface Streak {
  readonly seat: number;
  readonly deeds: string[];
}

const MOST_DEEDS = 3;

/** Tells the events of one turn, each in the light of those before it. */
export class TurnTeller {
  readonly #sentences: string[] = [];
  #run: Streak | undefined;
  readonly #setting: Setting;
  /** Where the mover's piece was last said to be. */
  #square: number | undefined;
  /** Where its first move began. */
  #origin: number | undefined;
  /** The snake or ladder that the mover has met and not yet followed. */
  #jump: EventOf<'snake' | 'ladder'> | undefined;
  #open: Open | undefined;
  /** The mover rolled 0, and nothing has come of it. */
  #blank = false;
  /** Something has come of the turn, besides a roll. */
  #eventful = false;

  /** `isWhole`: the events are those of a turn from its beginning, not a part of one or what happens between two. */
  constructor(
    readonly seat: number,
    setting: Setting,
    readonly isWhole = true,
  ) {
    this.#setting = setting;
  }

  /** `complete`: the turn is known to have ended. */
  sentences(complete: boolean): readonly string[] {
    const { deeds } = this.#setting.words;
    if (complete && this.#jump) this.#deed(this.seat, deeds.stayed({ to: this.#place(this.#jump.from) }));
    if (complete && this.#blank) this.#deed(this.seat, deeds.couldNotMove);
    if (complete && this.isWhole && !this.#run && this.#sentences.length === 0) this.#deed(this.seat, deeds.passed);
    else if (complete && this.isWhole && !this.#eventful && !this.#blank && this.#open?.kind === 'roll')
      this.#say(this.#setting.words.story.nothing);
    this.#endRun();
    return this.#sentences;
  }

  tell(event: TurnEvent): void {
    const { definition, words, names } = this.#setting;
    const { deeds, story } = words;
    const { seat } = event;
    const player = this.#name(seat);
    const object = (id: string): { label: string } => ({ label: labelOf(definition.objects.get(id)!) });
    const exclaimed = (thing: { label: string }): string => story.met({ label: capitalised(labelOf(thing)) });
    if ('asked' in event && !event.asked) return;
    this.#eventful ||= event.type !== 'rolled';
    const open = this.#open;
    this.#open = undefined;
    this.#blank = event.type === 'rolled' && event.total === 0 && definition.pieces.count > 1;
    switch (event.type) {
      case 'rolled':
        return this.#tellRoll(event, open);
      case 'kept':
        return this.#tellKept(event, open);
      case 'moved':
        this.#tellMove(event);
        return event.blockade && this.#say(story.blockade);
      case 'refused':
        return this.#tellRefusal(event);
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
        return this.#say(story[event.type]);
      case 'removed':
        return this.#say(story[`${event.jump}Removed`]);
      case 'changed':
        return this.#tellChange(event, open);
      case 'paid':
        return this.#tellPayment(event, open);
      case 'squareChanged':
        return event.id === 'owner' ? this.#tellOwner(event, open) : this.#tellSquareChange(event);
      case 'answered':
        return this.#say(verdictOf(event, this.#setting));
      case 'pickedSquare':
        if (event.square === null) return;
        return this.#deed(seat, deeds.pickedSquare({ square: titleOf(event.square, this.#setting) }));
      case 'gained':
      case 'spent':
        if (event.count > 0) this.#deed(seat, deeds[event.type]({ ...object(event.object), count: event.count }));
        return;
      case 'skips':
        if (event.turns === 'forever') return this.#say(story.stuck({ player }));
        return event.turns > 0 ? this.#say(story.mustMiss({ player, count: event.turns })) : undefined;
      case 'released':
      case 'again':
        return this.#say(story[event.type]({ player }));
      case 'out':
        return this.#endsForAll(definition.win.out) ? undefined : this.#say(story.out({ player }));
      case 'reshuffled':
        return this.#say(story.reshuffled);
      case 'drew': {
        const { answer } = definition.decks.get(event.deck)!.cards.find(({ id }) => id === event.card)!;
        const text = cardText(event.text ?? inWords(event.card), answer !== undefined, this.#setting);
        return this.#deed(seat, deeds.drew({ text: unstopped(text) }));
      }
      case 'chose':
        this.#open = { kind: 'chose' };
        return this.#deed(seat, deeds.chose({ label: unstopped(printable(event.label)) }));
      case 'picked':
        return this.#deed(seat, deeds.picked({ player: this.#name(event.opponent) }));
      case 'said':
      case 'detail':
        return this.#quote(event.text);
      case 'bumped':
        if (definition.pieces.count > 1) return this.#tellCapture(event, open);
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

  #tellRoll(event: EventOf<'rolled'>, open: Open | undefined): void {
    const { deeds } = this.#setting.words;
    const earlier = open?.kind === 'kept' && open.rolled && this.#run!.deeds.length < MOST_DEEDS ? open.amounts : [];
    const rolls = [...(open?.kind === 'roll' && open.rolls.length < MOST_DEEDS ? open.rolls : []), rollOf(event)];
    if (rolls.length > 1) this.#run!.deeds.pop();
    this.#deed(event.seat, rolls.length > 1 ? deeds.rolledInTurn({ rolls }) : deeds.rolled({ roll: rolls[0]! }));
    this.#open = { kind: 'roll', rolls, earlier };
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

  #tellChange({ seat, id, shared, from, to }: EventOf<'changed'>, open: Open | undefined): void {
    const { definition, words } = this.#setting;
    const stat = (shared ? definition.shared : definition.stats).get(id)!;
    if (stat.hidden) return;
    const change = { label: labelOf(stat), by: to - from, now: to };
    if (!shared && to < from && this.#deal({ seat, cost: [{ label: change.label, count: from - to }], other: 0 }, open))
      return;
    // What happens between turns happens to each player, and is nobody's own turn.
    const mayBeBetweenTurns = definition.on.start.length + definition.on.round.length > 0;
    if (!shared && (seat !== this.seat || mayBeBetweenTurns))
      return this.#say(words.story.changedFor({ ...change, player: this.#name(seat) }));
    // A pot that is emptied has mostly gone to somebody, and a minus would read as a loss.
    const message = shared && to === 0 ? words.story.emptied : words.story.changed;
    this.#say(message({ ...change, label: capitalised(change.label) }));
  }

  #tellKept({ seat, amount }: EventOf<'kept'>, open: Open | undefined): void {
    const { deeds } = this.#setting.words;
    const rolled = open?.kind === 'roll' && open.rolls.join() === `${amount}`;
    const earlier = rolled ? open.earlier : open?.kind === 'kept' && !open.rolled ? open.amounts : [];
    this.#run?.deeds.splice(this.#run.deeds.length - Number(rolled) - Number(earlier.length > 0));
    const amounts = [...earlier, amount];
    this.#deed(seat, (rolled ? deeds.rolledAndKept : deeds.kept)({ amounts }));
    this.#open = { kind: 'kept', amounts, rolled };
  }

  #tellRefusal({ seat, rule, rules = [rule], square, steps }: EventOf<'refused'>): void {
    const { definition, words } = this.#setting;
    const { deeds, story, refusals } = words;
    if (rule === 'declined') return this.#deed(seat, deeds.declined);
    if (definition.pieces.count === 1 && rules.length === 1) {
      if (rule === 'enter') return this.#deed(seat, deeds.couldNotStart);
      if (rule === 'overshoot') {
        this.#say(story.tooFar);
        return this.#deed(seat, deeds.stayed({ to: this.#place(square) }));
      }
    }
    const values = { player: this.#name(seat), count: steps, rolls: rollsIn(definition.rules.enter) };
    this.#say(story.noMove({ reasons: rules.flatMap((each) => (each === 'declined' ? [] : refusals[each](values))) }));
  }

  #tellCapture({ seat, other, pieces = 1 }: EventOf<'bumped'>, open: Open | undefined): void {
    const earlier = open?.kind === 'capture' && open.victim === seat ? open.count : 0;
    if (earlier > 0) this.#run!.deeds.pop();
    const count = earlier + pieces;
    const deed = this.#setting.words.deeds.captured({ player: this.#name(seat), count });
    // A capture belongs in one sentence with the move that made it.
    if (this.#run?.seat === other && this.#run.deeds.length <= MOST_DEEDS) this.#run.deeds.push(deed);
    else this.#deed(other, deed);
    this.#open = { kind: 'capture', victim: seat, count };
  }

  #tellPayment({ seat, id, amount, to }: EventOf<'paid'>, open: Open | undefined): void {
    const { definition, words } = this.#setting;
    const stat = definition.stats.get(id)!;
    if (stat.hidden) return;
    const sum = { label: labelOf(stat), count: amount };
    if (this.#deal({ seat, cost: [sum], other: to ?? 0 }, open)) return;
    this.#say(words.story.pays({ ...sum, player: this.#name(seat), other: to ? this.#name(to) : undefined }));
  }

  #tellOwner({ square, from, to }: EventOf<'squareChanged'>, open: Open | undefined): void {
    const { story } = this.#setting.words;
    const title = titleOf(square, this.#setting);
    if (to === 0) {
      const earlier = open?.kind === 'disowned' && open.owner === from ? open.squares : [];
      if (earlier.length > 0) this.#sentences.pop();
      this.#open = { kind: 'disowned', owner: from, squares: [...earlier, title] };
      return this.#say(story.disowned({ player: this.#name(from), squares: this.#open.squares }));
    }
    if (this.#deal({ seat: to, cost: [], other: from, square }, open)) return;
    this.#say(story.owns({ player: this.#name(to), square: title, other: from ? this.#name(from) : undefined }));
  }

  #tellSquareChange({ square, id, from, to }: EventOf<'squareChanged'>): void {
    const { definition, words } = this.#setting;
    const stat = definition.squareStats.get(id)!;
    const change = { label: labelOf(stat), by: to - from, now: to };
    if (!stat.hidden) this.#say(words.story.changedOn({ ...change, square: titleOf(square, this.#setting) }));
  }

  /** Notes half of a purchase. Once both are known, it tells the whole in the place of the halves, and returns true. */
  #deal(half: Omit<Deal, 'kind' | 'since'>, open: Open | undefined): boolean {
    const unchosen =
      open?.kind === 'chose' && this.#run?.seat === half.seat
        ? { seat: half.seat, deeds: this.#run.deeds.slice(0, -1) }
        : undefined;
    this.#endRun();
    const joins =
      open?.kind === 'deal' && open.seat === half.seat && open.other === half.other && !(open.square && half.square);
    const deal: Deal = joins
      ? { ...open, cost: [...open.cost, ...half.cost], square: open.square ?? half.square }
      : { ...half, kind: 'deal', since: this.#sentences.length, unchosen };
    this.#open = deal;
    const { seat, square, other, cost, since } = deal;
    if (square === undefined || cost.length === 0) return false;
    const parties = { player: this.#name(seat), other: other ? this.#name(other) : undefined };
    this.#sentences.length = since - (deal.unchosen ? 1 : 0);
    if (deal.unchosen?.deeds.length) this.#run = deal.unchosen;
    this.#say(this.#setting.words.story.buys({ ...parties, square: titleOf(square, this.#setting), cost }));
    return true;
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

  #say(sentence: string): void {
    this.#endRun();
    this.#sentences.push(sentence);
  }

  /** An author's text, which may be blank. */
  #quote(written: string): void {
    const text = printable(written).trim();
    if (text !== '') this.#say(this.#setting.words.story.said({ text }));
  }

  #name(seat: number): string {
    return nameOf(seat, this.#setting);
  }

  #place(square: number): SquareName {
    return placeOf(square, this.#setting);
  }
}

/** The rolls of `roll == 6` or `roll in [1, 6]`. */
function rollsIn(written: Expression | undefined): number[] | undefined {
  const test = written && fold(written);
  const isEquality = test?.kind === 'compare' && test.operator === '==';
  const [subject, ...list] =
    test?.kind === 'in' ? [test.operand, ...test.list] : isEquality ? [test.left, test.right] : [];
  const rolls = list.map(numberIn);
  return subject && isBuiltin(subject, 'roll') && rolls.every((roll) => roll !== undefined) ? rolls : undefined;
}

function unstopped(text: string): string {
  return text.trim().replace(/(?<!\.)\.$/, '');
}

/** "4", or with its parts where there are several: "7 (3+4)". */
function rollOf({ faces, total }: EventOf<'rolled'>): string {
  const modifier = faces.reduce((rest, face) => rest - face, total);
  // Sticks and shells are written as 4d2-4, and their faces mean nothing to those who throw them.
  if (faces.length > 2 && modifier === -faces.length) return `${total}`;
  const parts = modifier === 0 ? faces : [...faces, modifier];
  if (parts.length < 2) return `${total}`;
  return `${total} (${parts.map((part, index) => (index > 0 && part >= 0 ? `+${part}` : part)).join('')})`;
}
