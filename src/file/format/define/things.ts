import type { Definition, Hooks, Landmark, ObjectKind, SquareKind } from '../../model/definition.js';
import type { Effects } from '../../model/effect.js';
import { isBuiltin, type Template } from '../../model/expression.js';
import { capitalised } from '../../../words/english.js';
import type { EffectsFile } from '../schema/effects-schema.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { readDeck } from './decks.js';
import { checkTotal } from './dice.js';
import { readEffects, readText } from './effects.js';
import { needOneOf, readEach, readIcon } from './ids.js';
import { enter, type GameScope } from './routine.js';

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
    hasOwnLabel: written.label !== undefined,
    text: readText(written.text, place.at('text'), scope),
    color: written.color as Landmark['color'],
    icon: readIcon(written, place),
    image: place.at('image').image,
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
