import { printable } from '../base/printable.js';
import type { Definition, Landmark } from '../file/model/definition.js';
import type { Image } from '../file/model/image.js';
import { squareStart } from '../file/model/seating.js';
import { shownTerms } from '../file/model/terms.js';
import { coloursOf, hexOf } from '../telling/picture/palette.js';
import { shownStats } from '../telling/picture/squares.js';
import type { Scene } from './scene.js';

/** A square as it stands. All of it is safe to print. */
export interface SquareLook {
  /** The name that `details` gives it. */
  readonly label: string | undefined;
  /** What lies there, and then its kinds, the rarest first. */
  readonly things: readonly Landmark[];
  readonly icon: string | undefined;
  readonly image: Image | undefined;
  /** `#rrggbb` */
  readonly colour: string | undefined;
  /** A seat, or 0. */
  readonly owner: number;
  readonly values: readonly SquareValue[];
}

/** One that is not hidden, and that says something of this square: it is not 0, or has not always been. */
export interface SquareValue {
  readonly id: string;
  readonly label: string;
  readonly icon: string | undefined;
  readonly value: number;
  /** Whether play has changed it. A term counts as changed. */
  readonly isChanged: boolean;
}

type Ground = Pick<Scene, 'board' | 'values'> & { readonly players: { readonly length: number } };

/** What `Game.valuesAt` gave at the moment of this scene. */
export function valuesAt(square: number, scene: Ground, definition: Definition): ReadonlyMap<string, number> {
  const changed = scene.values.get(square);
  const valueOf = (id: string): number => changed?.get(id) ?? squareStart(definition, scene.players.length, id, square);
  const shown = shownTerms(definition, 'squares').map(({ id }) => [id, changed?.get(id) ?? 0] as const);
  return new Map([...[...definition.squareStats.keys()].map((id) => [id, valueOf(id)] as const), ...shown]);
}

const palettes = new WeakMap<Definition, ReturnType<typeof coloursOf>>();

export function lookOf(square: number, scene: Ground, definition: Definition): SquareLook {
  const { board } = scene;
  const detail = definition.details.get(square);
  const object = board.objects.get(square);
  // The rarer kind says more about a square than the one that covers half the board.
  const kinds = board.kindsAt(square).toSorted((a, b) => board.squares.get(a)!.length - board.squares.get(b)!.length);
  const things = [
    ...(object === undefined ? [] : [definition.objects.get(object)!]),
    ...kinds.map((id) => definition.squares.get(id)!),
  ];
  if (!palettes.has(definition)) palettes.set(definition, coloursOf(definition));
  return {
    label: safe(detail?.label),
    things,
    icon: safe(detail?.icon ?? things.find(({ icon }) => icon)?.icon),
    image: detail?.image ?? things.find(({ image }) => image)?.image,
    colour: detail?.color ? hexOf(detail.color) : things[0] && palettes.get(definition)!.get(things[0]),
    ...shownValuesAt(square, scene, definition),
  };
}

const safe = (text: string | undefined): string | undefined => text && printable(text);

type Shown = Pick<SquareLook, 'owner' | 'values'>;

/** By the number of players. All squares that neither the file nor play has given values of their own share these. */
const usualValues = new WeakMap<Definition, Shown[]>();

function shownValuesAt(square: number, scene: Ground, definition: Definition): Shown {
  const players = scene.players.length;
  const list = (): Shown => {
    const values = valuesAt(square, scene, definition);
    return {
      owner: values.get('owner') ?? 0,
      values: shownStats(definition).flatMap(({ id, label, icon }) => {
        const value = values.get(id)!;
        const isChanged = value !== (definition.terms.has(id) ? 0 : squareStart(definition, players, id, square));
        if (value === 0 && !isChanged) return [];
        return { id, label: printable(label), icon: safe(icon), value, isChanged };
      }),
    };
  };
  if (scene.values.has(square) || definition.details.get(square)?.values.size) return list();
  if (!usualValues.has(definition)) usualValues.set(definition, []);
  return (usualValues.get(definition)![players] ??= list());
}
