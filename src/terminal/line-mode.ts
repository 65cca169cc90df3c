import { setImmediate, setTimeout } from 'node:timers/promises';
import { nameOf, type Setting } from '../telling/prose/narration/setting.js';
import { askingOf, inWordsAlone, letterOf, readDice, type Asking } from '../table/asking.js';
import type { Client } from '../table/client.js';
import { keptText, waysOf } from '../table/from-to.js';
import type { Scene } from '../table/scene.js';
import type { Reply } from '../table/input.js';
import { runTable, type Face } from '../table/loop.js';
import type { ShownQuestion } from '../table/view.js';
import { printable, quoted } from '../base/printable.js';
import { leafletLines } from '../telling/prose/rules/leaflet.js';
import { drawBoard } from './draw/draw-board.js';
import { isSecret, privateSeat, sittersAt, type Sitters } from '../table/hands.js';
import { cardLetters, cardsHeld, handLines, PASS_KEY } from './draw/hand.js';
import { numbersOf, placeOfNumber, rangeOf, type Numbers } from './draw/numbers.js';
import { piecesOf } from './draw/pieces.js';
import type { TextStyle } from '../base/style.js';
import { turnLines, openingLines, standingsLine } from './draw/transcript.js';
import { tallyLines, tallyOf } from './draw/tally.js';
import { TypedLines } from './typed-lines.js';
import { howToType, movesInBrief, numbersIn, placesOf, whyNoMove } from './draw/table/typed-move.js';
import { notify, outputWidth } from './output.js';
import { commandNamed, otherMover, type Command } from './prompt.js';
import type { Words } from '../words/catalogue.js';
import { decidingWords } from '../words/deciding.js';
import { movingWords } from '../words/moving.js';

type Typed = { readonly reply: Reply } | { readonly command: Command } | { readonly mistake: string };

/** What a room adds to the table. */
export interface RoomInLines {
  /** One reader serves all the room's clients, so that no line is lost between them. */
  readonly input: TypedLines;
  /** Another screen asks the people and sets the pace. */
  readonly isOnlooker: boolean;
  readonly onlyHostUndoes: string;
  sitters(): Sitters;
  /** There is a question for this console, and no line will ever come. */
  onNoInput(asking: Asking): Promise<void>;
}

/** The milliseconds before a move that could not be stored is sent again. */
const RETRY = 2000;
/** A line that comes sooner than this after a curtain was not typed in sight of it. */
const DOUBLE_PRESS = 500;
/** Of more numbers than this, only the labels of the ends are told. */
const MOST_LABELS = 15;

/** A game told line by line, with nothing redrawn: for pipes, screen readers and `--auto`. */
export class LineMode implements Face {
  readonly isHurried = true;
  readonly #client: Client;
  readonly #style: TextStyle;
  readonly #write: ((text: string) => void) | undefined;
  readonly #room: RoomInLines | undefined;
  #input: TypedLines | undefined;
  /** The number of the last quiz's question, or tally, that has been shown. */
  #shownQuiz = -1;
  /** The seat for which the curtain is up. */
  #lifted: number | undefined;

  /** Without `write`, nothing is told. */
  constructor(client: Client, style: TextStyle, write: ((text: string) => void) | undefined, room?: RoomInLines) {
    this.#client = client;
    this.#style = style;
    this.#write = write;
    this.#room = room;
  }

  get #sitters(): Sitters {
    return this.#room?.sitters() ?? sittersAt(this.#client);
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
    this.#input = this.#room?.input ?? new TypedLines();
    try {
      if (resumed) this.startOver(undefined);
      else this.#say([...this.#rules(), '', ...this.#board()]);
      await this.#run();
    } finally {
      if (!this.#room) this.#input.close();
    }
  }

  /** Says where the game stands, without telling it all again. */
  startOver(remark: string | undefined): void {
    const { setting, narrator } = this.#client;
    const last = [...narrator.turns({ underWay: true })].at(-1);
    const move = last ? [last.sentences.join(' ')] : [];
    const heading = remark ?? printable(setting.definition.name);
    this.#say([
      heading,
      ...this.#board(),
      ...move,
      standingsLine(narrator.scene, setting, this.#style, privateSeat(this.#sitters)),
    ]);
  }

  /** A turn is told in one line, unless a person is asked in the middle of it. */
  show(): void {
    const { number, waiting } = this.#client.state;
    const { question } = waiting;
    if (waiting.for !== 'you' || question?.seat !== this.#lifted) this.#dropCurtain();
    const isAsked = waiting.for === 'you' && !this.#room?.isOnlooker;
    const isForOthers = question?.kind === 'quiz' && question.form !== 'verdict' && waiting.for !== 'program';
    this.#tell(waiting.for !== 'program' || question?.form === 'tally');
    if (question?.form !== 'tally' && !isForOthers) return;
    if (!isAsked && this.#shownQuiz !== number) this.#say(this.#quizLines(question));
    this.#shownQuiz = number;
  }

  /** As those see it who are not asked. */
  #quizLines(question: ShownQuestion): string[] {
    const { setting } = this.#client;
    const { quiz, offers } = askingOf(question, setting);
    if (question.form === 'tally')
      return [quiz!.text, ...tallyLines(tallyOf(question, setting), outputWidth(), this.#style)];
    const answers = question.form === 'answers' ? offers.map(({ id, label }) => `${id}) ${label}`) : [];
    return [[inWordsAlone(quiz!, setting.words), ...answers].join('  ')];
  }

  /** It sends the reply itself, as a line must stay for the next question unless it has been taken. */
  async ask(number: number, asking: Asking): Promise<undefined> {
    const [client, room, input] = [this.#client, this.#room, this.#input!];
    const { question } = asking;
    const closing = client.whenClosed(number);
    if (room?.isOnlooker) return void (await closing);
    if (room && input.hasEnded) return void (await room.onNoInput(asking));
    const { setting, narrator } = client;
    const tellsCards = isSecret(question, setting);
    if (tellsCards && input.areTyped && this.#sitters.isShared && this.#lifted !== question.seat)
      return this.#liftCurtain(question.seat, closing);
    const faceUp = tellsCards || question.seat === privateSeat(this.#sitters);
    const cards = cardsHeld(question.seat, narrator.scene, setting, { faceUp, ascii: this.#style.ascii });
    const hand = handLines(question.seat, cards, setting, outputWidth(), this.#style);
    this.#say([...hand, lineOf(asking, setting, narrator.scene)]);
    const isPick = !room && question.form === 'answers' && question.isForAll === true;
    const line = await input.peek(closing, { isSecret: isPick });
    if (line === undefined) return void (input.hasEnded && !room && client.leave());

    const typed =
      readMove(line, asking, narrator.scene, setting.words, input.areTyped) ??
      readLine(line, asking, setting.words, { takesVerdicts: !room, isTyped: input.areTyped });
    if ('reply' in typed) {
      const outcome = await client.send({ kind: 'answer', number, reply: typed.reply, seat: question.seat });
      if (outcome === 'notSaved') await setTimeout(RETRY);
      else if (outcome !== 'stale' && outcome !== 'notYours') input.drop();
      return undefined;
    }
    input.drop();
    if ('mistake' in typed) this.#say([typed.mistake]);
    else if (typed.command === 'quit') this.#client.leave();
    else if (typed.command === 'rules') this.#say([...this.#rules(), '', ...this.#board()]);
    else await this.#undo(number);
    return undefined;
  }

  /** Only for people at a keyboard: a program that pipes in its answers gives no line for it. */
  async #liftCurtain(seat: number, closing: Promise<void>): Promise<undefined> {
    const [{ setting }, input] = [this.#client, this.#input!];
    const { words } = setting;
    this.#say([decidingWords(words).curtain({ player: nameOf(seat, setting), key: words.keys.enter })]);
    for (const since = performance.now(); this.#lifted !== seat; input.drop()) {
      const line = await input.peek(closing);
      if (line === undefined) return void (input.hasEnded && !this.#room && this.#client.leave());
      if (commandNamed(line, words) === 'quit') return void this.#client.leave();
      if (performance.now() - since > DOUBLE_PRESS) this.#lifted = seat;
    }
    return undefined;
  }

  /** What has been written cannot be taken back, only pushed off the screen. */
  #dropCurtain(): void {
    if (this.#lifted !== undefined) this.#say(new Array<string>(process.stdout.rows || 50).fill(''));
    this.#lifted = undefined;
  }

  /** At one screen, it only lets Ctrl-C and a closed pipe be noticed. */
  async wait(number: number): Promise<void> {
    const client = this.#client;
    const isHeld = (): boolean => client.state.waiting.for === 'others' || this.#room?.isOnlooker === true;
    while (client.isOpen(number) && isHeld()) await client.whenClosed(number);
    if (!this.#room) await setImmediate();
  }

  end(): void {
    this.#client.leave();
  }

  /** What was played before an error is still told. */
  async #run(): Promise<void> {
    try {
      await runTable(this.#client, this);
    } finally {
      this.#dropCurtain();
      this.#tell(true);
    }
  }

  async #undo(number: number): Promise<void> {
    const { words } = this.#client.setting;
    const outcome = await this.#client.send({ kind: 'undo', number });
    if (outcome === 'nothingToUndo') this.#say([words.table.nothingToUndo]);
    if (outcome === 'notYours') this.#say([this.#room!.onlyHostUndoes]);
    if (outcome !== 'unconfirmed') return;
    this.#say([`? ${words.table.undoAnswered}  (${words.keys.yesOrNo.join('/')})`]);
    const line = await this.#input!.peek(this.#client.whenClosed(number));
    if (line !== undefined) this.#input!.drop();
    if (yesOrNoIn(line ?? '', words) === 0) await this.#client.send({ kind: 'undo', number, isConfirmed: true });
  }

  #tell(underWay: boolean): void {
    const { setting, narrator } = this.#client;
    for (const notice of this.#client.takeNotices()) notify(setting.words.saving.warning({ notice }));
    if (!this.#write) return narrator.skip();
    this.#say(
      [...narrator.turns({ underWay })].flatMap((each) =>
        turnLines(each, setting, this.#style, privateSeat(this.#sitters)),
      ),
    );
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

function lineOf(asking: Asking, setting: Setting, scene: Scene): string {
  const { lines } = setting.words;
  const commands = lines.commands({ commands: Object.values(lines.commandNames) });
  const { question } = asking;
  const other = nameOf(scene.mover, setting);
  const turn =
    question.seat === scene.helper
      ? [movingWords(setting.words).helping({ other })]
      : otherMover(question, scene)
        ? [decidingWords(setting.words).inTurnOf({ player: other })]
        : [];
  const kept = question.kind === 'choice' && question.kept ? [keptText(scene, setting.words)] : [];
  const parts = [...turn, ...kept, ...partsOf(asking, setting.words), commands];
  // A quiz's texts keep their line breaks. What follows one is indented, so that only the first line begins with "?".
  const text = parts.join(parts.some((part) => part.includes('\n')) ? '\n' : '  ').replaceAll('\n', '\n  ');
  return `? ${nameOf(asking.question.seat, setting)}: ${text}`;
}

/** A number stands for itself, so those that have a label are listed under it. */
function numberParts(numbers: Numbers, { offers }: Asking, words: Words): string[] {
  const labelled = offers.flatMap(({ label }, place) => {
    const number = numbers[place];
    return number === undefined || label === String(number) ? [] : words.lines.option({ number, label, id: undefined });
  });
  return [
    decidingWords(words).typeNumber({ numbers: rangeOf(numbers) }),
    ...(labelled.length > MOST_LABELS ? [labelled[0]!, '…', labelled.at(-1)!] : labelled),
    ...offers.flatMap(({ id, label }, place) => (numbers[place] === undefined ? `${label} [${id}]` : [])),
  ];
}

function partsOf(asking: Asking, words: Words): string[] {
  const { form, question, ask, offers, quiz } = asking;
  const { lines, keys } = words;
  const numbers = numbersOf(question);
  if (numbers) return [ask, ...numberParts(numbers, asking, words)];
  const letters = cardLetters(question);
  if (letters) return [ask, ...offers.map(({ id, label }, place) => `${letters[place]}) ${label} [${id}]`)];
  if (asking.isFromTo) {
    const moves = { ways: waysOf(question), forgone: [] };
    const others = offers.flatMap(({ id, label }, place) => (moves.ways[place] ? [] : `${label} [${id}]`));
    return [ask, howToType(moves, words), words.marks.series(movesInBrief(moves, '→')), ...others];
  }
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
      return [inWordsAlone(quiz!, words), ...offers.map(({ label }, place) => `${letterOf(place)}) ${label}`)];
    case 'reveal':
      return [inWordsAlone(quiz!, words), ask, lines.showAnswer];
    case 'verdict':
      return [ask, `(${keys.yesOrNo.join('/')})`];
  }
}

/**
 * A move by its two ends; undefined for any other line. A program may still give a place in the list, or nothing for
 * the first. A person has seen no such list, so their lone number is a square, and plays nothing.
 */
function readMove(line: string, asking: Asking, scene: Scene, words: Words, isTyped: boolean): Typed | undefined {
  const moves = { ways: waysOf(asking.question), forgone: scene.forgone };
  const numbers = numbersIn(line);
  const isBegun = asking.isFromTo && isTyped && (numbers.length === 1 || line === '');
  if (moves.ways.length === 0 || (numbers.length < 2 && !isBegun)) return undefined;
  const places = placesOf(moves, numbers);
  if (places.length === 0) return { mistake: whyNoMove(moves, numbers, words) };
  const labels = places.map((place) => asking.offers[place]!.label);
  if (isBegun) return { mistake: labels.join('\n') };
  if (places.length === 1) return { reply: places[0]! };
  const each = labels.map((label, index) => `${numbers.join(' ')} ${index + 1} (${label})`);
  return { mistake: movingWords(words).typeOneOf({ moves: words.marks.series(each) }) };
}

/** An offer comes before a command of the same name: the file's game must stay playable by its ids. */
function readLine(
  line: string,
  asking: Asking,
  words: Words,
  { takesVerdicts, isTyped }: { takesVerdicts: boolean; isTyped: boolean },
): Typed {
  const { form, offers, quiz } = asking;
  const [numbers, cards] = [numbersOf(asking.question), cardLetters(asking.question)];
  // A program may give a place, or nothing for the first. From a person, that would be a slip which costs.
  const isSlip = isTyped && (cards ? /^\d*$/.test(line) : numbers !== undefined && line === '');
  const place = isSlip ? -1 : placeOf(line, asking, words);
  if (place >= 0) return { reply: place };
  // A program that pipes in a record's inputs gives the verdict itself.
  const verdict = ['right', 'wrong'].indexOf(line);
  if (quiz && verdict >= 0 && takesVerdicts) return { reply: { isRight: verdict === 0 } };
  if (form === 'verdict' && verdict >= 0) return { reply: verdict };
  const command = commandNamed(line, words);
  if (command) return { command };
  if (form === 'reveal') return { reply: 0 };
  if (form === 'realDice') return readDice(line, asking, words);
  if (cards) return { mistake: words.lines.notAnAnswer({ letters: cards.filter((letter) => letter !== '-') }) };
  if (numbers) {
    const { noSuchNumber, typeNumber } = decidingWords(words);
    return { mistake: `${noSuchNumber({ typed: quoted(line) })} ${typeNumber({ numbers: rangeOf(numbers) })}` };
  }
  if (asking.isFromTo) return { mistake: howToType({ ways: waysOf(asking.question), forgone: [] }, words) };
  if (!quiz) return { mistake: words.lines.notOffered({ typed: quoted(line), ids: offers.map(({ id }) => id) }) };
  const letters = form === 'verdict' ? words.keys.yesOrNo : offers.map((_, each) => letterOf(each));
  return { mistake: words.lines.notAnAnswer({ letters }) };
}

/** That of the offer which the line names, or -1. An empty line takes the first, but not in a quiz. */
function placeOf(line: string, { form, question, offers }: Asking, words: Words): number {
  if (form === 'verdict') return yesOrNoIn(line, words);
  if (form === 'reveal' || form === 'realDice') return -1;
  const among = (names: readonly string[]): number =>
    names.findIndex((name) => name.toLowerCase() === line.normalize().toLowerCase());
  const ids = offers.map(({ id }) => id);
  const numbers = numbersOf(question);
  if (numbers && line !== '') {
    const named = [
      placeOfNumber(line, numbers),
      among(ids),
      line.toUpperCase() === PASS_KEY ? numbers.indexOf(undefined) : -1,
      among(offers.map(({ label }, place) => (numbers[place] === undefined ? label : ''))),
    ];
    return named.find((place) => place >= 0) ?? -1;
  }
  const places =
    form === 'answers'
      ? [among(offers.map((_, place) => letterOf(place))), among(offers.map(({ label }) => label))]
      : [
          /^\d*$/.test(line) ? Number(line || 1) - 1 : -1,
          ids.indexOf(line.normalize()),
          among(ids),
          line === '-' ? -1 : among(cardLetters(question) ?? []),
        ];
  return places.find((place) => offers[place]) ?? -1;
}
