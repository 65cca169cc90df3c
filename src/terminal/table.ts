import type { TextStyle } from '../base/style.js';
import type { Question } from '../model/question.js';
import { rulesOf } from '../prose/rules/rules-of.js';
import { readDice } from '../sitting/real-dice.js';
import type { Sitting } from '../sitting/sitting.js';
import { Story } from '../sitting/story.js';
import type { Words } from '../words/catalogue.js';
import { piecesOf, type Piece } from './draw/pieces.js';
import { drawTable } from './draw/table/draw-table.js';
import { drawRulesPage, type Occasion } from './draw/table/rules-page.js';
import type { Prompt, TableView } from './draw/table/view.js';
import { isEnd, isEnter, type Keystroke } from './keyboard.js';
import { afterKey, commandOf, promptFor } from './prompt.js';
import type { Terminal } from './terminal.js';

/** The time to take in a move before the next is made unasked, in milliseconds. */
const PACE = { least: 700, perCharacter: 18, most: 3500 };
const COUNTDOWN = { from: 3, milliseconds: 1000 };

/** How the players leave the table. */
export type Parting = 'quit' | 'another';

/**
 * A sitting on the screen, from its rules to its ending. An undo or a quit closes the sitting's open question, which
 * ends every wait for it.
 */
export class Table {
  readonly #sitting: Sitting;
  readonly #terminal: Terminal;
  readonly #style: TextStyle;
  readonly #words: Words;
  readonly #pieces: readonly Piece[];
  #story: Story;
  /** They stay on the screen until a person has answered. */
  #notices: string[] = [];
  #parting: Parting | undefined;

  constructor(sitting: Sitting, terminal: Terminal, style: TextStyle) {
    const { definition, names, words } = sitting.setting;
    this.#sitting = sitting;
    this.#terminal = terminal;
    this.#style = style;
    this.#words = words;
    this.#story = new Story(sitting.teller);
    this.#pieces = piecesOf(definition, names, style, sitting.company.tokens);
  }

  /** The table after all that has happened, whether or not it has been shown yet. */
  finalView(): TableView {
    this.#story.catchUp();
    return this.#view;
  }

  get #view(): TableView {
    const { setting, game, isWatched } = this.#sitting;
    const { scene, paragraphs } = this.#story;
    return { setting, scene, paragraphs, pieces: this.#pieces, seed: game.seed, isWatched, notices: this.#notices };
  }

  async play({ resumed }: { resumed: boolean }): Promise<Parting> {
    if (resumed) this.#story.catchUp();
    else await this.#showRules(this.#sitting.hasPeoplePlaying ? 'opening' : 'beforeWatching');
    if (this.#sitting.isWatched) await this.#countDown();
    while (!this.#parting) await this.#step();
    return this.#parting;
  }

  async #step(): Promise<void> {
    const { waiting } = this.#sitting;
    const { number } = waiting;
    this.#story.advance();
    if (this.#story.isBehind) return this.#pause(number, { kind: 'wait', doing: () => '' });
    if (waiting.for === 'nobody') return this.#offerAnother(number);
    const { question } = waiting;
    if (waiting.for === 'person') return this.#ask(number, question);
    await this.#pause(number, { kind: 'wait', seat: question.seat, doing: this.#words.table.doing[question.kind] });
    this.#sitting.answer(number);
  }

  async #ask(number: number, question: Question): Promise<void> {
    const { setting, realDice } = this.#sitting;
    const prompt = await this.#confirmed(number, promptFor(question, setting, realDice));
    if (!prompt) return;
    const reply =
      prompt.kind === 'typing' && question.kind === 'die'
        ? readDice(prompt.typed, question, this.#words)
        : { inputs: prompt.kind === 'menu' ? [question.options[prompt.selected]!.id] : [] };
    if ('mistake' in reply) {
      this.#notices.push(reply.mistake);
    } else {
      this.#story.markRead();
      this.#sitting.answer(number, reply.inputs);
    }
  }

  /** "No" is offered first, so that an Enter too many leaves the result on the screen and begins nothing. */
  async #offerAnother(number: number): Promise<void> {
    const { anotherGame: ask, yes, no } = this.#words.table;
    const letters = this.#words.keys.yesOrNo;
    const offer: Prompt = { kind: 'menu', ask, isNeeded: true, options: [yes, no], selected: 1, letters };
    const prompt = await this.#confirmed(number, offer);
    if (prompt?.kind === 'menu') this.#leave(prompt.selected === 0 ? 'another' : 'quit');
  }

  /** The prompt as it is when Enter is pressed; undefined if its question is closed before that. */
  async #confirmed(number: number, first: Prompt): Promise<Prompt | undefined> {
    let prompt = first;
    while (this.#sitting.isOpen(number)) {
      this.#show(prompt);
      const key = await this.#terminal.keyboard.next();
      if (isEnter(key) || (key.name === 'space' && prompt.kind === 'go')) {
        this.#notices = [];
        return prompt;
      }
      prompt = afterKey(prompt, key);
      await this.#obey(number, key);
    }
    return undefined;
  }

  async #countDown(): Promise<void> {
    const { number } = this.#sitting.waiting;
    for (let count = COUNTDOWN.from; count > 0 && !this.#parting; count--) {
      const doing = (): string => this.#words.table.countdown({ count });
      await this.#pause(number, { kind: 'wait', doing }, COUNTDOWN.milliseconds);
    }
  }

  /** Leaves time to read. A key that was typed ahead for a person's next question cuts it short, and stays in line. */
  async #pause(number: number, prompt: Prompt, milliseconds: number = this.#timeToRead): Promise<void> {
    const { keyboard } = this.#terminal;
    while (this.#sitting.isOpen(number)) {
      this.#show(prompt);
      const key = await keyboard.peek(milliseconds);
      if (!key || !commandOf(key)) {
        if (key && (key.name === 'space' || !this.#sitting.hasPeoplePlaying)) await keyboard.next();
        return this.#story.markRead();
      }
      await this.#obey(number, await keyboard.next());
    }
  }

  get #timeToRead(): number {
    return Math.min(PACE.most, PACE.least + PACE.perCharacter * this.#story.unreadLength);
  }

  async #obey(number: number, key: Keystroke): Promise<void> {
    switch (commandOf(key)) {
      case 'quit':
        return this.#leave('quit');
      case 'rules':
        return this.#showRules('request');
      case 'undo':
        return this.#undo(number);
      case 'repaint':
        return this.#terminal.repaint();
      case undefined:
    }
  }

  #undo(number: number): void {
    const isTaken = this.#sitting.undo(number, { isConfirmed: true }) === 'taken';
    this.#notices = isTaken ? [] : [this.#words.table.nothingToUndo];
    if (!isTaken) return;
    this.#story = new Story(this.#sitting.teller);
    this.#story.catchUp(this.#words.table.takenBack);
  }

  #leave(parting: Parting): void {
    this.#parting = parting;
    this.#sitting.leave();
  }

  /** A page at a time. */
  async #showRules(occasion: Occasion): Promise<void> {
    const { definition, startingBoard: board } = this.#sitting.game;
    const rules = { leaflet: rulesOf(definition, { board }), occasion, words: this.#words };
    let top = 0;
    for (;;) {
      this.#terminal.show((size) => drawRulesPage({ ...rules, top }, size, this.#style).lines);
      const key = await this.#terminal.keyboard.next();
      const { lastTop, step } = drawRulesPage({ ...rules, top }, this.#terminal.size, this.#style);
      const readsOn = isEnter(key) || key.name === 'space';
      if (isEnd(key) || key.name === 'q') return occasion === 'request' ? undefined : this.#leave('quit');
      if (key.name === 'w' && occasion === 'opening') return this.#sitting.watch();
      if (key.name === 'escape' || key.name === 's' || (readsOn && top >= lastTop)) return;
      const steps = new Map(
        Object.entries({ down: 1, up: -1, pagedown: step, pageup: -step, end: lastTop, home: -top }),
      );
      top = Math.max(
        0,
        Math.min(lastTop, Math.min(top, lastTop) + (readsOn ? step : (steps.get(key.name ?? '') ?? 0))),
      );
    }
  }

  #show(prompt: Prompt): void {
    this.#notices.push(...this.#sitting.takeNotices());
    const view = { ...this.#view, prompt };
    this.#terminal.show((size) => drawTable(view, size, this.#style));
  }
}
