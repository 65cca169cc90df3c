import { resolve } from 'node:path';
import type { RunCommand } from '../flags.js';
import { checkBots, openLatestRecord, openRecord } from '../records/open-record.js';
import { RecordFile } from '../records/record-file.js';
import { checkDiceFlag, sitDown, terminalFor } from '../sit-down.js';

export const run: RunCommand = async ([reference], flags) => {
  checkDiceFlag(flags);
  const opened = reference === undefined ? openLatestRecord() : openRecord(reference);
  checkBots(opened);
  const { path, text, game, company } = opened;
  const { save = path } = flags;
  const file = resolve(save) === resolve(path) ? new RecordFile(path, text) : RecordFile.named(save, flags);
  const realDice = flags.dice === undefined ? opened.realDice : flags.dice === 'ask';
  await sitDown(game, { flags, file, realDice, company, terminal: terminalFor(flags), resumed: true });
};
