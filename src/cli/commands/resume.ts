import { resolve } from 'node:path';
import { optionsOf } from '../../table/host.js';
import type { RunCommand } from '../flags.js';
import { ofRecord, openLatestRecord, openRecord, RecordFile } from '../records.js';
import { checkDiceFlag, sitDown, terminalFor } from '../sit-down.js';

export const run: RunCommand = async ([reference], flags) => {
  checkDiceFlag(flags);
  const { path, text, game, record } = reference === undefined ? openLatestRecord() : openRecord(reference);
  const options = ofRecord(path, () => optionsOf(record));
  const { save = path } = flags;
  const file = resolve(save) === resolve(path) ? new RecordFile(path, text) : RecordFile.named(save, flags);
  const realDice = flags.dice === undefined ? options.realDice : flags.dice === 'ask';
  await sitDown(game, { ...options, flags, file, realDice, terminal: terminalFor(flags), resumed: true });
};
