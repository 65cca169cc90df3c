import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import type { Question } from '../model/question.js';
import { wordChoice } from '../prose/narration/choice.js';
import { nameOf } from '../prose/narration/setting.js';
import { askForDice, readDice } from '../sitting/real-dice.js';
import { printable, quoted } from '../base/printable.js';
import { rulesOf } from '../prose/rules/rules-of.js';
import { leafletLines } from '../prose/rules/text.js';
import { drawBoard } from './draw/draw-board.js';
import { piecesOf } from './draw/pieces.js';
import type { TextStyle } from '../base/style.js';
import { episodeLines, openingLines, standingsLine } from './draw/transcript.js';
import { notify, outputWidth } from './output.js';
import { commandNamed, type Command } from './prompt.js';
import type { PosedQuiz } from '../sitting/quiz.js';
import type { Words } from '../words/catalogue.js';
import type { Sitting } from '../sitting/sitting.js';

/** With no inputs, the seed answers. */
type Reply =
  | { readonly inputs: readonly string[] }
  | { readonly place: number }
  | { readonly command: Command | 'reveal' }
  | { readonly mistake: string };

interface LineQuestion {
  readonly text: string;
  readonly read: (line: string) => Reply;
}

/** A game told line by line, with nothing redrawn: for pipes, screen readers and `--auto`. */
export class LineMode {
  readonly #sitting: Sitting;
  readonly #style: TextStyle;
  readonly #write: ((text: string) => void) | undefined;

  /** Without `write`, nothing is told. */
  constructor(sitting: Sitting, style: TextStyle, write: ((text: string) => void) | undefined) {
    this.#sitting = sitting;
    this.#style = style;
    this.#write = write;
  }

  /** Tells a watched game to its end. */
  async playOut({ withRules }: { withRules: boolean }): Promise<void> {
    const { game, setting } = this.#sitting;
    if (withRules) this.#say([...this.#rules(), '']);
    this.#say([...openingLines(game, this.#style, outputWidth(), setting.words), '']);
    await this.#goOn();
  }

  /** Reads one answer a line, until the game or the input ends. */
  async converse({ resumed }: { resumed: boolean }): Promise<void> {
    const sitting = this.#sitting;
    const { definition } = sitting.setting;
    // The iterator keeps the lines that arrive early; `question` would drop them.
    const reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
    const lines = reader[Symbol.asyncIterator]();
    try {
      if (resumed) this.#recall(printable(definition.name));
      else this.#say([...this.#rules(), '', ...this.#board()]);
      for (;;) {
        await this.#goOn();
        const { waiting } = sitting;
        if (waiting.for === 'nobody') return;
        const { text, read } = lineQuestion(waiting.question, sitting);
        this.#say([text]);
        const line = await lines.next();
        const reply = line.done ? ({ command: 'quit' } as const) : read(line.value.trim());
        if ('mistake' in reply) this.#say([reply.mistake]);
        else if ('inputs' in reply) sitting.answer(waiting.number, reply.inputs);
        else if ('place' in reply) sitting.pick(waiting.number, reply.place);
        else if (reply.command === 'reveal') sitting.reveal(waiting.number);
        else if (reply.command === 'quit') return;
        else if (reply.command === 'rules') this.#say([...this.#rules(), '', ...this.#board()]);
        else await this.#undo(waiting.number, lines);
      }
    } finally {
      reader.close();
    }
  }

  async #undo(number: number, lines: AsyncIterator<string>): Promise<void> {
    const { words } = this.#sitting.setting;
    let outcome = this.#sitting.undo(number);
    if (outcome === 'unconfirmed') {
      this.#say([`? ${words.table.undoAnswered}  (${words.keys.yesOrNo.join('/')})`]);
      const line = await lines.next();
      if (line.done || yesOrNoIn(line.value.trim(), words) !== 0) return;
      outcome = this.#sitting.undo(number, { isConfirmed: true });
    }
    if (outcome === 'taken') this.#recall(words.table.takenBack);
    else this.#say([words.table.nothingToUndo]);
  }

  /** As far as the next question to a person. */
  async #goOn(): Promise<void> {
    try {
      while (this.#sitting.waiting.for === 'program') {
        this.#tell(false);
        this.#sitting.hurry();
        // Lets Ctrl-C and a closed pipe be noticed.
        await setImmediate();
      }
    } finally {
      this.#tell(true);
    }
  }

  #tell(underWay: boolean): void {
    const { setting, teller } = this.#sitting;
    for (const notice of this.#sitting.takeNotices()) notify(setting.words.saving.warning({ notice }));
    if (!this.#write) return teller.skip();
    this.#say([...teller.episodes({ underWay })].flatMap((each) => episodeLines(each, setting, this.#style)));
  }

  /** Says where the game stands, without telling it all again. */
  #recall(heading: string): void {
    const { setting, teller } = this.#sitting;
    const last = [...teller.episodes({ underWay: true })].at(-1);
    const move = last ? [last.sentences.join(' ')] : [];
    this.#say([heading, ...this.#board(), ...move, standingsLine(teller.scene, setting, this.#style)]);
  }

  #rules(): string[] {
    const { definition, startingBoard } = this.#sitting.game;
    return leafletLines(rulesOf(definition, { board: startingBoard }, this.#sitting.setting.words), {
      width: outputWidth(),
    });
  }

  #board(): string[] {
    const { definition, names, words } = this.#sitting.setting;
    const { scene } = this.#sitting.teller;
    const table = { ...scene, seats: piecesOf(definition, names, this.#style, this.#sitting.company.tokens) };
    return drawBoard(definition, scene.board, { style: this.#style, width: outputWidth(), table, words });
  }

  #say(lines: readonly string[]): void {
    if (lines.length > 0) this.#write?.(this.#style.spelt(lines.join('\n')));
  }
}

/** 0 for yes, 1 for no, and -1 for anything else. */
function yesOrNoIn(line: string, { table, keys }: Words): number {
  const typed = line.toLowerCase();
  return [table.yes, table.no].findIndex((word, index) => [word.toLowerCase(), keys.yesOrNo[index]].includes(typed));
}

function lineQuestion(question: Question, { setting, realDice, quiz }: Sitting): LineQuestion {
  const { words } = setting;
  const framed = (...parts: string[]): string =>
    `? ${nameOf(question.seat, setting)}: ${[...parts, words.lines.commands({ commands: Object.values(words.lines.commandNames) })].join('  ')}`;
  const asCommand = (line: string): Reply | undefined => {
    const command = commandNamed(line, words);
    return command && { command };
  };
  if (quiz) {
    const { parts, read, mistake } = quizInLines(quiz, words);
    // A program that pipes in a record's inputs gives the verdict itself.
    const asInput = (line: string): Reply | undefined =>
      question.options.some(({ id }) => id === line) ? { inputs: [line] } : undefined;
    return { text: framed(...parts), read: (line) => read(line) ?? asInput(line) ?? asCommand(line) ?? { mistake } };
  }
  if (question.kind === 'die' && realDice) {
    return {
      text: framed(askForDice(question, words)),
      read: (line) => asCommand(line) ?? readDice(line, question, words),
    };
  }

  const { ask, options } =
    question.kind === 'choice'
      ? wordChoice(question, setting)
      : {
          ask: words.lines.yourTurn,
          options: [{ id: question.kind === 'die' ? 'roll' : 'draw', label: words.lines[question.kind] }],
        };
  const ids = options.map(({ id }) => id);
  // The id of a way is the engine's own, and would tell a player nothing.
  const hasIds = question.kind !== 'choice' || question.about !== 'way';
  return {
    text: framed(
      ask,
      ...options.map(({ id, label }, index) =>
        words.lines.option({ number: index + 1, label, id: hasIds ? id : undefined }),
      ),
    ),
    read: (line) => {
      // An option's id comes before a command of the same name: the file's game must stay playable by its ids.
      const chosen =
        (/^\d*$/.test(line) ? ids[Number(line || 1) - 1] : undefined) ??
        ids.find((id) => id === line.normalize()) ??
        ids.find((id) => id.toLowerCase() === line.normalize().toLowerCase());
      if (chosen !== undefined) return { inputs: question.kind === 'choice' ? [chosen] : [] };
      return asCommand(line) ?? { mistake: words.lines.notOffered({ typed: quoted(line), ids }) };
    },
  };
}

/** An empty line gives no answer, as none is preselected. */
function quizInLines(
  { text, answers, shown }: PosedQuiz,
  words: Words,
): { parts: string[]; read: (line: string) => Reply | undefined; mistake: string } {
  const { quiz, lines, keys } = words;
  if (shown !== undefined) {
    const verdicts = [{ inputs: ['right'] }, { inputs: ['wrong'] }];
    const parts = [quiz.judge({ answer: shown }), `(${keys.yesOrNo.join('/')})`];
    return {
      parts,
      read: (line) => verdicts[yesOrNoIn(line, words)],
      mistake: lines.notAnAnswer({ letters: keys.yesOrNo }),
    };
  }
  if (answers.length === 0) {
    const read = (line: string): Reply | undefined =>
      commandNamed(line, words) || ['right', 'wrong'].includes(line) ? undefined : { command: 'reveal' };
    return { parts: [text, quiz.sayItAloud, lines.showAnswer], read, mistake: '' };
  }
  const read = (line: string): Reply | undefined => {
    const typed = line.normalize().toLowerCase();
    const places = (['letter', 'text'] as const).map((key) =>
      answers.findIndex((each) => each[key].toLowerCase() === typed),
    );
    const place = places.find((found) => found >= 0);
    return place === undefined ? undefined : { place };
  };
  const mistake = lines.notAnAnswer({ letters: answers.map(({ letter }) => letter) });
  return { parts: [text, ...answers.map((each) => `${each.letter}) ${each.text}`)], read, mistake };
}
