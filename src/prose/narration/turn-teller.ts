import { printable } from '../../base/printable.js';
import type { GameEvent } from '../../model/event.js';
import type { SquareName } from '../../words/en/play.js';
import { capitalised, inWords } from '../../words/english.js';
import { labelOf, nameOf, squareOf, type Setting } from './setting.js';

export type TurnEvent = Exclude<GameEvent, { type: 'turn' | 'missed' | 'over' | 'unfinished' }>;
type EventOf<Type extends TurnEvent['type']> = TurnEvent & { readonly type: Type };

const MOST_DEEDS = 3;

/** Tells the events of one turn, each in the light of those before it. */
export class TurnTeller {
  readonly #sentences: string[] = [];
  /** One player's deeds run together: "Ann rolled 4 and moved from 8 to 12." */
  #run: { readonly seat: number; readonly deeds: string[] } | undefined;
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
    const { deeds } = this.#setting.words;
    if (complete && this.#jump) this.#deed(this.seat, deeds.stayed({ to: this.#place(this.#jump.from) }));
    if (complete && !this.#run && this.#sentences.length === 0) this.#deed(this.seat, deeds.passed);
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
    switch (event.type) {
      case 'rolled':
        return this.#deed(seat, deeds.rolled({ roll: rollOf(event) }));
      case 'moved':
        return this.#tellMove(event);
      case 'refused':
        if (event.rule === 'enter') return this.#deed(seat, deeds.couldNotStart);
        this.#say(story.tooFar);
        return this.#deed(seat, deeds.stayed({ to: this.#place(event.square) }));
      case 'lapped':
        return this.#deed(seat, deeds.lapped);
      case 'square': {
        const kind = definition.squares.get(event.kind)!;
        const matters = kind.points !== 0 || kind.do.length > 0;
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
        return this.#tellChange(event);
      case 'gained':
      case 'spent':
        if (event.count > 0) this.#deed(seat, deeds[event.type]({ ...object(event.object), count: event.count }));
        return;
      case 'skips':
        if (event.turns === 'forever') return this.#say(story.stuck({ player }));
        return event.turns > 0 ? this.#say(story.mustMiss({ player, count: event.turns })) : undefined;
      case 'released':
      case 'again':
      case 'out':
        return this.#say(story[event.type]({ player }));
      case 'reshuffled':
        return this.#say(story.reshuffled);
      case 'drew':
        return this.#deed(seat, deeds.drew({ text: unstopped(event.text ?? inWords(event.card)) }));
      case 'chose':
        return event.asked ? this.#deed(seat, deeds.chose({ label: unstopped(event.label) })) : undefined;
      case 'picked':
        return event.asked ? this.#deed(seat, deeds.picked({ player: this.#name(event.opponent) })) : undefined;
      case 'said':
        return this.#quote(event.text);
      case 'bumped':
        return this.#deed(event.other, deeds.bumped({ player, to: this.#place(event.to) }));
      case 'swapped':
        return this.#say(story.swapped({ player, other: this.#name(event.other), to: this.#place(event.to) }));
      case 'returned':
        this.#jump = undefined;
        this.#say(story.occupied({ player: this.#name(event.other) }));
        return this.#deed(seat, deeds.wentBack({ to: this.#place(event.to) }));
      case 'finished':
        return this.#say(story[names.length > 1 ? 'finished' : 'finishedAlone']({ player, place: event.place }));
      case 'landed':
        return;
      // UNBUILT: these have no sentence.
      case 'answered':
      case 'detail':
      case 'kept':
      case 'paid':
      case 'passed':
      case 'pickedSquare':
      case 'squareChanged':
        return;
    }
  }

  #tellMove({ seat, by, from, to, steps, bounced }: EventOf<'moved'>): void {
    const { board, words } = this.#setting;
    const { deeds, story } = words;
    const isMover = seat === this.seat;
    const goesOn = isMover && this.#square === from;
    const jump = by === 'snake' || by === 'ladder' || (isMover && this.#jump?.from === from && this.#jump.to === to);
    if (isMover) {
      this.#origin ??= from;
      this.#square = to;
      this.#jump = undefined;
    }
    const way = { ...(!goesOn && { from: this.#place(from) }), to: this.#place(to) };
    if (jump) return this.#say(to < from ? story.down(way) : story.up(way));
    if (bounced) return this.#deed(seat, deeds.moved({ ...way, to: this.#place(board.last) }), deeds.bounced(way));
    if (from === to) return this.#deed(seat, by === 'move' && steps > 0 ? deeds.cameRound(way) : deeds.stayed(way));
    const backwards = by === 'move' ? steps < 0 : to < from || (goesOn && to === this.#origin);
    this.#deed(seat, backwards ? deeds.wentBack(way) : deeds.moved(way));
  }

  #tellChange({ seat, id, shared, from, to }: EventOf<'changed'>): void {
    const { definition, words } = this.#setting;
    const stat = (shared ? definition.shared : definition.stats).get(id)!;
    if (stat.hidden) return;
    const change = { label: labelOf(stat), by: to - from, now: to };
    if (!shared && seat !== this.seat)
      return this.#say(words.story.changedFor({ ...change, player: this.#name(seat) }));
    // A pot that is emptied has mostly gone to somebody, and a minus would read as a loss.
    const message = shared && to === 0 ? words.story.emptied : words.story.changed;
    this.#say(message({ ...change, label: capitalised(change.label) }));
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
    return squareOf(square, this.#setting.board);
  }
}

function unstopped(text: string): string {
  return printable(text)
    .trim()
    .replace(/(?<!\.)\.$/, '');
}

/** "4", or with its parts where there are several: "7 (3+4)". */
function rollOf({ faces, total }: EventOf<'rolled'>): string {
  const modifier = faces.reduce((rest, face) => rest - face, total);
  const parts = modifier === 0 ? faces : [...faces, modifier];
  if (parts.length < 2) return `${total}`;
  return `${total} (${parts.map((part, index) => (index > 0 && part >= 0 ? `+${part}` : part)).join('')})`;
}
