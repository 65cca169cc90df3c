// The page's face of a table. The loop calls its steps, and each gives the components a new `PageState` for every
// moment: a turn is acted out beat by beat, a bot is given time to think, and a question opens only once all has been
// shown and a double press is over. Every wait also ends when its number is closed, as by an undo.

import { BoardwrightError } from '../base/errors.js';
import { narrate } from '../telling/prose/narration/narrate.js';
import { askingOf, type Asking } from '../table/asking.js';
import type { Client } from '../table/client.js';
import { isSecret } from '../table/hands.js';
import type { Host } from '../table/host.js';
import type { Reply } from '../table/input.js';
import { runTable, type Face } from '../table/loop.js';
import { framesOf } from '../table/motion.js';
import { resultOf } from '../table/scene.js';
import type { ToldTurn } from '../table/narrator.js';
import type { ShownQuestion } from '../table/view.js';
import type { Chances } from '../analysis/solve/chances.js';
import { handWords } from '../words/hand.js';
import { nameOf } from '../telling/prose/narration/setting.js';
import { beatsOf, timeToRead, type Action, type Cast, type Show } from './beats.js';
import { Forecaster, JOBS, type TableJobs } from './jobs.js';
import type { Preferences } from './saves.js';
import { DOUBLE_PRESS } from './slips.js';
import { play, type Sound } from './sounds.js';
import { JobWorker, type Spawn } from './worker.js';

/** One turn in the log, in the parts in which it was told. */
export interface Entry {
  readonly seat: number | null;
  readonly parts: readonly string[];
  readonly events?: ToldTurn['events'];
  /** False for what another seat does in a turn that is under way, and for what follows that. */
  readonly opensTurn?: boolean;
}

export type Phase =
  | { readonly kind: 'acting' }
  | ({ readonly kind: 'asking'; readonly number: number; readonly isCurtain?: true } & Asking)
  | { readonly kind: 'thinking'; readonly question: ShownQuestion }
  | {
      readonly kind: 'over';
      readonly result: string;
      readonly figures: readonly string[];
      readonly seats: readonly number[];
      readonly isWin: boolean;
    }
  | { readonly kind: 'stopped' };

/** All that the page draws of a game. It never changes: there is a new one for each moment. */
export interface PageState extends Show {
  readonly phase: Phase;
  readonly action: (Action & { readonly milliseconds: number }) | undefined;
  readonly log: readonly Entry[];
  /** As much of a turn as has been acted out, until the log has it. */
  readonly caption: string;
  readonly notices: readonly string[];
  readonly chances: Chances | undefined;
  /** The seat whose secret cards may be on show. */
  readonly faceUp?: number | undefined;
  /** The place of a pick that is on its way to a room. */
  readonly sent?: number | undefined;
}

/** What the page may ask of its host besides a client's inputs, because it is the table's owner. */
export type OwnHost = Pick<Host, 'record' | 'definition' | 'think'>;

type Press = 'tap' | 'key';

const BEFORE_A_BOT = 650;
const FAST = 0.4;
/** A turn with more events than this is told, but not acted out. */
const MOST_ACTED = 80;

export class PageFace implements Face {
  readonly cast: Cast;
  #view: PageState;
  #preferences: Preferences = { sound: false, chances: false, fast: false };
  #draw: (view: PageState) => void = () => {};
  readonly #bots: JobWorker<TableJobs>;
  readonly #forecaster: Forecaster;
  /** Nothing is waited for: for the rest of this stretch, or to the end of the game. */
  #haste: 'none' | 'stretch' | 'game' = 'none';
  #wake: (() => void) | undefined;
  /** While it lasts no question opens, as the second half of a double press would answer it. */
  #guard: Promise<void> | undefined;
  #pause: { readonly ended: Promise<void>; readonly end: () => void } | undefined;
  /** Hands the loop a reply to the open question. */
  #reply: ((reply: Reply) => void) | undefined;
  /** Whether the reply that has just been given was a real die's face, typed. */
  #given: { readonly isTypedDie: boolean } | undefined;
  /** The last of what has just been shown, in words. */
  #told = '';
  /** Taking back half of a mistyped throw is no news for the log. */
  #isUndoTold = true;
  /** The seat that has this screen to itself. Any other's secret cards are behind a curtain. */
  #ownSeat: number | undefined;

  constructor(
    private readonly client: Client,
    private readonly host: OwnHost | undefined,
    spawn: Spawn | undefined,
  ) {
    const isPerson = (seat: number): boolean => !client.setUp.players[seat - 1]!.bot && !client.state.isWatched;
    this.cast = { setting: client.setting, isPerson };
    this.#bots = new JobWorker(spawn, JOBS);
    this.#forecaster = new Forecaster(spawn, (chances) => this.#update({ chances }));
    // It begins at the present in any case, and a narrator tells the past only once.
    client.takeRestart();
    this.#view = { ...this.#present(), notices: [] };
  }

  get view(): PageState {
    return this.#view;
  }

  /** How many are rolled together; 0 where the program rolls. */
  get realDice(): number {
    return this.client.setUp.realDice ? this.client.setting.definition.dice.count : 0;
  }

  begin(draw: (view: PageState) => void): void {
    this.#draw = draw;
    this.#startGuard();
    void this.#run();
  }

  leave(): void {
    this.client.leave();
    this.#bots.stop();
    this.#forecaster.stop();
  }

  prefer(preferences: Preferences): void {
    const wantsChances = preferences.chances && !this.#preferences.chances;
    this.#preferences = preferences;
    if (!preferences.chances) this.#forecaster.stop();
    if (wantsChances) this.#update({ chances: undefined });
    if (wantsChances && this.#view.phase.kind !== 'acting') this.#weigh();
  }

  belongTo(seat: number | undefined): void {
    this.#ownSeat = seat;
    this.#update({ faceUp: seat });
  }

  /** Shows the cards of the seat that is asked, until it has nothing more to decide. */
  liftCurtain(seat: number): void {
    const { waiting } = this.client.state;
    if (waiting.for === 'you' && waiting.question.seat === seat) this.#update({ faceUp: seat });
  }

  /** Bots wait while the players look at something else. */
  pause(isPaused: boolean): void {
    this.#pause?.end();
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => (end = resolve));
    this.#pause = isPaused ? { ended, end } : undefined;
  }

  /** A person's reply to the question of this number. */
  answer(number: number, reply: Reply, by: Press): void {
    const { phase } = this.#view;
    if (phase.kind !== 'asking' || phase.number !== number || !this.client.isOpen(number)) return;
    this.#given = { isTypedDie: by === 'key' && phase.form === 'realDice' };
    const isSent = !this.host && phase.form === 'answers' && typeof reply === 'number';
    this.#update({ notices: [], sent: this.#view.sent ?? (isSent ? reply : undefined) });
    this.#reply?.(reply);
  }

  /** Ends what is being acted out. It answers nothing. */
  skip(): void {
    const { kind } = this.#view.phase;
    const isSkippable = kind === 'acting' || (kind === 'thinking' && this.client.state.waiting.for === 'program');
    if (!isSkippable || this.#haste !== 'none') return;
    this.#startGuard();
    this.#haste = 'stretch';
    this.#wake?.();
  }

  /** For a game in which no person is left. */
  skipToTheEnd(): void {
    this.#haste = 'game';
    this.#wake?.();
  }

  /** False if the players must first confirm it. */
  async undo(isConfirmed: boolean, { isTold = true } = {}): Promise<boolean> {
    const { client } = this;
    this.#isUndoTold = isTold;
    const { notices } = this.#view;
    const outcome = await client.send({ kind: 'undo', number: client.number, isConfirmed });
    if (outcome === 'nothingToUndo') this.notify(client.setting.words.table.nothingToUndo);
    if (outcome === 'taken') this.notify(...this.#view.notices.filter((notice) => !notices.includes(notice)));
    return outcome !== 'unconfirmed';
  }

  /** In place of the notices that there are. */
  notify(...notices: string[]): void {
    this.#update({ notices });
  }

  startOver(remark: string | undefined): void {
    const view = this.#present();
    this.#haste = 'none';
    this.#update({
      ...view,
      log: remark && this.#isUndoTold ? [...view.log, { seat: null, parts: [remark] }] : view.log,
    });
  }

  async show(number: number): Promise<void> {
    const { question } = this.client.state.waiting;
    const decidesOn = this.client.state.waiting.for === 'you' && question?.seat === this.#view.faceUp;
    if (!decidesOn && this.#view.faceUp !== this.#ownSeat) this.#update({ faceUp: this.#ownSeat });
    const given = this.#given;
    this.#given = undefined;
    // Real dice are given in quick succession: the dice of one roll, and roll after roll where they are typed.
    const die = question?.form === 'realDice' ? question : undefined;
    if (given && die && die.number > 1) return;
    if (given && !(die && given.isTypedDie)) this.#startGuard();
    // In a room, a question stays on the screen from one's own pick to the tally.
    const { phase } = this.#view;
    const stays = !this.host && isForAll(question) && 'question' in phase && isForAll(phase.question);
    await this.#act(number, stays && this.client.state.waiting.for !== 'you');
    this.#endSkip();
    if (this.#haste === 'none' && this.client.isOpen(number)) this.#weigh();
  }

  async ask(number: number, asking: Asking): Promise<Reply | undefined> {
    const { setting } = this.client;
    const { seat } = asking.question;
    if (seat === this.#view.faceUp || !isSecret(asking.question, setting)) return this.#put(number, asking);
    // The curtain stands in for the question, so that no part of the page has its options.
    const [{ passTo, show }, player] = [handWords(setting.words), nameOf(seat, setting)];
    const lifted = await this.#put(number, {
      form: 'reveal',
      question: { kind: 'card', form: 'card', seat },
      isCurtain: true,
      ask: passTo({ player }),
      offers: [{ id: 'show', label: show({ player }) }],
    });
    if (lifted === undefined) return undefined;
    this.liftCurtain(seat);
    this.#startGuard();
    return this.#put(number, asking);
  }

  async #put(number: number, asking: Asking & { readonly isCurtain?: true }): Promise<Reply | undefined> {
    if (!(await this.#outlastGuard(number))) return undefined;
    this.#haste = 'none';
    const reply = new Promise<Reply>((resolve) => (this.#reply = resolve));
    this.#update({ phase: { kind: 'asking', number, ...asking }, sent: undefined });
    return Promise.race([reply, this.client.whenClosed(number).then(() => undefined)]);
  }

  async wait(number: number, question: ShownQuestion): Promise<void> {
    if (question.form === 'tally') await this.#showTally(number, question);
    else await this.#letThink(number, question);
  }

  /** It stays until somebody goes on. */
  async #showTally(number: number, question: ShownQuestion & { readonly form: 'tally' }): Promise<void> {
    const { client } = this;
    if (question.picked !== undefined) this.#sound(question.rightPlaces.includes(question.picked) ? 'right' : 'wrong');
    const offers = [{ id: 'on', label: client.setting.words.page.goOn }];
    const asking = { ...askingOf(question, client.setting), offers };
    while (client.isOpen(number) && client.state.waiting.for === 'program')
      if ((await this.ask(number, asking)) !== undefined) return;
    if (client.isOpen(number)) this.#update({ phase: { kind: 'thinking', question }, sent: undefined });
  }

  async #letThink(number: number, question: ShownQuestion): Promise<void> {
    this.#update({ phase: { kind: 'thinking', question }, sent: undefined });
    if (this.client.state.waiting.for === 'others') return this.#endSkip();
    const time = isMotionReduced() ? timeToRead(this.#told) / 2 : BEFORE_A_BOT;
    const thought = this.host?.think((record) => this.#bots.ask('choose', record));
    await Promise.race([Promise.all([thought, this.#sleep(number, time)]), this.client.whenClosed(number)]);
    while (this.#pause && this.client.isOpen(number)) await this.#pause.ended;
    this.#endSkip();
  }

  async end(number: number): Promise<void> {
    const { seats, isWin } = resultOf(this.#view.scene, this.client.setting.definition);
    const { log, scene } = this.#view;
    const [result = '', ...figures] = scene.ending
      ? narrate([scene.ending], this.client.setting)[0]!.sentences
      : log.at(-1)!.parts;
    if (!(await this.#outlastGuard(number))) return;
    if (this.#told !== '') this.#sound(isWin ? 'win' : 'end');
    this.#update({ phase: { kind: 'over', result, figures, seats, isWin } });
    await this.client.whenClosed(number);
  }

  /** After an error of the game a person may try again. A bot would only fail again, so the table waits for an undo. */
  async #run(): Promise<void> {
    const { client } = this;
    while (!client.hasLeft) {
      try {
        await runTable(client, this);
      } catch (error) {
        if (!(error instanceof BoardwrightError)) throw error;
        this.notify(client.setting.words.page.stopped({ cause: error.message }));
        if (this.#given) continue;
        this.#update({ phase: { kind: 'stopped' } });
        await client.whenClosed(client.number);
      }
    }
  }

  /** The table after all that has happened, with none of it acted out. */
  #present(): Omit<PageState, 'notices'> {
    const { narrator } = this.client;
    const log: Entry[] = [];
    const steps = narrator.scene.players.map((player) => player.steps);
    let show: Show = { scene: narrator.scene, steps, luck: undefined, drawnIn: undefined };
    for (const turn of narrator.turns({ underWay: true })) {
      addTo(log, turn);
      for (const frame of framesOf(turn)) show = beatsOf(frame, show, this.cast).at(-1)!.show;
    }
    const rest = { action: undefined, caption: '', chances: undefined };
    return { ...show, ...rest, scene: narrator.scene, log, phase: { kind: 'acting' } };
  }

  async #act(number: number, keepsPhase: boolean): Promise<void> {
    const { narrator } = this.client;
    const turns = [...narrator.turns({ underWay: true })];
    const { scene } = narrator;
    if (keepsPhase && turns.length === 0) return;
    this.#update({ phase: { kind: 'acting' }, notices: [...this.#view.notices, ...this.client.takeNotices()] });
    const log = [...this.#view.log];
    const { scene: shown, steps, luck, drawnIn } = this.#view;
    let show: Show = { scene: shown, steps, luck, drawnIn };
    for (const turn of turns) {
      const { events } = turn;
      for (const frame of framesOf(turn)) {
        for (const { show: next, action, milliseconds, sound, isRead } of beatsOf(frame, show, this.cast)) {
          show = { scene: next.scene, steps: next.steps, luck: next.luck, drawnIn: next.drawnIn };
          if (milliseconds === 0 || this.#haste !== 'none' || events.length > MOST_ACTED) continue;
          const isPassedOver = isMotionReduced() && !isRead;
          if (sound && !(isPassedOver && sound === 'hop')) this.#sound(sound);
          if (isPassedOver) continue;
          // What is still in the air is not yet told.
          const told = events.indexOf(frame.event) + Number(!action || action.kind === 'puff');
          const [passage] = narrate(events.slice(0, told), narrator.setting);
          const caption = passage?.sentences.join(' ') ?? '';
          this.#update({
            ...show,
            log: log.at(-1) === this.#view.log.at(-1) ? this.#view.log : [...log],
            caption,
            action: action && { ...action, milliseconds: milliseconds * this.#pace },
          });
          await this.#sleep(number, milliseconds);
          if (!this.client.isOpen(number)) return;
        }
      }
      addTo(log, turn);
    }
    this.#update({ ...show, scene, log, caption: '', action: undefined });
    this.#told = turns.at(-1)?.sentences.join(' ') ?? '';
  }

  #weigh(): void {
    if (this.host && this.#preferences.chances && this.client.state.waiting.question)
      this.#forecaster.follow(this.host.record);
  }

  get #pace(): number {
    return this.#preferences.fast ? FAST : 1;
  }

  #sleep(number: number, milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      void this.client.whenClosed(number).then(resolve);
      setTimeout(resolve, this.#haste === 'none' ? milliseconds * this.#pace : 0);
    });
  }

  #endSkip(): void {
    if (this.#haste === 'stretch') this.#haste = 'none';
  }

  #startGuard(): void {
    const guard = new Promise<void>((resolve) => setTimeout(resolve, DOUBLE_PRESS)).then(() => {
      if (this.#guard === guard) this.#guard = undefined;
    });
    this.#guard = guard;
  }

  /** Whether the number is still open then. */
  async #outlastGuard(number: number): Promise<boolean> {
    while (this.#guard && this.client.isOpen(number)) await Promise.race([this.#guard, this.client.whenClosed(number)]);
    return this.client.isOpen(number);
  }

  #sound(sound: Sound): void {
    if (this.#preferences.sound) play(sound);
  }

  #update(changes: Partial<PageState>): void {
    this.#view = { ...this.#view, ...changes };
    this.#draw(this.#view);
  }
}

function isForAll(question: ShownQuestion | undefined): boolean {
  return question?.kind === 'quiz' && question.isForAll === true;
}

export function isMotionReduced(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

function addTo(log: Entry[], { seat, sentences, continues, events }: ToldTurn): void {
  const begun = continues && log.at(-1)?.seat === seat ? log.pop() : undefined;
  log.push({
    seat,
    opensTurn: begun?.opensTurn ?? !continues,
    parts: [...(begun?.parts ?? []), sentences.join(' ')],
    events: [...(begun?.events ?? []), ...events],
  });
}
