import type { Place } from '../tree/place.js';
import { descriptions, effects, schema } from './game-validator.generated.js';

/** As much of JSON Schema as the generated schemas use. */
export interface Shape {
  readonly $ref?: string;
  readonly title?: string;
  /** See `descriptionOf`. */
  readonly help?: number;
  readonly examples?: readonly unknown[];
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly pattern?: string;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | false;
  readonly items?: Shape;
  readonly then?: Shape;
}

/** One of ajv's errors. */
export interface Violation {
  readonly instancePath: string;
  readonly keyword: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly message?: string;
}

export interface Validator {
  (data: unknown): boolean;
  readonly errors?: readonly Violation[] | null;
}

export const GAME_SHAPE: Shape = schema;
export const EFFECTS_SHAPE: Shape = effects;

/** The one reference in the schema is to effects, and the one `then` is for an action: effects, or `with`, `text` and `do`. */
function resolved(shape: Shape | false | undefined): Shape | undefined {
  if (!shape) return undefined;
  if (shape.then) return { ...EFFECTS_SHAPE, properties: { ...EFFECTS_SHAPE.properties, ...shape.then.properties } };
  return shape.$ref ? EFFECTS_SHAPE : shape;
}

export function descriptionOf(shape: Shape | undefined): string | undefined {
  return descriptions[shape?.help ?? -1];
}

export function holdsEffects(shape: Shape | undefined): boolean {
  return shape?.title === 'Effects';
}

export function shapeOfKey(shape: Shape | undefined, key: string): Shape | undefined {
  const { properties, additionalProperties } = shape ?? {};
  return resolved(properties && Object.hasOwn(properties, key) ? properties[key] : additionalProperties);
}

export function shapeOfItem(shape: Shape | undefined): Shape | undefined {
  return resolved(shape?.items);
}

export function allows({ type }: Shape, name: 'string' | 'integer' | 'boolean' | 'object' | 'array'): boolean {
  return typeof type === 'string' ? type === name : (type?.includes(name) ?? false);
}

export function shapeAt({ parent, key }: Place): Shape | undefined {
  if (!parent) return GAME_SHAPE;
  return parent.tree?.kind === 'list' ? shapeOfItem(shapeAt(parent)) : shapeOfKey(shapeAt(parent), key);
}

export function keysOf(shape: Shape | undefined): string[] {
  return Object.keys(shape?.properties ?? {});
}
