// What a person is asked, in one shape for every face.

import { printable, quoted } from '../base/printable.js';
import { Random, Stream } from '../base/random.js';
import type { Game } from '../game/game.js';
import { offeredAnswers, type Question, type Quiz } from '../model/question.js';
import { wordChoice } from '../prose/narration/choice.js';
import { retold, type Setting } from '../prose/narration/setting.js';
import type { Words } from '../words/catalogue.js';

/** Its texts are safe to print, and none tells the answer to a quiz too early. Those of a quiz keep their line breaks. */
export interface Asking {
  /**
   * A `die`, a `card` and `reveal` have one offer, and `realDice` has the faces. A quiz has `answers` to pick among; or it
   * is answered aloud, and then the player asks to `reveal` the answer, and the table gives its `verdict`.
   */
  readonly form: 'die' | 'card' | 'realDice' | 'choice' | 'answers' | 'reveal' | 'verdict';
  readonly question: Question;
  /** Empty where the offers speak for themselves. */
  readonly ask: string;
  readonly offers: readonly { readonly id: string; readonly label: string }[];
  readonly quiz?: { readonly text: string; readonly icon: string | undefined };
}

/** The place of an offer; or inputs, of which none leaves it to the seed or the bot. */
export type Reply = number | readonly string[];

type DieQuestion = Question & { kind: 'die' };

const STREAMS = Math.max(...Object.values(Stream));

/** That of one of a quiz's answers. */
export function letterOf(place: number): string {
  return String.fromCharCode(65 + place);
}

/** For a game that waits for an answer. */
export function askingOf(game: Game, setting: Setting, { realDice = false, isRevealed = false } = {}): Asking {
  const question = game.question!;
  const { words } = setting;
  if (question.kind === 'choice') {
    const { ask, options } = wordChoice(question, setting);
    return { form: 'choice', question, ask, offers: options };
  }
  if (question.kind === 'card') {
    if (question.quiz) return { question, ...posed(question.quiz, question.deck, game, setting, isRevealed) };
    return { form: 'card', question, ask: '', offers: [{ id: 'draw', label: words.page.draw }] };
  }
  if (!realDice) return { form: 'die', question, ask: '', offers: [{ id: 'roll', label: words.page.roll }] };
  const offered = facesOf(question);
  const offers = offered.map(String).map((id) => ({ id, label: id }));
  return { form: 'realDice', question, ask: words.realDice.ask({ ...question, offered }), offers };
}

function posed(
  { card, text, answer, decoys }: Quiz,
  deckId: string,
  { definition, seed, inputCount }: Game,
  setting: Setting,
  isRevealed: boolean,
): Omit<Asking, 'question'> {
  const { words } = setting;
  const said = (each: string): string => retold(each, setting).trim().split(/\r?\n/).map(printable).join('\n');
  const deck = definition.decks.get(deckId)!;
  const { icon = deck.icon, order } = deck.cards.find(({ id }) => id === card)!;
  const quiz = { text: said(text), icon: icon && printable(icon) };
  if (isRevealed) {
    const offers = (['right', 'wrong'] as const).map((id) => ({ id, label: words.questions[id] }));
    return { form: 'verdict', quiz, ask: words.quiz.judge({ answer: said(answer) }), offers };
  }
  if (decoys.length === 0)
    return { form: 'reveal', quiz, ask: words.quiz.sayItAloud, offers: [{ id: 'reveal', label: words.quiz.show }] };

  // A stream for each question: the dice never shift, and a resumed game shows the order that it was left with.
  const random = new Random(seed, Stream.answers + STREAMS * inputCount);
  const { texts, right } = offeredAnswers({ answer, decoys, order }, random);
  const offers = texts.map((each, place) => ({ id: place === right ? 'right' : 'wrong', label: said(each) }));
  return { form: 'answers', quiz, ask: '', offers };
}

/** What a player is about to do, who is not asked. */
export function doingOf(question: Question, { table }: Words): Words['table']['doing']['choice'] {
  return table.doing[question.kind === 'card' && question.quiz ? 'choice' : question.kind];
}

/** The faces in what was typed for `realDice`, which may be some or all of the dice still to roll; or why it will not do. */
export function readDice(
  text: string,
  { question }: Asking,
  { realDice }: Words,
): { reply: Reply } | { mistake: string } {
  const { number, count, options } = question as DieQuestion;
  const typed = text.split(/[\s,+]+/).filter(Boolean);
  const inputs = typed.map((word) => (/^-?\d+$/.test(word) ? String(Number(word)) : word));
  const wrong = inputs.find((input) => !options.some(({ id }) => id === input));
  if (wrong !== undefined) {
    return { mistake: realDice.noSuchFace({ typed: quoted(wrong), count, offered: facesOf(question) }) };
  }
  const left = count - number + 1;
  return inputs.length > left ? { mistake: realDice.tooMany({ count: left }) } : { reply: inputs };
}

function facesOf({ options }: Question): number[] {
  return options.map(({ id }) => Number(id)).sort((a, b) => a - b);
}
