import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { Report } from '../../file/format/diagnostics/report.js';
import type { FindImages } from '../../file/format/images/read-images.js';
import { checkGame } from '../../file/format/load.js';
import { questionsFrom, sheetNamed } from '../../file/format/questions/decks.js';
import { BoardwrightError } from '../../base/errors.js';
import { counted } from '../../words/english.js';
import { printable, quoted } from '../../base/printable.js';
import {
  CLASS_ROUNDS,
  classQuiz,
  copyOfGame,
  SCHEMA_FILE,
  starterGame,
  starterQuiz,
} from '../../file/format/starter.js';
import { decode } from '../../file/format/text/decode.js';
import { faultOfLabel } from '../../file/format/text/encoding.js';
import type { GameFile } from '../../file/format/schema/game-schema.js';
import type { Card, Deck } from '../../file/model/definition.js';
import type { Flags, RunCommand } from '../flags.js';
import { UsageError } from '../failure.js';
import {
  checkGameFile,
  findGame,
  isPlainFile,
  liesIn,
  readImageFile,
  readSheetFile,
  readSource,
} from '../../node/game-files.js';
import { acceptGame } from '../open-game.js';
import { relocator, Copies } from '../game-copy.js';
import { notify, print } from '../../terminal/output.js';
import { packageRoot } from '../../node/package-root.js';
import { programName, shellPath } from '../shell.js';
import { checkWritable, writeResult } from '../write-file.js';
import { wordsFrom } from '../language.js';

export const run: RunCommand = ([file = ''], flags) => {
  const stem = basename(file, extname(file));
  if (stem === '' || extname(file).toLowerCase() === '.json') {
    throw new UsageError(`${programName()} new writes YAML with comments. Give it a name such as mine.yaml.`);
  }
  checkWritable(file, flags);
  const { from, questions } = flags;
  if (flags.lang !== undefined && questions === undefined) {
    throw new UsageError('--lang goes with --questions. In any other file, write a line such as language: es');
  }
  if (flags.encoding !== undefined && questions === undefined)
    throw new UsageError('--encoding goes with --questions. A game file is always Unicode.');
  if (flags.class && questions === undefined)
    throw new UsageError('--class goes with --questions. Name the sheet, as in --questions questions.csv.');
  const copies = new Copies(dirname(file), print);
  let text = starterGame(stem);
  if (from !== undefined) text = copyOf(findGame(from), file, copies);
  else if (questions !== undefined) text = quizOf(questions, file, copies, flags);
  copies.write();
  writeResult(file, text, flags);
  placeSchema(join(dirname(file), SCHEMA_FILE), flags);

  const [play, path] = [programName(), shellPath(file)];
  print(`Wrote ${printable(file)}. Beside it, ${SCHEMA_FILE} lets an editor complete and explain its keys.`);
  if (flags.class) print(`  ${play} host ${path} --groups 6 --browser   plays it with a class`);
  print(`  ${play} ${path}         plays it\n  ${play} check ${path}   looks for mistakes`);
};

/** The sheet is read before anything is written, so that a mistake in it leaves nothing behind. */
function quizOf(reference: string, file: string, copies: Copies, flags: Flags): string {
  const named = sheetNamed(reference);
  if (!named)
    throw new UsageError(
      `--questions takes a CSV, XLSX, TXT or GIFT file, which ${quoted(reference)} is not. Save it as one.`,
    );
  if (!isPlainFile(named.file))
    throw new BoardwrightError(`there is no file ${quoted(named.file)}. Give the path of the sheet.`);
  if (resolve(named.file) === resolve(file))
    throw new UsageError('the new file would replace its questions. Name another.');
  const stem = basename(file, extname(file));
  const language = flags.lang === undefined ? undefined : { tag: tagOf(flags.lang), words: wordsFrom(flags) };
  const { encoding } = flags;
  const unknown = encoding === undefined ? undefined : faultOfLabel(encoding);
  if (unknown) throw new UsageError(`${unknown.message}\n${unknown.cure}`);
  // A sheet that lies elsewhere is read as by a game beside it.
  const from = liesIn(dirname(file), named.file) ? file : named.file;
  const questions = questionsFrom(
    () => readSheetFile(named.file),
    (name) => readImageFile(name, from),
    '--encoding',
  );
  const images: FindImages = (wanted) => copies.images(wanted.map((each) => ({ ...each, from })));
  const textFor = (sheet: string): string =>
    (flags.class ? classQuiz : starterQuiz)(stem, { sheet, language, encoding });
  const near = relative(dirname(from), named.file) + (named.tab === undefined ? '' : `#${named.tab}`);
  const checked = checkGame({ name: file, content: textFor(near) }, { questions, images });
  const definition = acceptGame(checked);
  const [deck] = definition.decks.values();
  if (flags.class) needDecoys(deck!.cards, reference);
  const text = textFor(copies.sheet(named.file, named.tab));
  const { length: pictured } = deck!.cards.filter(({ image }) => image);
  const pictures = pictured > 0 ? `, ${pictured} with a picture` : '';
  print(`Read ${counted(deck!.cards.length, 'question')} from ${printable(reference)}${pictures}.`);
  if (encoding !== undefined) showSample(deck!.cards, encoding);
  if (flags.class) showBorrowed(deck!, definition.file);
  if (flags.class && deck!.cards.length < CLASS_ROUNDS)
    print(`The game asks ${CLASS_ROUNDS}, so some come again. For a shorter one, lower its "rounds".`);
  return text;
}

/** A class picks among answers. A question may be left without any to borrow where all the others share its own. */
function needDecoys(cards: readonly Card[], reference: string): void {
  const bare = cards.find(({ decoys }) => decoys.length === 0);
  if (!bare) return;
  throw new BoardwrightError(
    `${printable(reference)}: ${quoted(textOf(bare))} has no wrong answers, and no other question has one to lend. ` +
      'Write some in its row, or add more questions.',
  );
}

/** Only a teacher can tell whether "Paris" is a fair wrong answer to a question about an author. */
function showBorrowed({ id, cards }: Deck, file: GameFile): void {
  const borrowing = cards.filter((card) => !file.decks![id]!.cards![card.id]!.decoys?.length);
  const [first] = borrowing;
  if (!first) return;
  print(
    `Wrong answers are borrowed from the other rows for ${counted(borrowing.length, 'question')}. If they are too easy, write your own.`,
  );
  print(`  ${quoted(textOf(first))} gets ${first.decoys.map(quoted).join(', ')}.`);
}

function textOf({ text = [] }: Card): string {
  return text.map((part) => (part.kind === 'text' ? part.text : '')).join('');
}

/** Any bytes are letters in most code pages, so only a reader can tell that the wrong one was named. */
function showSample(cards: readonly Card[], encoding: string): void {
  const sample = cards
    .flatMap((card) => [textOf(card), card.answer ?? '', ...card.decoys])
    .filter((text) => /\P{ASCII}/u.test(text))
    .slice(0, 3);
  if (sample.length > 0)
    print(`As ${printable(encoding)}, it has ${sample.map(quoted).join(', ')}. If that is garbled, name another.`);
}

/** A locale's name, such as es_MX.UTF-8, as a tag. */
function tagOf(lang: string): string {
  return lang.trim().split('.')[0]!.replaceAll('_', '-');
}

function copyOf(original: string, file: string, copies: Copies): string {
  if (resolve(original) === resolve(file)) throw new UsageError('the new file cannot be its own --from. Name another.');
  acceptGame(checkGameFile(original, [], copies.images));
  const { text } = decode(readSource(original), new Report(original));
  return copyOfGame(text, relocator(original, file, copies));
}

/** The games of one folder share one copy. */
function placeSchema(path: string, flags: Flags): void {
  const schema = readFileSync(join(packageRoot, 'schemas', SCHEMA_FILE), 'utf8');
  if (!existsSync(path) || flags.force) writeResult(path, schema, flags);
  else if (readFileSync(path, 'utf8') !== schema) {
    notify(`${printable(path)} is not this version's schema. It was left as it is; --force replaces it.`);
  }
}
