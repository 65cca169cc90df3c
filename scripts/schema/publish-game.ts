import { EffectsSchema } from '../../src/file/format/schema/effects-schema.js';
import { GameSchema } from '../../src/file/format/schema/game-schema.js';

type Json = Record<string, unknown>;

/**
 * The game's schema as the loader uses it. TypeBox writes a union as `anyOf`, under which one slip gives an error for every
 * alternative; here the alternatives, each of another JSON type, are folded into one schema with several types.
 */
export function foldedGameSchema(): Json {
  const definitions: Json = {};

  /** `canDelete`: the key can be merged by `extends`, where null deletes it. */
  function publish(source: Json, canDelete: boolean, isMerged: boolean): Json {
    const { $id, $ref, description, examples } = source;
    if (typeof ($id ?? $ref) === 'string') {
      if ($id) definitions['effects'] ??= publish({ ...effectsOf(source), $id: undefined }, true, false);
      return { $ref: '#/definitions/effects', description, examples };
    }
    if (source['then']) {
      const [then, otherwise] = [source['then'], source['else']].map((each) => publish(each as Json, false, false));
      return { description, examples, if: source['if'], then, else: otherwise };
    }
    const { properties, patternProperties, items, ...schema } = folded(source);
    const inner = (value: unknown): Json => publish(value as Json, isMerged, isMerged);
    if (properties)
      schema['properties'] = Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, inner(value)]));
    if (patternProperties) schema['additionalProperties'] = inner(Object.values(patternProperties)[0]);
    if (items) schema['items'] = publish(items as Json, false, false);
    const types = [...new Set([schema['type'], canDelete ? 'null' : []].flat())];
    if (canDelete && schema['enum']) schema['enum'] = [...(schema['enum'] as unknown[]), null];
    return { title: undefined, description, ...schema, type: types.length > 1 ? types : types[0] };
  }

  const game = publish(GameSchema, false, true);
  return { $schema: 'http://json-schema.org/draft-07/schema#', ...game, definitions };
}

/** The definition keeps its own help, not that of the key under which it was first met. */
function effectsOf(source: Json): Json {
  return { ...source, description: EffectsSchema.description, examples: EffectsSchema['examples'] };
}

function folded(source: Json): Json {
  const { anyOf, allOf, const: only, ...own } = source;
  if (only !== undefined) return { ...own, type: typeof only === 'number' ? 'integer' : own['type'], enum: [only] };
  const parts = ((anyOf ?? allOf) as Json[] | undefined)?.map(folded);
  if (!parts) return own;
  const choices = parts.flatMap((part) => (part['enum'] as unknown[] | undefined) ?? []);
  const joined = Object.assign({}, ...parts, own) as Json;
  return { ...joined, type: parts.flatMap((part) => part['type']), ...(choices.length > 0 && { enum: choices }) };
}

const KEYWORDS_BY_TYPE: Readonly<Record<string, readonly string[]>> = {
  integer: ['minimum', 'maximum'],
  string: ['pattern'],
  array: ['items', 'minItems', 'maxItems'],
  object: ['properties', 'additionalProperties', 'minProperties', 'maxProperties'],
};

/** The same schema for editors and other validators. Strict ones allow no list of types, so each is an alternative again. */
export function unfolded(source: Json): Json {
  const { description, examples, then, else: otherwise } = source;
  if (then) return { description, examples, anyOf: [otherwise, unfolded(then as Json)] };
  const schema = { ...source };
  for (const key of ['properties', 'definitions']) {
    const inner = Object.entries((schema[key] ?? {}) as Record<string, Json>);
    if (schema[key]) schema[key] = Object.fromEntries(inner.map(([name, value]) => [name, unfolded(value)]));
  }
  for (const key of ['items', 'additionalProperties']) if (schema[key]) schema[key] = unfolded(schema[key] as Json);

  const types = [schema['type']].flat() as string[];
  if (types.filter((type) => type !== 'null').length < 2) return schema;
  const only = (isWanted: (keyword: string) => boolean): Json =>
    Object.fromEntries(Object.entries(schema).filter(([keyword]) => isWanted(keyword)));
  const typed = ['type', ...Object.values(KEYWORDS_BY_TYPE).flat()];
  const anyOf = types.map((type) => ({
    type,
    ...only((keyword) => KEYWORDS_BY_TYPE[type]?.includes(keyword) ?? false),
  }));
  return { ...only((keyword) => !typed.includes(keyword)), anyOf };
}
