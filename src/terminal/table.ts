import type { Question } from '../model/question.js';
import { rulesOf } from '../prose/rules/rules-of.js';
import { piecesOf, type Piece } from './draw/pieces.js';
import type { TextStyle } from '../base/style.js';
import { drawTable } from './draw/table/draw-table.js';
import { Story } from './draw/table/story.js';
import type { Prompt, TableView } from './draw/table/view.js';
import { isEnd, isEnter, type Keystroke } from './keyboard.js';
import { commandNamed, type Command } from './line-question.js';
import { afterKey, promptFor } from './prompt.js';
import { readDice } from './real-dice.js';
import { pageRules } from './rules-pager.js';
import type { Sitting } from './sitting.js';
import type { Terminal } from './terminal.js';

/** The time to take in a move before the next is made unasked, in milliseconds. */
const PACE = { least: 700, perCharacter: 18, most: 3500 };
const YES_OR_NO = ['y', 'n'];
const DOING = { die: 'is about to roll', card: 'is about to draw', choice: 'is thinking' };

/** What breaks off a wait. */
type Break = 'undone' | 'quit';

/** One game on the screen, from its rules to its ending. */
export class Table {
  readonly #sitting: Sitting;
  readonly #terminal: Terminal;
  readonly #style: TextStyle;
  readonly #pieces: readonly Piece[];
  #story: Story;
  /** They stay on the screen until a person has answered. */
  #notices: string[] = [];

  constructor(sitting: Sitting, terminal: Terminal, style: TextStyle) {
    this.#sitting = sitting;
    this.#terminal = terminal;
    this.#style = style;
    this.#story = new Story(sitting.game);
    this.#pieces = piecesOf(sitting.game.definition, this.#story.setting.names, style);
  }

  /** The table after all that has happened, whether or not it has been shown yet. */
  finalView(): TableView {
    this.#story.catchUp();
    return this.#view;
  }

  get #view(): TableView {
    const { setting, scene, paragraphs } = this.#story;
    return { setting, scene, paragraphs, pieces: this.#pieces, seed: this.#sitting.game.seed, notices: this.#notices };
  }

  /** Gives whether the players want another game. */
  async play({ resumed }: { resumed: boolean }): Promise<boolean> {
    const sitting = this.#sitting;
    if (resumed) this.#story.catchUp();
    sitting.save();
    if (!resumed && !(await this.#showRules('opening'))) return false;
    for (;;) {
      const { question } = sitting.game;
      let outcome: Break | 'again' | undefined;
      if (this.#story.advance() === 'more') outcome = await this.#pause('');
      else if (!question) outcome = await this.#offerAnother();
      else if (sitting.personsQuestion) outcome = await this.#ask(question);
      else if (!(outcome = await this.#pause(DOING[question.kind]))) sitting.answer();
      if (outcome === 'quit' || outcome === 'again') return outcome === 'again';
    }
  }

  async #ask(question: Question): Promise<Break | undefined> {
    const isPickup = question.kind === 'choice' && question.about === 'pickup';
    const prompt = await this.#answered(
      promptFor(question, this.#story.setting, this.#sitting.realDice),
      isPickup ? YES_OR_NO : [],
    );
    if (typeof prompt === 'string') return prompt;
    let inputs: readonly string[] = prompt.kind === 'menu' ? [question.options[prompt.selected]!.id] : [];
    if (prompt.kind === 'typing' && question.kind === 'die') {
      const dice = readDice(prompt.typed, question);
      if ('mistake' in dice) return void this.#notices.push(dice.mistake);
      inputs = dice.inputs;
    }
    this.#story.markRead();
    this.#sitting.answer(inputs);
    return undefined;
  }

  /** "No" is offered first, so that an Enter too many leaves the result on the screen and begins nothing. */
  async #offerAnother(): Promise<Break | 'again'> {
    const offer: Prompt = { kind: 'menu', ask: 'Another game?', isNeeded: true, options: ['Yes', 'No'], selected: 1 };
    const prompt = await this.#answered(offer, YES_OR_NO);
    if (typeof prompt === 'string') return prompt;
    return prompt.kind === 'menu' && prompt.selected === 0 ? 'again' : 'quit';
  }

  /** The prompt as it is when Enter is pressed. Each of `letters` points at the option in its place. */
  async #answered(prompt: Prompt, letters: readonly string[]): Promise<Prompt | Break> {
    for (;;) {
      this.#show(prompt);
      const key = await this.#terminal.keyboard.next();
      if (isEnter(key) || (key.name === 'space' && prompt.kind === 'go')) {
        this.#notices = [];
        return prompt;
      }
      const lettered = letters.indexOf(key.name ?? '');
      prompt = afterKey(prompt, lettered < 0 ? key : { text: String(lettered + 1) }) ?? prompt;
      const outcome = await this.#obey(key);
      if (outcome) return outcome;
    }
  }

  /** Leaves time to read. A key that was typed ahead for a person's next question cuts it short, and stays in line. */
  async #pause(doing: string): Promise<Break | undefined> {
    const { keyboard } = this.#terminal;
    const time = Math.min(PACE.most, PACE.least + PACE.perCharacter * this.#story.unreadLength);
    for (;;) {
      this.#show({ kind: 'wait', seat: doing ? this.#sitting.game.mover.seat : undefined, doing });
      const key = await keyboard.peek(time);
      if (key && commandOf(key)) {
        const outcome = await this.#obey(await keyboard.next());
        if (outcome) return outcome;
        continue;
      }
      if (key && (key.name === 'space' || !this.#sitting.hasPeoplePlaying)) await keyboard.next();

      this.#story.markRead();
      return undefined;
    }
  }

  async #obey(key: Keystroke): Promise<Break | undefined> {
    if (key.ctrl && key.name === 'l') this.#terminal.repaint();
    const command = commandOf(key);
    if (command === 'quit') return 'quit';
    if (command === 'rules') await this.#showRules('request');
    if (command !== 'undo') return undefined;
    if (!this.#sitting.undo()) return void (this.#notices = ['There is nothing to undo.']);
    this.#notices = [];
    this.#story = new Story(this.#sitting.game);
    this.#story.catchUp('Taken back.');
    return 'undone';
  }

  #showRules(occasion: 'opening' | 'request'): Promise<boolean> {
    const { definition, startingBoard } = this.#sitting.game;
    return pageRules(this.#terminal, rulesOf(definition, { board: startingBoard }), this.#style, occasion);
  }

  #show(prompt: Prompt): void {
    this.#notices.push(...this.#sitting.takeNotices());
    const view = { ...this.#view, prompt };
    this.#terminal.show((size) => drawTable(view, size, this.#style));
  }
}

function commandOf(key: Keystroke): Command | undefined {
  return isEnd(key) ? 'quit' : commandNamed(key.text === '?' ? 'rules' : (key.text ?? '').toLowerCase());
}
