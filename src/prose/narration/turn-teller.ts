import type { GameEvent } from '../../model/event.js';
import { printable } from '../../base/printable.js';
import { amountOf, capitalised, inWords, ordinal, signed } from '../../words/english.js';
import { Sentences } from './sentences.js';
import { nameOf, nounOf, objectNoun, squareName, type Setting } from './setting.js';

export type TurnEvent = Exclude<GameEvent, { type: 'turn' | 'missed' | 'over' | 'unfinished' }>;
type EventOf<Type extends TurnEvent['type']> = TurnEvent & { readonly type: Type };

/** Tells the events of one turn, each in the light of those before it. */
export class TurnTeller {
  readonly #sentences = new Sentences();
  readonly #setting: Setting;
  /** Where the mover's piece was last said to be. */
  #square: number | undefined;
  /** Where its first move began. */
  #origin: number | undefined;
  /** The snake or ladder that the mover has met and not yet followed. */
  #jump: EventOf<'snake' | 'ladder'> | undefined;

  constructor(
    readonly seat: number,
    setting: Setting,
  ) {
    this.#setting = setting;
  }

  /** `complete`: the turn is known to have ended. */
  sentences(complete: boolean): readonly string[] {
    if (complete && this.#jump) this.#deed(this.seat, `stayed on ${this.#place(this.#jump.from)}`);
    if (complete && this.#sentences.all().length === 0) this.#deed(this.seat, 'passed');
    return this.#sentences.all();
  }

  tell(event: TurnEvent): void {
    const { definition } = this.#setting;
    const { seat } = event;
    switch (event.type) {
      case 'rolled':
        return this.#deed(seat, `rolled ${rollOf(event)}`);
      case 'moved':
        return this.#tellMove(event);
      case 'refused':
        if (event.rule === 'enter') return this.#deed(seat, 'could not start yet');
        this.#say('Too far!');
        return this.#deed(seat, `stayed on ${this.#place(event.square)}`);
      case 'lapped':
        return this.#deed(seat, 'completed a lap');
      case 'square': {
        const kind = definition.squares.get(event.kind)!;
        const matters = kind.points !== 0 || kind.do.length > 0;
        return this.#say(event.text ?? (matters ? exclaimed(kind.label) : ''));
      }
      case 'took':
        this.#deed(seat, `picked up the ${objectNoun(event.object, definition)}`);
        return event.text === undefined ? undefined : this.#say(event.text);
      case 'left':
        return this.#deed(seat, `left the ${objectNoun(event.object, definition)}`);
      case 'met':
        return this.#say(event.text ?? exclaimed(definition.objects.get(event.object)!.label));
      case 'snake':
      case 'ladder':
        this.#jump = event;
        return this.#say(`A ${event.type}!`);
      case 'removed':
        return this.#say(`The ${event.jump} is gone for good.`);
      case 'changed':
        return this.#tellChange(event);
      case 'gained':
      case 'spent': {
        const things = amountOf(event.count, objectNoun(event.object, definition));
        return event.count > 0
          ? this.#deed(seat, `${event.type === 'gained' ? 'got' : 'gave up'} ${things}`)
          : undefined;
      }
      case 'skips':
        if (event.turns === 'forever') return this.#say(`${this.#name(seat)} is stuck until set free.`);
        return event.turns > 0
          ? this.#say(`${this.#name(seat)} must miss ${amountOf(event.turns, 'turn')}.`)
          : undefined;
      case 'released':
        return this.#say(`${this.#name(seat)} is free again.`);
      case 'again':
        return this.#say(`${this.#name(seat)} goes again.`);
      case 'reshuffled':
        return this.#say('The cards are shuffled.');
      case 'drew':
        return this.#deed(seat, `drew ${cited(event.text ?? inWords(event.card))}`);
      case 'chose':
        return event.asked ? this.#deed(seat, `chose ${cited(event.label)}`) : undefined;
      case 'picked':
        return event.asked ? this.#deed(seat, `picked ${this.#name(event.opponent)}`) : undefined;
      case 'said':
        return this.#say(event.text);
      case 'bumped':
        return this.#deed(event.other, `bumped ${this.#name(seat)} back to ${this.#place(event.to)}`);
      case 'swapped':
        return this.#say(
          `${this.#name(seat)} swaps with ${this.#name(event.other)} and goes to ${this.#place(event.to)}.`,
        );
      case 'returned':
        this.#jump = undefined;
        this.#say(`${this.#name(event.other)} is already there!`);
        return this.#deed(seat, `went back to ${this.#place(event.to)}`);
      case 'finished':
        return this.#say(
          `${this.#name(seat)} finished${this.#setting.names.length > 1 ? ` ${ordinal(event.place)}` : ''}!`,
        );
      case 'out':
        return this.#say(`${this.#name(seat)} is out!`);
      case 'landed':
        return;
    }
  }

  #tellMove({ seat, by, from, to, steps, bounced }: EventOf<'moved'>): void {
    const there = this.#place(to);
    const isMover = seat === this.seat;
    const goesOn = isMover && this.#square === from;
    const jump = by === 'snake' || by === 'ladder' || (isMover && this.#jump?.from === from && this.#jump.to === to);
    if (isMover) {
      this.#origin ??= from;
      this.#square = to;
      this.#jump = undefined;
    }
    if (jump) return this.#say(`${to < from ? 'Down' : 'Up'} to ${there}.`);
    const source = goesOn ? 'on' : `from ${this.#place(from)}`;
    if (bounced) {
      return this.#deed(
        seat,
        `moved ${source} to ${this.#place(this.#setting.board.last)}`,
        `bounced back to ${there}`,
      );
    }
    if (from === to)
      return this.#deed(seat, by === 'move' && steps > 0 ? `came round to ${there}` : `stayed on ${there}`);
    const returns = goesOn && to === this.#origin;
    const backwards = by === 'move' ? steps < 0 : to < from || returns;
    if (!backwards) return this.#deed(seat, `moved ${source} to ${there}`);
    this.#deed(seat, goesOn ? `went back to ${there}` : `went back ${source} to ${there}`);
  }

  #tellChange({ seat, id, shared, from, to }: EventOf<'changed'>): void {
    const { definition } = this.#setting;
    const stat = (shared ? definition.shared : definition.stats).get(id)!;
    if (stat.hidden) return;
    const subject = shared || seat === this.seat ? capitalised(stat.label) : `${this.#name(seat)}'s ${nounOf(stat)}`;
    // A pot that is emptied has mostly gone to somebody, and a minus would read as a loss.
    if (shared && to === 0) return this.#say(`${subject} back to 0.`);
    this.#say(`${subject} ${signed(to - from)} (now ${to}).`);
  }

  #deed(seat: number, ...deeds: string[]): void {
    this.#sentences.deed(this.#name(seat), ...deeds);
  }

  #say(text: string): void {
    if (text !== '') this.#sentences.say(text);
  }

  #name(seat: number): string {
    return nameOf(seat, this.#setting);
  }

  #place(square: number): string {
    return squareName(square, this.#setting.board);
  }
}

function cited(text: string): string {
  return `"${printable(text)
    .trim()
    .replace(/(?<!\.)\.$/, '')}"`;
}

function exclaimed(label: string): string {
  return `${capitalised(label)}!`;
}

/** "4", or with its parts where there are several: "7 (3+4)". */
function rollOf({ faces, total }: EventOf<'rolled'>): string {
  const modifier = faces.reduce((rest, face) => rest - face, total);
  const parts = modifier === 0 ? faces : [...faces, modifier];
  if (parts.length < 2) return `${total}`;
  return `${total} (${parts.map((part, index) => (index > 0 && part >= 0 ? `+${part}` : part)).join('')})`;
}
