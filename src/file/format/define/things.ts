import { quoted } from '../../../base/printable.js';
import { didYouMean, listed } from '../../../base/suggest.js';
import type { Card, Deck, Definition, Hooks, Landmark, ObjectKind, SquareKind } from '../../model/definition.js';
import type { Effects } from '../../model/effect.js';
import { isBuiltin, type Template } from '../../model/expression.js';
import { LIMITS } from '../../model/limits.js';
import { capitalised } from '../../../words/english.js';
import type { EffectsFile } from '../schema/effects-schema.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { withDecoys } from './decoys.js';
import { checkTotal } from './dice.js';
import { readEffects, readText } from './effects.js';
import { needOneOf, readEach, readIcon } from './ids.js';
import { enter, type GameScope, type Scope } from './routine.js';

type Written<Key extends 'squares' | 'objects'> = NonNullable<GameFile[Key]>[string];
type Things = Pick<Definition, 'squares' | 'objects' | 'decks' | 'actions' | 'actionTexts' | 'turn' | 'on'>;

/** Reads every part of the file that holds effects. */
export function readThings(file: GameFile, root: Place, game: GameScope): Things {
  const objects = readEach(file.objects, root.at('objects'), (object, place): ObjectKind => {
    return { ...readLandmark(object, place, game), pickup: object.pickup ?? 'ask', weight: object.weight ?? 1 };
  });
  checkTotal(
    [...objects.values()].map((object) => object.weight),
    'the weights of the objects',
    root.at('objects'),
  );
  return {
    squares: readEach(file.squares, root.at('squares'), (kind, place) => readSquareKind(kind, place, game)),
    objects,
    decks: readEach(file.decks, root.at('decks'), (deck, place) => readDeck(deck, place, game)),
    ...readActions(file, root.at('actions'), game),
    turn: readTurn(file, root.at('turn'), game),
    on: readHooks(file.on ?? {}, root.at('on'), game),
  };
}

function readLandmark(written: Written<'squares' | 'objects'>, place: Place, game: GameScope): Landmark {
  const scope = enter(game, place);
  return {
    node: place.id,
    id: place.key,
    label: written.label ?? capitalised(place.key),
    text: readText(written.text, place.at('text'), scope),
    color: written.color as Landmark['color'],
    icon: readIcon(written, place),
    points: written.points ?? 0,
    do: readEffects(written.do, place.at('do'), scope),
  };
}

function readSquareKind(written: Written<'squares'>, place: Place, game: GameScope): SquareKind {
  const pass = place.at('pass');
  return {
    ...readLandmark(written, place, game),
    stop: written.stop ?? false,
    pass: readEffects(written.pass, pass, enter(game, pass, 'pass')),
  };
}

function readActions(file: GameFile, section: Place, game: GameScope): Pick<Things, 'actions' | 'actionTexts'> {
  const actionTexts = new Map<string, Template>();
  const actions = readEach(file.actions, section, (written, place, id) => {
    const scope = { ...enter(game, place, 'callee'), parameters: game.names.parameters.get(id) };
    if (!['with', 'text', 'do'].some((key) => place.at(key).tree))
      return readEffects(written as EffectsFile, place, scope);
    needOneOf(['do'], place, 'Write the effects of an action that has arguments or a text under do.');
    const { text, do: effects } = written as { text?: string; do?: EffectsFile };
    if (text !== undefined) actionTexts.set(id, readText(text, place.at('text'), scope)!);
    return readEffects(effects, place.at('do'), scope);
  });
  return { actions, actionTexts };
}

function readTurn(file: GameFile, place: Place, game: GameScope): Effects {
  return readEffects(place.isAbsent ? ['roll', { move: 'roll' }] : file.turn, place, enter(game, place, 'turn'));
}

function readHooks(written: NonNullable<GameFile['on']>, place: Place, game: GameScope): Hooks {
  const read = (hook: keyof typeof written): Effects =>
    readEffects(written[hook], place.at(hook), enter(game, place.at(hook), `on.${hook}`));
  const readJump = (hook: 'snake' | 'ladder'): Effects | undefined => {
    const effects = read(hook);
    return place.at(hook).isAbsent || isPlainJump(effects) ? undefined : effects;
  };
  return {
    snake: readJump('snake'),
    ladder: readJump('ladder'),
    land: read('land'),
    lap: read('lap'),
    finish: read('finish'),
    capture: read('capture'),
    start: read('start'),
    round: read('round'),
    out: read('out'),
  };
}

function isPlainJump([only, ...more]: Effects): boolean {
  return more.length === 0 && only?.kind === 'goto' && isBuiltin(only.square, 'to');
}

type DeckFile = NonNullable<GameFile['decks']>[string];
type CardFile = NonNullable<DeckFile['cards']>[string];

const DEFAULT_SKILL = 70;

function readDeck(written: DeckFile, place: Place, game: GameScope): Deck {
  const scope = enter(game, place, 'callee');
  const list = place.at('cards');
  if (list.keys.length === 0 && !list.isBroken && !place.hadUnknownKey) {
    const cure = 'Write each under cards, as in cards: { ahead: { do: { move: 1 } } }.';
    place.complain('missing-key', `the deck ${quoted(place.key)} has no cards`, cure, 'key');
  }
  if (list.tree?.kind === 'map' && !list.isBroken) {
    if (written.encoding !== undefined) {
      const cure = 'Take it out: a game file is always Unicode.';
      place
        .at('encoding')
        .complain('conflict', 'an encoding is that of a sheet, and this deck names none', cure, 'entry');
    }
    if (written.only !== undefined) {
      const cure = 'Take it out, with the cards that you do not want.';
      place.at('only').complain('conflict', 'only picks rows of a sheet, and this deck names none', cure, 'entry');
    }
  }
  const cards = [...readEach(written.cards, list, (card, at) => readCard(card, at, scope)).values()];
  checkTotal(
    cards.map((card) => card.count),
    'the cards of this deck',
    place,
  );
  const { label = capitalised(place.key), reshuffle = 'empty', skill = DEFAULT_SKILL } = written;
  return {
    node: place.id,
    id: place.key,
    label,
    icon: readIcon(written, place),
    reshuffle,
    perRound: written.perRound ?? false,
    cards: written.decoys ? withDecoys(cards, written.decoys) : cards,
    skill,
    right: readEffects(written.right, place.at('right'), scope),
    wrong: readEffects(written.wrong, place.at('wrong'), scope),
  };
}

function readCard(written: CardFile, place: Place, scope: Scope): Card {
  const { decoys = [], order, explanation, count = 1 } = written;
  const answers = [written.answer ?? []].flat();
  const [answer, ...alsoRight] = answers;
  if (answer !== undefined) checkQuestion(answers, decoys, place);
  else if (decoys.length > 0)
    needOneOf(['answer'], place, 'Decoys are the wrong answers. Write the right one under answer.');
  else if (order) needOneOf(['answer'], place, 'Only a question has an order. Write its answer and its decoys too.');
  else if (explanation) needOneOf(['answer'], place, 'Only a question has an explanation. Write its answer too.');
  return {
    node: place.id,
    id: place.key,
    text: readText(written.text, place.at('text'), scope),
    icon: readIcon(written, place),
    answer,
    ...(alsoRight.length > 0 && { alsoRight }),
    ...(explanation?.trim() && { explanation }),
    decoys,
    ...(order && answer !== undefined && { order: readOrder(order, [...answers, ...decoys], place) }),
    count,
    do: readEffects(written.do, place.at('do'), scope),
  };
}

/** Each entry as `choices` spells it. */
function readOrder(written: readonly string[], choices: readonly string[], card: Place): string[] {
  const place = card.at('order');
  const order = written.map((text) => choices.find((choice) => choice.trim() === text.trim()));
  // After a mistake in what it lists, any complaint here would be a second telling.
  if ([place, card.at('decoys')].some(({ isBroken }) => isBroken) || card.hadUnknownKey) return [];
  const cure = 'List the answer and each decoy once, as they are to be offered.';
  order.forEach((choice, index) => {
    const text = written[index]!;
    if (choice === undefined) {
      const message = `${quoted(text)} is neither the answer nor a decoy${didYouMean(text, choices)}`;
      place.at(index).complain('bad-value', message, cure);
    } else if (order.indexOf(choice) < index)
      place.at(index).complain('conflict', `${quoted(text)} is here twice`, cure);
  });
  const missing = choices.filter((choice) => !order.includes(choice));
  if (missing.length > 0 && !order.includes(undefined))
    place.complain('bad-value', `this order leaves out ${listed(missing.map(quoted), 'and')}`, cure);
  return order.filter((choice) => choice !== undefined);
}

function checkQuestion(answers: readonly string[], decoys: readonly string[], card: Place): void {
  needOneOf(['text'], card, 'A card with an answer is a question. Write what is asked under text.');
  const choices = [...answers, ...decoys].map((choice) => choice.trim());
  if (choices.length > LIMITS.decoys + 1) {
    const message = `this question passes the limit of ${LIMITS.decoys + 1} answers, right and wrong together`;
    return card.at('answer').complain('limit', message, 'Use fewer.');
  }
  const answerAt = (index: number): Place => (answers.length > 1 ? card.along(['answer', index]) : card.at('answer'));
  choices.forEach((choice, index) => {
    const place = index < answers.length ? answerAt(index) : card.along(['decoys', index - answers.length]);
    const first = choices.indexOf(choice);
    if (choice === '') place.complain('bad-value', 'this answer is empty', 'Write it, or take it out.');
    else if (first < index) {
      const message =
        index < answers.length
          ? 'this answer is here twice'
          : `this decoy is the same as ${first < answers.length ? 'the answer' : 'an earlier one'}`;
      place.complain('conflict', message, 'Change it, or take it out.');
    }
  });
}
