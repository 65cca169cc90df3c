import type { Card, Deck, Definition, Hooks, ObjectKind, SquareKind } from '../../model/definition.js';
import type { Effects } from '../../model/effect.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import { quoted } from '../../base/printable.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { readEffects, readText } from './effects.js';
import { capitalised } from '../../words/english.js';
import { readEach } from './ids.js';
import { enter, type GameScope } from './routine.js';

type Written<Key extends 'squares' | 'objects' | 'decks'> = NonNullable<GameFile[Key]>[string];
type Things = Pick<Definition, 'squares' | 'objects' | 'decks' | 'actions' | 'turn' | 'on'>;

/** Reads every part of the file that holds effects. */
export function readThings(file: GameFile, root: Place, game: GameScope): Things {
  const objects = readEach(file.objects, root.at('objects'), (object, place): ObjectKind => {
    return { ...readSquareKind(object, place, game), pickup: object.pickup ?? 'ask', weight: object.weight ?? 1 };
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
    actions: readEach(file.actions, root.at('actions'), (effects, place) =>
      readEffects(effects, place, enter(game, place)),
    ),
    turn: readTurn(file, root.at('turn'), game),
    on: readHooks(file.on ?? {}, root.at('on'), game),
  };
}

function readSquareKind(written: Written<'squares'>, place: Place, game: GameScope): SquareKind {
  const scope = enter(game, place);
  return {
    node: place.id,
    id: place.key,
    label: written.label ?? capitalised(place.key),
    text: readText(written.text, place.at('text'), scope),
    color: written.color as SquareKind['color'],
    icon: undefined,
    stop: false,
    pass: [],
    points: written.points ?? 0,
    do: readEffects(written.do, place.at('do'), scope),
  };
}

function readDeck(written: Written<'decks'>, place: Place, game: GameScope): Deck {
  const scope = enter(game, place);
  const list = place.at('cards');
  if (list.keys.length === 0 && !list.isBroken && !place.hadUnknownKey) {
    const cure = 'Write each under cards, as in cards: { ahead: { do: { move: 1 } } }.';
    place.complain('missing-key', `the deck ${quoted(place.key)} has no cards`, cure, 'key');
  }
  const readCard = (card: NonNullable<Written<'decks'>['cards']>[string], at: Place): Card => ({
    node: at.id,
    id: at.key,
    text: readText(card.text, at.at('text'), scope),
    icon: undefined,
    answer: undefined,
    decoys: [],
    count: card.count ?? 1,
    do: readEffects(card.do, at.at('do'), scope),
  });
  const cards = [...readEach(written.cards, list, readCard).values()];
  checkTotal(
    cards.map((card) => card.count),
    'the cards of this deck',
    place,
  );
  const { label = capitalised(place.key), reshuffle = 'empty' } = written;
  return { node: place.id, id: place.key, label, reshuffle, cards, icon: undefined, skill: 70, right: [], wrong: [] };
}

function checkTotal(counts: readonly number[], what: string, place: Place): void {
  if (counts.reduce((sum, count) => sum + count, 0) <= LIMITS.cards) return;
  const cure = 'Divide the numbers by the same amount: the odds stay as they are.';
  place.complain('limit', `${what} pass the limit of ${withCommas(LIMITS.cards)} in all`, cure, 'key');
}

function readTurn(file: GameFile, place: Place, game: GameScope): Effects {
  return readEffects(place.isAbsent ? ['roll', { move: 'roll' }] : file.turn, place, enter(game, place));
}

function readHooks(written: NonNullable<GameFile['on']>, place: Place, game: GameScope): Hooks {
  const read = (hook: keyof typeof written): Effects =>
    readEffects(written[hook], place.at(hook), enter(game, place.at(hook)));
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
    capture: [],
    start: [],
    round: [],
    out: [],
  };
}

function isPlainJump([only, ...more]: Effects): boolean {
  if (more.length > 0 || only?.kind !== 'goto' || only.square.kind !== 'variable') return false;
  return only.square.variable.kind === 'builtin' && only.square.variable.name === 'to';
}
