import type { Definition, LayoutKind } from '../../file/model/definition.js';
import { BoardwrightError } from '../../base/errors.js';
import { defineWhole, GameFileError } from '../../file/format/checked-game.js';
import type { Violation } from '../../file/format/schema/shape.js';
import type { Board, BoardJson } from '../../file/model/board.js';
import { boardFromJson } from '../../file/layout/from-json.js';
import { InputError } from './input-error.js';
import type { Seat } from './player.js';
import type { Checked } from './record-schema.js';
import { validate } from './record-validator.generated.js';
import type { Setup } from './setup.js';

export const FORMAT = 'boardwright-record';
export const VERSION = 1;

/** One game as plain JSON: its rules, board, players, seed and inputs. `schemas/record.schema.json` describes each key. */
export interface GameRecord {
  format: 'boardwright-record';
  version: 1;
  ended?: boolean;
  players: Seat[];
  seed: number;
  dice?: 'auto' | 'ask';
  teams?: readonly string[] | undefined;
  tokens?: readonly string[] | undefined;
  inputs: string[];
  answers?: readonly GivenAnswer[] | undefined;
  pupils?: readonly { readonly name: string; readonly seat: number }[] | undefined;
  layout: LayoutKind;
  board: BoardJson;
  game: Readonly<Record<string, unknown>>;
}

/** What one person answered to a quiz's question. */
export interface GivenAnswer {
  readonly name: string;
  readonly seat: number;
  readonly deck: string;
  readonly card: string;
  readonly round: number;
  /** How many inputs there were when the question was put. */
  readonly at: number;
  readonly right: boolean;
  /** None where it was answered aloud. */
  readonly pick?: string;
  readonly undone?: boolean;
}

/** Data that is no record, a damaged one, or one of a newer version. */
export class RecordError extends BoardwrightError {
  override readonly name: string = 'RecordError';
}

/** Whether the data says that it is a record, of whatever version and in whatever state. */
export function claimsToBeRecord(data: unknown): data is Partial<Record<keyof GameRecord, unknown>> {
  return typeof data === 'object' && data !== null && 'format' in data && data.format === FORMAT;
}

/** Checks the record's shape. Whether its parts agree shows only when it is played. */
export function readRecord(data: unknown): GameRecord {
  if (typeof data === 'string') throw new RecordError('this is text, not a record. Give it to JSON.parse first.');
  if (!claimsToBeRecord(data)) throw new RecordError(`this is not a record: it lacks "format": "${FORMAT}".`);
  if (typeof data.version === 'number' && data.version > VERSION) {
    throw new RecordError(
      `this record was made by a newer version of Boardwright: it is of version ${data.version}, ` +
        `and this program reads version ${VERSION}. Update Boardwright.`,
    );
  }
  if (!validate(data)) throw damaged(describe(validate.errors![0]!));
  return data as Checked;
}

/** Plays a record through. `begin` makes the game, so that this module and `Game` need not import each other. */
export function restored<Game extends { answer(input: string): unknown }>(
  data: unknown,
  begin: (definition: Definition, setup: Setup & { board: Board }) => Game,
): Game {
  const { game: file, board, players, layout, seed, inputs } = readRecord(data);
  try {
    const definition = defineWhole(file);
    const game = begin(definition, { players, layout, seed, board: boardFromJson(definition, board) });
    for (const input of inputs) game.answer(input);
    return game;
  } catch (error) {
    if (error instanceof GameFileError) throw new RecordError(`this record's game cannot be read.\n${error.message}`);
    if (error instanceof InputError) throw damaged(error.message);
    throw error instanceof BoardwrightError ? new RecordError(`this record is damaged. ${error.message}`) : error;
  }
}

function describe({ instancePath, keyword, params, message }: Violation): string {
  const path = instancePath.split('/').slice(1);
  if (keyword === 'required') return `"${[...path, params['missingProperty']].join('.')}" is missing.`;
  const allowed = keyword === 'const' ? [params['allowedValue']] : (params['allowedValues'] as unknown[] | undefined);
  return `"${path.join('.')}" ${allowed ? `must be ${allowed.join(' or ')}` : message}.`;
}

function damaged(cause: string): RecordError {
  return new RecordError(`this record is damaged: ${cause}`);
}
