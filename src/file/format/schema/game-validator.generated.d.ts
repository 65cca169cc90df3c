import type { Shape, Validator } from './shape.js';

// `npm run generate` writes the module itself, from schemas/game.schema.json.
export const validate: Validator;
export const schema: Shape;
export const effects: Shape;
export const descriptions: readonly string[];
