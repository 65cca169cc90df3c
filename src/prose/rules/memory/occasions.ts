import type { Definition } from '../../../model/definition.js';
import type { Effect, Effects } from '../../../model/effect.js';
import type { Expression, Template } from '../../../model/expression.js';
import { inWords, withArticle } from '../../../words/english.js';
import { nounOf } from '../../narration/setting.js';
import { spelledOut } from '../actions.js';
import { isBuiltin } from '../patterns.js';
import { numberIn, simplify } from '../simplify.js';

/** A list of effects that run together. */
export interface Occasion {
  readonly effects: Effects;
  /** What a player has done whenever they run, such as "completed a lap", if there are words for it. */
  readonly deed: string | undefined;
  /** The condition that lets them run. */
  readonly guard: Expression | undefined;
  /** Whether they run for other players than the mover. */
  readonly visiting: boolean;
}

export function occasionsOf(definition: Definition, namedActions: ReadonlySet<string>): Occasion[] {
  const occasions: Occasion[] = [];
  const add = (written: Effects, visiting: boolean, deed?: string, guard?: Expression): void => {
    const effects = spelledOut(written, definition, namedActions);
    occasions.push({ effects, deed: visiting ? undefined : deed, guard, visiting });
    for (const effect of effects) addInner(effect, visiting);
  };
  const addInner = (effect: Effect, visiting: boolean): void => {
    if (effect.kind === 'if') {
      add(effect.then, visiting, rollDeed(effect.condition), effect.condition);
      add(effect.else, visiting);
    } else if (effect.kind === 'choose') {
      for (const { id, label, when, do: effects } of effect.options) {
        add(effects, visiting, `chosen "${plainText(label) ?? inWords(id)}"`, when);
      }
    } else if (effect.kind === 'others' || effect.kind === 'opponent') {
      add(effect.do, true);
    }
  };

  const { turn, squares, objects, decks, actions, on } = definition;
  add(turn, false, 'taken a turn');
  for (const kind of squares.values()) add(kind.do, false, `landed on ${withArticle(nounOf(kind))} square`);
  for (const object of objects.values()) {
    add(object.do, false, `${object.pickup === 'never' ? 'landed on' : 'picked up'} ${withArticle(nounOf(object))}`);
  }
  for (const card of [...decks.values()].flatMap((deck) => deck.cards)) {
    add(card.do, false, `drawn the card "${plainText(card.text) ?? inWords(card.id)}"`);
  }
  add(on.snake ?? [], false, 'met a snake');
  add(on.ladder ?? [], false, 'reached a ladder');
  add(on.land, false, 'ended a move');
  add(on.lap, false, 'completed a lap');
  add(on.finish, false, 'finished');
  for (const action of namedActions) add(actions.get(action)!, true);
  return occasions;
}

function plainText(template: Template | undefined): string | undefined {
  if (!template?.every((part) => part.kind === 'text')) return undefined;
  return template.map((part) => part.text).join('');
}

function rollDeed(written: Expression): string | undefined {
  const condition = simplify(written);
  if (condition.kind !== 'compare' || condition.operator !== '==' || !isBuiltin(condition.left, 'roll'))
    return undefined;
  const face = numberIn(condition.right);
  return face === undefined ? undefined : `rolled ${withArticle(`${face}`)}`;
}
