import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { nameOf, type Setting } from '../prose/narration/setting.js';
import { letterOf, readDice, type Asking, type Reply } from '../sitting/asking.js';
import { printable, quoted } from '../base/printable.js';
import { leafletLines } from '../prose/rules/leaflet.js';
import { drawBoard } from './draw/draw-board.js';
import { piecesOf } from './draw/pieces.js';
import type { TextStyle } from '../base/style.js';
import { episodeLines, openingLines, standingsLine } from './draw/transcript.js';
import { notify, outputWidth } from './output.js';
import { commandNamed, type Command } from './prompt.js';
import type { Words } from '../words/catalogue.js';
import type { Sitting } from '../sitting/sitting.js';

type Typed = { readonly reply: Reply } | { readonly command: Command } | { readonly mistake: string };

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
        const { asking, setting } = sitting;
        this.#say([lineOf(asking, setting)]);
        const line = await lines.next();
        if (line.done) return;
        const typed = readLine(line.value.trim(), asking, setting.words);
        if ('mistake' in typed) this.#say([typed.mistake]);
        else if ('reply' in typed) sitting.answer(waiting.number, typed.reply);
        else if (typed.command === 'quit') return;
        else if (typed.command === 'rules') this.#say([...this.#rules(), '', ...this.#board()]);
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
    return leafletLines(this.#sitting.rules, { width: outputWidth() });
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

function lineOf(asking: Asking, setting: Setting): string {
  const { lines } = setting.words;
  const commands = lines.commands({ commands: Object.values(lines.commandNames) });
  const parts = [...partsOf(asking, setting.words), commands];
  // A quiz's texts keep their line breaks. What follows one is indented, so that only the first line begins with "?".
  const text = parts.join(parts.some((part) => part.includes('\n')) ? '\n' : '  ').replaceAll('\n', '\n  ');
  return `? ${nameOf(asking.question.seat, setting)}: ${text}`;
}

function partsOf({ form, question, ask, offers, quiz }: Asking, { lines, keys }: Words): string[] {
  switch (form) {
    case 'die':
    case 'card':
      return [lines.yourTurn, lines.option({ number: 1, label: lines[form], id: offers[0]!.id })];
    case 'realDice':
      return [ask];
    case 'choice': {
      // The id of a way is the engine's own, and would tell a player nothing.
      const hasIds = question.kind === 'choice' && question.about !== 'way';
      return [
        ask,
        ...offers.map(({ id, label }, place) =>
          lines.option({ number: place + 1, label, id: hasIds ? id : undefined }),
        ),
      ];
    }
    case 'answers':
      return [quiz!.text, ...offers.map(({ label }, place) => `${letterOf(place)}) ${label}`)];
    case 'reveal':
      return [quiz!.text, ask, lines.showAnswer];
    case 'verdict':
      return [ask, `(${keys.yesOrNo.join('/')})`];
  }
}

/** An offer comes before a command of the same name: the file's game must stay playable by its ids. */
function readLine(line: string, asking: Asking, words: Words): Typed {
  const { form, question, offers, quiz } = asking;
  const place = placeOf(line, asking, words);
  if (place >= 0) return { reply: place };
  // A program that pipes in a record's inputs gives the verdict itself.
  if (quiz && question.options.some(({ id }) => id === line)) return { reply: [line] };
  const command = commandNamed(line, words);
  if (command) return { command };
  if (form === 'reveal') return { reply: 0 };
  if (form === 'realDice') return readDice(line, asking, words);
  if (!quiz) return { mistake: words.lines.notOffered({ typed: quoted(line), ids: offers.map(({ id }) => id) }) };
  const letters = form === 'verdict' ? words.keys.yesOrNo : offers.map((_, each) => letterOf(each));
  return { mistake: words.lines.notAnAnswer({ letters }) };
}

/** That of the offer which the line names, or -1. An empty line takes the first, but not in a quiz. */
function placeOf(line: string, { form, offers }: Asking, words: Words): number {
  if (form === 'verdict') return yesOrNoIn(line, words);
  if (form === 'reveal' || form === 'realDice') return -1;
  const among = (names: readonly string[]): number =>
    names.findIndex((name) => name.toLowerCase() === line.normalize().toLowerCase());
  const ids = offers.map(({ id }) => id);
  const places =
    form === 'answers'
      ? [among(offers.map((_, place) => letterOf(place))), among(offers.map(({ label }) => label))]
      : [/^\d*$/.test(line) ? Number(line || 1) - 1 : -1, ids.indexOf(line.normalize()), among(ids)];
  return places.find((place) => offers[place]) ?? -1;
}
