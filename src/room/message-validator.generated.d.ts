import type { Validator } from '../file/format/schema/shape.js';

// `npm run generate` writes the module itself, from room/message-schema.ts.
export const validate: Validator;
