import type { Validator } from '../../file/format/schema/shape.js';

// `npm run generate` writes the module itself, from schemas/record.schema.json.
export const validate: Validator;
