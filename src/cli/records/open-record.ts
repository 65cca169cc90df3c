import { readFileSync, statSync } from 'node:fs';
import { botKindOf } from '../../bots/kinds.js';
import { Game } from '../../game/game.js';
import { claimsToBeRecord, readRecord, RecordError } from '../../game/record.js';
import { BoardwrightError } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import type { Company } from '../../sitting/company.js';
import { causeOf } from '../failure.js';
import { programName } from '../shell.js';
import { notify, printableLines } from '../../terminal/output.js';
import { knownRecords, stateFolder } from '../../node/state-folder.js';

/** Far more than the longest game of the largest file takes. */
const MOST_MEGABYTES = 100;

export interface OpenedRecord {
  readonly path: string;
  /** The file as it was read. */
  readonly text: string;
  readonly game: Game;
  readonly realDice: boolean;
  readonly company: Company;
}

/** Reads a record and plays it through. It never writes. */
export function openRecord(path: string): OpenedRecord {
  const text = readText(path);
  try {
    const record = readRecord(parse(text));
    return {
      path,
      text,
      game: Game.restore(record),
      realDice: record.dice === 'ask',
      company: { teams: record.teams, tokens: record.tokens },
    };
  } catch (error) {
    throw error instanceof RecordError ? new RecordError(`${printable(path)}: ${error.message}`) : error;
  }
}

/** A record can be retold whoever played it, but only the built-in bots can play on. */
export function checkBots({ path, game }: OpenedRecord): void {
  try {
    for (const { bot } of game.players) if (bot !== undefined) botKindOf(bot);
  } catch (error) {
    throw new RecordError(`${printable(path)}: ${(error as Error).message}`);
  }
}

/** The unfinished game that was saved last. A record that cannot be opened is named, and passed over. */
export function openLatestRecord(): OpenedRecord {
  const newestFirst = knownRecords()
    .map((path) => ({ path, saved: timeOf(path) }))
    .filter(({ saved }) => saved > 0)
    .sort((a, b) => b.saved - a.saved);
  for (const { path } of newestFirst) {
    try {
      if (saysItHasEnded(readText(path))) continue;
      const opened = openRecord(path);
      if (opened.game.question) return opened;
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      notify(printableLines(`warning: ${error.message}`));
    }
  }
  throw new BoardwrightError(
    `there is no unfinished game in ${stateFolder()}. Name a record, as in "${programName()} resume friday.json", or begin a game with "${programName()}".`,
  );
}

/** Whether a file is meant as a record, even a damaged one, and not as a game. A pipe is left unread. */
export function looksLikeRecord(path: string): boolean {
  try {
    return statSync(path).isFile() && /^\s*\{.*"format":\s*"boardwright-record"/s.test(readText(path));
  } catch {
    return false;
  }
}

function saysItHasEnded(text: string): boolean {
  try {
    const data = parse(text);
    return claimsToBeRecord(data) && data.ended === true;
  } catch {
    return false;
  }
}

function timeOf(path: string): number {
  try {
    return statSync(path).mtimeMs;
  } catch {
    return 0;
  }
}

function readText(path: string): string {
  try {
    const stats = statSync(path);
    if (stats.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
    if (stats.isCharacterDevice()) throw new Error('it is not a plain file');
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw new RecordError(`cannot read the record ${printable(path)}: ${causeOf(error)}.`);
  }
}

function parse(text: string): unknown {
  try {
    // An editor may have put a byte order mark first.
    return JSON.parse(text.trimStart());
  } catch (error) {
    if (text.trim() === '') throw new RecordError('this record is empty.');
    if (!text.trimStart().startsWith('{')) throw new RecordError('this is not a record: it is not JSON.');
    const cause = printable((error as Error).message);
    throw new RecordError(`this record is cut short or damaged: it is not valid JSON (${cause}).`);
  }
}
