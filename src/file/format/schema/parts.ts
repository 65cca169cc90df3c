import {
  Type,
  type SchemaOptions,
  type TLiteral,
  type TObject,
  type TOptional,
  type TProperties,
  type TRecordOrObject,
  type TSchema,
  type TString,
  type TUnion,
} from '@sinclair/typebox';
import { MAX_VALUE } from '../../model/expression.js';
import { LIMITS } from '../../model/limits.js';

// The pieces from which the schema is built. Like it, this file runs only when the schema is generated.

/** A key that may be left out, with the help that an editor shows for it. */
export function key<Schema extends TSchema>(
  schema: Schema,
  description: string,
  ...examples: unknown[]
): TOptional<Schema> {
  return Type.Optional(described(schema, description, ...examples)) as TOptional<Schema>;
}

export function described<Schema extends TSchema>(schema: Schema, description: string, ...examples: unknown[]): Schema {
  return { ...schema, description, ...(examples.length > 0 && { examples }) };
}

export const CLOSED: SchemaOptions = { additionalProperties: false };

/** A map with these keys and no others. */
export const closed = <Keys extends TProperties>(keys: Keys): TObject<Keys> => Type.Object(keys, CLOSED);

/** A map with any keys, and the help for each of its values. */
export function mapOf<Schema extends TSchema>(
  schema: Schema,
  description: string,
  ...examples: unknown[]
): TRecordOrObject<TString, Schema> {
  return Type.Record(Type.String(), described(schema, description, ...examples));
}

export function oneOf<const Words extends string[]>(...words: Words): TUnion<TLiteral<Words[number]>[]> {
  return Type.Union(words.map((word) => Type.Literal(word)));
}

export const Whole = Type.Integer({ minimum: -MAX_VALUE, maximum: MAX_VALUE });
export const Positive = Type.Integer({ minimum: 1, maximum: MAX_VALUE });
export const Text = Type.String({ title: 'Text' });
export const Id = Type.String({ title: 'Id' });
export const Quantity = Type.Union([Whole, Type.String()], { title: 'Number' });
export const Condition = Type.Union([Type.Boolean(), Type.String()], { title: 'Condition' });
export const Label = key(Text, 'What the players see it called. Default: its id, capitalised.', 'Lucky star');
export const Icon = key(Text, 'An emoji, or up to two characters, that stands for it.', '⭐', 'Sw');
export const Image = key(
  Text,
  "Its picture: a PNG, JPEG, WebP, GIF or SVG file in or below this file's folder, or a name under images.",
  'cake.jpg',
);

export const RANGE = '-?[0-9]+ *\\.\\. *-?[0-9]+';

export const Dice = Type.Union(
  [
    Type.String({ pattern: `^([0-9]*d[0-9]+( *[+-] *[0-9]+)?|${RANGE})$` }),
    Type.Array(described(Whole, 'A face of the die.', 1), { minItems: 1, maxItems: LIMITS.faces }),
    Type.Record(Type.String(), described(Positive, 'How often this face comes up, against the others.', 4), {
      minProperties: 1,
      maxProperties: LIMITS.faces,
    }),
  ],
  { title: 'Dice' },
);
