import { printable, printableLines } from '../../../base/printable.js';
import { squareLabel } from '../../../file/layout/geometry.js';
import type { Card, Definition, Geometry, Landmark } from '../../../file/model/definition.js';
import type { Image } from '../../../file/model/image.js';
import { scoreOf } from '../../../file/model/traits.js';
import { english, type Words } from '../../../words/catalogue.js';
import type { SquareName } from '../../../words/en/play.js';
import { nounFor, unitOf } from '../../../words/english.js';
import type { GameEvent } from '../../../file/model/event.js';
import { translatedText } from '../../../file/model/translated.js';

/** What a narrator must know of a game besides its events. */
export interface Setting {
  /** With its texts in the table's language. */
  readonly definition: Definition;
  readonly board: Geometry;
  /** By seat. */
  readonly names: readonly string[];
  /** By team, for those that were given one. */
  readonly teamNames?: readonly (string | undefined)[] | undefined;
  readonly words: Words;
  /** Of the texts that the definition holds back: a quiz's questions and answers. */
  readonly translations?: ReadonlyMap<string, string> | undefined;
  /** Likewise the pictures of the secret cards that have been seen, by their nodes. */
  readonly cardImages?: ReadonlyMap<string, Image> | undefined;
  /** The screen can show a card's text, or an answer, on several lines. */
  readonly showsLines?: boolean | undefined;
  /** Nobody is playing any more, so secret cards are named. */
  readonly showsSecrets?: boolean | undefined;
}

const USUAL_NAME = /\b(?:Player (\d+)|Bot(?: (\d+))?|Group (\d+))\b/g;

/** A seat that was given no name has an English one in the game and its record, and the table's own at the table. */
export function nameIn(words: Words, name: string): string {
  const [match] = name.matchAll(USUAL_NAME);
  if (match?.[0] !== name || words === english) return name;
  if (match[1]) return words.names.player({ seat: Number(match[1]) });
  if (match[3]) return words.names.group({ seat: Number(match[3]) });
  return words.setUp.bot(match[2] ? { seat: Number(match[2]) } : {});
}

/** A text that comes from the game, which plays in its file's words, in those of the table. */
export function retold(text: string, { definition, names, words, translations }: Setting): string {
  const named = (name: string): string => (names.includes(nameIn(words, name)) ? nameIn(words, name) : name);
  return (translations?.get(text) ?? translatedText(text, definition, words)).replace(USUAL_NAME, named);
}

export function retoldEvent(event: GameEvent, setting: Setting): GameEvent {
  const { words, definition, translations } = setting;
  if (words === english && !definition.translations.has(english.tag) && !translations?.size) return event;
  const say = (text: string): string => retold(text, setting);
  if ('label' in event && event.label !== undefined) return { ...event, label: say(event.label) };
  if (event.type === 'answered') {
    const { answer, alsoRight, explanation } = event;
    const others = alsoRight && { alsoRight: alsoRight.map(say) };
    return { ...event, answer: say(answer), ...others, ...(explanation && { explanation: say(explanation) }) };
  }
  if (event.type === 'moved') return event.branches ? { ...event, branches: event.branches.map(say) } : event;
  return 'text' in event && event.text !== undefined ? { ...event, text: say(event.text) } : event;
}

export function cardOf(deck: string, card: string, { definition }: Setting): Card {
  return definition.decks.get(deck)!.cards.find(({ id }) => id === card)!;
}

/** A card's text or its answer, safe to print. On one line, a question's lines are marked off: it may be a column of sums. */
export function cardText(text: string, isQuestion: boolean, { showsLines }: Setting): string {
  const lines = printableLines(text).trim();
  return showsLines ? lines : lines.replace(/\s*\n\s*/g, isQuestion ? ' / ' : ' ');
}

/** Whether a question was answered rightly, and what the answer is and why, unless the host has kept that back. */
export function verdictOf(event: GameEvent & { type: 'answered' }, setting: Setting): string {
  const { right, answer, alsoRight = [], explanation } = event;
  const { story } = setting.words;
  const verdict = right ? 'right' : 'wrong';
  if (answer === '') return story.untold[verdict];
  const told = story[verdict]({
    answer: [answer, ...alsoRight].map((each) => cardText(each, true, setting)).join(' / '),
  });
  return explanation ? `${told} ${cardText(explanation, false, setting)}` : told;
}

export function nameOf(seat: number, { names, words }: Setting): string {
  return printable(names[seat - 1] ?? words.names.player({ seat }));
}

/** A square as the catalogue's messages take it. */
function squareOf(square: number, board: Geometry): SquareName {
  return square === 0 ? null : squareLabel(board, square);
}

/** The same, with the name that `details` gives it: "Mill Lane (2)". */
export function placeOf(square: number, { definition, board, words }: Setting): SquareName {
  const [label, number] = [definition.details.get(square)?.label, squareOf(square, board)];
  return label && number ? words.names.labelled({ label: printable(label), square: number }) : number;
}

/** A square as a thing to own or to pick: "Mill Lane", "square 4". */
export function titleOf(square: number, { definition, board, words }: Setting): string {
  return printable(
    definition.details.get(square)?.label ?? words.names.numbered({ square: squareLabel(board, square) }),
  );
}

export function teamNameOf(team: number, { teamNames, words }: Setting): string {
  return printable(teamNames?.[team - 1] || words.names.team({ team }));
}

export function squareName(square: number, board: Geometry, words: Words = english): string {
  return words.names.square({ square: squareOf(square, board) });
}

export function labelOf(thing: { readonly label: string }): string {
  return printable(thing.label);
}

/** An author's label, fit to stand inside a sentence. */
export function nounOf(thing: { readonly label: string; readonly hasOwnLabel?: boolean }): string {
  return nounFor(printable(thing.label), thing.hasOwnLabel === true);
}

/** The same for a catalogue's message about an object or a kind of square. Only English changes a label's case. */
export function nounIn(thing: Landmark, words: Words): string {
  return words === english ? nounOf(thing) : labelOf(thing);
}

export function objectNoun(id: string, definition: Definition): string {
  return nounOf(definition.objects.get(id)!);
}

export function scoreLabel(definition: Definition): string | undefined {
  const score = scoreOf(definition);
  return score && labelOf(score);
}

export function pointsNoun(definition: Definition): string {
  return unitOf(scoreLabel(definition));
}
