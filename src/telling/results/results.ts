// Who answered what, gathered from records. It is all that the text, the page, the spreadsheet and the JSON are made of.
//
// Each time that a question is put to a person counts once. Where it was taken back and put again, the first answer
// counts, as the second may have been seen. Cards become questions by their text and picture, and names become people.

import { quoted } from '../../base/printable.js';
import { Game } from '../../engine/game/game.js';
import { answersIn } from '../../engine/game/given-answers.js';
import { RecordError, type GameRecord, type GivenAnswer } from '../../engine/game/record.js';
import type { Card } from '../../file/model/definition.js';
import { imageName, type Image } from '../../file/model/image.js';
import { translated, translatedText } from '../../file/model/translated.js';
import type { Words } from '../../words/catalogue.js';

export interface Results {
  /** The different names of the games. */
  readonly titles: readonly string[];
  readonly games: number;
  /** Those that somebody has answered, in the order of their decks. */
  readonly questions: readonly QuestionResult[];
  /** By seat. */
  readonly people: readonly PersonResult[];
}

export interface QuestionResult {
  /** Its card's, unless another question has that. */
  readonly id: string;
  readonly text: string;
  readonly answer: string;
  readonly alsoRight: readonly string[];
  readonly explanation: string | undefined;
  readonly image: Image | undefined;
  readonly answers: readonly Answer[];
}

export interface PersonResult {
  readonly name: string;
  /** Their last. In a class, it is their group's. */
  readonly seat: number;
  readonly answers: readonly Answer[];
}

export interface Answer {
  readonly person: PersonResult;
  readonly question: QuestionResult;
  readonly isRight: boolean;
  readonly pick: string | undefined;
}

/** One record, played through. */
export interface Lesson {
  readonly game: Game;
  readonly answers: readonly (GivenAnswer & { readonly asked: Card })[];
  readonly pupils: NonNullable<GameRecord['pupils']>;
}

/** Without `words`, the texts stay as the files have them. */
export function resultsOf(records: readonly GameRecord[], words?: Words): Results {
  return resultsOfLessons(
    records.map((record) => lessonOf(record)),
    words,
  );
}

export function lessonOf(record: GameRecord, game = Game.restore(record)): Lesson {
  const cards = new Map(questionsOf(game).map((card) => [card.node, card]));
  const answers = answersIn(record).map((given) => {
    const asked = cards.get(`decks.${given.deck}.cards.${given.card}`);
    if (asked) return { ...given, asked };
    throw new RecordError(
      `this record is damaged: it answers ${quoted(given.card)}, which is no question of its game.`,
    );
  });
  return { game, answers, pupils: answers.length > 0 ? (record.pupils ?? []) : [] };
}

type Growing<Result> = { -readonly [Key in keyof Result]: Result[Key] } & { answers: Answer[] };

export function resultsOfLessons(given: readonly Lesson[], words?: Words): Results {
  const lessons = withoutCopies(given);
  const cards = lessons.map(({ game }) => questionsOf(game));
  const questionKey = matching(cards, wordingOf, (card) => tidy(`${card.icon ?? ''} ${card.answer}`));
  const names = lessons.map(({ answers, pupils }) => [...answers, ...pupils].map(({ name }) => name));
  const personKey = matching(names, (name) => tidy(name).toLowerCase(), tidy);
  const questions = new Map<string, Growing<QuestionResult> | undefined>(
    cards.flat().map((card) => [questionKey(card), undefined]),
  );
  const people = new Map<string, Growing<PersonResult>>();

  for (const { game, answers } of lessons) {
    const shown = (text: string): string => (words ? translatedText(text, game.definition, words) : text);
    for (const { name, seat, asked, right, pick } of firstAnswers(answers)) {
      const [what, who] = [questionKey(asked), personKey(name)];
      const question = questions.get(what) ?? {
        id: asked.id,
        text: shown(textOf(asked, game)),
        answer: shown(asked.answer!),
        alsoRight: (asked.alsoRight ?? []).map(shown),
        explanation: asked.explanation && shown(asked.explanation),
        image: asked.image,
        answers: [] as Answer[],
      };
      const person = people.get(who) ?? { name, seat, answers: [] as Answer[] };
      const answer = { person, question, isRight: right, pick: pick && shown(pick) };
      person.seat = seat;
      person.answers.push(answer);
      question.answers.push(answer);
      questions.set(what, question);
      people.set(who, person);
    }
  }
  for (const { name, seat } of lessons.flatMap(({ pupils }) => pupils)) {
    if (!people.has(personKey(name))) people.set(personKey(name), { name, seat, answers: [] });
  }
  const titles = lessons.map(({ game: { definition } }) => (words ? translated(definition, words) : definition).name);
  return {
    titles: [...new Set(titles)],
    games: lessons.length,
    questions: withOwnIds([...questions.values()].filter((question) => question !== undefined)),
    people: [...people.values()].sort((a, b) => a.seat - b.seat),
  };
}

export function scoreOf(answers: readonly Answer[]): { asked: number; right: number } {
  return { asked: answers.length, right: answers.filter(({ isRight }) => isRight).length };
}

export function solutionOf({ answer, alsoRight }: QuestionResult, { marks }: Words): string {
  return marks.series([answer, ...alsoRight]);
}

function questionsOf({ definition }: Game): Card[] {
  return [...definition.decks.values()].flatMap(({ cards }) => cards.filter(({ answer }) => answer !== undefined));
}

/** A game counts once, however many of its saves are given: the answers of an earlier save begin those of a later. */
function withoutCopies(lessons: readonly Lesson[]): Lesson[] {
  const stories = lessons.map(({ game, answers }) =>
    [
      [game.seed, game.players.map(({ name }) => name), questionsOf(game).map(wordingOf)],
      ...answers.map(({ name, card, at, right, pick }) => [name, card, at, right, pick]),
    ]
      .map((part) => JSON.stringify(part))
      .join(''),
  );
  const isToldElsewhere = (story: string, index: number): boolean =>
    stories.some((other, place) => other.startsWith(story) && (other.length > story.length || place < index));
  return lessons.filter((_, index) => !isToldElsewhere(stories[index]!, index));
}

/** Leaves out each answer that takes the place of one that was undone. */
function firstAnswers(answers: Lesson['answers']): Lesson['answers'] {
  const undone: Lesson['answers'][number][] = [];
  return answers.filter((answer) => {
    // Two that were both undone may have been taken back together, and then the question had really come twice.
    const first = undone.findIndex(
      ({ name, asked, at }) => name === answer.name && asked === answer.asked && (!answer.undone || at >= answer.at),
    );
    if (first < 0 && answer.undone) undone.push(answer);
    if (first >= 0 && !answer.undone) undone.splice(first, 1);
    return first < 0;
  });
}

/** Things are the same if their `key` is. But where one game has two such that differ in `detail`, so must that be. */
function matching<Thing>(
  games: readonly (readonly Thing[])[],
  key: (thing: Thing) => string,
  detail: (thing: Thing) => string,
): (thing: Thing) => string {
  const shared = new Set<string>();
  for (const things of games) {
    const details = new Map(things.map((thing) => [key(thing), detail(thing)]));
    for (const thing of things) if (details.get(key(thing)) !== detail(thing)) shared.add(key(thing));
  }
  return (thing) => (shared.has(key(thing)) ? `${key(thing)}\n${detail(thing)}` : key(thing));
}

function tidy(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim();
}

function wordingOf(card: Card): string {
  return tidy(templateOf(card)) + (card.image ? `\n${imageName(card.image)}` : '');
}

function templateOf({ text = [] }: Card): string {
  return text.map((part) => (part.kind === 'text' ? part.text : '…')).join('');
}

/** A text with `{…}` parts is given as it was first drawn. */
function textOf(card: Card, game: Game): string {
  const isPlain = card.text?.every(({ kind }) => kind === 'text');
  const drawn = isPlain ? undefined : game.events.find(({ type, node }) => type === 'drew' && node === card.node);
  return (drawn?.type === 'drew' && drawn.text) || templateOf(card);
}

/** Every sheet calls its rows q1, q2 and so on. A question whose id is taken is numbered on from the last. */
function withOwnIds(questions: readonly Growing<QuestionResult>[]): readonly QuestionResult[] {
  const taken = new Set<string>();
  let last = questions.reduce((most, { id }) => Math.max(most, Number(/^q(\d{1,9})$/.exec(id)?.[1] ?? 0)), 0);
  for (const question of questions) {
    if (taken.has(question.id)) question.id = `q${++last}`;
    taken.add(question.id);
  }
  return questions;
}
