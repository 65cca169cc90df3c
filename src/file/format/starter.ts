import { isMap, isScalar, isSeq, parseDocument, stringify, visit } from 'yaml';
import { capitalised } from '../../words/english.js';
import { printable } from '../../base/printable.js';
import { LIMITS } from '../model/limits.js';
import { english, type Words } from '../../words/catalogue.js';

// What `play new` writes.

export const SCHEMA_FILE = 'game.schema.json';

const SCHEMA_LINE = `# yaml-language-server: $schema=./${SCHEMA_FILE}`;

const HEADER = `${SCHEMA_LINE}
#
# A game for Boardwright. Change anything, save, and give this file to the command "check": it explains each mistake.
# Whatever follows a # is a comment. Indent with spaces, and put a space after each colon.

`;

const RULES = `description: Roll the die, and be the first on the last square.
players: 1..6 # a number, or a range

# The squares are numbered from 1, here to 36.
board: { rows: 6, columns: 6 }
dice: d6 # or 2d6, d4+1, 1..4, [0, 1, 1, 2]

# Each pair is the square where it starts, and the square where it ends.
ladders: { 3: 16, 11: 23, 20: 31 }
snakes: { 18: 6, 24: 12, 34: 22 }

# Special squares: a name of your own, where they lie, what the table is told, and what they do.
squares:
  mud:
    at: [8, 25]
    icon: 🐌
    text: Stuck in the mud!
    do: { skip: 1 }
  breeze:
    at: [5, 29]
    icon: 💨
    text: The wind is at your back.
    do: { move: 2 }

rules:
  overshoot: bounce # past the last square: stay, bounce or finish
  # again: 6 # a 6 earns another turn
  # occupied: bump # landing on a rival sends them back to the start

# For a game in which the richest player wins, take the "# " off the lines below.
# objects:
#   coin: { at: [2, 9, 13, 21, 30], points: 10 }
# win:
#   highest: score
`;

/** A small game, named after its file: `frog-race` becomes "Frog race". */
export function starterGame(stem: string): string {
  return `${HEADER}name: ${titleFromFileName(stem)}\n${RULES}`;
}

/** The same for the studio, which checks as one types. */
export function draftGame(stem: string): string {
  return `# Change this text or the board: each follows the other.\n# Whatever comes after a # is a comment.\nname: ${titleFromFileName(stem)}\n${RULES}`;
}

export const EMPTY_BOARD = `# Draw on the board, and this text follows.
name: My game
board: { rows: 6, columns: 6 }
dice: d6
rules: { overshoot: finish }
`;

export interface QuizWishes {
  /** What `cards` is to say. */
  readonly sheet: string;
  readonly language?: { readonly tag: string; readonly words: Words } | undefined;
  readonly encoding?: string | undefined;
}

export function starterQuiz(stem: string, wishes: QuizWishes): string {
  return `${quizHeading(stem, wishes)}
players: 1..6
board: { rows: 4, columns: 6 }
${quizDeck(wishes)}
    right: [roll, move: roll]
    # wrong: { move: -1 }
rules: { overshoot: finish }
win: { ends: round } # everyone has as many turns
`;
}

/** How many questions a class's game asks. */
export const CLASS_ROUNDS = 20;

/**
 * A count of rounds, and not the finish, ends it, so that it fits a lesson however much the class knows. The die varies
 * little and the ladders are short: enough to part groups that know as much, and not to beat one that knows more.
 */
export function classQuiz(stem: string, wishes: QuizWishes): string {
  return `${quizHeading(stem, wishes)}
players: 2..${LIMITS.players} # each is a group
board: { rows: 10, columns: 10 }
dice: [3, 3, 4, 4, 5, 6]
ladders: { 9: 12, 19: 22, 28: 33, 39: 42, 48: 53, 59: 62, 68: 73 }
stats:
  correct: { label: ${english.labels['Right answers']}, icon: ✅ }
${quizDeck(wishes)}
    perRound: true # every group answers the same question
    decoys: 3 # a question without wrong answers borrows some from the others
    right: [add: { correct: 1 }, roll, move: roll]
    wrong: { move: 1 }
rules: { overshoot: finish }
win:
  rounds: ${CLASS_ROUNDS} # one question in each, which takes about a minute
  highest: [position, correct] # the farthest wins; if level, the one with more right answers
  ends: round
`;
}

function quizHeading(stem: string, { language }: QuizWishes): string {
  const usual = new Map(Object.entries((language?.words ?? english).labels));
  return `${SCHEMA_LINE}
name: ${titleFromFileName(usual.get(capitalised(stem)) ?? stem)}${language ? `\nlanguage: ${scalar(language.tag)}` : ''}`;
}

function quizDeck({ sheet, language, encoding }: QuizWishes): string {
  return `turn: { draw: questions }
decks:
  questions:${language ? `\n    label: ${language.words.labels.Questions}` : ''}
    cards: ${scalar(sheet)} # in each row: a question, the right answer, then any wrong ones${encoding === undefined ? '' : `\n    encoding: ${scalar(encoding)} # take this line out once the sheet is saved as UTF-8`}`;
}

function titleFromFileName(stem: string): string {
  const words = printable(stem).replace(/[-_\s]+/g, ' ');
  return scalar(capitalised(words.trim()) || 'My game');
}

/** Gives what `extends`, `cards` and a picture's name must say in another folder. */
export type Relocate = (reference: string, key: 'extends' | 'cards' | 'image') => string;

/** A game's text, comments and all, as a new file to start from. */
export function copyOfGame(text: string, relocate: Relocate): string {
  return (
    HEADER +
    relocated(text, relocate)
      .replace(HEADER, '')
      .replace(/^# *yaml-language-server:.*\n+/m, '')
  );
}

export function relocated(text: string, relocate: Relocate): string {
  const document = parseDocument(text, { uniqueKeys: false });
  const decks = document.get('decks');
  const pictures: unknown[] = [];
  visit(document, {
    Pair(_, { key, value }) {
      const name = isScalar(key) && key.value;
      const nodes = [value].flatMap((node) => (name === 'tokens' && isSeq(node) ? node.items : [node]));
      if (name === 'image' || name === 'background' || name === 'tokens') pictures.push(...nodes);
    },
  });
  const references = [
    ...pictures.map((node) => ({ key: 'image' as const, node })),
    { key: 'extends' as const, node: document.get('extends', true) },
    ...(isMap(decks) ? decks.items : []).map(({ value }) => ({
      key: 'cards' as const,
      node: isMap(value) && value.get('cards', true),
    })),
  ].flatMap(({ key, node }) =>
    isScalar(node) && node.range && typeof node.value === 'string' ? { key, value: node.value, range: node.range } : [],
  );
  let copy = text;
  for (const { key, value, range } of references.sort((a, b) => b.range[0] - a.range[0])) {
    const reference = relocate(value, key);
    if (reference !== value) copy = copy.slice(0, range[0]) + JSON.stringify(reference) + copy.slice(range[1]);
  }
  return copy;
}

function scalar(text: string): string {
  return stringify(text, { lineWidth: 0 }).trimEnd();
}
