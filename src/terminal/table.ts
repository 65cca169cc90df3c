// The full-screen face of a table at the console. The loop calls its steps; each draws the screen and reads keys until
// it is done or its number is closed. Commands such as undo and quit can be typed during any step, and end it so.

import type { TextStyle } from '../base/style.js';
import { printable } from '../base/printable.js';
import { doingOf, readDice, type Asking } from '../table/asking.js';
import type { Client } from '../table/client.js';
import type { Reply } from '../table/input.js';
import { runTable, type Face } from '../table/loop.js';
import { resultOf } from '../table/scene.js';
import { asRead, Story } from '../table/story.js';
import type { ShownQuestion } from '../table/view.js';
import type { Words } from '../words/catalogue.js';
import { decidingWords } from '../words/deciding.js';
import { hasSecretHands, isSecret, privateSeat, sittersAt, type Sitters } from '../table/hands.js';
import { rangeOf } from './draw/numbers.js';
import { piecesOf, type Piece } from './draw/pieces.js';
import { drawTable } from './draw/table/draw-table.js';
import { drawRulesPage, type Occasion } from './draw/table/rules-page.js';
import type { Menu, Prompt, TableView } from './draw/table/view.js';
import { isEnd, isEnter, type Keystroke } from './keyboard.js';
import { filmOf } from './film.js';
import { afterKey, afterLooking, commandOf, promptAt, promptForOnlooker, yesOrNo } from './prompt.js';
import type { Terminal } from './terminal.js';
import { howToType, numbersIn, placesOf, whyNoMove } from './draw/table/typed-move.js';

/** The time to take in a move before the next is made unasked, in milliseconds. */
const PACE = { least: 700, perCharacter: 18, most: 3500 };
const COUNTDOWN = { from: 3, milliseconds: 1000 };
/** It falls once the last move has been seen. */
const CONFETTI = { after: 600, moments: 18, milliseconds: 110 };
/** How long the right answer stays marked. */
const VERDICT = { right: 900, wrong: 2500 };

/** How the players leave the table. */
export type Parting = 'quit' | 'another';

/** What a room adds to the table. It is read at each drawing, and has the screen drawn again when it changes. */
export interface RoomAtTable {
  readonly shown: NonNullable<TableView['room']>;
  readonly sitters: Sitters;
  readonly notices: readonly string[];
  /** What stands under a quiz's question, such as how many have answered; and the keys of one who looks on. */
  readonly progress: { readonly text: string; readonly hints: readonly string[] };
  /** Said to a key that is pressed while others are to play. */
  readonly notYourTurn: string;
  /** What stands under the result, for those who cannot begin another game. */
  readonly afterGame: string;
  /** Who is waited for, if the seat's name would not say it all. */
  waitingFor(question: ShownQuestion): string | undefined;
  /** Is handed every key that means nothing to the question. Gives what it does, if it is one of the room's. */
  toolFor(key: Keystroke): (() => Promise<void>) | undefined;
  /** A key has been pressed, so what was said has been read. */
  markRead(): void;
  playAgain(): Promise<void>;
}

interface Manner {
  readonly isAnimated: boolean;
  readonly room?: RoomAtTable;
}

interface Opening {
  readonly resumed: boolean;
  readonly knowsRules?: boolean;
  /** Is told after the moves so far. */
  readonly remark?: string | undefined;
}

export class FullScreen implements Face {
  readonly #client: Client;
  readonly #terminal: Terminal;
  readonly #style: TextStyle;
  readonly #isAnimated: boolean;
  readonly #room: RoomAtTable | undefined;
  readonly #words: Words;
  readonly #pieces: readonly Piece[];
  #story: Story;
  /** They stay on the screen until a person has answered. */
  #notices: string[] = [];
  /** It stays until the next key. */
  #slip: string | undefined;
  #celebration: number | undefined;
  #isConfirming = false;
  #page: number | undefined;
  /** The answers of a quiz's question, as they were when one was picked. */
  #picked: Menu | undefined;
  /** The seat for which the curtain is up. */
  #lifted: number | undefined;
  #parting: Parting = 'quit';

  constructor(client: Client, terminal: Terminal, style: TextStyle, { isAnimated, room }: Manner) {
    const { definition, names, words } = client.setting;
    this.#client = client;
    this.#terminal = terminal;
    this.#style = style;
    this.#isAnimated = isAnimated;
    this.#room = room;
    this.#words = words;
    this.#story = new Story(client.narrator);
    this.#pieces = piecesOf(definition, names, style, client.setUp.tokens);
  }

  /** The table after all that has happened, whether or not it has been shown yet. */
  finalView(): TableView {
    this.#story.catchUp();
    return { ...this.#view, faceUp: undefined };
  }

  get #sitters(): Sitters {
    return this.#room?.sitters ?? sittersAt(this.#client);
  }

  get #hasCurtain(): boolean {
    return this.#sitters.isShared && hasSecretHands(this.#client.setting);
  }

  get #view(): TableView {
    const { setting, setUp, state } = this.#client;
    const { scene, paragraphs } = this.#story;
    const notices = [...(this.#room?.notices ?? []), ...this.#notices, ...(this.#slip ? [this.#slip] : [])];
    return {
      setting,
      scene,
      paragraphs,
      pieces: this.#pieces,
      seed: setUp.seed,
      isWatched: state.isWatched,
      canUndo: state.canUndo,
      room: this.#room?.shown,
      faceUp: hasSecretHands(setting) ? (this.#lifted ?? privateSeat(this.#sitters)) : undefined,
      hasCurtain: this.#hasCurtain,
      notices,
      celebration: this.#celebration,
      page: this.#page,
    };
  }

  async play({ resumed, knowsRules, remark }: Opening): Promise<Parting> {
    if (resumed) this.#story.catchUp(remark);
    else if (!knowsRules) await this.#showRules(this.#client.state.hasPeoplePlaying ? 'opening' : 'beforeWatching');
    if (this.#client.state.isWatched) await this.#countDown();
    await runTable(this.#client, this);
    return this.#parting;
  }

  startOver(remark: string | undefined): void {
    this.#lifted = undefined;
    this.#story = new Story(this.#client.narrator);
    this.#story.catchUp(remark);
  }

  async show(number: number): Promise<void> {
    // The curtain falls as soon as its player has nothing more to decide.
    const { waiting } = this.#client.state;
    if (waiting.for !== 'you' || waiting.question.seat !== this.#lifted) this.#lifted = undefined;
    await this.#markRightAnswer();
    await this.#advance();
    while (this.#story.isBehind) {
      await this.#pause(number, { kind: 'wait', doing: () => '' });
      if (!this.#client.isOpen(number)) return;
      await this.#advance();
    }
  }

  async wait(number: number, question: ShownQuestion): Promise<void> {
    const { state, setting } = this.#client;
    if (state.waiting.for === 'others') return this.#lookOn(number);
    if (question.form === 'card' && question.isDealt) return;
    if (question.form !== 'tally') {
      return this.#pause(number, { kind: 'wait', seat: question.seat, doing: doingOf(question, this.#words) });
    }
    const { keys } = this.#words;
    const ask = decidingWords(this.#words).goOn({ key: keys.enter });
    const tally = { ...promptForOnlooker(question, setting, this.#style.ascii)!, ask };
    if (state.isWatched) return this.#pause(number, tally, PACE.most);
    while (this.#client.isOpen(number) && !(await this.#confirmed(number, tally, { isFinal: true })));
    this.#story.markRead();
  }

  /** Others are to play. A key that is pressed now was not meant for a question that has yet to be seen. */
  async #lookOn(number: number): Promise<void> {
    const client = this.#client;
    while (client.isOpen(number) && client.state.waiting.for === 'others') {
      const { question } = client.state.waiting;
      const key = await this.#nextKey(() => this.#onlookersPrompt(question), client.whenClosed(number));
      if (key && key.name !== 'escape' && !(await this.#obey(number, key))) this.#slip = this.#room?.notYourTurn;
    }
    this.#story.markRead();
  }

  #onlookersPrompt(asked: ShownQuestion): Prompt {
    const { waiting } = this.#client.state;
    const question = waiting.for === 'others' ? waiting.question : asked;
    const [text, hints = []] = [this.#room?.waitingFor(question), this.#room?.progress.hints];
    const quiz = promptForOnlooker(question, this.#client.setting, this.#style.ascii);
    if (quiz?.kind === 'menu') {
      // Everybody can see the host's screen.
      return { ...quiz, hints, ask: text ?? '', ...(this.#room?.shown.isHost && { selected: -1 }) };
    }
    if (quiz) return { ...quiz, ask: text ?? '' };
    return { kind: 'wait', seat: question.seat, hints, doing: text ? () => text : doingOf(question, this.#words) };
  }

  async #markRightAnswer(): Promise<void> {
    const [menu, right] = [this.#picked, this.#client.rightPlaces];
    this.#picked = undefined;
    if (!menu || right === undefined) return;
    const milliseconds = VERDICT[right.includes(menu.selected) ? 'right' : 'wrong'];
    await this.#flash({ ...this.#view, prompt: { ...menu, right } }, milliseconds);
  }

  /** Shows the next turn in motion. Its words come after, or they would give the end away. */
  async #advance(): Promise<void> {
    const before = this.#view;
    const { setting, setUp } = this.#client;
    const turns = this.#story.advance();
    const film = filmOf(turns, setting.definition, setUp);
    const paragraphs = before.paragraphs.map(asRead);
    for (const { scene, marks, milliseconds } of film) {
      const prompt = {
        kind: 'wait',
        seat: scene.helper ?? scene.mover,
        doing: this.#words.table.moving,
        isMoving: true,
      } as const;
      if (!(await this.#flash({ ...before, paragraphs, scene, marks, prompt }, milliseconds))) break;
    }
  }

  /**
   * Shows one moment of something in motion; false if a key has skipped it. Enter and Space then do no more than that,
   * so they never play for the next player. A key that was typed before the motion began stays in line.
   */
  async #flash(view: TableView, milliseconds: number): Promise<boolean> {
    const { keyboard } = this.#terminal;
    if (!this.#isAnimated || keyboard.hasTypedAhead) return false;
    const until = Date.now() + milliseconds;
    this.#terminal.show((size) => drawTable(view, size, this.#style));
    const key = await keyboard.peek(Math.max(0, until - Date.now()));
    if (key && (isEnter(key) || key.name === 'space' || key.name === 'escape')) await keyboard.next();
    return !key;
  }

  async ask(number: number, asking: Asking): Promise<Reply | undefined> {
    const { question } = asking;
    const { setting } = this.#client;
    const isBehindCurtain = this.#hasCurtain && this.#lifted !== question.seat && isSecret(question, setting);
    if (isBehindCurtain && !(await this.#liftCurtain(number, question.seat))) return undefined;
    const isFinal = asking.form === 'reveal' || isBehindCurtain;
    const prompt = await this.#confirmed(number, promptAt(this.#story.scene, asking, setting, this.#style.ascii), {
      isFinal,
    });
    if (!prompt) return undefined;
    const place = prompt.kind === 'menu' ? prompt.selected : 0;
    const read = prompt.kind === 'typing' ? readDice(prompt.typed, asking, this.#words) : { reply: place };
    if ('mistake' in read) return void this.#notices.push(read.mistake);
    this.#story.markRead();
    if (question.form === 'answers' && !question.isForAll && prompt.kind === 'menu') this.#picked = prompt;
    return read.reply;
  }

  /** Only an Enter that is pressed in sight of the curtain, and on its own, lifts it. */
  async #liftCurtain(number: number, seat: number): Promise<boolean> {
    const { keyboard } = this.#terminal;
    while (keyboard.hasTypedAhead && !commandOf((await keyboard.peek())!)) await keyboard.next();
    const curtain = { kind: 'go', to: 'curtain', seat, hints: [] } as const;
    if (await this.#confirmed(number, curtain, { isFinal: true })) this.#lifted = seat;
    return this.#lifted === seat;
  }

  /** The result stays over the board until a key is pressed. */
  async end(number: number): Promise<void> {
    const room = this.#room;
    const offer: Prompt =
      room?.shown.isHost === false
        ? { kind: 'wait', doing: () => room.afterGame, hints: [] }
        : yesOrNo(this.#words.table.anotherGame, this.#words);
    const view = { ...this.#view, prompt: offer };
    const { isWin } = resultOf(view.scene, view.setting.definition);
    let isOn = await this.#flash(view, CONFETTI.after);
    for (let moment = 1; isOn && moment <= CONFETTI.moments && isWin; moment++) {
      isOn = await this.#flash({ ...view, celebration: moment }, CONFETTI.milliseconds);
    }
    this.#celebration = 0;
    const prompt = await this.#confirmed(number, offer, { isFinal: true });
    const isAgain = prompt?.kind === 'menu' && prompt.selected === 0;
    if (isAgain && room) await room.playAgain();
    else if (prompt) this.#leave(isAgain ? 'another' : 'quit');
  }

  /**
   * The prompt as it is when Enter is pressed; undefined if its question is closed before that. What `isFinal` cannot
   * be taken back, as showing an answer, so a double press does not do it.
   */
  async #confirmed(number: number, first: Prompt, { isFinal = false } = {}): Promise<Prompt | undefined> {
    let prompt = first;
    let isClosed = false;
    // A question for all can pass to another seat under the same number.
    const closing = this.#client.whenClosed(number).then(() => (isClosed = true));
    while (this.#client.isOpen(number) && !isClosed) {
      const key = await this.#nextKey(() => prompt, closing);
      if (!key) break;
      if (isFinal && key.isRepeat && (isEnter(key) || key.name === 'space')) continue;
      const isUndecided = prompt.kind === 'menu' && prompt.selected < 0;
      if (
        (isEnter(key) && !isUndecided) ||
        (key.name === 'space' && ((prompt.kind === 'go' && prompt.to !== 'curtain') || prompt.kind === 'tally'))
      ) {
        this.#notices = [];
        return prompt;
      }
      const next = afterKey(prompt, key);
      const { kind } = prompt;
      const what = kind === 'menu' && prompt.labels ? 'letters' : kind === 'wait' || kind === 'tally' ? 'go' : kind;
      if (next) prompt = next;
      else if (key.text === 'h' && this.#hasCurtain && prompt.seat && !prompt.hints) {
        this.#lifted = this.#lifted ? undefined : prompt.seat;
        // The question may itself tell of the cards, and is then put anew.
        if (!this.#lifted) break;
      } else if (prompt.kind === 'menu' && prompt.numbers && !commandOf(key) && !this.#room?.toolFor(key)) {
        const { noSuchNumber, typeNumber } = decidingWords(this.#words);
        const fault = isEnter(key) && prompt.digits ? `${noSuchNumber({ typed: prompt.digits })} ` : '';
        this.#slip = fault + typeNumber({ numbers: rangeOf(prompt.numbers) });
        if (isEnter(key)) prompt = { ...prompt, digits: '' };
      } else if (prompt.kind === 'menu' && prompt.moves && !commandOf(key) && !this.#room?.toolFor(key)) {
        const numbers = numbersIn(prompt.digits ?? '');
        const isWrong = isEnter(key) && numbers.length > 0 && placesOf(prompt.moves, numbers).length === 0;
        this.#slip = isWrong ? whyNoMove(prompt.moves, numbers, this.#words) : howToType(prompt.moves, this.#words);
        if (isWrong) prompt = { ...prompt, digits: '' };
      } else if (!(await this.#obey(number, key)))
        this.#slip = isEnter(key) ? this.#words.keys.instead[what] : this.#wrong(key, what);
    }
    return undefined;
  }

  async #nextKey(prompt: () => Prompt, until: Promise<unknown>): Promise<Keystroke | undefined> {
    this.#show(prompt);
    const key = await this.#terminal.keyboard.nextBefore(until);
    const pages = prompt().quiz === undefined ? undefined : { pagedown: 1, pageup: -1 }[key?.name ?? ''];
    [this.#slip, this.#celebration] = [undefined, undefined];
    this.#page = pages && (this.#page ?? 0) + pages;
    if (pages) return this.#nextKey(prompt, until);
    if (key) this.#room?.markRead();
    return key;
  }

  async #countDown(): Promise<void> {
    const { number } = this.#client;
    for (let count = COUNTDOWN.from; count > 0; count--) {
      const doing = (): string => this.#words.table.countdown({ count });
      await this.#pause(number, { kind: 'wait', doing }, COUNTDOWN.milliseconds);
    }
  }

  /** Leaves time to read. A key cuts it short, and at one screen stays in line for a person's next question. */
  async #pause(number: number, prompt: Prompt, milliseconds: number = this.#timeToRead): Promise<void> {
    const { keyboard } = this.#terminal;
    while (this.#client.isOpen(number)) {
      this.#show(() => prompt);
      const key = await keyboard.peek(milliseconds, this.#client.whenClosed(number));
      if (!key || !(commandOf(key) ?? this.#room?.toolFor(key))) {
        if (key && (key.name === 'space' || this.#room || !this.#client.state.hasPeoplePlaying)) await keyboard.next();
        return this.#story.markRead();
      }
      await this.#obey(number, await keyboard.next());
    }
  }

  get #timeToRead(): number {
    return Math.min(PACE.most, PACE.least + PACE.perCharacter * this.#story.unreadLength);
  }

  /** False if the key is no command. */
  async #obey(number: number, key: Keystroke): Promise<boolean> {
    const [command, tool] = [commandOf(key), this.#room?.toolFor(key)];
    if (tool) await tool();
    else if (command) await this.#carryOut(number, command);
    return (tool ?? command) !== undefined;
  }

  async #carryOut(number: number, command: NonNullable<ReturnType<typeof commandOf>>): Promise<void> {
    switch (command) {
      case 'quit':
        return this.#leave('quit');
      case 'rules':
        return this.#showRules('request');
      case 'undo':
        return this.#undo(number);
      case 'inspect':
        return this.#inspect(number);
      case 'repaint':
        return this.#terminal.repaint();
    }
  }

  async #undo(number: number): Promise<void> {
    let outcome = await this.#client.send({ kind: 'undo', number });
    if (outcome === 'unconfirmed' && !this.#isConfirming) {
      this.#isConfirming = true;
      const prompt = await this.#confirmed(number, yesOrNo(this.#words.table.undoAnswered, this.#words));
      this.#isConfirming = false;
      const isConfirmed = prompt?.kind === 'menu' && prompt.selected === 0;
      if (isConfirmed) outcome = await this.#client.send({ kind: 'undo', number, isConfirmed });
    }
    this.#notices = [];
    if (outcome === 'nothingToUndo') this.#slip = this.#words.table.nothingToUndo;
  }

  /** One square after another in full, beginning where the last move ended. */
  async #inspect(number: number): Promise<void> {
    const { board, moved } = this.#story.scene;
    if (board.last === 0) return void (this.#slip = this.#words.table.noBoard);
    let prompt = { kind: 'square', square: moved || 1, digits: '' } as Prompt & { kind: 'square' };
    for (;;) {
      const key = await this.#nextKey(() => prompt, this.#client.whenClosed(number));
      if (!key) return;
      const [next, command] = [afterLooking(prompt, key, board), commandOf(key)];
      if (next) prompt = next;
      else if (command && command !== 'inspect') return void (await this.#obey(number, key));
      else if (command || isEnter(key) || key.name === 'escape' || key.name === 'space') return;
      else this.#slip = this.#wrong(key, 'square');
    }
  }

  #leave(parting: Parting): void {
    this.#parting = parting;
    this.#client.leave();
  }

  /** A page at a time. */
  async #showRules(occasion: Occasion): Promise<void> {
    const rules = { leaflet: this.#client.rules, occasion, words: this.#words };
    let top = 0;
    let notice: string | undefined;
    for (;;) {
      this.#terminal.show((size) => drawRulesPage({ ...rules, top, notice }, size, this.#style).lines);
      const key = await this.#terminal.keyboard.next();
      const { lastTop, step } = drawRulesPage({ ...rules, top }, this.#terminal.size, this.#style);
      const readsOn = isEnter(key) || key.name === 'space';
      if (isEnd(key) || key.name === 'q') return occasion === 'request' ? undefined : this.#leave('quit');
      if (key.name === 'w' && occasion === 'opening')
        return void (await this.#client.send({ kind: 'watch', number: this.#client.number }));
      const starts = isEnter(key) && occasion !== 'request';
      if (starts || key.name === 'escape' || key.name === 's' || (readsOn && top >= lastTop)) return;
      const by = readsOn
        ? step
        : { down: 1, up: -1, pagedown: step, pageup: -step, end: lastTop, home: -top }[key.name ?? ''];
      notice = by === undefined ? this.#wrong(key, 'go') : undefined;
      top = Math.max(0, Math.min(lastTop, Math.min(top, lastTop) + (by ?? 0)));
    }
  }

  #wrong({ text = '' }: Keystroke, what: keyof Words['keys']['instead']): string {
    const { keys } = this.#words;
    const key = text.trim() !== '' && printable(text) === text ? `"${text}"` : undefined;
    return keys.wrong({ key, instead: keys.instead[what] });
  }

  #show(promptNow: () => Prompt): void {
    this.#notices.push(...this.#client.takeNotices());
    this.#terminal.show((size) => {
      const [prompt, text] = [promptNow(), this.#room?.progress.text];
      const isCounted = prompt.kind === 'menu' && prompt.labels && text;
      return drawTable({ ...this.#view, prompt: isCounted ? { ...prompt, ask: text } : prompt }, size, this.#style);
    });
  }
}
