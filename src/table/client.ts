// The untrusted side of a table. A client has only what its views have brought: it builds the scene and the narration
// from their events, in its own language, and sends inputs back. Views and inputs are plain JSON, so it works the same
// whether its host is in this process or at the end of a line.

import { boardFromJson } from '../file/layout/from-json.js';
import type { GameEvent } from '../file/model/event.js';
import type { Image } from '../file/model/image.js';
import type { Setting } from '../telling/prose/narration/setting.js';
import type { Leaflet } from '../telling/prose/rules/leaflet.js';
import { rulesOf } from '../telling/prose/rules/rules-of.js';
import { english, type Words } from '../words/catalogue.js';
import type { Host } from './host.js';
import type { Input, Outcome } from './input.js';
import type { LogEntry } from './log.js';
import { definitionOfCopy } from './public-copy.js';
import type { ToldGame } from './scene.js';
import { Narrator } from './narrator.js';
import type { TableSetUp, View, Who } from './view.js';

/** Its outcome comes after the view of what the input did. */
export type Send = (input: Input) => Promise<Outcome>;

/** What a view says of the present. */
type TableState = Omit<View, 'since' | 'setUp' | 'entries' | 'translations' | 'cardImages'>;

export interface ClientOptions extends Pick<Setting, 'showsLines'> {
  readonly words?: Words | undefined;
  /** Its face takes time to act things out, while others play on. Views then wait their turn, or are skipped. */
  readonly lags?: boolean | undefined;
}

/** A face that has more entries than this still to show goes straight to the present. */
const MOST_BEHIND = 12;

/** A client in the host's own process. */
export function connect(host: Host, who: Who, options: ClientOptions = {}): Client {
  const viewFrom = (cursor: number): View => host.view(who, cursor, options.words?.tag);
  const client = new Client(viewFrom(0), (input) => new Promise((resolve) => resolve(host.take(who, input))), options);
  host.listen(() => client.receive(viewFrom(client.number)));
  return client;
}

export class Client {
  readonly setUp: TableSetUp;
  /** The public copy, in the file's own words. */
  readonly game: ToldGame;
  readonly #options: ClientOptions;
  readonly #translations = new Map<string, string>();
  readonly #cardImages = new Map<string, Image>();
  #state!: TableState;
  #narrator: Narrator;
  #notices: string[] = [];
  #restart: LogEntry['restart'];
  #rightPlaces: readonly number[] | undefined;
  /** With `lags`: the game so far, to tell it anew, and the views that have come while the face is busy. */
  #events: GameEvent[] = [];
  #held: View[] | undefined;
  #hasLeft = false;
  #waitingForClosure: (() => void)[] = [];

  /** `first` is a view that was read with no cursor. */
  constructor(
    first: View,
    readonly send: Send,
    options: ClientOptions = {},
  ) {
    this.setUp = first.setUp!;
    const { file, board, players } = this.setUp;
    const definition = definitionOfCopy(file);
    this.game = { definition, startingBoard: boardFromJson(definition, board), players };
    this.#options = options;
    this.#narrator = this.#newNarrator();
    this.#apply(first, 0);
    this.#restart = undefined;
  }

  get state(): TableState {
    return this.#state;
  }

  /** Its cursor in the log, and the number of the open question. */
  get number(): number {
    return this.#state.number;
  }

  /** It has heard all that has happened. A restart brings a new one. */
  get narrator(): Narrator {
    return this.#narrator;
  }

  get setting(): Setting {
    return this.#narrator.setting;
  }

  get rules(): Leaflet {
    return rulesOf(this.game.definition, { board: this.game.startingBoard }, this.setting.words);
  }

  /** If the last entry answered a quiz's question by a pick, the places of the right answers. */
  get rightPlaces(): readonly number[] | undefined {
    return this.#rightPlaces;
  }

  get hasLeft(): boolean {
    return this.#hasLeft;
  }

  /**
   * A view that comes twice, late, or after one that was lost changes nothing: read again from `number`.
   * With `isOldNews`, as after a break in the line, a face that lags does not act it out.
   */
  receive(view: View, isOldNews = false): void {
    const views = [...(this.#held?.splice(0) ?? []), view];
    const entries = views.flatMap((each) => each.entries);
    // A question for all may have a clock, so it waits for no animation.
    const { question } = view.waiting;
    const isUrgent = entries.length > 0 && question?.form === 'answers' && question.isForAll === true;
    const skips =
      isOldNews || entries.length > MOST_BEHIND || (isUrgent && (this.#held !== undefined || views.length > 1));
    if (this.#held && !skips && !entries.some(({ restart }) => restart)) return void this.#held.push(...views);
    views.forEach((each) => this.#take(each));
    if (!skips || !this.#options.lags) return;
    [this.#narrator, this.#restart] = [this.#newNarrator(), this.#restart ?? 'catchUp'];
    this.#narrator.hear(this.#events);
  }

  /** For as long as this takes, a client that lags holds new views back. */
  async whileShowing(show: () => Promise<void> | void): Promise<void> {
    if (this.#options.lags) this.#held = [];
    try {
      await show();
    } finally {
      for (const view of this.#held ?? []) this.#take(view);
      this.#held = undefined;
    }
  }

  /** Whether an input with this number is still worth sending. */
  isOpen(number: number): boolean {
    return number === this.number && !this.#hasLeft;
  }

  /** Or until it is put to somebody else. */
  async whenClosed(number: number): Promise<void> {
    if (this.isOpen(number)) await new Promise<void>((resolve) => this.#waitingForClosure.push(resolve));
  }

  /** Ends the loop, and every wait in it. */
  leave(): void {
    this.#hasLeft = true;
    this.#wake();
  }

  /** What saving has had to say since the last call. */
  takeNotices(): string[] {
    return this.#notices.splice(0);
  }

  /** Why the game has been told anew since the last call, if it has. */
  takeRestart(): LogEntry['restart'] {
    const restart = this.#restart;
    this.#restart = undefined;
    return restart;
  }

  #take(view: View): void {
    const { number, waiting } = this.#state;
    if (view.since > number || view.number < number) return;
    this.#apply(view, number);
    const isSameStep = view.waiting.for === waiting.for && view.waiting.question?.seat === waiting.question?.seat;
    if (view.number > number || !isSameStep) this.#wake();
  }

  #apply({ entries, translations, cardImages = {}, ...view }: View, cursor: number): void {
    for (const [node, image] of Object.entries(cardImages)) this.#cardImages.set(node, image);
    for (const [text, translation] of translations) this.#translations.set(text, translation);
    for (const { restart, events, rightPlaces, notice } of entries.filter(({ number }) => number > cursor)) {
      if (restart) [this.#narrator, this.#restart, this.#events] = [this.#newNarrator(), restart, []];
      if (this.#options.lags) for (const event of events) this.#events.push(event);
      this.#narrator.hear(events);
      this.#rightPlaces = rightPlaces;
      const { saving } = this.setting.words;
      if (notice) this.#notices.push(notice.isFailure ? saving.playOn({ failure: notice.text }) : notice.text);
    }
    this.#state = view;
  }

  #newNarrator(): Narrator {
    const { words = english, showsLines } = this.#options;
    return new Narrator(this.game, words, this.setUp.teams, {
      showsLines,
      translations: this.#translations,
      cardImages: this.#cardImages,
    });
  }

  #wake(): void {
    for (const resolve of this.#waitingForClosure.splice(0)) resolve();
  }
}
