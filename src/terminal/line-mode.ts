import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { answerUnaided } from '../bots/built-in-bots.js';
import { printable } from '../base/printable.js';
import { rulesOf } from '../prose/rules/rules-of.js';
import { leafletLines } from '../prose/rules/text.js';
import { drawBoard } from './draw/draw-board.js';
import { piecesOf, placedPieces } from './draw/pieces.js';
import { Storyteller } from '../sitting/storyteller.js';
import type { TextStyle } from '../base/style.js';
import { episodeLines, openingLines, standingsLine } from './draw/transcript.js';
import { notify, outputWidth } from './output.js';
import { lineQuestion } from './line-question.js';
import type { Sitting } from './sitting.js';

/** A game played out unasked is saved each time it has grown by this share, or a long one would take hours. */
const GROWTH_BETWEEN_SAVES = 0.01;

/** A game told line by line, with nothing redrawn: for pipes, screen readers and `--auto`. */
export class LineMode {
  readonly #sitting: Sitting;
  readonly #style: TextStyle;
  readonly #write: ((text: string) => void) | undefined;
  #teller: Storyteller;

  /** Without `write`, nothing is told. */
  constructor(sitting: Sitting, style: TextStyle, write: ((text: string) => void) | undefined) {
    this.#sitting = sitting;
    this.#style = style;
    this.#write = write;
    this.#teller = new Storyteller(sitting.game);
  }

  /** Asks nothing, and plays to the end. */
  async playOut(): Promise<void> {
    this.#sitting.save();
    this.#say([...openingLines(this.#sitting.game, this.#style, outputWidth()), '']);
    await this.#goOnWhile(() => true);
  }

  /** Reads one answer a line, until the game or the input ends. */
  async converse({ resumed }: { resumed: boolean }): Promise<void> {
    const sitting = this.#sitting;
    const { game } = sitting;
    // The iterator keeps the lines that arrive early; `question` would drop them.
    const reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
    const lines = reader[Symbol.asyncIterator]();
    try {
      sitting.save();
      if (resumed) this.#recall(printable(game.definition.name));
      else this.#say([...this.#rules(), '', ...this.#board()]);
      for (;;) {
        await this.#goOnWhile(() => !sitting.personsQuestion);
        if (!game.question) return;
        const { text, read } = lineQuestion(game.question, this.#teller.setting, sitting.realDice);
        this.#say([text]);
        const line = await lines.next();
        const reply = read(line.done ? '' : line.value.trim());
        if (line.done || ('command' in reply && reply.command === 'quit')) return;
        if ('mistake' in reply) this.#say([reply.mistake]);
        else if ('inputs' in reply) sitting.answer(reply.inputs);
        else if (reply.command === 'rules') this.#say([...this.#rules(), '', ...this.#board()]);
        else if (sitting.undo()) this.#recall('Taken back.');
        else this.#say(['There is nothing to undo.']);
      }
    } finally {
      reader.close();
    }
  }

  /** Nothing is told before it is saved. */
  async #goOnWhile(isUnaided: () => boolean): Promise<void> {
    const { game } = this.#sitting;
    const goesOn = (): boolean => game.question !== null && isUnaided();
    try {
      while (goesOn()) {
        this.#tell(false);
        const until = game.inputCount * (1 + GROWTH_BETWEEN_SAVES);
        try {
          do answerUnaided(game);
          while (game.inputCount < until && goesOn());
        } finally {
          this.#sitting.save();
        }
        // Lets Ctrl-C and a closed pipe be noticed.
        await setImmediate();
      }
    } finally {
      this.#tell(true);
    }
  }

  #tell(underWay: boolean): void {
    const { setting } = this.#teller;
    for (const notice of this.#sitting.takeNotices()) notify(`warning: ${notice}`);
    if (!this.#write) return;
    this.#say([...this.#teller.episodes({ underWay })].flatMap((each) => episodeLines(each, setting, this.#style)));
  }

  /** Says where the game stands, without telling it all again. */
  #recall(heading: string): void {
    this.#teller = new Storyteller(this.#sitting.game);
    const last = [...this.#teller.episodes({ underWay: true })].at(-1);
    const { scene, setting } = this.#teller;
    const move = last ? [last.sentences.join(' ')] : [];
    this.#say([heading, ...this.#board(), ...move, standingsLine(scene, setting, this.#style)]);
  }

  #rules(): string[] {
    const { definition, startingBoard } = this.#sitting.game;
    return leafletLines(rulesOf(definition, { board: startingBoard }), { width: outputWidth() });
  }

  #board(): string[] {
    const { scene, setting } = this.#teller;
    const pieces = placedPieces(piecesOf(setting.definition, setting.names, this.#style), scene);
    return drawBoard(setting.definition, scene.board, { style: this.#style, width: outputWidth(), pieces });
  }

  #say(lines: readonly string[]): void {
    if (lines.length > 0) this.#write?.(lines.join('\n'));
  }
}
