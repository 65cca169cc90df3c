import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

/** An ES module that exports `validate` and `schema`, and needs neither ajv nor `new Function` to run. */
export function validatorModule(schemaText: string): string {
  const schema = JSON.parse(schemaText) as object;
  const ajv = new Ajv({ allErrors: true, allowUnionTypes: true, code: { source: true, esm: true } });
  const code = standalone.default(ajv, ajv.compile(schema));
  if (code.includes('require(')) {
    throw new Error('The schema uses a keyword that needs ajv at run time, such as minLength or uniqueItems.');
  }
  const name = /const (schema\d+) = /.exec(code)?.[1];
  return [
    '// Written by scripts/generate.ts.',
    // ajv copies its list of errors at each reference, which is quadratic in a file full of mistakes.
    code.replace(/vErrors\.concat\(/g, 'append(vErrors, '),
    'function append(errors, more) { for (const error of more) errors.push(error); return errors; }',
    `export const schema = ${name};`,
    '',
  ].join('\n');
}
