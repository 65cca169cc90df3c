import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

type Json = Record<string, unknown>;

/** An ES module that exports `validate`, and needs neither ajv nor `new Function` to run. Without `messages`, an error has none. */
export function validatorModule(schema: object, { messages = true } = {}): string {
  const options = { allErrors: true, allowUnionTypes: true, inlineRefs: false, messages };
  const ajv = new Ajv({ ...options, code: { source: true, esm: true } });
  const code = standalone.default(ajv, ajv.compile(withSharedParts(JSON.parse(JSON.stringify(schema)) as Json)));
  if (code.includes('require(')) {
    throw new Error('The schema uses a keyword that needs ajv at run time, such as minLength or uniqueItems.');
  }
  return [
    '// Written by scripts/generate.ts.',
    code
      // ajv copies its list of errors at each reference, which is quadratic in a file full of mistakes.
      .replace(/vErrors = vErrors === null \? (\S+) : vErrors\.concat\(\1\)/g, 'vErrors = append(vErrors ?? [], $1)')
      // Nothing reads these.
      .replace(/schemaPath:"[^"]*",|(?<=params:\{)type: [\w.]+|, ?parentData\b[^}]*/g, ''),
    'function append(errors, more) { for (const error of more) errors.push(error); return errors; }',
    '',
  ].join('\n');
}

/**
 * Exports the `schema` itself. The part for a key of the file, or for an effect, is read when it is first asked for.
 * The descriptions are a list apart, which only the studio's bundle takes; `help` is a place in that.
 */
export function shapeModule(schema: object): string {
  const descriptions: string[] = [];
  const { definitions, ...root } = mapped(schema as Json, ({ description, ...rest }) => {
    if (typeof description !== 'string') return rest;
    if (!descriptions.includes(description)) descriptions.push(description);
    return { ...rest, help: descriptions.indexOf(description) };
  });
  const lazily = ({ properties, ...rest }: Json): string => {
    const texts = Object.entries(properties as Json).map(([key, part]) => [key, JSON.stringify(part)]);
    return `{ ...${JSON.stringify(rest)}, properties: readLazily(${JSON.stringify(texts)}) }`;
  };
  return `
    function readLazily(texts) {
      const parts = {};
      texts.forEach(({ 0: key, 1: text }) => {
        let part;
        Object.defineProperty(parts, key, { enumerable: true, get: () => (part ??= JSON.parse(text)) });
      });
      return parts;
    }
    export const schema = ${lazily(root)};
    export const effects = ${lazily((definitions as Json)['effects'] as Json)};
    export const descriptions = ${JSON.stringify(descriptions)};`;
}

/** Each part becomes a function, and parts that are alike one. So the code is small, and a run compiles only what its file has. */
function withSharedParts(schema: Json): Json {
  const names = new Map<string, string>();
  const shared = (part: Json): Json => {
    const text = JSON.stringify(part);
    if (!names.has(text)) names.set(text, `p${names.size}`);
    return { $ref: `#/definitions/${names.get(text)}` };
  };
  const { definitions = {}, ...whole } = mapped(schema, (source, isInner) => {
    const part = Object.fromEntries(Object.entries(source).filter(([key]) => !ANNOTATIONS.includes(key)));
    return isInner && !part['$ref'] ? shared(part) : part;
  });
  const root = shared(whole);
  const parts = [...names].map(([text, name]): [string, unknown] => [name, JSON.parse(text)]);
  return { ...root, definitions: { ...(definitions as Json), ...Object.fromEntries(parts) } };
}

const ANNOTATIONS = ['$schema', '$id', 'title', 'description', 'examples'];

/** Changes each schema within this one, the innermost first. One that `isInner` is for a value within its parent's. */
function mapped(schema: Json, change: (schema: Json, isInner: boolean) => Json, isInner = false): Json {
  const inside = ([key, value]: [string, unknown]): [string, unknown] => {
    if (typeof value !== 'object' || value === null) return [key, value];
    const each = (part: unknown): Json => mapped(part as Json, change, INNER.includes(key));
    if (['properties', 'patternProperties', 'definitions'].includes(key))
      return [key, Object.fromEntries(Object.entries(value).map(([name, part]) => [name, each(part)]))];
    if (![...INNER, 'anyOf', 'allOf', 'if', 'then', 'else'].includes(key)) return [key, value];
    return [key, Array.isArray(value) ? value.map(each) : each(value)];
  };
  return change(Object.fromEntries(Object.entries(schema).map(inside)), isInner);
}

const INNER = ['properties', 'patternProperties', 'additionalProperties', 'items'];
