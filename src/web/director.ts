import { BoardwrightError } from '../base/errors.js';
import type { Question } from '../model/question.js';
import { narrate } from '../prose/narration/narrate.js';
import type { Asking, Reply } from '../sitting/asking.js';
import { framesOf } from '../sitting/motion.js';
import { resultOf } from '../sitting/scene.js';
import type { Sitting } from '../sitting/sitting.js';
import type { Episode } from '../sitting/storyteller.js';
import type { Chances } from '../solve/chances.js';
import { beatsOf, timeToRead, type Action, type Cast, type Show } from './beats.js';
import { Forecaster, JOBS, type TableJobs } from './jobs.js';
import type { Preferences } from './saves.js';
import { DOUBLE_PRESS } from './slips.js';
import { play, type Sound } from './sounds.js';
import { Errands, type Spawn } from './worker.js';

/** One turn in the log, in the parts in which it was told. */
export interface Entry {
  readonly seat: number | null;
  readonly parts: readonly string[];
  readonly events?: Episode['events'];
}

export type Phase =
  | { readonly kind: 'acting' }
  | ({ readonly kind: 'asking'; readonly number: number } & Asking)
  | { readonly kind: 'thinking'; readonly question: Question }
  | { readonly kind: 'over'; readonly result: string; readonly seats: readonly number[]; readonly isWin: boolean }
  | { readonly kind: 'stopped' };

/** All that the page draws of a game. It never changes: there is a new one for each moment. */
export interface View extends Show {
  readonly phase: Phase;
  readonly action: (Action & { readonly milliseconds: number }) | undefined;
  readonly log: readonly Entry[];
  /** As much of a turn as has been acted out, until the log has it. */
  readonly caption: string;
  readonly notices: readonly string[];
  readonly chances: Chances | undefined;
}

type Press = 'tap' | 'key';

const BEFORE_A_BOT = 650;
const FAST = 0.4;
/** A turn with more events than this is told, but not acted out. */
const MOST_ACTED = 80;

/** Acts a sitting out in time: shows each turn, lets the bots play, and opens a question once all is shown. */
export class Director {
  readonly cast: Cast;
  #view: View;
  #preferences: Preferences = { sound: false, chances: false, fast: false };
  #draw: (view: View) => void = () => {};
  readonly #bots: Errands<TableJobs>;
  readonly #forecaster: Forecaster;
  /** It rises with each undo and at the end, and whatever was being acted out then stops. */
  #take = 0;
  /** Nothing is waited for: for the rest of this stretch, or to the end of the game. */
  #haste: 'none' | 'stretch' | 'game' = 'none';
  #wake: (() => void) | undefined;
  /** While it lasts no question opens, as the second half of a double press would answer it. */
  #guard: Promise<void> | undefined;
  #pause: { readonly ended: Promise<void>; readonly end: () => void } | undefined;

  constructor(
    readonly sitting: Sitting,
    spawn: Spawn | undefined,
  ) {
    const { players } = sitting.game;
    this.cast = { setting: sitting.setting, isPerson: (seat) => !players[seat - 1]!.bot && !sitting.isWatched };
    this.#bots = new Errands(spawn, JOBS);
    this.#forecaster = new Forecaster(spawn, (chances) => this.#update({ chances }));
    this.#view = this.#present();
  }

  get view(): View {
    return this.#view;
  }

  begin(draw: (view: View) => void): void {
    this.#draw = draw;
    this.#startGuard();
    void this.#run();
  }

  end(): void {
    this.#take++;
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
    if (phase.kind !== 'asking' || phase.number !== number) return;
    this.#update({ notices: [] });
    this.#give(number, reply);
    // Real dice are given in quick succession: the dice of one roll, and roll after roll where they are typed.
    const { waiting, realDice } = this.sitting;
    const die = realDice && waiting.for === 'person' && waiting.question.kind === 'die' ? waiting.question : undefined;
    if (die && die.number > 1) return this.#ask();
    if (!(die && by === 'key' && phase.form === 'realDice')) this.#startGuard();
    void this.#run();
  }

  /** Ends what is being acted out. It answers nothing. */
  skip(): void {
    const { kind } = this.#view.phase;
    if ((kind !== 'acting' && kind !== 'thinking') || this.#haste !== 'none') return;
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
  undo(isConfirmed: boolean): boolean {
    const { sitting } = this;
    const { table } = sitting.setting.words;
    const outcome = sitting.undo(sitting.waiting.number, { isConfirmed });
    if (outcome === 'impossible') this.#update({ notices: [table.nothingToUndo] });
    if (outcome !== 'taken') return outcome !== 'unconfirmed';
    const view = this.#present();
    this.#haste = 'none';
    this.#update({ ...view, log: [...view.log, { seat: null, parts: [table.takenBack] }] });
    void this.#run();
    return true;
  }

  /** In place of the notices that there are. */
  notify(...notices: string[]): void {
    this.#update({ notices });
  }

  #ask(): void {
    const { waiting, asking } = this.sitting;
    this.#update({ phase: { kind: 'asking', number: waiting.number, ...asking } });
  }

  /** The table after all that has happened, with none of it acted out. */
  #present(): View {
    const { teller } = this.sitting;
    const log: Entry[] = [];
    const steps = teller.scene.players.map((player) => player.steps);
    let show: Show = { scene: teller.scene, steps, luck: undefined };
    for (const episode of teller.episodes({ underWay: true })) {
      addTo(log, episode);
      for (const frame of framesOf(episode)) show = beatsOf(frame, show, this.cast).at(-1)!.show;
    }
    const rest = { action: undefined, caption: '', notices: [], chances: undefined };
    return { ...show, ...rest, scene: teller.scene, log, phase: { kind: 'acting' } };
  }

  async #run(): Promise<void> {
    const take = ++this.#take;
    const { sitting } = this;
    for (;;) {
      const told = await this.#act(take);
      if (take !== this.#take) return;
      const { waiting } = sitting;
      this.#endSkip();
      if (waiting.for === 'nobody') return this.#celebrate(told !== '');
      if (this.#haste === 'none') this.#weigh();
      if (waiting.for === 'person') {
        while (this.#guard) await this.#guard;
        this.#haste = 'none';
        if (take === this.#take) this.#ask();
        return;
      }
      this.#update({ phase: { kind: 'thinking', question: waiting.question } });
      const time = isMotionReduced() ? timeToRead(told) / 2 : BEFORE_A_BOT;
      const [inputs] = await Promise.all([this.#botsAnswer(waiting.question), this.#wait(time)]);
      while (this.#pause) await this.#pause.ended;
      if (take !== this.#take) return;
      this.#endSkip();
      if (!inputs || !this.#give(waiting.number, inputs)) return this.#update({ phase: { kind: 'stopped' } });
    }
  }

  /** None if the bot has failed. */
  async #botsAnswer({ kind }: Question): Promise<string[] | undefined> {
    const { game } = this.sitting;
    if (kind !== 'choice' || !game.mover.bot) return [];
    try {
      return [await this.#bots.ask('choose', game.save())];
    } catch (error) {
      return void this.#tellFailure(error);
    }
  }

  /** Whether the game took it. */
  #give(number: number, reply: Reply): boolean {
    try {
      this.sitting.answer(number, reply);
      return true;
    } catch (error) {
      this.#tellFailure(error);
      return false;
    }
  }

  #tellFailure(error: unknown): void {
    if (!(error instanceof BoardwrightError)) throw error;
    this.#update({ notices: [this.sitting.setting.words.page.stopped({ cause: error.message })] });
  }

  /** Shows all that has not been shown, and gives the last of it in words. */
  async #act(take: number): Promise<string> {
    const { teller } = this.sitting;
    const episodes = [...teller.episodes({ underWay: true })];
    const { scene } = teller;
    this.#update({ phase: { kind: 'acting' }, notices: [...this.#view.notices, ...this.sitting.takeNotices()] });
    const log = [...this.#view.log];
    let show: Show = this.#view;
    for (const episode of episodes) {
      const { events } = episode;
      for (const frame of framesOf(episode)) {
        for (const { show: next, action, milliseconds, sound, isRead } of beatsOf(frame, show, this.cast)) {
          show = { scene: next.scene, steps: next.steps, luck: next.luck };
          if (milliseconds === 0 || this.#haste !== 'none' || events.length > MOST_ACTED) continue;
          const isPassedOver = isMotionReduced() && !isRead;
          if (sound && !(isPassedOver && sound === 'hop')) this.#sound(sound);
          if (isPassedOver) continue;
          // What is still in the air is not yet told.
          const told = events.indexOf(frame.event) + Number(!action || action.kind === 'puff');
          const [passage] = narrate(events.slice(0, told), teller.setting);
          const caption = passage?.sentences.join(' ') ?? '';
          this.#update({
            ...show,
            log: log.at(-1) === this.#view.log.at(-1) ? this.#view.log : [...log],
            caption,
            action: action && { ...action, milliseconds: milliseconds * this.#pace },
          });
          await this.#wait(milliseconds);
          if (take !== this.#take) return '';
        }
      }
      addTo(log, episode);
    }
    this.#update({ ...show, scene, log, caption: '', action: undefined });
    return episodes.at(-1)?.sentences.join(' ') ?? '';
  }

  async #celebrate(isNews: boolean): Promise<void> {
    const { game } = this.sitting;
    const take = this.#take;
    const { seats, isWin } = resultOf(this.#view.scene, game.definition);
    const result = this.#view.log.at(-1)!.parts.join(' ');
    while (this.#guard) await this.#guard;
    if (take !== this.#take) return;
    if (isNews) this.#sound(isWin ? 'win' : 'end');
    this.#update({ phase: { kind: 'over', result, seats, isWin } });
  }

  #weigh(): void {
    const { game } = this.sitting;
    if (this.#preferences.chances && game.question) this.#forecaster.follow(game.save());
  }

  get #pace(): number {
    return this.#preferences.fast ? FAST : 1;
  }

  #wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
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

  #sound(sound: Sound): void {
    if (this.#preferences.sound) play(sound);
  }

  #update(changes: Partial<View>): void {
    this.#view = { ...this.#view, ...changes };
    this.#draw(this.#view);
  }
}

export function isMotionReduced(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

function addTo(log: Entry[], { seat, sentences, continues, events }: Episode): void {
  const begun = continues && log.at(-1)?.seat === seat ? log.pop() : undefined;
  log.push({
    seat,
    parts: [...(begun?.parts ?? []), sentences.join(' ')],
    events: [...(begun?.events ?? []), ...events],
  });
}
