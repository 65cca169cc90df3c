import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { nameOf, type Setting } from '../telling/prose/narration/setting.js';
import { letterOf, readDice, type Asking } from '../table/asking.js';
import type { Client } from '../table/client.js';
import type { Reply } from '../table/input.js';
import { runTable, type Face } from '../table/loop.js';
import { printable, quoted } from '../base/printable.js';
import { leafletLines } from '../telling/prose/rules/leaflet.js';
import { drawBoard } from './draw/draw-board.js';
import { piecesOf } from './draw/pieces.js';
import type { TextStyle } from '../base/style.js';
import { turnLines, openingLines, standingsLine } from './draw/transcript.js';
import { notify, outputWidth } from './output.js';
import { commandNamed, type Command } from './prompt.js';
import type { Words } from '../words/catalogue.js';

type Typed = { readonly reply: Reply } | { readonly command: Command } | { readonly mistake: string };

/** A game told line by line, with nothing redrawn: for pipes, screen readers and `--auto`. */
export class LineMode implements Face {
  readonly isHurried = true;
  readonly #client: Client;
  readonly #style: TextStyle;
  readonly #write: ((text: string) => void) | undefined;
  #lines: AsyncIterator<string> | undefined;

  /** Without `write`, nothing is told. */
  constructor(client: Client, style: TextStyle, write: ((text: string) => void) | undefined) {
    this.#client = client;
    this.#style = style;
    this.#write = write;
  }

  /** Tells a watched game to its end. */
  async playOut({ withRules }: { withRules: boolean }): Promise<void> {
    const { game, setting } = this.#client;
    if (withRules) this.#say([...this.#rules(), '']);
    this.#say([...openingLines(game, this.#style, outputWidth(), setting.words), '']);
    await this.#run();
  }

  /** Reads one answer a line, until the game or the input ends. */
  async converse({ resumed }: { resumed: boolean }): Promise<void> {
    // The iterator keeps the lines that arrive early; `question` would drop them.
    const reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
    this.#lines = reader[Symbol.asyncIterator]();
    try {
      if (resumed) this.startOver(undefined);
      else this.#say([...this.#rules(), '', ...this.#board()]);
      await this.#run();
    } finally {
      reader.close();
    }
  }

  /** Says where the game stands, without telling it all again. */
  startOver(remark: string | undefined): void {
    const { setting, narrator } = this.#client;
    const last = [...narrator.turns({ underWay: true })].at(-1);
    const move = last ? [last.sentences.join(' ')] : [];
    const heading = remark ?? printable(setting.definition.name);
    this.#say([heading, ...this.#board(), ...move, standingsLine(narrator.scene, setting, this.#style)]);
  }

  /** A turn is told in one line, unless a person is asked in the middle of it. */
  show(): void {
    this.#tell(this.#client.state.waiting.for !== 'program');
  }

  async ask(number: number, asking: Asking): Promise<Reply | undefined> {
    const { setting } = this.#client;
    const line = await this.#prompt(lineOf(asking, setting));
    const typed: Typed = line === undefined ? { command: 'quit' } : readLine(line, asking, setting.words);
    if ('reply' in typed) return typed.reply;
    if ('mistake' in typed) this.#say([typed.mistake]);
    else if (typed.command === 'quit') this.#client.leave();
    else if (typed.command === 'rules') this.#say([...this.#rules(), '', ...this.#board()]);
    else await this.#undo(number);
    return undefined;
  }

  /** Lets Ctrl-C and a closed pipe be noticed. */
  wait(): Promise<void> {
    return setImmediate();
  }

  end(): void {
    this.#client.leave();
  }

  /** What was played before an error is still told. */
  async #run(): Promise<void> {
    try {
      await runTable(this.#client, this);
    } finally {
      this.#tell(true);
    }
  }

  /** Undefined at the end of the input. */
  async #prompt(question: string): Promise<string | undefined> {
    this.#say([question]);
    const line = await this.#lines!.next();
    return line.done ? undefined : line.value.trim();
  }

  async #undo(number: number): Promise<void> {
    const { words } = this.#client.setting;
    const outcome = await this.#client.send({ kind: 'undo', number });
    if (outcome === 'nothingToUndo') this.#say([words.table.nothingToUndo]);
    if (outcome !== 'unconfirmed') return;
    const line = await this.#prompt(`? ${words.table.undoAnswered}  (${words.keys.yesOrNo.join('/')})`);
    if (yesOrNoIn(line ?? '', words) === 0) await this.#client.send({ kind: 'undo', number, isConfirmed: true });
  }

  #tell(underWay: boolean): void {
    const { setting, narrator } = this.#client;
    for (const notice of this.#client.takeNotices()) notify(setting.words.saving.warning({ notice }));
    if (!this.#write) return narrator.skip();
    this.#say([...narrator.turns({ underWay })].flatMap((each) => turnLines(each, setting, this.#style)));
  }

  #rules(): string[] {
    return leafletLines(this.#client.rules, { width: outputWidth() });
  }

  #board(): string[] {
    const { definition, names, words } = this.#client.setting;
    const { scene } = this.#client.narrator;
    const table = { ...scene, seats: piecesOf(definition, names, this.#style, this.#client.setUp.tokens) };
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
    case 'tally':
      return [quiz!.text, ...offers.map(({ label }, place) => `${letterOf(place)}) ${label}`)];
    case 'reveal':
      return [quiz!.text, ask, lines.showAnswer];
    case 'verdict':
      return [ask, `(${keys.yesOrNo.join('/')})`];
  }
}

/** An offer comes before a command of the same name: the file's game must stay playable by its ids. */
function readLine(line: string, asking: Asking, words: Words): Typed {
  const { form, offers, quiz } = asking;
  const place = placeOf(line, asking, words);
  if (place >= 0) return { reply: place };
  // A program that pipes in a record's inputs gives the verdict itself.
  if (quiz && (line === 'right' || line === 'wrong')) return { reply: { isRight: line === 'right' } };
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
