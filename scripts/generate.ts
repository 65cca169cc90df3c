import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { RecordSchema } from '../src/engine/game/record-schema.js';
import { MessageSchema } from '../src/room/message-schema.js';
import { foldedGameSchema, unfolded } from './schema/publish-game.js';
import { shapeModule, validatorModule } from './schema/standalone.js';

// Writes each schema, and the validator that is made from it.

const game = foldedGameSchema();
publish('schemas/game.schema.json', game);
publish('schemas/record.schema.json', RecordSchema);
// The loader words a game's mistakes itself.
replace(
  'src/file/format/schema/game-validator.generated.js',
  validatorModule(game, { messages: false }) + shapeModule(game),
);
replace('src/engine/game/record-validator.generated.js', validatorModule(RecordSchema));
replace('src/room/message-validator.generated.js', validatorModule(MessageSchema));

function publish(path: string, schema: Record<string, unknown>): void {
  const text = `${JSON.stringify(unfolded(schema), undefined, 2)}\n`;
  // Elsewhere the copy is simply renewed; CI starts from what was committed, so there a difference is a stale commit.
  if (process.env['CI'] && readFileSync(path, 'utf8') !== text) {
    throw new Error(`${path} is stale. Run "npm run generate" without CI set, and commit the result.`);
  }
  replace(path, text);
}

/** In one step, so that a test or an editor that reads the file meanwhile never sees half of it. */
function replace(path: string, text: string): void {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, text);
  renameSync(draft, path);
}
