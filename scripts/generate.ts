import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { RecordSchema } from '../src/engine/game/record-schema.js';
import { MessageSchema } from '../src/room/message-schema.js';
import { foldedGameSchema, unfolded } from './schema/publish-game.js';
import { validatorModule } from './schema/standalone.js';

// Writes each schema, and the validator that is made from it.

const SCHEMAS = [
  {
    schema: foldedGameSchema(),
    json: 'schemas/game.schema.json',
    validator: 'src/file/format/schema/game-validator.generated.js',
  },
  {
    schema: RecordSchema,
    json: 'schemas/record.schema.json',
    validator: 'src/engine/game/record-validator.generated.js',
  },
];

for (const { schema, json, validator } of SCHEMAS) {
  const text = `${JSON.stringify(unfolded(schema), undefined, 2)}\n`;
  // Elsewhere the copy is simply renewed; CI starts from what was committed, so there a difference is a stale commit.
  if (process.env['CI'] && readFileSync(json, 'utf8') !== text) {
    throw new Error(`${json} is stale. Run "npm run generate" without CI set, and commit the result.`);
  }
  replace(json, text);
  replace(validator, validatorModule(JSON.stringify(schema)));
}
replace('src/room/message-validator.generated.js', validatorModule(JSON.stringify(MessageSchema)));

/** In one step, so that a test or an editor that reads the file meanwhile never sees half of it. */
function replace(path: string, text: string): void {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, text);
  renameSync(draft, path);
}
